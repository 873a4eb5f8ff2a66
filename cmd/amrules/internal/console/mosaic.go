package console

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"amrules/engine"
)

// mosaic draws a grid that is too large for its coordinates, with one character for each square.
func (s *Screen) mosaic(board engine.Board) {
	const mostRows = 200
	left, top, width, height := board.Bounds()
	cells := make(map[spot]engine.Cell, len(board.Cells))
	var shades []string // the colours met, which get a sign each where they cannot be shown
	for _, cell := range board.Cells {
		cells[spot{cell.X - left, cell.Y - top}] = cell
		if cell.Colour != "" && len(shades) < len(shadeSigns) && !slices.Contains(shades, cell.Colour) {
			shades = append(shades, cell.Colour)
		}
	}
	slices.Sort(shades)
	columns, rows := min(width, s.width), min(height, mostRows)
	// A character is twice as tall as it is wide, so it can show two squares that have only a colour.
	halves := s.colour && !slices.ContainsFunc(board.Cells, func(cell engine.Cell) bool {
		return cell.Tokens != nil || cell.Symbol.In(s.language) != ""
	})
	s.line()
	for y := 0; y < rows; y++ {
		var row strings.Builder
		for x := range columns {
			cell, exists := cells[spot{x, y}]
			switch {
			case halves:
				row.WriteString(s.halves(cell.Colour, cells[spot{x, y + 1}].Colour))
			case exists:
				row.WriteString(s.tile(cell, shades))
			default:
				row.WriteString(" ")
			}
		}
		s.line(row.String())
		if halves {
			y++
		}
	}
	if columns < width || rows < height {
		s.line(s.paint(faint, s.in(tooLarge)))
	}
}

var shadeSigns = []rune("█░▒▓#+ox")

// halves draws two squares, one above the other.
func (s *Screen) halves(upper, lower string) string {
	switch {
	case upper == "" && lower == "":
		return " "
	case upper == "":
		return s.paint(inColour(lower), "▄")
	case lower == "":
		return s.paint(inColour(upper), "▀")
	}
	return s.paint(inColour(upper).Background(inColour(lower).GetForeground()), "▀")
}

// tile draws one square: a player on it, or else its symbol if that is narrow enough, or else its colour.
func (s *Screen) tile(cell engine.Cell, shades []string) string {
	symbol := ansi.Truncate(cell.Symbol.In(s.language), 1, "")
	switch shade := slices.Index(shades, cell.Colour); {
	case cell.Tokens != nil:
		return s.paint(seatStyle(cell.Tokens[0]), "●")
	case lipgloss.Width(symbol) == 1:
		return s.paint(inColour(cell.Colour), symbol)
	case cell.Colour == "" && cell.Symbol == engine.Text{}:
		return s.paint(faint, "·")
	case s.colour && cell.Colour != "":
		return s.paint(inColour(cell.Colour), "█")
	default:
		return string(shadeSigns[max(0, shade)])
	}
}
