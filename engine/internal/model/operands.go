package model

import "slices"

// An expression keeps its operands in one slice, so that a pass can walk any expression without knowing its operation.
// A pass that does know it reads them through these names.

// Operand is the only one of an operation such as Not or Round.
func (e *Expr) Operand() *Expr { return e.Args[0] }

// Left is the first operand of two.
func (e *Expr) Left() *Expr { return e.Args[0] }

// Right is the second operand of two.
func (e *Expr) Right() *Expr { return e.Args[1] }

// Holder is the instance that a Field or a Cached call belongs to.
func (e *Expr) Holder() *Expr { return e.Args[0] }

// Value is what a Let gives to its local.
func (e *Expr) Value() *Expr { return e.Args[0] }

// Body is what a Let evaluates with its local, or a walk with each item.
func (e *Expr) Body() *Expr { return e.Args[1] }

// Condition is what decides a Cond, an And or an Or.
func (e *Expr) Condition() *Expr { return e.Args[0] }

// Then is the value of a Cond whose condition holds.
func (e *Expr) Then() *Expr { return e.Args[1] }

// Else is the value of a Cond whose condition does not hold.
func (e *Expr) Else() *Expr { return e.Args[2] }

// Branches gives what a Cond, an And or an Or comes to when its condition is true, and when it is false.
func (e *Expr) Branches() (ifTrue, ifFalse *Expr) {
	switch e.Op {
	case And:
		return e.Right(), Constant(BoolType, 0, e.At)
	case Or:
		return Constant(BoolType, 1, e.At), e.Right()
	}
	return e.Then(), e.Else()
}

// List is the one that a walk or a function of a list works on.
func (e *Expr) List() *Expr { return e.Args[0] }

// Subscript is the position that an Index asks for.
func (e *Expr) Subscript() *Expr { return e.Args[1] }

// Bounds are where a Slice starts, and where it stops short.
func (e *Expr) Bounds() (from, to *Expr) { return e.Args[1], e.Args[2] }

// Item is what Member and Without look for.
func (e *Expr) Item() *Expr { return e.Args[0] }

// Among is the list that Member and Without look in.
func (e *Expr) Among() *Expr { return e.Args[1] }

// Share gives, for an Amount that is one of the equal shares of a sum, the local that holds the sum and the number of
// shares. Both are nil for any other Amount.
func (e *Expr) Share() (sum, count *Expr) {
	if len(e.Args) == 1 {
		return nil, nil
	}
	return e.Args[1], e.Args[2]
}

// Certain lists the operands that are evaluated exactly once, whatever their values.
func (e *Expr) Certain() []*Expr {
	if e.Op.Has(Walks | ShortCircuits) {
		return e.Args[:1]
	}
	return e.Args
}

// Rewrite copies the expression, with what rewrite makes of each operand in turn.
func (e *Expr) Rewrite(rewrite func(*Expr) *Expr) *Expr {
	args := make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = rewrite(arg)
	}
	return e.With(args...)
}

// Substituted copies the expression, with values in place of some locals.
func (e *Expr) Substituted(values map[*Var]*Expr) *Expr {
	if e.Op == Read && values[e.Var] != nil {
		return values[e.Var]
	}
	return e.Rewrite(func(arg *Expr) *Expr { return arg.Substituted(values) })
}

// AnyOperand tells whether some operand passes a test.
func (e *Expr) AnyOperand(test func(*Expr) bool) bool { return slices.ContainsFunc(e.Args, test) }

// AllOperands tells whether every operand passes a test.
func (e *Expr) AllOperands(test func(*Expr) bool) bool {
	return !e.AnyOperand(func(arg *Expr) bool { return !test(arg) })
}
