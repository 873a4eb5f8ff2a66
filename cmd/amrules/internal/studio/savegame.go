package studio

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/saves"
	"amrules/engine"
)

// savePoint is where a table was last saved, or resumed.
type savePoint struct {
	number   int    // 0 until it is saved
	version  string // of the file
	advances int
	answers  []string
}

// leadsTo tells whether a game went through this point on its way to another.
func (p savePoint) leadsTo(later savePoint) bool {
	return p.advances <= later.advances && isPrefix(p.answers, later.answers)
}

func (f *folder) stillHolds(p savePoint) bool {
	return p.version != "" && p.version == f.version(savePath(p.number))
}

func savePath(number int) string { return filepath.ToSlash(saves.Path(number)) }

func (f *folder) readSave(number int) (*engine.Saved, error) {
	target, admitted := f.resolve(savePath(number))
	if !admitted {
		return nil, refuse(cannotRead, savePath(number))
	}
	saved, err := saves.Read(f.root, target)
	if failure, damaged := errors.AsType[*engine.Error](err); damaged {
		return nil, refuse(failure.Diagnostics[0].Message)
	} else if err != nil {
		return nil, refuse(cannotRead, savePath(number))
	}
	return saved, nil
}

func (s *Studio) resumeMatch(c *call) error {
	var asked struct {
		Number int
		succession
		Rejoins bool // the page's last table, unless the save has changed and that table has nothing to lose
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	if t := s.tables.find(asked.Replaces); t != nil && asked.Rejoins {
		t.Lock()
		defer t.Unlock()
		if t.isAtStake() || t.saved.number == asked.Number && s.folder.stillHolds(t.saved) {
			return t.next(c, move{})
		}
	}
	point := savePoint{number: asked.Number, version: s.folder.version(savePath(asked.Number))}
	saved, err := s.folder.readSave(asked.Number)
	if err != nil {
		return err
	}
	return s.seat(c, &table{
		begin: func(setup engine.Setup) (*engine.Match, error) {
			return saved.Resume(engine.ResumeOptions{Explain: true, Listen: setup.Listen, Language: setup.Language, Hurry: setup.Hurry})
		},
		saved: point,
	}, asked.succession)
}

// saveMatch replaces a game's own save only by a sequel of it. After going back, or if that save has been changed
// meanwhile, it takes a new number.
func (s *Studio) saveMatch(t *table, c *call, m move) error {
	match, err := t.matchAt(c, m.Frame)
	if err != nil {
		return err
	}
	data, err := match.Save()
	if err != nil {
		return err
	}
	shown := t.frames[m.Frame]
	point := savePoint{t.saved.number, versionOf(data), shown.advances, slices.Clone(t.answers[:shown.answers])}

	s.folder.writing.Lock()
	defer s.folder.writing.Unlock()
	name := savePath(point.number)
	switch {
	case !s.folder.admits(saves.Folder):
		err = fs.ErrPermission
	case t.saved.leadsTo(point) && s.folder.stillHolds(t.saved):
		err = s.folder.replace(name, data)
	default:
		name, err = saves.WriteNew(s.folder.root, data)
	}
	if err != nil {
		return refuse(cannotWrite, saves.Folder)
	}
	point.number, _ = strconv.Atoi(strings.TrimSuffix(filepath.Base(name), path.Ext(name))) // it is always a number
	t.saved = point
	return c.reply.Encode(struct {
		Number  int  `json:"number"`
		AtStake bool `json:"atStake"`
	}{point.number, t.isAtStake()})
}

// saveGamesUnderWay gives each unfinished game that people would lose a save of its own, as the studio stops.
func (s *Studio) saveGamesUnderWay() (err error) {
	for _, game := range slices.Backward(s.tables.underWay()) {
		if t := s.tables.find(game.ID); t != nil {
			err = errors.Join(err, s.saveUnfinished(t))
		}
	}
	if err != nil {
		return errors.New(gamesNotSaved.In(s.language))
	}
	return nil
}

func (s *Studio) saveUnfinished(t *table) error {
	t.Lock()
	defer t.Unlock()
	for t.status == engine.Playing && t.err == nil && len(t.script) > 0 { // it was being told again in another language
		t.advance()
	}
	if t.err != nil || t.status != engine.Playing && t.status != engine.Deciding {
		return nil
	}
	if !s.folder.admits(saves.Folder) {
		return fs.ErrPermission
	}
	data, err := t.match.Save()
	if err == nil {
		_, err = saves.WriteNew(s.folder.root, data)
	}
	return err
}
