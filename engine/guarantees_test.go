package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"amrules/engine"
)

// tiny loads rules of a few lines, with these players.
func tiny(t *testing.T, rules, players string) (*engine.Game, error) {
	t.Helper()
	return engine.Load(write(t, "p.toml", "rules = 'r.toml'\nmax_rounds = 3\nplayers = ["+players+"]", "r.toml", rules), engine.Options{})
}

func turn(steps string) string {
	return fmt.Sprintf("\nactions.turn = { takes = ['player: player'], steps = [%s] }\n", steps)
}

// Running sums, tables and fused walks must fail exactly where the plain walk would.
func TestShortcutsKeepErrorsAndGuards(t *testing.T) {
	const world = `cells = [{ x = 0, y = 0 }, { x = 2, y = 0 }]
		entities.cell = { list = "cells", fields = { x = "int", y = "int", owner = "player?", level = { type = "int", start = 0 } } }
		variables = { queue = { type = "list of player", start = [] }, xs = { type = "list of int", start = [1, 0] } }`
	for expression, fails := range map[string]bool{
		"count(cells, .level > 0 && .owner == queue[0])":  false,
		"count(cells, .level == 0 && .owner == queue[0])": true,
		"find(cells, .x == round && .y == xs[5])":         false,
		"find(cells, .x == round + 1 && .y == xs[5])":     true,
		"find(filter(xs, 10 / # > 1), # > 0)":             true,
		"round in filter(xs, 10 / # > 1)":                 true,
	} {
		game, err := tiny(t, world+turn(`{ let = "v", be = "`+expression+`" }, { add = "player", to = "queue" }, { add = 1, to = "xs" },
			{ set = "cells[0].level", to = 1 }, { set = "cells[0].owner", to = "player" }, { end = "stopped" }`), "{ strategy = 'random' }")
		if err != nil {
			t.Fatal(err)
		}
		if _, err := game.Start(engine.Setup{}).Play(nil); (err != nil) != fails {
			t.Errorf("%s: got %v, want a failure: %v", expression, err, fails)
		}
	}
}

func TestMachineCodeCannotNestDeeperThanClosures(t *testing.T) {
	game, err := tiny(t, `variables = { x = { type = "int", start = 0 }, l = { type = "list of int", start = [1, 2] } }
		formulas.down = { takes = ["n: int"], type = "int", is = "n == 0 ? 0 : 1 + down(n - 1)" }
		formulas.outer = { takes = ["n: int", "k: int"], type = "int", is = "n == 0 ? sortBy(l, down(k) + #)[0] : outer(n - 1, k)" }`+
		turn(`{ set = "x", to = "outer(200, 900 + round)" }`), "{ strategy = 'random' }")
	if err != nil || agreesNatively(t, game) {
		t.Errorf("it should give up on a game that fails (%v)", err)
	}
}

func TestFoldingSavesMachineCodeNoFuel(t *testing.T) {
	game, err := tiny(t, `variables = { n = { type = "int", start = 0 }, xs = { type = "list of int", start = "0..599" } }`+
		turn(`{ set = "n", to = "sum(xs, let a = #; sum(xs, [`+strings.Repeat("1, ", 400)+`1][(a + #) % 400]))" }`), "{ strategy = 'random' }")
	if err != nil || agreesNatively(t, game) {
		t.Errorf("it should give up on a game that closures find too long (%v)", err)
	}
}

// A variable that nothing writes is a constant, even if it is nil and only ever read behind a guard.
func TestAConstantNilIsNotFoldedThroughItsGuard(t *testing.T) {
	const world = `cells = [{ x = 0 }, { x = 2 }]
		entities.cell = { list = "cells", fields = { x = "int" }, derived = { next = "ahead(cell, 1)" } }
		variables = { n = { type = "int", start = 0 }, home.type = "cell?", k.type = "int?" }`
	for _, expression := range []string{
		"home?.next?.x ?? 1",
		"round > 0 && home != nil ? home.next.x : 1",
		"round > 0 && home != nil ? ahead(home, 1).x : 1",
		"round > 0 && home != nil ? findIndex(cells, # == ahead(home, .x)) ?? 0 : 1",
		"round > 0 && k != nil ? cells[k].x + len(take(cells, k)) : 1",
	} {
		game, err := tiny(t, world+turn(`{ add = "`+expression+`", to = "n" }`), "{ strategy = 'random' }")
		if err != nil || !agreesNatively(t, game) {
			t.Errorf("%s: machine code should play it (%v)", expression, err)
		}
	}
}

func TestAVariableMayBeCalledTurns(t *testing.T) {
	game, err := tiny(t, `variables.turns = { type = "int", start = 0 }
		metrics.mine = "turns"`+turn(`{ add = 100, to = "turns" }`), "{ strategy = 'random', count = 2 }")
	if err != nil {
		t.Fatal(err)
	}
	match := game.Start(engine.Setup{Saveable: true})
	mustPlay(t, match, nil)
	if result := mustPlay(t, resumed(t, match, engine.Options{Rounds: 5}, engine.Setup{}), nil); result.Turns != 10 || result.Metrics.Get("mine").Int() != 1000 {
		t.Errorf("after %d turns, it holds %v", result.Turns, result.Metrics.Get("mine"))
	}
}

func TestRanksGiveNoSecretAway(t *testing.T) {
	game, err := tiny(t, `entities.player.fields.gold = { type = "int", start = "player.seat", hidden = "others" }
		results.ranking = ["player.seat == 1", "player.gold"]`+turn(""), "{ strategy = 'random', count = 3 }")
	if err != nil {
		t.Fatal(err)
	}
	ranks := func(r engine.Result) string {
		return fmt.Sprint(r.Players[0].Rank, r.Players[1].Rank, r.Players[2].Rank)
	}
	match := game.Start(engine.Setup{})
	if during, _ := match.Result(); ranks(during) != "1 3 2" || ranks(during.SeenBy(1)) != "1 2 2" {
		t.Errorf("during the game: %s, seen as %s", ranks(during), ranks(during.SeenBy(1)))
	}
	if got := ranks(mustPlay(t, match, nil).SeenBy(1)); got != "1 3 2" {
		t.Errorf("at the end: %s", got)
	}
}

func TestWhatWouldBeAmbiguousIsRefused(t *testing.T) {
	const things = "entities.thing.list = 'things'\n"
	for rules, code := range map[string]string{
		`decisions.cover = { options = { none = {}, full = {} }, none = "leave" }` + turn(`{ choose = "cover", by = "player" }`): "name-taken",
		things + `things = [{ id = "none" }]` + turn(""):                                                               "name-taken",
		things + `things = [{ id = "a+b" }]` + turn(""):                                                                "name-taken",
		things + `things = [{ id = 1 }, {}]` + turn(""):                                                                "name-taken",
		things + "things = [{ kind = 'a' }]\nkinds.a = {}\nentities.thing.actions.caption = { takes = [] }" + turn(""): "name-taken",
	} {
		if _, err := tiny(t, rules, "{ strategy = 'search' }"); err == nil || diagnosticsOf(t, err)[0].Code != code {
			t.Errorf("%s\ngot %v, want %s", rules, err, code)
		}
	}
}
