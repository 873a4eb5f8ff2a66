package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// hide reads what players may not see of a variable or a field.
func (c *checker) hide(v *model.Var, declaration *read.Node, ofPlayer bool) {
	ways := []string{
		model.Visible: "", model.HiddenOrder: "order", model.HiddenFromOthers: "others", model.HiddenFromAll: "all",
	}
	n := declaration.Get("hidden")
	if n.Is(read.Bool) && !n.Bool { // a profile shows what an earlier file hid
		return
	}
	v.Hiding = model.Hiding(slices.Index(ways, c.oneOf(n, ways...)))
	switch {
	case v.Hiding == model.Visible:
	case v.Hiding == model.HiddenFromOthers && !ofPlayer:
		c.fail(diag.NotAPlayersField.At(n.At))
	case v.Hiding == model.HiddenOrder && v.Type.Base != model.List:
		c.fail(diag.WrongType.At(n.At, diag.AList, v.Type.Describe()))
	case v.Type.ListDepth() > 1:
		c.fail(diag.HiddenListOfLists.At(n.At))
	default:
		v.Written = true // a search deals it anew
	}
}

// findSecrets marks the results, the charts and the derived fields that would give a hidden value away.
func (c *checker) findSecrets() {
	measures := slices.Concat(c.game.PlayerValues, c.game.GameValues)
	for _, e := range c.game.Entities {
		measures = append(measures, e.Derived...)
	}
	for _, measure := range measures {
		measure.Secrecy = model.SecrecyOf(measure.Value, c.game.Player.Self)
	}
	for _, chart := range c.game.Charts {
		chart.EachExpr(func(e **model.Expr) { chart.Secret = chart.Secret || model.SecrecyOf(*e) != model.Public })
	}
	for _, key := range c.game.Ranking {
		if model.SecrecyOf(key) != model.Public {
			break
		}
		c.game.PublicRanking++
	}
}

// warnOfPeeking warns of an answer that reads what is hidden from its player, unless the question itself shows it.
func (c *checker) warnOfPeeking(answer *model.Expr, q question, written *read.Node) {
	c.later(func() { // by then, the formulas that it calls all have their bodies
		shown := []*model.Expr{q.options}
		q.EachShown(func(e **model.Expr) { shown = append(shown, *e) })
		for _, secret := range c.definitions.Peeks(answer, q.Chooser, shown...) {
			c.report.Warn(diag.StrategyPeeks.At(written.At, words.Quote(secret.Name)))
		}
	})
}

// confide notes that the outcome of a step is told to one player alone, as if it were a hidden field of that player.
func (c *checker) confide(outcome *model.Var, name string, player *model.Expr) {
	field := &model.Var{Name: name, Type: outcome.Type, Entity: c.game.Player, Hiding: model.HiddenFromOthers}
	c.definitions[outcome] = field.Of(player, player.At)
}

// hidingOf keeps a local that holds a secret out of the facts of a decision.
func hidingOf(value *model.Expr) model.Hiding {
	if model.SecrecyOf(value) == model.Public {
		return model.Visible
	}
	return model.HiddenFromAll
}
