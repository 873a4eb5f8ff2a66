package studio

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"amrules/engine"
)

const (
	mostTables  = 8   // in which nobody has answered: the same seed gives them again
	mostPlayed  = 100 // the others
	largestSeed = 1<<53 - 1
)

// tables holds the open games, the one last used first.
type tables struct {
	sync.Mutex
	open []*table
}

// succession names the page's last table, which a new one takes the place of.
type succession struct {
	Replaces string
	Abandons bool // its players have agreed to lose it
}

// add opens a table. One that people have played at is never closed to make room for one that is only watched.
func (all *tables) add(t *table, last succession) {
	all.Lock()
	defer all.Unlock()
	open, watched, played := []*table{t}, 1, 0
	for _, other := range all.open {
		switch {
		case other.id == last.Replaces && (last.Abandons || other.summary.Load() == nil):
		case other.isPlayed.Load() && played < mostPlayed:
			open, played = append(open, other), played+1
		case !other.isPlayed.Load() && watched < mostTables:
			open, watched = append(open, other), watched+1
		}
	}
	all.open = open
}

// gameUnderWay is a table with answers that no save holds. Any page can go back to it.
type gameUnderWay struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Seed  int64  `json:"seed"`
	Round int    `json:"round"`
}

func (all *tables) underWay() []gameUnderWay {
	all.Lock()
	defer all.Unlock()
	found := []gameUnderWay{}
	for _, t := range all.open {
		if summary := t.summary.Load(); summary != nil {
			found = append(found, *summary)
		}
	}
	return found
}

func (all *tables) find(id string) *table {
	all.Lock()
	defer all.Unlock()
	i := slices.IndexFunc(all.open, func(t *table) bool { return t.id == id })
	if i < 0 {
		return nil
	}
	t := all.open[i]
	all.open = slices.Insert(slices.Delete(all.open, i, i+1), 0, t)
	return t
}

func (s *Studio) atTable(do func(*table, *call, move) error) func(*call) error {
	return func(c *call) error {
		var m move
		if err := json.Unmarshal(c.body, &m); err != nil {
			return err
		}
		t := s.tables.find(m.ID)
		if t == nil {
			return refuse(matchGone)
		}
		t.Lock()
		defer t.Unlock()
		if m.Revision != nil && *m.Revision != t.revision {
			return refuse(playedElsewhere)
		}
		defer t.summarize()
		return do(t, c, m)
	}
}

// seat opens a table, in place of the page's last one.
func (s *Studio) seat(c *call, t *table, last succession) error {
	t.id = rand.Text()
	if err := t.restart(c.language, t.script); err != nil {
		return err
	}
	if err := t.next(c, move{}); err != nil {
		return err
	}
	s.tables.add(t, last)
	return nil
}

func parseSeed(typed string) (int64, error) {
	seed, err := strconv.ParseInt(strings.TrimSpace(typed), 10, 64)
	if err != nil || seed < 0 || seed > largestSeed {
		return 0, refuse(badSeed, strconv.Itoa(largestSeed))
	}
	return seed, nil
}

func (s *Studio) startMatch(c *call) error {
	var asked struct {
		source
		succession
		Seed  string
		Seats []int // taken by people, besides those that the scenario gives them
		Solve bool
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	seed, err := parseSeed(asked.Seed)
	if err != nil {
		return err
	}
	game, err := s.folder.load(asked.source, engine.Options{Explain: true})
	if err != nil {
		return err
	}
	t := &table{}
	if asked.Solve {
		if game, err = s.solve(c, t, game, asked.source, seed); err != nil {
			return err
		}
		asked.Seats = []int{1}
	}
	players := len(game.Scenario().Players)
	seats := slices.DeleteFunc(asked.Seats, func(seat int) bool { return seat < 1 || seat > players }) // an edit may have removed them
	t.begin = func(setup engine.Setup) (*engine.Match, error) {
		setup.Seed, setup.Controlled, setup.Saveable = seed, seats, true
		return game.Start(setup), nil
	}
	return s.seat(c, t, asked.succession)
}

// solve gives a table the shortest solution to play, and gives the game to play it in.
func (s *Studio) solve(c *call, t *table, game *engine.Game, from source, seed int64) (*engine.Game, error) {
	solution, err := game.Solve(c.ctx, engine.SolveOptions{Seed: seed})
	if err != nil {
		return nil, err
	}
	if !solution.Solved {
		return nil, refuse(noSolution, engine.Unit{}.Format(float64(solution.Explored), 0, c.language))
	}

	for _, choice := range solution.Choices {
		t.script, t.solution = append(t.script, choice.ID), append(t.solution, choice.Label)
	}
	return s.folder.load(from, engine.Options{Explain: true, Rounds: mostKept}) // a solution heeds no limit on rounds
}
