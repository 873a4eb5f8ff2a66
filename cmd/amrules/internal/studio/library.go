package studio

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/saves"
	"amrules/engine"
)

// The studio may be opened in a folder as large as a home.
const (
	mostVisited = 20_000
	mostListed  = 300
	mostSaves   = 50
)

type listing struct {
	ID         string `json:"id"`            // a path, or "builtin:" and a name
	Game       string `json:"game,omitzero"` // the title of its rules
	Title      string `json:"title"`
	About      string `json:"about"`
	Unreadable bool   `json:"unreadable,omitzero"`
}

type savedGame struct {
	Number  int       `json:"number"`
	Profile string    `json:"profile"` // empty if the file is damaged
	Round   int       `json:"round"`
	Time    time.Time `json:"time"`
}

// library lists all that can be opened.
func (s *Studio) library(c *call) error {
	games, lessons, rules := []listing{}, []listing{}, map[string]string{}
	for _, file := range engine.Builtin(engine.RulesFile) {
		rules[file.Name] = file.Title.In(c.language)
	}
	for _, file := range engine.Builtin(engine.ProfileFile) {
		outline := engine.Describe(builtinPrefix+file.Name, s.folder)
		for outline.Parent != "" {
			outline = engine.Describe(outline.Parent, s.folder)
		}
		entry := listing{ID: builtinPrefix + file.Name, Game: rules[outline.BuildsOn], Title: file.Title.In(c.language), About: file.About.In(c.language)}
		if path.Dir(file.Name) == "lessons" {
			lessons = append(lessons, entry)
		} else {
			games = append(games, entry)
		}
	}
	slices.SortFunc(games, func(a, b listing) int { return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.ID, b.ID)) })
	return c.reply.Encode(struct {
		Games    []listing      `json:"games"`
		Lessons  []listing      `json:"lessons"`
		Files    []listing      `json:"files"`
		Saves    []savedGame    `json:"saves"`
		Unsaved  []string       `json:"unsaved"` // the paths of the files with edits
		UnderWay []gameUnderWay `json:"underWay"`
	}{games, lessons, s.folder.scenarios(c.language), s.folder.savedGames(), s.folder.unsavedPaths(), s.tables.underWay()})
}

func (f *folder) scenarios(language engine.Language) []listing {
	found, visited := []listing{}, 0
	_ = fs.WalkDir(f, ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be read is left out
		switch visited++; {
		case visited > mostVisited || len(found) == mostListed:
			return fs.SkipAll
		case err != nil || !isTOML(name) || entry.IsDir() || !f.admits(name):
			return nil
		}
		if outline := engine.Describe(name, f); f.holdsScenario(outline) {
			found = append(found, listing{
				ID: name, Title: cmp.Or(outline.Title.In(language), path.Base(name)), About: outline.About.In(language), Unreadable: outline.Role == "",
			})
		}
		return nil
	})
	return found
}

func (f *folder) savedGames() []savedGame {
	found, numbers := []savedGame{}, saves.Numbers(f)
	for _, number := range numbers[:min(len(numbers), mostSaves)] {
		info, err := fs.Stat(f, savePath(number))
		if err != nil {
			continue
		}
		game := savedGame{Number: number, Time: info.ModTime()}
		if saved, err := f.readSave(number); err == nil {
			game.Profile, game.Round = saved.Profile, saved.Round
		}
		found = append(found, game)
	}
	return found
}
