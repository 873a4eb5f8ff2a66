package model

import (
	"slices"

	"amrules/engine/internal/diag"
)

// Op is what an expression does with its Args. The checker has made all conversions explicit, so both sides of an
// arithmetic operation or a comparison have the same base.
type Op uint8

// The operations.
const (
	Const    Op = iota // Word
	Instance           // the instance of Type.Entity whose index is Word
	Read               // Var, a local or a global
	Field              // Var, a field of Args[0]
	Let                // Args[1], with Var holding Args[0]
	// These two are Args[0]. They only exist in a game loaded to be explained.
	Amount // Var stands for its explanation. If it is a share, Args[1] is the local that holds the sum, and Args[2] how many there are
	Inherited
	Call    // Formula
	Cached  // Formula of Args[0], kept in Cache
	Illegal // fails, because a strategy has answered Args[0]

	Cond
	And
	Or
	Not
	Coalesce
	IsNil
	Unwrap // Args[0], which must not be nil
	Narrow // Args[0], which must be of Type's entity and kinds
	Is     // whether Args[0] is an instance of the entity whose ID is Word

	ToFloat
	Whole // a float that must be an integer
	Round
	Floor
	Ceil
	EnumText

	Add
	Sub
	Mul
	Div
	Rem      // with the sign of the dividend, as expr's %
	FloorDiv // div
	FloorMod // mod
	Pow
	Abs
	Min
	Max

	Equal
	Less
	AtMost
	StartsWith
	EndsWith
	Contains

	MakeList
	Range
	Len
	Index   // if Word is 1, the top of a pile
	Member  // whether Args[0] is in the list Args[1]; equal items have equal words. If Word is 1, no other item need be worked out
	Without // the list Args[1] less the first item equal to Args[0]
	Subsets // list, fewest items
	Slice
	Concat
	Flatten
	Reverse
	Uniq
	Mean
	Gini
	Quantile
	Brackets
	Ahead

	// These take a list of links, whose ends are the fields Var and Position.
	Connected // links, from, to
	Path      // links, from, to, costs
	Trail     // links, lengths

	// These go through the list Args[0], and work out Args[1] with Var holding each item and Position its index.
	Filter
	Map
	Sum
	Find
	FindIndex
	Highest
	Lowest
	SortBy // descending if Word is 1
)

// Expr is a typed expression. It is pure, and never changed once built, so one may be shared.
type Expr struct {
	Op       Op
	Type     Type
	At       diag.Span
	Args     []*Expr
	Word     int64
	Var      *Var
	Position *Var
	Formula  *Formula
	Cache    *Cache
	Depth    int // in nodes, through the formulas called
	Size     int // in nodes, without the bodies of the formulas called
}

// NewExpr builds an operation.
func NewExpr(op Op, t Type, at diag.Span, args ...*Expr) *Expr {
	e := Expr{Op: op, Type: t, At: at}
	return e.With(args...)
}

// With copies the expression with other arguments.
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

// Constant is a word as an expression.
func Constant(t Type, word int64, at diag.Span) *Expr {
	return &Expr{Op: Const, Type: t, At: at, Word: word, Size: 1}
}

// Bind builds an operation that gives v a value: Let, or a walk through a list.
func Bind(op Op, t Type, at diag.Span, v *Var, value, body *Expr) *Expr {
	e := NewExpr(op, t, at, value, body)
	e.Var = v
	return e
}

// Walks tells the operations that go through a list.
func (e *Expr) Walks() bool {
	switch e.Op {
	case Filter, Map, Sum, Find, FindIndex, Highest, Lowest, SortBy:
		return true
	}
	return false
}

// Rounds tells the operations that make a whole number of a float.
func (e *Expr) Rounds() bool { return e.Op == Whole || e.Op == Round || e.Op == Floor || e.Op == Ceil }

// IsTrivial tells an expression that costs nothing and cannot fail.
func (e *Expr) IsTrivial() bool { return e.Op == Const || e.Op == Instance || e.Op == Read }

// IsTotal tells an expression that has a value whatever it reads, short of an overflow or a limit. Only such a one may
// be worked out more often, or less, than it is written.
func (e *Expr) IsTotal() bool {
	switch e.Op {
	case Call, Cached:
		if !e.Formula.Total {
			return false
		}
	case Div, Rem, FloorDiv, FloorMod:
		divisor := e.Args[1]
		if divisor.Op == ToFloat {
			divisor = divisor.Args[0]
		}
		if divisor.Op != Const || divisor.Word == 0 {
			return false
		}
	case Const, Instance, Read, Field, Let, Cond, And, Or, Not, Coalesce, IsNil, Is, ToFloat, Round, Floor, Ceil, Add, Sub, Mul, Abs, Min, Max,
		Equal, Less, AtMost, MakeList, Range, Len, Member, Slice, Concat, Flatten, Reverse, Uniq, Ahead, Connected, Filter, Map, Sum, Find, FindIndex:
	default:
		return false
	}
	return !slices.ContainsFunc(e.Args, func(arg *Expr) bool { return !arg.IsTotal() })
}

// Certain lists the arguments that are worked out exactly once, whatever their values.
func (e *Expr) Certain() []*Expr {
	if e.Walks() || e.Op == Cond || e.Op == And || e.Op == Or || e.Op == Coalesce {
		return e.Args[:1]
	}
	return e.Args
}

// Branches gives what Cond, And or Or comes to when its first argument is true, and when it is false.
func (e *Expr) Branches() (ifTrue, ifFalse *Expr) {
	switch e.Op {
	case And:
		return e.Args[1], Constant(BoolType, 0, e.At)
	case Or:
		return Constant(BoolType, 1, e.At), e.Args[1]
	}
	return e.Args[1], e.Args[2]
}

// Uses counts the places where a variable is read.
func (e *Expr) Uses(local *Var) int {
	uses := int(BoolWord(e.Op == Read && e.Var == local))
	for _, arg := range e.Args {
		uses += arg.Uses(local)
	}
	return uses
}

// FieldTest recognises item.field == other, either way round, where other does not depend on the item.
func (e *Expr) FieldTest(item *Var) (field *Var, other *Expr) {
	for i := 0; e.Op == Equal && i < 2; i++ {
		left, right := e.Args[i], e.Args[1-i]
		if left.Op == Field && left.Args[0].Op == Read && left.Args[0].Var == item && right.Uses(item) == 0 {
			return left.Var, right
		}
	}
	return nil, nil
}

// MayBeNil is false for an expression that surely has a value.
func (e *Expr) MayBeNil() bool { return e.Type.Optional || e.Op == Const && e.Word == Nil }

// Origin is where the value is worked out: for a call, in the formula, which is what a teacher would have to mend.
func (e *Expr) Origin() diag.Span {
	if e.Op == Call && e.Formula.Body != nil && e.Formula.Body.At.File != nil {
		return e.Formula.Body.At
	}
	return e.At
}

// Formula is a named expression. A derived field is a formula of one parameter.
type Formula struct {
	Name    string
	At      diag.Span
	Params  []*Var
	Body    *Expr
	Derived bool
	Total   bool // the optimizer has found that its body [Expr.IsTotal]
}
