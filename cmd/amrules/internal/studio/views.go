package studio

import (
	"math"
	"reflect"
	"strconv"

	"amrules/engine"
)

// What the page draws, put into words of one language.

type cell struct {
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

type link struct {
	Name    string `json:"name"`
	Caption string `json:"caption"`
	From    int    `json:"from"`
	To      int    `json:"to"`
	Colour  string `json:"colour"`
	Length  int    `json:"length"`
	Dashed  bool   `json:"dashed"`
	Owner   int    `json:"owner"`
}

type standing struct {
	Seat   int      `json:"seat"`
	Name   string   `json:"name"`
	Group  string   `json:"group"`
	Piece  string   `json:"piece"`
	Rank   int      `json:"rank"`
	Out    bool     `json:"out"`
	Values []figure `json:"values"`
}

// figure is a value of a player or of the game. One that is hidden is empty.
type figure struct {
	Text   string   `json:"text"`
	Number *float64 `json:"number,omitzero"`
	Items  []figure `json:"items,omitzero"`
}

// column says what the figures at one index are.
type column struct {
	Name   string `json:"name"`
	Label  string `json:"label"`
	IsList bool   `json:"isList"`
}

// position is how a game stands.
type position struct {
	Cells   []cell     `json:"cells"`
	Links   []link     `json:"links"`
	Players []standing `json:"players"`
	Values  []figure   `json:"values"`
}

func positionOf(board engine.Board, result engine.Result, language engine.Language) position {
	p := position{make([]cell, len(board.Cells)), make([]link, len(board.Links)), make([]standing, len(result.Players)), figuresOf(result.Values, language)}
	for i, c := range board.Cells {
		p.Cells[i] = cell{c.Index, c.Name.In(language), c.Colour, c.Caption.In(language), c.Symbol.In(language), c.X, c.Y, c.Owner, c.Tokens}
	}
	for i, l := range board.Links {
		p.Links[i] = link{l.Name.In(language), l.Caption.In(language), l.From, l.To, l.Colour, l.Length, l.Dashed, l.Owner}
	}
	for i, player := range result.Players {
		p.Players[i] = standing{player.Seat, player.Name.In(language), player.GroupLabel.In(language), "", player.Rank, player.Out, figuresOf(player.Values, language)}
		if i < len(board.Pieces) {
			p.Players[i].Piece = board.Pieces[i].In(language)
		}
	}
	return p
}

func figuresOf(measures engine.Measures, language engine.Language) []figure {
	figures := make([]figure, len(measures))
	for i, measure := range measures {
		figures[i] = figureOf(measure.Value, language)
	}
	return figures
}

func figureOf(value engine.Value, language engine.Language) (f figure) {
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

func columnsOf(measures engine.Measures, language engine.Language) []column {
	columns := make([]column, len(measures))
	for i, measure := range measures {
		columns[i] = column{measure.Name, measure.Label.In(language), measure.IsList}
	}
	return columns
}

// changes turns one list into the next.
type changes[T cell | link | standing | figure] struct {
	Length int       `json:"length"`
	Set    map[int]T `json:"set,omitzero"`
}

func changesFrom[T cell | link | standing | figure](before, after []T) changes[T] {
	c := changes[T]{Length: len(after)}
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

// reason is how an amount came about.
type reason struct {
	Text    string   `json:"text"`
	Label   string   `json:"label"`
	Of      string   `json:"of"`
	Value   string   `json:"value"`
	Rounded string   `json:"rounded"`
	Formula string   `json:"formula"`
	Place   string   `json:"place"`
	Parts   []reason `json:"parts,omitzero"`
}

func reasonOf(x engine.Explanation, language engine.Language) reason {
	r := reason{
		Text: x.Text, Label: x.Label.In(language), Of: figureOf(x.Of, language).Text, Value: x.Value.Precise(language),
		Rounded: figureOf(x.Rounded, language).Text, Formula: x.Formula.Text,
	}
	if x.Formula.Line > 0 {
		r.Place = x.Formula.File + ":" + strconv.Itoa(x.Formula.Line)
	}
	for _, part := range x.Parts {
		r.Parts = append(r.Parts, reasonOf(part, language))
	}
	return r
}
