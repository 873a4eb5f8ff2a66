package compile

import (
	"cmp"
	"slices"

	"amrules/engine/internal/chance"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

func (c *compiler) roll(s *model.Step, next int) int {
	sides, stream, result := c.expr(s.Args[0]), c.place(s.Args[1], s.At), c.slot(s.Result())
	holder, offset := stream.holder, stream.offset
	rolled := c.announce(s, next, func(m *machine.Machine, note *machine.Note) {
		note.Who, note.Value = instanceOrNil(holder.get(m)), m.Mem[result]
	})
	return c.emit(func(m *machine.Machine) int {
		n, roller := sides.get(m), holder.get(m)
		// The stream advances even when the roll is given, so that the rolls after it are those of the seed.
		m.Mem[result] = chance.Roll(&m.Mem[roller+offset], n)
		if n < 1 || m.AskDice || len(m.Dice) > 0 {
			return givenRoll(m, machine.Question{Step: s, Chooser: instanceOrNil(roller), Options: n, Suggested: m.Mem[result], Slot: result}, rolled)
		}
		return rolled
	})
}

// instanceOrNil reads the holder of a place, which is 0 for a slot.
func instanceOrNil(holder int64) int64 {
	if holder == 0 {
		return model.Nil
	}
	return holder
}

func givenRoll(m *machine.Machine, q machine.Question, next int) int {
	switch sides := q.Options; {
	case sides < 1:
		machine.Fault(diag.BadDie.At(q.Step.At, words.Count(sides)))
	case len(m.Dice) > 0 && (m.Dice[0] < 1 || m.Dice[0] > sides):
		machine.Fault(diag.BadRoll.At(diag.Span{File: &diag.File{Name: "--dice", Option: true}}, words.Count(m.Dice[0]), words.Count(sides)))
	case len(m.Dice) > 0:
		m.Mem[q.Slot], m.Dice = m.Dice[0], m.Dice[1:]
	case sides > machine.MaxList:
		machine.Fault(diag.ListTooLong.At(q.Step.At, words.Count(machine.MaxList)))
	case sides > 1:
		m.Question, m.PC = q, next
		return machine.Asking
	}
	return next
}

// shuffle draws the order of play, unless it is given.
func (c *compiler) shuffle(s *model.Step, next int) int {
	list, target, stream := c.expr(s.Args[0]), c.place(s.Args[0], s.At), c.place(s.Args[1], s.At)
	shuffled := build(&s.At, func(m *machine.Machine) {
		seats := pushItems(m, list.get(m), &s.At)
		if m.Order == nil {
			chance.Shuffle(&m.Mem[stream.holder.get(m)+stream.offset], seats)
			return
		}
		place := func(player int64) uint { return uint(slices.Index(m.Order, int(m.Mem[player+layout.IndexAt])+1)) }
		slices.SortStableFunc(seats, func(a, b int64) int { return cmp.Compare(place(a), place(b)) }) // those not listed go last
	})
	return c.emit(func(m *machine.Machine) int {
		target.write(m, target.holder.get(m), shuffled(m))
		return next
	})
}

// move goes round the ring of an entity's instances, then runs its block once for each time it passed the first.
func (c *compiler) move(s *model.Step, next int) int {
	token, distance, laps := c.place(s.Args[0], s.At), c.expr(s.Args[1]), c.slot(s.Vars[0])
	ring, fuel := c.Layout.Records(s.Args[0].Type.Entity), cost(s.Blocks[0])
	moved := next
	if len(s.Blocks[0]) > 0 {
		moved = c.reserve()
		body := c.steps(s.Blocks[0], moved)
		c.define(moved, func(m *machine.Machine) int {
			if m.Mem[laps] <= 0 {
				return next
			}
			m.Mem[laps]--
			m.Spend(fuel, &s.At)
			m.Tidy(&s.At)
			return body
		})
	}
	told := c.announce(s, moved, func(m *machine.Machine, note *machine.Note) {
		note.Who, note.Value = instanceOrNil(token.holder.get(m)), m.Mem[token.holder.get(m)+token.offset]
	})
	return c.emit(func(m *machine.Machine) int {
		holder := token.holder.get(m)
		index := add(m.Mem[m.Mem[holder+token.offset]+layout.IndexAt], distance.get(m), &s.At)
		passed := model.BoolWord(index >= ring.Count)
		index -= passed * ring.Count
		if uint64(index) >= uint64(ring.Count) { // dividing is slow, and seldom needed
			var more int64
			more, index = floorDivide(index, ring.Count)
			passed += more
		}
		m.Mem[laps] = passed
		token.write(m, holder, ring.Address(int(index)))
		return told
	})
}
