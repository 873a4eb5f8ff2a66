package table

import (
	"testing"
	"testing/fstest"

	"amrules/engine"
)

// life is a grid of 100 by 100, without players, on which thousands of cells change in each round.
const life = `
min_players = 0
max_rounds = 100_000
entities.cell.list = "cells"
entities.cell.grid = [100, 100]
entities.cell.fields = { alive = { type = "bool", start = false }, next = { type = "bool", start = false } }
formulas.neighbours.takes = ["c: cell"]
formulas.neighbours.is = "count([1, 99, 100, 101, 9999, 9901, 9900, 9899], cells[(c.index + #) % 10000].alive)"
events = [{ on = "setup", steps = [
  { each = "c in cells", steps = [{ roll = 3, as = "n", say = false }, { set = "c.alive", to = "n == 1" }] },
] }]
actions.round.steps = [
  { each = "c in cells", set = "c.next", to = "let n = neighbours(c); n == 3 || n == 2 && c.alive" },
  { each = "c in cells", set = "c.alive", to = "c.next" },
]
view = { shape = "grid", cells = "cells", x = "cell.x", y = "cell.y", colour = "cell.alive ? 'blue' : 'yellow'" }
`

func loadText(t testing.TB, text string, options engine.Options) *engine.Game {
	t.Helper()
	options.Files, options.Explain = fstest.MapFS{"game.toml": {Data: []byte(text)}}, true
	game, err := engine.Load("game.toml", options)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func BenchmarkARoundOfALargeGrid(b *testing.B) {
	table, err := Start(loadText(b, life, engine.Options{}), 1, nil, engine.English)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		table.advance()
	}
	if table.err != nil {
		b.Fatal(table.err)
	}
}

func TestALargeGridIsSentAsRepaintsRoundByRound(t *testing.T) {
	game := loadText(t, life, engine.Options{Rounds: 3})
	table, err := Start(game, 1, nil, engine.English)
	must(t, err)
	view := watch(t, table, 0)
	if about := table.View(0, 0).Game; !about.Turnless || about.Playable || view.Ending == nil || len(view.Frames) != 4 {
		t.Fatalf("%+v has %d frames, and fails with %v", about, len(view.Frames), view.Failure)
	}

	cells, match := view.Frames[0].Cells.Set, game.Start(engine.Setup{Seed: 1})
	for i, frame := range view.Frames[1:] {
		if frame.Round != i+1 || frame.Cells.Set != nil || len(frame.Repaints) != 2 {
			t.Fatalf("round %d has %d whole cells and %d repaints", frame.Round, len(frame.Cells.Set), len(frame.Repaints))
		}
		for _, repaint := range frame.Repaints {
			for _, place := range repaint.Cells {
				cells[place] = Cell{Look: repaint.Look}
			}
		}
		_, err := match.Advance()
		must(t, err)
		board, err := match.Board()
		must(t, err)
		for place, want := range board.Cells {
			if got := cells[place].Colour; got != want.Colour {
				t.Fatalf("in round %d, cell %d is %s, want %s", frame.Round, place, got, want.Colour)
			}
		}
	}
}
