package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file lets an event change params and formulas for as long as its condition holds.

// declareTemporaries reads an event's params. It gives the steps that bring them up to date.
func (c *checker) declareTemporaries(table *read.Node, active *model.Var, m *moment) (refreshes []*model.Step) {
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
	return refreshes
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

// replacement is what an event makes of a formula while the global active is true.
type replacement struct {
	is     *read.Node
	active *model.Var
}

func (c *checker) declareReplacements(table *read.Node, active *model.Var) {
	for _, n := range c.entries(table) {
		if f := c.formulas[n.Key]; f != nil {
			f.replacements = append(f.replacements, replacement{n, active})
			continue
		}
		problem := diag.Unknown.At(n.KeyAt, diag.Formula, words.Quote(n.Key))
		if !c.hintInEvent(problem, n.Key) {
			problem.Suggest(n.Key, sortedKeys(c.formulas))
		}
		c.fail(problem)
	}
}

// bodyWith checks the body of a formula under some of its replacements: `active ? replacement : inherited`. What is
// inherited becomes a formula of its own, since a body that held it twice would double in size with each event.
func (c *checker) bodyWith(f *formula, params []*model.Var, replacements []replacement) *model.Expr {
	s := scope{playerHint: diag.TakeAPlayer}.withVars(params...)
	check := func(n *read.Node, s scope) *model.Expr { return c.conform(c.expr(n, s), f.declared) }
	if len(replacements) == 0 {
		return c.inheriting(f.is, s, check)
	}
	last := replacements[len(replacements)-1]
	earlier := &model.Formula{Name: f.Name, Label: f.Label, Noun: f.Noun, At: f.At, Params: copyVars(params), Underlying: true}
	earlier.Body = c.bodyWith(f, earlier.Params, replacements[:len(replacements)-1])
	var args []*model.Expr
	for _, param := range params {
		args = append(args, param.Read(param.At))
	}
	inherited := model.NewExpr(model.Call, earlier.Body.Type, earlier.Body.At, args...)
	inherited.Formula, inherited.Depth = earlier, 1+earlier.Body.Depth

	s.inherited = func() *model.Expr { return inherited }
	value := check(last.is, s)
	if call := certainCall(value, f.Formula, map[*model.Formula]bool{earlier: true}); call != nil {
		return c.fail(diag.CallsItself.At(call.At, words.Quote(f.Name)).Hint(diag.UseInherited))
	}
	if c.options.Explain {
		value = model.NewExpr(model.Inherited, value.Type, value.At, value)
	}
	branches, common := c.alike(inherited, value)
	return model.NewExpr(model.Cond, common, inherited.At, last.active.Read(last.is.At), branches[1], branches[0])
}
