package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

const firmsAndLoans = "testdata/instances.toml"

func passOwnTests(t *testing.T, path string) {
	t.Helper()
	results, err := engine.Test(path, nil)
	if err != nil || len(results) == 0 {
		t.Fatalf("%d tests were run (%v)", len(results), err)
	}
	for _, result := range results {
		if len(result.Failures) > 0 {
			t.Errorf("%v: %v", result.Name, &engine.Error{Diagnostics: result.Failures})
		}
	}
}

func TestCreatingAndDeleting(t *testing.T) { passOwnTests(t, firmsAndLoans) }

func TestInstancesStayOnMachineCode(t *testing.T) {
	const games = 200
	game := enginetest.Load(t, firmsAndLoans, engine.Options{})
	if played := enginetest.SameNatively(t, game.Inner(), games); played != games {
		t.Errorf("machine code played only %d games", played)
	}
}

// Resuming puts instances in other records, which must sway neither the story nor a search that guesses their secrets.
func TestInstancesSurviveASaveAtAnyQuestion(t *testing.T) {
	options := engine.Options{
		Players: []engine.Seats{{Group: "human", Count: 2}, {Group: "search", Count: 1}},
		Set:     map[string]string{"room": "4", "search.effort": "8", "search.horizon": "2"},
		Rounds:  30,
	}
	story := func(explain bool, resume func(*engine.Match, engine.Setup) *engine.Match) (told string) {
		options.Explain = explain
		setup := engine.Setup{Seed: 5, Saveable: true, Verify: true, Listen: func(e engine.Event) { told += e.Text }}
		match, agent := enginetest.Load(t, firmsAndLoans, options).Start(setup), randomAgent(1)
		for enginetest.MustAdvance(t, match) != engine.Over {
			match = resume(match, setup)
			if decision, _ := match.Decision(); decision.Name != "" {
				id, _ := agent(decision)
				if err := match.Answer(id); err != nil {
					t.Fatal(err)
				}
			}
		}
		return told
	}
	never := func(m *engine.Match, _ engine.Setup) *engine.Match { return m }
	always := func(m *engine.Match, setup engine.Setup) *engine.Match {
		return enginetest.Resumed(t, m, engine.Options{}, setup)
	}
	want := story(false, never)
	if strings.Count(want, "is repaid") < 10 {
		t.Fatalf("too few records were used again:\n%s", want)
	}
	if story(false, always) != want {
		t.Error("it is told otherwise when it is saved and resumed")
	}
	if story(true, never) != want {
		t.Error("it is told otherwise when it is explained")
	}
}

func TestSolvingWithInstances(t *testing.T) {
	const puzzle = `
players = [{ strategy = "random" }]
entities.stick = { list = "sticks", max = 4, fields = { length = "int" } }
sticks = [{ length = 8 }]
decisions.cut.pick = "s in sticks"
ends.done = { goal = true, when = "map(sticks, .length) == [4, 2, 1, 1]" }
ends.full.when = "len(sticks) == 4"
[actions.turn]
takes = ["player: player"]
steps = [
  { choose = "cut", by = "player", as = "s" },
  { let = "half", be = "div(s.length, 2)" },
  { delete = "s" },
  { each = "n in 1..2", create = "stick", with = { length = "half" } },
]`
	game := enginetest.Load(t, enginetest.Write(t, "p.toml", puzzle), engine.Options{})
	solution, err := game.Solve(t.Context(), engine.SolveOptions{})
	var cuts []string
	for _, choice := range solution.Choices {
		cuts = append(cuts, choice.ID)
	}
	if err != nil || !slices.Equal(cuts, []string{"0", "1", "3"}) {
		t.Errorf("it cuts %v (%v)", cuts, err)
	}
}

// Each small grid is checked against the definition, so squares that a wrapped edge reaches twice are covered.
func TestAroundAndChunks(t *testing.T) {
	const game = `
min_players = 0
players = []
entities.cell = { list = "cells", grid = ["w", "h"], fields.near = { type = "list of cell", start = "around(cell, 1)" } }
params = { w = { type = "int", default = 1 }, h = { type = "int", default = 1 }, joined = { type = "bool", default = false } }
actions.round.steps = []
formulas.gap = { takes = ["d: int", "size: int"], is = "joined ? min(abs(d), size - abs(d)) : abs(d)" }
formulas.isRight = { takes = ["c: cell", "n: int"], is = """
  around(c, n) == filter(cells, # != c && gap(.x - c.x, w) <= n && gap(.y - c.y, h) <= n)""" }
[[tests]]
expect = [
  "chunks(1..5, 2) == [[1, 2], [3, 4], [5]]", "chunks(1..4, 4) == [1..4]", "len(chunks(1..0, 3)) == 0",
  "chunks([7], 9_000_000_000_000_000_000) == [[7]]",
]
`
	var tests strings.Builder
	for _, size := range [][2]int{{1, 1}, {2, 1}, {2, 2}, {3, 2}, {1, 4}, {5, 4}, {6, 7}} {
		for _, wraps := range []bool{false, true} {
			fmt.Fprintf(&tests, `[[tests]]
name = "%[1]d by %[2]d, %[3]t"
params = { w = %[1]d, h = %[2]d, joined = %[3]t }
entities.cell.wrap = %[3]t
expect = [
  "all(cells, let c = #; all([0, 1, 2, 3, 9_000_000_000_000_000_000], isRight(c, #)))",
  "all(cells, .near == around(#, 1))",
]
`, size[0], size[1], wraps)
		}
	}
	passOwnTests(t, enginetest.Write(t, "p.toml", game+tests.String()))
}

// These words meant nothing to the first release, so a game may have taken them.
func TestNewWordsGiveWayToAGamesOwn(t *testing.T) {
	passOwnTests(t, enginetest.Write(t, "p.toml", `
extends = "socialiste"
params = { wrap = { type = "int", default = 1 }, delete = { type = "int", default = 2 } }
variables.create = { type = "int", start = 0 }
entities.player.fields = { max = { type = "int", start = 3 }, wrap = { type = "int", start = 4 } }
formulas.around = { takes = ["a: int"], is = "a + wrap" }
formulas.chunks = { takes = ["a: int", "b: int"], is = "a * b" }
actions.create.steps = [{ set = "create", to = "around(chunks(delete, seats[0].max)) + seats[0].wrap" }]
tests = [{ do = [{ do = "create()" }], expect = ["create == 11"] }]`))
}
