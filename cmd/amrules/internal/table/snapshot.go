package table

import (
	"cmp"
	"slices"

	"amrules/engine"
)

const (
	// LargeTable is the most seats at which everyone is shown every player.
	LargeTable  = 24
	mostLeaders = 10 // shown at a larger table
)

// Snapshot is how a match stands, without its history, for people who each have a screen. It is worked out once, and
// then gives each seat its view at a cost that does not grow with the number of seats. It never changes.
type Snapshot struct {
	Result engine.Result // with every secret

	language engine.Language
	board    engine.Board
	about    About
	public   Scene
	leaders  []Standing // nil unless the table is large
}

// Scene is a whole position, as the frames up to it would add up to.
type Scene struct {
	Round   int        `json:"round"`
	Turn    int        `json:"turn"`
	Cells   []Cell     `json:"cells"`
	Links   []Link     `json:"links"`
	Players []Standing `json:"players"`
	Values  []Figure   `json:"values"`
	Mine    []Figure   `json:"mine,omitzero"`
	Charts  []Chart    `json:"charts"`
	Points  [][]Point  `json:"points"`
}

// Snap looks at a match of a scenario. A chart that fails is left out.
func Snap(match *engine.Match, scenario engine.Scenario, language engine.Language) (*Snapshot, error) {
	board, boardErr := match.Board()
	result, resultErr := match.Result()
	if err := cmp.Or(resultErr, boardErr); err != nil {
		return nil, err
	}
	s := &Snapshot{Result: result, language: language, board: board}
	s.about = (&history{scenario: scenario, language: language}).aboutOf(board, result)
	s.about.Seed = 0 // it would give away the dice and the decks

	now := positionOf(board, result.SeenBy(0), language)
	declared, _ := match.Charts()
	charts, points := chartsOf(declared, language)
	s.public = Scene{
		Round: result.Rounds, Turn: result.Turns, Cells: now.cells, Links: now.links, Players: now.players,
		Values: now.values, Charts: append([]Chart{}, charts...), Points: append([][]Point{}, points...),
	}
	if len(now.players) > LargeTable {
		byRank := func(a, b Standing) int { return a.Rank - b.Rank }
		s.leaders = slices.SortedStableFunc(slices.Values(now.players), byRank)[:mostLeaders]
	}
	return s, nil
}

// Own gives the values of a seat's player, as that seat may see them.
func (s *Snapshot) Own(seat int) engine.Measures {
	alone := s.Result
	alone.Players = alone.Players[seat-1 : seat]
	return alone.SeenBy(seat).Players[0].Values
}

// SeenBy gives what a viewer may know. A viewer of 0 has no seat.
func (s *Snapshot) SeenBy(viewer int) (About, Scene) {
	about, scene := s.about, s.public
	if s.leaders != nil {
		scene.Players = s.leaders
	}
	if viewer == 0 {
		return about, scene
	}
	about.People, scene.Mine = []int{viewer}, figuresOf(s.Own(viewer), s.language)
	if !slices.ContainsFunc(scene.Players, func(p Standing) bool { return p.Seat == viewer }) {
		scene.Players = append(slices.Clone(scene.Players), s.public.Players[viewer-1])
	}
	return about, scene
}

// Question words a decision, with the places of its options on the board.
func (s *Snapshot) Question(decision engine.Decision, hints bool) *Question {
	question := questionOf(decision, s.board, s.language)
	if hints {
		suggested := decision.Option(decision.Suggested)
		question.Suggested = Option{ID: suggested.ID, Label: suggested.Label.In(s.language)}
	}
	return question
}

// Ending is nil until the game is over.
func (s *Snapshot) Ending() *Ending {
	if s.Result.End == "" {
		return nil
	}
	return endingOf(s.Result, s.language)
}

// Plot words a chart that the rules declare, and gives the points of each of its series.
func Plot(declared engine.Chart, language engine.Language) (Chart, [][]Point) {
	charts, points := chartsOf([]engine.Chart{declared}, language)
	return charts[0], points
}

// Blank stands for a game that has no position to show.
func Blank(title string) (About, Scene) {
	return About{Title: title, People: []int{}, Columns: []Column{}, Values: []Column{}}, Scene{
		Cells: []Cell{}, Links: []Link{}, Players: []Standing{}, Values: []Figure{}, Charts: []Chart{}, Points: [][]Point{},
	}
}
