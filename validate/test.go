package validate

import (
	"context"
	"errors"

	"amrules/engine"
)

// TestReport is the outcome of running the [[tests]] of some files.
type TestReport struct {
	Tests       []FileTest
	Diagnostics []engine.Diagnostic // of the files that do not load
}

// FileTest is the outcome of one test.
type FileTest struct {
	File string
	engine.TestResult
}

// Failed counts the tests that failed.
func (r TestReport) Failed() int {
	failed := 0
	for _, test := range r.Tests {
		failed += min(1, len(test.Failures))
	}
	return failed
}

// Test is [Checker.Test] on the disk.
func Test(paths ...string) TestReport {
	report, _ := Checker{}.Test(context.Background(), paths...)
	return report
}

// Test runs the tests of files and folders, which are given as to [Checker.Check]. The only error is that of ctx,
// which stops a test within a round; the report is then empty.
func (c Checker) Test(ctx context.Context, paths ...string) (TestReport, error) {
	files, err := c.list(ctx, paths)
	if err != nil {
		return TestReport{}, err
	}
	var tests []FileTest
	var found diagnostics
	for _, file := range files {
		results, err := engine.Inspector{Files: c.Files}.Test(ctx, file)
		if failure, ok := errors.AsType[*engine.Error](err); ok {
			found.add(file, failure.Diagnostics)
		} else if err != nil {
			return TestReport{}, err
		}
		for _, result := range results {
			tests = append(tests, FileTest{printable(file), result})
		}
	}
	return TestReport{tests, found.all}, nil
}
