package engine

import (
	"context"
	"io/fs"

	"amrules/engine/internal/inspect"
)

// Inspector checks and tests one file at a time. Package validate does so for whole folders, and is the one to call.
type Inspector struct {
	// Files is as [Options.Files].
	Files fs.FS
	// Static leaves the trial games out of [Inspector.Inspect].
	Static bool
}

// Inspection is what loading one file revealed.
type Inspection struct {
	Role        Role     // empty if the file could not be read
	Files       []string // those that were read with it
	Diagnostics []Diagnostic
	Fixes       map[Diagnostic][]Fix // for those that have some
}

// Inspect loads a file of any role, given by its path or its bare name, and reports what is wrong with it and with
// its tests, which it does not run. A profile also plays some trial games, always the same. Rules are loaded
// with stand-ins for players, and a board with the built-in rules that suit it best. Its only error is that of ctx.
func (i Inspector) Inspect(ctx context.Context, file string) (Inspection, error) {
	found, err := inspect.Check(ctx, file, i.Files, i.Static)
	inspection := Inspection{Role(found.Role), found.Files, convert(found.Diagnostics, publicDiagnostic), nil}
	for n, d := range found.Diagnostics {
		if len(d.Fixes) == 0 {
			continue
		}
		if inspection.Fixes == nil {
			inspection.Fixes = map[Diagnostic][]Fix{}
		}
		inspection.Fixes[inspection.Diagnostics[n]] = convert(d.Fixes, publicFix)
	}
	return inspection, err
}

// Inspect is [Inspector.Inspect] with trial games, and without a way to cancel it. files is as [Options.Files].
func Inspect(file string, files fs.FS) Inspection {
	inspection, _ := Inspector{Files: files}.Inspect(context.Background(), file)
	return inspection
}

// TestResult is the outcome of one of the [[tests]] of a file.
type TestResult struct {
	Name     Text
	Failures []Diagnostic // none if it passed
	Story    []Text       // what was told, if it failed
}

// Test runs the [[tests]] that a profile or a rules file holds, each against that file. Its error is an [*Error] for a
// file that does not load, or that of ctx.
func (i Inspector) Test(ctx context.Context, file string) ([]TestResult, error) {
	results, err := inspect.Test(ctx, file, i.Files)
	return convert(results, publicTestResult), publicError(err)
}

// Test is [Inspector.Test] without a way to cancel it. files is as [Options.Files].
func Test(file string, files fs.FS) ([]TestResult, error) {
	return Inspector{Files: files}.Test(context.Background(), file)
}

func publicTestResult(r inspect.TestResult) TestResult {
	return TestResult{Text(r.Name), convert(r.Failures, publicDiagnostic), convert(r.Story, publicText)}
}
