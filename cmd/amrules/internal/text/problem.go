package text

import (
	"errors"

	"amrules/engine"
)

// Error is a failure that can be told to the user in their own language.
type Error struct{ Message engine.Text }

// Refuse gives an [*Error], whose message is filled in as by [Fill].
func Refuse(message engine.Text, args ...string) error { return &Error{FillBoth(message, args...)} }

func (e *Error) Error() string { return e.Message.En }

// BadRequest is the answer to a request that the program's own page would never send.
var BadRequest = New("The studio did not understand this request.", "Le studio n'a pas compris cette demande.")

var hasErrors = New("The scenario has an error.", "Le scénario contient une erreur.")

// Problem is what a page shows of a failure.
type Problem struct {
	Message     string       `json:"message"`
	Diagnostics []Diagnostic `json:"diagnostics,omitzero"`
}

// ProblemOf words an error, and gives nil for none. If the error holds both an [*Error] and an [*engine.Error], the
// first gives the message and the second the diagnostics.
func ProblemOf(err error, language engine.Language) *Problem {
	if err == nil {
		return nil
	}
	problem := &Problem{Message: err.Error()}
	if failure, ok := errors.AsType[*engine.Error](err); ok {
		problem.Message = hasErrors.In(language)
		problem.Diagnostics = DiagnosticsOf(failure.Diagnostics, language)
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		problem.Message = refusal.Message.In(language)
	}
	return problem
}

// Diagnostic is an [engine.Diagnostic] in one language. One that is about no file has no line.
type Diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Width   int    `json:"width"`
	Warning bool   `json:"warning"`
	Message string `json:"message"`
	Code    string `json:"code"`
}

// DiagnosticsOf words diagnostics. The list is never nil, so that in JSON it is never null.
func DiagnosticsOf(found []engine.Diagnostic, language engine.Language) []Diagnostic {
	list := []Diagnostic{}
	for _, d := range found {
		if d.InOptions {
			d.File, d.Line = "", 0
		}
		list = append(list, Diagnostic{d.File, d.Line, d.Column, d.Width, d.Warning, d.Sentence(language), d.Code})
	}
	return list
}
