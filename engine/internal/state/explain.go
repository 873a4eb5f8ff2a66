package state

import (
	"slices"

	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Explanation is how a value came about. The public engine.Explanation explains each field.
type Explanation struct {
	Text               string
	Label              words.Text
	Value, Of, Rounded Value
	Formula            load.Origin
	Parts              []Explanation
	Secret             bool
	Rule               string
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

// Explain puts into words the parts of an amount that the machine has gathered.
func (s *State) Explain(part *machine.Part) Explanation {
	if part.Role == machine.WorkedOut {
		return s.workingOut(part)
	}
	x, rest := Explanation{Value: s.Value(part.Word, model.MoneyType)}, part.Word
	for _, inner := range part.Parts {
		x.add(s.Explain(inner))
		rest -= inner.Word
	}
	switch part.Role {
	case machine.Share:
		sum, label := part.Parts[0].Word, equalShare
		if sum%part.Count != 0 {
			label = unequalShare
		}
		x.Label = label.With(s.Game.Teller.Value(s.Machine, sum, model.MoneyType), words.Count(part.Count))
	case machine.Shortfall:
		x.Label = shortfall.With(s.Name(part.Of))
	default:
		x.Label = total
		for _, term := range x.Parts { // each was explained in full when it was paid
			for i := range term.Parts {
				term.Parts[i].Parts, term.Parts[i].Formula = nil, load.Origin{}
			}
		}
		if rest != 0 && x.Parts != nil {
			x.add(Explanation{Label: otherTerms, Value: s.Value(rest, model.MoneyType)})
		}
	}
	return x
}

func (x *Explanation) add(part Explanation) {
	x.Parts, x.Secret = append(x.Parts, part), x.Secret || part.Secret
}

func (s *State) workingOut(part *machine.Part) Explanation {
	e, t, word := part.Expr, part.Expr.Type, part.Word
	if t.Base == model.List && word != model.Nil {
		word = s.Machine.NewList(part.Items, &e.At)
	}
	switch e.Op { // as an operand, it may have lost its own unit
	case model.Read, model.Field:
		t.Unit = e.Var.Type.Unit
	case model.Call:
		t.Unit = e.Formula.Body.Type.Unit
	case model.Inherited:
		t.Unit = e.Args[0].Type.Unit
	}
	x := Explanation{Text: load.OneLine(e.At.Text()), Value: s.Value(word, t)}
	x.Of = s.Value(part.Of, model.Type{Base: model.Ref})
	switch {
	case e.Op == model.Call:
		x.Formula = load.OriginOf(e.Origin().Text(), e.Origin())
	case e.Op == model.Inherited:
		x.Formula = load.OriginOf(e.Args[0].Origin().Text(), e.Args[0].Origin())
	case e.Op == model.Read && slices.Contains(s.Game.Model.Params, e.Var) && e.Var.Start != nil && !e.Var.Written:
		x.Formula = load.OriginOf("", e.Var.Start.At)
	}
	x.Label, x.Rule = labelOf(e), s.ruleOf(e)
	x.Secret = (e.Op == model.Read || e.Op == model.Field) && e.Var.Hiding != model.Visible
	parts := part.Parts
	for len(parts) == 1 && (e.Op == model.Call || e.Op == model.Inherited) && isVersion(parts[0].Expr) {
		origin := parts[0].Expr.Origin()
		x.Formula, parts = load.OriginOf(origin.Text(), origin), parts[0].Parts
	}
	for _, inner := range parts {
		if more := s.Explain(inner); !x.alreadyShows(more) {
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

// isVersion tells the version of a formula that was in force: an event's, or the one that lies under it. It stands for
// the whole formula, and needs no line of its own.
func isVersion(e *model.Expr) bool {
	return e != nil && (e.Op == model.Call && e.Formula.Underlying || e.Op == model.Inherited && e.At == e.Operand().At)
}

// ruleOf names the formula that is called, or the event or the kind in which an amount is written.
func (s *State) ruleOf(e *model.Expr) string {
	switch {
	case e.Op == model.Call && !e.Formula.Derived:
		return "formulas." + e.Formula.Name
	case e.Op != model.Amount && e.Op != model.Inherited:
		return ""
	}
	for _, section := range []string{"events", "kinds"} {
		for i, rule := range s.Game.Root.Get(section).Entries() {
			for n := range rule.Walk() {
				if len(n.Items) == 0 && n.At.File == e.At.File && n.At.Cover(e.At) == n.At {
					return section + "." + load.RuleName(rule, i)
				}
			}
		}
	}
	return ""
}

func labelOf(e *model.Expr) words.Text {
	switch {
	case e.Op == model.Call:
		return e.Formula.Label
	case (e.Op == model.Read || e.Op == model.Field) && e.Var.Label != words.Plain(e.Var.Name):
		return e.Var.Label
	}
	return words.Text{}
}

func (x Explanation) alreadyShows(part Explanation) bool {
	isWholeFormula := part.Text == x.Formula.Text && part.Parts == nil && part.Formula == (load.Origin{})
	return isWholeFormula || slices.ContainsFunc(x.Parts, func(p Explanation) bool {
		return p.Text == part.Text && p.Value.String() == part.Value.String()
	})
}
