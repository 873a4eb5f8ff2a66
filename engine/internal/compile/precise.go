package compile

import (
	"math"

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

// preciseOperand is a compiled expression that gives a precise number.
type preciseOperand struct {
	get      func(*machine.Machine) precise
	constant bool // it reads nothing that can change
}

func (c *compiler) precise(e *model.Expr) preciseOperand {
	switch e.Op {
	case model.Add, model.Sub, model.Mul, model.Div, model.Min, model.Max:
		return c.preciseArithmetic(e)
	case model.Abs:
		x := c.precise(e.Operand())
		return preciseOperand{constant: x.constant, get: func(m *machine.Machine) precise {
			value := x.get(m)
			return value.max(value.negated())
		}}
	case model.Inherited:
		return c.precise(e.Operand())
	case model.Cond:
		return c.preciseCond(e)
	case model.Let:
		return c.preciseLet(e)
	case model.Call, model.Cached:
		return c.preciseCall(e)
	}
	float := c.expr(e)
	if word, known := c.known(float); known {
		value := preciseOf(model.AsFloat(word))
		return preciseOperand{constant: word != model.Nil, get: func(*machine.Machine) precise { return value }}
	}
	return preciseOperand{get: func(m *machine.Machine) precise { return preciseOf(model.AsFloat(float.get(m))) }}
}

func (c *compiler) preciseArithmetic(e *model.Expr) preciseOperand {
	left, right, operation := c.precise(e.Left()), c.precise(e.Right()), preciseOperations[e.Op]
	return preciseOperand{constant: left.constant && right.constant, get: func(m *machine.Machine) precise {
		a, b := left.get(m), right.get(m)
		if e.Op == model.Div && b.size() <= b.bound {
			divisionByZero(e)
		}
		result := operation(a, b)
		finite(result.high, &e.At)
		return result
	}}
}

func (c *compiler) preciseCond(e *model.Expr) preciseOperand {
	test := c.expr(e.Condition())
	switch {
	case c.is(test, 1):
		return c.precise(e.Then())
	case c.is(test, 0):
		return c.precise(e.Else())
	}
	then, otherwise := c.precise(e.Then()), c.precise(e.Else())
	return preciseOperand{get: func(m *machine.Machine) precise {
		if test.get(m) != 0 {
			return then.get(m)
		}
		return otherwise.get(m)
	}}
}

func (c *compiler) preciseLet(e *model.Expr) preciseOperand {
	var body preciseOperand
	value, slot := c.bind(e, func() { body = c.precise(e.Body()) })
	if slot == noSlot {
		return body
	}
	return preciseOperand{get: func(m *machine.Machine) precise {
		m.Mem[slot] = value.get(m)
		return body.get(m)
	}}
}

func (c *compiler) preciseCall(e *model.Expr) preciseOperand {
	f, args := c.formula(e.Formula), c.exprs(e.Args)
	if f.precise == nil {
		f.precise = &preciseOperand{} // before the body, which may call the formula again
		c.inFrame(&f.frame, func() { *f.precise = c.precise(e.Formula.Body) })
	}
	return preciseOperand{get: func(m *machine.Machine) precise {
		f.enter(m, e, args)
		result := f.precise.get(m)
		m.Return(&f.frame)
		return result
	}}
}
