package load_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/enginetest"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/match"
	"amrules/engine/internal/read"
	"amrules/engine/internal/state"
)

// shapes is a grammar of steps that stress inlining, recursion, running sums and the collection of lists.
var shapes = map[string][]string{
	"int": {"1", "2", "round", "n", "x", "player.cash", "len(<list>)", "(<int> + <int>)", "(<int> - <int>)", "sum(<list>)", "twice(<int>)", "deep(mod(<int>, 3))",
		"count(cells, .owner == <player>)", "sum(filter(cells, .boss == <player>), .mark)", "count(cells, .boss == <player> && .mark > 2)", "<player>.holdings",
		"(<bool> ? <int> : <int>)", "(let x = <int>; x + <int>)", "<account>.cash", "either(<bool> ? <int> : nil, <int>)", "<cell>.mark",
		"len(<player>.fiefs)", "sum(<player>.marked, .index)", "<player>.weight", "<cell>.peers", "(find(concat(<list>, <list>), # > <int>) ?? 0)",
		"sum(<player>.estates, #index * .index)", "sum(<player>.fiefs, #index * .index)", "sum(<cell>.guests, #index * .index)"},
	"list": {"[1, 2]", "mine", "shared", "player.bag", "(1..40)", "take(concat(<list>, <list>), 90)", "map(<list>, # + <int>)", "filter(<list>, <bool>)",
		"[<int>, <int>]", "sortBy(<list>, <int> - #)", "<list>[1:]", "(first(<lists>) ?? <list>)", "rotate(<list>, 2)"},
	"lists":   {"nested", "[<list>, <list>]", "map(take(<list>, 3), <list>)"},
	"bool":    {"true", "false", "(<int> < <int>)", "(<bool> && <bool>)", "(<bool> || <bool>)", "!<bool>", "(<list> == <list>)", "(<cell>.boss == nil)"},
	"player":  {"player", "seats[mod(<int>, 4)]", "(<cell>.owner ?? player)", "highest(seats, .cash + <int>)"},
	"account": {"state", "<player>", "(<bool> ? state : <player>)"},
	"cell":    {"player.at", "cells[3]", "ahead(<cell>, <int>)"},
	"step": {`{ set = "n", to = "mod(<int>, 100)" }`, `{ set = "x", to = "mod(<int>, 999)" }`, `{ set = "mine", to = "<list>" }`, `{ set = "shared", to = "<list>" }`,
		`{ set = "nested", to = "<lists>" }`, `{ set = "<cell>.mark", to = "mod(<int>, 5)" }`, `{ set = "<cell>.boss", to = "<bool> ? <player> : nil" }`,
		`{ set = "<cell>.link", to = "<cell>" }`, `{ move = "<cell>.link", by = "mod(<int>, 3)" }`, `{ set = "<cell>.boss", to = "<player>" }`,
		`{ let = "x", be = "mod(<int>, 999)" }`, `{ let = "mine", be = "<list>" }`, `{ do = "churn(<player>, <list>, n)" }`, `{ do = "tip(<account>, <account>)" }`,
		`{ when = "depth < 2", do = "act(<player>, <list>, depth + 1)" }`, `{ when = "<bool>", steps = [<step>, <step>], else = [<step>] }`,
		`{ each = "i in take(<list>, 3)", steps = [<step>, { set = "digest", to = "mod(digest * 31 + i, 1000003)" }] }`, `{ when = "<bool> && <bool>", stop = true }`,
		`{ draw = "shared", count = "mod(<int>, 4)", refill = "<player>.bag", into = "mine" }`, `{ shuffle = "mine" }`, `{ remove = "take(shared, 2)", from = "shared" }`,
		`{ pay = "mod(<int>, 9000)", from = "<account>", among = "players" }`},
}

