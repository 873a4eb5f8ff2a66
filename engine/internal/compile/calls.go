package compile

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

type compiledFormula struct {
	frame   machine.Frame
	body    operand
	precise *preciseEval // nil unless its result is rounded somewhere
}

func (c *compiler) formula(formula *model.Formula) *compiledFormula {
	f := c.formulas[formula]
	if f == nil {
		f = &compiledFormula{}
		c.formulas[formula] = f
		c.addFrame(&f.frame)
		c.inFrame(&f.frame, func() {
			f.frame.Params = c.slotsOf(formula.Params)
			f.body = c.expr(formula.Body)
		})
	}
	return f
}

// enter begins a call.
func (f *compiledFormula) enter(m *machine.Machine, call *model.Expr, args []operand) {
	push(m, args)
	m.Spend(call.Formula.Body.Size, &call.At)
	m.Call(&f.frame, 0, &call.At)
}

func (c *compiler) call(e *model.Expr) operand {
	f, args := c.formula(e.Formula), c.exprs(e.Args)
	return closure(func(m *machine.Machine) int64 {
		f.enter(m, e, args)
		result := f.body.get(m)
		m.Return(&f.frame)
		return result
	})
}

// push adds values to Scratch.
func push(m *machine.Machine, values []operand) {
	for _, value := range values {
		word := value.get(m)
		m.Scratch = append(m.Scratch, word)
	}
}

// cached works a derived field out only if something that it reads has changed since the last time.
func (c *compiler) cached(e *model.Expr) operand {
	self := &model.Var{Type: e.Holder().Type}
	holder, selfAt, work := c.expr(e.Holder()), c.slot(self), c.call(e.With(self.Read(e.At))).fn
	value, stamp := int64(c.Layout.Of(e.Cache.Value)), int64(c.Layout.Of(e.Cache.Stamp))
	epoch := c.slot(e.Cache.Epoch)
	isList := e.Type.Base == model.List
	return closure(func(m *machine.Machine) int64 {
		instance := holder.get(m)
		if m.Mem[instance+stamp] != m.Mem[epoch] {
			m.Mem[selfAt] = instance
			m.Mem[instance+value] = work(m)
			m.Mem[instance+stamp] = m.Mem[epoch]
			if isList {
				m.Pin()
			}
		}
		return m.Mem[instance+value]
	})
}
