// Package layout gives each global and each field of each instance its place in a match's memory.
//
// That memory is one slice of words: a zero, the globals, then a record for each instance that can exist. Both back
// ends use the same layout, which is what lets machine code hand an expression to a closure.
package layout

import "amrules/engine/internal/model"

// Every record begins alike, so that code can work on an instance without knowing its entity.
const (
	EntityAt  = iota // the entity's ID
	IndexAt          // the instance's index
	BalanceAt        // its account, if it has one
	header
)

// Records is where an entity's instances are: one after the other, from First.
type Records struct{ First, Size, Count int64 }

// Address is the word of an instance.
func (r Records) Address(index int) int64 { return r.First + int64(index)*r.Size }

// Layout is the map of a match's memory.
type Layout struct {
	Size    int
	Round   int // the slot of the round's number, which is read too often to be looked up
	places  map[*model.Var]int
	records []Records
}

// New lays a game out: a zero, the globals, then the records.
func New(game *model.Game) *Layout {
	l := &Layout{Size: 1, places: map[*model.Var]int{}}
	for _, global := range game.Globals {
		l.places[global] = l.Size
		l.Size++
	}
	l.Round = l.places[game.Clock.Round]
	for _, e := range game.Entities {
		size := header
		for _, field := range e.Fields {
			switch field {
			case e.Index:
				l.places[field] = IndexAt
			case e.Balance:
				l.places[field] = BalanceAt
			default:
				l.places[field] = size
				size++
			}
		}
		l.records = append(l.records, Records{First: int64(l.Size), Size: int64(size), Count: int64(e.Capacity())})
		l.Size += size * e.Capacity()
	}
	return l
}

// Of is the slot of a global, or the offset of a field in its record.
func (l *Layout) Of(v *model.Var) int { return l.places[v] }

// Slot is the slot of a field of an instance.
func (l *Layout) Slot(instance int64, field *model.Var) int {
	return int(model.Address(instance)) + l.places[field]
}

// Records locates an entity's instances.
func (l *Layout) Records(e *model.Entity) Records { return l.records[e.ID] }

// Slots lists where a global is, or a field in each record.
func (l *Layout) Slots(v *model.Var) []int {
	if v.Global {
		return []int{l.Of(v)}
	}
	records := l.Records(v.Entity)
	slots := make([]int, records.Count)
	for i := range slots {
		slots[i] = l.Slot(records.Address(i), v)
	}
	return slots
}

// Populate has some instances, and no others, occupy the pool of an entity.
func (l *Layout) Populate(mem []int64, e *model.Entity, instances []int64) {
	records, occupant, firstFree := l.Records(e), e.Pool.Occupant, l.Of(e.Pool.FirstFree)
	for _, slot := range l.Slots(occupant) {
		mem[slot] = model.Nil
	}
	for _, instance := range instances {
		mem[l.Slot(instance, occupant)] = instance
	}
	mem[firstFree] = model.Nil
	for i := int(records.Count) - 1; i >= 0; i-- {
		address := records.Address(i)
		if slot := l.Slot(address, occupant); mem[slot] == model.Nil {
			mem[slot], mem[firstFree] = mem[firstFree], address
		}
	}
}
