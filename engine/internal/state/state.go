// Package state reads a match as it stands between two steps.
//
// A machine is only words in memory. With the game that it runs, it becomes a [State], which can say who leads, what
// the board shows, which answers a question allows, and how an amount came about. A state can also be written down by
// the names of its values, and put back. Nothing here plays: that is for package match.
package state

import (
	"slices"

	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// State is a machine, with the game and the program that give its words their meaning.
type State struct {
	Game    *load.Game
	Program *compile.Program
	Machine *machine.Machine
}

// Global reads a global variable.
func (s *State) Global(v *model.Var) int64 { return s.Machine.Mem[s.Game.Layout.Of(v)] }

// Field reads a field of an instance.
func (s *State) Field(instance int64, field *model.Var) int64 {
	return s.Machine.Mem[s.Game.Layout.Slot(instance, field)]
}

// Round is 0 during set-up.
func (s *State) Round() int { return int(s.Machine.Mem[s.Game.Layout.Round]) }

// Turns counts the turns begun so far, by all players.
func (s *State) Turns() int { return int(s.Global(s.Game.Model.Clock.Turns)) }

// End is how a game that is over has ended.
func (s *State) End() *model.End { return s.Game.Model.Ends[s.Global(s.Game.Model.Clock.End)] }

// Player gives the instance of a player, by an index from 0.
func (s *State) Player(index int) int64 {
	return s.Game.Layout.Records(s.Game.Model.Player).Address(index)
}

// Instances lists those of an entity, or of every entity that has an account for the one that stands for them all.
func (s *State) Instances(of *model.Entity) (instances []int64) {
	if of.All != nil {
		return slices.Clone(s.Machine.Items(s.Global(of.All)))
	}
	for _, e := range s.Game.Model.Entities {
		switch {
		case e != of && (of.ID >= 0 || e.Balance == nil):
		case e.All != nil:
			instances = append(instances, s.Instances(e)...)
		default:
			for i := range e.Rows {
				instances = append(instances, s.Game.Layout.Records(e).Address(i))
			}
		}
	}
	return instances
}

// Seat counts from 1. It is 0 for nil, and for what is not a player.
func (s *State) Seat(instance int64) int {
	if instance == model.Nil || s.Game.Teller.EntityOf(s.Machine, instance) != s.Game.Model.Player {
		return 0
	}
	return int(s.Field(instance, s.Game.Model.Seat.Number))
}

// Name is what people call an instance.
func (s *State) Name(instance int64) words.Text { return s.Game.Teller.Name(s.Machine, instance) }

// Control has the machine stop at a player's decisions.
func (s *State) Control(player int64) {
	s.Machine.Mem[s.Game.Layout.Slot(player, s.Game.Model.Seat.External)] = 1
}

// FollowSuggestions has the machine stop at nobody's decisions: people and searches are played by their guide.
func (s *State) FollowSuggestions() {
	for i := range s.Game.Model.Player.Rows {
		s.Machine.Mem[s.Game.Layout.Slot(s.Player(i), s.Game.Model.Seat.External)] = 0
	}
}

// Failure is the error of a problem that shows at this point of the match.
func (s *State) Failure(problem *diag.Problem) error {
	d := load.Diagnostic{Problem: problem, InPlay: true, Round: s.Round()}
	if current := s.Global(s.Game.Model.Clock.Current); current != model.Nil {
		d.Player = s.Name(current)
	}
	return &load.Error{Diagnostics: []load.Diagnostic{d}}
}

// Param is the value of a param. For a strategy's, it is that of the first player who takes it as it is.
func (s *State) Param(param *model.Var) Value {
	if param.Type.ListDepth() > 1 {
		return Value{}
	}
	if param.Global {
		return s.Value(s.Global(param), param.Type)
	}
	for i, row := range s.Game.Model.Player.Rows {
		if word := s.Field(s.Player(i), param); word != model.Nil && row.Value(param) == nil {
			return s.Value(word, param.Type)
		}
	}
	return Value{}
}

// Choices lists what a value of a type, or each item of such a list, may be, if those are few.
func (s *State) Choices(t model.Type) (choices []Value) {
	const few = 200
	if t.Item != nil {
		t = *t.Item
	}
	switch {
	case t.Base == model.Enum:
		for i := range t.Enum.Members {
			choices = append(choices, s.Value(int64(i), t))
		}
	case t.Base == model.Ref && t.Entity.All != nil && len(t.Entity.Rows) <= few:
		for i := range t.Entity.Rows {
			choices = append(choices, s.Value(s.Game.Layout.Records(t.Entity).Address(i), t))
		}
	}
	return choices
}
