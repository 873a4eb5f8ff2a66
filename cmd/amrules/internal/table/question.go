package table

import (
	"slices"

	"amrules/engine"
)

// Question is a decision that waits for a person. It has either options or a range.
type Question struct {
	Seat      int          `json:"seat"`
	Text      string       `json:"text"`
	Options   []Option     `json:"options"`
	Min       engine.Value `json:"min"`
	Max       engine.Value `json:"max"`
	Ends      []string     `json:"ends,omitzero"`      // Min and Max, with their unit
	Together  bool         `json:"together"`           // others decide at the same time
	Suggested Option       `json:"suggested,omitzero"` // without its place on the board; none under `hints = false`
}

// Option is an answer, with the index of the cell or the link that stands for it on the board, if one does.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Cell  *int   `json:"cell,omitzero"`
	Link  *int   `json:"link,omitzero"`
}

// Waiting lists the seats that have an open question, in order. Seat 0 stands for a question that is no player's own.
func (t *Table) Waiting() (seats []int) {
	for _, decision := range t.pending {
		seats = append(seats, decision.Seat)
	}
	return seats
}

// Prompt is an open question, as one viewer stands to it.
type Prompt struct {
	Seat     int
	Together bool
	// IsPrivate is true if the viewer may not see it. Its options could give a secret away, or its answer must be one.
	IsPrivate bool

	decision engine.Decision
}

// Prompt gives the viewer's own open question, or else that of the first seat that has one.
func (t *Table) Prompt(viewer int) (prompt Prompt, isOpen bool) {
	if len(t.pending) == 0 {
		return Prompt{}, false
	}
	d := t.pending[max(0, slices.Index(t.Waiting(), viewer))]
	isAnothers := d.Seat != 0 && d.Seat != viewer
	return Prompt{d.Seat, d.Together, isAnothers && (t.hasSecrets || d.Together), d}, true
}

// questionFor gives the next question if the viewer may see it, and otherwise the seat that must answer it.
func (t *Table) questionFor(viewer int) (question *Question, waitingFor int, err error) {
	prompt, _ := t.Prompt(viewer)
	if prompt.IsPrivate {
		return nil, prompt.Seat, nil
	}
	board, err := t.match.Board()
	if err != nil {
		return nil, 0, err
	}
	question = questionOf(prompt.decision, board, t.language)
	if !t.scenario.NoHints {
		suggested := prompt.decision.Option(prompt.decision.Suggested)
		question.Suggested = Option{ID: suggested.ID, Label: suggested.Label.In(t.language)}
	}
	return question, 0, nil
}

func questionOf(decision engine.Decision, board engine.Board, language engine.Language) *Question {
	question := &Question{Seat: decision.Seat, Text: decision.Question.In(language), Together: decision.Together}
	if r := decision.Range; r != nil {
		question.Min, question.Max = r.Min, r.Max
		question.Ends = []string{r.Min.Format(language), r.Max.Format(language)}
	}
	cells, links := map[string]*int{}, map[string]*int{}
	for i, cell := range slices.Backward(board.Cells) {
		cells[cell.ID] = &i
	}
	for i, link := range slices.Backward(board.Links) {
		links[link.ID] = &i
	}
	for _, o := range decision.Options {
		option := Option{ID: o.ID, Label: o.Label.In(language)}
		if o.IsCell {
			option.Cell = cells[o.ID]
		}
		if o.IsLink {
			option.Link = links[o.ID]
		}
		question.Options = append(question.Options, option)
	}
	return question
}
