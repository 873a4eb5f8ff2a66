package engine

import (
	"cmp"
	"context"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// DefaultStates is how many states [Game.Solve] looks at, unless it is told otherwise.
const DefaultStates = 1_000_000

// SolveOptions says how a game is solved.
type SolveOptions struct {
	Seed  int64 // for what set-up draws
	Limit int   // the most states to look at; 0 for [DefaultStates]
}

// Solution is a shortest series of choices that reaches a goal, if there is one.
type Solution struct {
	Solved   bool
	Choices  []Option // their IDs and labels
	States   []Text   // at the start, then after each choice
	Start    Result   // how the game stood at first
	Board    Board    // likewise
	Explored int      // the states looked at
}

// Graph is all the states that a game can reach, the first being its start.
type Graph struct {
	Nodes []Text
	Edges []Edge
}

// Edge is a choice that leads from one state to another, given by their indexes.
type Edge struct {
	From, To int
	Choice   Option
}

// Solve searches breadth first through the choices of a game of one player, with no chance after its set-up and no
// limit on rounds. Its error is an [*Error], or that of ctx.
func (g *Game) Solve(ctx context.Context, puzzle SolveOptions) (Solution, error) {
	e, err := g.explorer(puzzle, false)
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Solved: e.won()}
	if s.Start, err = e.Result(); err != nil {
		return s, err
	}
	if s.Board, err = e.Board(); err != nil {
		return s, err
	}
	var ids []string
	if e.status != Over {
		var cameBy []Edge // to each state but the first
		err = e.explore(ctx, func(edge Edge) bool {
			if edge.To > len(cameBy) {
				cameBy = append(cameBy, edge)
			}
			if s.Solved = e.won(); s.Solved {
				for ids = []string{edge.Choice.ID}; edge.From > 0; ids = append(ids, edge.Choice.ID) {
					edge = cameBy[edge.From-1]
				}
			}
			return !s.Solved
		})
	}
	if s.Explored = max(1, len(e.seen)); err != nil || !s.Solved {
		return s, err
	}
	slices.Reverse(ids)
	return s, e.follow(ids, &s)
}

// follow plays a solution again, to put it into words.
func (e *explorer) follow(ids []string, s *Solution) error {
	err := e.begin()
	for i := 0; err == nil; i++ {
		var state Text
		if state, err = e.state(); err != nil || i == len(ids) {
			s.States = append(s.States, state)
			break
		}
		decision, failure := e.Decision()
		if failure != nil {
			return failure
		}
		s.States, s.Choices = append(s.States, state), append(s.Choices, decision.Option(ids[i]))
		err = cmp.Or(e.Answer(ids[i]), e.toQuestion())
	}
	return err
}

// Graph lists every state and choice of a game that [Game.Solve] takes. It goes on past the goal, and leaves out the
// choices that end the game otherwise.
func (g *Game) Graph(ctx context.Context, puzzle SolveOptions) (graph Graph, err error) {
	e, err := g.explorer(puzzle, true)
	if err != nil {
		return graph, err
	}
	first, err := e.state()
	if graph.Nodes = []Text{first}; err != nil || e.status == Over {
		return graph, err
	}
	var unnamed error
	err = e.explore(ctx, func(edge Edge) bool {
		if edge.To == len(graph.Nodes) {
			graph.Nodes = append(graph.Nodes, Text{})
			graph.Nodes[edge.To], unnamed = e.state()
		}
		if edge.To >= 0 {
			graph.Edges = append(graph.Edges, edge)
		}
		return unnamed == nil
	})
	return graph, cmp.Or(err, unnamed)
}

func (g *Game) unsolvable() *diag.Problem {
	switch players := len(g.model.Player.Rows); {
	case players != 1:
		return diag.NotAlone.At(diag.Span{}, words.Count(players))
	case !slices.ContainsFunc(g.model.Ends, func(end *model.End) bool { return end.Goal }):
		return diag.NoGoal.At(diag.Span{})
	}
	return nil
}
