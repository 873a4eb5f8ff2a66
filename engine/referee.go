package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Columns gives the values as a trace names them: cash_1, holdings_1… for each seat, then the game's.
func (r Result) Columns() Measures {
	var columns Measures
	for _, player := range r.Players {
		for _, value := range r.inTraceOrder(player.Values) {
			value.Name = fmt.Sprintf("%s_%d", value.Name, player.Seat)
			columns = append(columns, value)
		}
	}
	return append(columns, r.inTraceOrder(r.Values)...)
}

func (r Result) inTraceOrder(values Measures) Measures {
	place := func(m Measure) uint { return uint(slices.Index(r.traceFirst, m.Name)) } // those not listed go last
	return slices.SortedStableFunc(slices.Values(values), func(a, b Measure) int { return cmp.Compare(place(a), place(b)) })
}

// Verdict is what a referee makes of another program's game.
type Verdict struct {
	Agrees bool
	// Turn is the first that differs or, if none does, the last one checked.
	Turn int
	// Column, on that Line of the trace, holds Found where the rules give Expected. For "dice", Expected is the number
	// of rolls that the turn needs, or needs at least; for "turn", it is nil if the game is already over.
	Column   string
	Line     int
	Expected Value
	Found    string
	Over     bool     // the game ends with that turn or, if it differs, just before it
	Ignored  []string // the headers of the columns that were not checked
	Setup    Setup    // plays the game again, up to there
}

type referee struct {
	*Match
	Verdict
	rows []map[string]*read.Node // by folded header
	dice []int                   // those of the current row that are not yet rolled
	err  error
}

// Referee replays a trace: a table with a row for each turn, which gives the dice and any of the columns turn, round,
// seat and [Result.Columns]. Decisions are taken by the profile's strategies. If the order of play is random, it is
// that of the trace's first seats. Its error is an [*Error].
func (g *Game) Referee(trace string) (Verdict, error) {
	const mostTurns = 1_000_000
	table, problem := library.OpenTable(read.Location{Path: trace}, diag.Span{}, mostTurns)
	if problem != nil {
		return Verdict{}, &Error{[]Diagnostic{diagnostic(problem)}}
	}
	r := &referee{Verdict: Verdict{Agrees: true}}
	if problem := r.read(g, table); problem != nil {
		return Verdict{}, &Error{[]Diagnostic{diagnostic(problem)}}
	}
	r.Match = g.Start(Setup{AskDice: true, Order: r.Setup.Order, Listen: r.listen})
	for r.nextRow(); r.Agrees && r.err == nil && r.Turn < len(r.rows); {
		status, err := r.Advance()
		switch {
		case !r.Agrees || r.err != nil || r.Turn == len(r.rows):
			r.Over = r.Agrees && status == Over
		case err != nil:
			return r.Verdict, err
		case status == Deciding:
			r.roll()
		case status == Over && r.Turns() > r.Turn: // it ended in mid-turn
			r.compare(r.round(), 0)
		case status == Over:
			r.Over = true
			r.differ("turn", Value{})
		}
	}
	return r.Verdict, r.err
}

func (r *referee) read(g *Game, table *read.Node) *diag.Problem {
	start, _ := g.Start(Setup{}).Result() // only its names are needed
	known := []string{"turn", "round", "seat", "dice"}
	for _, column := range start.Columns() {
		known = append(known, column.Name)
	}
	french := map[string]string{"tour": "turn", "manche": "round", "joueur": "seat", "place": "seat", "de": "dice", "des": "dice"}
	hasDice := false
	for _, row := range table.Items {
		cells := map[string]*read.Node{"": row}
		for _, cell := range row.Items {
			name := cmp.Or(french[words.Fold(cell.Key)], words.Fold(cell.Key))
			if cells[name], hasDice = cell, hasDice || name == "dice"; len(r.rows) == 0 && !slices.Contains(known, name) {
				r.Ignored = append(r.Ignored, words.Clean(cell.Key))
			}
		}
		r.rows = append(r.rows, cells)
		if seat := cells["seat"]; seat != nil && len(r.rows) <= len(start.Players) {
			number, _ := strconv.Atoi(seat.Text)
			r.Setup.Order = append(r.Setup.Order, number)
		}
	}
	if !hasDice {
		return diag.BadTable.At(table.At, diag.NoDice)
	}
	r.Setup.Order = append([]int{}, r.Setup.Order...) // without seats, it is the listed one
	return nil
}

