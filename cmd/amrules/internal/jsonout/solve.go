package jsonout

import (
	"slices"

	"amrules/engine"
)

// Solution writes what a solver found. States are in English, so that a script can compare them.
func (w Writer) Solution(scenario engine.Scenario, s engine.Solution) {
	document := struct {
		Format   int      `json:"format"`
		Solved   bool     `json:"solved"`
		Length   *int     `json:"length"`
		Choices  []string `json:"choices"`
		States   []string `json:"states"`
		Profile  string   `json:"profile"`
		Seed     int64    `json:"seed"`
		Values   values   `json:"values"` // at the start
		Explored int      `json:"explored"`
	}{
		Format: format, Solved: s.Solved, Choices: []string{}, States: english(s.States),
		Profile: scenario.Name, Seed: s.Start.Seed, Explored: s.Explored,
		Values: byName(slices.Concat(s.Start.Values, s.Start.Players[0].Values)),
	}
	if s.Solved {
		document.Length = new(len(s.Choices))
	}
	for _, choice := range s.Choices {
		document.Choices = append(document.Choices, choice.ID)
	}
	_ = w.encoder.Encode(document)
}

func english(texts []engine.Text) []string {
	all := make([]string, len(texts))
	for i, text := range texts {
		all[i] = text.En
	}
	return all
}

// Graph writes all the states and choices of a puzzle. An edge gives its nodes by their index.
func (w Writer) Graph(scenario engine.Scenario, seed int64, g engine.Graph) {
	type edge struct {
		From   int    `json:"from"`
		To     int    `json:"to"`
		Choice string `json:"choice"`
	}
	edges := make([]edge, len(g.Edges))
	for i, e := range g.Edges {
		edges[i] = edge{e.From, e.To, e.Choice.ID}
	}
	_ = w.encoder.Encode(struct {
		Format  int      `json:"format"`
		Profile string   `json:"profile"`
		Seed    int64    `json:"seed"`
		Nodes   []string `json:"nodes"`
		Edges   []edge   `json:"edges"`
	}{format, scenario.Name, seed, english(g.Nodes), edges})
}
