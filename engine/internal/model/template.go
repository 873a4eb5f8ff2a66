package model

import (
	"slices"

	"amrules/engine/internal/words"
)

// Template is a text with expressions in it.
type Template struct{ En, Fr []Piece }

// Piece is some words, then the value of an expression if there is one.
type Piece struct {
	Words string
	Value *Expr
}

// Literal is a template without expressions.
func Literal(text words.Text) *Template {
	return &Template{En: []Piece{{Words: text.En}}, Fr: []Piece{{Words: text.Fr}}}
}

// EachExpr visits the place of each expression; the template may be nil.
func (t *Template) EachExpr(visit func(**Expr)) {
	if t == nil {
		return
	}
	for _, pieces := range [][]Piece{t.En, t.Fr} {
		for i := range pieces {
			if pieces[i].Value != nil {
				visit(&pieces[i].Value)
			}
		}
	}
}

func (t *Template) clone() *Template {
	if t == nil {
		return nil
	}
	return &Template{En: slices.Clone(t.En), Fr: slices.Clone(t.Fr)}
}
