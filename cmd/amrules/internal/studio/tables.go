package studio

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"amrules/cmd/amrules/internal/saves"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

const (
	mostTables  = 8
	largestSeed = 1<<53 - 1
)

// tables holds the open games, the one last used first.
type tables struct {
	sync.Mutex
	open []*table
}

func (all *tables) add(t *table, replaced string) {
	all.Lock()
	defer all.Unlock()
	others := slices.DeleteFunc(all.open, func(other *table) bool { return other.id == replaced })
	all.open = append([]*table{t}, others[:min(len(others), mostTables-1)]...)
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
		return do(t, c, m)
	}
}

// seat opens a table, in place of the page's last one.
func (s *Studio) seat(c *call, t *table, replaced string) error {
	t.id = rand.Text()
	if err := t.restart(c.language, t.script); err != nil {
		return err
	}
	if err := t.next(c, move{}); err != nil {
		return err
	}
	s.tables.add(t, replaced)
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
		Seed, Replaces string
		Seats          []int // taken by people, besides those that the scenario gives them
		Solve          bool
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
	return s.seat(c, t, asked.Replaces)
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

func savePath(number int) string { return filepath.ToSlash(saves.Path(number)) }

func (f *folder) readSave(number int) (*engine.Saved, error) {
	if !f.admits(savePath(number)) {
		return nil, refuse(cannotRead, savePath(number))
	}
	saved, err := saves.Read(f.root, savePath(number))
	if failure, damaged := errors.AsType[*engine.Error](err); damaged {
		return nil, refuse(failure.Diagnostics[0].Message)
	} else if err != nil {
		return nil, refuse(cannotRead, savePath(number))
	}
	return saved, nil
}

func (f *folder) saveVersion(number int) string {
	data, _ := fs.ReadFile(f, savePath(number)) // one that cannot be read has no version
	return versionOf(data)
}

func (s *Studio) resumeMatch(c *call) error {
	var asked struct {
		Number   int
		Replaces string
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	saved, err := s.folder.readSave(asked.Number)
	if err != nil {
		return err
	}
	return s.seat(c, &table{
		begin: func(setup engine.Setup) (*engine.Match, error) {
			return saved.Resume(engine.ResumeOptions{Explain: true, Listen: setup.Listen, Language: setup.Language, Hurry: setup.Hurry})
		},
		saveNumber: asked.Number, saveVersion: s.folder.saveVersion(asked.Number),
	}, asked.Replaces)
}

// saveMatch saves a game under its own number, or under a new one if that save has been changed meanwhile.
func (s *Studio) saveMatch(t *table, c *call, m move) error {
	match, err := t.matchAt(c, m.Frame)
	if err != nil {
		return err
	}
	data, err := match.Save()
	if err != nil {
		return err
	}
	s.folder.writing.Lock()
	defer s.folder.writing.Unlock()
	name := savePath(t.saveNumber)
	switch {
	case !s.folder.admits(saves.Folder):
		err = fs.ErrPermission
	case t.saveVersion != "" && t.saveVersion == s.folder.saveVersion(t.saveNumber):
		err = sheet.Write(s.folder.root, name, data)
	default:
		name, err = saves.WriteNew(s.folder.root, data)
	}
	if err != nil {
		return refuse(cannotWrite, saves.Folder)
	}
	t.saveNumber, _ = strconv.Atoi(strings.TrimSuffix(filepath.Base(name), path.Ext(name))) // it is always a number
	t.saveVersion = versionOf(data)
	return c.reply.Encode(map[string]int{"number": t.saveNumber})
}
