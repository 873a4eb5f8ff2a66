package native

import (
	"math"

	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// rounded works a number out in floats, with a bound on their error. That settles most roundings. A number that is too
// near the point where the result changes is left to a closure, which has more digits.
func (f *function) rounded(e *model.Expr) {
	estimate := f.estimate(e.Args[0])
	x := estimate.value
	f.Block(wasm.I64, func(done wasm.Label) {
		margin := f.sizeOf(estimate).F64(4 * model.Noise * float64(e.Size)).Do(wasm.F64Mul).Keep(wasm.F64)
		nearest := f.Get(x).Do(wasm.F64Nearest).Keep(wasm.F64)
		gap := f.Get(x, nearest).Do(wasm.F64Sub, wasm.F64Abs).Keep(wasm.F64)
		// An overflow or a division by zero makes each of these tests false.
		result := nearest
		switch e.Op {
		case model.Round:
			f.Get(gap, margin).Do(wasm.F64Add).F64(0.5).Do(wasm.F64Lt)
		case model.Whole:
			f.I32(int(model.BoolWord(estimate.wasRead))).Get(gap).F64(0).Do(wasm.F64Eq, wasm.I32And)
			f.Get(margin).F64(0.5).Do(wasm.F64Lt, wasm.I32And)
		case model.Floor:
			result = f.Get(x).Do(wasm.F64Floor).Keep(wasm.F64)
			f.Get(gap, margin).Do(wasm.F64Gt)
		case model.Ceil:
			result = f.Get(x).Do(wasm.F64Ceil).Keep(wasm.F64)
			f.Get(gap, margin).Do(wasm.F64Gt)
		}
		f.If(func() { f.wholeOf(result).Jump(done) })
		f.byClosure(e)
	})
}

// wholeOf pushes a whole float below 2^51 as an I64. Adding this constant leaves it in the low bits, which takes
// fewer instructions than a conversion.
func (f *function) wholeOf(x wasm.Local) *wasm.Function {
	const units = 1<<52 + 1<<51
	return f.Get(x).F64(units).Do(wasm.F64Add, wasm.I64ReinterpretF64).I64(model.FloatWord(units)).Do(wasm.I64Sub)
}

// estimate is a number worked out in floats. Its error is in proportion to size, which is more than the number itself
// once something has been subtracted.
type estimate struct {
	value, size wasm.Local
	hasSize     bool // otherwise it is the number's own
	wasRead     bool // it comes from no arithmetic, so a closure would start from this very float
}

func (f *function) sizeOf(x estimate) *wasm.Function {
	if x.hasSize {
		return f.Get(x.size)
	}
	return f.Get(x.value).Do(wasm.F64Abs)
}

// estimate goes through the same operations as a closure does precisely.
func (f *function) estimate(e *model.Expr) estimate {
	switch e.Op {
	case model.Add, model.Sub, model.Mul, model.Div, model.Min, model.Max:
		return f.estimateArithmetic(e)
	case model.Abs:
		x := f.estimate(e.Args[0])
		x.value = f.Get(x.value).Do(wasm.F64Abs).Keep(wasm.F64)
		return x
	case model.Inherited:
		return f.estimate(e.Args[0])
	case model.Let:
		f.word(e.Args[0]).assign(e.Var)
		return f.estimate(e.Args[1])
	case model.Cond:
		return f.estimateCond(e)
	case model.Call, model.Cached: // one that was too large to inline
		return estimate{value: f.F64(0).Keep(wasm.F64), size: f.F64(math.Inf(1)).Keep(wasm.F64), hasSize: true}
	}
	return estimate{value: f.unchecked(e).Keep(wasm.F64), wasRead: true}
}

func (f *function) estimateArithmetic(e *model.Expr) estimate {
	a := f.estimate(e.Args[0])
	if factor := e.Args[1]; e.Op == model.Mul && factor.IsTrivial() && f.fold(factor).Word == model.FloatWord(1) {
		return a // as a scale left at its default is
	}
	b := f.estimate(e.Args[1])
	result := estimate{value: f.Get(a.value, b.value).Do(floatOps[e.Op]).Keep(wasm.F64)}
	switch {
	case e.Op == model.Mul && !a.hasSize && !b.hasSize:
		return result
	case e.Op == model.Mul:
		f.sizeOf(a)
		f.sizeOf(b).Do(wasm.F64Mul)
	case e.Op == model.Div:
		divisor := f.Get(b.value).Do(wasm.F64Abs).Keep(wasm.F64)
		if f.fold(e.Args[1]).Op == model.Const && !a.hasSize && !b.hasSize {
			return result
		}
		f.sizeOf(a).Get(divisor).Do(wasm.F64Div)
		f.sizeOf(b).Get(divisor).Do(wasm.F64Div, wasm.F64Mul)
	default:
		f.sizeOf(a)
		f.sizeOf(b).Do(wasm.F64Add)
	}
	result.size, result.hasSize = f.Keep(wasm.F64), true
	return result
}

func (f *function) estimateCond(e *model.Expr) estimate {
	if test := f.fold(e.Args[0]); test.Op == model.Const {
		return f.estimate(e.Args[2-test.Word])
	}
	result := estimate{value: f.Local(wasm.F64), size: f.Local(wasm.F64), hasSize: true}
	branch := func(e *model.Expr) func() {
		return func() {
			x := f.estimate(e)
			f.sizeOf(x).Set(result.size).Get(x.value).Set(result.value)
		}
	}
	f.either(wasm.None, e.Args[0], branch(e.Args[1]), branch(e.Args[2]))
	return result
}
