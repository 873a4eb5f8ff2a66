package state

import (
	"encoding/json"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// Where a created instance lies in its pool is no part of a game. A snapshot gives the list of those that exist, and
// their fields in the order of that list, so restoring it is free to choose their records.

// Slots lists where a global is, or a field in each instance that exists.
func (s *State) Slots(v *model.Var) []int {
	if v.Global || v.Entity.Pool == nil {
		return s.Game.Layout.Slots(v)
	}
	var slots []int
	for _, instance := range s.Instances(v.Entity) {
		slots = append(slots, s.Game.Layout.Slot(instance, v))
	}
	return slots
}

// restorePool makes the instances that a saved list names, with their fields still to be restored.
func (s *State) restorePool(e *model.Entity, list, nextIndex json.RawMessage) (fits bool) {
	names, isList := unmarshal[[]string](list)
	next, _ := unmarshal[int64](nextIndex)
	if !isList || len(names) > e.Pool.Capacity || next < int64(len(e.Rows)) || next > mostCreated {
		return false
	}
	records, mem := s.Game.Layout.Records(e), s.Machine.Mem
	taken, free := make([]bool, records.Count), 0
	instances, previous := make([]int64, len(names)), -1
	for i, name := range names {
		entity, index := splitName(name)
		if entity != e.Name || index <= previous || int64(index) >= next {
			return false
		}
		previous = index
		if index < len(e.Rows) { // rows are older than all others, and keep their own records
			instances[i], taken[index] = records.Address(index), true
		} else {
			free += slices.Index(taken[free:], false)
			instances[i], taken[free] = model.Handle(records.Address(free), int64(index)), true
		}
		mem[s.Game.Layout.Slot(instances[i], e.Index)] = int64(index)
	}
	s.Game.Layout.Populate(mem, e, instances)
	all, problem := s.Machine.Try(func(m *machine.Machine) int64 { return m.NewList(instances, &diag.Span{}) })
	mem[s.Game.Layout.Of(e.All)] = all
	return problem == nil
}

// mostCreated is as many indexes as a handle has room for.
const mostCreated = 1<<31 - 1

// pooledInstance gives the word of the instance that has an index, whether or not it still exists.
func (s *State) pooledInstance(e *model.Entity, index int) int64 {
	records, all := s.Game.Layout.Records(e), s.Machine.Items(s.Global(e.All))
	if index < len(e.Rows) {
		return records.Address(index)
	}
	deleted := model.Handle(records.First, int64(index))
	i, _ := slices.BinarySearch(all, deleted) // handles rise with their indexes
	if i < len(all) && all[i]/model.HandleUnit == deleted/model.HandleUnit {
		return all[i]
	}
	return deleted
}
