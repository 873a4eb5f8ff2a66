package table

import (
	"math"

	"amrules/engine"
)

// Cell is a cell of the board, in one language.
type Cell struct {
	Index  int    `json:"index"`
	Name   string `json:"name"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Tokens []int  `json:"tokens,omitzero"`
	Look
}

// Look is the part of a cell that many cells may have in common.
type Look struct {
	Colour  string `json:"colour"`
	Caption string `json:"caption"`
	Symbol  string `json:"symbol"`
	Owner   int    `json:"owner"`
}

// Link joins two cells, which it gives by their indexes.
type Link struct {
	Name    string `json:"name"`
	Caption string `json:"caption"`
	From    int    `json:"from"`
	To      int    `json:"to"`
	Colour  string `json:"colour"`
	Length  int    `json:"length"`
	Dashed  bool   `json:"dashed"`
	Owner   int    `json:"owner"`
}

// Standing is how a player stands.
type Standing struct {
	Seat     int      `json:"seat"`
	Name     string   `json:"name"`
	Group    string   `json:"group"`
	OwnGroup bool     `json:"ownGroup"` // the group is not just the seat's strategy, so it also fits a person
	Piece    string   `json:"piece"`
	Rank     int      `json:"rank"`
	Out      bool     `json:"out"`
	Values   []Figure `json:"values"`
}

// Figure is a value of a player or of the game. One that is hidden is empty.
type Figure struct {
	Text   string   `json:"text"`
	Number *float64 `json:"number,omitzero"`
	Items  []Figure `json:"items,omitzero"`
	Hidden bool     `json:"hidden,omitzero"`
}

// Column says what the figures at one index are.
type Column struct {
	Name   string `json:"name"`
	Label  string `json:"label"`
	IsList bool   `json:"isList"`
}

// position is how a game stands.
type position struct {
	cells   []Cell
	links   []Link
	players []Standing
	values  []Figure
	charts  []Chart
	points  [][]Point
}

func positionOf(board engine.Board, result engine.Result, language engine.Language) position {
	p := position{
		cells:   make([]Cell, len(board.Cells)),
		links:   make([]Link, len(board.Links)),
		players: make([]Standing, len(result.Players)),
		values:  figuresOf(result.Values, language),
	}
	for i, c := range board.Cells {
		p.cells[i] = Cell{
			Index: c.Index, Name: c.Name.In(language), X: c.X, Y: c.Y, Tokens: c.Tokens,
			Look: Look{Colour: c.Colour, Caption: c.Caption.In(language), Symbol: c.Symbol.In(language), Owner: c.Owner},
		}
	}
	for i, l := range board.Links {
		p.links[i] = Link{
			Name: l.Name.In(language), Caption: l.Caption.In(language),
			From: l.From, To: l.To, Colour: l.Colour, Length: l.Length, Dashed: l.Dashed, Owner: l.Owner,
		}
	}
	for i, player := range result.Players {
		p.players[i] = Standing{
			Seat: player.Seat, Name: player.Name.In(language), Group: player.GroupLabel.In(language),
			OwnGroup: player.Group != player.Strategy, Rank: player.Rank, Out: player.Out,
			Values: figuresOf(player.Values, language),
		}
		if i < len(board.Pieces) {
			p.players[i].Piece = board.Pieces[i].In(language)
		}
	}
	return p
}

func figuresOf(measures engine.Measures, language engine.Language) []Figure {
	figures := make([]Figure, len(measures))
	for i, measure := range measures {
		figures[i] = figureOf(measure.Value, language)
		figures[i].Hidden = measure.Hidden
	}
	return figures
}

func figureOf(value engine.Value, language engine.Language) (f Figure) {
	if value.IsNil() {
		return f
	}
	if x := value.Float(); value.IsNumber() && isFinite(x) {
		f.Number = &x
	}
	for _, item := range value.Items() {
		f.Items = append(f.Items, figureOf(item, language))
	}
	f.Text = value.Format(language)
	return f
}

// isFinite tells the numbers that JSON can hold.
func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func columnsOf(measures engine.Measures, language engine.Language) []Column {
	columns := make([]Column, len(measures))
	for i, measure := range measures {
		columns[i] = Column{measure.Name, measure.Label.In(language), measure.IsList}
	}
	return columns
}
