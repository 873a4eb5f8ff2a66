package load

import "amrules/engine/internal/words"

// Humans lists the seats of `human` players.
func (g *Game) Humans() (seats []int) {
	for i, row := range g.Model.Player.Rows {
		if row.Value(g.Model.Seat.Strategy).Word == g.Model.Stock.Human.Index {
			seats = append(seats, i+1)
		}
	}
	return seats
}

// Group is a set of players that statistics count together.
type Group struct {
	Name    string
	Label   words.Text
	Players int
}

// SeatedGroups lists the groups that have players, in seat order. It also gives each player's group, by its place in
// that list.
func (g *Game) SeatedGroups() (groups []Group, ofPlayer []int) {
	all, places := g.Model.Seat.Group.Type.Enum, map[int64]int{}
	for _, row := range g.Model.Player.Rows {
		member := row.Value(g.Model.Seat.Group).Word
		place, listed := places[member]
		if !listed {
			place = len(groups)
			places[member] = place
			groups = append(groups, Group{Name: all.Members[member], Label: all.Labels[member]})
		}
		groups[place].Players++
		ofPlayer = append(ofPlayer, place)
	}
	return groups, ofPlayer
}

// Groups lists the groups that have players, then the others.
func (g *Game) Groups() []Group {
	groups, _ := g.SeatedGroups()
	seated := map[string]bool{}
	for _, group := range groups {
		seated[group.Name] = true
	}
	all := g.Model.Seat.Group.Type.Enum
	for i, name := range all.Members {
		if !seated[name] {
			groups = append(groups, Group{Name: name, Label: all.Labels[i]})
		}
	}
	return groups
}
