package engine_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// Each file of testdata/language tries one part of the language with its own [[tests]].
func TestPartsOfTheLanguage(t *testing.T) {
	paths, _ := filepath.Glob("testdata/language/*.toml")
	if len(paths) < 5 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			game := load(t, path, engine.Options{})
			found := slices.Concat(game.Scenario().Warnings, testFailures(t, path))
			if len(found) > 0 {
				t.Error(&engine.Error{Diagnostics: found})
			}
			if enginetest.SameNatively(t, game.Inner(), 10) == 0 {
				t.Error("the machine code played no game")
			}
		})
	}
}

func TestChanceInAnAnswerChangesNobodysDice(t *testing.T) {
	// The guide answers by chance, so a person's hint does too. The person takes each hint, and saves the game first.
	playWith := func(first string) (rolls, secondsPicks string) {
		options := engine.Options{Strategies: map[int]string{1: first}, Rounds: 10}
		match := load(t, "testdata/language/chance.toml", options).Start(engine.Setup{Seed: 7, Saveable: true})
		for status := engine.Playing; status != engine.Over; {
			status = mustAdvance(t, match)
			if status == engine.Deciding {
				match = answerAfterASave(t, match)
			}
		}
		result := mustPlay(t, match, nil)
		one, two := result.Players[0].Values, result.Players[1].Values
		return fmt.Sprint(one.Get("rolls"), two.Get("rolls")), two.Get("picks").String()
	}
	wantRolls, wantPicks := playWith("steady")
	for _, strategy := range []string{"moody", "human", "random"} {
		if rolls, picks := playWith(strategy); rolls != wantRolls || picks != wantPicks {
			t.Errorf("with %s: %s and %s, want %s and %s", strategy, rolls, picks, wantRolls, wantPicks)
		}
	}
}

