package sheet

import (
	"errors"
	"io"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// MaxWorkbookRows is how many rows fit under the header of an .xlsx sheet.
const MaxWorkbookRows = excelize.TotalRows - 1

// ErrTooLarge is the error of a table that a workbook cannot hold, for its rows, its columns or the length of a text.
var ErrTooLarge = errors.New("the table is too large for a workbook")

type workbook struct {
	book   *excelize.File
	stream *excelize.StreamWriter
	out    io.Writer
	digits int // the style that shows a seed in full
	rows   int
	err    error
}

// NewWorkbook writes an .xlsx file.
func NewWorkbook(out io.Writer) Writer {
	w := &workbook{book: excelize.NewFile(), out: out}
	var styleErr error
	w.digits, styleErr = w.book.NewStyle(&excelize.Style{NumFmt: 1})
	w.stream, w.err = w.book.NewStreamWriter("Sheet1")
	w.err = errors.Join(w.err, styleErr)
	if w.err == nil {
		w.err = w.stream.SetColWidth(1, 64, 18)
	}
	return w
}

func (w *workbook) Row(cells ...Cell) {
	values := make([]any, len(cells)) // as the library wants them
	for i, cell := range cells {
		x, _ := strconv.ParseFloat(cell.text, 64)
		switch {
		case cell.isNumber && math.Abs(x) >= 1e15: // a spreadsheet would keep only 15 of its digits
			values[i] = cell.text
		case cell.isNumber && math.Abs(x) >= 1e10:
			values[i] = excelize.Cell{StyleID: w.digits, Value: x}
		case cell.isNumber:
			values[i] = x
		case utf8.RuneCountInString(cell.text) > excelize.TotalCellChars:
			w.err = ErrTooLarge // the library would cut it short without a word
		case cell.text != "":
			values[i] = cell.text
		}
	}
	w.rows++
	if w.rows > excelize.TotalRows || len(cells) > excelize.MaxColumns {
		w.err = ErrTooLarge
	}
	if w.err == nil {
		w.err = w.stream.SetRow("A"+strconv.Itoa(w.rows), values)
	}
}

func (w *workbook) Close() error {
	if w.err == nil {
		w.err = errors.Join(w.stream.Flush(), w.book.Write(w.out))
	}
	return errors.Join(w.err, w.book.Close())
}
