package referee_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"amrules/engine/internal/load"
	"amrules/engine/internal/referee"
	"amrules/engine/internal/state"
)

// In this game of two rounds, a player gains the roll of one die at each turn.
const rules = `rules = "antimonopoly"
order = "listed"
max_rounds = 2
cells = [{ kind = "rest" }]
players = [{ strategy = "prudent", count = 2, cash = 0 }]
actions.turn.steps = [{ roll = 6, as = "die" }, { pay = "die", from = "state", to = "player" }]`

func judge(t *testing.T, trace string) (referee.Verdict, error) {
	t.Helper()
	files := fstest.MapFS{"p.toml": {Data: []byte(rules)}, "trace.csv": {Data: []byte(trace)}}
	game, err := load.Profile("p.toml", load.Options{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	return referee.Judge(game, "trace.csv", 1)
}

func TestVerdicts(t *testing.T) {
	const whole = "seat,dice,cash_1\n1,3,3\n2,4,3\n1,2,5\n2,6,5\n"
	for _, c := range []struct{ name, trace, want string }{
		{"the whole game", whole, "agrees to the end, turn 4"},
		{"its beginning", "dice,cash_1\n3,3\n4,3\n", "agrees so far, turn 2"},
		{"French headers", "tour;dés;cash_2\n1;3;0\n2;4;4\n", "agrees so far, turn 2"},
		{"a wrong figure", "dice,cash_1\n3,3\n4,7\n", "turn 2, line 3: cash_1 is 7, not 3"},
		{"an empty cell", "dice,cash_1\n3,\n", "turn 1, line 2: cash_1 is none, not 3"},
		{"a die too many", "dice\n3 1\n", "turn 1, line 2: dice is 3 1, not 1"},
		{"a missing die", "turn,dice\n1,\n", "turn 1, line 2: dice is , not 1"},
		{"a turn after the end", whole + "1,1,6\n", "turn 5, line 6: turn is 5, not none"},
	} {
		v, err := judge(t, c.trace)
		got := fmt.Sprintf("turn %d, line %d: %s is %s, not %s", v.Turn, v.Line, v.Column, v.Found, v.Expected)
		switch {
		case v.Whole:
			got = fmt.Sprint("agrees to the end, turn ", v.Turn)
		case v.Agrees:
			got = fmt.Sprint("agrees so far, turn ", v.Turn)
		}
		if err != nil || got != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.name, got, err, c.want)
		}
	}
}

func TestTracesThatCannotBeJudged(t *testing.T) {
	for trace, code := range map[string]string{
		"turn\n1\n": "bad-table", "seat,dice\n0,1\n": "bad-table", "dice\n7\n": "out-of-range", "dice\nsix\n": "wrong-type",
	} {
		if _, err := judge(t, trace); err == nil || !strings.Contains(err.Error(), "["+code+"]") {
			t.Errorf("%q gives %v, want %s", trace, err, code)
		}
	}
}

func TestColumnsNeverShareAName(t *testing.T) {
	var got []string
	for _, column := range referee.Columns(state.Result{
		Players:    []state.Player{{Seat: 1, Values: []state.Measure{{Name: "debt"}, {Name: "cash"}}}},
		Values:     []state.Measure{{Name: "round"}, {Name: "cash_1"}, {Name: "game_round"}},
		TraceFirst: []string{"cash"},
	}) {
		got = append(got, column.Name)
	}
	if want := "cash_1 debt_1 game_game_round game_cash_1 game_round"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
