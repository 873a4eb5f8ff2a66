package prose

import (
	"slices"

	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

var (
	buildsUp = both("this compounds: each time, it starts from the value that it left the time before",
		"cet effet se cumule : à chaque fois, il repart de la valeur qu'il a laissée la fois précédente")
	neverHappens = both("this rule never applies", "cette règle ne s'applique jamais")
	// ofSomeRounds replaces the label of a moment for an event that does not come in each round.
	ofSomeRounds = map[string]words.Text{
		"round_start": both("at the start of the round", "en début de manche"),
		"round_end":   both("at the end of the round", "en fin de manche"),
	}
)

func (b *Book) momentOf(event *read.Node) model.Moment {
	name := "round_start"
	if on := event.Get("on"); on != nil {
		name = on.Text
	}
	return b.Game.Moments[slices.IndexFunc(b.Game.Moments, func(m model.Moment) bool { return m.Name == name })]
}

func (b *Book) event(index int, n *read.Node) Rule {
	w, name := b.newWriter(), load.RuleName(n, index)
	if own := n.Get("name"); own != nil {
		w.reason = own.Text
		w.heading = labelOr(b.Root.Get("payments").Get(name).Words(), name)
	}
	if label := n.Get("label"); label != nil {
		w.heading = label.Words()
	}
	w.outsideRounds = b.momentOf(n).Name == "setup"
	said, ok := b.explanation(n)
	if w.isIdle(n) {
		said = stated(neverHappens)
	} else if !ok {
		said = w.seeing(b.Game.Outline.Events[n].Params).happening(n)
	}
	r := w.rule("events", name, n, said)
	if w.isIdle(n) {
		r.news = nil
	}
	return r
}

// isIdle tells an event that its params have switched off, or that would come after the last round.
func (w *writer) isIdle(n *read.Node) bool {
	when := w.at(n, "when")
	if when == nil {
		return false
	}
	rounds, _ := w.Book.newWriter().outside(w.outsideRounds).when(withoutInherited(when), true)
	return rounds.isNever()
}

func (w *writer) outside(rounds bool) *writer {
	w.outsideRounds = rounds
	return w
}

// occasion is when an event runs.
type occasion struct {
	model.Moment
	rounds    calendar
	condition words.Text // the rest of its `when`
}

func (o occasion) words() words.Text {
	label := o.Label
	if label == words.Plain(o.Name) {
		label = say("at the moment {1}", "au moment {1}", spelledOut(o.Name))
	}
	if short, found := ofSomeRounds[o.Name]; found && o.rounds.isScattered() {
		label = short
	}
	return joined(comma, o.rounds.words(), label, provided(o.condition))
}

// period words the time for which an event's params and formulas hold.
func (o occasion) period() words.Text {
	switch {
	case o.Name == "round_end" && o.condition.En == "" && o.rounds.last > 0:
		return o.rounds.later().words()
	case o.Name != "round_start":
		return say("{1}, and until that is no longer so", "{1}, et jusqu'à ce que ce ne soit plus le cas", o.words())
	case o.condition.En == "":
		return o.rounds.words()
	}
	during := say("in each round that starts while {1}", "pendant chaque manche qui commence alors que {1}", o.condition)
	return joined(comma, o.rounds.words(), during)
}

func (o occasion) comesOnce() bool {
	_, isOnceARound := ofSomeRounds[o.Name]
	return o.Name == "setup" || o.Name == "finish" || isOnceARound && len(o.rounds.rounds) == 1
}

// happening words an event: what holds for a while, then what is done each time.
func (w *writer) happening(n *read.Node) []statement {
	o := occasion{Moment: w.momentOf(n)}
	if when := w.at(n, "when"); when != nil {
		o.rounds, o.condition = w.when(withoutInherited(when), true)
	}
	w.latch = w.latchOf(n)
	said := slices.Concat(under(o.period(), w.temporaries(n)), w.scheduled(n.Get("steps"), o))
	if len(said) == 0 { // its announcements are all that it does
		for _, template := range w.untold {
			said = append(said, statement{Text: w.announcement(template)})
		}
		said = under(o.words(), said)
	}
	if w.compounds {
		said = append(said, statement{Text: buildsUp})
	}
	return said
}

// scheduled words the steps of an event. One that is only for some of its rounds gets a sentence of its own.
func (w *writer) scheduled(steps *read.Node, o occasion) (said []statement) {
	var group []statement
	for _, n := range steps.Entries() {
		compounded, own := w.compounds, o
		if rounds, ok := w.roundsOfStep(n); ok {
			if own.rounds = o.rounds.and(rounds); !own.rounds.isNever() {
				said, group = slices.Concat(said, under(o.words(), group), under(own.words(), w.repeated(n))), nil
			}
		} else {
			var more []statement
			w, more = w.step(n)
			group = append(group, more...)
		}
		w.compounds = compounded || w.compounds && !own.comesOnce()
	}
	return append(said, under(o.words(), group)...)
}

func (w *writer) roundsOfStep(n *read.Node) (calendar, bool) {
	if n.Get("when") == nil || n.Get("each") != nil || n.Get("else") != nil || w.Game.Outline.Locals[n] != nil {
		return calendar{}, false
	}
	return w.roundsOf([]term{{w.at(n, "when"), true}})
}

// latchOf finds the variable by which an event knows that it has run before: one that starts false, and that only the
// event's last step sets, to true.
func (w *writer) latchOf(event *read.Node) *model.Var {
	steps := event.Get("steps").Entries()
	if len(steps) < 2 {
		return nil
	}
	last := steps[len(steps)-1]
	place := w.at(last, "set")
	if place == nil || len(last.Items) != 2 || place.Op != model.Read || !w.at(last, "to").IsConst(1) {
		return nil
	}
	for n := range w.Root.Walk() {
		if other := w.at(n, "set"); n != last && other != nil && other.IsReadOf(place.Var) {
			return nil
		}
	}
	if place.Type.Base != model.Bool || place.Var.Start == nil || !place.Var.Start.IsConst(0) || place.Var.Noun.En != "" {
		return nil
	}
	return place.Var
}

func (w *writer) temporaries(event *read.Node) (said []statement) {
	for _, n := range event.Get("params").Entries() {
		param := w.Game.Params[slices.IndexFunc(w.Game.Params, func(p *model.Var) bool { return p.Name == n.Key })]
		said = append(said, w.changed(replacing(w.global(param), param.Type), w.Game.Outline.Values[n])...)
	}
	for _, n := range event.Get("formulas").Entries() {
		said = append(said, w.newValue(w.Game.Outline.Formulas[n.Key], w.Game.Outline.Values[n])...)
	}
	return said
}
