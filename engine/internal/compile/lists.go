package compile

import (
	"math/bits"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

func (c *compiler) listOperation(e *model.Expr, args []operand) machine.Eval {
	at := &e.At
	switch e.Op {
	case model.MakeList:
		return build(at, func(m *machine.Machine) { push(m, args) })
	case model.Range:
		return build(at, func(m *machine.Machine) { pushRange(m, args[0].get(m), args[1].get(m), at) })
	case model.Concat:
		return build(at, func(m *machine.Machine) {
			for _, list := range args {
				pushItems(m, list.get(m), at)
			}
		})
	case model.Flatten:
		return build(at, func(m *machine.Machine) {
			for _, list := range m.Items(args[0].get(m)) {
				pushItems(m, list, at)
			}
		})
	case model.Reverse:
		return build(at, func(m *machine.Machine) { slices.Reverse(pushItems(m, args[0].get(m), at)) })
	case model.Uniq:
		return uniq(e, args[0])
	case model.Member:
		return member(args[0], args[1], at)
	case model.Without:
		return c.without(e, args[0], args[1])
	case model.Subsets:
		return subsets(args[0], args[1], at)
	case model.Len:
		list := args[0]
		return func(m *machine.Machine) int64 { return int64(machine.Len(list.get(m))) }
	case model.Index:
		return index(e, args[0], args[1])
	case model.Slice:
		return func(m *machine.Machine) int64 {
			list := args[0].get(m)
			from, to := clamp(args[1].get(m), machine.Len(list)), clamp(args[2].get(m), machine.Len(list))
			return machine.Sublist(list, min(from, to), to)
		}
	}
	ring := c.Layout.Records(e.Type.Entity) // Ahead
	return func(m *machine.Machine) int64 {
		_, reached := floorDivide(add(m.Mem[args[0].get(m)+layout.IndexAt], args[1].get(m), at), ring.Count)
		return ring.Address(int(reached))
	}
}

// build makes a list of what fill adds to Scratch.
func build(at *diag.Span, fill func(*machine.Machine)) machine.Eval {
	return func(m *machine.Machine) int64 {
		mark := len(m.Scratch)
		fill(m)
		return m.Seal(mark, at)
	}
}

// copiesPerStep is how many items of a list can be copied in the time of one step.
const copiesPerStep = 16

// pushItems adds a list's items to Scratch, and gives that copy.
func pushItems(m *machine.Machine, list int64, at *diag.Span) []int64 {
	m.Spend(1+machine.Len(list)/copiesPerStep, at)
	m.Scratch = append(m.Scratch, m.Items(list)...)
	return m.Scratch[len(m.Scratch)-machine.Len(list):]
}

func pushRange(m *machine.Machine, from, to int64, at *diag.Span) {
	if from > to {
		return
	}
	if uint64(to-from) >= machine.MaxList {
		machine.Fault(diag.ListTooLong.At(*at, words.Count(machine.MaxList)))
	}
	m.Spend(int(to-from), at)
	for i := range to - from + 1 {
		m.Scratch = append(m.Scratch, from+i)
	}
}

func index(e *model.Expr, list, position operand) machine.Eval {
	return func(m *machine.Machine) int64 {
		word, asked := list.get(m), position.get(m)
		i, length := asked, int64(machine.Len(word))
		if i < 0 { // from the end, as in expr
			i += length
		}
		if i < 0 || i >= length {
			if e.FromPile {
				machine.Fault(diag.EmptyList.At(e.At))
			}
			machine.Fault(diag.IndexOutOfRange.At(e.At, words.Count(asked), words.Count(length)))
		}
		return m.Items(word)[i]
	}
}

// clamp brings a bound of a slice within a list.
func clamp(bound int64, length int) int {
	if bound < 0 {
		bound += int64(length)
	}
	return int(max(0, min(bound, int64(length))))
}

// equality compares values of one type. It is nil if equal values have equal words.
type equality func(m *machine.Machine, a, b int64) bool

func (same equality) holds(m *machine.Machine, a, b int64) bool {
	return a == b || same != nil && same(m, a, b)
}

func sameValue(t model.Type, at *diag.Span) equality {
	switch {
	case t.EqualAsWords():
		return nil
	case t.Base == model.Text:
		return func(_ *machine.Machine, a, b int64) bool { return model.SameText(a, b) }
	}
	var sameItem equality
	if t.Item != nil {
		sameItem = sameValue(*t.Item, at)
	}
	return func(m *machine.Machine, a, b int64) bool {
		if a == b || a == model.Nil || b == model.Nil {
			return a == b
		}
		m.Spend(machine.Len(a), at)
		return slices.EqualFunc(m.Items(a), m.Items(b), func(x, y int64) bool { return sameItem.holds(m, x, y) })
	}
}

func uniq(e *model.Expr, list operand) machine.Eval {
	same := sameValue(*e.Type.Item, &e.At)
	return func(m *machine.Machine) int64 {
		items := m.Items(list.get(m))
		mark := len(m.Scratch)
		for _, item := range items {
			kept := m.Scratch[mark:]
			m.Spend(1+len(kept), &e.At)
			if !slices.ContainsFunc(kept, func(other int64) bool { return same.holds(m, item, other) }) {
				m.Scratch = append(m.Scratch, item)
			}
		}
		return m.Seal(mark, &e.At)
	}
}

func member(item, list operand, at *diag.Span) machine.Eval {
	return func(m *machine.Machine) int64 {
		wanted, items := item.get(m), m.Items(list.get(m))
		m.Spend(len(items)/8, at)
		return model.BoolWord(slices.Contains(items, wanted))
	}
}

func (c *compiler) without(e *model.Expr, item, list operand) machine.Eval {
	same, teller := sameValue(*e.Type.Item, &e.At), c.Teller
	return func(m *machine.Machine) int64 {
		taken, items := item.get(m), m.Items(list.get(m))
		i := slices.IndexFunc(items, func(other int64) bool { return same.holds(m, taken, other) })
		m.Spend(1+i/4+len(items)/copiesPerStep, &e.At)
		if i < 0 {
			machine.Fault(diag.NotInList.At(e.At, teller.Value(m, taken, *e.Type.Item)))
		}
		mark := len(m.Scratch)
		m.Scratch = append(append(m.Scratch, items[:i]...), items[i+1:]...)
		return m.Seal(mark, &e.At)
	}
}

// chunks cuts a list into lists of one size, the last of which may be shorter.
func chunks(_ *compiler, e *model.Expr, args []operand) machine.Eval {
	return build(&e.At, func(m *machine.Machine) {
		list, size := args[0].get(m), args[1].get(m)
		if size < 1 {
			machine.Fault(diag.BadChunkSize.At(e.At, words.Count(size)))
		}
		length, step := machine.Len(list), int(min(size, machine.MaxList))
		m.Spend(length/step, &e.At)
		for from := 0; from < length; from += step {
			m.Scratch = append(m.Scratch, machine.Sublist(list, from, min(from+step, length)))
		}
	})
}

// subsets lists the smaller ones first. Each keeps the order of the list.
func subsets(list, fewest operand, at *diag.Span) machine.Eval {
	const mostItems = 16
	return build(at, func(m *machine.Machine) {
		items, least := m.Items(list.get(m)), fewest.get(m)
		if len(items) > mostItems {
			machine.Fault(diag.ListTooLong.At(*at, words.Count(mostItems)))
		}
		m.Spend(len(items)<<len(items), at)
		for size := max(0, least); size <= int64(len(items)); size++ {
			for chosen := range uint(1) << len(items) {
				if int64(bits.OnesCount(chosen)) != size {
					continue
				}
				mark := len(m.Scratch)
				for i, item := range items {
					if chosen>>i&1 != 0 {
						m.Scratch = append(m.Scratch, item)
					}
				}
				subset := m.Seal(mark, at)
				m.Scratch = append(m.Scratch, subset)
			}
		}
	})
}
