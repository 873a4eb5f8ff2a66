package compile

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

type compiledFormula struct {
	frame machine.Frame
	body  operand
}

func (c *compiler) call(e *model.Expr) operand {
	f := c.formulas[e.Formula]
	if f == nil {
		f = &compiledFormula{}
		c.formulas[e.Formula] = f
		c.inFrame(&f.frame, func() {
			f.frame.Params = c.slotsOf(e.Formula.Params)
			f.body = c.expr(e.Formula.Body)
		})
	}
	args, size := c.exprs(e.Args), e.Formula.Body.Size
	return closure(func(m *machine.Machine) int64 {
		push(m, args)
		m.Spend(size, &e.At)
		m.Call(&f.frame, 0, &e.At)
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
	self := &model.Var{Type: e.Args[0].Type}
	holder, selfAt, work := c.expr(e.Args[0]), c.slot(self), c.call(e.With(self.Read(e.At))).fn
	value, stamp, epoch := int64(c.Layout.Of(e.Cache.Value)), int64(c.Layout.Of(e.Cache.Stamp)), c.slot(e.Cache.Epoch)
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
