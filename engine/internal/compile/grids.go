package compile

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// around lists the other squares within a distance, in the order of their list.
func (c *compiler) around(e *model.Expr, args []operand) machine.Eval {
	entity := e.Type.Item.Entity
	grid, squares, at := *entity.Grid, c.Layout.Records(entity), &e.At
	return build(at, func(m *machine.Machine) {
		centre, distance := args[0].get(m), args[1].get(m)
		if distance < 0 {
			machine.Fault(diag.BadDistance.At(*at, words.Count(distance)))
		}
		index := m.Mem[centre+layout.IndexAt]
		columns := within(index%grid.Width, distance, grid.Width, grid.Wraps)
		rows := within(index/grid.Width, distance, grid.Height, grid.Wraps)
		m.Spend(int(columns.count*rows.count), at)
		for row := range rows.count {
			for column := range columns.count {
				square := squares.Address(int(rows.at(row)*grid.Width + columns.at(column)))
				if square != centre {
					m.Scratch = append(m.Scratch, square)
				}
			}
		}
	})
}

// stretch is some consecutive coordinates. The last few may have wrapped round the edge, and so start from 0.
type stretch struct{ first, count, wrapped int64 }

// within gives the coordinates, from 0 to size - 1, that are within a distance of one. Each comes once.
func within(centre, distance, size int64, wraps bool) stretch {
	distance = min(distance, size)
	if !wraps {
		first := max(0, centre-distance)
		return stretch{first: first, count: min(size, centre+distance+1) - first}
	}
	first, count := (centre-distance+size)%size, min(size, 2*distance+1)
	return stretch{first: first, count: count, wrapped: max(0, first+count-size)}
}

// at gives them in rising order.
func (s stretch) at(i int64) int64 {
	if i < s.wrapped {
		return i
	}
	return s.first + i - s.wrapped
}
