package optimize

import "amrules/engine/internal/model"

// fuse does without the list that a filter or a concat would build, where it is only searched or filtered again.
func (o *optimizer) fuse(e *model.Expr) *model.Expr {
	switch e.Op {
	case model.Member:
		return o.member(e)
	case model.Find, model.Filter:
		if parts := e.Args[0]; searchesTwoLists(e) {
			return model.NewExpr(model.Coalesce, e.Type, e.At, e.With(parts.Args[0], e.Args[1]), e.With(parts.Args[1], e.Args[1]))
		}
		return o.throughFilter(e)
	case model.IsNil: // as in any, all and none, to which the index does not matter
		if e.Args[0].Op == model.FindIndex {
			return e.With(o.throughFilter(e.Args[0]))
		}
	}
	return e
}

// searchesTwoLists tells a find in a concat whose test is small enough to be written twice.
func searchesTwoLists(e *model.Expr) bool {
	parts := e.Args[0]
	return e.Op == model.Find && e.Position == nil && !e.Var.Type.Optional && e.Args[1].Size <= 2*smallFormula &&
		parts.Op == model.Concat && len(parts.Args) == 2 && parts.Args[1].IsTotal()
}

// isPlainFilter is false for one that could fail on an item that a search would stop short of.
func isPlainFilter(e *model.Expr) bool {
	return e.Op == model.Filter && e.Position == nil && e.Args[1].IsTotal()
}

func (o *optimizer) throughFilter(walk *model.Expr) *model.Expr {
	filter := walk.Args[0]
	if !isPlainFilter(filter) || walk.Position != nil {
		return walk
	}
	passes := o.expr(filter.Args[1], locals{filter.Var: walk.Var.Read(walk.At)})
	return walk.With(filter.Args[0], model.NewExpr(model.And, model.BoolType, walk.At, passes, walk.Args[1]))
}

// member tests the one item that is asked about.
func (o *optimizer) member(e *model.Expr) *model.Expr {
	item, list := e.Args[0], e.Args[1]
	switch {
	case !item.IsTrivial():
		return e
	case isPlainFilter(list), e.Word == 1 && list.Op == model.Filter && list.Position == nil:
		return model.NewExpr(model.And, e.Type, e.At, o.member(e.With(item, list.Args[0])), o.expr(list.Args[1], locals{list.Var: item}))
	case list.Op == model.Read && item.Type.Base == model.Ref && list.Var == item.Type.Entity.All && !item.MayBeNil():
		return model.Constant(e.Type, 1, e.At)
	}
	return e
}
