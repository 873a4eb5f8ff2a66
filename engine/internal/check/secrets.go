package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// hide reads what players may not see of a variable or a field.
func (c *checker) hide(v *model.Var, declaration *read.Node, ofPlayer bool) {
	ways, n := []string{model.Visible: "", model.HiddenOrder: "order", model.HiddenFromOthers: "others", model.HiddenFromAll: "all"}, declaration.Get("hidden")
	v.Hiding = model.Hiding(slices.Index(ways, c.oneOf(n, ways...)))
	switch {
	case v.Hiding == model.Visible:
	case v.Hiding == model.HiddenFromOthers && !ofPlayer:
		c.fail(diag.NotAPlayersField.At(n.At))
	case v.Hiding == model.HiddenOrder && v.Type.Base != model.List:
		c.fail(diag.WrongType.At(n.At, diag.AList, v.Type.Describe()))
	case v.Type.ListDepth() > 1:
		c.fail(diag.ListOfLists.At(n.At))
	default:
		v.Written = true // a search deals it anew
	}
}

// findSecrets marks the results and the derived fields that would give a hidden value away.
func (c *checker) findSecrets() {
	measures := slices.Concat(c.game.PlayerValues, c.game.GameValues)
	for _, e := range c.game.Entities {
		measures = append(measures, e.Derived...)
	}
	for _, measure := range measures {
		measure.Secrecy = model.SecrecyOf(measure.Value, c.game.Player.Self)
	}
}

// hidingOf keeps a local that holds a secret out of the facts of a decision.
func hidingOf(value *model.Expr) model.Hiding {
	if model.SecrecyOf(value) == model.Public {
		return model.Visible
	}
	return model.HiddenFromAll
}
