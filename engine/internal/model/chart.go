package model

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Chart is one that the rules declare.
type Chart struct {
	Name        string
	Label, X, Y words.Text // of the chart, and of its axes
	Series      []*Series
	Secret      bool // it reads a hidden value, so it is shown only once the game is over
}

// Series is one set of points in a chart. If Y is a list, each of its items is a point. Otherwise the series gains a
// point after each round.
type Series struct {
	Name  string
	Key   string // unique in the game; saves use it
	At    diag.Span
	Label words.Text
	Style string
	Y     *Expr
	X     *Expr // a list if Y is one; nil for the position of the item, or for the round
	Names *Expr // a list that names the points, or nil
}

// ByRound tells a series that gains a point after each round.
func (s *Series) ByRound() bool { return s.Y.Type.Base != List }

// EachExpr visits the place of each expression that the chart has.
func (c *Chart) EachExpr(visit func(**Expr)) {
	for _, s := range c.Series {
		for _, e := range []**Expr{&s.X, &s.Y, &s.Names} {
			if *e != nil {
				visit(e)
			}
		}
	}
}
