package validate_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"testing"
	"testing/fstest"

	"amrules/validate"
)

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return files
}

// The board has a kind that only its profile knows, and two profiles lead to one error.
var class = folder(
	"class/broken.toml", "extends = 'socialiste'\nmetrics.x = 'state.csah'",
	"class/child.toml", "extends = 'broken'",
	"class/lake.toml", "cells = [{ kind = 'rest' }, { kind = 'lake' }]",
	"class/more/own.toml", `rules = "antimonopoly"
		board = "../lake.toml"
		kinds.lake.land = []
		players = [{ strategy = "prudent", count = 2 }]
		tests = [{ expect = ["true"] }, { expect = ["false"] }]`,
	"class/.hidden/a.toml", "?", "class/testdata/b.toml", "?", "class/notes.txt", "?",
	"class/node_modules/c.toml", "?",
)

func outline(report validate.Report) string {
	var places []string
	for _, d := range report.Diagnostics {
		places = append(places, d.File+" "+d.Code)
	}
	return fmt.Sprint(len(report.Files), " files: ", places)
}

func TestACheckerReadsItsOwnFiles(t *testing.T) {
	const whole = "4 files: [class/broken.toml unknown-field]"
	for path, want := range map[string]string{
		".": whole, "class": whole, "./class/": whole,
		"class/more":       "1 files: []",
		"builtin:monopoly": "1 files: []",
		"absent.toml":      "1 files: [absent.toml file-not-found]",
	} {
		report, err := validate.Checker{Files: class, Static: true}.Check(t.Context(), path)
		if got := outline(report); err != nil || got != want {
			t.Errorf("%s gives %q (%v), want %q", path, got, err, want)
		}
	}
	report, err := validate.Checker{Files: class}.Test(t.Context())
	if err != nil || len(report.Tests) != 2 || report.Failed() != 1 || len(report.Diagnostics) != 1 {
		t.Errorf("the tests give %+v (%v)", report, err)
	}
}

func TestTheDiskGivesTheSameReport(t *testing.T) {
	root := t.TempDir()
	err := os.CopyFS(root, class)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(root)
	want, _ := validate.Checker{Files: class}.Check(t.Context(), "class")
	if got := validate.Check("class"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %s, want %s", outline(got), outline(want))
	}
}

func TestAStaticCheckPlaysNoGame(t *testing.T) {
	files := folder("p.toml", "extends = 'socialiste'\nmetrics.x = 'div(1, round - round)'")
	for static, want := range map[bool]int{true: 0, false: 1} {
		report, err := validate.Checker{Files: files, Static: static}.Check(t.Context())
		if err != nil || report.Errors() != want {
			t.Errorf("static: %v gives %s (%v)", static, outline(report), err)
		}
	}
}

// countdown is cancelled once it has been looked at some number of times, so that no test depends on a clock.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsGamesUnderWay(t *testing.T) {
	// Nobody ever goes out, so the test would play all its rounds.
	endless := folder("p.toml", `rules = "antimonopoly"
		cells = [{ kind = "rest" }]
		players = [{ strategy = "prudent", count = 2 }]
		tests = [{ rounds = 1_000, expect = ["true"] }]`)
	checker := validate.Checker{Files: endless}
	for name, run := range map[string]func(context.Context) error{
		"check": func(ctx context.Context) error { _, err := checker.Check(ctx); return err },
		"test":  func(ctx context.Context) error { _, err := checker.Test(ctx); return err },
	} {
		for _, looks := range []int{0, 50} {
			ctx := &countdown{t.Context(), looks}
			err := run(ctx)
			if !errors.Is(err, context.Canceled) || ctx.left < -10 {
				t.Errorf("%s gives %v, and went on for %d looks at its context", name, err, -ctx.left)
			}
		}
	}
}
