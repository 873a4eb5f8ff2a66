package engine

import "amrules/engine/internal/model"

// Cell is one place on the board, as the rules ask for it to be shown.
type Cell struct {
	Index   int
	Name    Text
	Kind    string
	Colour  string // red, green, yellow, blue, magenta, cyan, or empty
	Caption Text   // a figure that sums the cell up, such as its price
	Owner   int    // a seat, or 0
	Tokens  []int  // the seats of the players still in the game who stand here
}

// Board gives the cells in order, or none if the rules show no board.
func (m *Match) Board() ([]Cell, error) {
	game, view := m.game.model, m.game.model.View
	if view == nil {
		return nil, nil
	}
	var cells []Cell
	err := m.inspect(func(l *look) {
		tokens := map[int64][]int{}
		for i := range game.Player.Rows {
			if self := m.player(i); view.Token != nil && m.field(self, game.Seat.Out) == 0 {
				at := l.word(view.Token, self)
				tokens[at] = append(tokens[at], i+1)
			}
		}
		if list := l.word(view.Cells, model.Nil); list != model.Nil {
			for _, self := range m.machine.Items(list) {
				cells = append(cells, l.cell(view, self, tokens[self]))
			}
		}
	})
	return cells, err
}

func (l *look) cell(view *model.View, self int64, tokens []int) Cell {
	cell := Cell{Index: int(l.field(self, view.Entity.Index)), Name: Text(l.game.teller.Name(l.machine, self)), Tokens: tokens}
	if view.Entity.Kind != nil {
		kind := view.Entity.Kinds[l.field(self, view.Entity.Kind)]
		cell.Kind, cell.Colour, cell.Caption = kind.Name, kind.Colour, l.render(kind.Caption, self)
	}
	if view.Owner != nil {
		cell.Owner = l.seat(l.word(view.Owner, self))
	}
	return cell
}
