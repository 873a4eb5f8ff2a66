// Package sheet writes files whole or not at all, and tables that a French or an English spreadsheet opens correctly.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"amrules/engine"
)

// MaxWorkbookRows is how many rows fit under the header of an .xlsx sheet.
const MaxWorkbookRows = excelize.TotalRows - 1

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

// Writer takes rows, the header first. Close reports any error.
type Writer interface {
	Row(cells ...Cell)
	Close() error
}

type delimited struct {
	rows   *csv.Writer
	out    *markedText
	french bool
}

// markedText is a file that may have to begin with the byte order mark, without which Excel would misread accents. A
// file of plain ASCII has none, since a script would take it for part of the first header.
type markedText struct {
	file      io.Writer
	marked    bool // from the start
	undecided bool
	held      []byte // all that was written while undecided
}

const byteOrderMark = "\ufeff"

func isAccent(r rune) bool { return r > unicode.MaxASCII }

func (m *markedText) Write(data []byte) (int, error) {
	if !m.undecided {
		return m.file.Write(data)
	}
	m.held = append(m.held, data...)
	if bytes.ContainsFunc(data, isAccent) {
		return len(data), m.release(byteOrderMark)
	}
	return len(data), nil
}

func (m *markedText) release(mark string) error {
	held := append([]byte(mark), m.held...)
	m.undecided, m.held = false, nil
	_, err := m.file.Write(held)
	return err
}

// ExpectAnyText is for a table whose texts cannot be known beforehand. A CSV file then holds its rows back until it
// meets an accent or is closed.
func ExpectAnyText(table Writer) {
	if d, isCSV := table.(*delimited); isCSV && !d.out.marked {
		d.out.undecided = true
	}
}

// HasAccents tells whether some of the texts go beyond ASCII.
func HasAccents(texts []string) bool {
	return strings.ContainsFunc(strings.Join(texts, ""), isAccent)
}

// NewCSV writes commas in English; in French, semicolons and decimal commas. With accents, it begins with the byte
// order mark.
func NewCSV(out io.Writer, language engine.Language, accents bool) Writer {
	text := &markedText{file: out, marked: accents}
	d := &delimited{rows: csv.NewWriter(text), out: text, french: language == engine.French}
	if d.french {
		d.rows.Comma = ';'
	}
	if accents {
		_, _ = io.WriteString(out, byteOrderMark) // a later write fails too
	}
	return d
}

func (d *delimited) Row(cells ...Cell) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		switch texts[i] = cell.text; {
		case cell.isNumber && d.french:
			texts[i] = strings.Replace(cell.text, ".", ",", 1)
		case !cell.isNumber && strings.IndexAny(strings.TrimSpace(cell.text), "=+-@") == 0: // it would be run as a formula
			texts[i] = "'" + cell.text
		}
	}
	_ = d.rows.Write(texts) // Close reports it
}

func (d *delimited) Close() error {
	d.rows.Flush()
	if d.out.undecided {
		return d.out.release("")
	}
	return d.rows.Error()
}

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
	if w.err = errors.Join(w.err, styleErr); w.err == nil {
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
		case cell.text != "":
			values[i] = cell.text
		}
	}
	w.rows++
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
