package compile

import (
	"encoding/binary"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// Positions tells when two matches, each waiting at a decision, can only go on alike. What the rules never consult does
// not count: nor do tallies, caches, or locals that will not be read again.
type Positions struct {
	// Slots lists all the memory that may differ between matches.
	Slots []int

	stored    []typedSlot
	decisions map[*model.Step]int
	live      [][]typedSlot // at each of them
	returns   map[int][]typedSlot
}

type typedSlot struct{ slot, depth int }

// Positions analyses the program.
func (p *Program) Positions() *Positions {
	game, memory := p.teller.Game, p.teller.Layout
	positions := &Positions{decisions: map[*model.Step]int{}, returns: map[int][]typedSlot{}}
	for _, v := range game.Vars() {
		if !v.Written {
			continue
		}
		for _, slot := range memory.Slots(v) {
			positions.Slots = append(positions.Slots, slot)
			if game.Consulted[v] {
				positions.stored = append(positions.stored, typedSlot{slot, v.Type.ListDepth()})
			}
		}
	}
	for slot := memory.Size; slot < len(p.code.Memory); slot++ {
		if !p.constants[slot] {
			positions.Slots = append(positions.Slots, slot)
		}
	}

	l := &liveness{p.cursors, map[*model.Step]locals{}, map[*model.Step]locals{}, map[*model.Action]bool{}}
	l.before(game.Main.Steps, nil, nil)
	l.before(game.Finish.Steps, nil, nil)
	for step, live := range l.at { // their numbers need only differ
		positions.decisions[step], positions.live = len(positions.live), append(positions.live, p.slotsOf(live))
	}
	for returnTo, calls := range p.calls {
		for _, call := range calls {
			positions.returns[returnTo] = append(positions.returns[returnTo], p.slotsOf(l.at[call])...)
		}
	}
	return positions
}

func (p *Program) slotsOf(live locals) (slots []typedSlot) {
	for v := range live {
		if p.slots[v] != 0 {
			slots = append(slots, typedSlot{p.slots[v], v.Type.ListDepth()})
		}
	}
	return slots
}

// Append adds to key the bytes that stand for a match's position.
func (p *Positions) Append(key []byte, m *machine.Machine) []byte {
	add := func(mem []int64, slots []typedSlot) {
		for _, s := range slots {
			key = appendValue(key, m, mem[s.slot], s.depth)
		}
	}
	decision := p.decisions[m.Question.Step]
	key = binary.AppendVarint(key, int64(decision))
	add(m.Mem, p.stored)
	add(m.Mem, p.live[decision])
	m.Callers(func(returnTo int, mem []int64) {
		key = binary.AppendVarint(key, int64(returnTo))
		add(mem, p.returns[returnTo])
	})
	return key
}

func appendValue(key []byte, m *machine.Machine, word int64, depth int) []byte {
	if depth == 0 || word == model.Nil {
		return binary.AppendVarint(key, word)
	}
	key = binary.AppendVarint(key, int64(machine.Len(word)))
	for _, item := range m.Items(word) {
		key = appendValue(key, m, item, depth-1)
	}
	return key
}
