package validate_test

import (
	"testing"

	"amrules/engine"
	"amrules/validate"
)

// Teachers copy the shipped files, so these must not raise even a warning.
func TestShippedFilesRaiseNothing(t *testing.T) {
	for _, folders := range [][]string{{"../rules", "../boards", "../profiles"}, {"../boards"}} {
		if report := validate.Check(folders...); len(report.Files) < 4 || len(report.Diagnostics) > 0 {
			t.Errorf("%v: %v", report.Files, report.Diagnostics)
		}
	}
}

func TestShippedTestsPass(t *testing.T) {
	report, files := validate.Test("../rules", "../profiles"), map[string]bool{}
	for _, test := range report.Tests {
		if files[test.File] = true; len(test.Failures) > 0 {
			t.Errorf("%s: %s\n%v", test.File, test.Name.En, &engine.Error{Diagnostics: test.Failures})
		}
	}
	if len(report.Diagnostics) > 0 || len(files) < 8 {
		t.Errorf("%d files have tests, and the rules and each lesson must: %v", len(files), report.Diagnostics)
	}
}

// BenchmarkCheck times `amrules check` on one profile, trial games included.
func BenchmarkCheck(b *testing.B) {
	for _, profile := range []string{"socialiste", "europe-covid", "lessons/state-loans"} {
		b.Run(profile, func(b *testing.B) {
			for b.Loop() {
				if report := validate.Check("builtin:" + profile); len(report.Diagnostics) > 0 {
					b.Fatal(report.Diagnostics)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/check")
		})
	}
}
