package studio

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"amrules/cmd/amrules/internal/console"
	"amrules/cmd/amrules/internal/saves"
	"amrules/cmd/amrules/internal/starter"
	"amrules/engine"
	"amrules/profiles"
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
		Games   []listing   `json:"games"`
		Lessons []listing   `json:"lessons"`
		Files   []listing   `json:"files"`
		Saves   []savedGame `json:"saves"`
	}{games, lessons, s.folder.scenarios(c.language), s.folder.savedGames()})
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
		if outline := engine.Describe(name, f); holdsScenario(outline) {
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

// document is a scenario for the page to edit. That of a built-in one is the new file that a first change starts.
type document struct {
	source
	Version  string `json:"version"`
	Original string `json:"original"` // the text of the built-in file
}

func (s *Studio) open(c *call) error {
	var asked struct {
		ID    string
		Taken []string // by new files that are not saved yet
	}
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	if name, builtin := strings.CutPrefix(asked.ID, builtinPrefix); builtin {
		return s.openBuiltin(c, name, asked.Taken)
	}
	data, err := s.folder.read(asked.ID)
	switch {
	case err != nil:
		return err
	case data == nil:
		return refuse(cannotRead, asked.ID)
	case !holdsScenario(engine.Describe(asked.ID, s.folder)):
		return refuse(notAScenario, asked.ID)
	}
	return c.reply.Encode(document{source: source{Path: asked.ID, Text: textOf(data)}, Version: versionOf(data)})
}

func (s *Studio) openBuiltin(c *call, name string, taken []string) error {
	original, err := fs.ReadFile(profiles.Files, name+".toml")
	if err != nil {
		return refuse(cannotRead, builtinPrefix+name)
	}
	d := document{source: source{Builtin: name}, Original: string(original)}
	game, err := s.folder.load(d.source, engine.Options{})
	if err != nil {
		return err
	}
	title := console.Fill(variantTitle, c.language, game.Scenario().Title.In(c.language))
	if d.Text, err = starter.Text(title, d.profile(), game, c.language); err != nil {
		return err
	}
	_, body, _ := strings.Cut(d.Text, "\n\n") // its opening is about the terminal
	d.Text = starterOpening.In(c.language) + body
	for number := 2; ; number++ {
		d.Path = fmt.Sprintf("%s-%d.toml", path.Base(name), number)
		if _, err := s.folder.root.Lstat(d.Path); err != nil && !slices.Contains(taken, d.Path) {
			return c.reply.Encode(d)
		}
	}
}

func (s *Studio) save(c *call) error {
	var d document
	if err := json.Unmarshal(c.body, &d); err != nil {
		return err
	}
	version, written, err := s.folder.write(d.Path, d.Text, d.Version)
	if err != nil {
		return err
	}
	return c.reply.Encode(struct {
		Version string `json:"version"`
		Written bool   `json:"written"`
	}{version, written})
}
