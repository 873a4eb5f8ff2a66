package jsonout

import (
	"encoding/json"
	"strings"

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

// Verdict writes the findings of referee.
func (w Writer) Verdict(v engine.Verdict) {
	if v.Agrees {
		_ = w.encoder.Encode(struct {
			Format int  `json:"format"`
			Agrees bool `json:"agrees"`
			Turns  int  `json:"turns"`
		}{format, true, v.Turn})
		return
	}
	found, _ := json.Marshal(v.Found) // any string can be
	if number := strings.NewReplacer(" ", "", ",", ".").Replace(v.Found); v.Column != "dice" && json.Unmarshal([]byte(number), new(float64)) == nil {
		found = []byte(number)
	}
	_ = w.encoder.Encode(struct {
		Format   int             `json:"format"`
		Agrees   bool            `json:"agrees"`
		Turn     int             `json:"turn"`
		Column   string          `json:"column"`
		Expected engine.Value    `json:"expected"`
		Found    json.RawMessage `json:"found"`
		Line     int             `json:"line"`
	}{format, false, v.Turn, v.Column, v.Expected, found, v.Line})
}
