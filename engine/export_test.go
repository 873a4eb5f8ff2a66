package engine

import (
	"testing"

	"amrules/engine/internal/load"
	"amrules/engine/internal/match"
)

func (g *Game) Inner() *load.Game { return g.inner }

func (m *Match) Inner() *match.Match { return m.inner }

// Reenter resumes a match from its checkpoint on the same compiled game, which is much quicker than through a file.
func (m *Match) Reenter(t testing.TB) *Match {
	t.Helper()
	checkpoint, err := m.inner.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	again, unfit := match.Resume(checkpoint, m.inner.Setup)
	if unfit != "" {
		t.Fatalf("%s does not fit", unfit)
	}
	return &Match{inner: again, game: m.game}
}
