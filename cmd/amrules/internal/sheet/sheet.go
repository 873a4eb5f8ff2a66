// Package sheet writes tables, as CSV or as .xlsx, that a French or an English spreadsheet opens correctly: numbers
// stay numbers, accents survive, and no text is taken for a formula.
package sheet

import (
	"math"
	"strconv"

	"amrules/engine"
)

// Cell is a number or a text. The zero Cell is empty.
type Cell struct {
	text     string
	isNumber bool
}

// Text is a cell that stays text, whatever it holds.
func Text(s string) Cell { return Cell{text: s} }

// Whole is a whole number.
func Whole[N int | int64](n N) Cell { return Cell{strconv.FormatInt(int64(n), 10), true} }

// Number is a decimal number, or empty for NaN.
func Number(x float64) Cell {
	if math.IsNaN(x) {
		return Cell{}
	}
	return Cell{strconv.FormatFloat(x, 'f', -1, 64), true}
}

// Value is a value of the game.
func Value(v engine.Value) Cell { return Cell{v.String(), v.IsNumber()} }

// String is what the cell holds, as English writes it.
func (c Cell) String() string { return c.text }

// Writer takes rows, the header first. Close reports any error.
type Writer interface {
	Row(cells ...Cell)
	Close() error
}
