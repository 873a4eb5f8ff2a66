package engine

import (
	"cmp"
	"math/bits"
	"slices"

	"amrules/engine/internal/chance"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// pool is hidden values that could stand in for each other, such as a deck and the hands dealt from it.
type pool []*model.Var

func itemOf(v *model.Var) model.Type {
	if v.Type.Item != nil {
		return *v.Type.Item
	}
	return v.Type
}

// pools groups the hidden values by type. A list whose order alone is hidden is a pool by itself.
func (g *Game) pools() (pools []pool) {
	for _, v := range g.model.Vars() {
		if v.Hiding == model.Visible {
			continue
		}
		i := slices.IndexFunc(pools, func(p pool) bool {
			a, b := itemOf(v), itemOf(p[0])
			return v.Hiding != model.HiddenOrder && p[0].Hiding != model.HiddenOrder && a.Base == b.Base && a.Unit == b.Unit && a.Enum == b.Enum && a.Entity == b.Entity
		})
		if i < 0 {
			i, pools = len(pools), append(pools, nil)
		}
		pools[i] = append(pools[i], v)
	}
	for _, p := range pools { // those that only take some kinds are served first
		kinds := func(v *model.Var) uint { return uint(bits.OnesCount64(uint64(itemOf(v).Kinds)) - 1) }
		slices.SortStableFunc(p, func(a, b *model.Var) int { return cmp.Compare(kinds(a), kinds(b)) })
	}
	return pools
}

// unseen visits the slots of the pool that a player cannot see, and that hold something.
func (p pool) unseen(m *machine.Machine, g *Game, player int64, visit func(v *model.Var, slot int)) {
	for _, v := range p {
		for _, slot := range g.teller.Layout.Slots(v) {
			if m.Mem[slot] != model.Nil && (v.Hiding != model.HiddenFromOthers || slot != g.teller.Layout.Slot(player, v)) {
				visit(v, slot)
			}
		}
	}
}

// redeal gathers what a player cannot see, and deals it out again in lists of the same lengths. It is sorted before it
// is shuffled, so that nothing is left of where it was.
func (p pool) redeal(m *machine.Machine, g *Game, player int64, seed *int64) {
	var items []int64
	p.unseen(m, g, player, func(v *model.Var, slot int) {
		if v.Type.Base == model.List {
			items = append(items, m.Items(m.Mem[slot])...)
		} else {
			items = append(items, m.Mem[slot])
		}
	})
	slices.Sort(items)
	chance.Shuffle(seed, items)
	p.unseen(m, g, player, func(v *model.Var, slot int) {
		t, count := itemOf(v), 1
		if v.Type.Base == model.List {
			count = machine.Len(m.Mem[slot])
		}
		for i := 0; i < count && t.Kinds != 0; i++ {
			fitting := slices.IndexFunc(items[i:], func(item int64) bool {
				return item != model.Nil && t.Kinds.Has(m.Mem[g.teller.Layout.Slot(item, t.Entity.Kind)])
			})
			if fitting < 0 {
				machine.Fault(diag.EmptyList.At(v.At))
			}
			items[i], items[i+fitting] = items[i+fitting], items[i]
		}
		if v.Type.Base == model.List {
			m.Mem[slot] = m.NewList(items[:count], &v.At)
		} else {
			m.Mem[slot] = items[0]
		}
		items = items[count:]
	})
}
