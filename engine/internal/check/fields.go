package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// declareFields declares what each entity holds: its own fields, those of its kinds, its derived fields and its
// account.
func (c *checker) declareFields() {
	for _, e := range c.declared() {
		for _, n := range c.declarations(e.node.Get("fields")) {
			c.declareField(e, n, 0)
		}
		for i, kind := range e.kindNodes {
			for _, n := range c.declarations(kind.Get("fields")) {
				c.declareField(e, n, e.families[i])
			}
		}
		for _, n := range c.declarations(e.node.Get("derived")) {
			if c.freeFieldName(e, n) && (!n.Is(read.Table) || c.keys(n, "type", "is", "label", "noun")) {
				e.derived[n.Key] = c.newFormula(n, []*model.Var{{Name: e.Name, At: n.KeyAt, Type: e.Type()}})
				e.derived[n.Key].Derived = true
				c.later(func() {
					value := c.callFormula(e.derived[n.Key], []*model.Expr{e.Self.Read(n.KeyAt)}, n.KeyAt)
					e.Derived = append(e.Derived, &model.Measure{Name: n.Key, Value: value})
				})
			}
		}
		c.declareAccount(e)
		c.declareJoins(e)
	}
	c.sharePools()
	c.declareStrategyParams()
}

func (c *checker) freeFieldName(e *entity, n *read.Node) bool {
	taken := e.has(n.Key) || e.Entity == c.game.Player && n.Key == "count"
	if taken {
		c.fail(diag.FieldTaken.At(n.KeyAt, e.Noun, words.Quote(n.Key)))
	}
	return !taken
}

func (c *checker) declareField(e *entity, n *read.Node, kind model.KindSet) {
	field := c.storage(n, "start", "key", "headers", "hidden")
	c.hide(field, n, e.Entity == c.game.Player)
	for _, header := range c.items(n.Get("headers")) {
		field.Headers = append(field.Headers, c.str(header))
	}
	// Kinds may share a field, as long as they say the same of it.
	if shared := e.fields[n.Key]; shared != nil && kind != 0 && shared.Kinds != 0 {
		if !sameStorage(shared, field) || n.Get("start") != nil || n.Get("key") != nil {
			c.fail(diag.SharedField.At(n.KeyAt, words.Quote(n.Key), words.Choices(e.KindNames(shared.Kinds))))
		}
		shared.Kinds |= kind
		return
	}
	if !c.freeFieldName(e, n) {
		return
	}
	field.Kinds, field.Key, field.Saved = kind, n.Key, n.Key
	e.fields[n.Key] = e.AddField(field)
	c.settable[field] = true
	if key := n.Get("key"); key != nil {
		field.Key = c.name(key)
	}
	if n.Get("key") != nil || e.keyed[field.Key] == nil {
		e.keyed[field.Key] = field
	}
	if start := n.Get("start"); start != nil {
		c.starts[field] = start
		c.later(func() { field.Start = c.start(start, selfScope(e.Entity, field.Kinds), field.Type) })
	}
}

// sameStorage tells whether a second declaration of a field agrees with the first; it may leave out the bounds.
func sameStorage(first, second *model.Var) bool {
	sameBound := func(a, b *model.Expr) bool { return b == nil || a != nil && a.Word == b.Word }
	a, b := first.Type, second.Type
	sameMembers := a.Base == model.Enum && b.Base == model.Enum && slices.Equal(a.Enum.Members, b.Enum.Members)
	sameType := sameMembers || assignable(a, b) && assignable(b, a)
	return sameType && a.Unit == b.Unit && a.Optional == b.Optional &&
		sameBound(first.Min, second.Min) && sameBound(first.Max, second.Max)
}
