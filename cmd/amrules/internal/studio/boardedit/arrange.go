package boardedit

import "slices"

// This file decides which inherited row each wanted row is, and beside which the others are inserted.

// A side is where rows are inserted: 2i is before the inherited row i, and 2i+1 is after it.

// arrange gives the slots that make some rows, as like the present ones as they can be.
func (p *plan) arrange(wanted []row) []slot {
	origins, sides := map[int]int{}, map[int]int{} // by the index of a row of the scenario
	for i, s := range p.slots {
		for _, r := range s.before {
			sides[r.was] = 2 * i
		}
		if s.itself != nil {
			origins[s.itself.was] = i
		}
		for _, r := range s.after {
			sides[r.was] = 2*i + 1
		}
	}
	targets := p.targets(wanted, origins)
	slots, lowest := make([]slot, len(p.slots)), 0
	for i, r := range wanted {
		if target := targets[i]; target != isNew {
			slots[target].itself, lowest = &wanted[i], 2*target+1
			continue
		}
		highest := 2*len(slots) - 1
		end := len(wanted)
		if next := slices.IndexFunc(targets[i:], func(target int) bool { return target != isNew }); next >= 0 {
			end, highest = i+next, 2*targets[i+next]
		}
		// It stays on its side if it can, or joins the next row that does.
		for _, other := range wanted[i:end] {
			if side, has := sides[other.was]; has && !other.isMoved && side >= lowest && side <= highest {
				lowest = side
				break
			}
		}
		if s := &slots[lowest/2]; lowest%2 == 0 {
			s.before = append(s.before, r)
		} else {
			s.after = append(s.after, r)
		}
	}
	return slots
}

// targets gives the inherited row that each wanted row is, or isNew if it must be inserted. A row that is put back
// where an inherited one of its name was removed is that row again.
func (p *plan) targets(wanted []row, origins map[int]int) []int {
	const (
		ordinary  = 4
		staying   = ordinary + 1
		immovable = ordinary * mostRows
	)
	targets, weights, isTaken := make([]int, len(wanted)), make([]int, len(wanted)), map[int]bool{}
	for i, r := range wanted {
		origin, isInherited := origins[r.was]
		targets[i], weights[i] = isNew, ordinary
		if !isInherited {
			continue
		}
		targets[i], isTaken[origin] = origin, true
		switch isRenamed := r.values[nameKey] != p.inherited[origin][nameKey]; {
		case isRenamed && len(p.list.Rows[r.was].NamedBy) > 0: // what names it would not know its copy
			weights[i] = immovable
		case !r.isMoved:
			weights[i] = staying
		}
	}
	removed := map[string][]int{}
	for i, v := range p.inherited {
		if !isTaken[i] {
			removed[p.identity(v)] = append(removed[p.identity(v)], i)
		}
	}
	for i, r := range wanted {
		if targets[i] != isNew {
			continue
		}
		if identity := p.identity(r.values); len(removed[identity]) > 0 {
			targets[i], removed[identity] = removed[identity][0], removed[identity][1:]
		}
	}
	return keepInOrder(targets, weights)
}

// identity is a row's id and name or, if it has neither, all that it holds.
func (p *plan) identity(v values) string {
	identity := v[idKey].Text.En + v[nameKey].Text.En
	if identity != "" {
		return identity
	}
	for _, field := range p.list.Fields {
		identity += "\n" + v[field.Key].TOML
	}
	return identity
}
