package baseline_test

import (
	"runtime"
	"testing"
	"time"

	"amrules/engine"
	"amrules/engine/internal/baseline"
)

// BenchmarkTurn times one turn of the same games on each contender, set-up included. They take turns in short batches,
// so that a change in the machine's speed affects all alike and the ratios hold.
func BenchmarkTurn(b *testing.B) {
	scenario := classic(b)
	byHand, onVM := baseline.New(scenario), newVMGame(b, scenario)
	match := load(b, b.TempDir(), classicProfile).Start(engine.Setup{})
	contenders := []struct {
		name        string
		batch       int64
		play        func(seed int64) (turns int)
		turns       float64
		time        time.Duration
		allocations uint64
	}{
		{name: "baseline", batch: 1000, play: func(seed int64) int {
			byHand.Play(seed, nil)
			return byHand.Turns
		}},
		{name: "engine", batch: 1000, play: func(seed int64) int {
			match.Restart(seed)
			for status, err := match.Advance(); status != engine.Over || err != nil; status, err = match.Advance() {
				if err != nil {
					b.Fatal(err)
				}
			}
			return match.Turns()
		}},
		{name: "vm", batch: 20, play: onVM.play},
	}
	var before, after runtime.MemStats
	for batch := int64(0); b.Loop(); batch++ {
		for i := range contenders {
			c := &contenders[i]
			runtime.GC() // so that none pays for another's garbage
			runtime.ReadMemStats(&before)
			start := time.Now()
			for game := range c.batch {
				c.turns += float64(c.play(batch*1000 + game))
			}
			c.time += time.Since(start)
			runtime.ReadMemStats(&after)
			c.allocations += after.Mallocs - before.Mallocs
		}
	}
	unit := float64(contenders[0].time) / contenders[0].turns
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(unit, "baseline-ns/turn")
	for _, c := range contenders[1:] {
		b.ReportMetric(float64(c.time)/c.turns, c.name+"-ns/turn")
		b.ReportMetric(float64(c.time)/c.turns/unit, c.name+"/baseline")
		b.ReportMetric(float64(c.allocations)/c.turns, c.name+"-allocs/turn")
	}
}
