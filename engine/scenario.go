package engine

import (
	"cmp"
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Scenario describes a loaded game.
type Scenario struct {
	Name          string // of the profile's file, without its folder and extension
	File          string // the profile itself
	Title, About  Text
	Files         []string // all that were read, in the order applied
	Warnings      []Diagnostic
	Params        []Param
	Metrics, Ends []string   // their names
	Decisions     []string   // their names; without any, there is nothing for a person to play
	Groups        []Group    // those with players, in seat order, then the others
	Players       []Text     // their names, in seat order
	Strategies    []Strategy // those that a seat can be given
	Wealth        string     // the name of the players' value that charts follow, if the rules name one
	Markers       []Marker
	Humans        []int // the seats of `human` players
	Secrets       bool  // a player sees things that the others do not
	Solvable      bool  // it has one player and a goal
}

// Param is a figure that a profile or [Options.Set] can set.
type Param struct {
	Name     string
	Label    Text
	Question Text  // what a set-up form should ask; empty if it should not
	Value    Value // at the start of a game; for a strategy's param, that of the first player who takes it as it is
	Used     bool  // false if no value of it could change this scenario
	// Type is "money", "percent", "int", "number", "bool", "text", "choice" or "list". Min and Max are nil if it has none.
	Type     string
	Optional bool
	Min, Max Value
	Choices  []Value // what a choice, or each item of a list, may be, if those are few
}

// Marker is a place on a grid that two params stand for, so that it can be set by pointing at a cell.
type Marker struct {
	Label Text
	X, Y  string // the params that take the cell's X and Y
}

// Group is a set of players that statistics count together. Every strategy is also a group.
type Group struct {
	Name    string
	Label   Text
	Players int
}

// Strategy is a way of playing.
type Strategy struct {
	Name  string
	Label Text
}

// Scenario describes the game.
func (g *Game) Scenario() Scenario {
	s := Scenario{
		Name: g.name, File: words.Clean(g.root.At.File.Name), Title: Text(g.model.Title), About: Text(g.model.About),
		Files: slices.Clone(g.files), Warnings: slices.Clone(g.warnings), Humans: g.humans(), Solvable: g.unsolvable() == nil,
		Decisions: g.root.Get("decisions").Keys(),
		Secrets:   slices.ContainsFunc(g.model.Vars(), func(v *model.Var) bool { return v.Hiding == model.HiddenFromOthers }),
	}
	for _, strategy := range g.model.Strategies {
		s.Strategies = append(s.Strategies, Strategy{strategy.Name, Text(strategy.Label)})
	}
	if g.model.Wealth != nil {
		s.Wealth = g.model.Wealth.Name
	}
	start := g.Start(Setup{})
	for name, param := range g.model.NamedParams() {
		s.Params = append(s.Params, start.describeParam(name, param))
	}
	for i := range g.model.Player.Rows {
		s.Players = append(s.Players, Text(g.teller.Name(start.machine, start.player(i))))
	}
	for _, marker := range cmp.Or(g.model.View, &model.View{}).Markers {
		s.Markers = append(s.Markers, Marker{Text(marker.Label), marker.X.Name, marker.Y.Name})
	}
	for _, metric := range g.model.Metrics {
		s.Metrics = append(s.Metrics, metric.Name)
	}
	for _, end := range g.model.Ends {
		s.Ends = append(s.Ends, end.Name)
	}
	groups := g.model.Seat.Group.Type.Enum
	sizes := make([]int, len(groups.Members))
	var seated []int
	for _, row := range g.model.Player.Rows {
		group := row.Value(g.model.Seat.Group).Word
		sizes[group]++
		if sizes[group] == 1 {
			seated = append(seated, int(group))
		}
	}
	for group, size := range sizes {
		if size == 0 {
			seated = append(seated, group)
		}
	}
	for _, group := range seated {
		s.Groups = append(s.Groups, Group{groups.Members[group], Text(groups.Labels[group]), sizes[group]})
	}
	return s
}

func (g *Game) humans() (seats []int) {
	for i, row := range g.model.Player.Rows {
		if row.Value(g.model.Seat.Strategy).Word == g.model.Stock.Human.Index {
			seats = append(seats, i+1)
		}
	}
	return seats
}

func (m *Match) describeParam(name string, param *model.Var) Param {
	t := param.Type
	p := Param{Name: name, Label: Text(param.Label), Question: Text(param.Ask), Value: m.param(param), Used: m.game.model.Used[param], Optional: t.Optional}
	p.Type = cmp.Or(
		map[model.Unit]string{model.Money: "money", model.Percent: "percent"}[t.Unit],
		map[model.Base]string{model.Int: "int", model.Float: "number", model.Bool: "bool", model.Text: "text", model.List: "list"}[t.Base], "choice")
	if param.Min != nil {
		p.Min = m.value(param.Min.Word, t)
	}
	if param.Max != nil {
		p.Max = m.value(param.Max.Word, t)
	}
	if t.Item != nil {
		t = *t.Item
	}
	const few = 200
	for i := 0; t.Base == model.Enum && i < len(t.Enum.Members); i++ {
		p.Choices = append(p.Choices, m.value(int64(i), t))
	}
	for i := 0; t.Base == model.Ref && t.Entity.All != nil && len(t.Entity.Rows) <= few && i < len(t.Entity.Rows); i++ {
		p.Choices = append(p.Choices, m.value(m.game.teller.Layout.Records(t.Entity).Address(i), t))
	}
	return p
}

func (m *Match) param(param *model.Var) Value {
	if param.Type.ListDepth() > 1 {
		return Value{}
	}
	if param.Global {
		return m.value(m.global(param), param.Type)
	}
	for i, row := range m.game.model.Player.Rows {
		if word := m.field(m.player(i), param); word != model.Nil && row.Value(param) == nil {
			return m.value(word, param.Type)
		}
	}
	return Value{}
}
