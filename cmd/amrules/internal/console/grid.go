package console

import (
	"cmp"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var tooLarge = text.New(
	"Only the top left of the board fits here.",
	"Seul le coin supérieur gauche du plateau tient ici.")

// grid draws a square for each cell, under and beside its coordinates. Where there is no cell, it leaves a blank.
func (s *Screen) grid(board engine.Board) {
	const mostRows, narrowest = 60, 3
	left, top, width, height := board.Bounds()
	margin := max(len(strconv.Itoa(top)), len(strconv.Itoa(top+height-1)))
	if height > mostRows || margin+width*(narrowest+1) > s.width {
		s.mosaic(board)
		return
	}
	squares, size := map[[2]int]string{}, narrowest
	for _, cell := range board.Cells {
		var square strings.Builder
		for _, seat := range cell.Tokens {
			piece := cmp.Or(board.Pieces[seat-1].In(s.language), "●"+strconv.Itoa(seat))
			square.WriteString(s.paint(seatStyle(seat), piece))
		}
		style := inColour(cell.Colour)
		if cell.Colour == "" {
			style = plain.Reverse(true)
		}
		square.WriteString(s.paint(style, cell.Symbol.In(s.language)))
		blank := s.paint(faint, "·")
		if cell.Colour != "" && s.colour {
			blank = s.paint(style, "■")
		}
		squares[[2]int{cell.X, cell.Y}] = cmp.Or(square.String(), blank)
		size = max(size, min(longestSymbol, lipgloss.Width(square.String())))
	}
	columns := min(width, (s.width-margin)/(size+1))
	draw := func(label string, square func(x int) string) {
		parts := []string{fit(s.paint(faint, label), margin, lipgloss.Right)}
		for x := range columns {
			parts = append(parts, fit(square(left+x), size, lipgloss.Center))
		}
		s.line(strings.Join(parts, " "))
	}
	s.line()
	draw("", func(x int) string { return s.paint(faint, strconv.Itoa(x)) })
	for y := range height {
		draw(strconv.Itoa(top+y), func(x int) string { return squares[[2]int{x, top + y}] })
	}
	if columns < width {
		s.line(s.paint(faint, s.in(tooLarge)))
	}
}
