// Package enginetest helps the tests of the engine's packages to write, load and play games through the public API.
package enginetest

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

// Path gives the place of a file from the root of the module, whichever package is being tested.
func Path(t testing.TB, name string) string {
	t.Helper()
	for _, root := range []string{"..", "../../.."} {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			return filepath.Join(root, name)
		}
	}
	t.Fatal("the root of the module was not found")
	return ""
}

// ReadFile gives the text of a file that must exist.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Write puts files in a new folder, and gives the path of the first. Names and contents alternate.
func Write(t testing.TB, namesAndTexts ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(namesAndTexts); i += 2 {
		path := filepath.Join(folder, namesAndTexts[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(namesAndTexts[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, namesAndTexts[0])
}

// Load loads a profile that must have no error.
func Load(t testing.TB, profile string, options engine.Options) *engine.Game {
	t.Helper()
	game, err := engine.Load(profile, options)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// Play gives the result of a game, and all that was told.
func Play(t testing.TB, game *engine.Game, setup engine.Setup) (engine.Result, string) {
	t.Helper()
	var story strings.Builder
	setup.Listen = func(e engine.Event) {
		if e.Text != "" {
			story.WriteString(e.Text + "\n")
		}
	}
	result, err := game.Start(setup).Play(nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, &story)
	}
	return result, story.String()
}

// MustPlay plays a match to its end.
func MustPlay(t *testing.T, match *engine.Match, agent engine.Agent) engine.Result {
	t.Helper()
	result, err := match.Play(agent)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// ForEachProfile finds the shipped profiles by itself, so that a new one cannot go untested.
func ForEachProfile(t *testing.T, test func(t *testing.T, name string, game *engine.Game)) {
	files := engine.Builtin(engine.ProfileFile)
	if len(files) < 5 {
		t.Fatalf("only %d profiles", len(files))
	}
	for _, file := range files {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			test(t, file.Name, Load(t, "builtin:"+file.Name, engine.Options{}))
		})
	}
}

// ForEachEconomy is ForEachProfile for Anti-monopoly alone.
func ForEachEconomy(t *testing.T, test func(t *testing.T, name string, game *engine.Game)) {
	ForEachProfile(t, func(t *testing.T, name string, game *engine.Game) {
		if game.Scenario().Files[0] == "builtin:antimonopoly" {
			test(t, name, game)
		}
	})
}

// MustAdvance advances a match that must not fail.
func MustAdvance(t testing.TB, match *engine.Match) engine.Status {
	t.Helper()
	status, err := match.Advance()
	if err != nil {
		t.Fatal(err)
	}
	return status
}

// Resumed saves a match, and resumes it from the file.
func Resumed(t testing.TB, match *engine.Match, options engine.Options, setup engine.Setup) *engine.Match {
	t.Helper()
	data, err := match.Save()
	if err != nil {
		t.Fatal(err)
	}
	saved, err := engine.ReadSave("save", data)
	if err != nil {
		t.Fatal(err)
	}
	again, err := saved.Resume(engine.ResumeOptions{Set: options.Set, Rounds: options.Rounds, Listen: setup.Listen, Language: setup.Language, Verify: setup.Verify})
	if err != nil {
		t.Fatal(err)
	}
	return again
}

// Shared gives the path of a reference file, or skips the test if it is not at hand.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := Path(t, "../shared/games/"+name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("skipped: the reference file %s is not here", path)
	}
	return path
}

// SharedRows reads a reference table, without its header.
func SharedRows(t *testing.T, name string, separator rune) [][]string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(ReadFile(t, Shared(t, name))))
	reader.Comma = separator
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 20 {
		t.Fatal(name, err)
	}
	return rows[1:]
}

// Simulated gives the statistics of some games, always the same.
func Simulated(t testing.TB, game *engine.Game, games int) engine.Summary {
	t.Helper()
	findings, err := engine.Simulate(t.Context(), engine.Simulation{Runs: []*engine.Game{game}, Games: games, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return findings.Summaries()[0]
}

// ReadSave reads a save that must be sound.
func ReadSave(t *testing.T, data []byte) *engine.Saved {
	t.Helper()
	saved, err := engine.ReadSave("game.json", data)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

// DiagnosticsOf gives those of an error that must have some.
func DiagnosticsOf(t *testing.T, err error) []engine.Diagnostic {
	t.Helper()
	failure, ok := errors.AsType[*engine.Error](err)
	if !ok {
		t.Fatalf("got %v, want diagnostics", err)
	}
	return failure.Diagnostics
}

// Metric finds one by its name.
func Metric(s engine.Summary, name string) engine.Metric {
	return s.Metrics[slices.IndexFunc(s.Metrics, func(m engine.Metric) bool { return m.Name == name })]
}
