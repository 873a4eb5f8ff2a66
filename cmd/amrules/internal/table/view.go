package table

import (
	"cmp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// mostSent is the most frames that one view holds.
const mostSent = 1000

// View is what one viewer learns of a table, from some frame on. The fields after More are set only once the viewer
// has all the frames, and the game can go no further by itself.
type View struct {
	Game   *About  `json:"game,omitzero"` // comes with the first frame
	Frames []Frame `json:"frames"`
	More   bool    `json:"more"`

	Question   *Question     `json:"question,omitzero"`
	WaitingFor int           `json:"handOver,omitzero"` // the seat whose question this viewer may not see
	Ending     *Ending       `json:"ending,omitzero"`
	Failure    *text.Problem `json:"failure,omitzero"`
}

// About is what does not change during a game.
type About struct {
	Title    string       `json:"title"`
	About    string       `json:"about"`
	Seed     int64        `json:"seed"`
	Shape    engine.Shape `json:"shape"`
	Legend   string       `json:"legend"`
	People   []int        `json:"people"`
	Columns  []Column     `json:"columns"` // of each player
	Heading  string       `json:"heading"`
	Values   []Column     `json:"values"`
	Wealth   string       `json:"wealth"`
	Playable bool         `json:"playable"` // a person would have something to decide
	Solvable bool         `json:"solvable"`
	Solution []string     `json:"solution,omitzero"`
}

// Question is a decision that waits for a person. It has either options or a range.
type Question struct {
	Seat      int          `json:"seat"`
	Text      string       `json:"text"`
	Options   []Option     `json:"options"`
	Min       engine.Value `json:"min"`
	Max       engine.Value `json:"max"`
	Suggested Option       `json:"suggested"` // without its place on the board
}

// Option is an answer, with the index of the cell or the link that stands for it on the board, if one does.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Cell  *int   `json:"cell,omitzero"`
	Link  *int   `json:"link,omitzero"`
}

// Ending is how a game ended.
type Ending struct {
	Text    string   `json:"text"`
	Winners []int    `json:"winners"`
	Labels  []Column `json:"labels"`
	Metrics []Figure `json:"metrics"`
}

// View gives what a viewer may know of the game, apart from the frames that they have already.
func (t *Table) View(viewer, framesSeen int) View {
	from := min(max(framesSeen, 0), len(t.frames))
	to := min(from+mostSent, len(t.frames))
	view := View{Frames: []Frame{}, More: to < len(t.frames) || t.isPlaying()}
	for _, frame := range t.frames[from:to] {
		view.Frames = append(view.Frames, t.seenBy(viewer, frame))
	}
	if from == 0 && t.frames != nil {
		view.Game = new(t.about)
		for _, move := range t.solution {
			view.Game.Solution = append(view.Game.Solution, move.In(t.language))
		}
	}
	if view.More {
		return view
	}
	switch {
	case t.err != nil:
	case t.status == engine.Deciding:
		view.Question, view.WaitingFor, t.err = t.questionFor(viewer)
	default:
		view.Ending, t.err = t.ending()
	}
	view.Failure = text.ProblemOf(t.err, t.language)
	return view
}

// MaySee tells whether a viewer may see the questions of a seat. In a game with secrets, its options could give them
// away.
func (t *Table) MaySee(viewer, seat int) bool { return !t.hasSecrets || seat == 0 || seat == viewer }

func aboutOf(match *engine.Match, board engine.Board, result engine.Result, language engine.Language) About {
	scenario := match.Game().Scenario()
	return About{
		Title:    text.Title(scenario, language),
		About:    scenario.About.In(language),
		Seed:     result.Seed,
		Shape:    board.Shape,
		Legend:   board.Legend.In(language),
		People:   append([]int{}, match.People()...),
		Columns:  columnsOf(result.Players[0].Values, language),
		Heading:  result.Heading.In(language),
		Values:   columnsOf(result.Values, language),
		Wealth:   scenario.Wealth,
		Playable: len(scenario.Decisions) > 0,
		Solvable: scenario.Solvable,
	}
}

// questionFor gives the open question if the viewer may see it, and otherwise the seat that must answer it.
func (t *Table) questionFor(viewer int) (question *Question, waitingFor int, err error) {
	decision, decisionErr := t.match.Decision()
	board, boardErr := t.match.Board()
	if err := cmp.Or(decisionErr, boardErr); err != nil {
		return nil, 0, err
	}
	if !t.MaySee(viewer, decision.Seat) {
		return nil, decision.Seat, nil
	}
	return questionOf(decision, board, t.language), 0, nil
}

func questionOf(decision engine.Decision, board engine.Board, language engine.Language) *Question {
	suggested := decision.Option(decision.Suggested)
	question := &Question{
		Seat:      decision.Seat,
		Text:      decision.Question.In(language),
		Suggested: Option{ID: suggested.ID, Label: suggested.Label.In(language)},
	}
	if decision.Range != nil {
		question.Min, question.Max = decision.Range.Min, decision.Range.Max
	}
	for _, o := range decision.Options {
		cell := slices.IndexFunc(board.Cells, func(c engine.Cell) bool { return o.IsCell && c.ID == o.ID })
		link := slices.IndexFunc(board.Links, func(l engine.Link) bool { return o.IsLink && l.ID == o.ID })
		question.Options = append(question.Options, Option{o.ID, o.Label.In(language), ifFound(cell), ifFound(link)})
	}
	return question
}

func ifFound(index int) *int {
	if index < 0 {
		return nil
	}
	return &index
}

func (t *Table) ending() (*Ending, error) {
	result, err := t.match.Result()
	if err != nil {
		return nil, err
	}
	return &Ending{
		Text:    strings.TrimSpace(result.Say.In(t.language) + " " + result.Note.In(t.language)),
		Winners: result.Winners,
		Labels:  columnsOf(result.Metrics, t.language),
		Metrics: figuresOf(result.Metrics, t.language),
	}, nil
}
