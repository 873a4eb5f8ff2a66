package compile

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// An expression becomes an operand. Lowering has folded its constants, unless it lies in an amount to be explained.

func (c *compiler) expr(e *model.Expr) operand {
	if c.explaining {
		return c.gathered(e, c.translate(e))
	}
	return c.translate(e)
}

func (c *compiler) translate(e *model.Expr) operand {
	if form := formOf(e.Op); form != nil {
		return form(c, e)
	}
	return closure(operationOf(e.Op)(c, e, c.exprs(e.Args)))
}

// formOf gives the way to compile what does not simply evaluate each of its operands once. It is nil for the other
// operations, which [operationOf] has.
func formOf(op model.Op) func(*compiler, *model.Expr) operand {
	switch op {
	case model.Const:
		return func(c *compiler, e *model.Expr) operand { return c.constant(e.Word) }
	case model.Instance:
		return (*compiler).instance
	case model.Read:
		return (*compiler).variable
	case model.Field:
		return (*compiler).field
	case model.Let:
		return (*compiler).let
	case model.Amount:
		return (*compiler).amount
	case model.Inherited:
		return func(c *compiler, e *model.Expr) operand { return c.expr(e.Operand()) }
	case model.Call:
		return (*compiler).call
	case model.Cached:
		return (*compiler).cached
	case model.Cond, model.And, model.Or:
		return (*compiler).conditional
	case model.Coalesce:
		return (*compiler).coalesce
	case model.Whole, model.Round, model.Floor, model.Ceil:
		return (*compiler).rounding
	case model.Filter, model.Map, model.Sum, model.Find, model.FindIndex, model.Highest, model.Lowest, model.SortBy:
		return (*compiler).walk
	}
	return nil
}

func (c *compiler) exprs(exprs []*model.Expr) []operand {
	operands := make([]operand, len(exprs))
	for i, e := range exprs {
		operands[i] = c.expr(e)
	}
	return operands
}

func (c *compiler) instance(e *model.Expr) operand {
	return c.constant(c.Layout.Records(e.Type.Entity).Address(e.Row))
}

func (c *compiler) variable(e *model.Expr) operand {
	if alias, ok := c.aliases[e.Var]; ok {
		return alias
	}
	if !e.Var.Global {
		return atSlot(c.slot(e.Var))
	}
	return c.notMissing(e, atSlot(c.slot(e.Var)))
}

func (c *compiler) field(e *model.Expr) operand {
	offset := int64(c.Layout.Of(e.Var))
	if known := e.Holder(); known.Op == model.Const && known.Word != model.Nil { // nil in a branch that is never taken
		return c.notMissing(e, atSlot(int(known.Word+offset)))
	}
	holder := c.expr(e.Holder())
	if holder.isSlot() && e.Var.Entity.Pool == nil { // the word is an address, and not a handle
		return c.notMissing(e, operand{base: holder.offset, offset: int32(offset)})
	}
	load := func(m *machine.Machine) int64 { return m.Mem[model.Address(holder.get(m))+offset] }
	return c.notMissing(e, closure(load))
}

// notMissing guards a start value against reading one that is required but was not given, or could not be computed.
func (c *compiler) notMissing(e *model.Expr, value operand) operand {
	if !c.starting || e.Var.Type.Optional || e.Type.Optional {
		return value
	}
	return closure(unwrap(e, value, e.At))
}

//go:noinline
func unwrap(e *model.Expr, value operand, at diag.Span) machine.Eval {
	return func(m *machine.Machine) int64 {
		word := value.get(m)
		if word == model.Nil {
			machine.Fault(noValue(e, at))
		}
		return word
	}
}

func noValue(e *model.Expr, at diag.Span) *diag.Problem {
	if e.Op == model.Field && e.Var.Kinds != 0 && !e.Var.Type.Optional {
		owner := model.Type{Base: model.Ref, Entity: e.Var.Entity, Kinds: e.Var.Kinds}
		return diag.AbsentField.At(at, owner.Describe(), words.Quote(e.Var.Name))
	}
	return diag.NoValue.At(at, words.Quote(at.Text()))
}

func (c *compiler) let(e *model.Expr) operand {
	var body operand
	value, slot := c.bind(e, func() { body = c.expr(e.Body()) })
	if slot == noSlot {
		return body
	}
	return closure(func(m *machine.Machine) int64 {
		m.Mem[slot] = value.get(m)
		return body.get(m)
	})
}

// noSlot stands for the slot of a local that needs none, because its value can be read where it is.
const noSlot = 0

// bind compiles the value of a Let, then has its body compiled. The value must be put in the slot before the body runs.
func (c *compiler) bind(e *model.Expr, compileBody func()) (value operand, slot int) {
	value = c.expr(e.Value())
	if value.isSlot() || value.fn == nil && e.Var.Type.Base != model.Ref {
		c.aliases[e.Var] = value
		defer delete(c.aliases, e.Var)
	} else {
		slot = c.slot(e.Var)
	}
	compileBody()
	return value, slot
}

func (c *compiler) coalesce(e *model.Expr) operand {
	value, fallback := c.expr(e.Left()), c.expr(e.Right())
	return closure(func(m *machine.Machine) int64 {
		if word := value.get(m); word != model.Nil {
			return word
		}
		return fallback.get(m)
	})
}

func (c *compiler) conditional(e *model.Expr) operand {
	ifTrue, ifFalse := e.Branches()
	test, then, otherwise := c.expr(e.Condition()), c.expr(ifTrue), c.expr(ifFalse)
	return closure(func(m *machine.Machine) int64 {
		if test.get(m) != 0 {
			return then.get(m)
		}
		return otherwise.get(m)
	})
}
