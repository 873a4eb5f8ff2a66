package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file declares the entities that have a `max`, whose instances come and go in play, and says how an expression
// meets one that has been deleted. [model.Pool] explains how they are stored.

// declarePool reads an entity's `max`. It comes before any expression, since reading a field depends on it.
func (c *checker) declarePool(e *entity, n *read.Node) {
	most := n.Get("max")
	if most == nil {
		return
	}
	for _, key := range []string{"single", "grid", "joins"} {
		if n.Get(key) != nil && (key != "single" || e.single) {
			c.fail(diag.EitherKey.At(most.KeyAt, words.Quote(key), words.Quote("max")))
			return
		}
	}
	if e.All == nil {
		return
	}
	capacity := c.howMany(most, read.MaxRows)
	if capacity < 0 { // that has been reported
		capacity = read.MaxRows
	}
	e.Pool = &model.Pool{
		Capacity:  int(capacity),
		Occupant:  e.AddField(&model.Var{Type: model.IntType.OrNil()}),
		FirstFree: c.internal("", model.IntType.OrNil()),
		NextIndex: c.internal("", model.IntType),
	}
	e.All.Written, e.All.Saved, e.Pool.NextIndex.Saved = true, e.list, "next "+e.Name
}

// sharePools notes that `create` writes every field of a pooled entity, which a save must therefore hold.
func (c *checker) sharePools() {
	for _, e := range c.pooled() {
		for _, field := range e.Fields {
			field.Written = true
			if field != e.Index && !field.Internal() {
				field.Saved = field.Name
			}
		}
		for _, list := range c.kindLists(e) {
			list.Written, list.Saved = true, list.Name
		}
	}
}

func (c *checker) pooled() (entities []*entity) {
	for _, e := range c.declared() {
		if e.Pool != nil {
			entities = append(entities, e)
		}
	}
	return entities
}

// kindLists gives the globals that list the instances of some kinds of an entity.
func (c *checker) kindLists(e *entity) (lists []*model.Var) {
	for _, global := range c.game.Globals {
		if global.Entity == e.Entity {
			lists = append(lists, global)
		}
	}
	return lists
}

// checkCapacities refuses a pool that starts with more instances than it can hold.
func (c *checker) checkCapacities() {
	for _, e := range c.pooled() {
		if len(e.Rows) > e.Pool.Capacity && !c.rowsMayBeMissing {
			most := e.node.Get("max")
			c.fail(diag.TooLow.At(most.At, words.Quote("max"), words.Count(len(e.Rows)), words.Count(e.Pool.Capacity)))
		}
	}
}

// poolsOf gives the entities with a pool that a value of a type may be an instance of.
func (c *checker) poolsOf(t model.Type) (entities []*entity) {
	for _, e := range c.pooled() {
		if t.Base == model.Ref && t.Entity == e.Entity || isAnyAccount(t) && e.Balance != nil {
			entities = append(entities, e)
		}
	}
	return entities
}

// exists tests that a value, which is cheap to read, is neither nil nor a deleted instance.
func (c *checker) exists(value *model.Expr) *model.Expr {
	at, test := value.At, truth(true, value.At)
	for _, e := range c.poolsOf(value.Type) {
		occupant := e.Pool.Occupant.Of(value.As(e.Type()), at)
		stays := model.NewExpr(model.Equal, model.BoolType, at, occupant, value.As(model.IntType))
		test = model.NewExpr(model.Cond, model.BoolType, at, isA(value, e), stays, test)
	}
	if value.Type.Optional {
		return model.NewExpr(model.And, model.BoolType, at, not(isNil(value)), test)
	}
	return test
}

// live is an instance, or any account, which must not have been deleted.
func (c *checker) live(instance *model.Expr) *model.Expr {
	switch {
	case instance.Type.IsPooled():
		return instance.Type.Entity.Pool.Live(instance)
	case c.poolsOf(instance.Type) == nil:
		return instance
	}
	return withValue(instance, func(held *model.Expr) *model.Expr {
		refusal := model.NewFailure(diag.Deleted, held.Type, held.At, held)
		return model.NewExpr(model.Cond, held.Type, held.At, c.exists(held), held, refusal)
	})
}

// nilIfDeleted reads a variable or a field. One that may be nil is so once the instance that it names is deleted.
func (c *checker) nilIfDeleted(place *model.Expr) *model.Expr {
	isStored := place.Op == model.Read || place.Op == model.Field
	if !isStored || !place.Var.Type.Optional || c.poolsOf(place.Type) == nil {
		return place
	}
	weak := withValue(place, func(held *model.Expr) *model.Expr {
		none := model.Constant(held.Type, model.Nil, held.At)
		return model.NewExpr(model.Cond, held.Type, held.At, c.exists(held), held, none)
	})
	c.weakReads[weak.Var] = true
	return weak
}

// asPlace undoes nilIfDeleted, for a step that writes there.
func (c *checker) asPlace(e *model.Expr) *model.Expr {
	if e.Op == model.Let && c.weakReads[e.Var] {
		return e.Value().Placed(e.At)
	}
	return e
}
