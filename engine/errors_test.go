package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"amrules/engine"
)

var wantMark = regexp.MustCompile(`# want: (\S+) «(.*)» (.*)$`)

func corpus(t testing.TB, name, header string) map[string]string {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.Files {
		text := string(file.Data)
		if !strings.HasPrefix(text, "rules") && !strings.HasPrefix(text, "extends") {
			text = "extends = 'socialiste'\n" + header + text
		}
		files[file.Name] = text
	}
	return files
}

// matchMarks holds the diagnostics to the marks in the text: no more, no fewer, each in its place, in both languages.
func matchMarks(t *testing.T, path, text string, found []engine.Diagnostic) {
	t.Helper()
	for i, line := range strings.Split(text, "\n") {
		mark := wantMark.FindStringSubmatch(line)
		if mark == nil {
			continue
		}
		at := slices.IndexFunc(found, func(d engine.Diagnostic) bool { return d.File == path && d.Line == i+1 })
		if at < 0 {
			t.Errorf("nothing was reported on: %s", line)
			continue
		}
		d := found[at]
		found = slices.Delete(found, at, at+1)
		underlined := string([]rune(d.Source)[d.Column-1:][:d.Width])
		if d.Code != mark[1] || mark[2] != "" && underlined != mark[2] || !strings.Contains(d.Format(engine.English), mark[3]) {
			t.Errorf("on: %s\ngot «%s» %s", line, underlined, d.Format(engine.English))
		}
		if d.Message.Fr == d.Message.En || regexp.MustCompile(`\{\d\}`).MatchString(d.Message.En+d.Message.Fr) {
			t.Errorf("a message is unfinished: %q", d.Message)
		}
	}
	for _, d := range found {
		t.Errorf("not expected: %s", d.Format(engine.English))
	}
}

func TestProblemsAtLoad(t *testing.T) {
	for name, text := range corpus(t, "load.txtar", "") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := write(t, "broken.toml", text)
			if strings.HasPrefix(name, "warnings") {
				matchMarks(t, path, text, load(t, path, engine.Options{}).Scenario().Warnings)
				return
			}
			_, err := engine.Load(path, engine.Options{})
			matchMarks(t, path, text, diagnosticsOf(t, err))
		})
	}
}

func TestProblemsWhilePlaying(t *testing.T) {
	for name, text := range corpus(t, "play.txtar", "order = 'listed'\n") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := write(t, "broken.toml", text)
			game := load(t, path, engine.Options{})
			for _, listen := range []func(engine.Event){nil, func(engine.Event) {}} {
				_, err := game.Start(engine.Setup{Dice: []int{1, 1, 1, 1}, Listen: listen}).Play(nil)
				matchMarks(t, path, text, diagnosticsOf(t, err))
			}
		})
	}
}

// Each of these would take minutes, gigabytes or the whole Go stack without its limit.
func TestLimits(t *testing.T) {
	const header = "extends = 'socialiste'\n"
	var doubling, chain strings.Builder
	doubling.WriteString(header + "formulas.f0 = { is = 'round' }\nmetrics.m = 'f60()'\n")
	for i := range 60 {
		fmt.Fprintf(&doubling, "formulas.f%d = { is = 'max(f%d(), f%[2]d())' }\n", i+1, i)
	}
	chain.WriteString(header + "formulas.f0 = { is = 'round' }\n")
	for i := range 900 {
		fmt.Fprintf(&chain, "formulas.f%d = { is = '%sf%d()' }\n", i+1, strings.Repeat("-", 50), i)
	}
	var ancestors, heirs []string
	for i := range 20 {
		ancestors = append(ancestors, fmt.Sprintf("p%d.toml", i), fmt.Sprintf("extends = 'p%d'", i+1))
		if i < 14 {
			heirs = append(heirs, fmt.Sprintf("p%d.toml", i), fmt.Sprintf("extends = 'p%d'\nformulas.rent = 'inherited + inherited + inherited + inherited'", i+1))
		}
	}
	for name, c := range map[string]struct {
		files []string
		code  string
	}{
		"large file":        {[]string{"p.toml", header + strings.Repeat("#", 9<<20)}, "limit"},
		"nested arrays":     {[]string{"p.toml", "a = " + strings.Repeat("[", 1<<20)}, "limit"},
		"nested keys":       {[]string{"p.toml", strings.Repeat("a.", 1<<20) + "a = 1"}, "limit"},
		"nested brackets":   {[]string{"p.toml", header + "formulas.rent = '" + strings.Repeat("(", 5000) + "'"}, "limit"},
		"long expression":   {[]string{"p.toml", header + "formulas.rent = '" + strings.Repeat("1+", 40_000) + "1'"}, "limit"},
		"chain of formulas": {[]string{"p.toml", chain.String()}, "limit"},
		"many cells":        {[]string{"p.toml", header + "cells = [" + strings.Repeat("{ kind = 'rest' },", 100_001) + "]"}, "limit"},
		"long list":         {[]string{"p.toml", "a = [" + strings.Repeat("1,", 1_000_002) + "]"}, "limit"},
		"many parents":      {ancestors, "limit"},
		"growing inherited": {append(heirs, "p14.toml", header), "limit"},
		"doubling formulas": {[]string{"p.toml", doubling.String()}, "limit"},
	} {
		t.Run(name, func(t *testing.T) {
			game, err := engine.Load(write(t, c.files...), engine.Options{Rounds: 1})
			if err == nil {
				_, err = game.Start(engine.Setup{}).Play(nil)
			}
			if d := diagnosticsOf(t, err)[0]; d.Code != c.code {
				t.Errorf("got %s", d.Format(engine.English))
			}
		})
	}
}

// Inlining must not copy sentences without bound: this would be millions of expressions.
func TestInliningHasABudget(t *testing.T) {
	var text strings.Builder
	text.WriteString("extends = 'socialiste'\nactions.a0.steps = [{ say = '" + strings.Repeat("{round}", 500) + "' }]\n")
	for i := range 12 {
		fmt.Fprintf(&text, "actions.a%d.steps = [{ do = 'a%d()' }, { do = 'a%[2]d()' }]\n", i+1, i)
	}
	path := write(t, "p.toml", text.String()+"events = [{ steps = ["+strings.Repeat("{ do = 'a8()' },", 60)+"] }]")
	if allocations := testing.AllocsPerRun(1, func() { load(t, path, engine.Options{}) }); allocations > 1e6 {
		t.Errorf("loading took %v allocations", allocations)
	}
}

// FuzzLoad has no opinion on what loads: whatever the file, loading and playing must come back, without a panic.
func FuzzLoad(f *testing.F) {
	for _, name := range []string{"load.txtar", "play.txtar"} {
		for _, text := range corpus(f, name, "") {
			f.Add(text)
		}
	}
	path := filepath.Join(f.TempDir(), "fuzz.toml")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		exercise(t, path)
	})
}

func exercise(t *testing.T, path string) {
	game, err := engine.Load(path, engine.Options{Rounds: 3})
	if err == nil {
		game.Scenario()
		match := game.Start(engine.Setup{Controlled: []int{1}, Listen: func(engine.Event) {}})
		if _, err = match.Play(randomAgent(1)); err == nil {
			_, err = match.Board()
		}
	}
	if err != nil && len(diagnosticsOf(t, err)) == 0 {
		t.Error("an error without a diagnostic")
	}
}
