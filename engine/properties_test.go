package engine_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"amrules/engine"
)

var update = flag.Bool("update", false, "rewrite the golden transcripts")

func allSeats(game *engine.Game) (seats []int) {
	for _, group := range game.Scenario().Groups {
		for range group.Players {
			seats = append(seats, len(seats)+1)
		}
	}
	return seats
}

func randomAgent(seed uint64) engine.Agent {
	r := rand.New(rand.NewPCG(seed, 0))
	return func(d engine.Decision) (string, error) { return d.Options[r.IntN(len(d.Options))].ID, nil }
}

// The books are kept here from the payments alone. They must match every balance at every turn, so money is neither
// made nor lost, and none moves untold.
func TestMoneyIsConserved(t *testing.T) {
	forEachEconomy(t, func(t *testing.T, _ string, game *engine.Game) {
		for seed := range int64(10) {
			var match *engine.Match
			balances := func() map[string]int64 {
				r, err := match.Result()
				if err != nil {
					t.Fatal(err)
				}
				cash := map[string]int64{"state": r.Values.Get("state_cash").Int()}
				for _, p := range r.Players {
					if cash[fmt.Sprint(p.Seat)] = p.Values.Get("cash").Int(); p.Values.Get("cash").Int() < 0 {
						t.Fatalf("seed %d: seat %d is overdrawn", seed, p.Seat)
					}
				}
				return cash
			}
			var books map[string]int64
			match = game.Start(engine.Setup{Seed: seed, Controlled: []int{1, 2}, Verify: true, Listen: func(e engine.Event) {
				switch e.Kind {
				case engine.Paid:
					books[e.Who.String()] -= e.Value.Int()
					books[e.To.String()] += e.Value.Int()
					delete(books, "central_bank") // no result shows its balance, so its lesson's invariant checks it
				case engine.TurnBegins:
					if cash := balances(); !reflect.DeepEqual(cash, books) {
						t.Fatalf("seed %d, round %d: balances are %v, and the books say %v", seed, e.Round, cash, books)
					}
				}
			}})
			books = balances()
			mustPlay(t, match, randomAgent(uint64(seed)))
		}
	})
}

// Fast or traced, fresh or restarted, alone or beside others on the same Game: a seed is one game.
func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	forEachProfile(t, func(t *testing.T, name string, game *engine.Game) {
		reloaded, reused, turns := load(t, "builtin:"+name, engine.Options{}), game.Start(engine.Setup{}), map[string]bool{}
		for seed := range int64(8) {
			reused.Restart(seed)
			matches := []*engine.Match{
				reused, game.Start(engine.Setup{Seed: seed}), reloaded.Start(engine.Setup{Seed: seed, Controlled: allSeats(game)}),
				game.Start(engine.Setup{Seed: seed, Listen: func(engine.Event) {}, Language: engine.French}),
			}
			results, failures := make([]engine.Result, len(matches)), make([]error, len(matches))
			var group sync.WaitGroup
			for i, match := range matches {
				group.Go(func() { results[i], failures[i] = match.Play(nil) })
			}
			group.Wait()
			for i, result := range results {
				if failures[i] != nil || !reflect.DeepEqual(result, results[0]) {
					t.Fatalf("seed %d: match %d differs (%v)", seed, i, failures[i])
				}
			}
			turns[fmt.Sprint(results[0].Tallies, results[0].Turns, results[0].Players)] = true
		}
		hasChance := !strings.HasPrefix(name, "public-goods")
		if hasChance && len(turns) < 5 {
			t.Error("different seeds gave the same game")
		}
	})
}

// Decisions come up inside sales inside payments. If any of that lived on the Go stack, or a clone shared memory with
// its original, the clones would drift.
func TestACloneAtAnyDecisionPlaysOnIdentically(t *testing.T) {
	forEachEconomy(t, func(t *testing.T, name string, _ *engine.Game) {
		game, asked := load(t, "builtin:"+name, engine.Options{Set: map[string]string{"yield_scale": "12"}}), map[string]bool{} // high rents force sales
		for seed := range int64(6) {
			match, agent := game.Start(engine.Setup{Seed: seed, Controlled: allSeats(game)}), randomAgent(uint64(seed))
			var clones []*engine.Match
			var answers []string
			want := mustPlay(t, match, func(d engine.Decision) (string, error) {
				id, err := agent(d)
				clones, answers, asked[d.Name] = append(clones, match.Clone()), append(answers, id), true
				mustPlay(t, match.Clone(), nil) // a clone that goes its own way must leave the original alone
				return id, err
			})
			for i, clone := range clones {
				left := answers[i:]
				for status, err := clone.Advance(); status != engine.Over; status, err = clone.Advance() {
					if err == nil && status == engine.Deciding {
						err, left = clone.Answer(left[0]), left[1:]
					}
					if err != nil {
						t.Fatal(err)
					}
				}
				if got := mustPlay(t, clone, nil); !reflect.DeepEqual(got, want) {
					t.Fatalf("seed %d: the clone at decision %d ended differently", seed, i)
				}
			}
		}
		if !asked["buy"] || !asked["sell"] {
			t.Errorf("only these decisions came up: %v", asked)
		}
	})
}

