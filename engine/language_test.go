package engine_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"amrules/engine"
)

const rest = "{ kind = 'rest' }"

// steps is a profile in which some steps run once, with the variables n and seen to record what happens.
func steps(list string) string {
	return `variables = { n = { type = "int", start = 0 }, seen = { type = "list of int", start = [] } }
		[[events]]
		on = "setup"
		steps = [` + list + "]\n"
}

func TestSteps(t *testing.T) {
	runSituations(t, []situation{
		{
			name: "among gives the first ones the units left over", cells: rest, players: "{ strategy = 'prudent', cash = 1, count = 4 }",
			toml: steps(`{ pay = 10, from = "state", among = "players", as = "paid" }, { set = "n", to = "paid" },
				{ pay = 10, from = "state", among = "filter(players, false)" }`),
			want: []string{"map(seats, .cash) => 4+4+3+3", "n => 10", "state.cash => 9990"},
		},
		{
			name: "among shares what there is when the payer is short", cells: rest, players: "{ strategy = 'prudent', cash = 1, count = 3 }",
			toml: "params.state_start_cash = 20\n" + steps(`{ pay = 90, from = "state", among = "players", as = "paid" }, { set = "n", to = "paid" }`),
			want: []string{"map(seats, .cash) => 8+8+7", "n => 20"}, end: "state_failed", told: []string{"owes €30 to Player 1 but can pay only €7."},
		},
		{
			name: "among raises the whole sum at once", cells: rest + "," + investment("a", 100), players: player("prudent", 4, "'a'") + bystander + bystander,
			toml: steps(`{ pay = 10, from = "seats[0]", among = "seats[1:]" }`) + `[[events]]
				on = "short"
				steps = [{ add = "owed", to = "seen" }]`,
			want: []string{"map(seats, .cash) => 44+6+6", "seen => 10"},
		},
		{
			name: "as is the total really paid, and 0 if nothing is", cells: rest, players: player("prudent", 30, "") + player("prudent", 500, ""),
			toml: steps(`{ each = "p in players", pay = 100, from = "p", to = "state", as = "all" },
				{ each = "p in players", when = "false", pay = 1, from = "p", to = "state", as = "nothing" }, { set = "seen", to = "[all, nothing]" }`),
			want: []string{"seen => 130+0"},
		},
		{
			name: "each walks a copy, and tests when as each item comes up", cells: rest,
			toml: steps(`{ set = "seen", to = "[1, 2, 3]" }, { each = "x in seen", when = "len(seen) < 5", add = "x * 10", to = "seen" }`),
			want: []string{"seen => 1+2+3+10+20"},
		},
		{
			name: "a let keeps the value that it was given", cells: rest,
			toml: steps(`{ let = "before", be = "n" }, { let = "i", be = 0 }, { let = "first", be = "i" },
				{ while = "i < 3", steps = [{ add = 1, to = "i" }, { add = 2, to = "n" }] }, { set = "seen", to = "[before, first, i, n]" }`),
			want: []string{"seen => 0+0+3+6"},
		},
		{
			name: "stop leaves only its own action", cells: rest,
			toml: steps(`{ do = "early()" }, { add = 2, to = "seen" }`) + `[actions.early]
				steps = [{ each = "i in 1..5", steps = [{ when = "i == 2", stop = true }, { add = "i", to = "seen" }] }, { add = 9, to = "seen" }]`,
			want: []string{"seen => 1+2"},
		},
		{
			name: "an action that recurses keeps its own locals and lists", cells: rest,
			toml: steps(`{ do = "down(3)" }`) + `[actions.down]
				takes = ["k: int"]
				steps = [
					{ let = "mine", be = "map(1..k, # * k)" },
					{ each = "i in 1..50", steps = [{ let = "garbage", be = "1..100" }] },
					{ when = "k > 1", do = "down(k - 1)" },
					{ add = "sum(mine)", to = "seen" },
				]`,
			want: []string{"seen => 1+6+18"},
		},
		{
			name: "lists of lists survive collections", cells: rest, rounds: 20,
			toml: `variables.table = { type = "list of list of int", start = [] }
				events = [{ steps = [{ add = "1..round", to = "table" }, { each = "i in 1..50", steps = [{ let = "junk", be = "1..100" }] }] }]`,
			want: []string{"map(table, sum(#)) == map(1..20, div(# * (# + 1), 2)) => yes"},
		},
		{
			name: "end unwinds everything, then the finish events run", cells: rest, rounds: 9,
			toml: `variables.n = { type = "int", start = 0 }
				ends.sudden = { winners = "seats[1]", say = "Over at {n}." }
				events = [
					{ on = "land", steps = [{ add = 1, to = "n" }, { end = "sudden" }, { add = 100, to = "n" }] },
					{ on = "finish", steps = [{ add = 10, to = "n" }] }]`,
			want: []string{"n => 11", "B.at => 0"}, end: "sudden", told: []string{"Over at 11."},
		},
		{
			name: "a profile's ends come before the rules'", cells: rest, players: "{ strategy = 'prudent', cash = 0, count = 2 }",
			toml: `ends.mine.when = "true"`, end: "mine",
		},
		{
			name: "when = false switches an end off", cells: rest, players: "{ strategy = 'prudent', cash = 0, count = 2 }", rounds: 3,
			toml: `ends.last_player.when = false`, want: []string{"round => 3"}, end: "round_limit",
		},
		{
			name: "a formula may call itself", cells: rest,
			toml: `formulas.fib = { takes = ["k: int"], type = "int", is = "k < 2 ? k : fib(k - 1) + fib(k - 2)" }
				formulas.minus = { takes = ["a: int", "b: int"], is = "a - b" }`,
			want: []string{"fib(15) => 610", "minus(fib(5), minus(fib(4), fib(3))) => 4"},
		},
		{
			name: "the State is an account like any", cells: rest,
			toml: `formulas.wealth = { takes = ["a: account"], is = "a.cash" }
				actions.give = { takes = ["giver: account"], steps = [{ pay = 20_000, from = "giver", to = "seats[1]" }] }
				` + steps(`{ do = "give(state)" }, { do = "give(seats[0])" }`),
			want: []string{"wealth(state) => 0", "wealth(B) => 14000", "state != nil => yes", "state.missed_reason => give"},
		},
		{
			name: "a start value waits for the balance of any account", cells: rest,
			toml: `variables.x = { type = "money", start = "(round == 0 ? state : seats[0]).cash" }`, want: []string{"x => 10000"},
		},
		{
			name: "a test for nil does not change what it tests", cells: rest,
			toml: `formulas.given = { takes = ["x: number?"], is = "x != nil" }`,
			want: []string{"given(round * 1.5) => yes", "given(nil) => no", "ahead(cells[0], round) != nil => yes"},
		},
		{
			name: "a constant cell does the action of its own kind only", cells: rest,
			toml: `params.home = { type = "cell", default = "cells[0]" }
				kinds.jump = { fields = { target = "cell" }, land = [{ set = "player.at", to = "ahead(cell.target, 1)" }] }
				events = [{ on = "turn_end", steps = [{ do = "home.land(player)" }] }]`,
			want: []string{"A.at => 1"},
		},
		{
			name: "a ratio of money is not rounded", cells: rest, toml: steps(`{ say = "{state.cash / 40000}" }`),
			want: []string{"state.cash / 40000 => 0.25"}, told: []string{"0.25"},
		},
		{
			name: "a sentence writes each value with its unit", cells: rest,
			toml: steps(`{ say = "{{{state}: {state.cash}, {buyback}, {1234.5}, {seats}, {antitrust_cap}, {n > 0}}}" }`),
			told: []string{"{the State: €10,000, 50%, 1,234.5, Player 1, Player 2, —, no}"},
		},
	})
}

