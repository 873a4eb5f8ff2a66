package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"amrules/engine"
)

// A manual whose examples do not run is worse than none.
func TestProfilesInTheManualPlay(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	examples := 0
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(text, -1) {
			examples++
			game := load(t, write(t, "example.toml", string(block[1])), engine.Options{})
			if warnings := game.Scenario().Warnings; len(warnings) > 0 {
				t.Errorf("%s: %v", page, warnings)
			}
			play(t, game, engine.Setup{Seed: 1, Verify: true})
		}
	}
	if examples < 4 {
		t.Errorf("only %d examples were found", examples)
	}
}
