package compile

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// decide has the chooser's strategy answer. If the caller plays that seat, this is only a suggestion, and running
// returns with the question.
func (c *compiler) decide(s *model.Step, next int) int {
	chooser, options, answers := c.expr(s.Args[0]), c.expr(s.Args[1]), c.exprs(s.Args[2:])
	picks, result := s.Picks(), c.slot(s.Result())
	strategy, external := int64(c.Layout.Of(c.Game.Seat.Strategy)), int64(c.Layout.Of(c.Game.Seat.External))
	s.Ask.EachExpr(c.query)
	for i := range s.Facts {
		c.query(&s.Facts[i].Value)
	}
	decided := c.announce(s, next, func(m *machine.Machine, note *machine.Note) {
		note.Who, note.Value = chooser.get(m), m.Mem[result]
	})
	return c.emit(func(m *machine.Machine) int {
		player, list := chooser.get(m), options.get(m)
		if picks && machine.Len(list) == 0 {
			machine.Fault(diag.NoOptions.At(s.At, words.Quote(s.Name)))
		}
		if picks && machine.Len(list) == 1 {
			m.Mem[result] = m.Items(list)[0]
			return decided
		}
		m.Mem[result] = answers[m.Mem[player+strategy]].get(m)
		if m.Mem[player+external] == 0 {
			return decided
		}
		m.Question, m.PC = machine.Question{Step: s, Chooser: player, Options: list, Suggested: m.Mem[result], Slot: result}, decided
		return machine.Asking
	})
}