func TestProfileLanguage(t *testing.T) {
	runSituations(t, []situation{
		{
			name: "temporary params stack, never compound, and keep a lasting change", cells: rest, rounds: 6,
			toml: `variables.seen = { type = "list of int", start = [] }
				events = [
					{ when = "round in 2..4", params = { yield_scale = "inherited * 2" } },
					{ when = "round in 3..5", params = { yield_scale = "inherited + 1" } },
					{ when = "round == 4", steps = [{ set = "yield_scale", to = "yield_scale * 10" }] },
					{ steps = [{ add = "yield_scale", to = "seen" }] }]`,
			want: []string{"seen => 1+2+3+21+11+10"},
		},
		{
			name: "params read each other in any order, and numbers as people write them", cells: rest,
			toml: `params = { tax_floor = "start_cash / 10", start_cash = "30 000 €", buyback = "2,5 %", state_start_cash = "€5,000" }`,
			want: []string{"state.cash => 5000", "tax_floor => 3000", "buyback => 2.5", "A.cash => 30000"},
		},
		{
			name: "brackets tax each part at its own rate", cells: rest,
			toml: `params.scale = { type = "brackets", default = [{ above = 100, rate = 10 }, { above = 200, rate = "50 %" }] }`,
			want: []string{"brackets(50, scale) => 0", "brackets(150, scale) => 5", "brackets(300, scale) => 60"},
		},
		{
			name: "patches see the board's figures, in order", cells: investment("a", 100) + investment("b", 900) + rest,
			toml: `params.price_scale = 3
				patch = [
					{ where = "cell.price > 500", price = "cell.price + inherited" },
					{ where = "cell.price == 1800", name = "dear" },
					{ where = "cell.index == 3", kind = "investissement", price = 7, yield = 1 }]`,
			want: []string{"map(cells, .price) => none+300+5400+21", "cells[2].name => dear"},
		},
		{
			name: "a sum over what someone owns follows every change", cells: rest + "," + investment("a", 100) + investment("b", 200),
			players: player("prudent", 1, "'a', 'b'") + bystander,
			toml:    steps(`{ set = "cells[2].price", to = 150 }, { set = "cells[3].owner", to = "seats[1]" }, { add = 5, to = "cells[3].price" }`),
			want:    []string{"A.holdings => 150", "B.holdings => 205", "count(cells, .owner == B && .price == 205) => 1", "count(cells, .owner == A && .price == 100) => 0"},
		},
		{
			name: "a new decision sees the names at its step, and has a default", cells: rest, players: "{ strategy = 'prudent' }, { strategy = 'aggressive' }",
			toml: `decisions.tip = { ask = "Tip {sum}?", default = true }
				strategies.prudent.tip = "sum < max_share"
				` + steps(`{ let = "sum", be = 50 }, { each = "p in players", choose = "tip", by = "p", as = "yeses" }, { set = "n", to = "yeses" }`),
			want: []string{"n => 1"}, told: []string{"Tip 50? Player 1 answers: no.", "Tip 50? Player 2 answers: yes."},
		},
		{
			name: "a name is known in either language", cells: `{ kind = "rest", name = { en = "Farm", fr = "Ferme" } }`,
			want: []string{"cells[1].name == 'Ferme' => yes", "cells[1].name in ['Farm'] => yes", "cells[1].name startsWith 'Fer' => yes", "cells[0].name == 'Ferme' => no"},
		},
		{
			name: "the language's own functions", cells: rest + "," + rest,
			want: []string{
				"[div(-7, 2), mod(-7, 2), -7 % 2] => -4+1+-1", "[round(2.5), round(-2.5), floor(3000 * 1.15 / 50), ceil(0.1 * 3 * 10)] => 3+-3+69+3",
				"highest(seats, .cash) => 1", "lowest([3, 1, 2]) => 1", "ahead(cells[1], -2) => 2", "quantile([40, 10, 20, 30], 0.25) => 17.5",
				"gini([0, 0]) => 0", "gini([0, 0, 0, 4]) => 0.75", "cells[1].owner?.at.index ?? -1 => -1", "sortBy([5, 2, 3, 4], # % 2, 'desc') => 5+3+2+4",
			},
		},
	})
}

