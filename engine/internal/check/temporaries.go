package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file lets an event change params for as long as its condition holds.

// declareTemporaries reads an event's params. It gives the global that says whether they hold, and the steps that
// bring them up to date.
func (c *checker) declareTemporaries(table *read.Node, m *moment) (active *model.Var, refreshes []*model.Step) {
	withheld := []string{"player"}
	for _, seen := range m.Params {
		withheld = append(withheld, seen.Name)
	}
	for _, n := range c.entries(table) {
		index := slices.IndexFunc(c.game.Params, func(p *model.Var) bool { return p.Name == n.Key })
		if index < 0 {
			c.unknownTemporary(n)
			continue
		}
		if active == nil {
			active = c.internal("", model.BoolType)
		}
		param := c.game.Params[index]
		c.makeTemporary(param)
		c.changedAt[param] = n.KeyAt
		refreshes = append(refreshes, model.NewDo(param.Reapply, n.At))
		c.later(func() {
			inForce := param.Read(n.At)
			value := c.value(n, scope{withheld: withheld, inherited: func() *model.Expr { return inForce }}, param.Type)
			apply := model.NewIf(active.Read(n.At), []*model.Step{assign(inForce, value)}, nil)
			param.Reapply.Steps = append(param.Reapply.Steps, apply)
		})
	}
	return active, refreshes
}

func (c *checker) unknownTemporary(n *read.Node) {
	problem := diag.Unknown.At(n.KeyAt, diag.Param, words.Quote(n.Key))
	if !c.isDeclared("params", n.Key) && c.hintInEvent(problem, n.Key) {
		c.fail(problem)
		return
	}
	c.unknownParam(n, c.paramNames())
}

func (c *checker) paramNames() []string {
	names := make([]string, len(c.game.Params))
	for i, param := range c.game.Params {
		names[i] = param.Name
	}
	return names
}

// makeTemporary lets events change a param for a while. A hidden global keeps its lasting value, and the action
// Reapply restores that value, then applies each event that is active.
func (c *checker) makeTemporary(param *model.Var) {
	if param.Lasting != nil {
		return
	}
	lasting := c.internal(param.Name, param.Type)
	lasting.At, lasting.Min, lasting.Max = param.At, param.Min, param.Max
	lasting.Start = param.Read(param.At)
	lasting.Saved = model.LastingPrefix + param.Name
	restore := assign(param.Read(param.At), lasting.Read(param.At))
	param.Written = true
	param.Lasting = lasting
	param.Reapply = &model.Action{Name: param.Name, Steps: []*model.Step{restore}}
}
