package table

import (
	"cmp"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const (
	mostLines = 300     // of one frame
	mostKept  = 600_000 // of one game: frames, lines, changed cells and figures, and parts of explanations

	cellsPerChange = 64 // how many repainted cells take as much room as one other change
)

// Frame is one step of a game: what was told, and what has changed.
type Frame struct {
	Round    int               `json:"round"`
	Turn     int               `json:"turn"`
	Seat     int               `json:"seat"`
	Lines    []Line            `json:"lines"`
	Cells    Changes[Cell]     `json:"cells"`
	Repaints []Repaint         `json:"repaints,omitzero"` // the cells of which only the look has changed
	Links    Changes[Link]     `json:"links"`
	Players  Changes[Standing] `json:"players"`
	Values   Changes[Figure]   `json:"values"`
	Mine     []Figure          `json:"mine,omitzero"` // the viewer's own values, with the secret ones

	Charts       Changes[Chart]   `json:"charts"`
	Points       []Changes[Point] `json:"points,omitzero"`       // of each series of each chart, in order
	ChartFailure *text.Problem    `json:"chartFailure,omitzero"` // which does not stop the game

	secrets           map[int][]Figure // by seat
	advances, answers int              // how many of each it took to get here
}

// Line is a sentence of the story.
type Line struct {
	Kind   engine.EventKind `json:"kind"`
	Seat   int              `json:"seat"`
	Text   string           `json:"text"`
	Amount string           `json:"amount,omitzero"` // which can be explained
	Before string           `json:"before,omitzero"` // the text up to the amount
	Why    int              `json:"why,omitzero"`    // the number of its explanation, from 1

	only int // the one seat that may read it, or 0 if all may
}

// history listens to one playing of a match, and cuts it into frames.
type history struct {
	rules map[string][]text.Sentence // in plain words, once an amount has been asked about

	match      *engine.Match
	scenario   engine.Scenario
	language   engine.Language
	people     []int
	hasSecrets bool // people play, and they know different things

	about   About
	frames  []Frame
	reasons []Reason
	kept    int   // counts towards mostKept
	err     error // ends the history

	advances int
	answers  []answer
	deadline time.Time // of the round being played

	// The frame under way.
	before position // as the last frame left it
	seat   int
	lines  []Line
	amount *engine.Explanation // the latest, until something else is told
}

// mustStop tells whether the game has failed. It also fails a game whose searches, or whose crowd of players, would
// make a round last for hours.
func (h *history) mustStop() bool {
	if h.err == nil && time.Now().After(h.deadline) {
		h.err = text.Refuse(tooSlow)
	}
	return h.err != nil
}

func (h *history) listen(event engine.Event) {
	if h.mustStop() {
		return
	}
	switch event.Kind {
	case engine.RoundBegins:
		if event.Round == 1 {
			h.endSetup()
		}
		h.tell(event)
	case engine.TurnBegins:
		h.seat, h.amount = event.Seat, nil
	case engine.TurnEnds:
		h.endFrame()
		h.seat = 0
	case engine.Explained:
		h.amount = event.Why
		if h.hasSecrets || h.people != nil && event.Why.Secret { // even a total could give a hand away
			h.amount = nil
		}
	default:
		h.tell(event)
	}
}

func (h *history) tell(event engine.Event) {
	switch {
	case event.Text == "" || len(h.lines) > mostLines:
		return
	case len(h.lines) == mostLines:
		h.lines = append(h.lines, Line{Kind: engine.Said, Seat: event.Seat, Text: linesLeftOut.In(h.language)})
		return
	}
	line := Line{Kind: event.Kind, Seat: event.Seat, Text: event.Text, only: event.Only}
	if h.amount != nil && (event.Kind == engine.Paid || event.Kind == engine.Said) {
		h.explain(&line, *h.amount)
	}
	h.amount = nil
	h.lines = append(h.lines, line)
}

// endSetup ends the frame of the set-up, which is shown as round 0.
func (h *history) endSetup() {
	h.endFrame()
	if h.err == nil {
		h.frames[len(h.frames)-1].Round = 0
	}
}

func (h *history) endFrame() {
	board, boardErr := h.match.Board()
	result, resultErr := h.match.Result()
	h.err = cmp.Or(h.err, resultErr, boardErr)
	if h.err != nil {
		return
	}
	if h.frames == nil {
		h.about = h.aboutOf(board, result)
	}
	frame := Frame{
		Round: result.Rounds, Turn: result.Turns, Seat: h.seat, Lines: h.lines,
		secrets: h.secretsIn(result), advances: h.advances, answers: len(h.answers),
	}
	if h.people != nil { // with nobody seated, a spectator sees all
		result = result.SeenBy(0)
	}
	now := positionOf(board, result, h.language)
	frame.Cells, frame.Repaints = cellChanges(h.before.cells, now.cells)
	frame.Links = changesFrom(h.before.links, now.links)
	frame.Players = changesFrom(h.before.players, now.players)
	frame.Values = changesFrom(h.before.values, now.values)

	charts, err := h.match.Charts()
	now.charts, now.points = chartsOf(charts, h.language)
	frame.Charts, frame.Points = changesFrom(h.before.charts, now.charts), pointChanges(h.before.points, now.points)
	frame.ChartFailure = text.ProblemOf(err, h.language)

	h.frames = append(h.frames, frame)
	h.before, h.lines = now, nil
	h.kept += frame.size()
	if h.kept > mostKept {
		h.err = text.Refuse(tooLong)
	}
}

// secretsIn gives each person's values as that person sees them.
func (h *history) secretsIn(result engine.Result) map[int][]Figure {
	if !h.hasSecrets {
		return nil
	}
	secrets := map[int][]Figure{}
	for _, seat := range h.people {
		secrets[seat] = figuresOf(result.SeenBy(seat).Players[seat-1].Values, h.language)
	}
	return secrets
}

func (f Frame) size() int {
	changes := len(f.Cells.Set) + len(f.Links.Set) + len(f.Values.Set) + len(f.Players.Set)
	for _, points := range f.Points {
		changes += len(points.Set)
	}
	if f.Repaints != nil { // a page copies the list of cells, however few have changed
		changes += len(f.Repaints) + f.Cells.Length/cellsPerChange
	}
	return 1 + len(f.Lines) + changes + len(f.secrets)
}

// seenBy leaves out of a frame what belongs to other seats.
func (h *history) seenBy(viewer int, frame Frame) Frame {
	isHidden := func(line Line) bool { return !h.mayRead(viewer, line) }
	frame.Mine = frame.secrets[viewer]
	frame.Lines = slices.DeleteFunc(append([]Line{}, frame.Lines...), isHidden)
	return frame
}

func (h *history) mayRead(viewer int, line Line) bool {
	if line.only == 0 || line.only == viewer || h.people == nil {
		return true
	}
	return !h.hasSecrets && slices.Contains(h.people, line.only)
}
