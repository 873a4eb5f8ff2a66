package compile

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// tellingFuel is about how many times longer it takes to put a step into words than to do it.
const tellingFuel = 200

// announce emits, in the traced program, a step that tells s to the listener; describe fills in what happened.
func (c *compiler) announce(s *model.Step, next int, describe func(*machine.Machine, *machine.Note)) int {
	if !c.traced {
		return next
	}
	s.Say.EachExpr(c.query)
	program, only := c.out, c.constant(model.Nil)
	if s.Only != nil {
		only = c.expr(s.Only)
	}
	return c.emit(func(m *machine.Machine) int {
		if m.Listen == nil {
			return next
		}
		m.Spend(tellingFuel, &s.At)
		note := machine.Note{Step: s.Source, Who: model.Nil, Only: only.get(m)}
		if describe != nil {
			describe(m, &note)
		}
		if note.IsTold() {
			note.Text = program.teller.Sentence(m, note, program.evaluator(m))
		}
		m.Listen(note)
		return next
	})
}
