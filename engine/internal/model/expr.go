package model

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Expr is a typed expression. It is pure, and never changed once built, so one may be shared.
type Expr struct {
	Op    Op
	Type  Type
	At    diag.Span
	Args  []*Expr // the operands, which operands.go names
	Depth int     // in nodes, through the formulas called
	Size  int     // in nodes, without the bodies of the formulas called

	// Source is the operation as it was before lowering folded its operands; nil if it was not lowered.
	Source *Expr

	// Each of these belongs to a few operations.
	Word        int64         // the value of a Const
	Row         int           // the index of an Instance
	Var         *Var          // what is read, or the local that a Let or a walk binds
	Position    *Var          // holds the index of a walk's item; nil if the body does not read it
	Formula     *Formula      // of a Call, or a Cached one
	Cache       *Cache        // of a Cached call
	Entity      *Entity       // what Is tests for
	Ends        *LinkEnds     // of the links that Connected, Path and Trail take
	Message     *diag.Message // of a Fail
	FromPile    bool          // an Index draws the top of a pile, which changes its message when there is none
	StopAtFirst bool          // a Member need not evaluate the other items of its list, even if one of them could fail
	Descending  bool          // the order of a SortBy
}

// LinkEnds are the two fields that say which places a link joins.
type LinkEnds struct{ From, To *Var }

// NewExpr builds an operation.
func NewExpr(op Op, t Type, at diag.Span, args ...*Expr) *Expr {
	e := Expr{Op: op, Type: t, At: at}
	return e.With(args...)
}

// With copies the expression with other operands.
func (e *Expr) With(args ...*Expr) *Expr {
	const huge = 1 << 30 // shared nodes can double the size at each level
	other := *e
	other.Args, other.Size, other.Depth = args, 1, 0
	for _, arg := range args {
		other.Size, other.Depth = min(huge, other.Size+arg.Size), max(other.Depth, 1+arg.Depth)
	}
	return &other
}

// As copies the expression with another type, whose words are the same.
func (e *Expr) As(t Type) *Expr {
	other := *e
	other.Type = t
	return &other
}

// Placed copies the expression to another place in the source.
func (e *Expr) Placed(at diag.Span) *Expr {
	other := *e
	other.At = at
	return &other
}

// InPlaceOf copies the expression with the size of the one that it replaces, so that it costs as much fuel.
func (e *Expr) InPlaceOf(original *Expr) *Expr {
	other := *e
	other.Size = original.Size
	return &other
}

// AsWritten is the operation with the operands that it had before lowering. A message is worded from those.
func (e *Expr) AsWritten() *Expr { return cmp.Or(e.Source, e) }

// Constant is a word as an expression.
func Constant(t Type, word int64, at diag.Span) *Expr {
	return &Expr{Op: Const, Type: t, At: at, Word: word, Size: 1}
}

// NewFailure builds an expression of some type that fails. Its message tells the values.
func NewFailure(message diag.Message, t Type, at diag.Span, values ...*Expr) *Expr {
	e := NewExpr(Fail, t, at, values...)
	e.Message = &message
	return e
}

// Bind builds an operation that gives v a value: Let, or a walk through a list.
func Bind(op Op, t Type, at diag.Span, v *Var, value, body *Expr) *Expr {
	e := NewExpr(op, t, at, value, body)
	e.Var = v
	return e
}

// Binds tells a Let or a walk, whose Body sees Var and Position.
func (e *Expr) Binds() bool { return e.Op == Let || e.Op.Has(Walks) }

// CostPerItem is the fuel that a walk spends on each item.
func (e *Expr) CostPerItem() int { return 1 + e.Body().Size/8 }

// IsLocal tells the reading of a local.
func (e *Expr) IsLocal() bool { return e.Op == Read && !e.Var.Global }

// IsReadOf tells the reading of a given local or global.
func (e *Expr) IsReadOf(v *Var) bool { return e.Op == Read && e.Var == v }

// IsConst tells a constant that has a given word.
func (e *Expr) IsConst(word int64) bool { return e.Op == Const && e.Word == word }

// IsTrivial tells an expression that costs nothing and cannot fail.
func (e *Expr) IsTrivial() bool { return e.Op == Const || e.Op == Instance || e.Op == Read }

// CannotFail tells an expression that has a value whatever it reads, short of an overflow or a limit. Only such a one
// may be evaluated more often, or less, than it is written.
func (e *Expr) CannotFail() bool {
	safe := !e.Op.Has(CanFail)
	switch e.Op {
	case Call, Cached:
		safe = e.Formula.CannotFail
	case Div, Rem, FloorDiv, FloorMod:
		divisor := e.Right()
		if divisor.Op == ToFloat {
			divisor = divisor.Operand()
		}
		safe = divisor.Op == Const && divisor.Word != 0
	}
	return safe && e.AllOperands((*Expr).CannotFail)
}

// Uses counts the places where a variable is read.
func (e *Expr) Uses(local *Var) int {
	uses := int(BoolWord(e.IsReadOf(local)))
	for _, arg := range e.Args {
		uses += arg.Uses(local)
	}
	return uses
}

// FieldTest recognises item.field == other, either way round, where other does not depend on the item.
func (e *Expr) FieldTest(item *Var) (field *Var, other *Expr) {
	for i := 0; e.Op == Equal && i < 2; i++ {
		left, right := e.Args[i], e.Args[1-i]
		if left.Op == Field && left.Holder().IsReadOf(item) && right.Uses(item) == 0 {
			return left.Var, right
		}
	}
	return nil, nil
}

// MayBeNil is false for an expression that surely has a value.
func (e *Expr) MayBeNil() bool { return e.Type.Optional || e.IsConst(Nil) }

// Origin is where the value is computed: for a call, in the formula, which is what a teacher would have to fix.
func (e *Expr) Origin() diag.Span {
	if e.Op == Call && e.Formula.Body != nil && e.Formula.Body.At.File != nil {
		return e.Formula.Body.At
	}
	return e.At
}

// Formula is a named expression. A derived field is a formula of one parameter.
type Formula struct {
	Label, Noun words.Text // as for a Var, but either may be empty

	Name    string
	At      diag.Span
	Params  []*Var
	Body    *Expr
	Derived bool
	// Underlying marks what a formula would be without an event that replaces it for a while.
	Underlying bool
	// CannotFail is set once the optimizer has found that of the body.
	CannotFail bool
}
