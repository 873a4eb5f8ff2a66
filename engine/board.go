package engine

import (
	"cmp"
	"regexp"

	"amrules/engine/internal/model"
)

// Shape is how a board is laid out.
type Shape string

// The shapes.
const (
	Ring Shape = "ring" // the cells follow each other
	Grid Shape = "grid" // X and Y count squares
	Map  Shape = "map"  // X and Y are on any scale, and Links join the cells
)

// Board is what the rules ask to be shown. A colour is a name such as "red", or "#rrggbb", or empty.
type Board struct {
	Shape  Shape
	Legend Text // what the rules' own signs mean
	Cells  []Cell
	Links  []Link
	Pieces []Text // what stands for each player, in seat order; empty if the rules do not say
}

// Bounds gives the rectangle that holds all the cells. A side is capped at a million.
func (b Board) Bounds() (left, top, width, height int) {
	if len(b.Cells) == 0 {
		return 0, 0, 0, 0
	}
	left, top = b.Cells[0].X, b.Cells[0].Y
	right, bottom := left, top
	for _, cell := range b.Cells {
		left, top, right, bottom = min(left, cell.X), min(top, cell.Y), max(right, cell.X), max(bottom, cell.Y)
	}
	side := func(from, to int) int { return int(min(uint(to-from), 999_999)) + 1 }
	return left, top, side(left, right), side(top, bottom)
}

// Cell is one place on the board.
type Cell struct {
	Index   int
	ID      string // as an option of a decision
	Name    Text
	Kind    string
	Colour  string
	Caption Text  // a figure that sums the cell up, such as its price
	Symbol  Text  // a sign or two for what is on it
	X, Y    int   // from the top left
	Owner   int   // a seat, or 0
	Tokens  []int // the seats of the players still in the game who stand here
}

// Link joins two cells of a map.
type Link struct {
	ID            string
	Name, Caption Text
	From, To      int // the Index of a cell
	Colour        string
	Length        int
	Dashed        bool
	Owner         int
}

// Board gives the board as it stands. It has no cells if the rules show none.
func (m *Match) Board() (Board, error) {
	game, view := m.game.model, m.game.model.View
	if view == nil {
		return Board{}, nil
	}
	board := Board{Shape: Shape(view.Shape), Legend: Text(view.Legend)}
	err := m.inspect(func(l *look) {
		tokens := map[int64][]int{}
		for i := range game.Player.Rows {
			self := m.player(i)
			board.Pieces = append(board.Pieces, l.render(view.Piece, self))
			if at := l.optional(view.Token, self); m.field(self, game.Seat.Out) == 0 {
				tokens[at] = append(tokens[at], i+1)
			}
		}
		for _, self := range l.items(view.Cells) {
			board.Cells = append(board.Cells, l.cell(view, self, tokens[self]))
		}
		if view.Links != nil {
			for _, self := range l.items(view.Links.List) {
				board.Links = append(board.Links, l.link(view.Links, self))
			}
		}
	})
	return board, err
}

func (l *look) cell(view *model.View, self int64, tokens []int) Cell {
	value := l.value(self, view.Entity.Type())
	cell := Cell{
		Index: int(l.field(self, view.Entity.Index)), ID: value.id, Name: value.label, Symbol: l.render(view.Symbol, self), Tokens: tokens,
		X: l.whole(view.X, self), Y: l.whole(view.Y, self), Owner: l.seat(l.optional(view.Owner, self)),
	}
	if view.Entity.Kind != nil {
		kind := view.Entity.Kinds[l.field(self, view.Entity.Kind)]
		cell.Kind, cell.Colour, cell.Caption = kind.Name, kind.Colour, l.render(kind.Caption, self)
	}
	cell.Colour = cmp.Or(l.colour(view.Colour, self), cell.Colour)
	return cell
}

func (l *look) link(view *model.Links, self int64) Link {
	value, index := l.value(self, view.From.Entity.Type()), view.From.Type.Entity.Index
	return Link{
		ID: value.id, Name: value.label, Caption: l.render(view.Caption, self),
		From: int(l.field(l.field(self, view.From), index)), To: int(l.field(l.field(self, view.To), index)),
		Colour: l.colour(view.Colour, self), Length: l.whole(view.Length, self), Dashed: l.whole(view.Dashed, self) != 0,
		Owner: l.seat(l.optional(view.Owner, self)),
	}
}

func (l *look) whole(e *model.Expr, self int64) int {
	if word := l.optional(e, self); word != model.Nil {
		return int(word)
	}
	return 0
}

var validColour = regexp.MustCompile(`^([a-z]+|#[0-9a-fA-F]{6})$`)

// colour lets nothing through that a page or a terminal could take for more than a colour.
func (l *look) colour(e *model.Expr, self int64) string {
	if word := l.optional(e, self); word != model.Nil && validColour.MatchString(l.game.model.Texts.Text(word).En) {
		return l.game.model.Texts.Text(word).En
	}
	return ""
}
