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
	selves := c.aliasesOf(q.Chooser.Var)
	c.later(func() { // by then, the formulas that it calls all have their bodies
		shown := map[*model.Var]bool{}
		show := func(e **model.Expr) {
			for _, secret := range c.secretsIn(*e, selves) {
				shown[secret] = true
			}
		}
		show(&q.options)
		q.EachShown(show)
		for _, secret := range c.secretsIn(answer, selves) {
			if !shown[secret] {
				c.report.Warn(diag.StrategyPeeks.At(written.At, words.Quote(secret.Name)))
			}
		}
	})
}

// aliasesOf lists a variable and those that `let` or `by` has given the same value.
func (c *checker) aliasesOf(v *model.Var) []*model.Var {
	original := func(v *model.Var) *model.Var {
		for c.definitions[v] != nil && c.definitions[v].Op == model.Read {
			v = c.definitions[v].Var
		}
		return v
	}
	aliases := []*model.Var{original(v)}
	for other := range c.definitions {
		if original(other) == aliases[0] {
			aliases = append(aliases, other)
		}
	}
	return aliases
}

// secretsIn lists the hidden variables and fields that e reads and that a player may not see, through any `let`.
func (c *checker) secretsIn(e *model.Expr, selves []*model.Var) (secrets []*model.Var) {
	found := model.Secrets(e, selves...)
	for i := 0; i < len(found); i++ {
		v := found[i]
		if v.Global || v.Entity != nil {
			secrets = append(secrets, v)
		} else if value := c.definitions[v]; value != nil {
			isFound := func(v *model.Var) bool { return slices.Contains(found, v) }
			more := slices.DeleteFunc(model.Secrets(value, selves...), isFound)
			found = append(found, more...)
		}
	}
	return secrets
}

// hidingOf keeps a local that holds a secret out of the facts of a decision.
func hidingOf(value *model.Expr) model.Hiding {
	if model.SecrecyOf(value) == model.Public {
		return model.Visible
	}
	return model.HiddenFromAll
}
