package prose

import (
	"slices"

	"amrules/engine/internal/model"
)

// rehearsal moves the desk through the rounds with nobody playing. It only does what is certain to happen: the steps
// that store a value, in the events that depend on nothing but the round.
type rehearsal struct {
	*Book
	events    map[string][]*model.Action // by their moment
	hasFailed bool
	hasStar   bool // some amount could not be foreseen
	fuel      int
}

func (b *Book) rehearse() *rehearsal {
	r := &rehearsal{Book: b, events: map[string][]*model.Action{}, fuel: 1_000_000}
	var last []func()
	for _, n := range b.Root.Get("events").Entries() {
		moment, event := b.momentOf(n).Name, b.Game.Outline.Events[n]
		when := b.Game.Outline.Values[n.Get("when")]
		isCertain := when == nil || b.dependenceOf(withoutInherited(when)) != onPlay
		add := func() { r.events[moment] = append(r.events[moment], event) }
		switch {
		case !isCertain || len(event.Params) > 0:
		case n.Get("last") != nil && n.Get("last").Bool:
			last = append(last, add)
		default:
			add()
		}
	}
	for _, add := range last {
		add()
	}
	return r
}

func (r *rehearsal) happen(moment string) {
	for _, event := range r.events[moment] {
		r.run(event.Steps)
	}
}

// foresees tells an amount that reads nothing which the players' moves can change, apart from params. A rule that
// changes a param says so itself.
func (r *rehearsal) foresees(e *model.Expr) bool {
	reads := model.NewReads()
	reads.Expr(e)
	for v := range reads.Vars {
		isOfPlayer := v.Entity == r.Game.Player && !v.Global
		changes := (v.Global || v.Entity != nil) && v.Written && !v.Internal() && v != r.Game.Clock.Round
		if isOfPlayer || changes && !r.Game.IsParam(v) && !r.isSetOnSchedule(v) {
			return false
		}
	}
	return true
}

// isSetOnSchedule tells a value that a rehearsed event writes, though maybe not yet.
func (r *rehearsal) isSetOnSchedule(v *model.Var) bool {
	var writes func(step *model.Step) bool
	writes = func(step *model.Step) bool {
		return step.Verb == model.Set && step.Assignment.Place.Var == v ||
			slices.ContainsFunc(slices.Concat(step.Blocks()...), writes)
	}
	return slices.ContainsFunc(slices.Concat(r.events["round_start"], r.events["round_end"]), func(event *model.Action) bool {
		return slices.ContainsFunc(event.Steps, writes)
	})
}

// run tells whether the steps that follow are still certain. They are not after a die, a decision or a `stop`.
func (r *rehearsal) run(steps []*model.Step) bool {
	for _, step := range steps {
		if r.fuel--; r.fuel < 0 {
			r.hasFailed = true
		}
		if r.hasFailed || !r.do(step) {
			return false
		}
	}
	return true
}

func (r *rehearsal) do(step *model.Step) bool {
	switch step.Verb {
	case model.Set:
		return r.store(step.Assignment)
	case model.If:
		holds, ok := r.Eval(step.Branch.Condition)
		if holds != 0 {
			return ok && r.run(step.Branch.Then)
		}
		return ok && r.run(step.Branch.Else)
	case model.Each:
		list, ok := r.Eval(step.Iteration.List)
		return ok && !slices.ContainsFunc(slices.Clone(r.Machine.Items(list)), func(item int64) bool {
			r.Set(step.Iteration.Item, item)
			return !r.run(step.Iteration.Body)
		})
	case model.Do:
		return len(step.Invocation.Args) > 0 || r.run(step.Invocation.Action.Steps)
	}
	return step.Verb == model.Pay || step.Verb == model.Say || step.Verb == model.Shuffle
}

func (r *rehearsal) store(set *model.Assignment) bool {
	word, ok := r.Eval(set.Value)
	if ok && set.Place.Op == model.Field {
		var holder int64
		if holder, ok = r.Eval(set.Place.Holder()); ok {
			r.SetField(holder, set.Place.Var, word)
		}
	} else if ok {
		r.Set(set.Place.Var, word)
	}
	return ok
}
