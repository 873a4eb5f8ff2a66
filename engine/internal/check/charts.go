package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// checkCharts reads [results.charts].
func (c *checker) checkCharts(table *read.Node) {
	for _, n := range c.declarations(table) {
		if !c.shaped(n, read.Table, diag.ATable) {
			continue
		}
		c.keys(n, "label", "x_label", "y_label", "series")
		chart := &model.Chart{Name: n.Key, Label: c.label(n), X: c.text(n.Get("x_label")), Y: c.text(n.Get("y_label"))}
		overRounds := true
		for _, entry := range c.declarations(c.need(n, "series")) {
			if !c.shaped(entry, read.Table, diag.ATable) {
				continue
			}
			series := c.checkSeries(entry)
			series.Key = chart.Name + "." + series.Name
			chart.Series = append(chart.Series, series)
			overRounds = overRounds && series.ByRound() && series.X == nil
		}
		if overRounds && n.Get("x_label") == nil {
			chart.X = diag.RoundAxis
		}
		c.game.Charts = append(c.game.Charts, chart)
	}
}

func (c *checker) checkSeries(n *read.Node) *model.Series {
	c.keys(n, "label", "style", "x", "y", "names")
	series := &model.Series{
		Name: n.Key, At: n.KeyAt, Label: c.label(n),
		Style: c.oneOf(n.Get("style"), "line", "steps", "points", "bars"),
		Y:     c.inheriting(c.need(n, "y"), scope{}, c.expr),
	}
	series.Y = c.coordinate(series.Y, series.ByRound())
	if x := n.Get("x"); x != nil {
		series.X = c.coordinate(c.expr(x, scope{}), series.ByRound())
	}
	switch names := n.Get("names"); {
	case names == nil || isInvalid(series.Y):
	case series.ByRound():
		c.fail(diag.NamesNeedAList.At(names.KeyAt))
	default:
		series.Names, _ = c.list(c.shown(c.expr(names, scope{})))
	}
	return series
}

// coordinate checks that e is a number, or else a list of numbers. A nil one leaves its point out.
func (c *checker) coordinate(e *model.Expr, single bool) *model.Expr {
	if single {
		if e.Type.IsNumber() {
			return e
		}
		return c.number(e)
	}
	list, item := c.list(e)
	if item.IsNumber() || isInvalid(list) {
		return list
	}
	return c.convert(list, model.ListOf(model.NumberType))
}
