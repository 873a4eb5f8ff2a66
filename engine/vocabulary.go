package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/match"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Vocabulary is what an event can name in a game, for a program that writes events from menus.
type Vocabulary struct {
	Moments           []Term // their Parts are the names that they provide
	Params, Variables []Term
	Formulas          []Term // those that still count once set-up is over; their Parts are the names that they take
	Singles           []Term // the entities that have one instance, such as a bank; their Parts are their fields
	// Player and Cell have their fields as Parts. Cell is what the board shows, and has no Name without a board.
	Player, Cell Term
	Cells        []Term // the instances of Cell, if those are few, each with its name as Label and with its kind
	CellList     string // the name of the list of them
	Currency     string
}

// Term is one name of a [Vocabulary].
type Term struct {
	Name  string
	Label Text // empty if the files give none
	// Type is one of those of [Param.Type], or the name of an entity, or "account".
	Type      string
	Optional  bool     // it may be nil
	Min, Max  Value    // nil if it has none
	Choices   []Term   // what a choice may be
	Kinds     []string // those that an instance may be of, or that have a field; nil for any
	Parts     []Term
	Balance   string // the field that holds the money of an entity that has an account
	Unlimited bool   // its account can always pay
	Secret    bool   // it is hidden from some player
	Settable  bool   // an event can change it, and the game would go on differently
}

// Vocabulary lists what the game's events can name.
func (g *Game) Vocabulary() Vocabulary {
	game, start := g.inner.Model, match.Start(g.inner, match.Setup{})
	t := termMaker{&start.State, g.inner.Root}
	v := Vocabulary{Player: t.entity(game.Player), Currency: game.Currency}
	for _, moment := range game.Moments {
		if !game.Turnless || !strings.HasPrefix(moment.Name, "turn_") {
			label := ownLabel(moment.Label, moment.Name)
			v.Moments = append(v.Moments, Term{Name: moment.Name, Label: label, Parts: t.all(moment.Sees)})
		}
	}
	for _, global := range game.Globals {
		term, isVariable := t.stored(global), t.root.Get("variables").Get(global.Name) != nil
		switch {
		case slices.Contains(game.Params, global):
			term.Label = t.label("params", global.Name)
			v.Params = append(v.Params, term)
		case isVariable && global.Saved == global.Name:
			term.Label = t.label("variables", global.Name)
			v.Variables = append(v.Variables, term)
		}
	}
	for _, f := range game.HeededFormulas {
		term := typedTerm(f.Name, f.Body.Type)
		term.Label, term.Parts, term.Settable = t.label("formulas", f.Name), t.all(f.Params), true
		term.Secret = model.SecrecyOf(f.Body) != model.Public
		v.Formulas = append(v.Formulas, term)
	}
	for _, e := range game.Entities {
		if isTrue(t.root.Get("entities").Get(e.Name).Get("single")) {
			v.Singles = append(v.Singles, t.entity(e))
		}
	}
	if game.View != nil && game.View.Entity != nil && game.View.Entity.All != nil {
		cell := game.View.Entity
		v.Cell, v.Cells, v.CellList = t.entity(cell), t.instances(cell), cell.All.Name
	}
	return v
}

func isTrue(n *read.Node) bool { return n.Is(read.Bool) && n.Bool }

// termMaker describes the parts of a game that has just started.
type termMaker struct {
	start *state.State
	root  *read.Node
}

// ownLabel leaves out a label that only stands in for a missing one.
func ownLabel(label words.Text, name string) Text {
	if label == words.Plain(name) {
		return Text{}
	}
	return Text(label)
}

func (t termMaker) label(section, name string) Text {
	return Text(t.root.Get(section).Get(name).Get("label").Words())
}

func typedTerm(name string, t model.Type) Term {
	term := Term{Name: name, Type: cmp.Or(unitNames[t.Unit], baseNames[t.Base], "choice"), Optional: t.Optional}
	switch t.Base {
	case model.Enum:
		for i, member := range t.Enum.Members {
			term.Choices = append(term.Choices, Term{Name: member, Label: Text(t.Enum.Labels[i])})
		}
	case model.Ref:
		term.Type = t.Entity.Name
		if t.Kinds != 0 {
			term.Kinds = t.Entity.KindNames(t.Kinds)
		}
	}
	return term
}

func (t termMaker) all(vars []*model.Var) []Term { return convert(vars, t.stored) }

func (t termMaker) stored(v *model.Var) Term {
	term := typedTerm(v.Name, v.Type)
	term.Label, term.Secret = ownLabel(v.Label, v.Name), v.Hiding != model.Visible
	term.Settable = t.start.Game.Model.Heeded[v] && v.Saved != ""
	if v.Min != nil {
		term.Min = Value{t.start.Value(v.Min.Word, v.Type)}
	}
	if v.Max != nil {
		term.Max = Value{t.start.Value(v.Max.Word, v.Type)}
	}
	return term
}

func (t termMaker) entity(e *model.Entity) Term {
	term := Term{Name: e.Name, Label: ownLabel(e.Label, e.Name), Type: e.Name}
	declaration := t.root.Get("entities").Get(e.Name)
	if e.Balance != nil {
		term.Balance, term.Unlimited = e.Balance.Name, isTrue(declaration.Get("account").Get("unlimited"))
	}
	for _, field := range e.Fields {
		if field.Internal() || field.Strategy != nil {
			continue
		}
		part := t.stored(field)
		if field.Kinds != 0 {
			part.Kinds = e.KindNames(field.Kinds)
		}
		term.Parts = append(term.Parts, part)
	}
	for _, derived := range e.Derived {
		part := typedTerm(derived.Name, derived.Value.Type)
		part.Label = Text(declaration.Get("derived").Get(derived.Name).Get("label").Words())
		part.Secret = derived.Secrecy != model.Public
		term.Parts = append(term.Parts, part)
	}
	return term
}

func (t termMaker) instances(e *model.Entity) (terms []Term) {
	const few = 200
	all := t.start.Instances(e)
	if len(all) > few || e.Pool != nil {
		return nil
	}
	for _, instance := range all {
		term := Term{Type: e.Name, Label: Text(t.start.Game.Model.Texts.Text(t.start.Field(instance, e.Title)))}
		if e.Kind != nil {
			term.Kinds = []string{e.Kinds[t.start.Field(instance, e.Kind)].Name}
		}
		terms = append(terms, term)
	}
	return terms
}

// ReadNumber reads a number as a person types it, such as "2,5", "1 500 €" or "10 %". It also gives the sign that came
// with it, if any. The language settles whether "1,250" is a thousand and more, or one and a quarter.
func ReadNumber(typed string, language Language) (x float64, sign string, ok bool) {
	figure, ok := words.ReadFigure(typed)
	switch {
	case !ok, figure.Ambiguous && language == French && strings.Contains(typed, "."):
		return 0, "", false
	case language != French:
		figure = figure.AsWhole(typed)
	}
	x, err := strconv.ParseFloat(figure.Digits, 64)
	return x, figure.Symbol, err == nil
}
