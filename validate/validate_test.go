package validate_test

import (
	"testing"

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
