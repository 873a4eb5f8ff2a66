package compile

import (
	"math"

	"amrules/engine/internal/lower"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// An amount that is about to be rounded is worked out with about 30 digits, through its formulas and conditions. Where
// it reads a float, it takes the decimal that the float stands for.

// precise is a number, and how far the exact one may be from it.
type precise struct {
	wide
	bound float64
}

// preciseOf gives the number that a float stands for. If that is no short decimal, its last digits are not trusted.
func preciseOf(x float64) precise {
	if x == math.Trunc(x) {
		return precise{wide: wide{high: x}}
	}
	size := math.Abs(x)
	if scaled, standsFor := model.ShortDecimal(x); standsFor {
		return precise{wide{high: scaled}.over(wide{high: model.DecimalScale}), size * wideNoise}
	}
	return precise{wide{high: x}, size * 2 * model.Noise}
}

func (a precise) size() float64 { return math.Abs(a.high) }

func (a precise) negated() precise { return precise{a.wide.negated(), a.bound} }

func (a precise) plus(b precise) precise {
	return precise{a.wide.plus(b.wide), a.bound + b.bound + float64(wideNoise*(a.size()+b.size()))}
}

func (a precise) minus(b precise) precise { return a.plus(b.negated()) }

func (a precise) times(b precise) precise {
	product := a.wide.times(b.wide)
	carried := float64(a.size()*b.bound) + float64(b.size()*a.bound)
	return precise{product, carried + float64(wideNoise*math.Abs(product.high))}
}

func (a precise) over(b precise) precise {
	quotient := a.wide.over(b.wide)
	size := math.Abs(quotient.high)
	return precise{quotient, (a.bound+float64(size*b.bound))/b.size() + float64(wideNoise*size)}
}

func (a precise) min(b precise) precise {
	if b.less(a.wide) {
		return b
	}
	return a
}

func (a precise) max(b precise) precise { return a.negated().min(b.negated()).negated() }

var preciseOperations = map[model.Op]func(a, b precise) precise{
	model.Add: precise.plus, model.Sub: precise.minus, model.Mul: precise.times, model.Div: precise.over,
	model.Min: precise.min, model.Max: precise.max,
}

// preciseEval is a compiled expression that gives a precise number.
type preciseEval func(*machine.Machine) precise

func (c *compiler) precise(e *model.Expr) preciseEval {
	eval := c.preciseOperation(e)
	if !lower.IsConstantArithmetic(e) {
		return eval
	}
	var value precise
	_, problem := c.image.Try(func(m *machine.Machine) int64 {
		value = eval(m)
		return 0
	})
	if problem != nil {
		return eval
	}
	return func(*machine.Machine) precise { return value }
}

// preciseOperation has a case for each operation that [model.KeepsDigits]. Any other gives one float.
func (c *compiler) preciseOperation(e *model.Expr) preciseEval {
	switch e.Op {
	case model.Add, model.Sub, model.Mul, model.Div, model.Min, model.Max:
		return c.preciseArithmetic(e)
	case model.Abs:
		x := c.precise(e.Operand())
		return func(m *machine.Machine) precise {
			value := x(m)
			return value.max(value.negated())
		}
	case model.Inherited:
		return c.precise(e.Operand())
	case model.Cond:
		return c.preciseCond(e)
	case model.Let:
		return c.preciseLet(e)
	case model.Call, model.Cached:
		return c.preciseCall(e)
	case model.ToFloat:
		whole := c.expr(e.Operand())
		return func(m *machine.Machine) precise { return precise{wide: wide{high: float64(whole.get(m))}} }
	}
	float := c.expr(e)
	return func(m *machine.Machine) precise { return preciseOf(model.AsFloat(float.get(m))) }
}

func (c *compiler) preciseArithmetic(e *model.Expr) preciseEval {
	left, right, operation := c.precise(e.Left()), c.precise(e.Right()), preciseOperations[e.Op]
	return func(m *machine.Machine) precise {
		a, b := left(m), right(m)
		if e.Op == model.Div && b.size() <= b.bound {
			divisionByZero(e)
		}
		result := operation(a, b)
		finite(result.high, &e.At)
		return result
	}
}

func (c *compiler) preciseCond(e *model.Expr) preciseEval {
	test, then, otherwise := c.expr(e.Condition()), c.precise(e.Then()), c.precise(e.Else())
	return func(m *machine.Machine) precise {
		if test.get(m) != 0 {
			return then(m)
		}
		return otherwise(m)
	}
}

func (c *compiler) preciseLet(e *model.Expr) preciseEval {
	var body preciseEval
	value, slot := c.bind(e, func() { body = c.precise(e.Body()) })
	if slot == noSlot {
		return body
	}
	return func(m *machine.Machine) precise {
		m.Mem[slot] = value.get(m)
		return body(m)
	}
}

func (c *compiler) preciseCall(e *model.Expr) preciseEval {
	f, args := c.formula(e.Formula), c.exprs(e.Args)
	if f.precise == nil {
		f.precise = new(preciseEval) // before the body, which may call the formula again
		c.inFrame(&f.frame, func() { *f.precise = c.precise(e.Formula.Body) })
	}
	return func(m *machine.Machine) precise {
		f.enter(m, e, args)
		result := (*f.precise)(m)
		m.Return(&f.frame)
		return result
	}
}
