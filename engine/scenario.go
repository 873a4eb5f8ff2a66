package engine

import (
	"iter"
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
	Metrics, Ends []string // their names
	Groups        []Group  // those with players, in seat order, then the others
}

// Param is a figure that a profile or [Options.Set] can set.
type Param struct {
	Name     string
	Label    Text
	Question Text  // what a set-up form should ask; empty if it should not
	Value    Value // at the start of a game; for a strategy's param, that of the first player who takes it as it is
	Used     bool  // false if no value of it could change this scenario
}

// Group is a set of players that statistics count together. Every strategy is also a group.
type Group struct {
	Name    string
	Label   Text
	Players int
}

// Scenario describes the game.
func (g *Game) Scenario() Scenario {
	s := Scenario{
		Name: g.name, File: words.Clean(g.root.At.File.Name), Title: Text(g.model.Title), About: Text(g.model.About),
		Files: slices.Clone(g.files), Warnings: slices.Clone(g.warnings),
	}
	start := g.Start(Setup{})
	for name, param := range g.params() {
		s.Params = append(s.Params, Param{name, Text(param.Label), Text(param.Ask), start.param(param), g.model.Used[param]})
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

// params gives each param with the name that sets it: those of the strategies first.
func (g *Game) params() iter.Seq2[string, *model.Var] {
	return func(yield func(string, *model.Var) bool) {
		for _, strategy := range g.model.Strategies {
			for _, param := range strategy.Params {
				if !yield(strategy.Name+"."+param.Name, param) {
					return
				}
			}
		}
		for _, param := range g.model.Params {
			if !yield(param.Name, param) {
				return
			}
		}
	}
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
