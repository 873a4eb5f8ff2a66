package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
)

// around types a call that lists the neighbours of a square.
func (i invocation) around() *model.Expr {
	square, distance := present(i.arg(0)), i.convert(i.arg(1), model.IntType)
	switch {
	case isInvalid(square):
		return square
	case square.Type.Base != model.Ref || square.Type.Entity.Grid == nil:
		return i.fail(diag.WrongType.At(square.At, diag.ASquare, square.Type.Describe()))
	}
	return i.op(model.Around, model.ListOf(square.Type.Entity.Type()), square, distance)
}
