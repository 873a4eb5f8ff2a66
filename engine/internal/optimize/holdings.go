package optimize

import (
	"slices"

	"amrules/engine/internal/model"
)

// A cached list such as filter(cells, .owner == player) costs a scan of the board to work out again. On a large board,
// the steps that write that field mend the two lists that it changes instead.

const largeBoard = 64

// holding is a cached list of the items of source whose key is the holder.
type holding struct {
	cache       *model.Cache
	source, key *model.Var
}

// holdingOf recognises one; its source is a list that never changes, in the order of its items' indexes.
func holdingOf(f *model.Formula, cache *model.Cache) (h holding, found bool) {
	body := f.Body
	if body.Op != model.Filter || body.Position != nil || body.Args[0].Op != model.Read || body.Var.Type.Base != model.Ref {
		return h, false
	}
	source, entity := body.Args[0].Var, body.Var.Type.Entity
	key, holder := refersTo(body.Args[1], body.Var)
	found = key != nil && key.Written && holder.Op == model.Read && holder.Var == f.Params[0] && len(entity.Rows) > largeBoard &&
		(source == entity.All || source.Global && source.Entity == entity)
	return holding{cache, source, key}, found
}

// mendHoldings comes last, once all the caches are known.
func (o *optimizer) mendHoldings() {
	for a, r := range o.actions {
		if a == r.copy {
			a.Steps = o.withMending(a.Steps)
		}
	}
}

func (o *optimizer) withMending(steps []*model.Step) (mended []*model.Step) {
	for _, s := range steps {
		for i, block := range s.Blocks {
			s.Blocks[i] = o.withMending(block)
		}
		var changed []holding
		if (s.Verb == model.Set || s.Verb == model.Move) && s.Args[0].Op == model.Field {
			changed = slices.DeleteFunc(slices.Clone(o.holdings), func(h holding) bool { return h.key != s.Args[0].Var })
		}
		if len(changed) > 0 && s.Verb == model.Set {
			mended = append(mended, mend(s, changed)...)
			continue
		}
		for _, h := range changed { // a move does more than write, so its lists are worked out again
			if !slices.Contains(h.key.HeldCaches, h.cache) {
				h.key.HeldCaches = append(h.key.HeldCaches, h.cache)
			}
		}
		mended = append(mended, s)
	}
	return mended
}

// mend surrounds a write with the steps that take the item out of one list, and put it in another.
func mend(write *model.Step, holdings []holding) []*model.Step {
	place, at := write.Args[0], write.At
	test := func(op model.Op, args ...*model.Expr) *model.Expr {
		return model.NewExpr(op, model.BoolType, at, args...)
	}
	set := func(place, value *model.Expr) *model.Step {
		return &model.Step{Verb: model.Set, At: at, Args: []*model.Expr{place, value}}
	}
	item, before := (&model.Var{Type: place.Args[0].Type}).Read(at), (&model.Var{Type: place.Var.Type.OrNil()}).Read(at)
	after := place.With(item)
	steps := []*model.Step{set(item, place.Args[0]), set(before, after), write}
	for _, h := range holdings {
		change := func(holder *model.Expr, changed func(list *model.Expr) *model.Expr) {
			list := h.cache.Value.Of(holder, at)
			needed := test(model.And, test(model.Not, test(model.IsNil, holder)), test(model.Equal, h.cache.Stamp.Of(holder, at), h.cache.Epoch.Read(at)))
			if h.source != h.key.Entity.All { // it only has some kinds
				needed = test(model.And, needed, model.Bind(model.Let, model.BoolType, at, h.source.Start.Var, item, h.source.Start.Args[1]))
			}
			steps = append(steps, &model.Step{Verb: model.If, At: at, Args: []*model.Expr{needed}, Blocks: [][]*model.Step{
				{set(list, changed(list.As(list.Type.Required())))}, nil,
			}})
		}
		change(before, func(list *model.Expr) *model.Expr { return model.NewExpr(model.Without, list.Type, at, item, list) })
		change(after, func(list *model.Expr) *model.Expr { return inserted(item, list) })
	}
	return steps
}

// inserted is a list in the order of indexes, with one more item.
func inserted(item, list *model.Expr) *model.Expr {
	at, index := item.At, item.Type.Entity.Index
	other, earlier := &model.Var{Type: item.Type}, &model.Var{Type: model.IntType}
	count := model.Bind(model.Sum, model.IntType, at, other, list, model.NewExpr(model.Less, model.BoolType, at, index.Of(other.Read(at), at), index.Of(item, at)))
	part := func(from, to *model.Expr) *model.Expr {
		return model.NewExpr(model.Slice, list.Type, at, list, from, to)
	}
	return model.Bind(model.Let, list.Type, at, earlier, count, model.NewExpr(model.Concat, list.Type, at,
		part(model.Constant(model.IntType, 0, at), earlier.Read(at)),
		model.NewExpr(model.MakeList, list.Type, at, item),
		part(earlier.Read(at), model.NewExpr(model.Len, model.IntType, at, list))))
}
