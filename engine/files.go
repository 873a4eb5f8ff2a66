package engine

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Role is what a file is for. It is told from what the file holds.
type Role string

// The roles.
const (
	ProfileFile Role = Role(read.Profile)
	RulesFile   Role = Role(read.Rules)
	BoardFile   Role = Role(read.Board)
)

// File describes one built-in file.
type File struct {
	Name         string // what a profile or Load calls it
	Title, About Text
}

// Builtin lists the built-in files of a role, by name.
func Builtin(role Role) []File {
	var files []File
	for _, name := range library.Names(read.Role(role)) {
		if document, problem := library.Find("builtin:"+name, read.Role(role), read.Location{}, diag.Span{}); problem == nil {
			files = append(files, File{name, writtenText(document.Root.Get("title")), writtenText(document.Root.Get("about"))})
		}
	}
	return files
}

func writtenText(n *read.Node) Text {
	switch {
	case n.Is(read.String):
		return Text(words.Plain(words.Clean(n.Text)))
	case n.IsTranslation():
		en, fr := writtenText(n.Get("en")).En, writtenText(n.Get("fr")).Fr
		return Text{cmp.Or(en, fr), cmp.Or(fr, en)}
	}
	return Text{}
}

// Inspection is what loading one file revealed.
type Inspection struct {
	Role        Role     // empty if the file could not be read
	Files       []string // those that were read with it
	Diagnostics []Diagnostic
}

// Inspect loads a file of any role, given by its path or its bare name, and reports what is wrong with it and with
// its tests, which it does not run. A profile also plays some trial games, always the same. Rules are loaded
// with stand-ins for players, and a board with the built-in rules that suit it best.
func Inspect(file string) Inspection {
	top, problem := library.Find(file, read.AnyRole, read.Location{}, diag.Span{})
	if problem != nil {
		return Inspection{Diagnostics: []Diagnostic{diagnostic(problem)}}
	}
	if top.Role() != read.Board {
		game, report := build(top, recipe{trial: true})
		var more []Diagnostic
		if !report.Failed() && top.Role() == read.Profile {
			more = game.runTrials(report)
		}
		for _, test := range top.Root.Get("tests").Entries() {
			if !report.Failed() && test.Get("fails") == nil {
				_, own := build(top, recipe{test: test})
				more = append(more, errorsOnly(diagnostics(own))...)
			}
		}
		return Inspection{Role(top.Role()), game.files, append(diagnostics(report), more...)}
	}
	var best *Inspection
	for _, name := range library.Names(read.Rules) {
		rules, _ := library.Find("builtin:"+name, read.Rules, read.Location{}, diag.Span{}) // built-in files always read
		game, report := build(rules, recipe{Options: Options{Board: top.String()}})
		if found := diagnostics(report); best == nil || len(found) < len(best.Diagnostics) {
			best = &Inspection{BoardFile, game.files, found}
		}
	}
	return *best
}
