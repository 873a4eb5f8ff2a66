package match_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// auction has people, bots that draw, and a search bid in secret twice a round, in an order of play that is drawn.
const auction = `
order = "random"
max_rounds = 3
players = [
  { strategy = "human" }, { strategy = "gambler" }, { strategy = "human", count = 2 },
  { strategy = "search", effort = 24, horizon = 2 }, { strategy = "human", cash = 0 }, { strategy = "human" },
]
entities.player.fields.cash = { type = "int", start = 30 }
entities.player.fields.offer = { type = "int", start = 0, min = 0, max = 9, hidden = "others" }
decisions.bid.pick = "n in 0..min(9, player.cash)"
strategies.gambler.bid = { weights = "n + 1" }
results = { ranking = ["player.cash"], players.cash = "player.cash" }
actions.round.steps = [{ each = "lot in 1..2", steps = [
  { choose = "bid", by = "players", into = "offer" },
  { let = "best", be = "highest(players, .offer)" },
  { roll = 12, as = "worth" },
  { set = "best.cash", to = "best.cash - best.offer + worth" },
] }]
`

func loadAuction(t *testing.T) *engine.Game {
	t.Helper()
	return enginetest.Load(t, enginetest.Write(t, "auction.toml", auction), engine.Options{})
}

// bid is a person's answer, which depends on the question alone.
func bid(d engine.Decision) string {
	return strconv.FormatInt((d.Facts["player.cash"].Int()+int64(3*d.Seat))%(d.Range.Max.Int()+1), 10)
}

func describe(d engine.Decision) string {
	return fmt.Sprint(d.Seat, d.Question, *d.Range, d.Options, d.Suggested, d.Facts)
}

func mustPend(t *testing.T, match *engine.Match) []engine.Decision {
	t.Helper()
	pending, err := match.Pending()
	if err != nil {
		t.Fatal(err)
	}
	return pending
}

func seatsOf(decisions []engine.Decision) (seats []int) {
	for _, d := range decisions {
		seats = append(seats, d.Seat)
	}
	return seats
}

func TestTheOrderOfAnswersNeverChangesAGame(t *testing.T) {
	game := loadAuction(t)
	for seed := range uint64(12) {
		var story, wantedStory strings.Builder
		asked := map[string]bool{}
		setup := engine.Setup{Seed: int64(seed), Listen: func(e engine.Event) { wantedStory.WriteString(e.Text + "\n") }}
		want := enginetest.MustPlay(t, game.Start(setup), func(d engine.Decision) (string, error) {
			asked[describe(d)] = true
			return bid(d), nil
		})

		random := rand.New(rand.NewPCG(seed, 0))
		setup.Saveable, setup.Listen = true, func(e engine.Event) { story.WriteString(e.Text + "\n") }
		match := game.Start(setup)
		for enginetest.MustAdvance(t, match) != engine.Over {
			for pending := mustPend(t, match); len(pending) > 0; {
				i := random.IntN(len(pending))
				if !asked[describe(pending[i])] {
					t.Fatalf("seed %d: seat %d is asked otherwise than in its turn", seed, pending[i].Seat)
				}
				if err := match.AnswerAs(pending[i].Seat, bid(pending[i])); err != nil {
					t.Fatal(err)
				}
				left := seatsOf(slices.Delete(pending, i, i+1))
				if len(left) > 0 && seed%2 == 0 { // a save between two answers
					match = enginetest.Resumed(t, match, engine.Options{}, setup)
					enginetest.MustAdvance(t, match)
				}
				if pending = mustPend(t, match); !slices.Equal(seatsOf(pending), left) {
					t.Fatalf("seed %d: seats %v wait, want %v", seed, seatsOf(pending), left)
				}
			}
		}
		if got, _ := match.Result(); !reflect.DeepEqual(got, want) || story.String() != wantedStory.String() {
			t.Errorf("seed %d: got\n%s\nwant\n%s", seed, &story, &wantedStory)
		}
	}
}

func TestEachSeatAnswersOnceAndLegally(t *testing.T) {
	match := loadAuction(t).Start(engine.Setup{})
	if pending := mustPend(t, match); len(pending) > 0 || match.AnswerAs(1, "0") == nil {
		t.Error("a decision waits before anything is played")
	}
	enginetest.MustAdvance(t, match)
	pending := mustPend(t, match) // seat 6 can only bid 0, and is not asked
	if !slices.Equal(seatsOf(pending), []int{1, 3, 4, 7}) || !pending[3].Together {
		t.Fatalf("got %+v", pending)
	}
	for _, c := range []struct {
		seat  int
		id    string
		taken bool
	}{{2, "0", false}, {5, "0", false}, {6, "0", false}, {99, "0", false}, {4, "10", false}, {4, "x", false},
		{4, "9", true}, {4, "8", false}, {1, "10", false}, {1, "1", true}, {1, "1", false}} {
		if err := match.AnswerAs(c.seat, c.id); (err == nil) != c.taken {
			t.Errorf("seat %d answering %s gives %v", c.seat, c.id, err)
		}
	}
	clone := match.Clone()
	if err := clone.AnswerAs(7, "2"); err != nil || !slices.Equal(seatsOf(mustPend(t, match)), []int{3, 7}) {
		t.Errorf("a clone's answer gave %v, and left %v", err, seatsOf(mustPend(t, match)))
	}
	match.Stop()
	if result := enginetest.MustPlay(t, match, nil); result.End != "stopped" {
		t.Errorf("the end is %s", result.End)
	}
}

func TestNothingIsToldUntilTheLastAnswerIsIn(t *testing.T) {
	var told []engine.Event
	match := loadAuction(t).Start(engine.Setup{Listen: func(e engine.Event) { told = append(told, e) }})
	enginetest.MustAdvance(t, match)
	before := len(told)
	for _, d := range mustPend(t, match) {
		if err := match.AnswerAs(d.Seat, "4"); err != nil || len(told) > before {
			t.Fatalf("after seat %d: %v, and %v was told", d.Seat, err, told[before:])
		}
	}
	enginetest.MustAdvance(t, match)
	for i, e := range told[before:][:7] {
		if e.Who.String() != strconv.Itoa(i+1) || e.Only != i+1 {
			t.Errorf("the answer of seat %d is told as %+v", i+1, e)
		}
	}
}
