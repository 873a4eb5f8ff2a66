package compile

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
)

// Patched applies a game's patches to its rows, and gives a memory that holds its start values. The game may be a
// draft, so a value that cannot be worked out is left nil.
func Patched(game *model.Game) (tell.Teller, *machine.Machine) {
	s := newStarter(tell.Teller{Game: game, Layout: layout.New(game)}, &diag.Report{})
	s.applyPatches()
	for _, v := range s.order {
		s.fill(v, func(*diag.Problem) {})
	}
	s.nameInstances()
	return s.Teller, s.image
}
