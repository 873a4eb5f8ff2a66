package table

import (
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
	Waiting    []int         `json:"waiting,omitzero"`  // all the seats that have an open question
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
	Turnless bool         `json:"turnless"` // it goes by rounds alone
	Solvable bool         `json:"solvable"`
	Solution []string     `json:"solution,omitzero"`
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
		view.Waiting = t.Waiting()
		view.Question, view.WaitingFor, t.err = t.questionFor(viewer)
	default:
		view.Ending, t.err = t.ending()
	}
	view.Failure = text.ProblemOf(t.err, t.language)
	return view
}

func (h *history) aboutOf(board engine.Board, result engine.Result) About {
	scenario, language := h.scenario, h.language
	var playerValues engine.Measures
	if len(result.Players) > 0 {
		playerValues = result.Players[0].Values
	}
	return About{
		Title:    text.Title(scenario, language),
		About:    scenario.About.In(language),
		Seed:     result.Seed,
		Shape:    board.Shape,
		Legend:   board.Legend.In(language),
		People:   append([]int{}, h.people...),
		Columns:  columnsOf(playerValues, language),
		Heading:  result.Heading.In(language),
		Values:   columnsOf(result.Values, language),
		Wealth:   scenario.Wealth,
		Playable: len(scenario.Decisions) > 0 && len(result.Players) > 0,
		Turnless: scenario.Turnless,
		Solvable: scenario.Solvable,
	}
}

func (t *Table) ending() (*Ending, error) {
	result, err := t.match.Result()
	if err != nil {
		return nil, err
	}
	return endingOf(result, t.language), nil
}

func endingOf(result engine.Result, language engine.Language) *Ending {
	return &Ending{
		Text:    strings.TrimSpace(result.Say.In(language) + " " + result.Note.In(language)),
		Winners: append([]int{}, result.Winners...),
		Labels:  columnsOf(result.Metrics, language),
		Metrics: figuresOf(result.Metrics, language),
	}
}
