package native

import (
	"slices"

	"amrules/engine/internal/model"
)

// invariant is a part of a walk's predicate that is the same for every item, and the local that holds it meanwhile.
type invariant struct {
	local *model.Var
	value *model.Expr
}

// hoist gives a walk's predicate, with locals in place of the fields and sums that need only be worked out once.
func hoist(walk *model.Expr) (predicate *model.Expr, invariants []invariant) {
	var rewrite func(e *model.Expr, varying []*model.Var) *model.Expr
	rewrite = func(e *model.Expr, varying []*model.Var) *model.Expr {
		if e.Op == model.Const || e.IsLocal() || e.Op.Has(model.Rounding) {
			return e
		}
		if isSteady(e, varying) {
			i := slices.IndexFunc(invariants, func(known invariant) bool { return isSame(known.value, e) })
			if i < 0 {
				i, invariants = len(invariants), append(invariants, invariant{&model.Var{Type: e.Type}, e})
			}
			return invariants[i].local.Read(e.At).As(e.Type).InPlaceOf(e)
		}
		if e.Binds() {
			varying = append(slices.Clip(varying), e.Var, e.Position)
		}
		return e.Rewrite(func(arg *model.Expr) *model.Expr { return rewrite(arg, varying) }).InPlaceOf(e)
	}
	return rewrite(walk.Body(), []*model.Var{walk.Var, walk.Position}), invariants
}

// isSteady tells what reads none of the varying locals, and has a value even where a test guards it.
func isSteady(e *model.Expr, varying []*model.Var) bool {
	switch e.Op {
	case model.Const:
		return e.Word != model.Nil
	case model.Read:
		return !e.Var.Type.Optional && !slices.Contains(varying, e.Var)
	case model.Field:
		if e.Var.Type.Optional || !surelyHas(e.Holder(), e.Var) {
			return false
		}
	case model.Add, model.Sub, model.Len:
	default:
		return false
	}
	return e.AllOperands(func(arg *model.Expr) bool { return isSteady(arg, varying) })
}

// surelyHas tells a holder that has a field by its declaration, and not only under some test.
func surelyHas(holder *model.Expr, field *model.Var) bool {
	if holder.Op == model.Const {
		return true
	}
	return holder.Var != nil && holder.Var.Type.Entity == field.Entity && field.Kinds.Covers(holder.Var.Type.Kinds)
}

func isSame(a, b *model.Expr) bool {
	sameNode := a.Op == b.Op && a.Var == b.Var && a.Word == b.Word && a.Type.Base == b.Type.Base
	return sameNode && slices.EqualFunc(a.Args, b.Args, isSame)
}
