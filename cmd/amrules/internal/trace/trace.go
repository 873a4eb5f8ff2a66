// Package trace writes a game as a table with a row for each turn, which `amrules referee` reads back. In a game
// without turns, each round counts as one, and has no seat.
package trace

import (
	"strings"

	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// Writer follows a match.
type Writer struct {
	table    sheet.Writer
	match    *engine.Match
	turnless bool
	dice     []string // since the last row, those between turns included
	turns    int
	seat     sheet.Cell // whose turn it last was
	err      error
}

// New writes rows to a table.
func New(table sheet.Writer) *Writer {
	sheet.ExpectAnyText(table)
	return &Writer{table: table}
}

// Follow names the match, before it is advanced.
func (w *Writer) Follow(match *engine.Match) {
	w.match, w.turnless = match, match.Game().Scenario().Turnless
}

// Note takes in an event of the match: all that a listener is told, and the end of each round.
func (w *Writer) Note(event engine.Event) {
	switch {
	case event.Kind == engine.TurnBegins:
		w.seat = sheet.Whole(event.Seat)
	case event.Kind == engine.Rolled:
		w.dice = append(w.dice, event.Value.String())
	case event.Kind == engine.TurnEnds, event.Kind == engine.RoundEnds && w.turnless:
		w.row()
	}
}

// begun counts the turns begun so far.
func (w *Writer) begun(result engine.Result) int {
	if w.turnless {
		return result.Rounds
	}
	return result.Turns
}

func (w *Writer) row() {
	result, err := w.match.Result()
	if err != nil {
		w.err = err
		return
	}
	header := []sheet.Cell{sheet.Text("turn"), sheet.Text("round"), sheet.Text("seat"), sheet.Text("dice")}
	dice := sheet.Text(strings.Join(w.dice, " "))
	row := []sheet.Cell{sheet.Whole(w.begun(result)), sheet.Whole(result.Rounds), w.seat, dice}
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
func (w *Writer) Finish() error {
	result, err := w.match.Result()
	if err == nil && w.begun(result) > w.turns && result.End != "stopped" {
		w.row()
	}
	return w.err
}
