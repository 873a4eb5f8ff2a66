package referee

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/read"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Columns gives the values of a result as a trace names them: those of each seat, then the game's.
func Columns(result state.Result) (columns []state.Measure) {
	for _, player := range result.Players {
		for _, value := range inOrder(player.Values, result.TraceFirst) {
			value.Name = fmt.Sprintf("%s_%d", value.Name, player.Seat)
			columns = append(columns, value)
		}
	}
	ofPlayers := columns
	for _, value := range inOrder(result.Values, result.TraceFirst) {
		clashes := slices.Contains(fixedColumns, value.Name) || hasColumn(ofPlayers, value.Name)
		for clashes {
			value.Name = "game_" + value.Name
			clashes = hasColumn(columns, value.Name) || hasColumn(result.Values, value.Name)
		}
		columns = append(columns, value)
	}
	return columns
}

// inOrder puts the values that are named first, and leaves the others as they come.
func inOrder(values []state.Measure, first []string) []state.Measure {
	place := func(m state.Measure) int {
		if i := slices.Index(first, m.Name); i >= 0 {
			return i
		}
		return len(first)
	}
	return slices.SortedStableFunc(slices.Values(values), func(a, b state.Measure) int { return place(a) - place(b) })
}

// fixedColumns are those of every game's trace.
var fixedColumns = []string{"turn", "round", "seat", "dice"}

func hasColumn(columns []state.Measure, name string) bool {
	return slices.ContainsFunc(columns, func(m state.Measure) bool { return m.Name == name })
}

// trace is another program's game, as read from its table.
type trace struct {
	headers          map[string]string // of the columns that are known, by their name
	checked, ignored []string
	rows             []traceRow
	order            []int // the first seats, each once
}

type traceRow struct {
	node *read.Node
	dice []int
}

var frenchColumns = map[string]string{
	"tour": "turn", "manche": "round", "joueur": "seat", "place": "seat", "de": "dice", "des": "dice",
}

// readTrace reads a trace of a game that begins as start.
func readTrace(path string, files fs.FS, start state.Result) (*trace, *diag.Problem) {
	const mostTurns = 1_000_000
	table, problem := load.Library(files).OpenTable(read.Location{Path: path}, diag.Span{}, mostTurns)
	if problem != nil {
		return nil, problem
	}
	exact, folded := map[string]string{}, maps.Clone(frenchColumns) // a game's own names come before the French ones
	names := slices.Clone(fixedColumns)
	for _, column := range Columns(start) {
		names = append(names, column.Name)
	}
	for _, name := range slices.Backward(names) {
		exact[name], folded[words.Fold(name)] = name, name
	}
	t := &trace{headers: map[string]string{}, order: []int{}}
	for _, header := range table.Headers {
		spelling := strings.ReplaceAll(words.Fold(header.Text), " ", "_")
		switch name := cmp.Or(exact[header.Text], folded[spelling]); {
		case name == "":
			t.ignored = append(t.ignored, words.Clean(header.Text))
		case t.headers[name] != "":
			return nil, diag.BadTable.At(header.At, diag.RepeatedKey)
		default:
			t.headers[name] = header.Text
			t.checked = append(t.checked, name)
		}
	}
	if t.headers["dice"] == "" || len(table.Items) == 0 {
		return nil, diag.BadTable.At(table.At, diag.NoDice)
	}
	for _, node := range table.Items {
		problem := t.addRow(node, len(start.Players))
		if problem != nil {
			return nil, problem
		}
	}
	return t, nil
}

func (t *trace) addRow(node *read.Node, seats int) *diag.Problem {
	row := traceRow{node: node}
	if cell := t.cell(row, "dice"); cell != nil {
		isSeparator := func(c rune) bool { return strings.ContainsRune(" +,;", c) }
		for roll := range strings.FieldsFuncSeq(cell.Text, isSeparator) {
			number, err := strconv.Atoi(strings.TrimSuffix(roll, ".0")) // as a program that keeps floats writes it
			if err != nil {
				return diag.WrongShape.At(cell.At, words.Quote(cell.Key), diag.AWholeNumber)
			}
			row.dice = append(row.dice, number)
		}
	}
	if cell := t.cell(row, "seat"); cell != nil && len(t.rows) < seats {
		seat := int(state.Parse(cell.Text, state.Whole(0)).Int())
		if seat < 1 || seat > seats { // it would make every later figure look wrong
			return diag.BadTable.At(cell.At, diag.SeatsFromOne.With(words.Count(seats)))
		}
		t.order = append(t.order, seat)
	}
	t.rows = append(t.rows, row)
	return nil
}

// cell is nil if it is empty, or if the trace has no such column.
func (t *trace) cell(row traceRow, column string) *read.Node {
	if t.headers[column] == "" {
		return nil
	}
	return row.node.Get(t.headers[column])
}