const program = `
extends = "socialiste"
max_rounds = 4
[variables]
n = { type = "int", start = 1 }
digest = { type = "int", start = 1 }
shared = { type = "list of int", start = [1] }
nested = { type = "list of list of int", start = [[1]] }
[entities]
player.fields.bag = { type = "list of int", start = [4] }
player.derived.fiefs = "filter(cells, .boss == player)"
player.derived.estates = "filter(lots, .boss == player)"
cell.derived.guests = "filter(cells, .link == cell)"
player.derived.marked = "filter(player.fiefs, .mark > 1)"
player.derived.weight = "sum(player.fiefs, .index) + sum(player.bag) + count(cells, .boss == seats[0] && .index > n)"
cell.derived.peers = "sum(cell.boss?.fiefs ?? [], .mark * .index)"
cell.fields = { mark = { type = "int", start = 1 }, boss = "player?", link = { type = "cell", start = "cells[0]" } }
[kinds.investment]
list = "lots"
[formulas]
twice = { takes = ["a: int"], is = "a + a" }
either = { takes = ["a: int?", "b: int"], is = "a != nil ? a + 1 : b" }
deep = { takes = ["a: int"], type = "int", is = "a <= 0 ? 1 : sum(1..2, deep(a - 1) + # + a)" }
rotate = { takes = ["a: list of int", "k: int"], type = "list of int", is = "k <= 0 ? a : rotate(concat(a[1:], a[:1]), k - 1)" }
[actions.tip]
takes = ["a: account", "b: account"]
steps = [{ pay = 4000, from = "a", to = "b" }]
[actions.churn]
takes = ["p: player", "a: list of int", "k: int"]
steps = [
  { add = 1, to = "n" }, { each = "i in 1..3", set = "p.bag", to = "1..400" }, { set = "p.bag", to = "take(a, 5)" },
  { set = "digest", to = "mod(digest + sum(a) + k, 1000003)" },
]
[actions.act]
takes = ["player: player", "a: list of int", "depth: int"]
steps = [
  { let = "x", be = "depth" }, { let = "mine", be = "a" }, <step>, <step>, <step>, <step>, <step>,
  { set = "digest", to = "mod(digest * 31 + sum(mine) + x, 1000003)" },
]
[[events]]
on = "turn_end"
steps = [{ do = "act(player, shared, 0)" }]
[metrics]
digest = "digest + sum(shared) + sum(nested, sum(#)) + n"
`

var hole = regexp.MustCompile(`<[a-z]+>`)

func expand(r *rand.Rand, text string, depth int) string {
	return hole.ReplaceAllStringFunc(text, func(name string) string {
		for {
			choices := shapes[strings.Trim(name, "<>")]
			if shape := choices[r.IntN(len(choices))]; depth > 0 || !hole.MatchString(shape) || name == "<step>" && !strings.Contains(shape, name) {
				return expand(r, shape, depth-1)
			}
		}
	})
}

// withoutOptimizer builds a game as Load does, but for that one stage.
func withoutOptimizer(top *read.Document) *load.Game {
	game, report := &load.Game{}, &diag.Report{}
	game.Model = check.Game(layer.Load(load.Library(nil), top, layer.Options{}, report).Root, check.Options{}, report)
	game.Compile(report)
	return game
}

// The optimizer and the machine code may change how long a game takes, and nothing else.
func TestOptimizingChangesNothing(t *testing.T) {
	const programs = 150
	r, finished, natively := rand.New(rand.NewPCG(4, 4)), 0, 0
	for range programs {
		text := expand(r, program, 3)
		if r.IntN(2) == 0 { // a large board has lists that are updated in place, not worked out again
			text = "cells = [" + strings.Repeat(`{ kind = "rest" }, { kind = "investment", price = 900, yield = 9 },`, 40) + "]" + text
		}
		parse := func() *read.Document { // layering consumes the tree
			root, problem := read.Parse(&diag.File{Text: text})
			if problem != nil {
				t.Fatal(problem.Text.En)
			}
			return &read.Document{Location: read.Location{Path: "p.toml", Builtin: read.Profile}, Root: root}
		}
		optimized, report := load.Recipe{}.Build(parse())
		if report.Failed() {
			t.Fatalf("%v\n%s", &load.Error{Diagnostics: load.Diagnostics(report)}, text)
		}
		outcome := func(game *load.Game, listen match.Listener) string {
			result, err := match.Start(game, match.Setup{Listen: listen}).Play(t.Context(), nil)
			if err != nil {
				return "failed"
			}
			return fmt.Sprint(result)
		}
		natively += enginetest.SameNatively(t, optimized, 1)
		want := outcome(withoutOptimizer(parse()), nil)
		if want == "failed" { // such as by overflow, or by running out of steps, which the optimizer does put off
			continue
		}
		finished++
		fast, traced := outcome(optimized, nil), outcome(optimized, func(*state.State, machine.Note) {})
		if fast != want || traced != want {
			t.Fatalf("plain:\n%s\nfast:\n%s\ntraced:\n%s\n%s", want, fast, traced, text)
		}
	}
	if finished < programs*2/3 || natively < programs/2 {
		t.Errorf("only %d programs ran to their end, and %d on machine code", finished, natively)
	}
}
