package compile

import (
	"math"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// rounding compiles Round, Floor, Ceil and Whole.
func (c *compiler) rounding(e *model.Expr) operand {
	if c.explaining {
		return c.explainedRounding(e)
	}
	x := c.precise(e.Operand())
	return closure(func(m *machine.Machine) int64 { return round(e, x(m)) })
}

// round makes a whole number of x. What lies within its bound of a whole number or of a half is taken for that.
func round(e *model.Expr, x precise) int64 {
	if x.size() >= model.MaxExact { // beyond it, the floats that x was made of had lost their last digits
		panic(machine.Overflow{At: &e.At})
	}
	nearest := math.Round(x.high)
	rest, forgiven := widen(x.high-nearest, x.low), min(x.bound, model.LargestError)
	if e.Op == model.Whole { // it may be given what a float shows of a whole number, such as 1.0000000000000002
		forgiven = min(max(forgiven, 2*model.Noise*x.size()), model.LargestError)
	}
	side := func(of float64) int64 { // 1 if rest is surely above, -1 if surely below
		gap := rest.high - of + rest.low
		return model.BoolWord(gap > forgiven) - model.BoolWord(gap < -forgiven)
	}
	whole := int64(nearest)
	switch {
	case e.Op == model.Floor:
		return whole + min(0, side(0))
	case e.Op == model.Ceil:
		return whole + max(0, side(0))
	case e.Op == model.Whole && side(0) != 0:
		shown := words.Text{En: words.Decimal(x.high, words.English), Fr: words.Decimal(x.high, words.French)}
		machine.Fault(diag.NotWhole.At(e.At, shown).Hint(diag.RoundIt))
	case x.high >= 0: // halves go away from zero
		return whole + model.BoolWord(side(0.5) >= 0) - model.BoolWord(side(-0.5) < 0)
	}
	return whole + model.BoolWord(side(0.5) > 0) - model.BoolWord(side(-0.5) <= 0)
}
