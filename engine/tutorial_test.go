package engine_test

import (
	"slices"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// The tutorial builds one file, block by block. It must be sound at each step, and give what its text says.
func TestTheGameOfTheTutorial(t *testing.T) {
	for page, names := range map[string]struct{ modest, greedy, metric string }{
		"../docs/new-game.md":    {"modest", "greedy", "mean_cash"},
		"../docs/fr/new-game.md": {"modeste", "gourmand", "argent_moyen"},
	} {
		var text, path string
		for _, block := range exampleBlock.FindAllStringSubmatch(enginetest.ReadFile(t, page), -1) {
			text += block[3] + "\n"
			path = enginetest.Write(t, block[2], text)
			found := slices.Concat(engine.Inspect(path, nil).Diagnostics, testFailures(t, path))
			if len(found) > 0 {
				t.Fatalf("%s: %v", page, &engine.Error{Diagnostics: found})
			}
		}
		village := func(greedy int) engine.Summary {
			seats := map[int]string{1: names.modest, 2: names.modest, 3: names.modest}
			for seat := range greedy {
				seats[seat+1] = names.greedy
			}
			return enginetest.Simulated(t, enginetest.Load(t, path, engine.Options{Strategies: seats}), 300)
		}
		meanCash := func(s engine.Summary) float64 { return enginetest.Metric(s, names.metric).Mean.Value }
		modest, mixed, greedy := village(0), village(1), village(3)
		if meanCash(greedy) > meanCash(modest)/2 || mixed.WinsByPlace[0].Value < 0.6 {
			t.Errorf("%s: greedy growers end with %v and modest ones with %v; a lone greedy one wins %v",
				page, meanCash(greedy), meanCash(modest), mixed.WinsByPlace[0].Value)
		}
	}
}
