package handout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"amrules/engine"
)

// This file places the squares of a grid and the places of a map. The template draws them.

// Grid is a rectangle of squares, each one unit wide.
type Grid struct {
	Width, Height int
	Squares       []Square
	Columns, Rows []Tick
}

// Square is a cell of a grid.
type Square struct {
	X, Y           int
	Colour, Symbol string
	Piece          string
}

// Tick is the number of a column or of a row.
type Tick struct{ At, Number int }

const (
	mostSquares = 10_000 // a larger grid cannot be read on a page
	mostTicks   = 30
)

func gridOf(board engine.Board, language engine.Language) *Grid {
	left, top, width, height := board.Bounds()
	if width*height > mostSquares {
		return nil
	}
	grid := &Grid{Width: width, Height: height}
	for _, cell := range board.Cells {
		square := Square{X: cell.X - left, Y: cell.Y - top, Colour: cmp.Or(cell.Colour, "none"), Symbol: cell.Symbol.In(language)}
		for _, seat := range cell.Tokens {
			square.Piece += cmp.Or(board.Pieces[seat-1].In(language), strconv.Itoa(seat))
		}
		grid.Squares = append(grid.Squares, square)
	}
	step := 1 + max(width, height)/mostTicks
	for x := 0; x < width; x += step {
		grid.Columns = append(grid.Columns, Tick{x, left + x})
	}
	for y := 0; y < height; y += step {
		grid.Rows = append(grid.Rows, Tick{y, top + y})
	}
	return grid
}

// Map is places and the links between them, on a drawing that is mapWidth wide.
type Map struct {
	Height float64
	Places []Place
	Pieces []Piece
}

// Place is a cell of a map.
type Place struct {
	X, Y float64
	Name string
}

// Piece is one unit of the length of a link.
type Piece struct {
	X1, Y1, X2, Y2 float64
	Colour         string
	Dashed         bool
}

const (
	mapWidth   = 1000
	mapMargin  = 60
	clearance  = 8 // around a place
	pieceGap   = 2
	laneWidth  = 9 // between the links that join the same two places
	mostPieces = 20
)

func mapOf(board engine.Board, language engine.Language) *Map {
	left, top, width, height := board.Bounds()
	scale := (mapWidth - 2*mapMargin) / float64(max(width, height))
	m, places := &Map{Height: float64(height)*scale + 2*mapMargin}, map[int]Place{}
	for _, cell := range board.Cells {
		x, y := mapMargin+float64(cell.X-left)*scale, mapMargin+float64(cell.Y-top)*scale
		places[cell.Index] = Place{math.Round(x), math.Round(y), cell.Name.In(language)}
		m.Places = append(m.Places, places[cell.Index])
	}
	ends := func(link engine.Link) [2]int { return [2]int{min(link.From, link.To), max(link.From, link.To)} }
	lanes, drawn := map[[2]int]int{}, map[[2]int]int{}
	for _, link := range board.Links {
		lanes[ends(link)]++
	}
	for _, link := range board.Links {
		pair := ends(link)
		lane := float64(drawn[pair]) - float64(lanes[pair]-1)/2
		drawn[pair]++
		m.Pieces = append(m.Pieces, piecesOf(link, places[pair[0]], places[pair[1]], lane)...)
	}
	return m
}

func piecesOf(link engine.Link, from, to Place, lane float64) (pieces []Piece) {
	distance := max(1, math.Hypot(to.X-from.X, to.Y-from.Y))
	dx, dy := (to.X-from.X)/distance, (to.Y-from.Y)/distance
	at := func(along float64) (x, y float64) {
		x, y = from.X+dx*along-dy*lane*laneWidth, from.Y+dy*along+dx*lane*laneWidth
		return math.Round(x*10) / 10, math.Round(y*10) / 10
	}
	count := min(max(1, link.Length), mostPieces)
	length := (distance - 2*clearance) / float64(count)
	for i := range count {
		piece := Piece{Colour: cmp.Or(link.Colour, "gray"), Dashed: link.Dashed}
		piece.X1, piece.Y1 = at(clearance + float64(i)*length + pieceGap)
		piece.X2, piece.Y2 = at(clearance + float64(i+1)*length - pieceGap)
		pieces = append(pieces, piece)
	}
	return pieces
}

func linksOf(board engine.Board, language engine.Language) *Section {
	if len(board.Links) == 0 {
		return nil
	}
	section := &Section{
		Name: "links", Title: theLinks.In(language), Header: []string{linkColumn.In(language), captionColumn.In(language)},
	}
	for _, link := range board.Links {
		section.Rows = append(section.Rows, []string{link.Name.In(language), link.Caption.In(language)})
	}
	slices.SortStableFunc(section.Rows, func(a, b []string) int { return cmp.Compare(a[0], b[0]) })
	return section
}
