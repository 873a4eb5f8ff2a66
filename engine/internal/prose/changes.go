package prose

import (
	"math"

	"amrules/engine/internal/model"
)

// change is a new value for something that had one: a param for a while, a formula, or a place that a step sets.
type change struct {
	subject phrase
	unit    model.Unit
	// isOld tells the part of the new value that stands for the old one.
	isOld func(*model.Expr) bool
	// outright words a value that owes nothing to the old one.
	outright verb
}

var (
	becomes = verb{"{1} becomes|become {2}", "{1} devient|deviennent {2}"}
	risesBy = verb{"{1} rises|rise by {2}", "{1} augmente|augmentent de {2}"}
	fallsBy = verb{"{1} falls|fall by {2}", "{1} baisse|baissent de {2}"}
)

func isInherited(e *model.Expr) bool { return e.Op == model.Inherited }

// replacing gives the change that a formula or a temporary param makes.
func replacing(subject phrase, t model.Type) change {
	if t.IsNumber() {
		return change{subject, t.Unit, isInherited, amountsTo.yes}
	}
	return change{subject, t.Unit, isInherited, is.yes}
}

// changed words a change by its effect, as in "from round 10, the rent falls by half". It is empty if nothing changes.
func (w *writer) changed(c change, value *model.Expr) []statement {
	inner := *w
	inner.inherited = phrase{Text: both("its usual value", "sa valeur habituelle")}
	if c.subject.plural {
		inner.inherited.Text = both("their usual value", "leur valeur habituelle")
	}
	w, value = &inner, w.unrounded(value)
	isOld := func(e *model.Expr) bool { return c.isOld(w.peel(e)) }
	switch {
	case c.isOld(value):
		return nil
	case value.Op == model.Cond:
		return w.cases(c, value.Condition(), value.Then(), value.Else())
	case value.Op == model.And && isOld(value.Left()):
		return w.whenever(value.Right(), false, stated(applies.no.of(c.subject)))
	case value.Op == model.Or && isOld(value.Left()):
		return w.whenever(value.Right(), true, stated(applies.yes.of(c.subject)))
	case value.Type.Base == model.Bool && value.Op == model.Const:
		return stated(applies.of(value.IsConst(1), c.subject))
	case value.Type.Base == model.Bool:
		return stated(joined(space, applies.yes.of(c.subject), provided(w.condition(value, true))))
	}
	if effect, ok := w.effect(c, value); ok {
		return effect
	}
	return stated(c.outright.of(c.subject, w.value(value, c.unit).Text))
}

func (w *writer) cases(c change, condition, then, otherwise *model.Expr) []statement {
	first, second := w.changed(c, then), w.changed(c, otherwise)
	if first == nil {
		return w.whenever(condition, false, second)
	}
	switch rounds, rest := w.when(condition, true); {
	case rounds.isNever():
		return second
	case rounds.isAlways() && rest.En == "":
		return first
	}
	return append(w.whenever(condition, true, first), under(both("otherwise", "sinon"), second)...)
}

// whenever puts statements under a condition. It drops them if that is never met.
func (w *writer) whenever(condition *model.Expr, holds bool, body []statement) []statement {
	rounds, rest := w.when(condition, holds)
	if rounds.isNever() {
		return nil
	}
	return under(joined(comma, rounds.words(), provided(rest)), body)
}

// effect words a new value that is the old one with something done to it.
func (w *writer) effect(c change, value *model.Expr) ([]statement, bool) {
	if value.Op == model.Mul || value.Op == model.Div {
		if f := w.factorsOf(value); len(f.above) == 1 && f.below == nil && c.isOld(f.above[0]) {
			return w.scaled(c, f.ratio()), true
		}
	}
	effect, known := map[model.Op]verb{
		model.Add: risesBy, model.Sub: fallsBy,
		model.Min: {"{1} cannot be more than {2}", "{1} ne peut|peuvent pas dépasser {2}"},
		model.Max: {"{1} cannot be less than {2}", "{1} ne peut|peuvent pas descendre sous {2}"},
	}[value.Op]
	switch {
	case known && c.isOld(w.peel(value.Left())):
		return stated(effect.of(c.subject, w.value(value.Right(), c.unit).Text)), true
	case known && value.Op != model.Sub && c.isOld(w.peel(value.Right())):
		return stated(effect.of(c.subject, w.value(value.Left(), c.unit).Text)), true
	}
	return nil, false
}

func (w *writer) scaled(c change, by float64) []statement {
	percent := math.Abs(by-1) * 100
	isRound := math.Abs(percent-math.Round(percent*100)/100) < 1e-6
	switch {
	case by == 1:
		return nil
	case by == 0:
		return stated(c.outright.of(c.subject, w.figure(0, c.unit)))
	case by == 0.5:
		return stated(fallsBy.of(c.subject, both("half", "moitié")))
	case by == 2:
		return stated(verb{"{1} doubles|double", "{1} double|doublent"}.of(c.subject))
	case by == 3:
		return stated(verb{"{1} triples|triple", "{1} triple|triplent"}.of(c.subject))
	case by > 0 && by < 1 && isRound && c.unit != model.Percent: // a rate that "falls by 30%" might lose 30 points
		return stated(fallsBy.of(c.subject, w.figure(percent, model.Percent)))
	case by > 1 && by < 2 && isRound && c.unit != model.Percent:
		return stated(risesBy.of(c.subject, w.figure(percent, model.Percent)))
	}
	return stated(say("multiply {1} by {2}", "on multiplie {1} par {2}", c.subject.within(sum), w.figure(by, model.Plain)))
}
