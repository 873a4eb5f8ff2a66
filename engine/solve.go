package engine

import (
	"cmp"
	"context"

	"amrules/engine/internal/solve"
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
	s, err := solve.Shortest(ctx, g.inner, puzzle.internal())
	return Solution{
		Solved: s.Solved, Choices: convert(s.Choices, publicOption), States: convert(s.States, publicText),
		Start: publicResult(s.Start), Board: publicBoard(s.Board), Explored: s.Explored,
	}, publicError(err)
}

// Graph lists every state and choice of a game that [Game.Solve] takes. It goes on past the goal, and leaves out the
// choices that end the game otherwise.
func (g *Game) Graph(ctx context.Context, puzzle SolveOptions) (graph Graph, err error) {
	nodes, edges, err := solve.Graph(ctx, g.inner, puzzle.internal())
	return Graph{convert(nodes, publicText), convert(edges, publicEdge)}, publicError(err)
}

func (o SolveOptions) internal() solve.Options {
	return solve.Options{Seed: o.Seed, Limit: cmp.Or(max(0, o.Limit), DefaultStates)}
}

func publicEdge(e solve.Edge) Edge { return Edge{e.From, e.To, Option{ID: e.ID, Label: Text(e.Label)}} }
