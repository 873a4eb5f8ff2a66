// Package trace writes a game as a table with a row for each turn, which `amrules referee` reads back.
package trace

import (
	"strings"

	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// Writer follows a match.
type Writer struct {
	table sheet.Writer
	dice  []string // since the last row, those between turns included
	turns int
	seat  int // whose turn it last was
	err   error
}

// New writes rows to a table.
func New(table sheet.Writer) *Writer {
	sheet.ExpectAnyText(table)
	return &Writer{table: table}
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
	if err != nil {
		w.err = err
		return
	}
	header := []sheet.Cell{sheet.Text("turn"), sheet.Text("round"), sheet.Text("seat"), sheet.Text("dice")}
	dice := sheet.Text(strings.Join(w.dice, " "))
	row := []sheet.Cell{sheet.Whole(result.Turns), sheet.Whole(result.Rounds), sheet.Whole(w.seat), dice}
	for _, column := range result.Columns() {
		header = append(header, sheet.Text(column.Name))
		row = append(row, sheet.Value(column.Value))
	}
	if w.turns == 0 {
		w.table.Row(header...)
	}
	w.table.Row(row...)
	w.turns++
	w.dice = nil
}

// Finish writes the row of a last turn that the end of the game cut short. It reports any error met in working out
// the values of a row.
func (w *Writer) Finish(match *engine.Match) error {
	if result, err := match.Result(); err == nil && result.Turns > w.turns && result.End != "stopped" {
		w.row(match)
	}
	return w.err
}
