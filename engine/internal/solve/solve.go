// Package solve searches breadth first through the choices of a puzzle: a game of one player, with a goal and no chance
// after its set-up. It finds a shortest way to the goal, or lists every state.
//
// It takes one match back and forth between positions, and compares these by the values that the rules may still read.
package solve

import (
	"cmp"
	"context"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Options says how a game is solved.
type Options struct {
	Seed  int64 // for what set-up draws
	Limit int   // the most states to look at
}

// Solution is a shortest series of choices that reaches a goal, if there is one.
type Solution struct {
	Solved   bool
	Choices  []state.Option
	States   []words.Text // at the start, then after each choice
	Start    state.Result
	Board    state.Board
	Explored int
}

// Edge is a choice that leads from one state to another, given by their indexes.
type Edge struct {
	From, To int
	ID       string
	Label    words.Text
}

// Obstacle tells why a game is no puzzle, or is nil.
func Obstacle(g *load.Game) *diag.Problem {
	switch players := len(g.Model.Player.Rows); {
	case players != 1:
		return diag.NotAlone.At(diag.Span{}, words.Count(players))
	case !slices.ContainsFunc(g.Model.Ends, func(end *model.End) bool { return end.Goal }):
		return diag.NoGoal.At(diag.Span{})
	}
	return nil
}

// Shortest solves a puzzle. Its error is a [*load.Error], or that of ctx.
func Shortest(ctx context.Context, game *load.Game, options Options) (s Solution, err error) {
	e, err := newExplorer(game, options, false)
	if err != nil {
		return s, err
	}
	s.Solved = e.won()
	s.Start, err = e.result()
	if err != nil {
		return s, err
	}
	s.Board, err = e.Board()
	if err != nil {
		return s, err
	}
	var path []string
	if !e.over {
		path, err = e.pathToGoal(ctx)
		s.Solved = path != nil
	}
	s.Explored = max(1, len(e.seen))
	if err != nil || !s.Solved {
		return s, err
	}
	err = e.retell(path, &s)
	return s, err
}

// pathToGoal gives the IDs of the choices, or nil if no goal can be reached.
func (e *explorer) pathToGoal(ctx context.Context) (path []string, err error) {
	var cameBy []Edge // to each state but the first
	err = e.explore(ctx, func(edge Edge) bool {
		if edge.To > len(cameBy) {
			cameBy = append(cameBy, edge)
		}
		if !e.won() {
			return true
		}
		path = []string{edge.ID}
		for edge.From > 0 {
			edge = cameBy[edge.From-1]
			path = append(path, edge.ID)
		}
		slices.Reverse(path)
		return false
	})
	return path, err
}

// retell plays a solution again, to put it into words.
func (e *explorer) retell(path []string, s *Solution) error {
	err := e.begin()
	if err != nil {
		return err
	}
	for {
		name, err := e.positionName()
		s.States = append(s.States, name)
		if err != nil || len(path) == 0 {
			return err
		}
		option, err := e.choose(path[0])
		if err != nil {
			return err
		}
		s.Choices, path = append(s.Choices, option), path[1:]
	}
}

// choose plays the option of an ID, up to the next question.
func (e *explorer) choose(id string) (state.Option, error) {
	q := e.Question()
	decision, err := q.Decision()
	if err != nil {
		return state.Option{}, err
	}
	answer, err := q.AnswerOf(id)
	if err != nil {
		return state.Option{}, err
	}
	e.Machine.Answer(answer)
	return decision.Option(id), e.toQuestion()
}

// Graph names every state of a puzzle, the first being its start, and lists the choices between them. It goes on past
// the goal, and leaves out the choices that end the game otherwise.
func Graph(ctx context.Context, game *load.Game, options Options) (nodes []words.Text, edges []Edge, err error) {
	e, err := newExplorer(game, options, true)
	if err != nil {
		return nil, nil, err
	}
	first, err := e.positionName()
	nodes = []words.Text{first}
	if err != nil || e.over {
		return nodes, nil, err
	}
	var unnamed error
	err = e.explore(ctx, func(edge Edge) bool {
		if edge.To == len(nodes) {
			var name words.Text
			name, unnamed = e.positionName()
			nodes = append(nodes, name)
		}
		if edge.To != gameOver {
			edges = append(edges, edge)
		}
		return unnamed == nil
	})
	return nodes, edges, cmp.Or(err, unnamed)
}