func paramOf(game *engine.Game, name string) string {
	params := game.Scenario().Params
	return params[slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name })].Value.String()
}

func TestLayers(t *testing.T) {
	path := write(t, "lessons/child.toml", `
		extends = "parent"
		board = "ring"
		unset = ["params.antitrust_cap", "events.noise"]
		params.start_cash = "inherited * 2"
		events = [{ name = "hello", when = "round == 2" }, { steps = [{ say = "child" }] }]`,
		"profiles/parent.toml", `
		rules = "antimonopoly"
		board = "missing"
		params = { start_cash = 100, antitrust_cap = 5, buyback = 10 }
		players = [{ strategy = "prudent", count = 2 }]
		events = [{ name = "hello", when = "round == 1", steps = [{ say = "hello" }] }, { name = "noise", steps = [{ say = "noise" }] }]`,
		"lessons/ring.toml", `rules = "antimonopoly" # not a board, so it is passed over`,
		"boards/ring.toml", `cells = [{ kind = "rest" }]
		params = { tax_floor = 3, start_cash = 50 }`)
	game := load(t, path, engine.Options{Rounds: 2, Set: map[string]string{"buyback": "inherited + 1", "prudent.max_share": "7 %"}})
	for name, want := range map[string]string{"start_cash": "100", "antitrust_cap": "none", "buyback": "11", "tax_floor": "3", "prudent.max_share": "7"} {
		if got := paramOf(game, name); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	if files := game.Scenario().Files; len(files) != 4 || files[0] != "builtin:antimonopoly" || filepath.Base(filepath.Dir(files[3])) != "boards" {
		t.Errorf("loaded %v", files)
	}
	if _, story := play(t, game, engine.Setup{}); !strings.Contains(story, "Round 1\nchild\n") || !strings.Contains(story, "Round 2\nhello\nchild\n") {
		t.Errorf("events ran wrongly:\n%s", story)
	}
}

func TestAFileMayExtendTheBuiltinOfItsName(t *testing.T) {
	if got := paramOf(load(t, write(t, "socialiste.toml", `extends = "socialiste"`), engine.Options{}), "start_cash"); got != "10000" {
		t.Errorf("start_cash is %s", got)
	}
}

func TestPlayersOption(t *testing.T) {
	game := load(t, "neoliberal", engine.Options{Players: []engine.Seats{{Group: "prudent", Count: 1}, {Group: "Riches", Count: 3}}})
	result, err := game.Start(engine.Setup{}).Result()
	var got []string
	for _, p := range result.Players {
		got = append(got, p.Group+" "+p.Strategy+" "+p.Values.Get("cash").String())
	}
	rich := "rich aggressive 32000"
	if want := []string{"prudent prudent 4000", rich, rich, rich}; err != nil || !slices.Equal(got, want) {
		t.Errorf("players are %q (%v), want %q", got, err, want)
	}
}

func TestUselessSettingsAreWarnedOf(t *testing.T) {
	path := write(t, "p.toml", situation{cells: rest, players: "{ strategy = 'prudent', cash = 5, max_share = 1, count = 2 }"}.profile())
	for name, useless := range map[string]bool{"start_cash": true, "prudent.max_share": true, "prudent.max_investments": false, "state_start_cash": false} {
		if warnings := load(t, path, engine.Options{Set: map[string]string{name: "1"}}).Scenario().Warnings; (len(warnings) == 1) != useless {
			t.Errorf("%s: warnings are %v", name, warnings)
		}
	}
}

func TestEncodings(t *testing.T) {
	const text = "title = 'Été'\r\nextends\u00a0= 'socialiste'\r\n"
	utf16LE := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		utf16LE = append(utf16LE, byte(unit), byte(unit>>8))
	}
	var latin []byte
	for _, r := range text {
		latin = append(latin, byte(r))
	}
	for _, content := range []string{text, "\ufeff" + text, string(utf16LE), string(utf16LE[2:]), string(latin)} {
		if title := load(t, write(t, "p.toml", content), engine.Options{}).Scenario().Title.Fr; title != "Été" {
			t.Errorf("%q: the title is %q", content, title)
		}
	}
}

func TestTextsCannotDriveATerminal(t *testing.T) {
	game := load(t, write(t, "p.toml", situation{
		cells: `{ kind = "rest", name = "a\u001b[2Jb" }`, players: `{ strategy = "prudent", name = "x\u0007\u202e", group = "g\u009b", count = 2 }`,
		toml: steps(`{ say = "\u001b]0;{'\\x1b'} {seats[0].group}" }, { pay = 1, from = "state", to = "seats[0]", for = "\u001b" }`),
	}.profile()), engine.Options{Rounds: 1})
	if _, story := play(t, game, engine.Setup{Dice: []int{1, 1}}); strings.ContainsAny(story, "\x1b\a\u202e\u009b") {
		t.Errorf("the story is %q", story)
	}
}