func TestNothingIsAllocatedWithoutNarration(t *testing.T) {
	for _, file := range engine.Builtin(engine.ProfileFile) {
		match := load(t, "builtin:"+file.Name, engine.Options{}).Start(engine.Setup{})
		allocations := testing.AllocsPerRun(3, func() {
			for seed := range int64(20) {
				match.Restart(seed)
				for status, _ := match.Advance(); status != engine.Over; status, _ = match.Advance() {
					continue
				}
			}
		})
		if result, err := match.Result(); allocations != 0 || err != nil || result.Rounds == 0 {
			t.Errorf("%s: %v allocations in 20 games", file.Name, allocations)
		}
	}
}

// Two policies can only be compared under the same luck if one's extra rolls shift nobody's dice.
func TestStreamsOfChanceAreSeparate(t *testing.T) {
	rolls := func(extra string) (second []int64) {
		game := load(t, write(t, "p.toml", situation{cells: rest, players: "{ strategy = 'prudent', count = 3 }", toml: extra}.profile()), engine.Options{Rounds: 30})
		mustPlay(t, game.Start(engine.Setup{Seed: 7, Listen: func(e engine.Event) {
			if e.Kind == engine.Rolled && e.Name == "move" && e.Seat == 2 {
				second = append(second, e.Value.Int())
			}
		}}), nil)
		return second
	}
	plain, busy := rolls(""), rolls(`order = "random"
		formulas.is_out = "player.seat == 1"
		events = [{ on = "land", steps = [{ roll = 6, as = "die" }] }]`)
	if len(plain) != 30 || !slices.Equal(plain, busy) {
		t.Errorf("seat 2 rolled %v, then %v", plain, busy)
	}
}

func TestAnAddedRollLeavesOtherEventsTheirDice(t *testing.T) {
	const event = "[[events]]\nsteps = [%s{ roll = 1000, as = 'die', say = %s }]\n"
	story := func(events string) string {
		_, told := play(t, load(t, write(t, "p.toml", situation{cells: rest, toml: events}.profile()), engine.Options{Rounds: 5}), engine.Setup{})
		return told
	}
	alone := story(fmt.Sprintf(event, "", "'{die}'"))
	if crowded := story(fmt.Sprintf(event, "{ let = 'rich', be = 'seats[0]' }, ", "'{die}'") + fmt.Sprintf(event, "", "false")); crowded != alone {
		t.Errorf("alone:\n%s\nwith another:\n%s", alone, crowded)
	}
}

// Teachers print seeds on worksheets. A change here means that a seed no longer gives the game that it did.
func TestGoldenTranscripts(t *testing.T) {
	forEachProfile(t, func(t *testing.T, name string, game *engine.Game) {
		result, story := play(t, game, engine.Setup{Seed: 1, Language: engine.French})
		lines := strings.SplitAfter(story, "\n")
		const kept = 60
		if len(lines) > 2*kept {
			lines = slices.Concat(lines[:kept], []string{"…\n"}, lines[len(lines)-kept:])
		}
		var got strings.Builder
		got.WriteString(strings.Join(lines, "") + fmt.Sprintln(result.End, result.Turns, result.Winners))
		for _, p := range result.Players {
			fmt.Fprint(&got, p.Rank, " ", p.Name.Fr)
			for _, value := range p.Values {
				got.WriteString(" " + value.Value.String())
			}
			got.WriteString("\n")
		}
		path := filepath.Join("testdata", "transcripts", name+".txt")
		if *update {
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(got.String()), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || got.String() != string(want) {
			t.Errorf("the game differs from %s (%v); if that is meant, run go test ./engine -update and read the diff", path, err)
		}
	})
}
