package simulate_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

func simulate(t testing.TB, s engine.Simulation) *engine.Findings {
	t.Helper()
	findings, err := engine.Simulate(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

// In this game each round has one chance in two of being the last, so it lasts 2 rounds on average. The State pays a
// die and a bonus to whoever a coin picks, who wins.
const coinGame = `rules = "antimonopoly"
cells = [{ kind = "rest" }]
order = "random"
players = [{ strategy = "prudent" }, { strategy = "aggressive" }]
params.bonus = { type = "money", default = 0 }
variables.over = { type = "bool", start = false }
ends.heads.when = "over"
metrics = { over = "over", prize = "10000 - state.cash", late = { is = "round", when = "round > 1" } }
[[events]]
steps = [{ roll = 2, as = "end" }, { when = "end == 1", steps = [
  { roll = 6, as = "die" }, { roll = 2, as = "coin" }, { set = "over", to = true },
  { pay = "die + bonus", from = "state", to = "seats[coin - 1]", for = "prize" },
] }]
`

func TestStatisticsOfAKnownGame(t *testing.T) {
	path := enginetest.Write(t, "p.toml", coinGame)
	runs := []*engine.Game{enginetest.Load(t, path, engine.Options{}), enginetest.Load(t, path, engine.Options{Set: map[string]string{"bonus": "10"}})}
	all := simulate(t, engine.Simulation{Runs: runs, Games: 20_000, Series: true}).Summaries()
	s, near := all[0], func(what string, got, want float64) {
		if math.Abs(got-want) > 0.02*want {
			t.Errorf("%s is %v, want about %v", what, got, want)
		}
	}
	near("the length", enginetest.Metric(s, "rounds").Mean.Value, 2)
	near("the length of games that pass round 1", enginetest.Metric(s, "late").Mean.Value, 3)
	near("the share of games over after 2 rounds", enginetest.Metric(s, "over").Series[1], 0.75) // among the survivors it would be 0.5
	near("the money paid", s.Flows[0].PerGame+s.Flows[1].PerGame, 3.5)
	near("the first place's wins", s.WinsByPlace[0].Value, 0.5)
	near("the poorer half's wealth", s.Lorenz[10], 0.5)
	if change := enginetest.Metric(all[1], "prize").Change; change != (engine.Estimate{Value: 10, Low: 10, High: 10, Known: true}) {
		t.Errorf("under the same dice the bonus is exactly 10, not %+v", change)
	}
	if q := enginetest.Metric(s, "rounds").Quantiles; q[25] != 1 || q[95] != 5 || s.Tallies["landing"]["0"] != s.Turns {
		t.Errorf("quantiles %v, landings %v in %d turns", q, s.Tallies, s.Turns)
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const seeds = 600
	game, covered := enginetest.Load(t, enginetest.Write(t, "p.toml", coinGame), engine.Options{}), map[string]int{}
	for seed := range int64(seeds) {
		s := simulate(t, engine.Simulation{Runs: []*engine.Game{game}, Games: 300, Seed: seed, Jobs: 1}).Summaries()[0]
		for truth, e := range map[float64]engine.Estimate{2: enginetest.Metric(s, "rounds").Mean, 3.5: enginetest.Metric(s, "prize").Mean, 0.5: s.Wins[0].Share} {
			if e.Low <= truth && truth <= e.High {
				covered[fmt.Sprint(truth)]++
			}
		}
	}
	for _, truth := range []string{"2", "3.5", "0.5"} {
		if share := float64(covered[truth]) / seeds; share < 0.92 || share > 0.975 {
			t.Errorf("%.1f %% of the intervals cover %s", 100*share, truth)
		}
	}
}

func TestRowsReplayAndAddUp(t *testing.T) {
	game, wins, rows := enginetest.Load(t, "socialiste", engine.Options{}), 0.0, 0
	s := simulate(t, engine.Simulation{Runs: []*engine.Game{game}, Games: 100, Row: func(row engine.Row) {
		rows++
		result, err := game.Start(engine.Setup{Seed: row.Seed}).Play(nil)
		if err != nil || result.End != row.End || result.Metrics[1].Value.Float() != row.Metrics[1] || row.Seed >= 1e15 {
			t.Errorf("%+v does not replay (%v)", row, err)
		}
		for _, seat := range result.Winners {
			if result.Players[seat-1].Group == "aggressive" {
				wins += 1 / float64(len(result.Winners))
			}
		}
	}}).Summaries()[0]
	if rows != 100 || math.Abs(s.Wins[0].Share.Value-wins/100) > 1e-12 {
		t.Errorf("%d rows, whose wins are %v and not %v", rows, wins/100, s.Wins[0].Share.Value)
	}
}

func TestCoresAndShardsChangeNothing(t *testing.T) {
	plan := engine.Simulation{Runs: []*engine.Game{enginetest.Load(t, "socialiste", engine.Options{}), enginetest.Load(t, "europe-covid", engine.Options{})}, Games: 150, Seed: 9, Series: true}
	want := simulate(t, plan).Summaries()
	shard := func(i int, seed int64) engine.ShardFile {
		part := plan
		part.Jobs, part.Shard, part.Shards, part.Seed = 1, i, 4, seed
		data, err := simulate(t, part).Encode()
		if err != nil {
			t.Fatal(err)
		}
		return engine.ShardFile{Name: fmt.Sprint(i), JSON: data}
	}
	parts := []engine.ShardFile{shard(3, 9), shard(1, 9), shard(4, 9), shard(2, 9)}
	if merged, err := engine.Merge(parts); err != nil || !reflect.DeepEqual(merged.Summaries(), want) {
		t.Errorf("the shards give something else (%v)", err)
	}
	damaged := engine.ShardFile{Name: "2", JSON: []byte(strings.Replace(string(parts[3].JSON), `"Decided":`, `"Decided":1`, 1))}
	for want, last := range map[string][]engine.ShardFile{"is missing": nil, "same shard": {parts[0]}, "not of the same": {shard(2, 8)}, "not a whole": {damaged}} {
		if _, err := engine.Merge(slices.Concat(parts[:3], last)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFailureAndInterruption(t *testing.T) {
	game := enginetest.Load(t, enginetest.Write(t, "p.toml", coinGame+"[[events]]\nwhen = '1 / (9 - round) < 0'\nsteps = []"), engine.Options{})
	seeds := map[int64]bool{}
	for _, jobs := range []int{1, 2, 2, 2} {
		_, err := engine.Simulate(t.Context(), engine.Simulation{Runs: []*engine.Game{game}, Games: 5000, Jobs: jobs, Row: func(engine.Row) {}})
		failure, ok := errors.AsType[*engine.GameError](err)
		if !ok {
			t.Fatalf("got %v", err)
		}
		seeds[failure.Seed] = true
		if _, err := game.Start(engine.Setup{Seed: failure.Seed}).Play(nil); err == nil || len(seeds) > 1 {
			t.Errorf("the seeds %v do not name one game that fails", seeds)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rows := int64(0)
	findings, err := engine.Simulate(ctx, engine.Simulation{Runs: []*engine.Game{enginetest.Load(t, "socialiste", engine.Options{})}, Games: 1e9, Row: func(engine.Row) {
		rows++
		cancel()
	}})
	if err != nil || !findings.Interrupted() || findings.Summaries()[0].Games != rows {
		t.Errorf("after %d rows: %v", rows, err)
	}
}

// Each profile has a character that a class can measure.
func TestProfilesAreTuned(t *testing.T) {
	plan, gini, ends := engine.Simulation{Games: 1000}, map[string]float64{}, map[string]int64{}
	for _, name := range []string{"socialiste", "progressiste", "neoliberal", "capitaliste", "europe-covid"} {
		plan.Runs = append(plan.Runs, enginetest.Load(t, name, engine.Options{}))
	}
	for _, s := range simulate(t, plan).Summaries() {
		if median := enginetest.Metric(s, "rounds").Quantiles[50]; median < 15 || median > 150 {
			t.Errorf("%s lasts %v rounds", s.Profile, median)
		}
		gini[s.Profile] = enginetest.Metric(s, "gini").Mean.Value
		for _, end := range s.Ends {
			ends[end.Name] = max(ends[end.Name], end.Games)
		}
	}
	if max(gini["socialiste"], gini["progressiste"])+0.1 > min(gini["neoliberal"], gini["capitaliste"]) || min(ends["state_failed"], ends["last_player"]) <= 200 {
		t.Errorf("gini %v, ends %v", gini, ends)
	}
}

// BenchmarkCores gives the throughput on two cores over that on one, in alternating batches.
func BenchmarkCores(b *testing.B) {
	var took [3]time.Duration
	plan := engine.Simulation{Runs: []*engine.Game{enginetest.Load(b, "capitaliste", engine.Options{})}, Games: 100_000}
	for b.Loop() {
		for _, plan.Jobs = range []int{1, 2} {
			start := time.Now()
			simulate(b, plan)
			took[plan.Jobs] += time.Since(start)
		}
	}
	b.ReportMetric(float64(took[1])/float64(took[2]), "two-cores/one")
}

// BenchmarkMemory gives all that the process has taken from the system after ten million games, of ten rounds each.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		simulate(b, engine.Simulation{Runs: []*engine.Game{enginetest.Load(b, "capitaliste", engine.Options{Rounds: 10})}, Games: 10_000_000})
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB")
}