func (r *referee) nextRow() {
	if r.Turn == len(r.rows) || r.rows[r.Turn]["dice"] == nil {
		return
	}
	cell := r.rows[r.Turn]["dice"]
	for roll := range strings.FieldsSeq(r.found("dice")) {
		number, err := strconv.Atoi(roll)
		if err != nil {
			r.err = &Error{[]Diagnostic{diagnostic(diag.WrongShape.At(cell.At, words.Quote(cell.Key), diag.AWholeNumber))}}
		}
		r.dice = append(r.dice, number)
	}
}

func (r *referee) roll() {
	switch {
	case len(r.dice) == 0:
		r.differ("dice", r.value(int64(len(strings.Fields(r.found("dice"))))+1, model.IntType))
	case r.Answer(strconv.Itoa(r.dice[0])) != nil:
		cell := r.rows[r.Turn]["dice"]
		r.err = &Error{[]Diagnostic{diagnostic(diag.BadRoll.At(cell.At, words.Count(r.dice[0]), words.Count(r.machine.Question.Options)))}}
	default:
		r.Setup.Dice, r.dice = append(r.Setup.Dice, r.dice[0]), r.dice[1:]
	}
}

func (r *referee) listen(e Event) {
	if e.Kind == TurnEnds && r.Agrees && r.err == nil && r.Turn < len(r.rows) {
		r.compare(e.Round, e.Seat)
	}
}

// compare checks the row of the turn that has just been played; seat is 0 if it is no longer known.
func (r *referee) compare(round, seat int) {
	var result Result
	if result, r.err = r.Result(); r.err != nil {
		return
	}
	count := func(name string, n int) Measure { return Measure{Name: name, Value: r.value(int64(n), model.IntType)} }
	expected := append(Measures{count("turn", r.Turn+1), count("round", round), count("seat", seat)}, result.Columns()...)
	for _, column := range expected {
		if cell := r.rows[r.Turn][column.Name]; cell != nil && !agrees(cell.Text, column.Value) && (column.Name != "seat" || seat != 0) {
			r.differ(column.Name, column.Value)
			return
		}
	}
	if left := len(r.dice); left > 0 {
		r.differ("dice", r.value(int64(len(strings.Fields(r.found("dice")))-left), model.IntType))
		return
	}
	r.Turn++
	r.nextRow()
}

func agrees(written string, value Value) bool {
	figure, ok := words.ReadFigure(written)
	switch {
	case !ok || !value.typ.IsNumber():
		return strings.EqualFold(strings.TrimPrefix(written, "'"), value.String())
	case value.typ.Base == model.Int && figure.Ambiguous && strings.Contains(written, ","):
		return strings.Replace(figure.Digits, ".", "", 1) == value.String()
	case value.typ.Base == model.Int:
		digits, decimals, _ := strings.Cut(strings.TrimPrefix(figure.Digits, "+"), ".")
		return digits == value.String() && strings.Trim(decimals, "0") == ""
	}
	x, _ := strconv.ParseFloat(figure.Digits, 64)
	return math.Abs(x-value.Float()) <= 1e-6*max(1, math.Abs(x))
}

func (r *referee) found(column string) string {
	cell := r.rows[r.Turn][column]
	if cell == nil {
		return ""
	}
	if column == "dice" {
		return strings.Join(strings.FieldsFunc(words.Clean(cell.Text), func(c rune) bool { return strings.ContainsRune(" +,;", c) }), " ")
	}
	return words.Clean(cell.Text)
}

func (r *referee) differ(column string, expected Value) {
	r.Agrees, r.Column, r.Expected, r.Found = false, column, expected, r.found(column)
	r.Line = r.rows[r.Turn][""].At.Position().Line
	r.Turn++
}