// answerAfterASave resumes a match that waits for an answer, and gives the hint, which must not have changed.
func answerAfterASave(t *testing.T, match *engine.Match) *engine.Match {
	t.Helper()
	before, _ := match.Decision()
	again := resumed(t, match, engine.Options{}, engine.Setup{})
	mustAdvance(t, again)
	after, _ := again.Decision()
	if after.Suggested != before.Suggested {
		t.Errorf("the hint was %q, and is %q after a save", before.Suggested, after.Suggested)
	}
	err := again.Answer(after.Suggested)
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestAScaleCanBeSetAnewAfterStepsHaveMovedIt(t *testing.T) {
	const profile = "extends = 'moving-brackets'\nresults.game.thresholds = 'map(scale, .above)'"
	path := write(t, "p.toml", profile, "moving-brackets.toml", readFile(t, "testdata/language/moving-brackets.toml"))
	match := load(t, path, engine.Options{Rounds: 2}).Start(engine.Setup{Saveable: true})
	mustPlay(t, match, nil)
	options := engine.Options{Rounds: 3, Set: map[string]string{"scale": "[{ above = 7, rate = 1 }]"}}
	match = resumed(t, match, options, engine.Setup{})
	mustPlay(t, match, nil)
	match = resumed(t, match, engine.Options{Rounds: 4}, engine.Setup{})
	if got := mustPlay(t, match, nil).Values.Get("thresholds").String(); got != "28" {
		t.Errorf("the thresholds are %s", got)
	}
}

func TestAChartKeepsItsPastWhenAParamIsSetOnResuming(t *testing.T) {
	path := write(t, "p.toml", "extends = 'socialiste'\nresults.charts.c.series.s.y = 'round'")
	match := load(t, path, engine.Options{Rounds: 2}).Start(engine.Setup{Saveable: true})
	mustPlay(t, match, nil)
	match = resumed(t, match, engine.Options{Rounds: 3, Set: map[string]string{"tax_scale": "2"}}, engine.Setup{})
	mustPlay(t, match, nil)
	charts, err := match.Charts()
	if err != nil || len(charts[0].Series[0].Points) != 3 {
		t.Errorf("got %v, %v, want a point for each of three rounds", charts, err)
	}
}

func TestPeeking(t *testing.T) {
	const rules = `players = [{ strategy = "random", count = 2 }]
		variables.deck = { type = "list of int", start = [1, 2], hidden = "order" }
		variables.code = { type = "int", start = 1, hidden = "all" }
		entities.player.fields.worth = { type = "int", start = 0, hidden = "others" }
		entities.player.fields.hand = { type = "list of int", start = [1], hidden = "others" }
		entities.player.derived = { double = "player.worth * 2", total = "sum(players, .worth)" }
		formulas.inner = { takes = ["p: player"], is = "p.worth" }
		formulas.outer = { takes = ["p: player"], is = "inner(p) + p.double" }
		actions.turn.takes = ["p: player"]
		actions.turn.steps = [
			{ let = "who", be = "p" }, { let = "me", be = "p" }, { let = "other", be = "seats[0]" },
			{ let = "mine", be = "p.worth" }, { let = "theirs", be = "other.worth" },
			{ choose = "act", by = "who" },
		]
		[decisions.act]
		`
	for answer, secret := range map[string]string{
		`"player.worth + p.worth + who.worth + me.worth + mine > 0"`: "",
		`"player.double + outer(player) + player.hand[0] > 0"`:       "",
		`"let self = player; self.worth > 0"`:                        "",
		`"len(other.hand) > 0"`:                                      "",
		`"sum(deck) + max(deck) + mean(deck) + sort(deck)[0] > 0"`:   "",
		`"1 in deck || any(deck, # > 1) || all(deck, # > 1)"`:        "",
		`"count(deck, # > 1) > len(filter(deck, # > 1))"`:            "",
		`"code > 0"` + "\nask = 'The code is {code}.'":               "",

		`"code > 0"`:                             "code",
		`{ chance = "code" }`:                    "code",
		`"other.worth > 0"`:                      "worth",
		`"theirs > 0"`:                           "worth",
		`"other.double > 0"`:                     "worth",
		`"player.total > 0"`:                     "worth",
		`"outer(other) > 0"`:                     "worth",
		`"any(players, inner(#) > 0)"`:           "worth",
		`"sum(other.hand) > 0"`:                  "hand",
		`"deck[0] > 1"`:                          "deck",
		`"sum(take(deck, 1)) > 1"`:               "deck",
		`"sum(deck, # * #index) > 1"`:            "deck",
		`"findIndex(deck, # > 1) == 0"`:          "deck",
		`"first(filter(deck, # > 0)) > 1"`:       "deck",
		`"highest(deck, # > 0 ? 1 : 0) > 1"`:     "deck",
		`"any(deck, # > 1 && # == deck[0])"`:     "deck",
		`"other.worth > 0"` + "\nask = '{mine}'": "worth",

		// A question excuses the fields that it shows, and not those of the other players.
		`"seats[0].worth > 0"` + "\nask = '{other.worth}'":                     "",
		`"inner(other) > 0"` + "\nask = '{theirs}'":                            "",
		`"sum(players, .worth) > 0"` + "\nask = '{map(players, .worth)}'":      "",
		`"seats[1].worth > 0"` + "\nask = '{other.worth}'":                     "worth",
		`"sum(players, .worth) > 0"` + "\nask = '{other.worth}'":               "worth",
		`"sum(players, .worth) > 0 ? 1 : 0"` + "\npick = 'n in 0..theirs + 1'": "worth",
	} {
		game := load(t, write(t, "p.toml", rules+"default = "+answer), engine.Options{})
		if got := peeked(game); got != secret {
			t.Errorf("%s is said to read %q, want %q", answer, got, secret)
		}
	}
}

// peeked gives the names that a game's warnings of peeking quote. Any other warning comes with its code.
func peeked(game *engine.Game) string {
	var told []string
	for _, warning := range game.Scenario().Warnings {
		told = append(told, warning.Code+" "+strings.Split(warning.Message.En, `"`)[1])
	}
	return strings.TrimPrefix(strings.Join(told, ", "), "peeking ")
}

func TestASecretIsFollowedThroughTheNameThatAStepGivesIt(t *testing.T) {
	const rules = `players = [{ strategy = "human" }, { strategy = "random" }]
		variables.deck = { type = "list of int", start = [1, 2], hidden = "all" }
		variables.cards = { type = "list of int", start = [1, 2], hidden = "order" }
		entities.player.fields.bid = { type = "int", start = 0, hidden = "others" }
		entities.player.fields.hand = { type = "list of int", start = [1], hidden = "others" }
		decisions.bid.pick = "n in 1..1"
		decisions.act.default = "x > 0"
		actions.round.steps = `
	const act = `{ choose = "act", by = "seats[0]" }`
	for steps, secret := range map[string]string{
		`{ each = "x in deck", steps = [ACT] }`:                                 "deck",
		`{ each = "x in cards", steps = [ACT] }`:                                "cards",
		`{ each = "x in seats[1].hand", steps = [ACT] }`:                        "hand",
		`{ each = "x in seats[0].hand", steps = [ACT] }`:                        "",
		`{ draw = "deck", as = "x" }, ACT`:                                      "deck",
		`{ draw = "cards", as = "x" }, ACT`:                                     "",
		`{ draw = "deck", into = "seats[1].hand", as = "x" }, ACT`:              "hand",
		`{ draw = "deck", into = "seats[0].hand", as = "x" }, ACT`:              "",
		`{ draw = "deck", as = "x", say = "{x}", only = "seats[0]" }, ACT`:      "",
		`{ roll = "deck", as = "x" }, ACT`:                                      "deck",
		`{ roll = 6, as = "x", only = "seats[1]" }, ACT`:                        "x",
		`{ roll = 6, as = "x", only = "seats[0]" }, ACT`:                        "",
		`{ when = "round > 0", draw = "deck", as = "x" }, ACT`:                  "deck",
		`{ choose = "bid", by = "seats[1]", into = "bid", as = "x" }, ACT`:      "bid",
		`{ choose = "bid", by = "seats[0]", into = "bid", as = "x" }, ACT`:      "",
		`{ choose = "bid", by = "seats[1]", only = "seats[1]", as = "x" }, ACT`: "x",
	} {
		text := rules + "[" + strings.Replace(steps, "ACT", act, 1) + "]"
		if !strings.Contains(steps, `"bid"`) {
			text = strings.Replace(text, `decisions.bid.pick = "n in 1..1"`, "", 1)
		}
		game := load(t, write(t, "p.toml", text), engine.Options{})
		if got := peeked(game); got != secret {
			t.Errorf("after %s, x is said to give away %q, want %q", steps, got, secret)
		}
		match := game.Start(engine.Setup{})
		for status, err := match.Advance(); status != engine.Deciding; status, err = match.Advance() {
			if err != nil || status == engine.Over {
				t.Fatalf("%s: nothing is asked: %v", steps, err)
			}
		}
		pending, err := match.Pending()
		if err != nil {
			t.Fatal(err)
		}
		if _, isShown := pending[0].Facts["x"]; isShown && secret != "" {
			t.Errorf("after %s, x is shown with the question", steps)
		}
	}
}

func TestAFileIsCheckedAsWhatItIs(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"class.csv", "name,strategy\nAda,prudent", `write players = "class.csv" in a profile`},
		{"board.csv", "name,price\nMill,5", `needs a column "kind"`},
		{"board.toml", "cells = [{ kind = 'rest' }]\nactions.round.steps = []", ""},
		{"round.toml", "actions.round = { takes = ['p: player'], steps = [] }", "which takes nothing"},
		{"turn.toml", "actions.turn.steps = []", `must have takes = ["player: player"]`},
	} {
		found := &engine.Error{Diagnostics: engine.Inspect(write(t, c.name, c.text), nil).Diagnostics}
		if got := found.Error(); !strings.Contains(got, c.want) || c.want == "" && len(found.Diagnostics) > 0 {
			t.Errorf("%s gives %q, want %q", c.name, got, c.want)
		}
	}
}
