package jsonout

import (
	"amrules/engine"
	"amrules/validate"
)

type diagnostic struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Code     string `json:"code"`
	Message  string `json:"message"`
}

func (w Writer) diagnostics(found []engine.Diagnostic) []diagnostic {
	list := []diagnostic{}
	for _, d := range found {
		severity := "error"
		if d.Warning {
			severity = "warning"
		}
		list = append(list, diagnostic{d.File, d.Line, d.Column, severity, d.Code, d.Sentence(w.language)})
	}
	return list
}

// Diagnostics writes the findings of check.
func (w Writer) Diagnostics(found []engine.Diagnostic) {
	_ = w.encoder.Encode(struct {
		Format      int          `json:"format"`
		Diagnostics []diagnostic `json:"diagnostics"`
	}{format, w.diagnostics(found)})
}

// Tests writes the findings of test.
func (w Writer) Tests(report validate.TestReport) {
	type test struct {
		File     string       `json:"file"`
		Name     string       `json:"name"`
		Passed   bool         `json:"passed"`
		Failures []diagnostic `json:"failures"`
	}
	tests := []test{}
	for _, t := range report.Tests {
		tests = append(tests, test{t.File, t.Name.In(w.language), len(t.Failures) == 0, w.diagnostics(t.Failures)})
	}
	_ = w.encoder.Encode(struct {
		Format      int          `json:"format"`
		Passed      int          `json:"passed"`
		Failed      int          `json:"failed"`
		Tests       []test       `json:"tests"`
		Diagnostics []diagnostic `json:"diagnostics"`
	}{format, len(tests) - report.Failed(), report.Failed(), tests, w.diagnostics(report.Diagnostics)})
}

// Verdict writes the findings of referee. missing lists the values that the trace has no column for.
func (w Writer) Verdict(v engine.Verdict, missing []string) {
	type difference struct {
		Turn     int          `json:"turn"`
		Column   string       `json:"column"`
		Expected engine.Value `json:"expected"`
		Found    engine.Value `json:"found"`
		Line     int          `json:"line"`
	}
	document := struct {
		Format int  `json:"format"`
		Agrees bool `json:"agrees"`
		*difference
		Turns    int      `json:"turns,omitzero"`
		Checked  []string `json:"checked"`
		Ignored  []string `json:"ignored,omitzero"`
		Missing  []string `json:"missing"`
		Finished bool     `json:"finished"`
	}{
		Format: format, Agrees: v.Agrees, Turns: v.Turn,
		Checked: v.Checked, Ignored: v.Ignored, Missing: missing, Finished: v.Whole,
	}
	if !v.Agrees {
		document.Turns, document.difference = 0, &difference{v.Turn, v.Column, v.Expected, v.Found, v.Line}
	}
	_ = w.encoder.Encode(document)
}
