package prose

import (
	"slices"

	"amrules/engine/internal/model"
)

// rehearsal moves the desk through the rounds with nobody playing. It only does what is certain to happen, and knows
// which values a real game may set otherwise.
type rehearsal struct {
	*Book
	*certainty
	events    map[string][]*model.Action // by their moment
	fuel      int                        // in steps
	hasFailed bool
	hasStar   bool // some amount could not be foreseen
}

func (b *Book) rehearse() *rehearsal {
	r := &rehearsal{Book: b, events: map[string][]*model.Action{}, fuel: 1_000_000}
	var scheduled []*model.Action
	for _, isLast := range []bool{false, true} {
		for _, n := range b.Root.Get("events").Entries() {
			moment, event := b.momentOf(n).Name, b.Game.Outline.Events[n]
			isScheduled := slices.Contains([]string{"setup", "round_start", "round_end"}, moment)
			if last := n.Get("last"); isScheduled && isLast == (last != nil && last.Bool) {
				r.events[moment], scheduled = append(r.events[moment], event), append(scheduled, event)
			}
		}
	}
	r.certainty = certaintyOf(b.Game, scheduled)
	return r
}

func (r *rehearsal) happen(moment string) {
	for _, event := range r.events[moment] {
		r.run(event.Steps)
	}
}

func (r *rehearsal) run(steps []*model.Step) {
	for _, step := range steps {
		if r.fuel--; r.fuel < 0 || r.hasFailed {
			r.hasFailed = true
			return
		}
		if !r.doubtful[step] {
			r.do(step)
		}
	}
}

func (r *rehearsal) do(step *model.Step) {
	switch step.Verb {
	case model.Set:
		place, word := step.Assignment.Place, r.word(step.Assignment.Value)
		if place.Op != model.Field {
			r.Set(place.Var, word)
		} else if holder := r.word(place.Holder()); !r.hasFailed {
			r.SetField(holder, place.Var, word)
		}
	case model.If:
		if r.word(step.Branch.Condition) != 0 {
			r.run(step.Branch.Then)
		} else {
			r.run(step.Branch.Else)
		}
	case model.Each:
		for _, item := range slices.Clone(r.Machine.Items(r.word(step.Iteration.List))) {
			r.Set(step.Iteration.Item, item)
			r.run(step.Iteration.Body)
		}
	case model.Do:
		r.run(step.Invocation.Action.Steps)
	}
}

// word is 0 after a failure, which ends the rehearsal.
func (r *rehearsal) word(e *model.Expr) int64 {
	word, ok := r.Eval(e)
	if r.hasFailed = r.hasFailed || !ok; !ok {
		return 0
	}
	return word
}

// foresees tells an amount that is the same in every game, and for every player.
func (r *rehearsal) foresees(e *model.Expr) bool {
	return !reads(e, func(v *model.Var) bool { return r.unsure[v] || v.Entity == r.Game.Player && !v.Global })
}
