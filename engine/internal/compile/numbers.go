package compile

import (
	"math"
	"math/bits"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// Each operation is a closure of its own, so the Go compiler can never fuse two of them, as it would on Arm.

func add(a, b int64, at *diag.Span) int64 {
	sum := a + b
	if (a^sum)&(b^sum) < 0 || sum == model.Nil {
		panic(machine.Overflow{At: at})
	}
	return sum
}

func multiply(a, b int64, at *diag.Span) int64 {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	if high != 0 || low > math.MaxInt64 {
		panic(machine.Overflow{At: at})
	}
	return a * b
}

func divisor(b int64, e *model.Expr) int64 {
	if b == 0 {
		divisionByZero(e)
	}
	return b
}

func divisionByZero(e *model.Expr) { machine.Fault(diag.DivisionByZero.At(e.At)) }

// floorDivide gives the quotient rounded down, and a remainder with the sign of b.
func floorDivide(a, b int64) (quotient, remainder int64) {
	quotient, remainder = a/b, a%b
	if remainder != 0 && remainder^b < 0 {
		return quotient - 1, remainder + b
	}
	return quotient, remainder
}

func arithmetic(_ *compiler, e *model.Expr, args []operand) machine.Eval {
	a, b := args[0], args[len(args)-1]
	if e.Type.Base == model.Int {
		return wholeArithmetic(e, a, b)
	}
	return floatArithmetic(e, a, b)
}

func wholeArithmetic(e *model.Expr, a, b operand) machine.Eval {
	at := &e.At
	switch e.Op {
	case model.Add:
		return func(m *machine.Machine) int64 { return add(a.get(m), b.get(m), at) }
	case model.Sub:
		return func(m *machine.Machine) int64 { return add(a.get(m), -b.get(m), at) }
	case model.Mul:
		return func(m *machine.Machine) int64 { return multiply(a.get(m), b.get(m), at) }
	case model.Rem:
		return func(m *machine.Machine) int64 { return a.get(m) % divisor(b.get(m), e) }
	case model.FloorDiv:
		return func(m *machine.Machine) int64 {
			quotient, _ := floorDivide(a.get(m), divisor(b.get(m), e))
			return quotient
		}
	case model.FloorMod:
		return func(m *machine.Machine) int64 {
			_, remainder := floorDivide(a.get(m), divisor(b.get(m), e))
			return remainder
		}
	case model.Min:
		return func(m *machine.Machine) int64 { return min(a.get(m), b.get(m)) }
	case model.Max:
		return func(m *machine.Machine) int64 { return max(a.get(m), b.get(m)) }
	}
	return func(m *machine.Machine) int64 { // Abs
		x := a.get(m)
		return max(x, -x)
	}
}

// finite is the word of a float that must not have overflowed.
func finite(x float64, at *diag.Span) int64 {
	const infinity = 0x7ff << 53 // without the sign
	word := math.Float64bits(x)
	if word<<1 >= infinity {
		panic(machine.Overflow{At: at})
	}
	if word<<1 == 0 {
		word = 0
	}
	return int64(word)
}

func floatArithmetic(e *model.Expr, a, b operand) machine.Eval {
	at, float := &e.At, model.AsFloat
	switch e.Op {
	case model.Add:
		return func(m *machine.Machine) int64 {
			return finite(model.DecimalSum(model.AsFloat(a.get(m)), model.AsFloat(b.get(m))), at)
		}
	case model.Sub:
		return func(m *machine.Machine) int64 {
			return finite(model.DecimalSum(model.AsFloat(a.get(m)), -model.AsFloat(b.get(m))), at)
		}
	case model.Mul:
		return func(m *machine.Machine) int64 { return finite(model.AsFloat(a.get(m))*model.AsFloat(b.get(m)), at) }
	case model.Div:
		return func(m *machine.Machine) int64 {
			return finite(model.AsFloat(a.get(m))/model.AsFloat(divisor(b.get(m), e)), at)
		}
	case model.Pow:
		return func(m *machine.Machine) int64 {
			base, exponent := a.get(m), float(b.get(m))
			if exponent < 0 {
				divisor(base, e)
			}
			result := power(float(base), exponent)
			if math.IsNaN(result) {
				machine.Fault(diag.NoResult.At(*at))
			}
			return finite(result, at)
		}
	case model.Min:
		return func(m *machine.Machine) int64 { return model.FloatWord(min(float(a.get(m)), float(b.get(m)))) }
	case model.Max:
		return func(m *machine.Machine) int64 { return model.FloatWord(max(float(a.get(m)), float(b.get(m)))) }
	}
	return func(m *machine.Machine) int64 { return model.FloatWord(math.Abs(float(a.get(m)))) }
}

func comparison(_ *compiler, e *model.Expr, args []operand) machine.Eval {
	a, b, t := args[0], args[1], e.AsWritten().Left().Type
	switch base := t.Base; {
	case e.Op == model.Equal:
		if same := sameValue(t, &e.At); same != nil {
			return func(m *machine.Machine) int64 { return model.BoolWord(same(m, a.get(m), b.get(m))) }
		}
		return func(m *machine.Machine) int64 { return model.BoolWord(a.get(m) == b.get(m)) }
	case base == model.Float && e.Op == model.Less:
		return func(m *machine.Machine) int64 {
			return model.BoolWord(model.AsFloat(a.get(m)) < model.AsFloat(b.get(m)))
		}
	case base == model.Float:
		return func(m *machine.Machine) int64 {
			return model.BoolWord(model.AsFloat(a.get(m)) <= model.AsFloat(b.get(m)))
		}
	case e.Op == model.Less:
		return func(m *machine.Machine) int64 { return model.BoolWord(a.get(m) < b.get(m)) }
	}
	return func(m *machine.Machine) int64 { return model.BoolWord(a.get(m) <= b.get(m)) }
}

func toFloat(_ *compiler, _ *model.Expr, args []operand) machine.Eval {
	x := args[0]
	return func(m *machine.Machine) int64 { return int64(math.Float64bits(float64(x.get(m)))) }
}
