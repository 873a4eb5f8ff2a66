package sheet

import (
	"bytes"
	"encoding/csv"
	"io"
	"strings"
	"unicode"

	"amrules/engine"
)

// delimited writes a CSV file.
type delimited struct {
	rows   *csv.Writer
	out    *markedText
	french bool
}

// markedText is a file that may have to begin with the byte order mark, without which Excel would misread accents. A
// file of plain ASCII has none, since a script would take it for part of the first header.
type markedText struct {
	file      io.Writer
	marked    bool   // the file began with the mark
	undecided bool   // the mark may still turn out to be needed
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
		texts[i] = cell.text
		switch {
		case cell.isNumber && d.french:
			texts[i] = strings.Replace(cell.text, ".", ",", 1)
		case !cell.isNumber && looksLikeFormula(cell.text):
			texts[i] = "'" + cell.text
		}
	}
	_ = d.rows.Write(texts) // Close reports it
}

// looksLikeFormula tells whether a spreadsheet would run a text instead of showing it.
func looksLikeFormula(text string) bool {
	return strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0
}

func (d *delimited) Close() error {
	d.rows.Flush()
	if d.out.undecided {
		return d.out.release("")
	}
	return d.rows.Error()
}
