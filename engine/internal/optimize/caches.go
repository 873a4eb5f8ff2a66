package optimize

import (
	"slices"

	"amrules/engine/internal/model"
)

// cache has a derived field kept from one reading to the next, if it takes a walk to work out. It gives nil for one
// that reads a balance or the round, which change too often, and not through the steps that a cache can watch.
func (o *optimizer) cache(original *model.Formula, callee *rewritten[model.Formula]) *model.Cache {
	if _, known := o.caches[original]; known || o.querying || !original.Derived || callee.size == 0 {
		return o.caches[original]
	}
	o.caches[original] = nil
	if !isCostly(callee.copy.Body) || original.Params[0].Type.IsPooled() { // a record would outlive its instance
		return nil
	}
	reads, cache := model.NewReads(), &model.Cache{}
	reads.Expr(original.Body)
	sources := slices.DeleteFunc(o.game.Vars(), func(v *model.Var) bool { return !reads.Vars[v] || !v.Written })
	if slices.ContainsFunc(sources, func(v *model.Var) bool { return v == o.game.Clock.Round || !v.Global && v == v.Entity.Balance }) {
		return nil
	}
	if h, found := holdingOf(original, cache); found {
		o.holdings, sources = append(o.holdings, h), nil
	}
	for _, source := range sources {
		inPool := !source.Global && source.Entity.Pool != nil // what a new instance's record held means nothing
		if !inPool && onlyComparedWith(original.Body, source, original.Params[0], 0) {
			source.HeldCaches = append(source.HeldCaches, cache)
		} else {
			source.Caches = append(source.Caches, cache)
		}
	}
	holder, start := original.Params[0].Type.Entity, func(word int64) *model.Expr { return model.Constant(model.IntType, word, original.At) }
	cache.Value = holder.AddField(&model.Var{Type: callee.copy.Body.Type.OrNil(), Written: true})
	cache.Stamp = holder.AddField(&model.Var{Type: model.IntType, Written: true, Start: start(0)})
	cache.Epoch = &model.Var{Type: model.IntType, Global: true, Written: true, Start: start(1)}
	o.game.Globals, o.game.Caches, o.caches[original] = append(o.game.Globals, cache.Epoch), append(o.game.Caches, cache), cache
	return cache
}

// onlyComparedWith tells whether all that e does with a field is to test that it is self.
func onlyComparedWith(e *model.Expr, field, self *model.Var, calls int) bool {
	const mostCalls = 4
	isSelf := func(e *model.Expr) bool { return e.Op == model.Read && e.Var == self }
	args := e.Args
	for i := 0; e.Op == model.Equal && i < 2; i++ {
		if side := e.Args[i]; side.Op == model.Field && side.Var == field && field.Type.Entity == e.Args[1-i].Type.Entity && isSelf(e.Args[1-i]) {
			args = side.Args
		}
	}
	reads := model.NewReads()
	reads.Expr(e.With()) // by itself, or in the formula that it calls
	if i := slices.IndexFunc(args, isSelf); reads.Vars[field] {
		if e.Op != model.Call || i < 0 || calls == mostCalls || !onlyComparedWith(e.Formula.Body, field, e.Formula.Params[i], calls+1) {
			return false
		}
	}
	return !slices.ContainsFunc(args, func(arg *model.Expr) bool { return !onlyComparedWith(arg, field, self, calls) })
}

func isCostly(e *model.Expr) bool { return e.Op.Has(model.Costly) || e.AnyOperand(isCostly) }

// uncached is the filter that a cached list stands for, of which a running sum may be made.
func (o *optimizer) uncached(e *model.Expr) *model.Expr {
	if e.Op != model.Cached || e.Formula.Body.Op != model.Filter {
		return e
	}
	return o.bind(e.Formula.Params, e.Args, e.Formula.Body, locals{})
}
