package search_test

import (
	"fmt"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// BenchmarkSkill seats one search, of the default effort, among three others. Its fair share of wins is 25 %.
// `make skill` runs it, which takes about half an hour.
func BenchmarkSkill(b *testing.B) {
	const classic = "rules = 'antimonopoly'\nparams = { yield_scale = 10, subsidy_scale = 3 }"
	for _, c := range []struct {
		name, scenario, rival string
		games                 int
		mustWin               bool
	}{
		{"antimonopoly", classic, "aggressive", 1000, true},
		{"antimonopoly", classic, "prudent", 1000, true},
		{"neoliberal", "extends = 'neoliberal'", "aggressive", 1000, false},
		{"rails", "extends = 'rails'", "random", 16, true},
		{"monopoly", "extends = 'monopoly'", "random", 16, true},
		{"monopoly", "extends = 'monopoly'", "sensible", 100, false},
		{"rails", "extends = 'rails'", "planner", 40, false},
	} {
		b.Run(c.name+"/"+c.rival, func(b *testing.B) {
			game := enginetest.Load(b, enginetest.Write(b, "p.toml", fmt.Sprintf(`%s
				order = "random"
				players = [{ strategy = "search" }, { strategy = %q, count = 3 }]`, c.scenario, c.rival)), engine.Options{})
			for b.Loop() {
				share := enginetest.Simulated(b, game, c.games).Wins[0].Share
				b.ReportMetric(100*share.Value, "%wins")
				b.ReportMetric(100*share.Low, "%low")
				b.ReportMetric(100*share.High, "%high")
				if c.mustWin && !(share.Low > 0.25) {
					b.Errorf("search is not shown to win more than its share: %+v", share)
				}
			}
		})
	}
}
