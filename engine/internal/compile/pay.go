package compile

import (
	"math"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

func transfer(m *machine.Machine, amount, from, to int64, s *model.Step) {
	at := &s.At
	from, to = model.Address(from), model.Address(to)
	if m.Flows != nil {
		row := int(s.Payment.Reason)*m.PartyCount + int(m.Parties[from])
		flow := &m.Flows[row*m.PartyCount+int(m.Parties[to])]
		*flow = add(*flow, amount, at)
	}
	m.Mem[from+layout.BalanceAt] = add(m.Mem[from+layout.BalanceAt], -amount, at)
	m.Mem[to+layout.BalanceAt] = add(m.Mem[to+layout.BalanceAt], amount, at)
}

// pay runs the payer's `short` steps if it must, moves what there is, then runs `unpaid` if something is missing.
func (c *compiler) pay(s *model.Step, next int) int {
	compileAmount := c.expr
	if c.explains() { // it is told once it is paid, which may be much later
		compileAmount = c.gathering
	}
	pay := s.Payment
	amount, from, to, limits := compileAmount(pay.Amount), c.expr(pay.From), c.expr(pay.To), c.exprs(pay.Limits())
	owed, payer, payee, paid := c.slot(pay.Owed), c.slot(pay.Payer), c.slot(pay.Payee), c.slot(pay.Paid)
	payable := func(m *machine.Machine) int64 {
		most := m.Mem[owed]
		for _, limit := range limits {
			most = min(most, limit.get(m))
		}
		return max(0, most)
	}
	ifLess := func(value machine.Eval, then []*model.Step, next int) int {
		less := c.steps(then, next)
		return c.emit(func(m *machine.Machine) int {
			if value(m) < m.Mem[owed] {
				return less
			}
			return next
		})
	}

	afterwards := ifLess(atSlot(paid).get, pay.IfUnpaid, next)
	settled := c.announce(s, afterwards, func(m *machine.Machine, note *machine.Note) {
		note.Who, note.To, note.Owed, note.Value = m.Mem[payer], m.Mem[payee], m.Mem[owed], m.Mem[paid]
	})
	settled = c.explainPayment(s, settled)
	settle := c.emit(func(m *machine.Machine) int {
		m.Mem[paid] = payable(m)
		transfer(m, m.Mem[paid], m.Mem[payer], m.Mem[payee], s)
		return settled
	})
	carefully, teller := ifLess(payable, pay.IfShort, settle), c.Teller
	refused := c.explainPayment(s, c.emit(func(m *machine.Machine) int {
		machine.Fault(negativePayment(s, teller.Value(m, m.Mem[owed], model.MoneyType)))
		return machine.Failed
	}))
	inFull, limited, bottomless := next, pay.Limit != nil, pay.Means.IsConst(math.MaxInt64)
	if c.traced {
		inFull = settled
	}
	return c.emit(func(m *machine.Machine) int {
		sum, a, b := amount.get(m), from.get(m), to.get(m)
		m.Mem[owed], m.Mem[payer], m.Mem[payee], m.Mem[paid] = sum, a, b, sum
		if sum < 0 {
			return refused
		}
		if limited || !bottomless && sum > m.Mem[model.Address(a)+layout.BalanceAt] {
			return carefully
		}
		transfer(m, sum, a, b, s)
		return inFull
	})
}

func negativePayment(s *model.Step, amount words.Text) *diag.Problem {
	if s.Name != "" {
		return diag.NegativeFormula.At(s.At, words.Quote(s.Name), amount)
	}
	return diag.NegativePayment.At(s.At, amount)
}
