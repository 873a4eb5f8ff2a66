package enginetest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/match"
)

// Disturb swaps cards between the places that seat 1 cannot see, by name rather than as a search does, and reseeds all
// chance but that seat's own choices.
func Disturb(m *match.Match, r *rand.Rand) {
	game, memory := m.Game.Model, m.Game.Layout
	lists := map[string][]int{}
	for _, v := range game.Vars() {
		for i, slot := range memory.Slots(v) {
			switch {
			case v.Name == "deck" && v.Global, v.Name == "hand" && i > 0:
				lists["cards"] = append(lists["cards"], slot)
			case v.Name == "box", v.Name == "ticket_pile", (v.Name == "tickets" || v.Name == "offered") && !v.Global && i > 0:
				lists["tickets"] = append(lists["tickets"], slot)
			case v.Name == "pile":
				lists[fmt.Sprint("pile", i)] = []int{slot}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		var items []int64
		for _, slot := range lists[name] {
			items = append(items, m.Machine.Items(m.Machine.Mem[slot])...)
		}
		r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		for _, slot := range lists[name] {
			count := machine.Len(m.Machine.Mem[slot])
			m.Machine.Mem[slot], items = m.Machine.NewList(items[:count], nil), items[count:]
		}
	}
	choices := memory.Slot(m.Player(0), game.Seat.Choices)
	own := m.Machine.Mem[choices]
	m.Program.Reseed(m.Machine, r.Int64())
	m.Machine.Mem[choices] = own
	m.Program.Refresh(m.Machine)
}
