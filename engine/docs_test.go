package engine_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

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
		t.Error(err)
	}
	for _, result := range results {
		failures = append(failures, result.Failures...)
	}
	return failures
}

// manual gives the text of each page, in both languages, by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{"../README.md": readFile(t, "../README.md")}
	err := filepath.WalkDir("../docs", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			pages[filepath.ToSlash(path)] = readFile(t, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// A block with a file's name after its language is a file that the other examples of its page may name.
var exampleBlock = regexp.MustCompile("(?s)```(toml|csv) ?(\\S*)\n(.*?)```")

// withoutComments gives the same text for two files that differ only by their comments.
func withoutComments(format, text string) string {
	var decoded object
	if format != "toml" || toml.Unmarshal([]byte(text), &decoded) != nil {
		return text
	}
	return fmt.Sprintf("%#v", decoded)
}

// A manual whose examples do not run is worse than none.
func TestExamplesInTheManualRaiseNothing(t *testing.T) {
	t.Parallel()
	pages := manual(t)
	// Most French examples are the English ones with other comments, and are not worth loading again.
	loaded := map[string]bool{}
	for _, page := range slices.Sorted(maps.Keys(pages)) {
		var namedFiles, namedContents []string
		for _, block := range exampleBlock.FindAllStringSubmatch(pages[page], -1) {
			format, name, example := block[1], block[2], block[3]
			if name != "" {
				namedFiles = append(namedFiles, name, example)
				namedContents = append(namedContents, name, withoutComments(format, example))
				continue
			}
			contents := strings.Join(namedContents, "\n") + withoutComments(format, example)
			if loaded[contents] {
				continue
			}
			loaded[contents] = true
			files := slices.Concat([]string{"example." + format, example}, namedFiles)
			t.Run(strings.TrimPrefix(page, "../"), func(t *testing.T) {
				t.Parallel()
				path := write(t, files...)
				found := slices.Concat(engine.Inspect(path, nil).Diagnostics, testFailures(t, path))
				if len(found) > 0 {
					t.Errorf("%s: %v\n%s", page, &engine.Error{Diagnostics: found}, example)
				}
			})
		}
	}
	if len(loaded) < 60 {
		t.Errorf("only %d examples were found", len(loaded))
	}
}

var (
	resultsTable = regexp.MustCompile(`(?m)^\| Expression \| (?:Result|Résultat) \|.*\n.*\n((?:\|.*\n)+)`)
	resultRow    = regexp.MustCompile("^\\| `(.+?)` \\| `(.+?)` \\|")
)

func TestExpressionsInTheManualGiveTheirResults(t *testing.T) {
	var expected []string
	for page, text := range manual(t) {
		for _, table := range resultsTable.FindAllStringSubmatch(text, -1) {
			for line := range strings.Lines(table[1]) {
				row := resultRow.FindStringSubmatch(line)
				if row == nil {
					t.Fatalf("%s: this row has no expression and result: %s", page, line)
				}
				// The line break ends any comment in the expression.
				claim := "(" + strings.ReplaceAll(row[1], `\|`, "|") + "\n) == " + row[2]
				expected = append(expected, strconv.Quote(claim))
			}
		}
	}
	slices.Sort(expected)
	expected = slices.Compact(expected)
	if len(expected) < 60 {
		t.Errorf("only %d expressions were found", len(expected))
	}
	profile := "extends = 'socialiste'\n[[tests]]\ndo = []\nexpect = [\n" + strings.Join(expected, ",\n") + "]"
	failures := testFailures(t, write(t, "results.toml", profile))
	if len(failures) > 0 {
		t.Error(&engine.Error{Diagnostics: failures})
	}
}

var (
	fencedCode = regexp.MustCompile("(?s)```.*?```")
	inlineCode = regexp.MustCompile("`[^`]*`")
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN _-]`)
	link       = regexp.MustCompile(`\]\(([^)]+)\)`)
)

// anchors names the headings of a page as GitHub does.
func anchors(page string) (slugs []string) {
	for _, title := range heading.FindAllStringSubmatch(fencedCode.ReplaceAllString(page, ""), -1) {
		slugs = append(slugs, strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return slugs
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	pages, links := manual(t), 0
	for page, text := range pages {
		prose := inlineCode.ReplaceAllString(fencedCode.ReplaceAllString(text, ""), "")
		for _, found := range link.FindAllStringSubmatch(prose, -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			links++
			file, anchor, _ := strings.Cut(found[1], "#")
			target := page
			if file != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(page), file))
			}
			_, err := os.Stat(target)
			if err != nil {
				t.Errorf("%s links to %s: %v", page, found[1], err)
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s links to %s, and that page has no such heading", page, found[1])
			}
		}
	}
	if links < 100 {
		t.Errorf("only %d links were found", links)
	}
}

// The tests of the schema hold every-key.toml to the loader, so it lacks no key.
func TestEveryKeyIsInTheManual(t *testing.T) {
	pages, places := manual(t), map[string][]object{}
	tablesByPlace(decodeTOML(t, readFile(t, "testdata/every-key.toml")), "", places)
	for _, reference := range []string{"../docs/language", "../docs/fr/language"} {
		var quoted []string
		for page, text := range pages {
			if strings.HasPrefix(page, reference) {
				quoted = append(quoted, inlineCode.FindAllString(fencedCode.ReplaceAllString(text, ""), -1)...)
			}
		}
		explained := regexp.MustCompile(`[\w-]+`).FindAllString(strings.Join(quoted, " "), -1)
		for place, tables := range places {
			for _, table := range tables {
				for key := range table {
					if anyName(key) != "*" && !slices.Contains(explained, key) {
						t.Errorf("the pages of %s do not explain %s.%s", reference, place, key)
					}
				}
			}
		}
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
				"empty.csv", "", "with-notes.csv", "kind,notes\nrest,a", "windows.csv", "kind,name\nrest,D\xe9part",
				"no-rent.toml", "fits = 'antimonopoly'\nformulas.rent = '0'")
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
			case code == "plain-seat":
				options := engine.Options{Players: []engine.Seats{{Group: "aggressive", Count: 2}}}
				found = load(t, "lessons/social-classes", options).Scenario().Warnings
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
