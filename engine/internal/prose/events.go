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
		w.heading = b.Root.Get("payments").Get(name).Words()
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

// happening words an event: what holds for a while, then what is done each time.
func (w *writer) happening(n *read.Node) []statement {
	moment := w.momentOf(n)
	var rounds calendar
	var rest words.Text
	if when := w.at(n, "when"); when != nil {
		rounds, rest = w.when(withoutInherited(when), true)
	}
	label := moment.Label
	if label == words.Plain(moment.Name) {
		label = say("at the moment {1}", "au moment {1}", spelledOut(moment.Name))
	}
	if short, found := ofSomeRounds[moment.Name]; found && rounds.isScattered() {
		label = short
	}
	occasion := joined(comma, rounds.words(), label, provided(rest))

	lasting, steps := w.temporaries(n), w.steps(n.Get("steps"))
	if len(lasting)+len(steps) == 0 {
		for _, template := range slices.DeleteFunc(w.untold, func(t *model.Template) bool { return t == nil }) {
			steps = append(steps, statement{Text: w.announcement(template)})
		}
	}
	period := say("{1}, and until that is no longer so", "{1}, et jusqu'à ce que ce ne soit plus le cas", occasion)
	if moment.Name == "round_start" && rest.En == "" {
		period = rounds.words()
	} else if moment.Name == "round_start" {
		period = joined(comma, rounds.words(), say("in each round that starts while {1}", "pendant chaque manche qui commence alors que {1}", rest))
	}
	said := slices.Concat(under(period, lasting), under(occasion, steps))
	isOnce := moment.Name == "setup" || moment.Name == "finish" || len(rounds.rounds) == 1 && ofSomeRounds[moment.Name].En != ""
	if w.compounds && !isOnce {
		said = append(said, statement{Text: buildsUp})
	}
	return said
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
