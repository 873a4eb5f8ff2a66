package prose

import (
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// term is a part of a condition, which must hold or must not.
type term struct {
	*model.Expr
	holds bool
}

// terms splits a condition into the parts that must all be met. A part that is only about the round stays whole.
func (w *writer) terms(e *model.Expr, holds bool) []term {
	switch e = w.peel(e); {
	case e.IsConst(model.BoolWord(holds)):
		return nil
	case w.dependenceOf(e) == onRound:
	case e.Op == model.Not:
		return w.terms(e.Operand(), !holds)
	case e.Op == model.And && holds, e.Op == model.Or && !holds:
		return append(w.terms(e.Left(), holds), w.terms(e.Right(), holds)...)
	}
	return []term{{e, holds}}
}

// claim is a verb, and its negation.
type claim struct{ yes, no verb }

func (c claim) of(holds bool, subject phrase, others ...words.Text) words.Text {
	if holds {
		return c.yes.of(subject, others...)
	}
	return c.no.of(subject, others...)
}

var (
	exceeds = claim{
		verb{"{1} is|are more than {2}", "{1} dépasse|dépassent {2}"},
		verb{"{1} is|are no more than {2}", "{1} ne dépasse|dépassent pas {2}"},
	}
	reaches = claim{
		verb{"{1} is|are at least {2}", "{1} atteint|atteignent au moins {2}"},
		verb{"{1} is|are less than {2}", "{1} n'atteint|n'atteignent pas {2}"},
	}
	is = claim{verb{"{1} is|are {2}", "{1} est|sont {2}"}, verb{"{1} is|are not {2}", "{1} n'est|ne_sont pas {2}"}}
	// amountsTo is for numbers.
	amountsTo = claim{verb{is.yes.En, "{1} vaut|valent {2}"}, verb{is.no.En, "{1} ne vaut|valent pas {2}"}}
	exists    = claim{verb{"there is|are {1}", "{1} existe|existent"}, verb{"{1} is|are missing", "{1} n'existe|n'existent pas"}}
	applies   = claim{
		verb{"{1} applies|apply", "{1} s'applique|s'appliquent"},
		verb{"{1} does|do not apply", "{1} ne s'applique|s'appliquent pas"},
	}
	isOut = claim{
		verb{"{1} is|are out of the game", "{1} est|sont hors jeu"},
		verb{"{1} is|are still in the game", "{1} est|sont encore en jeu"},
	}
	isAmong = claim{
		verb{"{1} is|are among {2}", "{1} figure|figurent parmi {2}"},
		verb{"{1} is|are not among {2}", "{1} ne figure|figurent pas parmi {2}"},
	}
	textClaims = map[model.Op]claim{
		model.StartsWith: {
			verb{"{1} starts with {2}", "{1} commence par {2}"},
			verb{"{1} does not start with {2}", "{1} ne commence pas par {2}"},
		},
		model.EndsWith: {
			verb{"{1} ends with {2}", "{1} finit par {2}"},
			verb{"{1} does not end with {2}", "{1} ne finit pas par {2}"},
		},
		model.Contains: {verb{"{1} contains {2}", "{1} contient {2}"}, verb{"{1} does not contain {2}", "{1} ne contient pas {2}"}},
	}
)

// condition gives a clause that can follow "if".
func (w *writer) condition(e *model.Expr, holds bool) words.Text {
	e = w.peel(e)
	if w.worded++; w.worded > mostWorded {
		return words.Plain("…")
	}
	if rounds, ok := w.roundsOf([]term{{e, holds}}); ok {
		return rounds.asClause()
	}
	if clause, ok := w.byName(e, holds); ok {
		return clause
	}
	switch e.Op {
	case model.Const:
		return map[bool]words.Text{true: both("anything happens", "quoi qu'il arrive"), false: both("never", "jamais")}[e.IsConst(1) == holds]
	case model.Not:
		return w.condition(e.Operand(), !holds)
	case model.And, model.Or:
		return w.connected(e, holds)
	case model.Cond:
		return say("either {1} and {2}, or else {3}", "soit {1} et {2}, soit, sinon, {3}",
			w.condition(e.Condition(), true), w.condition(e.Then(), holds), w.condition(e.Else(), holds))
	case model.Less, model.AtMost:
		return w.comparison(e, holds)
	case model.Equal:
		return w.equality(e.Left(), e.Right(), holds)
	case model.Member:
		return w.membership(e.Item(), e.Among(), holds)
	case model.IsNil:
		return w.presence(w.peel(e.Operand()), !holds)
	case model.StartsWith, model.EndsWith, model.Contains:
		return textClaims[e.Op].of(holds, w.value(e.Left(), model.Plain), w.value(e.Right(), model.Plain).Text)
	case model.Is:
		return is.of(holds, w.value(e.Operand(), model.Plain), e.Entity.Noun)
	case model.Field:
		return w.flag(e, holds)
	case model.Read, model.Call, model.Inherited:
		return w.namedCondition(e, holds)
	}
	clause := w.function(e, model.Plain).Text
	if !holds {
		clause = say("it is not so that {1}", "il est faux que ({1})", clause)
	}
	return clause
}

func (w *writer) connected(e *model.Expr, holds bool) words.Text {
	joiner := or
	if e.Op == model.And == holds {
		joiner = and
	}
	return joined(joiner, w.clause(term{e.Left(), holds}, joiner), w.clause(term{e.Right(), holds}, joiner))
}

// clause words a condition that a word joins to others. It has parentheses if its own parts are joined by another.
func (w *writer) clause(t term, joiner words.Text) words.Text {
	e := w.peel(t.Expr)
	if e.Op == model.Not {
		return w.clause(term{e.Operand(), !t.holds}, joiner)
	}
	said := w.condition(e, t.holds)
	isMixed := e.Op == model.Cond || (e.Op == model.And || e.Op == model.Or) && (e.Op == model.And == t.holds) != (joiner == and)
	if !isMixed {
		return said
	}
	if _, isOnePeriod := w.roundsOf([]term{{e, t.holds}}); isOnePeriod {
		return said
	}
	return words.Plain("({1})").With(said)
}

// comparison takes for its subject the side that was written first, unless that is a figure.
func (w *writer) comparison(e *model.Expr, holds bool) words.Text {
	low, high := w.peel(e.Left()), w.peel(e.Right())
	unit, isStrict := commonUnit(e.Left(), e.Right()), e.Op == model.Less
	claims := map[bool]claim{true: exceeds, false: reaches}
	if low.Op == model.Const || high.Op != model.Const && e.Right().At.Start < e.Left().At.Start {
		return claims[isStrict].of(holds, w.value(high, unit), w.value(low, unit).within(sum))
	}
	return claims[!isStrict].of(!holds, w.value(low, unit), w.value(high, unit).within(sum))
}

func (w *writer) equality(a, b *model.Expr, holds bool) words.Text {
	unit := commonUnit(a, b)
	if a, b = w.peel(a), w.peel(b); a.Op == model.Const {
		a, b = b, a
	}
	switch {
	case b.Op == model.Const && b.Type.Base == model.Bool:
		return w.condition(a, holds == b.IsConst(1))
	case b.IsConst(model.Nil):
		return w.presence(a, !holds)
	case a.Type.IsNumber():
		return amountsTo.of(holds, w.value(a, unit), w.value(b, unit).within(sum))
	}
	return is.of(holds, w.value(a, unit), w.value(b, unit).within(sum))
}

func (w *writer) membership(item, list *model.Expr, holds bool) words.Text {
	subject, items := w.value(item, model.Plain), w.items(list)
	if items == nil {
		return isAmong.of(holds, subject, w.value(list, model.Plain).within(sum))
	}
	return oneOf(subject, items, holds)
}

func oneOf(subject phrase, items []words.Text, holds bool) words.Text {
	if !holds && len(items) > 1 {
		noneOf := both(enumerate(items, or).En, joined(words.Plain(", ni "), items...).Fr)
		return verb{"{1} is|are not {2}", "{1} n'est|ne_sont ni {2}"}.of(subject, noneOf)
	}
	return is.of(holds, subject, enumerate(items, or))
}

// presence says that a value is there, or is nil. The checker writes `in`, `any`, `all` and `none` in that way too.
func (w *writer) presence(e *model.Expr, isThere bool) words.Text {
	if e.Op == model.Field && !w.varNoun(e.Var).quoted && !w.varNoun(e.Var).plural {
		n := w.varNoun(e.Var)
		holder := w.value(e.Holder(), model.Plain)
		if isThere {
			return verb{"{1} has|have {2}", "{1} a|ont {2}"}.of(holder, n.one().Text)
		}
		return verb{"{1} has|have no {2}", "{1} n'a|n'ont aucun" + map[bool]string{true: "e"}[n.feminine] + " {2}"}.of(holder, n.bare)
	}
	if e.Op != model.FindIndex && e.Op != model.Find {
		return exists.of(isThere, w.value(e, model.Plain))
	}
	body := w.peel(e.Body())
	if body.Op == model.Equal && w.peel(body.Right()).IsReadOf(e.Var) && body.Left().Uses(e.Var) == 0 {
		return w.membership(body.Left(), e.List(), isThere)
	}
	n := itemNoun(e.Var)
	if isThere {
		return say("there is at least {1} {2}", "il y a au moins {1} {2}", w.some(n.one(), e.List()), w.such(e.Var, body, false))
	}
	return say("for {1}, {2}", "pour {1}, {2}", w.some(n.each(), e.List()), w.ofItem(e.Var).condition(body, false))
}

// flag words a field that is true or false. Its label is taken for an adjective, such as "in jail".
func (w *writer) flag(e *model.Expr, holds bool) words.Text {
	return w.flagOf(w.value(e.Holder(), model.Plain), e.Var, holds)
}

func (w *writer) flagOf(holder phrase, field *model.Var, holds bool) words.Text {
	if field == w.Game.Seat.Out {
		return isOut.of(holds, holder)
	}
	return is.of(holds, holder, quote(labelOr(field.Label, field.Name)))
}

func (w *writer) namedCondition(e *model.Expr, holds bool) words.Text {
	name := w.value(e, model.Plain)
	switch {
	case e.IsLocal() && name.Text == theAnswer:
		return is.yes.of(name, w.Write(model.BoolWord(holds), model.BoolType))
	case e.Op == model.Call && e.Formula.Noun.En != "":
		return applies.of(holds, name)
	case e.Op == model.Call && len(e.Args) == 1 && e.Args[0].Type.Base == model.Ref:
		return is.of(holds, w.value(e.Args[0], model.Plain), quote(formulaNoun(e.Formula).bare))
	case holds:
		return is.yes.of(name, both("true", "vrai"))
	}
	return is.yes.of(name, both("false", "faux"))
}
