package builder

import (
	"cmp"
	"slices"
	"strings"

	"amrules/engine"
)

// figure is a value that a rule can read or change.
type figure struct {
	Choice // its ID is its expression; that of a player's figure lacks the player, as in ".cash"
	engine.Term
}

func (f figure) label() string { return f.Choice.Label }

func (f figure) isNumber() bool {
	return slices.Contains([]string{"money", "percent", "int", "number"}, f.Type)
}

// isPlain tells a value that a control can hold.
func (f figure) isPlain() bool { return f.isNumber() || f.Type == "bool" || len(f.Choices) > 0 }

func find(figures []figure, id string) (figure, bool) {
	if i := slices.IndexFunc(figures, func(f figure) bool { return f.ID == id }); i >= 0 {
		return figures[i], true
	}
	return figure{}, false
}

func only[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func menuOf(figures []figure) (choices []Choice) {
	for _, f := range figures {
		choices = append(choices, f.Choice)
	}
	return choices
}

func hasLabel(term engine.Term) bool { return term.Label != engine.Text{} }

func (b *Builder) labelOf(term engine.Term) string {
	return cmp.Or(term.Label.In(b.language), term.Name)
}

// figuresOf makes figures of the terms that the rules mean people to see. pattern writes one from its name.
func (b *Builder) figuresOf(terms []engine.Term, pattern string) (figures []figure) {
	for _, term := range terms {
		f := figure{Choice{strings.Replace(pattern, hole, term.Name, 1), b.labelOf(term)}, term}
		if f.isPlain() && (hasLabel(term) || !b.isLabelled) {
			figures = append(figures, f)
		}
	}
	return figures
}

// engineFields are those that every game may have. Few of them mean anything to a reader.
var engineFields = []string{"index", "name", "id", "kind", "seat", "group", "strategy", "out"}

// fieldsOf gives the figures of an entity. Of two fields with one label, it keeps the one that can change.
func (b *Builder) fieldsOf(entity engine.Term, holder string) []figure {
	var fields []engine.Term
	for _, field := range entity.Parts {
		isBetter := func(other engine.Term) bool { return other.Settable && other.Label == field.Label }
		isDouble := hasLabel(field) && !field.Settable && slices.ContainsFunc(entity.Parts, isBetter)
		if !hasLabel(field) && field.Name == entity.Balance {
			field.Label = moneyHeld
		}
		if !isDouble && (hasLabel(field) || !slices.Contains(engineFields, field.Name)) {
			fields = append(fields, field)
		}
	}
	return b.figuresOf(fields, holder+"."+hole)
}

func partOf(term engine.Term, name string) engine.Term {
	if i := slices.IndexFunc(term.Parts, func(part engine.Term) bool { return part.Name == name }); i >= 0 {
		return term.Parts[i]
	}
	return engine.Term{}
}

// nameOfType is that of the first part of a moment or of a formula that has a type, if there is one.
func nameOfType(term engine.Term, entity string) string {
	if i := slices.IndexFunc(term.Parts, func(part engine.Term) bool { return part.Type == entity }); i >= 0 {
		return term.Parts[i].Name
	}
	return ""
}

const groupField = ".group"

func (b *Builder) figuresOfPlayers() []figure {
	group := engine.Term{Type: "choice"}
	for _, g := range b.groups {
		if g.Players > 0 {
			group.Choices = append(group.Choices, engine.Term{Name: g.Name, Label: g.Label})
		}
	}
	return only(append(b.fieldsOf(b.Player, ""), figure{b.choice(groupField, groupWord), group}), figure.isPlain)
}

// cellTraits gives the kind, the name and the figures of a cell.
func (b *Builder) cellTraits() []figure {
	name := engine.Term{Type: "text"}
	for _, cell := range b.namedCells {
		name.Choices = append(name.Choices, engine.Term{Name: cell.Label.In(b.language), Label: cell.Label})
	}
	kind := engine.Term{Type: "choice", Choices: b.kinds()}
	own := []figure{{b.choice(".kind", kindWord), kind}, {b.choice(".name", nameWord), name}}
	for _, field := range b.fieldsOf(b.Cell, "") {
		field.Optional = field.Optional || field.Kinds != nil
		own = append(own, field)
	}
	return only(own, figure.isPlain)
}

// heldBy gives figures a holder, and says so in their labels.
func (b *Builder) heldBy(holder string, wording engine.Text, figures []figure) []figure {
	figures = slices.Clone(figures)
	for i, f := range figures {
		figures[i].Choice = Choice{holder + f.ID, b.say(wording, f.label(), holder)}
	}
	return figures
}

func (b *Builder) moment(name string) engine.Term { return partOf(engine.Term{Parts: b.Moments}, name) }

// figuresAt gives all that can be read at a moment: what it provides, then what belongs to the whole game.
func (b *Builder) figuresAt(moment string) (figures []figure) {
	for _, seen := range b.moment(moment).Parts {
		switch {
		case seen.Optional:
		case seen.Name == b.Player.Name:
			figures = append(figures, b.heldBy(seen.Name, ofThePlayer, b.playerFigures)...)
		case seen.Type == b.Player.Name:
			figures = append(figures, b.heldBy(seen.Name, ofSomeone, b.playerFigures)...)
		case seen.Type == b.Cell.Name:
			figures = append(figures, b.heldBy(seen.Name, ofTheCell, b.cellTraits())...)
		default:
			figures = append(figures, figure{Choice{seen.Name, b.seenLabel(seen)}, seen})
		}
	}
	for _, single := range b.Singles {
		for _, f := range b.fieldsOf(single, single.Name) {
			if !strings.Contains(f.label(), b.labelOf(single)) {
				f.Choice.Label += " (" + b.labelOf(single) + ")"
			}
			figures = append(figures, f)
		}
	}
	takesNothing := func(formula engine.Term) bool { return len(formula.Parts) == 0 }
	return only(slices.Concat(
		figures, b.figuresOf(b.Variables, hole), b.figuresOf(only(b.Formulas, takesNothing), hole+"()"),
		[]figure{{b.choice("len(players)", playersLeft), engine.Term{Type: "int"}}},
	), figure.isPlain)
}

func (b *Builder) seenLabel(seen engine.Term) string {
	return cmp.Or(b.say(seenLabels[seen.Name]), seen.Name)
}
