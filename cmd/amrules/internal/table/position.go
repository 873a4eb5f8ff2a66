package table

import (
	"math"
	"reflect"

	"amrules/engine"
)

// Cell is a cell of the board, in one language.
type Cell struct {
	Index   int    `json:"index"`
	Name    string `json:"name"`
	Colour  string `json:"colour"`
	Caption string `json:"caption"`
	Symbol  string `json:"symbol"`
	X       int    `json:"x"`
	Y       int    `json:"y"`
	Owner   int    `json:"owner"`
	Tokens  []int  `json:"tokens,omitzero"`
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
	Seat   int      `json:"seat"`
	Name   string   `json:"name"`
	Group  string   `json:"group"`
	Piece  string   `json:"piece"`
	Rank   int      `json:"rank"`
	Out    bool     `json:"out"`
	Values []Figure `json:"values"`
}

// Figure is a value of a player or of the game. One that is hidden is empty.
type Figure struct {
	Text   string   `json:"text"`
	Number *float64 `json:"number,omitzero"`
	Items  []Figure `json:"items,omitzero"`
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
			Index: c.Index, Name: c.Name.In(language), Caption: c.Caption.In(language), Symbol: c.Symbol.In(language),
			Colour: c.Colour, X: c.X, Y: c.Y, Owner: c.Owner, Tokens: c.Tokens,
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
			Rank: player.Rank, Out: player.Out, Values: figuresOf(player.Values, language),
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
	}
	return figures
}

func figureOf(value engine.Value, language engine.Language) (f Figure) {
	if value.IsNil() {
		return f
	}
	if x := value.Float(); value.IsNumber() && !math.IsNaN(x) && !math.IsInf(x, 0) {
		f.Number = &x
	}
	for _, item := range value.Items() {
		f.Items = append(f.Items, figureOf(item, language))
	}
	f.Text = value.Format(language)
	return f
}

func columnsOf(measures engine.Measures, language engine.Language) []Column {
	columns := make([]Column, len(measures))
	for i, measure := range measures {
		columns[i] = Column{measure.Name, measure.Label.In(language), measure.IsList}
	}
	return columns
}

// Changes turns one list into the next.
type Changes[T Cell | Link | Standing | Figure] struct {
	Length int       `json:"length"`
	Set    map[int]T `json:"set,omitzero"`
}

func changesFrom[T Cell | Link | Standing | Figure](before, after []T) Changes[T] {
	c := Changes[T]{Length: len(after)}
	for i := range after {
		if i >= len(before) || !reflect.DeepEqual(&before[i], &after[i]) {
			if c.Set == nil {
				c.Set = map[int]T{}
			}
			c.Set[i] = after[i]
		}
	}
	return c
}
