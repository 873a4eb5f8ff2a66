package check

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file declares the actions, which are named lists of steps, and checks the verb `do`, which calls one.

// method is an action that each kind of an entity does in its own way, or not at all.
type method struct {
	params []*model.Var
	byKind []*model.Action
}

// newAction declares an action, whose steps are checked later.
func (c *checker) newAction(name string, params []*model.Var, steps *read.Node, reason string) *model.Action {
	action := &model.Action{Name: name, Params: copyVars(params)}
	s := scope{place: name, reason: reason, playerHint: diag.EachPlayer}.withVars(action.Params...)
	c.later(func() { action.Steps = c.steps(steps, s) })
	return action
}

func copyVars(vars []*model.Var) []*model.Var {
	copies := make([]*model.Var, len(vars))
	for i, v := range vars {
		copies[i] = &model.Var{Name: v.Name, At: v.At, Type: v.Type}
	}
	return copies
}

func (c *checker) declareActions() {
	for _, n := range c.declarations(c.root.Get("actions")) {
		c.keys(n, "takes", "steps", "explain")
		c.actions[n.Key] = c.newAction(n.Key, c.parameters(n.Get("takes")), c.need(n, "steps"), n.Key)
	}
	c.game.Turnless = c.actions["turn"] == nil && c.actions["round"] != nil
	for _, e := range c.declared() {
		for _, n := range c.declarations(e.node.Get("actions")) {
			c.keys(n, "takes")
			if e.Kind == nil {
				c.fail(diag.NoKinds.At(n.KeyAt, e.Noun))
				continue
			}
			if slices.Contains(kindKeys, n.Key) {
				c.fail(diag.NameTaken.At(n.KeyAt, words.Quote(n.Key)))
				continue
			}
			e.methods[n.Key] = c.newMethod(e, n)
		}
	}
}

// newMethod declares an action for each kind that has steps under the method's name. Each takes the instance first.
func (c *checker) newMethod(e *entity, n *read.Node) *method {
	m := &method{params: c.parameters(n.Get("takes")), byKind: make([]*model.Action, len(e.Kinds))}
	for i, kind := range e.kindNodes {
		if steps := e.ofKind(i, n.Key); steps != nil {
			self := &model.Var{Name: e.Name, At: kind.KeyAt, Type: e.Type()}
			self.Type.Kinds = 1 << i
			params := append([]*model.Var{self}, m.params...)
			m.byKind[i] = c.newAction(kind.Key+"."+n.Key, params, steps, kind.Key)
		}
	}
	return m
}

// do checks a call such as "sell_one(player)" or "cell.land(player)".
func (c *checker) do(n *read.Node, s scope) effect {
	text := n.Get("do")
	if !c.shaped(text, read.String, diag.AText) {
		return effect{}
	}
	t := typer{c, newSource(text.Text, text.Locator())}
	t.source.isAction = true
	tree, at := c.parse(t.source, s), t.source.all()
	var args []ast.Node
	switch call := tree.(type) {
	case nil:
		return effect{}
	case *ast.CallNode:
		tree, args = call.Callee, call.Arguments
	}
	switch callee := tree.(type) {
	case *ast.IdentifierNode:
		name := t.source.written(callee.Location())
		action := c.actions[name]
		if action == nil {
			c.fail(diag.Unknown.At(at, diag.Action, words.Quote(name)).Suggest(name, sortedKeys(c.actions)))
			return effect{}
		}
		step := model.NewDo(action, at, c.arguments(action.Name, action.Params, t.nodes(args, s), at)...)
		c.outline(func(o *model.Outline) { o.Calls[text] = step.Invocation })
		return only(step)
	case *ast.MemberNode:
		if name, ok := callee.Property.(*ast.StringNode); ok {
			return c.doByKind(c.noted(text, present(t.node(callee.Node, s))), name.Value, t.nodes(args, s), at)
		}
	}
	c.fail(diag.WrongShape.At(at, words.Quote("do"), diag.ACall))
	return effect{}
}

// doByKind calls a method: it dispatches on the receiver's kind, to that kind's action.
func (c *checker) doByKind(receiver *model.Expr, name string, args []*model.Expr, at diag.Span) effect {
	if isInvalid(receiver) {
		return effect{}
	}
	var methods map[string]*method
	if owner := c.entityOf(receiver.Type); owner != nil {
		methods = owner.methods
	}
	m := methods[name]
	if m == nil {
		c.fail(diag.Unknown.At(at, diag.Action, words.Quote(name)).Suggest(name, sortedKeys(methods)))
		return effect{}
	}
	args = c.arguments(name, m.params, args, at)
	steps, self := hold(receiver)
	dispatch := &model.Dispatch{Member: receiver.Type.Entity.Kind.Of(self, at)}
	for _, action := range m.byKind {
		var block []*model.Step
		if action != nil {
			withSelf := slices.Concat([]*model.Expr{self.As(action.Params[0].Type)}, args)
			block = []*model.Step{model.NewDo(action, at, withSelf...)}
		}
		dispatch.Cases = append(dispatch.Cases, block)
	}
	return effect{steps: append(steps, &model.Step{Verb: model.Switch, At: at, Dispatch: dispatch})}
}
