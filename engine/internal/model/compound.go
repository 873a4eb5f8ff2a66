package model

import "slices"

// Compounds tells whether an assignment builds on its own last value, by multiplying or dividing it. Each time that it
// runs, its effect then grows like compound interest. A plain counter, such as x + 1, does not compound.
func (a *Assignment) Compounds() bool { return a.Value.scales(a.Place) }

func (e *Expr) scales(place *Expr) bool {
	if e.Op == Mul || e.Op == Div || e.Op == FloorDiv || e.Op == Pow {
		return e.holds(place)
	}
	return e.AnyOperand(func(operand *Expr) bool { return operand.scales(place) })
}

func (e *Expr) holds(part *Expr) bool {
	return SameValue(e, part) || e.AnyOperand(func(operand *Expr) bool { return operand.holds(part) })
}

// SameValue compares two expressions, whatever checks have been wrapped around them.
func SameValue(a, b *Expr) bool {
	a, b = a.unchecked(), b.unchecked()
	return a.Op == b.Op && a.Var == b.Var && a.Word == b.Word && a.Row == b.Row && a.Formula == b.Formula &&
		slices.EqualFunc(a.Args, b.Args, SameValue)
}

func (e *Expr) unchecked() *Expr {
	for e.Op == Unwrap || e.Op == Narrow || e.Op == Live {
		e = e.Operand()
	}
	return e
}
