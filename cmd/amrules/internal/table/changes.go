package table

import (
	"reflect"
	"slices"
)

// item is what the lists of a position are made of.
type item interface {
	Cell | Link | Standing | Figure | Chart | Point
}

// Changes turns one list into the next.
type Changes[T item] struct {
	Length int       `json:"length"`
	Set    map[int]T `json:"set,omitzero"`
}

func (c *Changes[T]) set(index int, value T) {
	if c.Set == nil {
		c.Set = map[int]T{}
	}
	c.Set[index] = value
}

func changesFrom[T item](before, after []T) Changes[T] {
	c := Changes[T]{Length: len(after)}
	for i := range after {
		if i >= len(before) || !reflect.DeepEqual(&before[i], &after[i]) {
			c.set(i, after[i])
		}
	}
	return c
}

// Repaint gives one look to some cells. On a large grid, thousands of cells may change in a round, but to few looks.
type Repaint struct {
	Look  Look  `json:"look"`
	Cells []int `json:"cells"` // their places in the list
}

// cellChanges gives as repaints the cells of which only the look has changed, and the others whole.
func cellChanges(before, after []Cell) (changes Changes[Cell], repaints []Repaint) {
	changes.Length = len(after)
	repaintOf := map[Look]int{}
	for i, cell := range after {
		if i >= len(before) || !cell.isAsBefore(before[i]) {
			changes.set(i, cell)
			continue
		}
		if cell.Look == before[i].Look {
			continue
		}
		r, found := repaintOf[cell.Look]
		if !found {
			r, repaintOf[cell.Look] = len(repaints), len(repaints)
			repaints = append(repaints, Repaint{Look: cell.Look})
		}
		repaints[r].Cells = append(repaints[r].Cells, i)
	}
	return changes, repaints
}

// isAsBefore compares all but the look.
func (c Cell) isAsBefore(before Cell) bool {
	isSameCell := c.Index == before.Index && c.Name == before.Name
	return isSameCell && c.X == before.X && c.Y == before.Y && slices.Equal(c.Tokens, before.Tokens)
}

// pointChanges gives the changes of each series.
func pointChanges(before, after [][]Point) (changes []Changes[Point]) {
	for i, points := range after {
		var earlier []Point
		if i < len(before) {
			earlier = before[i]
		}
		changes = append(changes, changesFrom(earlier, points))
	}
	return changes
}
