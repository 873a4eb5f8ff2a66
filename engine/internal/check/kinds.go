package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

var (
	colours = []string{"", "red", "green", "yellow", "blue", "magenta", "cyan"}
	// kindKeys share a table with the names of actions, so a new one could break a game.
	kindKeys = []string{"of", "like", "list", "label", "colour", "caption", "fields"}
)

// declareKinds declares the kinds of each entity. A kind is a value of the field `kind`, and also a type.
func (c *checker) declareKinds() {
	for _, n := range c.declarations(c.root.Get("kinds")) {
		c.declareKind(n)
	}
	// Only now is it known which kinds are like each one.
	for _, e := range c.declared() {
		for i, n := range e.kindNodes {
			t := e.Type()
			t.Kinds = e.families[i]
			c.declareType(n.Key, n.KeyAt, t)
			c.declareKindList(e, n, t)
			c.later(func() { e.Kinds[i].Caption = c.template(e.ofKind(i, "caption"), selfScope(e.Entity, 1<<i)) })
		}
	}
}

func (c *checker) declareKind(n *read.Node) {
	owner := c.subjectOf(n)
	switch {
	case owner == nil || !c.shaped(n, read.Table, diag.ATable):
		return
	case owner.list == "":
		c.fail(diag.NoKinds.At(n.KeyAt, owner.Noun))
		return
	case len(owner.Kinds) == model.MaxKinds:
		c.fail(diag.TooMany.At(n.KeyAt, words.Count(model.MaxKinds), diag.KindsWord))
		return
	case owner.Kind == nil:
		owner.Kind = owner.builtin("kind", (&model.Enumeration{}).Type())
		owner.keyed["kind"] = owner.Kind
	}
	c.keys(n, slices.Concat(owner.node.Get("actions").Keys(), kindKeys, []string{"explain", "printed"})...)
	earlier := map[string]int{}
	for i, kind := range owner.Kinds {
		earlier[kind.Name] = i
	}
	index := int(owner.Kind.Type.Enum.Add(n.Key, c.label(n)))
	if parent, ok := lookup(c, n.Get("like"), diag.KindWord, earlier); ok {
		for i, family := range owner.families {
			if family.Has(int64(parent)) {
				owner.families[i] |= 1 << index
			}
		}
	}
	owner.kindNodes = append(owner.kindNodes, n)
	owner.families = append(owner.families, 1<<index)
	colour := c.oneOf(owner.ofKind(index, "colour"), colours...)
	owner.Kinds = append(owner.Kinds, &model.Kind{Name: n.Key, Colour: colour})
}

// ofKind is what a kind says under a key or, failing that, what the nearest kind that it is like does.
func (e *entity) ofKind(kind int, key string) *read.Node {
	for i := kind; i >= 0; i-- {
		if own := e.kindNodes[i].Get(key); own != nil && e.families[i].Has(int64(kind)) {
			return own
		}
	}
	return nil
}

// declareKindList names the list of the instances of a kind.
func (c *checker) declareKindList(e *entity, n *read.Node, t model.Type) {
	name, at := c.name(n.Get("list")), n.KeyAt
	if name == "" {
		return
	}
	list := c.internal(name, model.ListOf(t))
	item, test := &model.Var{Type: e.Type()}, truth(false, at)
	for i := range int64(len(e.Kinds)) {
		if t.Kinds.Has(i) {
			kind := e.Kind.Of(item.Read(at), at)
			is := model.NewExpr(model.Equal, model.BoolType, at, kind, model.Constant(e.Kind.Type, i, at))
			test = model.NewExpr(model.Or, model.BoolType, at, test, is)
		}
	}
	list.Written, list.Entity, list.Kinds = false, e.Entity, t.Kinds
	list.Start = model.Bind(model.Filter, list.Type, at, item, e.All.Read(at), test)
	c.declareGlobal(name, n.Get("list").At, list.Read(at))
}
