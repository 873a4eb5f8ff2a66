// Package trace writes a game as a table with a row for each turn, which `amrules referee` reads back.
package trace

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"amrules/engine"
)

// Writer fills a temporary file, which takes the trace's name only once it is whole.
type Writer struct {
	path   string
	file   *os.File
	rows   *csv.Writer
	french bool
	dice   []string // since the last row, those between turns included
	turns  int
	seat   int // whose turn it last was
	err    error
}

// Create fails at once if the trace could not be written.
func Create(path string, language engine.Language) (*Writer, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, os.ErrInvalid
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".trace-*")
	if err != nil {
		return nil, err
	}
	w := &Writer{path: path, file: file, rows: csv.NewWriter(file), french: language == engine.French}
	if w.french {
		w.rows.Comma = ';'
	}
	return w, nil
}

// Note takes in an event of the match.
func (w *Writer) Note(match *engine.Match, event engine.Event) {
	switch event.Kind {
	case engine.TurnBegins:
		w.seat = event.Seat
	case engine.Rolled:
		w.dice = append(w.dice, event.Value.String())
	case engine.TurnEnds:
		w.row(match)
	}
}

func (w *Writer) row(match *engine.Match) {
	result, err := match.Result()
	header := []string{"turn", "round", "seat", "dice"}
	row := []string{strconv.Itoa(result.Turns), strconv.Itoa(result.Rounds), strconv.Itoa(w.seat), strings.Join(w.dice, " ")}
	for _, column := range result.Columns() {
		header, row = append(header, column.Name), append(row, w.cell(column.Value))
	}
	if w.turns == 0 {
		err = errors.Join(err, w.rows.Write(header))
	}
	w.turns, w.dice = w.turns+1, nil
	if w.err == nil {
		w.err = errors.Join(err, w.rows.Write(row))
	}
}

func (w *Writer) cell(value engine.Value) string {
	text := value.String()
	switch {
	case value.IsNumber() && w.french:
		return strings.Replace(text, ".", ",", 1)
	case !value.IsNumber() && strings.IndexAny(text, "=+-@") == 0: // a spreadsheet would run it as a formula
		return "'" + text
	}
	return text
}

// Finish gives the trace its name. A turn that the rules cut short by ending the game gets its row too.
func (w *Writer) Finish(match *engine.Match) error {
	if result, err := match.Result(); err == nil && result.Turns > w.turns && result.End != "stopped" {
		w.row(match)
	}
	w.rows.Flush()
	if err := errors.Join(w.err, w.rows.Error(), w.file.Chmod(0o644), w.file.Close()); err != nil {
		return err
	}
	return os.Rename(w.file.Name(), w.path)
}

// Discard removes the temporary file, if it is still there.
func (w *Writer) Discard() {
	_ = w.file.Close()
	_ = os.Remove(w.file.Name())
}
