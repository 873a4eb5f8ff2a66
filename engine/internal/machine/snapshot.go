package machine

import (
	"slices"

	"amrules/engine/internal/diag"
)

// Snapshot is a match without the part of its memory that never changes. A solver keeps very many.
type Snapshot struct {
	words              []int64 // the slots, the heap, then the stack
	heap, stack, depth int
	pc                 int
	question           Question
}

// Words is the snapshot's size.
func (s Snapshot) Words() int { return len(s.words) }

// Snapshot copies some slots, and all else that a match is made of.
func (m *Machine) Snapshot(slots []int) Snapshot {
	m.collect(&diag.Span{})
	heap := m.Heap[len(m.code.Heap):]
	words := make([]int64, len(slots), len(slots)+len(heap)+len(m.Stack))
	for i, slot := range slots {
		words[i] = m.Mem[slot]
	}
	return Snapshot{append(append(words, heap...), m.Stack...), len(heap), len(m.Stack), m.depth, m.PC, m.Question}
}

// Restore goes back to a snapshot of the same slots.
func (m *Machine) Restore(s Snapshot, slots []int) {
	for i, slot := range slots {
		m.Mem[slot] = s.words[i]
	}
	m.Heap = append(m.Heap[:len(m.code.Heap)], s.words[len(slots):][:s.heap]...)
	m.Stack = append(m.Stack[:0], s.words[len(s.words)-s.stack:]...)
	m.depth, m.PC, m.Question, m.Fuel, m.pinned = s.depth, s.pc, s.question, m.FullTank(), 0
}

// Callers visits each call under way, innermost first: where it returns to, and the memory as it will be then.
func (m *Machine) Callers(visit func(returnTo int, mem []int64)) {
	if len(m.Stack) == 0 {
		return
	}
	unwound := Machine{Mem: slices.Clone(m.Mem), Stack: m.Stack}
	for len(unwound.Stack) > 0 {
		visit(unwound.Return(m.code.Frames[unwound.Stack[len(unwound.Stack)-1]]), unwound.Mem)
	}
}
