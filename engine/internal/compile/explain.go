package compile

import (
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// amount compiles an amount that is to be explained: working it out also gathers its parts, for the listener.
func (c *compiler) amount(e *model.Expr) operand {
	if !c.traced {
		return c.expr(e.Args[0])
	}
	c.explaining = true
	value, step := c.expr(e.Args[0]), &model.Step{Verb: model.Explain, At: e.At}
	c.explaining = false
	return closure(func(m *machine.Machine) int64 {
		if m.Listen == nil {
			return value.get(m)
		}
		root := &machine.Part{Expr: e, Of: model.Nil}
		m.Gathering = root
		defer func() { m.Gathering = nil }()
		root.Word = value.get(m)
		m.Gathering = nil
		m.Spend(tellingFuel, &e.At)
		m.Listen(machine.Note{Step: step, Who: model.Nil, Only: model.Nil, Why: root})
		return root.Word
	})
}

// gathered has a value add itself to the amount being explained, if it is one that a reader would ask about: a name,
// a formula, or the outcome of going through a list, but not each item of it.
func (c *compiler) gathered(e *model.Expr, value operand) operand {
	named := slices.Contains([]model.Op{model.Read, model.Field, model.Call, model.Inherited, model.Len, model.Brackets}, e.Op)
	opaque := e.Walks() || e.Op == model.Len || e.Op == model.Field
	if !named && !opaque || e.Op == model.Read && e.Var.Internal() {
		return value
	}
	shown := e.Type.Base != model.Ref && (e.Type.Base != model.List || e.Op == model.Read && e.Type.ListDepth() == 1 && e.Var.Global && e.Var.Start != nil)
	of := c.constant(model.Nil)
	if len(e.Args) == 1 && e.Args[0].Op == model.Read && e.Args[0].Type.Base == model.Ref && e.Args[0].Var.Name != e.Args[0].Type.Entity.Name {
		of = c.lower(e.Args[0]) // the p of p.cash, which the story does not name
	}
	return closure(func(m *machine.Machine) int64 {
		parent := m.Gathering
		if parent == nil {
			return value.get(m)
		}
		part := &machine.Part{Expr: e, Of: of.get(m)}
		m.Gathering = part
		if opaque || !shown {
			m.Gathering = nil
		}
		m.Spend(tellingFuel, &e.At)
		part.Word = value.get(m)
		m.Gathering = parent
		if shown {
			parent.Parts = append(parent.Parts, part)
		}
		return part.Word
	})
}

// explainedRounding works the number out once in floats, for its parts, and again precisely, for the result.
func (c *compiler) explainedRounding(e *model.Expr) operand {
	parts := c.expr(e.Args[0])
	c.explaining = false
	rounded := c.rounding(e)
	c.explaining = true
	return closure(func(m *machine.Machine) int64 {
		parent := m.Gathering
		if parent != nil {
			parts.get(m)
		}
		m.Gathering = nil
		result := rounded.get(m)
		m.Gathering = parent
		return result
	})
}
