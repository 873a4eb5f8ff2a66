package solve_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

func robot(t testing.TB, board string, namesAndValues ...string) *engine.Game {
	set := map[string]string{}
	for i := 0; i < len(namesAndValues); i += 2 {
		set[namesAndValues[i]] = namesAndValues[i+1]
	}
	return enginetest.Load(t, "roborally", engine.Options{Board: enginetest.Shared(t, "roborally/"+board+".txt"), Set: set})
}

// drive plays moves by hand, and gives the result.
func drive(t *testing.T, game *engine.Game, moves ...string) engine.Result {
	t.Helper()
	match := game.Start(engine.Setup{Controlled: []int{1}})
	for status := enginetest.MustAdvance(t, match); status != engine.Over && (len(moves) > 0 || status != engine.Deciding); status = enginetest.MustAdvance(t, match) {
		if status == engine.Deciding && match.Answer(moves[0]) == nil { // a lone card is played unasked
			moves = moves[1:]
		} else if status == engine.Deciding {
			t.Fatalf("%s is refused", moves[0])
		}
	}
	result, _ := match.Result()
	return result
}

func TestRoboRallyTransitions(t *testing.T) {
	for _, board := range []string{"board", "all_tiles"} {
		t.Run(board, func(t *testing.T) {
			t.Parallel()
			var game *engine.Game
			for _, row := range enginetest.SharedRows(t, "roborally/"+board+".transitions.tsv", '\t') {
				if row[3] == "forward1" { // the first of a state's rows
					game = robot(t, board, "line", row[0], "column", row[1], "facing", row[2], "target_line", "-1")
				}
				result, got := drive(t, game, row[3]), "- - dead"
				if values := result.Players[0].Values; result.End != "dead" {
					got = fmt.Sprint(values.Get("line"), values.Get("column"), values.Get("facing"))
				}
				if got != strings.Join(row[4:], " ") {
					t.Errorf("%v gives %s", row, got)
				}
			}
		})
	}
}

func TestRoboRallyPathsAndHands(t *testing.T) {
	for _, table := range []string{"board.paths", "big_board.paths", "board.hands"} {
		board, _, _ := strings.Cut(table, ".")
		for _, row := range enginetest.SharedRows(t, "roborally/"+table+".tsv", '\t') {
			settings := []string{"line", row[0], "column", row[1], "facing", row[2], "target_line", row[3], "target_column", row[4]}
			if len(row) == 7 {
				settings = append(settings, "hand", row[5])
			}
			game := robot(t, board, settings...)
			solution, err := game.Solve(t.Context(), engine.SolveOptions{})
			got, moves := "none", []string{}
			for _, choice := range solution.Choices {
				moves = append(moves, choice.ID)
			}
			if solution.Solved {
				got = strconv.Itoa(len(moves))
			}
			if err != nil || got != row[len(row)-1] || solution.Solved && (drive(t, game, moves...).End != "reached" || len(solution.States) != len(moves)+1) {
				t.Errorf("%s: %v gives %v, %v", table, row, moves, err)
			}
		}
	}
}

func TestRoboRallyGraph(t *testing.T) {
	for _, target := range []string{"0", "4", "99"} { // the graph goes on past the target, even if that is the start
		graph, err := robot(t, "board", "target_line", "1", "target_column", target).Graph(t.Context(), engine.SolveOptions{})
		if err != nil || len(graph.Nodes) != 96 || len(graph.Edges) != 532 || graph.Nodes[0].En != "(1, 0) east" {
			t.Errorf("%d nodes, %d edges, %v", len(graph.Nodes), len(graph.Edges), err)
		}
	}
}

func TestHanoi(t *testing.T) {
	game := enginetest.Load(t, "hanoi", engine.Options{Set: map[string]string{"discs": "6"}})
	solution, err := game.Solve(t.Context(), engine.SolveOptions{})
	graph, _ := game.Graph(t.Context(), engine.SolveOptions{})
	if err != nil || len(solution.Choices) != 1<<6-1 || len(graph.Nodes) != 3*3*3*3*3*3 {
		t.Errorf("%d moves, %d states, %v", len(solution.Choices), len(graph.Nodes), err)
	}
	if _, err := game.Solve(t.Context(), engine.SolveOptions{Limit: 100}); err == nil || !strings.Contains(err.Error(), "after 100 states") {
		t.Errorf("with a limit: %v", err)
	}
}

// States that differ only in a local that is still needed must be told apart, and those that differ only in what is
// never read again must not be.
func TestWhatMakesAState(t *testing.T) {
	const rules = `variables = { sum = { type = "int", start = 0 }, steps = { type = "int", start = 0 } }
		decisions.digit.pick = "d in 1..3"
		ends.done = { goal = true, when = "sum == 9" }
		actions.turn = { takes = ["player: player"], steps = [{ add = 1, to = "steps" }, { tally = "turns", of = "player" }, %s] }
		actions.deep = { takes = ["player: player", "n: int"], steps = [
		  { choose = "digit", by = "player", as = "d" }, { when = "n > 0", do = "deep(player, n - 1)" }, { set = "sum", to = "mod(sum + d, 10)" },
		] }`
	const digit = `{ choose = "digit", by = "player", as = "%s" }, `
	for steps, want := range map[string][2]int{
		fmt.Sprintf(digit+digit, "a", "b") + `{ set = "sum", to = "a * b" }`:                                                  {2, 1 + 3},
		fmt.Sprintf(digit+digit, "a", "b") + `{ set = "sum", to = "b" }`:                                                      {0, 1 + 1},
		`{ set = "sum", to = 0 }, { do = "deep(player, 2)" }`:                                                                 {3, 1 + 3 + 9},
		`{ set = "sum", to = 0 }, { each = "i in 1..3", steps = [` + fmt.Sprintf(digit, "a") + `{ add = "a", to = "sum" }] }`: {3, 1 + 3 + 5},
	} {
		steps = `{ set = "sum", to = 0 }, ` + steps
		game := enginetest.Load(t, enginetest.Write(t, "p.toml", "rules = 'r'\nplayers = [{ strategy = 'random' }]", "r.toml", fmt.Sprintf(rules, steps)), engine.Options{})
		solution, err := game.Solve(t.Context(), engine.SolveOptions{})
		graph, _ := game.Graph(t.Context(), engine.SolveOptions{})
		if got := [2]int{len(solution.Choices), len(graph.Nodes)}; err != nil || got != want {
			t.Errorf("%s: length and states are %v, want %v (%v)", steps, got, want, err)
		}
	}
}

func TestSolveSaysWhyItCannot(t *testing.T) {
	for profile, want := range map[string]string{
		`extends = "monopoly"`:                         "of one player, and this one has 4",
		"extends = 'hanoi'\nends.rebuilt.goal = false": "has no goal",
		"extends = 'hanoi'\nevents = [{ on = 'turn_end', steps = [{ roll = 6, as = 'die' }] }]": "p.toml:2:39: error: solve is for a game without chance",
		"extends = 'hanoi'\nactions.turn.steps = []":                                            "without offering a choice",
	} {
		if _, err := enginetest.Load(t, enginetest.Write(t, "p.toml", profile), engine.Options{}).Solve(t.Context(), engine.SolveOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", profile, err, want)
		}
	}
}

// BenchmarkSolve loads the board of 280 cells, and explores all of it in search of a target that cannot be reached.
func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solution, err := robot(b, "big_board", "line", "0", "column", "3", "target_line", "99").Solve(b.Context(), engine.SolveOptions{})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(solution.Explored), "states")
	}
}
