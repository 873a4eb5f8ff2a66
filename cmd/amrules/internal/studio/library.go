package studio

import (
	"cmp"
	"path"
	"slices"
	"sync"

	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// library is all that can be opened.
type library struct {
	Games    []listing             `json:"games"`
	Lessons  []listing             `json:"lessons"`
	Files    []listing             `json:"files"`
	Saves    []workspace.SavedGame `json:"saves"`
	Unsaved  []string              `json:"unsaved"` // the paths of the files that have drafts
	UnderWay []gameUnderWay        `json:"underWay"`
}

type listing struct {
	ID         string `json:"id"`            // a path, or "builtin:" and a name
	Game       string `json:"game,omitzero"` // the title of its rules
	Title      string `json:"title"`
	About      string `json:"about"`
	Unreadable bool   `json:"unreadable,omitzero"`
}

func (s *Studio) library(c call) library {
	games, lessons := s.builtinListings(c.language)
	return library{
		Games:    games,
		Lessons:  lessons,
		Files:    s.fileListings(c.language),
		Saves:    s.workspace.SavedGames(),
		Unsaved:  s.workspace.DraftPaths(),
		UnderWay: s.games.underWay(),
	}
}

func (s *Studio) builtinListings(language engine.Language) (games, lessons []listing) {
	for _, file := range engine.Builtin(engine.ProfileFile) {
		id := workspace.BuiltinPrefix + file.Name
		entry := listing{
			ID: id, Game: s.gameTitle(id, language), Title: file.Title.In(language), About: file.About.In(language),
		}
		if path.Dir(file.Name) == "lessons" {
			lessons = append(lessons, entry)
		} else {
			games = append(games, entry)
		}
	}
	slices.SortFunc(games, func(a, b listing) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.ID, b.ID))
	})
	return games, lessons
}

var builtinRules = sync.OnceValue(func() []engine.File { return engine.Builtin(engine.RulesFile) })

// gameTitle gives the title of the rules that a built-in profile rests on, through all its parents. A game in one file
// is its own rules.
func (s *Studio) gameTitle(profile string, language engine.Language) string {
	outline := engine.Describe(profile, s.workspace.Files())
	for outline.Parent != "" {
		outline = engine.Describe(outline.Parent, s.workspace.Files())
	}
	for _, rules := range builtinRules() {
		if rules.Name == outline.BuildsOn {
			return rules.Title.In(language)
		}
	}
	return outline.Title.In(language)
}

func (s *Studio) fileListings(language engine.Language) []listing {
	found := []listing{}
	for _, file := range s.workspace.Scenarios() {
		found = append(found, listing{
			ID:         file.Name,
			Title:      cmp.Or(file.Title.In(language), path.Base(file.Name)),
			About:      file.About.In(language),
			Unreadable: file.Role == "",
		})
	}
	return found
}
