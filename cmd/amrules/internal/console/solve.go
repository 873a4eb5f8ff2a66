package console

import (
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	shortest = text.New(
		"Shortest solution, in moves: {1}",
		"Plus courte solution, en nombre de coups : {1}")
	noSolution = text.New("There is no solution.", "Il n'y a pas de solution.")
	explored   = text.New("States explored: {1}", "États explorés : {1}")
	graphSize  = text.New("Nodes: {1}  Edges: {2}", "Nœuds : {1}  Arcs : {2}")
)

// Solution shows how the puzzle stood, then each choice with the state that it leads to.
func (s *Screen) Solution(solution engine.Solution) {
	s.Board(solution.Board)
	s.Position(solution.Start, 1)
	s.line()
	if solution.Solved {
		s.line(s.paint(colours["green"].Bold(true), s.in(shortest, strconv.Itoa(len(solution.Choices)))))
		rows := [][]string{{"", "", solution.States[0].In(s.language)}}
		for i, choice := range solution.Choices {
			label := s.paint(bold, choice.Label.In(s.language))
			rows = append(rows, []string{strconv.Itoa(i + 1), label, solution.States[i+1].In(s.language)})
		}
		s.table(rows, func(column int) bool { return column == 0 })
	} else {
		s.line(s.paint(bold, s.in(noSolution)))
	}
	s.line(s.paint(faint, s.in(explored, strconv.Itoa(solution.Explored))))
}

// Graph lists each state, with its choices and where they lead.
func (s *Screen) Graph(g engine.Graph) {
	edges := g.Edges
	for i, node := range g.Nodes {
		s.line()
		s.line(s.paint(bold, node.In(s.language)))
		for ; len(edges) > 0 && edges[0].From == i; edges = edges[1:] {
			s.line("  ", edges[0].Choice.Label.In(s.language), " → ", g.Nodes[edges[0].To].In(s.language))
		}
	}
	s.line()
	s.Say(graphSize, strconv.Itoa(len(g.Nodes)), strconv.Itoa(len(g.Edges)))
}

// Dot writes a graph for Graphviz.
func (s *Screen) Dot(g engine.Graph) {
	label := func(text string) string {
		return ` [label="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"];`
	}
	s.line("digraph moves {")
	for i, node := range g.Nodes {
		s.line("  n", strconv.Itoa(i), label(node.In(s.language)))
	}
	for _, edge := range g.Edges {
		s.line("  n", strconv.Itoa(edge.From), " -> n", strconv.Itoa(edge.To), label(edge.Choice.ID))
	}
	s.line("}")
}
