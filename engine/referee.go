package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Verdict is what a referee makes of another program's game.
type Verdict struct {
	Agrees bool
	// Turn is the first that differs or, if none does, the last of the trace.
	Turn int
	// Column, on that Line of the trace, holds Found where the rules give Expected. For "dice", Expected is the number
	// of rolls that the turn needs, at the least; for "turn", it is nil if the game is already over.
	Column          string
	Line            int
	Expected, Found Value

	Whole            bool     // the trace agrees up to the end of the game
	Checked, Ignored []string // the trace's columns
	OrderAssumed     bool     // the order of play is random, and the trace has no seats to tell it
	Seeded           bool     // the seed also decides things that a trace does not list: shuffles, or random players
	Setup            Setup    // plays the game again, up to there
}

type referee struct {
	match   *Match
	trace   *trace
	verdict Verdict
	passed  int // the rows that agree so far
	rolled  int // the dice used of the next one
	err     error
}

// Referee replays a trace: a table with a row for each turn, which gives the dice and any of the columns turn, round,
// seat and [Result.Columns]. Decisions are taken by the profile's strategies. If the order of play is random, it is
// that of the trace's first seats. The seed shuffles the piles, if the game has some. The trace is read where the
// profile was: on the disk, or in [Options.Files]. Its error is an [*Error].
func (g *Game) Referee(path string, seed int64) (Verdict, error) {
	start, _ := g.Start(Setup{}).Result() // only its names are needed
	t, problem := readTrace(path, g.options.Files, start)
	if problem != nil {
		return Verdict{}, failureOf(problem)
	}
	r := &referee{trace: t, verdict: Verdict{
		Agrees: true, Turn: len(t.rows), Checked: t.checked, Ignored: t.ignored, Setup: Setup{Seed: seed, Order: t.order},
		OrderAssumed: len(t.order) == 0 && g.model.RandomOrder, Seeded: g.drawsBesidesDice(),
	}}
	r.match = g.Start(Setup{Seed: seed, AskDice: true, Order: t.order, Listen: r.listen})
	r.match.machine.AskAlways = true // a trace lists even the rolls of a die with one side
	for r.judging() {
		status, err := r.match.Advance()
		switch {
		case !r.judging():
			r.verdict.Whole = r.verdict.Agrees && status == Over && err == nil
		case err != nil:
			return Verdict{}, err
		case status == Deciding && r.match.machine.Question.Step.Verb == model.Choose:
			r.match.answer(r.match.machine.Question.Suggested)
		case status == Deciding:
			r.roll()
		case status == Over && r.match.Turns() > r.passed: // it ended in mid-turn
			r.compare()
			r.verdict.Whole = r.passed == len(t.rows)
		case status == Over:
			r.differ("turn", Value{}, wholeValue(r.passed+1))
		}
	}
	return r.verdict, r.err
}

func (g *Game) drawsBesidesDice() bool {
	game := g.model
	return slices.ContainsFunc(game.Streams, func(s model.Stream) bool { return strings.HasPrefix(s.Name, model.ShufflePrefix) }) ||
		slices.ContainsFunc(game.Player.Rows, func(row *model.Row) bool {
			strategy := row.Value(game.Seat.Strategy).Word
			return strategy == game.Stock.Random.Index || strategy == game.Stock.Search.Index
		})
}

func (r *referee) judging() bool {
	return r.verdict.Agrees && r.err == nil && r.passed < len(r.trace.rows)
}

func (r *referee) row() traceRow { return r.trace.rows[r.passed] }

func (r *referee) roll() {
	dice := r.row().dice
	switch {
	case r.rolled == len(dice):
		r.diceDiffer(r.rolled + 1)
	case r.match.Answer(strconv.Itoa(dice[r.rolled])) != nil:
		sides := r.match.machine.Question.High
		r.err = failureOf(diag.BadRoll.At(r.trace.cell(r.row(), "dice").At, words.Count(dice[r.rolled]), words.Count(sides)))
	default:
		r.verdict.Setup.Dice = append(r.verdict.Setup.Dice, dice[r.rolled])
		r.rolled++
	}
}

func (r *referee) listen(e Event) {
	switch {
	case !r.judging():
	case e.Kind == TurnBegins:
		r.check(Measures{{Name: "turn", Value: wholeValue(r.passed + 1)}, {Name: "round", Value: wholeValue(e.Round)}, {Name: "seat", Value: wholeValue(e.Seat)}})
	case e.Kind == TurnEnds:
		r.compare()
	}
}

// compare checks the row of the turn that has just been played.
func (r *referee) compare() {
	result, err := r.match.Result()
	switch {
	case err != nil:
		r.err = err
	case r.rolled < len(r.row().dice):
		r.diceDiffer(r.rolled)
	case r.check(result.Columns()):
		r.passed, r.rolled = r.passed+1, 0
	}
}

// check compares the columns that the trace has. An empty cell is a difference like any other.
func (r *referee) check(expected Measures) bool {
	for _, column := range expected {
		found := cellValue(r.trace.cell(r.row(), column.Name), column.Value)
		if r.trace.headers[column.Name] != "" && !agrees(found, column.Value) {
			r.differ(column.Name, column.Value, found)
			return false
		}
	}
	return true
}

func (r *referee) diceDiffer(needed int) {
	r.differ("dice", wholeValue(needed), textValue(strings.Trim(fmt.Sprint(r.row().dice), "[]")))
}

func (r *referee) differ(column string, expected, found Value) {
	v := &r.verdict
	v.Agrees, v.Turn, v.Line = false, r.passed+1, r.row().node.At.Position().Line
	v.Column, v.Expected, v.Found = column, expected, found
}
