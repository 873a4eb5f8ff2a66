package handout

import (
	"math"
	"slices"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Board is the board on paper. A ring is a table, so that the words of its cells wrap; the other shapes are drawings.
type Board struct {
	Title  string
	Notes  []text.Sentence
	Legend string
	Ring   *Ring
	Grid   *Grid
	Map    *Map
	Links  *Section // of a map, whose colours a printer may lose
}

// Cell is one place of a board.
type Cell struct {
	Index                 int // -1 for a place that the cells do not fill
	Name, Caption, Colour string
}

func boardOf(game *engine.Game, captions map[int]engine.Text, language engine.Language) (*Board, error) {
	var setup engine.Setup
	isPuzzle := game.Scenario().Solvable
	if isPuzzle { // so that it stops before the first move
		setup.Controlled = []int{1}
	}
	match := game.Start(setup)
	board, err := match.Board()
	// What the set-up does may be a matter of chance, so it is shown only if it is the puzzle, or if the view needs it.
	if isPuzzle || err != nil {
		if _, err = match.Advance(); err == nil {
			board, err = match.Board()
		}
	}
	if err != nil || len(board.Cells) == 0 {
		return nil, err
	}
	b := &Board{Title: theBoard.In(language)}
	if len(captions) == 0 { // the legend is about what the screen shows
		b.Legend = board.Legend.In(language)
	}
	for i, cell := range board.Cells {
		if caption, isPrinted := captions[cell.Index]; isPrinted {
			board.Cells[i].Caption = caption
		}
		if !isPuzzle {
			board.Cells[i].Tokens = nil
		}
	}
	switch board.Shape {
	case engine.Grid:
		b.Grid, b.Legend = gridOf(board, language), board.Legend.In(language)
	case engine.Map:
		b.Map, b.Links = mapOf(board, language), linksOf(board, language)
	default:
		b.Ring = ringOf(board.Cells, language)
	}
	return b, nil
}

// Ring has its cells clockwise from the top left, around an empty middle. A long one has them in rows instead.
type Ring struct {
	Cells   []*Cell // in order
	Rows    [][]*Cell
	Middle  *Middle
	IsDense bool
}

// Middle is the size of the space inside a ring.
type Middle struct{ Columns, Rows int }

const (
	mostOnRing = 56
	roomyRing  = 32
	inEachRow  = 8
	// widthShare gives the columns their share of half the ring, on a page that is higher than it is wide.
	widthShare = 0.43
)

func ringOf(from []engine.Cell, language engine.Language) *Ring {
	cells := make([]*Cell, len(from))
	for i, cell := range from {
		cells[i] = &Cell{cell.Index, cell.Name.In(language), cell.Caption.In(language), cell.Colour}
	}
	half := (len(cells)+1)/2 + 2 // the columns and the rows
	columns := int(math.Round(float64(half) * widthShare))
	rows := half - columns
	if len(cells) > mostOnRing || columns < 3 {
		return &Ring{Cells: cells, Rows: slices.Collect(slices.Chunk(cells, inEachRow)), IsDense: len(cells) > roomyRing}
	}
	cells = append(cells, &Cell{Index: -1, Caption: noCell.In(language)}) // an odd number of cells leaves one place empty
	last := 2*half - 5
	ring := &Ring{
		Cells:   cells[:len(from)],
		Rows:    [][]*Cell{cells[:columns]},
		Middle:  &Middle{columns - 2, rows - 2},
		IsDense: len(from) > roomyRing,
	}
	for row := range rows - 2 {
		ring.Rows = append(ring.Rows, []*Cell{cells[last-row], cells[columns+row]})
	}
	bottom := slices.Clone(cells[columns+rows-2 : 2*columns+rows-2])
	slices.Reverse(bottom)
	ring.Rows = append(ring.Rows, bottom)
	return ring
}
