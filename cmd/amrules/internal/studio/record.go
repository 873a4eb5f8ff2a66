package studio

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"amrules/engine"
)

const (
	mostLines = 300     // of one frame
	mostKept  = 600_000 // of one game: frames, lines, changed cells and figures, and parts of explanations
)

// frame is one step of a game, up to the end of a turn or to a question: what was told, and what has changed.
type frame struct {
	Round   int               `json:"round"`
	Turn    int               `json:"turn"`
	Seat    int               `json:"seat"`
	Lines   []line            `json:"lines"`
	Cells   changes[cell]     `json:"cells"`
	Links   changes[link]     `json:"links"`
	Players changes[standing] `json:"players"`
	Values  changes[figure]   `json:"values"`
	Mine    []figure          `json:"mine,omitzero"` // the viewer's own values, with the secret ones

	secrets           map[int][]figure // by seat
	advances, answers int              // how many it took to get here
}

// line is a sentence of the story.
type line struct {
	Kind   engine.EventKind `json:"kind"`
	Seat   int              `json:"seat"`
	Text   string           `json:"text"`
	Amount string           `json:"amount,omitzero"` // which can be explained
	Before string           `json:"before,omitzero"` // the text up to it
	Why    int              `json:"why,omitzero"`    // the number of its explanation, from 1

	only int
}

// record follows one playing of a match, and cuts it into frames.
type record struct {
	match     *engine.Match
	language  engine.Language
	people    []int
	secretive bool // people play, and know different things

	about   about
	frames  []frame
	reasons []reason
	kept    int
	err     error // which ends the record

	advances int
	answers  []string
	deadline time.Time // of the round being played

	last   position
	seat   int
	lines  []line
	amount *engine.Explanation // the latest, until something else is told
}

// isLate ends a game whose searches, or whose crowd, would make a round last for hours.
func (r *record) isLate() bool {
	if r.err == nil && time.Now().After(r.deadline) {
		r.err = refuse(tooSlow)
	}
	return r.err != nil
}

func (r *record) hear(event engine.Event) {
	if r.isLate() {
		return
	}
	switch event.Kind {
	case engine.RoundBegins:
		if event.Round == 1 { // set-up is done
			if r.cut(); r.err == nil {
				r.frames[len(r.frames)-1].Round = 0
			}
		}
		r.tell(event)
	case engine.TurnBegins:
		r.seat, r.amount = event.Seat, nil
	case engine.TurnEnds:
		r.cut()
		r.seat = 0
	case engine.Explained:
		if r.amount = event.Why; r.secretive || r.people != nil && event.Why.Secret { // even a total could give a hand away
			r.amount = nil
		}
	default:
		r.tell(event)
	}
}

func (r *record) tell(event engine.Event) {
	switch {
	case event.Text == "" || len(r.lines) > mostLines:
		return
	case len(r.lines) == mostLines:
		r.lines = append(r.lines, line{Kind: engine.Said, Seat: event.Seat, Text: linesLeftOut.In(r.language)})
		return
	}
	told := line{Kind: event.Kind, Seat: event.Seat, Text: event.Text, only: event.Only}
	if r.amount != nil && (event.Kind == engine.Paid || event.Kind == engine.Said) {
		r.explain(&told, *r.amount)
	}
	r.amount, r.lines = nil, append(r.lines, told)
}

// explain has the amount of a payment, or one that a sentence repeats, open its explanation.
func (r *record) explain(told *line, why engine.Explanation) {
	result := why.Value
	if !why.Rounded.IsNil() {
		result = why.Rounded
	}
	amount := result.Format(r.language)
	before, found := textBefore(told.Text, amount)
	if !found && told.Kind != engine.Paid {
		return
	}
	r.reasons = append(r.reasons, reasonOf(why, r.language))
	r.kept += sizeOf(why)
	told.Amount, told.Before, told.Why = amount, before, len(r.reasons)
}

// More digits, which would make an amount another one.
var (
	digitsBefore = regexp.MustCompile(`(\d[.,\pZ]?|[-−])$`)
	digitsAfter  = regexp.MustCompile(`^([.,]?\d|\pZ\d{3})`)
)

// textBefore gives a sentence up to where it last has an amount, or all of it. It does not find €5 in €500.
func textBefore(text, amount string) (before string, found bool) {
	for before = text; strings.Contains(before, amount); {
		before = before[:strings.LastIndex(before, amount)]
		startsANumber := strings.IndexFunc(amount, unicode.IsDigit) > 0 || !digitsBefore.MatchString(before)
		if startsANumber && !digitsAfter.MatchString(text[len(before)+len(amount):]) {
			return before, true
		}
	}
	return text, false
}

func sizeOf(x engine.Explanation) int {
	size := 1
	for _, part := range x.Parts {
		size += sizeOf(part)
	}
	return size
}

// cut ends a frame.
func (r *record) cut() {
	board, boardErr := r.match.Board()
	result, resultErr := r.match.Result()
	if r.err = cmp.Or(r.err, resultErr, boardErr); r.err != nil {
		return
	}
	if r.frames == nil {
		r.about = aboutOf(r.match, board, result, r.language)
	}
	f := frame{Round: result.Rounds, Turn: result.Turns, Seat: r.seat, Lines: r.lines, advances: r.advances, answers: len(r.answers)}
	if r.people != nil { // with nobody seated, a spectator sees all
		f.secrets = map[int][]figure{}
		for _, seat := range r.people {
			if r.secretive {
				f.secrets[seat] = figuresOf(result.SeenBy(seat).Players[seat-1].Values, r.language)
			}
		}
		result = result.SeenBy(0)
	}
	now := positionOf(board, result, r.language)
	f.Cells, f.Links = changesFrom(r.last.Cells, now.Cells), changesFrom(r.last.Links, now.Links)
	f.Players, f.Values = changesFrom(r.last.Players, now.Players), changesFrom(r.last.Values, now.Values)
	r.frames, r.last, r.lines = append(r.frames, f), now, nil

	r.kept += 1 + len(f.Lines) + len(f.Cells.Set) + len(f.Links.Set) + len(f.Values.Set) + len(f.Players.Set) + len(f.secrets)
	if r.kept > mostKept {
		r.err = refuse(tooLong)
	}
}

// seenBy leaves out of a frame what belongs to other seats.
func (r *record) seenBy(viewer int, f frame) frame {
	f.Mine = f.secrets[viewer]
	f.Lines = slices.DeleteFunc(append([]line{}, f.Lines...), func(l line) bool { return !r.shows(viewer, l) })
	return f
}

func (r *record) shows(viewer int, l line) bool {
	return l.only == 0 || r.people == nil || l.only == viewer || !r.secretive && slices.Contains(r.people, l.only)
}
