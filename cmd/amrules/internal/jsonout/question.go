package jsonout

import (
	"encoding/json"

	"amrules/engine"
)

// Question is a decision, as a program reads it.
type Question struct {
	Event     string            `json:"event"`
	Seat      int               `json:"seat"`
	Name      string            `json:"name"`
	Text      string            `json:"text"`
	Options   []string          `json:"options"`
	Min       engine.Value      `json:"min,omitzero"`
	Max       engine.Value      `json:"max,omitzero"`
	Suggested string            `json:"suggested,omitzero"`
	Together  bool              `json:"together,omitzero"`
	Labels    map[string]string `json:"labels"`
	Details   map[string]values `json:"details"`
	Facts     values            `json:"facts"`
	Refused   *string           `json:"refused,omitzero"`
}

// Question writes a decision that waits for a line. refused is the line just before, if that was no answer to it.
func (w Writer) Question(d engine.Decision, hints bool, refused *string) {
	q := QuestionOf(d, hints, w.language)
	q.Refused = refused
	_ = w.encoder.Encode(q)
}

// QuestionOf gives a decision, with its suggested answer if there are hints.
func QuestionOf(d engine.Decision, hints bool, language engine.Language) Question {
	q := Question{
		Event: "question", Seat: d.Seat, Name: d.Name, Text: d.Question.In(language), Together: d.Together,
		Labels: map[string]string{}, Details: map[string]values{}, Facts: d.Facts,
	}
	if hints {
		q.Suggested = d.Suggested
	}
	if d.Range != nil {
		q.Min, q.Max = d.Range.Min, d.Range.Max
	}
	for _, option := range d.Options {
		q.Options = append(q.Options, option.ID)
		q.Labels[option.ID] = option.Label.In(language)
		q.Details[option.ID] = option.Facts
	}
	return q
}

// Answer reads a line that answers a question: an ID, bare or as a JSON string.
func Answer(line string) string {
	var quoted string
	if json.Unmarshal([]byte(line), &quoted) == nil && quoted != "" {
		return quoted
	}
	return line
}
