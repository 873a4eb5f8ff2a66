package engine_test

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// withPlayers loads a profile with all its seats given to one strategy.
func withPlayers(t testing.TB, name, strategy string, options engine.Options) *engine.Game {
	options.Players = []engine.Seats{{Group: strategy, Count: len(load(t, "builtin:"+name, engine.Options{}).Scenario().Players)}}
	return load(t, "builtin:"+name, options)
}

// Random players go where no bot does. Whatever they do, the invariants hold, and a clone or a save taken after any round
// ends as the game itself does.
func TestEveryProfileWithRandomPlayers(t *testing.T) {
	forEachProfile(t, func(t *testing.T, name string, _ *engine.Game) {
		game := withPlayers(t, name, "random", engine.Options{Rounds: 150})
		for seed := range int64(30) {
			mustPlay(t, game.Start(engine.Setup{Seed: seed, Verify: true}), nil)
		}
		setup := engine.Setup{Seed: 3, Verify: true, Saveable: true}
		want, match := mustPlay(t, game.Start(setup), nil), game.Start(setup)
		for round := 1; mustAdvance(t, match) != engine.Over; round++ {
			if got := mustPlay(t, match.Clone(), nil); !reflect.DeepEqual(got, want) {
				t.Fatalf("a clone of round %d ends otherwise", round)
			}
			if match = match.Reenter(t); round%25 == 1 { // only now and then through a file, which loads the game anew
				match = resumed(t, match, engine.Options{}, setup)
			}
		}
		if got := mustPlay(t, match, nil); !reflect.DeepEqual(got, want) {
			t.Errorf("saved and resumed after every round, it ends\n%+v, not\n%+v", got, want)
		}
	})
}

// A save in mid-round holds the answers given since the round began, those of searches and real dice too.
func TestSavingAtAnyQuestionChangesNothing(t *testing.T) {
	for name, players := range map[string][]engine.Seats{
		"monopoly": {{Group: "human", Count: 1}, {Group: "search", Count: 1}, {Group: "random", Count: 1}},
		"rails":    {{Group: "search", Count: 1}, {Group: "human", Count: 2}},
	} {
		game := load(t, name, engine.Options{Players: players, Rounds: 12, Set: map[string]string{"search.effort": "4", "search.horizon": "2"}})
		story := func(interrupted bool) (told string) {
			agent := randomAgent(1)
			match := game.Start(engine.Setup{Seed: 2, Dice: []int{1, 2}[:2*strings.Count(name, "monopoly")], AskDice: true, Saveable: true, Verify: true, Listen: func(e engine.Event) { told += e.Text }})
			for status := mustAdvance(t, match); status != engine.Over; status = mustAdvance(t, match) {
				if status != engine.Deciding {
					continue
				}
				if interrupted {
					match = match.Reenter(t)
				}
				decision, _ := match.Decision()
				if id, _ := agent(decision); match.Answer(id) != nil {
					t.Fatalf("%s is refused", id)
				}
			}
			return told
		}
		if straight := story(false); straight != story(true) || len(straight) < 1000 {
			t.Errorf("%s is told otherwise", name)
		}
	}
}

// Explaining keeps formulas and locals that would be optimized away; it must still be the same game.
func TestExplainingChangesNoGame(t *testing.T) {
	forEachProfile(t, func(t *testing.T, name string, game *engine.Game) {
		_, want := play(t, game, engine.Setup{Seed: 5})
		if _, got := play(t, load(t, "builtin:"+name, engine.Options{Explain: true}), engine.Setup{Seed: 5}); got != want {
			t.Error("the explained game is another one")
		}
	})
}

// The reference is a Markov chain, so it checks the dice, the doubles, the jail and every card that moves.
func TestMonopolyLandingFrequencies(t *testing.T) {
	t.Parallel()
	rows := sharedRows(t, "monopoly/landing.csv", ',')
	counts := simulated(t, load(t, write(t, "p.toml", `extends = "monopoly"
		params = { draw_with_replacement = true, start_cash = 1_000_000_000, auctions = false, swaps = false }
		strategies.passive.jail = "pay"
		players = [{ strategy = "passive", count = 4 }]
		entities.player.fields.observations = { type = "int", start = 0 }
		[[events]]
		on = "settled"
		steps = [
		  { add = 1, to = "player.observations" },
		  { when = "player.observations <= 100", stop = true },
		  { when = "player.jailed", tally = "late", of = "'jail'", else = [{ tally = "late", of = "player.at" }] },
		]`), engine.Options{}), 300).Tallies["late"]
	total := 0.0
	for _, count := range counts {
		total += float64(count)
	}
	if total < 1e6 || len(rows) != len(counts) {
		t.Fatalf("%v observations of %d outcomes", total, len(counts))
	}
	for _, row := range rows {
		key := map[string]string{"false": row[0], "true": "jail"}[row[1]]
		if want, _ := strconv.ParseFloat(row[3], 64); math.Abs(100*float64(counts[key])/total-want) > 0.1 {
			t.Errorf("%s: %.3f %%, want %v", key, 100*float64(counts[key])/total, want)
		}
	}
}

func TestAveragesOfTheGames(t *testing.T) {
	t.Parallel()
	near := func(what string, got, want, within float64) {
		if math.Abs(got-want) > within {
			t.Errorf("%s is %v, want about %v", what, got, want)
		}
	}
	demo, yard := simulated(t, load(t, "monopoly-quick", engine.Options{}), 2000), simulated(t, load(t, "playground", engine.Options{}), 1500)
	near("the share of capped demos", 1-float64(demo.Decided)/float64(demo.Games), 0.11, 0.02)
	near("the length of a finished demo", enginetest.Metric(demo, "finished_rounds").Quantiles[50], 108, 6)
	near("the length of a break", enginetest.Metric(yard, "rounds").Mean.Value, 18.4, 0.2)
	near("the pupils left", enginetest.Metric(yard, "pupils_left").Mean.Value, 14.6, 0.3)
	if best := enginetest.Metric(simulated(t, load(t, "rails", engine.Options{}), 300), "winning_score").Mean; best.Low < 100 {
		t.Errorf("the winner of rails scores %+v", best)
	}
}

func TestTheSmallMapPlaysWithAnyNumberOfPlayers(t *testing.T) {
	for count := 2; count <= 5; count++ {
		game := load(t, "rails", engine.Options{Board: "brittany", Players: []engine.Seats{{Group: "planner", Count: count - 1}, {Group: "random", Count: 1}}})
		for seed := range int64(30) {
			if result := mustPlay(t, game.Start(engine.Setup{Seed: seed, Verify: true}), nil); result.End == "round_limit" {
				t.Fatalf("seed %d with %d players never ends", seed, count)
			}
		}
	}
}

// A board from a spreadsheet replaces the cells, and leaves the game its cards.
func TestMonopolyOnTheReferenceBoard(t *testing.T) {
	want := mustPlay(t, load(t, "monopoly", engine.Options{}).Start(engine.Setup{Seed: 1}), nil)
	got := mustPlay(t, load(t, "monopoly", engine.Options{Board: shared(t, "monopoly/board.csv")}).Start(engine.Setup{Seed: 1}), nil)
	if got.Turns != want.Turns || !reflect.DeepEqual(got.Tallies, want.Tallies) {
		t.Errorf("%d turns, and %d on the built-in board", got.Turns, want.Turns)
	}
}
