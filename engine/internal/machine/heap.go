package machine

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// A list is a word: where its items start in the heap, then how many there are. Lists never change, so storing one
// or walking "a copy" of it copies only that word.

// Limits on lists.
const (
	MaxList = 1_000_000
	maxHeap = 16 * MaxList
)

// Root is a slot that holds a list.
type Root struct {
	Slot  int
	Depth int // 1 for a list of plain values, 2 for a list of lists…
}

// List is the word of a list.
func List(start, length int) int64 { return int64(start)<<32 | int64(length) }

// Len is the length of a list.
func Len(list int64) int { return int(uint32(list)) }

// Sublist is the list of the items from one index up to another.
func Sublist(list int64, from, to int) int64 { return List(int(list>>32)+from, to-from) }

// Items are the items of a list. They must not be changed, and are valid until the next step.
func (m *Machine) Items(list int64) []int64 {
	start := int(list >> 32)
	return m.Heap[start : start+Len(list)]
}

// Seal makes a list of what was added to Scratch since it had length mark.
func (m *Machine) Seal(mark int, at *diag.Span) int64 {
	items := m.Scratch[mark:]
	if len(items) > MaxList {
		Fault(diag.ListTooLong.At(*at, words.Count(MaxList)))
	}
	if len(m.Heap)+len(items) > maxHeap {
		Fault(diag.OutOfMemory.At(*at, words.Count(maxHeap)))
	}
	list := List(len(m.Heap), len(items))
	m.Heap, m.Scratch = append(m.Heap, items...), m.Scratch[:mark]
	return list
}

// NewList copies items to the heap.
func (m *Machine) NewList(items []int64, at *diag.Span) int64 {
	mark := len(m.Scratch)
	m.Scratch = append(m.Scratch, items...)
	return m.Seal(mark, at)
}

// Release frees the lists made since the heap had length mark, unless a cache has come to hold one.
func (m *Machine) Release(mark int) { m.Heap = m.Heap[:max(mark, m.pinned)] }

// Pin keeps the lists made so far from being released.
func (m *Machine) Pin() { m.pinned = len(m.Heap) }

func nextCollection(live int) int { return min(2*live+1024, (live+maxHeap)/2) }

// Tidy frees the lists that are no longer held, once there are enough. It may only be called between steps.
func (m *Machine) Tidy(at *diag.Span) {
	if len(m.Heap) > m.collectAt {
		m.collect(at)
	}
}

// collect copies the lists still held to Scratch, then back over the heap.
func (m *Machine) collect(at *diag.Span) {
	for _, root := range m.code.Roots {
		m.Mem[root.Slot] = m.keep(m.Mem[root.Slot], root.Depth, at)
	}
	if q := &m.Question; q.Step != nil && q.Step.Choice != nil && q.Step.Choice.Form == model.OneOf {
		q.Options, q.Suggested = m.keep(q.Options, 1+q.Step.Result().Type.ListDepth(), at), m.Mem[q.Slot]
	}
	for top := len(m.Stack); top > 0; {
		frame := m.code.Frames[m.Stack[top-1]]
		top -= 2 + len(frame.Slots)
		for _, root := range frame.Lists {
			m.Stack[top+root.Slot] = m.keep(m.Stack[top+root.Slot], root.Depth, at)
		}
	}
	m.Heap, m.Scratch = append(m.Heap[:len(m.code.Heap)], m.Scratch...), m.Scratch[:0]
	m.collectAt, m.pinned = nextCollection(len(m.Heap)), 0
}

func (m *Machine) keep(list int64, depth int, at *diag.Span) int64 {
	constants := len(m.code.Heap)
	switch {
	case list == model.Nil || int(list>>32) < constants:
		return list
	case Len(list) == 0:
		return 0
	case len(m.Scratch)+Len(list) > maxHeap:
		Fault(diag.OutOfMemory.At(*at, words.Count(maxHeap)))
	}
	start := len(m.Scratch)
	m.Scratch = append(m.Scratch, m.Items(list)...)
	for i := start; depth > 1 && i < start+Len(list); i++ {
		moved := m.keep(m.Scratch[i], depth-1, at)
		m.Scratch[i] = moved
	}
	return List(constants+start, Len(list))
}
