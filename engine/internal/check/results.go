package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// checkResults reads what is looked at rather than played: the ranking, the columns, the metrics, the charts
// and the view.
func (c *checker) checkResults() {
	game, results, ofPlayer := c.game, c.root.Get("results"), selfScope(c.game.Player, 0)
	c.keys(results, "ranking", "players", "game", "heading", "trace", "wealth", "position", "charts")
	for _, n := range c.items(results.Get("ranking")) {
		game.Ranking = append(game.Ranking, c.key(c.expr(n, ofPlayer)))
	}
	game.Heading = c.text(results.Get("heading"))
	game.Position = c.template(results.Get("position"), ofPlayer)
	game.PlayerValues = c.measures(results.Get("players"), ofPlayer)
	game.GameValues = c.measures(results.Get("game"), scope{})

	if n := results.Get("wealth"); n != nil {
		numbers := map[string]*model.Measure{}
		for _, value := range game.PlayerValues {
			if value.Value.Type.IsNumber() || isInvalid(value.Value) {
				numbers[value.Name] = value
			}
		}
		game.Wealth, _ = lookup(c, n, diag.FieldWord, numbers)
	}
	for _, n := range c.items(results.Get("trace")) {
		game.TraceFirst = append(game.TraceFirst, c.str(n))
	}

	if own := c.root.Get("metrics").Get("rounds"); own != nil {
		c.fail(diag.NameTaken.At(own.KeyAt, words.Quote(own.Key)))
	}
	rounds := &model.Measure{Name: "rounds", Label: diag.Rounds, Value: game.Clock.Round.Read(c.root.At)}
	game.Metrics = append([]*model.Measure{rounds}, c.measures(c.root.Get("metrics"), scope{})...)
	for _, metric := range game.Metrics {
		if !metric.Value.Type.IsNumber() && metric.Value.Type.Base != model.Bool {
			c.number(metric.Value)
		}
	}
	game.Invariants = c.measures(c.root.Get("invariants"), scope{})
	for _, invariant := range game.Invariants {
		invariant.Value = c.condition(invariant.Value)
	}
	c.checkCharts(results.Get("charts"))
	c.checkView(c.root.Get("view"))
}

// measures reads named expressions, each bare or in a table with a label.
func (c *checker) measures(table *read.Node, s scope) []*model.Measure {
	var measures []*model.Measure
	for _, n := range c.declarations(table) {
		is := n
		if n.Is(read.Table) {
			c.keys(n, "is", "label", "type", "when")
			is = c.need(n, "is")
		}
		value := c.shown(c.inheriting(is, s, c.expr))
		if t := n.Get("type"); t != nil {
			value = c.convert(value, c.typeOf(t))
		}
		if when := n.Get("when"); when != nil {
			absent := model.Constant(value.Type.OrNil(), model.Nil, when.At)
			value = model.NewExpr(model.Cond, absent.Type, value.At, c.typed(when, s, model.BoolType), value, absent)
		}
		measures = append(measures, &model.Measure{Name: n.Key, At: n.KeyAt, Label: c.label(n), Value: value})
	}
	return measures
}

// checkRequirements reads [requires]: the conditions that the params and the board must meet for a game to start.
func (c *checker) checkRequirements() {
	for _, n := range c.entries(c.root.Get("requires")) {
		c.keys(n, "each", "that", "say", "severity")
		r := &model.Requirement{Warning: c.oneOf(n.Get("severity"), "error", "warning") == "warning"}
		var s scope
		if each := n.Get("each"); each != nil {
			r.Item = &model.Var{At: each.At}
			r.Item.Name, r.Over, r.Item.Type = c.iteration(each, s)
			s = s.withVars(r.Item)
		}
		r.That = c.typed(c.need(n, "that"), s, model.BoolType)
		r.Say = c.template(c.need(n, "say"), s)
		if !c.options.Alone || c.options.Test != nil || !c.readsLoneParam(r) {
			c.game.Requirements = append(c.game.Requirements, r)
		}
	}
}

// readsLoneParam tells a requirement that a profile could meet by setting a param which holds one value, such as a cap.
func (c *checker) readsLoneParam(r *model.Requirement) bool {
	reads := model.NewReads()
	reads.Expr(r.That)
	return slices.ContainsFunc(c.game.Params, func(p *model.Var) bool {
		return reads.Vars[p] && p.Type.Base != model.List
	})
}
