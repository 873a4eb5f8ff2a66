package compile

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// operand is a compiled expression. Most are a plain read, Mem[Mem[base]+offset], which needs no call: a field of a
// local or, since Mem[0] is 0, a local, a global or a constant. The others have a closure.
type operand struct {
	fn           machine.Eval
	base, offset int32
}

func (o operand) get(m *machine.Machine) int64 { return read(m, o.fn, o.base, o.offset) }

// read is apart from get because Go only inlines a call through a function value if that is a parameter.
func read(m *machine.Machine, fn machine.Eval, base, offset int32) int64 {
	if fn != nil {
		return fn(m)
	}
	return m.Mem[m.Mem[base]+int64(offset)]
}

func (o operand) isRead() bool { return o.fn == nil }

// load is get for a plain read. A step that only loads makes no call, and so has no registers to save.
func (o operand) load(m *machine.Machine) int64 { return m.Mem[m.Mem[o.base]+int64(o.offset)] }

func closure(fn machine.Eval) operand { return operand{fn: fn} }

func atSlot(slot int) operand { return operand{offset: int32(slot)} }

func (o operand) isSlot() bool { return o.isRead() && o.base == 0 }

func (o operand) eval() machine.Eval {
	if o.fn != nil {
		return o.fn
	}
	return o.get
}

// newSlot adds a word to the memory of every match.
func (c *compiler) newSlot(value int64) int {
	c.image.Mem = append(c.image.Mem, value)
	return len(c.image.Mem) - 1
}

func (c *compiler) constant(word int64) operand {
	if _, pooled := c.pool[word]; !pooled {
		c.pool[word] = c.newSlot(word)
	}
	return atSlot(c.pool[word])
}

// temporary adds a slot to the frame being compiled.
func (c *compiler) temporary() int {
	slot := c.newSlot(0)
	c.frame.Slots = append(c.frame.Slots, slot)
	return slot
}

// slot is the slot of a global, or of a local that lives within one expression.
func (c *compiler) slot(v *model.Var) int {
	if v.Global {
		return c.Layout.Of(v)
	}
	if c.slots[v] == 0 {
		c.slots[v] = c.temporary()
	}
	return c.slots[v]
}

func (c *compiler) slotsOf(vars []*model.Var) []int {
	slots := make([]int, len(vars))
	for i, v := range vars {
		slots[i] = c.slot(v)
	}
	return slots
}

// lasting gives their slots to locals that live from step to step, whose lists must survive a collection.
func (c *compiler) lasting(locals ...*model.Var) {
	for _, v := range locals {
		if v.Global || c.slots[v] != 0 {
			continue
		}
		slot := c.slot(v)
		if v.Type.Base == model.List {
			c.out.code.Roots = append(c.out.code.Roots, machine.Root{Slot: slot, Depth: v.Type.ListDepth()})
			c.frame.Lists = append(c.frame.Lists, machine.Root{Slot: len(c.frame.Slots) - 1, Depth: v.Type.ListDepth()})
		}
	}
}

func (c *compiler) addFrame(frame *machine.Frame) {
	frame.ID = len(c.out.code.Frames)
	c.out.code.Frames = append(c.out.code.Frames, frame)
}

// inFrame compiles the body of an action or a formula, whose locals go in its own frame.
func (c *compiler) inFrame(frame *machine.Frame, body func()) {
	outer := c.frame
	c.frame = frame
	body()
	c.frame = outer
}
