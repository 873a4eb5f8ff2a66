package validate

import (
	"errors"
	"slices"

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

// Test runs the tests of files and folders, which are given as to [Check].
func Test(paths ...string) TestReport {
	var report TestReport
	for _, file := range allFiles(paths) {
		results, err := engine.Test(file, nil)
		if failure, ok := errors.AsType[*engine.Error](err); ok {
			for _, d := range failure.Diagnostics {
				d = located(d, file)
				if !slices.Contains(report.Diagnostics, d) {
					report.Diagnostics = append(report.Diagnostics, d)
				}
			}
		}
		for _, result := range results {
			report.Tests = append(report.Tests, FileTest{printable(file), result})
		}
	}
	return report
}
