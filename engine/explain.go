package engine

import (
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Explanation is how a value came about.
type Explanation struct {
	Text    string // the expression, as written; empty for a share, a total or a partial payment, which Label words
	Label   Text   // of the param, field or formula that it names, if the files give one
	Value   Value
	Of      Value  // whose field it is, where its text does not say
	Rounded Value  // what is paid, if that differs
	Formula Origin // for a formula or for `inherited`, its own text and place; for a param, where it was set
	Parts   []Explanation
	Secret  bool // it shows something that is hidden from some player
}

// The labels of the values that the engine itself works out.
var (
	equalShare   = words.Text{En: "{1} shared among {2}", Fr: "{1} à partager entre {2}"}
	unequalShare = words.Text{
		En: "{1} shared among {2}, with what is left over going to the first ones",
		Fr: "{1} à partager entre {2}, le reste allant aux premiers",
	}
	shortfall  = words.Text{En: "what {1} can pay of it", Fr: "ce que {1} peut en verser"}
	total      = words.Text{En: "total", Fr: "total"}
	otherTerms = words.Text{En: "the other amounts", Fr: "les autres montants"}
)

func (m *Match) explanation(part *machine.Part) Explanation {
	if part.Role == machine.WorkedOut {
		return m.workingOut(part)
	}
	x, rest := Explanation{Value: m.value(part.Word, model.MoneyType)}, part.Word
	for _, inner := range part.Parts {
		x.add(m.explanation(inner))
		rest -= inner.Word
	}
	switch part.Role {
	case machine.Share:
		sum, label := part.Parts[0].Word, equalShare
		if sum%part.Count != 0 {
			label = unequalShare
		}
		x.Label = Text(label.With(m.game.teller.Value(m.machine, sum, model.MoneyType), words.Count(part.Count)))
	case machine.Shortfall:
		x.Label = Text(shortfall.With(m.game.teller.Name(m.machine, part.Of)))
	default:
		x.Label = Text(total)
		for _, term := range x.Parts { // each was explained in full when it was paid
			for i := range term.Parts {
				term.Parts[i].Parts, term.Parts[i].Formula = nil, Origin{}
			}
		}
		if rest != 0 && x.Parts != nil {
			x.add(Explanation{Label: Text(otherTerms), Value: m.value(rest, model.MoneyType)})
		}
	}
	return x
}

func (x *Explanation) add(part Explanation) {
	x.Parts, x.Secret = append(x.Parts, part), x.Secret || part.Secret
}

func (m *Match) workingOut(part *machine.Part) Explanation {
	e, t, word := part.Expr, part.Expr.Type, part.Word
	if t.Base == model.List && word != model.Nil {
		word = m.machine.NewList(part.Items, &e.At)
	}
	switch e.Op { // as an operand, it may have lost its own unit
	case model.Read, model.Field:
		t.Unit = e.Var.Type.Unit
	case model.Call:
		t.Unit = e.Formula.Body.Type.Unit
	case model.Inherited:
		t.Unit = e.Args[0].Type.Unit
	}
	x := Explanation{Text: oneLine(e.At.Text()), Value: m.value(word, t), Of: m.value(part.Of, model.Type{Base: model.Ref})}
	switch {
	case e.Op == model.Call:
		x.Formula = origin(e.Origin().Text(), e.Origin())
	case e.Op == model.Inherited:
		x.Formula = origin(e.Args[0].Origin().Text(), e.Args[0].Origin())
	case e.Op == model.Read && slices.Contains(m.game.model.Params, e.Var) && e.Var.Start != nil && !e.Var.Written:
		x.Formula = origin("", e.Var.Start.At)
	}
	x.Label = m.game.labelOf(e)
	x.Secret = (e.Op == model.Read || e.Op == model.Field) && e.Var.Hiding != model.Visible
	for _, inner := range part.Parts {
		if more := m.explanation(inner); !x.alreadyShows(more) {
			x.add(more)
		}
	}
	// An amount that is just one name or call needs no line of its own.
	if len(x.Parts) == 1 && x.Parts[0].Text == x.Text && e.Op == model.Amount {
		whole := x.Value
		x = x.Parts[0]
		if x.Value.Float() == whole.Float() {
			x.Value = whole // with its currency, which a plain number lacks
		} else {
			x.Rounded = whole
		}
	}
	return x
}

func (g *Game) labelOf(e *model.Expr) Text {
	switch {
	case e.Op == model.Call && e.Formula.Derived:
		return writtenText(g.root.Get("entities").Get(e.Formula.Params[0].Name).Get("derived").Get(e.Formula.Name).Get("label"))
	case e.Op == model.Call:
		return writtenText(g.root.Get("formulas").Get(e.Formula.Name).Get("label"))
	case (e.Op == model.Read || e.Op == model.Field) && e.Var.Label != words.Plain(e.Var.Name):
		return Text(e.Var.Label)
	}
	return Text{}
}

func (x Explanation) alreadyShows(part Explanation) bool {
	isWholeFormula := part.Text == x.Formula.Text && part.Parts == nil && part.Formula == (Origin{})
	return isWholeFormula || slices.ContainsFunc(x.Parts, func(p Explanation) bool { return p.Text == part.Text && p.Value.String() == part.Value.String() })
}
