// Package data gathers what a class analyses after a game: a row for each player and each round, with the values as
// they stood at the end of that round and the answers given during it.
package data

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// Recorder follows one match. Give its Observe method to [engine.Setup] or [engine.ResumeOptions], then call Follow.
//
// Answers given during set-up count with the first round, and those given at the finish with the last. So the rows of
// a round are held until the next one begins.
type Recorder struct {
	language engine.Language
	write    func(row ...sheet.Cell)

	match     *engine.Match
	decisions []string
	seatNames []engine.Text  // the scenario's own
	underWay  bool           // a round has begun, and not ended
	held      *engine.Result // the last round that ended, until its rows are written
	answers   map[question][]engine.Value
	err       error

	// Only after MarkAuthors: who gave each of the answers, and who gives the one that is expected.
	authors  map[question][]string
	expected map[question]string
}

// question is a decision, as put to one seat.
type question struct{ seat, decision string }

// NewRecorder passes each row to write, such as the Row method of a [sheet.Writer]. Names are in that language.
func NewRecorder(language engine.Language, write func(row ...sheet.Cell)) *Recorder {
	return &Recorder{language: language, write: write, answers: map[question][]engine.Value{}}
}

// ByRules is the author of an answer that nobody was asked for, since it was the only one possible.
const ByRules = "rules"

// MarkAuthors adds a column for each decision, such as gift_by, which says who gave each answer. Call it before
// [Recorder.Follow], and then [Recorder.Expect] before each answer.
func (r *Recorder) MarkAuthors() {
	r.authors, r.expected = map[question][]string{}, map[question]string{}
}

// Expect says who gives a seat's next answer to a decision.
func (r *Recorder) Expect(seat int, decision, author string) {
	r.expected[question{strconv.Itoa(seat), decision}] = author
}

// Follow names the match, before it is advanced. It gives the header of the rows to come.
func (r *Recorder) Follow(match *engine.Match) (header []sheet.Cell) {
	scenario := match.Game().Scenario()
	r.match, r.decisions, r.seatNames = match, scenario.Decisions, scenario.Players
	start, _ := match.Result() // a value may fail before set-up, but only the names are needed
	for _, name := range columnNames(start, r.decisions, r.authors != nil) {
		header = append(header, sheet.Text(name))
	}
	return header
}

// Observe takes in an event of the match.
func (r *Recorder) Observe(event engine.Event) {
	switch event.Kind {
	case engine.RoundBegins:
		r.flush()
		r.underWay = true
	case engine.Decided:
		asked := question{event.Who.String(), event.Name}
		r.answers[asked] = append(r.answers[asked], event.Value)
		if r.authors != nil {
			r.authors[asked] = append(r.authors[asked], cmp.Or(r.expected[asked], ByRules))
			delete(r.expected, asked)
		}
	case engine.RoundEnds:
		r.hold()
	}
}

func (r *Recorder) hold() {
	result, err := r.match.Result()
	if err != nil {
		r.err = err
		return
	}
	r.held, r.underWay = &result, false
}

// Finish writes the last rows, and reports any error met in working out the values. A round in which the rules ended
// the game has its rows, with the final values. One in which the game was stopped has none: it may be resumed.
func (r *Recorder) Finish() error {
	result, err := r.match.Result()
	if err == nil && r.underWay && result.End != "" && result.End != "stopped" {
		r.hold()
	}
	r.flush()
	return r.err
}

func (r *Recorder) flush() {
	if r.held == nil {
		return
	}
	round, common := sheet.Whole(r.held.Rounds), cellsOf(r.held.Values)
	if len(r.held.Players) == 0 {
		r.write(append([]sheet.Cell{round}, common...)...)
	}
	for _, p := range r.held.Players {
		if r.authors != nil && p.Group == p.Strategy && p.Name != r.seatNames[p.Seat-1] {
			p.Group = "" // a student does not play the strategy of their seat
		}
		who := []sheet.Cell{round, sheet.Whole(p.Seat), sheet.Text(p.Name.In(r.language)), sheet.Text(p.Group)}
		r.write(slices.Concat(who, cellsOf(p.Values), r.answersOf(p.Seat), r.authorsOf(p.Seat), common)...)
	}
	r.held = nil
	clear(r.answers)
	clear(r.authors)
}

// cellsOf leaves empty the cell of a value that is nil, so that a column of numbers holds nothing else.
func cellsOf(values engine.Measures) []sheet.Cell {
	cells := make([]sheet.Cell, len(values))
	for i, measure := range values {
		if !measure.Value.IsNil() {
			cells[i] = sheet.Value(measure.Value)
		}
	}
	return cells
}

// answersOf gives a cell for each decision. Several answers share it, in order, with spaces between them.
func (r *Recorder) answersOf(seat int) []sheet.Cell {
	cells := make([]sheet.Cell, len(r.decisions))
	for i, decision := range r.decisions {
		answers := r.answers[question{strconv.Itoa(seat), decision}]
		if len(answers) == 1 {
			cells[i] = sheet.Value(answers[0])
			continue
		}
		ids := make([]string, len(answers))
		for j, answer := range answers {
			ids[j] = answer.String()
		}
		cells[i] = sheet.Text(strings.Join(ids, " "))
	}
	return cells
}

// authorsOf follows the order of answersOf.
func (r *Recorder) authorsOf(seat int) (cells []sheet.Cell) {
	if r.authors == nil {
		return nil
	}
	for _, decision := range r.decisions {
		cells = append(cells, sheet.Text(strings.Join(r.authors[question{strconv.Itoa(seat), decision}], " ")))
	}
	return cells
}

// columnNames gives each column a name of its own. Where an earlier column has that name, a prefix says what the
// later one holds.
func columnNames(start engine.Result, decisions []string, withAuthors bool) []string {
	names, prefixes := []string{"round"}, []string{""}
	add := func(prefix string, more ...string) {
		names, prefixes = append(names, more...), append(prefixes, slices.Repeat([]string{prefix}, len(more))...)
	}
	if len(start.Players) > 0 {
		add("", "seat", "name", "group")
		add("player_", namesOf(start.Players[0].Values)...)
		add("answer_", decisions...)
		for i := 0; withAuthors && i < len(decisions); i++ {
			add("answer_", decisions[i]+"_by")
		}
	}
	add("game_", namesOf(start.Values)...)
	for i, name := range names {
		if !slices.Contains(names[:i], name) {
			continue
		}
		for slices.Contains(names, name) {
			name = prefixes[i] + name
		}
		names[i] = name
	}
	return names
}

func namesOf(values engine.Measures) (names []string) {
	for _, measure := range values {
		names = append(names, measure.Name)
	}
	return names
}
