package jsonout

import (
	"cmp"

	"amrules/engine"
)

type origin struct {
	Text string `json:"text"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// Rules writes the rules in force.
func (w Writer) Rules(scenario engine.Scenario, rules []engine.Rule) {
	type rule struct {
		Section string       `json:"section"`
		Name    string       `json:"name"`
		Label   string       `json:"label,omitzero"`
		Value   engine.Value `json:"value,omitzero"`
		origin
		Replaces []origin `json:"replaces,omitzero"`
	}
	var list []rule
	for _, r := range rules {
		entry := rule{
			Section: r.Section, Name: r.Name, Label: r.Label.In(w.language),
			Value: r.Value, origin: origin(r.Origins[0]),
		}
		for _, earlier := range r.Origins[1:] {
			entry.Replaces = append(entry.Replaces, origin(earlier))
		}
		list = append(list, entry)
	}
	_ = w.encoder.Encode(struct {
		Format  int      `json:"format"`
		Profile string   `json:"profile"`
		Files   []string `json:"files"`
		Rules   []rule   `json:"rules"`
	}{format, scenario.Name, scenario.Files, list})
}

type explanation struct {
	Text    string         `json:"text"`
	Value   engine.Value   `json:"value"`
	Of      engine.Value   `json:"of,omitzero"`
	Rounded engine.Value   `json:"rounded,omitzero"`
	Formula origin         `json:"formula,omitzero"`
	Parts   []*explanation `json:"parts,omitzero"`
}

func explain(x *engine.Explanation) *explanation {
	if x == nil {
		return nil
	}
	tree := &explanation{
		Text: cmp.Or(x.Text, x.Label.En), Value: x.Value, Of: x.Of,
		Rounded: x.Rounded, Formula: origin(x.Formula),
	}
	for _, part := range x.Parts {
		tree.Parts = append(tree.Parts, explain(&part))
	}
	return tree
}

// Turn writes the events of a turn, with how each amount came about.
func (w Writer) Turn(scenario engine.Scenario, seed int64, turn int, events []engine.Event) {
	list := []event{}
	for _, e := range events {
		list = append(list, eventOf(e))
	}
	_ = w.encoder.Encode(struct {
		Format  int     `json:"format"`
		Profile string  `json:"profile"`
		Seed    int64   `json:"seed"`
		Turn    int     `json:"turn"`
		Events  []event `json:"events"`
	}{format, scenario.Name, seed, turn, list})
}
