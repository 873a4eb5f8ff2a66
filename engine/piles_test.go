package engine_test

import (
	"fmt"
	"testing"

	"amrules/engine"
)

// Each case is a [[tests]] table of a profile that has a few piles, and must pass.
func TestPilesGraphsAndAnswers(t *testing.T) {
	const world = `extends = "rails"
		board = "brittany"
		players = [{ strategy = "planner", count = 2 }]
		variables = { a = { type = "list of int", start = "1, 2" }, b = { type = "list of int", start = [3] }, c = { type = "list of int", start = [] }, n = "int?" }
		decisions.pick = { pick = "x in a", none = "nothing" }
		decisions.size = { pick = "x in 3..5" }
		`
	const ask = `do = [{ choose = "%s", by = "seats[0]", as = "x" }, { set = "n", to = "x" }], strategies.planner.%[1]s = %s, %s`
	lengths := `map(routes, .length)`
	for _, test := range []string{
		`do = [{ draw = "a", count = 5, refill = "b", into = "c" }], expect = ["c == [1, 2, 3]", "len(a) + len(b) == 0"]`,
		`do = [{ draw = "a", refill = "b", into = "c" }], expect = ["c == [1]", "b == [3]"]`,
		`do = [{ draw = "c", as = "x" }], fails = "empty-list"`,
		`do = [{ add = "a", to = "a" }, { remove = "[2, 1]", from = "a" }], expect = ["a == [1, 2]"]`,
		`do = [{ remove = 9, from = "a" }], fails = "no-value"`,
		`do = [{ shuffle = "n" }], fails = "wrong-type"`,
		`do = [{ each = "i in 1..50", steps = [{ roll = "[7, 8, 9]", weights = "[0, 0.5, 0]", as = "x" }, { add = "x", to = "c" }] }], expect = ["uniq(c) == [8]"]`,
		`do = [{ roll = 2, weights = "[1, -1]", as = "x" }], fails = "out-of-range"`,
		`do = [], expect = ["subsets([1, 2, 3], 2) == [[1, 2], [1, 3], [2, 3], [1, 2, 3]]", "flatten([a, b]) == [1, 2, 3]", "repeat(4, 2) == [4, 4]"]`,
		`do = [], expect = ["map(path(routes, 'brest', 'lorient', ` + lengths + `), .id) == ['brest_quimper', 'quimper_lorient']"]`,
		`do = [], expect = ["path(routes, 'brest', 'rennes', map(routes, .from == 'brest' ? nil : 1)) == nil", "len(path(routes, 'brest', 'brest', ` + lengths + `)) == 0"]`,
		`do = [], expect = ["connected(routes[:3], 'morlaix', 'quimper')", "!connected(routes[:3], 'morlaix', 'rennes')", "longest_trail(routes[:3], [2, 2, 3]) == 7"]`,
		`do = [{ let = "p", be = "path(routes, 'brest', 'rennes', map(routes, -1))" }], fails = "out-of-range"`,
		`do = [], expect = ["longest_trail(concat(routes, routes), concat(` + lengths + `, ` + lengths + `)) == 2 * sum(routes, .length)"]`,
		`do = [{ each = "i in 1..5000", steps = [{ add = "i", to = "c" }, { add = "-i", to = "a" }] }], expect = ["c == 1..5000", "len(a) == 5002"]`,
		`do = [{ set = "c", to = "1..5000" }, { each = "i in 1..5000", remove = "5001 - i", from = "c" }], expect = ["len(c) == 0"]`,
		`do = [{ each = "i in 1..100000", add = "i", to = "c" }], fails = "limit"`,
		`do = [{ let = "p", be = "connected(cities, 'brest', 'rennes')" }], fails = "wrong-type"`,
		`do = [{ let = "p", be = "cities[0] == 'bresst'" }], fails = "unknown-name"`,
		fmt.Sprintf(ask, "pick", `[9, 2, 1]`, `expect = ["n == 2"]`),
		fmt.Sprintf(ask, "pick", `[9]`, `expect = ["n == nil"]`),
		fmt.Sprintf(ask, "pick", `"last(options)"`, `expect = ["n == 2"]`),
		fmt.Sprintf(ask, "pick", `{ highest = "x", where = "x < 2" }`, `expect = ["n == 1"]`),
		fmt.Sprintf(ask, "pick", `9`, `fails = "illegal-answer"`),
		fmt.Sprintf(ask, "size", `"nil"`, `fails = "illegal-answer"`),
		fmt.Sprintf(ask, "size", `{ highest = "x", where = "x > 9" }`, `expect = ["n == 3"]`),
		fmt.Sprintf(ask, "size", `4`, `answers = [{ size = 5, refused = [2, 6, "none"] }], expect = ["n == 5"]`),
		`variables.secret = { type = "int", start = 0, hidden = "others" }, fails = "wrong-type"`,
	} {
		if failures := testFailures(t, write(t, "p.toml", world+"tests = [{ "+test+" }]")); len(failures) > 0 {
			t.Errorf("%s\n%v", test, &engine.Error{Diagnostics: failures})
		}
	}
	if failures := testFailures(t, write(t, "p.toml", world+"tests = [{ "+fmt.Sprintf(ask, "size", `4`, `answers = [{ size = 5, refused = [4] }], expect = ["true"]`)+" }]")); len(failures) != 1 {
		t.Errorf("a legal answer passes for refused: %v", failures)
	}
}
