package load

import (
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Diagnostic is a problem in a game's files. One that shows during a match also tells when it did.
type Diagnostic struct {
	*diag.Problem
	InPlay bool
	Round  int
	Player words.Text // whose turn it was, if anybody's
}

// Error is all that is wrong with a game's files, or the one problem that ended a match.
// The engine turns it into its public counterpart.
type Error struct{ Diagnostics []Diagnostic }

func (e *Error) Error() string {
	lines := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		lines[i] = d.Text.En + " [" + d.Code + "]"
	}
	return strings.Join(lines, "\n")
}

// Failure is the error of one problem.
func Failure(problem *diag.Problem) error { return &Error{[]Diagnostic{{Problem: problem}}} }

// Diagnostics lists the problems of a report, by file and position.
func Diagnostics(report *diag.Report) []Diagnostic {
	var all []Diagnostic
	for _, problem := range report.Problems() {
		all = append(all, Diagnostic{Problem: problem})
	}
	return all
}

// Errors is Diagnostics without the warnings.
func Errors(report *diag.Report) []Diagnostic {
	return slices.DeleteFunc(Diagnostics(report), func(d Diagnostic) bool { return d.Warning })
}
