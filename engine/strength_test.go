package engine_test

import (
	"fmt"
	"testing"

	"amrules/engine"
)

// BenchmarkSearch seats one search, of the default effort, among three others. Its fair share of wins is 25 %.
// Run it with -benchtime 1x; it takes some minutes.
func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct {
		profile, rival string
		games          int
	}{
		{"neoliberal", "aggressive", 400}, {"neoliberal", "prudent", 400},
		{"monopoly", "random", 100}, {"monopoly", "sensible", 100}, {"rails", "random", 20}, {"rails", "planner", 40},
	} {
		b.Run(c.profile+"/"+c.rival, func(b *testing.B) {
			game := load(b, write(b, "p.toml", fmt.Sprintf(`extends = %q
				order = "random"
				players = [{ strategy = "search" }, { strategy = %q, count = 3 }]`, c.profile, c.rival)), engine.Options{})
			for b.Loop() {
				share := simulated(b, game, c.games).Wins[0].Share
				b.ReportMetric(100*share.Value, "%wins")
				b.ReportMetric(100*share.Low, "%low")
				b.ReportMetric(100*share.High, "%high")
			}
		})
	}
}
