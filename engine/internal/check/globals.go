package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file declares the names that every expression can see: params, variables, and those that the engine keeps.

func (c *checker) declareGlobal(name string, at diag.Span, value *model.Expr) {
	if c.globals[name] != nil {
		c.fail(diag.NameTaken.At(at, words.Quote(name)))
		return
	}
	c.globals[name] = value
}

// internal adds a global that the engine keeps. It starts at zero, or at nil if it may be.
func (c *checker) internal(name string, t model.Type) *model.Var {
	v := &model.Var{Name: name, Type: t, Global: true, Written: true}
	c.game.Globals = append(c.game.Globals, v)
	return v
}

// declareClock adds the globals that say where the game stands: its round, its turn, its players and its end.
func (c *checker) declareClock() {
	player := c.game.Player.Type()
	c.game.Clock = model.Clock{
		Round: c.internal("round", model.IntType), Turns: c.internal("turns", model.IntType),
		Current: c.internal("current", player.OrNil()), End: c.internal("end", model.IntType.OrNil()),
		Seats: c.internal("seats", model.ListOf(player)), Players: c.internal("players", model.ListOf(player)),
	}
	c.game.Clock.Turns.Saved = "turns played" // the space keeps it apart from any variable
	for _, v := range []*model.Var{c.game.Clock.Round, c.game.Clock.Seats, c.game.Clock.Players} {
		v.Saved = v.Name
		c.declareGlobal(v.Name, c.root.At, v.Read(c.root.At))
	}
}

// storage reads the declaration of a param, a variable or a field: a table, or just a type.
func (c *checker) storage(n *read.Node, moreKeys ...string) *model.Var {
	v := &model.Var{Name: n.Key, At: n.KeyAt, Label: c.label(n)}
	if !n.Is(read.Table) {
		v.Type = c.typeOf(n)
		return v
	}
	c.keys(n, append(moreKeys, "type", "min", "max", "label", "labels", "noun")...)
	v.Type = c.typeOf(c.need(n, "type"))
	v.Ask, v.Noun = c.text(n.Get("ask")), c.text(n.Get("noun"))
	v.Min, v.Max = c.bound(n.Get("min"), v.Type), c.bound(n.Get("max"), v.Type)
	for _, label := range c.entries(n.Get("labels")) {
		if !n.Get("type").Is(read.Array) || v.Type.Base != model.Enum {
			c.fail(diag.UnknownKey.At(n.Get("labels").KeyAt, words.Quote("labels")))
		} else if member := c.member(v.Type.Enum, label.Key, label.KeyAt); !isInvalid(member) {
			c.labelMember(v.Type.Enum, member.Word, label)
		}
	}
	return v
}

// labelMember reads a member's label, or a list of its label and of other names for it.
func (c *checker) labelMember(of *model.Enumeration, index int64, n *read.Node) {
	names := []*read.Node{n}
	if n.Is(read.Array) && len(n.Items) > 0 {
		names = n.Items
	}
	of.Labels[index] = c.text(names[0])
	for _, alias := range names[1:] {
		if of.Aliases == nil {
			of.Aliases = map[string]int64{}
		}
		of.Aliases[words.Fold(c.str(alias))] = index
	}
}

func (c *checker) bound(n *read.Node, t model.Type) *model.Expr {
	if n == nil || t.Base == model.Invalid {
		return nil
	}
	if !t.IsNumber() {
		c.fail(diag.UnknownKey.At(n.KeyAt, words.Quote(n.Key)))
		return nil
	}
	bound := c.figure(n, t.Required())
	if bound == nil {
		c.wrongShape(n, diag.ANumber)
	}
	return bound
}

func (c *checker) declareGlobals() {
	params := c.declarations(c.root.Get("params"))
	var names []string
	for _, n := range params {
		if n.Is(read.Table) {
			param := c.declareParam(n)
			c.addGlobal(param)
			c.game.Params = append(c.game.Params, param)
			names = append(names, n.Key)
		}
	}
	for _, n := range params {
		if !n.Is(read.Table) {
			c.unknownParam(n, names)
		}
	}
	for _, n := range c.declarations(c.root.Get("variables")) {
		if n.Is(read.Integer) || n.Is(read.Float) || n.Is(read.Bool) {
			problem := diag.Unknown.At(n.KeyAt, diag.Variable, words.Quote(n.Key))
			c.fail(problem.Hint(diag.DeclareVariable, words.Plain(n.Key), likelyType(n)))
			c.declareGlobal(n.Key, n.KeyAt, invalid(n.KeyAt))
			continue
		}
		variable := c.storage(n, "start", "hidden")
		c.hide(variable, n, false)
		c.addGlobal(variable)
		if variable.Type.Optional && n.Get("start") == nil {
			continue
		}
		if n.Get("start") == nil {
			c.fail(diag.MissingKey.At(n.KeyAt, words.Quote("start")))
		}
		c.later(func() { variable.Start = c.start(n.Get("start"), scope{}, variable.Type) })
	}
}

func (c *checker) addGlobal(v *model.Var) {
	v.Global = true
	c.game.Globals = append(c.game.Globals, v)
	c.declareGlobal(v.Name, v.At, v.Read(v.At))
	c.settable[v] = true
	v.Saved = v.Name
}

func (c *checker) declareParam(n *read.Node) *model.Var {
	param := c.storage(n, "default", "ask")
	if !param.Type.Optional {
		c.need(n, "default")
	}
	if value := n.Get("default"); value != nil {
		c.later(func() { param.Start = c.inheritedValue(value, scope{}, param.Type) })
	}
	return param
}
