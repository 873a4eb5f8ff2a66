package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func testFailures(t *testing.T, path string) (failures []engine.Diagnostic) {
	t.Helper()
	results, err := engine.Test(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range results {
		failures = append(failures, result.Failures...)
	}
	return failures
}

// A manual whose examples do not run is worse than none.
func TestExamplesInTheManualRaiseNothing(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	examples := 0
	for _, page := range append(pages, "../README.md") {
		for _, block := range regexp.MustCompile("(?s)```(toml|csv)\n(.*?)```").FindAllStringSubmatch(readFile(t, page), -1) {
			examples++
			path := write(t, "example."+block[1], block[2])
			if found := slices.Concat(engine.Inspect(path, nil).Diagnostics, testFailures(t, path)); len(found) > 0 {
				t.Errorf("%s: %v\n%s", page, &engine.Error{Diagnostics: found}, block[2])
			}
		}
	}
	if examples < 18 {
		t.Errorf("only %d examples were found", examples)
	}
}

func TestEveryCodeHasAnExampleThatRaisesIt(t *testing.T) {
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|.*\\| `(.*)` \\|$").FindAllStringSubmatch(readFile(t, "../docs/diagnostics.md"), -1) {
		code, text := row[1], strings.ReplaceAll(row[2], "`<br>`", "\n")
		documented = append(documented, code)
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			if !regexp.MustCompile(`^(title|rules|extends) `).MatchString(text) {
				text = "extends = 'socialiste'\n" + text
			}
			var found []engine.Diagnostic
			path := write(t, "mine.toml", text,
				"empty.csv", "", "with-notes.csv", "kind,notes\nrest,a", "windows.csv", "kind,name\nrest,D\xe9part")
			switch {
			case code == "bad-shard":
				_, err := engine.Merge([]engine.ShardFile{{Name: path, JSON: []byte(text)}})
				found = diagnosticsOf(t, err)
			case code == "bad-save":
				_, err := engine.ReadSave(path, []byte(text))
				found = diagnosticsOf(t, err)
			case code == "unsolvable":
				_, err := load(t, "socialiste", engine.Options{}).Solve(t.Context(), engine.SolveOptions{})
				found = diagnosticsOf(t, err)
			case code == "useless-flag":
				found = load(t, "capitaliste", engine.Options{Set: map[string]string{"prudent.max_share": "5"}}).Scenario().Warnings
			case strings.Contains(text, "expect = "):
				found = testFailures(t, path)
			default:
				found = engine.Inspect(path, nil).Diagnostics
			}
			if !slices.ContainsFunc(found, func(d engine.Diagnostic) bool { return d.Code == code }) {
				t.Errorf("%s\ngives: %v", text, &engine.Error{Diagnostics: found})
			}
		})
	}
	sources, _ := filepath.Glob("internal/diag/*.go")
	for _, source := range sources {
		for _, message := range regexp.MustCompile(`message\("([a-z-]+)"`).FindAllStringSubmatch(readFile(t, source), -1) {
			if !slices.Contains(documented, message[1]) {
				t.Errorf("%s is not in the manual", message[1])
			}
		}
	}
}
