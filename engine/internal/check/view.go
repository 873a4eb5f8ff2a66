package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// checkView reads [view], which says how the board is drawn.
func (c *checker) checkView(n *read.Node) {
	if n == nil {
		return
	}
	c.keys(n, "shape", "cells", "token", "piece", "owner", "colour", "symbol", "x", "y", "links", "markers", "legend")
	cells, cell := c.list(c.expr(c.need(n, "cells"), scope{}))
	cell = c.ring(cells.As(cell))
	if cell.Base == model.Invalid {
		return
	}
	ofPlayer, ofCell := selfScope(c.game.Player, 0), selfScope(cell.Entity, 0)
	c.game.View = &model.View{
		Shape:  c.oneOf(n.Get("shape"), "ring", "grid", "map"),
		Entity: cell.Entity,
		Cells:  c.convert(cells, model.ListOf(cell)),
		Token:  c.optional(n.Get("token"), ofPlayer, cell.OrNil()),
		Piece:  c.template(n.Get("piece"), ofPlayer),
		Owner:  c.optional(n.Get("owner"), ofCell, c.game.Player.Type().OrNil()),
		Colour: c.optional(n.Get("colour"), ofCell, model.TextType.OrNil()),
		Legend: c.text(n.Get("legend")),
		Symbol: c.template(n.Get("symbol"), ofCell),
		Links:  c.checkLinks(n.Get("links"), cell),
	}
	params := map[string]*model.Var{}
	for _, param := range c.game.Params {
		params[param.Name] = param
	}
	for _, marker := range c.entries(n.Get("markers")) {
		c.keys(marker, "label", "x", "y")
		x, _ := lookup(c, c.need(marker, "x"), diag.Param, params)
		y, _ := lookup(c, c.need(marker, "y"), diag.Param, params)
		if c.shaped(marker, read.Table, diag.ATable) {
			c.game.View.Markers = append(c.game.View.Markers, model.Marker{Label: c.label(marker), X: x, Y: y})
		}
	}
	if c.game.View.Shape != "ring" {
		c.game.View.X = c.typed(c.need(n, "x"), ofCell, model.IntType)
		c.game.View.Y = c.typed(c.need(n, "y"), ofCell, model.IntType)
	}
}

func (c *checker) checkLinks(n *read.Node, cell model.Type) *model.Links {
	if n == nil || !c.keys(n, "list", "owner", "colour", "length", "dashed", "caption") {
		return nil
	}
	list, link := c.links(c.expr(c.need(n, "list"), scope{}))
	if link == nil {
		return nil
	}
	s := selfScope(link.Entity, 0)
	c.convert(link.from.Of(link.Self.Read(list.At), list.At), cell)
	return &model.Links{
		List: list, From: link.from, To: link.to,
		Caption: c.template(n.Get("caption"), s),
		Owner:   c.optional(n.Get("owner"), s, c.game.Player.Type().OrNil()),
		Colour:  c.optional(n.Get("colour"), s, model.TextType.OrNil()),
		Length:  c.optional(n.Get("length"), s, model.IntType),
		Dashed:  c.optional(n.Get("dashed"), s, model.BoolType),
	}
}

// optional checks an expression of a type, and gives nil if its key is absent.
func (c *checker) optional(n *read.Node, s scope, want model.Type) *model.Expr {
	if n == nil {
		return nil
	}
	return c.typed(n, s, want)
}
