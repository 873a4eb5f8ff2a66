package engine

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Columns gives the values as a trace names them: cash_1, holdings_1… for each seat, then the game's. One of the
// game's that has the name of another column, such as round, becomes game_round.
func (r Result) Columns() Measures {
	place := func(m Measure) uint { return uint(slices.Index(r.traceFirst, m.Name)) } // those not listed go last
	inOrder := func(values Measures) Measures {
		return slices.SortedStableFunc(slices.Values(values), func(a, b Measure) int { return cmp.Compare(place(a), place(b)) })
	}
	var columns Measures
	for _, player := range r.Players {
		for _, value := range inOrder(player.Values) {
			value.Name = fmt.Sprintf("%s_%d", value.Name, player.Seat)
			columns = append(columns, value)
		}
	}
	ofPlayers := columns
	for _, value := range inOrder(r.Values) {
		clashes := slices.Contains(fixedColumns, value.Name) || hasColumn(ofPlayers, value.Name)
		for clashes {
			value.Name = "game_" + value.Name
			clashes = hasColumn(columns, value.Name) || hasColumn(r.Values, value.Name)
		}
		columns = append(columns, value)
	}
	return columns
}

// fixedColumns are those of every game's trace.
var fixedColumns = []string{"turn", "round", "seat", "dice"}

func hasColumn(columns Measures, name string) bool {
	return slices.ContainsFunc(columns, func(m Measure) bool { return m.Name == name })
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

var frenchColumns = map[string]string{"tour": "turn", "manche": "round", "joueur": "seat", "place": "seat", "de": "dice", "des": "dice"}

// readTrace reads a trace of a game that begins as start.
func readTrace(path string, files fs.FS, start Result) (*trace, *diag.Problem) {
	const mostTurns = 1_000_000
	table, problem := libraryOn(files).OpenTable(read.Location{Path: path}, diag.Span{}, mostTurns)
	if problem != nil {
		return nil, problem
	}
	exact, folded := map[string]string{}, maps.Clone(frenchColumns) // a game's own names come before the French ones
	names := slices.Clone(fixedColumns)
	for _, column := range start.Columns() {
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
		if problem := t.addRow(node, len(start.Players)); problem != nil {
			return nil, problem
		}
	}
	return t, nil
}

func (t *trace) addRow(node *read.Node, seats int) *diag.Problem {
	row := traceRow{node: node}
	if cell := t.cell(row, "dice"); cell != nil {
		for roll := range strings.FieldsFuncSeq(cell.Text, func(c rune) bool { return strings.ContainsRune(" +,;", c) }) {
			number, err := strconv.Atoi(strings.TrimSuffix(roll, ".0")) // as a program that keeps floats writes it
			if err != nil {
				return diag.WrongShape.At(cell.At, words.Quote(cell.Key), diag.AWholeNumber)
			}
			row.dice = append(row.dice, number)
		}
	}
	if cell := t.cell(row, "seat"); cell != nil && len(t.rows) < seats {
		seat := int(cellValue(cell, Value{typ: model.IntType}).Int())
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

// cellValue reads a cell as a number if it is one and a number is expected, and otherwise as a text.
func cellValue(cell *read.Node, expected Value) Value {
	if cell == nil {
		return Value{}
	}
	if figure, ok := words.ReadFigure(cell.Text); ok && expected.IsNumber() {
		if expected.typ.Base == model.Int {
			figure = figure.AsWhole(cell.Text)
		}
		digits, decimals, _ := strings.Cut(figure.Digits, ".")
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil && strings.Trim(decimals, "0") == "" {
			return wholeValue(n)
		}
		if x, err := strconv.ParseFloat(figure.Digits, 64); err == nil {
			return Value{word: model.FloatWord(x), typ: model.NumberType}
		}
	}
	return textValue(strings.TrimPrefix(words.Clean(cell.Text), "'")) // which keeps a spreadsheet from running it
}

func wholeValue[N int | int64](n N) Value { return Value{word: int64(n), typ: model.IntType} }

func textValue(s string) Value { return Value{typ: model.TextType, id: s, label: Text{s, s}} }

// agrees allows another program to have printed a decimal number with only six digits.
func agrees(found, expected Value) bool {
	if found.IsNumber() && expected.typ.Base == model.Float {
		return math.Abs(found.Float()-expected.Float()) <= 1e-6*max(1, math.Abs(expected.Float()))
	}
	return strings.EqualFold(found.String(), expected.String()) || found.IsNil() && expected.String() == ""
}
