package compile

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
)

// place is where a step writes: a field of holder or, with holder 0, a slot.
type place struct {
	holder operand
	offset int64
	// guarded, if not nil, must do the writing: it checks the bounds, updates the running sums and outdates the caches.
	guarded func(m *machine.Machine, holder, value int64)
}

func (p *place) write(m *machine.Machine, holder, value int64) {
	if p.guarded != nil {
		p.guarded(m, holder, value)
	} else {
		m.Mem[holder+p.offset] = value
	}
}

// place compiles the one way in which e is changed; a value out of bounds is reported at blame.
func (c *compiler) place(e *model.Expr, blame diag.Span) *place {
	p := &place{holder: c.constant(0)}
	if e.Op == model.Field {
		p.holder, p.offset = c.expr(e.Holder()), int64(c.Layout.Of(e.Var))
	} else {
		p.offset = int64(c.slot(e.Var))
	}
	var sums []*sum
	var epochs, stamps []int
	for _, running := range e.Var.Sums {
		sums = append(sums, c.sums[running])
	}
	for _, cache := range e.Var.Caches {
		epochs = append(epochs, c.slot(cache.Epoch))
	}
	for _, cache := range e.Var.HeldCaches {
		stamps = append(stamps, c.Layout.Of(cache.Stamp))
	}
	outside := bounds(c.Teller, e.Var)
	if sums == nil && epochs == nil && stamps == nil && outside == nil {
		return p
	}
	p.guarded = func(m *machine.Machine, holder, value int64) {
		if outside != nil {
			if problem := outside(m, value, blame); problem != nil {
				machine.Fault(problem)
			}
		}
		if m.Mem[holder+p.offset] == value {
			return
		}
		for _, epoch := range epochs {
			m.Mem[epoch]++
		}
		for _, stamp := range stamps {
			for _, instance := range [2]int64{m.Mem[holder+p.offset], value} {
				if instance != model.Nil {
					m.Mem[int(instance)+stamp] = 0
				}
			}
		}
		for _, s := range sums {
			s.count(m, holder, -1)
		}
		m.Mem[holder+p.offset] = value
		for _, s := range sums {
			s.count(m, holder, 1)
		}
	}
	return p
}

// bounds gives a test of a variable's min and max, or nil if it has neither.
func bounds(teller tell.Teller, v *model.Var) func(m *machine.Machine, value int64, at diag.Span) *diag.Problem {
	if v.Min == nil && v.Max == nil {
		return nil
	}
	compare := v.Type.Order()
	return func(m *machine.Machine, value int64, at diag.Span) *diag.Problem {
		outside := func(message diag.Message, bound *model.Expr) *diag.Problem {
			return message.At(at, words.Quote(cmp.Or(v.Key, v.Name)), teller.Value(m, bound.Word, v.Type), teller.Value(m, value, v.Type))
		}
		switch {
		case value == model.Nil:
		case v.Min != nil && compare(value, v.Min.Word) < 0:
			return outside(diag.TooLow, v.Min)
		case v.Max != nil && compare(value, v.Max.Word) > 0:
			return outside(diag.TooHigh, v.Max)
		}
		return nil
	}
}

func (c *compiler) set(target, source *model.Expr, next int) int {
	p := c.place(target, source.Origin())
	holder, offset := p.holder, p.offset
	if p.guarded == nil && source.Op == model.Add && source.Type.Base == model.Int && samePlace(source.Left(), target) {
		more := c.expr(source.Right())
		return c.emit(func(m *machine.Machine) int {
			total := &m.Mem[holder.get(m)+offset]
			*total = add(*total, more.get(m), &source.At)
			return next
		})
	}
	value := c.expr(source)
	if p.guarded == nil {
		return c.emit(func(m *machine.Machine) int {
			m.Mem[holder.get(m)+offset] = value.get(m)
			return next
		})
	}
	return c.emit(func(m *machine.Machine) int {
		p.guarded(m, holder.get(m), value.get(m))
		return next
	})
}

func samePlace(a, b *model.Expr) bool {
	return a.Op == b.Op && a.Var == b.Var && (a.Op == model.Read || a.Op == model.Field && samePlace(a.Holder(), b.Holder()))
}

// sum is a compiled running sum.
type sum struct {
	key, total     int64 // offsets
	item           int
	term           operand
	at             diag.Span
	items, holders layout.Records
}

// count adds an item's term to the total of the instance that it refers to or, with sign -1, takes it out.
func (s *sum) count(m *machine.Machine, item, sign int64) {
	if holder := m.Mem[item+s.key]; holder != model.Nil {
		m.Mem[s.item] = item
		m.Mem[holder+s.total] = add(m.Mem[holder+s.total], sign*s.term.get(m), &s.at)
	}
}

// recount works every total out from nothing.
func (s *sum) recount(m *machine.Machine) int64 {
	for i := range int(s.holders.Count) {
		m.Mem[s.holders.Address(i)+s.total] = 0
	}
	for i := range int(s.items.Count) {
		s.count(m, s.items.Address(i), 1)
	}
	return 0
}

func (c *compiler) sum(running *model.RunningSum) *sum {
	return &sum{
		key: int64(c.Layout.Of(running.Key)), total: int64(c.Layout.Of(running.Total)),
		item: c.slot(running.Item), term: c.expr(running.Term), at: running.Term.At,
		items: c.Layout.Records(running.Key.Entity), holders: c.Layout.Records(running.Total.Entity),
	}
}
