package model

import "amrules/engine/internal/words"

// View says how to draw the board. Each expression may be nil, but for Cells.
type View struct {
	Legend words.Text
	Shape  string // ring, grid or map
	Entity *Entity
	Cells  *Expr

	Token *Expr     // of a player: the cell where they stand
	Piece *Template // of a player: what stands for them

	Owner, Colour, X, Y *Expr // of a cell
	Symbol              *Template

	Links   *Links // of a map
	Markers []Marker
}

// Marker is a pair of params that stand for a place on the board.
type Marker struct {
	Label words.Text
	X, Y  *Var
}

// Links says how to draw what joins the cells of a map.
type Links struct {
	List                          *Expr
	From, To                      *Var
	Owner, Colour, Length, Dashed *Expr // of a link
	Caption                       *Template
}

func (v *View) eachExpr(visit func(**Expr)) {
	exprs, templates := []**Expr{&v.Cells, &v.Token, &v.Owner, &v.Colour, &v.X, &v.Y}, []*Template{v.Piece, v.Symbol}
	if l := v.Links; l != nil {
		exprs = append(exprs, &l.List, &l.Owner, &l.Colour, &l.Length, &l.Dashed)
		templates = append(templates, l.Caption)
	}
	for _, kind := range v.Entity.Kinds {
		templates = append(templates, kind.Caption)
	}
	for _, e := range exprs {
		visit(e)
	}
	for _, template := range templates {
		template.EachExpr(visit)
	}
}
