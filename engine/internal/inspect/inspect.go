// Package inspect checks and tests one file of any role. It decides what the file is built with, runs the checks that
// need no play, and has package trial do the rest.
//
// Package validate, which may not import it, reaches it through engine.Inspector.
package inspect

import (
	"cmp"
	"context"
	"io/fs"
	"slices"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/trial"
	"amrules/engine/internal/words"
)

// Inspection is what checking one file revealed.
type Inspection struct {
	Role        read.Role
	Files       []string
	Diagnostics []load.Diagnostic
}

// Check reports what is wrong with a file and with its tests, which it does not run. Unless static is set, a profile
// also plays trial games. Its only error is that of ctx.
func Check(ctx context.Context, file string, files fs.FS, static bool) (Inspection, error) {
	if ctx.Err() != nil {
		return Inspection{}, ctx.Err()
	}
	recipe := load.Recipe{Options: load.Options{Files: files}, Sources: &read.Shelf{}}
	top, problem := recipe.Find(file, read.AnyRole)
	if problem != nil {
		return Inspection{Diagnostics: []load.Diagnostic{{Problem: problem}}}, nil
	}
	role := load.RoleOf(top)
	if role == read.Board {
		recipe.Board, top = top.String(), RulesFor(top)
	} else {
		recipe.Trial = true
	}
	recipe.Unplayed = static
	game, report := recipe.Build(top)
	recipe.Sources.WarnOfEncodings(report)

	var failures []load.Diagnostic
	if role != read.Board && !report.Failed() {
		if role == read.Profile {
			failures = checkProfile(ctx, game, static, report)
		}
		failures = append(failures, checkTests(ctx, top, files, report)...)
	}
	if ctx.Err() != nil {
		return Inspection{}, ctx.Err()
	}
	return Inspection{role, game.Paths, append(load.Diagnostics(report), failures...)}, nil
}

// checkProfile gives the error that a trial game ended with, if any. Otherwise it adds its warnings to the report.
func checkProfile(ctx context.Context, game *load.Game, static bool, report *diag.Report) (failures []load.Diagnostic) {
	var warnings []*diag.Problem
	if !static {
		failures, warnings = trial.Games(ctx, game)
	}
	if failures != nil {
		return failures
	}
	for name, param := range game.Model.NamedParams() {
		if param.At.File == game.Root.At.File && !game.Model.Used[param] && !isOfIdleStrategy(game.Model, param) {
			report.Warn(diag.UnusedParam.At(param.At, words.Quote(name)))
		}
	}
	for _, warning := range warnings {
		report.Warn(warning)
	}
	return nil
}

// isOfIdleStrategy tells the param of a strategy that no seat plays. A file may offer it for another day.
func isOfIdleStrategy(game *model.Game, param *model.Var) bool {
	plays := func(player *model.Row) bool { return game.Stock.Has(player.Value(game.Seat.Strategy).Word, param) }
	return param.Strategy != nil && !slices.ContainsFunc(game.Player.Rows, plays)
}

// checkTests adds to the report what is wrong with the form of a file's tests, and gives the errors of building them.
func checkTests(ctx context.Context, top *read.Document, files fs.FS, report *diag.Report) (failures []load.Diagnostic) {
	for _, test := range top.Root.Get("tests").Entries() {
		switch problem := check.TestProblem(test); {
		case problem != nil && problem.Is(diag.EmptyTest):
			report.Warn(problem)
		case problem != nil:
			report.Add(problem)
		}
		if test.Get("fails") == nil && ctx.Err() == nil {
			_, own := load.Recipe{Options: load.Options{Files: files}, Test: test, Unplayed: true}.Build(top)
			failures = append(failures, load.Errors(own)...)
		}
	}
	return failures
}

// TestResult is the outcome of one of the [[tests]] of a file.
type TestResult struct {
	Name     words.Text
	Failures []load.Diagnostic
	Story    []words.Text // only if it failed
}

// Test runs the tests of a file. Its error is a [*load.Error] for a file that does not load, or that of ctx.
func Test(ctx context.Context, file string, files fs.FS) (results []TestResult, err error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	recipe := load.Recipe{Options: load.Options{Files: files}}
	top, problem := recipe.Find(file, read.AnyRole)
	if problem != nil {
		return nil, load.Failure(problem)
	}
	if top.Role() != read.Board {
		_, report := recipe.Build(top)
		if report.Failed() {
			return nil, &load.Error{Diagnostics: load.Diagnostics(report)}
		}
	}
	for i, test := range top.Root.Get("tests").Entries() {
		failures, story := trial.Test(ctx, top, test, files)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if len(failures) == 0 {
			story = nil
		}
		name := cmp.Or(test.Get("name").Words(), diag.TestNumber.With(words.Count(i+1)))
		results = append(results, TestResult{name, failures, story})
	}
	return results, nil
}
