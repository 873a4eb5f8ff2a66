package native

import (
	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// rounded follows [model.RoundHalfAway] and [model.Slack] for the usual numbers, whose slack is in proportion, and
// leaves the others to a closure.
func (f *function) rounded(e *model.Expr) {
	x := f.unchecked(e.Args[0]).Keep(wasm.F64)
	f.Block(wasm.I64, func(done wasm.Label) {
		if e.Op == model.Round {
			f.roundIfPositive(x, done)
		} else {
			f.cutIfSmall(x, e.Op, done)
		}
		f.Get(x)
		f.below(model.MaxExact)
		held := &model.Var{Type: e.Args[0].Type}
		f.Do(wasm.I64ReinterpretF64).Set(f.local(held))
		f.byClosure(e.With(held.Read(e.At)))
	})
}

func (f *function) roundIfPositive(x wasm.Local, done wasm.Label) {
	const units = 1 << 52 // from here a float counts in ones, so adding it leaves a whole number in the low bits
	f.Get(x).Do(wasm.I64ReinterpretF64).I64(model.FloatWord(model.ProportionalSlack) + 1).Do(wasm.I64GeU).IfNot(func() {
		whole := f.Get(x).Do(wasm.F64Floor).Keep(wasm.F64)
		f.Get(x, whole).Do(wasm.F64Sub).Get(x).F64(model.Slack(1)).Do(wasm.F64Mul, wasm.F64Add).F64(0.5).Do(wasm.F64Ge, wasm.I64ExtendI32U)
		f.Get(whole).F64(units).Do(wasm.F64Add, wasm.I64ReinterpretF64).I64(model.FloatWord(units)).Do(wasm.I64Sub, wasm.I64Add).Jump(done)
	})
}

// cutIfSmall does Whole, Floor and Ceil.
func (f *function) cutIfSmall(x wasm.Local, op model.Op, done wasm.Label) {
	size := f.Get(x).Do(wasm.F64Abs).Keep(wasm.F64)
	f.Get(size).F64(model.ProportionalSlack).Do(wasm.F64Le).If(func() {
		nearest := f.Get(x).Do(wasm.F64Nearest).Keep(wasm.F64)
		f.Get(x, nearest).Do(wasm.F64Sub, wasm.F64Abs).Get(size).F64(model.Slack(1)).Do(wasm.F64Mul, wasm.F64Le)
		f.If(func() { f.Get(nearest).Do(wasm.I64TruncF64S).Jump(done) })
		if op != model.Whole {
			f.Get(x).Do(map[model.Op]wasm.Op{model.Floor: wasm.F64Floor, model.Ceil: wasm.F64Ceil}[op], wasm.I64TruncF64S).Jump(done)
		}
	})
}
