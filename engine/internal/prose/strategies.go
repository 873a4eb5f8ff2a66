package prose

import (
	"cmp"

	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

func (b *Book) strategy(s *model.Strategy) Rule {
	w, n, stock := b.newWriter(), b.Root.Get("strategies").Get(s.Name), b.Game.Stock
	w.heading = s.Label
	said, ok := b.explanation(n)
	switch {
	case ok:
	case s == stock.Human:
		said = stated(both("a person makes each choice", "une personne fait chaque choix"))
	case s == stock.Random:
		said = stated(both("each choice is made at random", "chaque choix est fait au hasard"))
	case s == stock.Search:
		said = stated(both("before each choice, it plays trial games, and takes the answer that does best in them",
			"avant chaque choix, il joue des parties d'essai, et retient la réponse qui y réussit le mieux"))
	default:
		said = w.answers(n)
	}
	return w.rule("strategies", s.Name, n, said)
}

// answers words what a strategy says to each decision, or else what the decision's default does.
func (w *writer) answers(strategy *read.Node) (said []statement) {
	for _, decision := range w.Root.Get("decisions").Entries() {
		if answer := w.answer(cmp.Or(strategy.Get(decision.Key), decision.Get("default"))); answer.En != "" {
			said = append(said, statement{Text: joined(space, quote(w.question(decision.Key)), capitalized(answer))})
		}
	}
	if said == nil {
		return stated(both("it refuses all that it can", "il refuse tout ce qu'il peut refuser"))
	}
	return said
}

// answer is empty if there is none, or if no step asks the decision.
func (w *writer) answer(n *read.Node) words.Text {
	if n.Is(read.Table) {
		return w.pick(n)
	}
	e := w.Game.Outline.Values[n]
	if e == nil {
		return words.Text{}
	}
	switch e = w.peel(withoutInherited(e)); {
	case e.Type.Base == model.Bool && e.Op == model.Const:
		return map[bool]words.Text{true: both("always yes", "toujours oui"), false: both("always no", "toujours non")}[e.IsConst(1)]
	case e.Type.Base == model.Bool:
		return joined(space, both("yes", "oui"), provided(w.condition(e, true)))
	case e.Type.Base == model.List:
		return say("the first that is possible of {1}", "le premier choix possible parmi {1}", w.value(e, model.Plain).Text)
	}
	return w.value(e, model.Plain).Text
}

// pick words an answer that is a table.
func (w *writer) pick(n *read.Node) (said words.Text) {
	switch key := cmp.Or(w.at(n, "lowest"), w.at(n, "highest")); {
	case key != nil:
		option := w.Game.Outline.Locals[cmp.Or(n.Get("lowest"), n.Get("highest"))]
		said = joined(space, itemNoun(option).the().Text, w.rankedFirst(n.Get("highest") != nil, option, key))
	case w.at(n, "chance") != nil:
		said = say("yes, with a chance of {1}", "oui, avec une probabilité de {1}", w.valueAt(n, "chance", model.Percent).Text)
	case w.at(n, "weights") != nil:
		said = say("at random, with odds in proportion to {1}", "au hasard, avec des chances proportionnelles à {1}",
			w.valueAt(n, "weights", model.Plain).Text)
	}
	if where := w.at(n, "where"); where != nil {
		said = say("{1} (only if {2})", "{1} (seulement si {2})", said, w.condition(where, true))
	}
	return said
}
