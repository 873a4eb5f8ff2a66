package studio

import (
	"cmp"
	"slices"
	"strings"

	"amrules/engine"
)

// update is what the page learns of a table. What comes after the frames is only given with the last of them.
type update struct {
	ID     string  `json:"id"`
	Game   *about  `json:"game,omitzero"` // with the first frame
	Viewer int     `json:"viewer"`
	Frames []frame `json:"frames"`
	More   bool    `json:"more"`

	Revision int  `json:"revision"`
	Played   bool `json:"played"`  // a person has answered
	AtStake  bool `json:"atStake"` // and no save holds all the answers

	Question *question `json:"question,omitzero"`
	HandOver int       `json:"handOver,omitzero"` // the seat to whom the screen must go
	Ending   *ending   `json:"ending,omitzero"`
	Failure  *problem  `json:"failure,omitzero"`
}

// about is what does not change during a game.
type about struct {
	Title    string       `json:"title"`
	About    string       `json:"about"`
	Seed     int64        `json:"seed"`
	Shape    engine.Shape `json:"shape"`
	Legend   string       `json:"legend"`
	People   []int        `json:"people"`
	Columns  []column     `json:"columns"` // of each player
	Heading  string       `json:"heading"`
	Values   []column     `json:"values"`
	Wealth   string       `json:"wealth"`
	Playable bool         `json:"playable"` // a person would have something to decide
	Solvable bool         `json:"solvable"`
	Solution []string     `json:"solution,omitzero"`
}

type question struct {
	Seat      int          `json:"seat"`
	Text      string       `json:"text"`
	Options   []option     `json:"options"`
	Min       engine.Value `json:"min"`
	Max       engine.Value `json:"max"`
	Suggested choice       `json:"suggested"`
}

// option is an answer, and the place on the board that stands for it, if any.
type option struct {
	choice
	Cell *int `json:"cell,omitzero"`
	Link *int `json:"link,omitzero"`
}

type ending struct {
	Text    string   `json:"text"`
	Winners []int    `json:"winners"`
	Labels  []column `json:"labels"`
	Metrics []figure `json:"metrics"`
}

func (t *table) update(from int) update {
	u := update{ID: t.id, Viewer: t.viewer, Frames: []frame{}, Revision: t.revision}
	u.Played, u.AtStake = len(t.given()) > 0, t.isAtStake()
	for _, f := range t.frames[from:min(len(t.frames), from+mostSent)] {
		u.Frames = append(u.Frames, t.seenBy(t.viewer, f))
	}
	if from == 0 && t.frames != nil {
		u.Game = new(t.about)
		for _, move := range t.solution {
			u.Game.Solution = append(u.Game.Solution, move.In(t.language))
		}
	}
	switch {
	case from+len(u.Frames) < len(t.frames), t.err == nil && t.status == engine.Playing:
		u.More = true
	case t.err == nil && t.status == engine.Deciding:
		t.err = t.ask(&u)
	case t.err == nil:
		t.err = t.conclude(&u)
	}
	if !u.More {
		u.Failure = problemOf(t.err, t.language)
	}
	return u
}

func aboutOf(match *engine.Match, board engine.Board, result engine.Result, language engine.Language) about {
	scenario := match.Game().Scenario()
	return about{
		Title: titleOf(scenario, language), About: scenario.About.In(language), Seed: result.Seed, Shape: board.Shape, Legend: board.Legend.In(language),
		People:  append([]int{}, match.People()...),
		Columns: columnsOf(result.Players[0].Values, language), Heading: result.Heading.In(language), Values: columnsOf(result.Values, language),
		Wealth: scenario.Wealth, Playable: len(scenario.Decisions) > 0, Solvable: scenario.Solvable,
	}
}

func (t *table) ask(u *update) error {
	decision, handOver, err := t.waiting()
	board, boardErr := t.match.Board()
	if err = cmp.Or(err, boardErr); err != nil {
		return err
	}
	if handOver {
		u.HandOver = decision.Seat
		return nil
	}
	worded := func(o engine.Option) choice { return choice{o.ID, o.Label.In(t.language)} }
	u.Question = &question{Seat: decision.Seat, Text: decision.Question.In(t.language), Suggested: worded(decision.Option(decision.Suggested))}
	if decision.Range != nil {
		u.Question.Min, u.Question.Max = decision.Range.Min, decision.Range.Max
	}
	for _, o := range decision.Options {
		u.Question.Options = append(u.Question.Options, option{
			worded(o),
			found(slices.IndexFunc(board.Cells, func(c engine.Cell) bool { return o.IsCell && c.ID == o.ID })),
			found(slices.IndexFunc(board.Links, func(l engine.Link) bool { return o.IsLink && l.ID == o.ID })),
		})
	}
	return nil
}

func found(index int) *int {
	if index < 0 {
		return nil
	}
	return &index
}

func (t *table) conclude(u *update) error {
	result, err := t.match.Result()
	if err == nil {
		u.Ending = &ending{
			strings.TrimSpace(result.Say.In(t.language) + " " + result.Note.In(t.language)), result.Winners,
			columnsOf(result.Metrics, t.language), figuresOf(result.Metrics, t.language),
		}
	}
	return err
}
