package native

import (
	"math"

	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// walk lowers what goes through a list with a predicate.
func (f *function) walk(e *model.Expr) {
	if e.Op == model.SortBy || e.Op == model.Find && e.Args[0].Op == model.Const && f.closures.IsLookup(e) {
		f.byClosure(e)
		return
	}
	list, item, value := f.keep(e.Args[0]), f.local(e.Var), e.Args[1]
	f.spendOn(list, 1+value.Size/8)
	each := func(body func(index func())) {
		f.eachAs(list, e.Var, func(index func()) {
			if e.Position != nil {
				index()
				f.Set(f.local(e.Position))
			}
			body(index)
		})
	}
	eachPassing := func(body func(index func())) {
		each(func(index func()) {
			f.Block(wasm.None, func(skip wasm.Label) {
				f.jump(value, false, skip)
				body(index)
			})
		})
	}
	switch e.Op {
	case model.Filter:
		f.subset(list, func(keepIf func()) {
			each(func(func()) {
				f.test(value)
				keepIf()
			})
		}, item)
	case model.Map:
		f.length(list)
		mapped := f.allocate()
		write := f.writer(mapped)
		each(func(func()) { write(func() { f.word(value) }) })
		f.Get(mapped)
	case model.Find, model.FindIndex:
		f.Block(wasm.I64, func(done wasm.Label) {
			eachPassing(func(index func()) {
				if e.Op == model.Find {
					f.Get(item)
				} else {
					index()
				}
				f.Jump(done)
			})
			f.I64(model.Nil)
		})
	case model.Sum:
		f.sum(e, each)
	default:
		f.length(list).Do(wasm.I64Eqz).JumpIf(f.giveUp)
		f.best(e, each)
	}
}

func (f *function) sum(e *model.Expr, each func(func(func()))) {
	value := e.Args[1]
	if e.Type.Base == model.Float {
		total := f.F64(0).Keep(wasm.F64)
		each(func(func()) { f.unchecked(value).Get(total).Do(wasm.F64Add).Set(total) })
		f.Get(total)
		f.below(math.Inf(1))
		f.Do(wasm.I64ReinterpretF64)
		return
	}
	total := f.I64(0).Keep(wasm.I64)
	each(func(func()) {
		if value.Type.Base == model.Bool { // a count cannot overflow
			f.word(value).Get(total).Do(wasm.I64Add).Set(total)
		} else {
			f.add(total, f.keep(value)).Set(total)
		}
	})
	f.Get(total)
}

// best finds the item whose value is the highest or the lowest; ties go to the first.
func (f *function) best(e *model.Expr, each func(func(func()))) {
	value, side := e.Args[1], model.BoolWord(e.Op == model.Highest)
	t, push, beats := wasm.I64, f.word, []wasm.Op{wasm.I64LtS, wasm.I64GtS}[side]
	if value.Type.Base == model.Float {
		t, push, beats = wasm.F64, f.float, []wasm.Op{wasm.F64Lt, wasm.F64Gt}[side]
	}
	best, record := f.Local(wasm.I64), f.Local(t)
	each(func(index func()) {
		key := push(value).Keep(t)
		index()
		f.Do(wasm.I64Eqz).Get(key, record).Do(beats, wasm.I32Or).If(func() { f.Get(key).Set(record).Get(f.local(e.Var)).Set(best) })
	})
	f.Get(best)
}
