package baseline_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/baseline"
)

// describeBaseline and describeResult put all that a game leaves behind into comparable words.
func describeBaseline(m *baseline.Match, cells int) string {
	var text strings.Builder
	fmt.Fprintln(&text, m.End, m.Rounds, m.Turns, m.StateCash)
	for _, p := range m.Accounts {
		rank := 1
		for _, other := range m.Accounts {
			richer := other.OutOrder == 0 && other.Cash+other.Holdings > p.Cash+p.Holdings
			if p.OutOrder == 0 && richer || p.OutOrder > 0 && (other.OutOrder == 0 || other.OutOrder > p.OutOrder) {
				rank++
			}
		}
		fmt.Fprintln(&text, p.Cash, p.Holdings, p.OutOrder > 0, rank)
	}
	landings := make([]int64, cells)
	for i := range landings {
		landings[i] = m.Landings(i)
	}
	return text.String() + fmt.Sprint(landings)
}

func describeResult(r engine.Result) string {
	var text strings.Builder
	fmt.Fprintln(&text, r.End, r.Rounds, r.Turns, r.Values.Get("state_cash"))
	for _, p := range r.Players {
		fmt.Fprintln(&text, p.Values.Get("cash"), p.Values.Get("holdings"), p.Out, p.Rank)
	}
	return text.String() + fmt.Sprint(landings(r))
}

// The TOML rules and the hand-written ones were both written from the rules in prose. If they ever differ by one euro,
// one of them, or the engine, is wrong.
func TestEngineAgreesWithBaseline(t *testing.T) {
	const shards, scenarios, games = 4, 500, 5
	for shard := range shards {
		t.Run(fmt.Sprint(shard), func(t *testing.T) {
			t.Parallel()
			r, folder, ends := rand.New(rand.NewPCG(1, uint64(shard))), t.TempDir(), map[string]int{}
			for range scenarios {
				scenario := generate(r)
				game, byHand := load(t, folder, profile(scenario)), baseline.New(scenario)
				for range games {
					setup := engine.Setup{Seed: r.Int64N(1e15), Verify: true}
					for range r.IntN(12) {
						setup.Dice = append(setup.Dice, 1+r.IntN(6))
					}
					result, err := game.Start(setup).Play(nil)
					byHand.Play(setup.Seed, setup.Dice)
					got, want := describeResult(result), describeBaseline(byHand, len(scenario.Cells))
					if err != nil || got != want {
						t.Fatalf("%+v: %v\nengine:\n%s\nbaseline:\n%s\n%s", setup, err, got, want, profile(scenario))
					}
					ends[result.End]++
				}
			}
			for _, end := range []string{"state_failed", "last_player", "round_limit"} {
				if ends[end] < scenarios*games/20 {
					t.Errorf("too few games ended by %s for it to be tested: %v", end, ends)
				}
			}
		})
	}
}

// The benchmark compares like with like only if its three contenders play the very same games.
func TestContendersPlayTheSameGames(t *testing.T) {
	scenario := classic(t)
	game, byHand, onVM := load(t, t.TempDir(), classicProfile), baseline.New(scenario), newVMGame(t, scenario)
	for seed := range int64(30) {
		result, err := game.Start(engine.Setup{Seed: seed}).Play(nil)
		byHand.Play(seed, nil)
		got, want := describeResult(result), describeBaseline(byHand, len(scenario.Cells))
		if err != nil || got != want {
			t.Fatalf("seed %d: %v\nengine:\n%s\nbaseline:\n%s", seed, err, got, want)
		}
		if turns := onVM.play(seed); turns != byHand.Turns || int64(onVM.stateCash) != byHand.StateCash {
			t.Fatalf("seed %d: the VM played %d turns and left the State %d, not %d and %d",
				seed, turns, onVM.stateCash, byHand.Turns, byHand.StateCash)
		}
	}
}

func TestBaselineAllocatesNothing(t *testing.T) {
	match := baseline.New(classic(t))
	if allocations := testing.AllocsPerRun(10, func() { match.Play(1, nil) }); allocations != 0 {
		t.Errorf("a game allocates %v times", allocations)
	}
}

func landings(r engine.Result) (byIndex []int64) {
	for i := range len(r.Tallies["landing"]) {
		byIndex = append(byIndex, r.Tallies["landing"][strconv.Itoa(i)])
	}
	return byIndex
}
