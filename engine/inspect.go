package engine

import (
	"cmp"
	"io/fs"
	"slices"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Inspection is what loading one file revealed.
type Inspection struct {
	Role        Role     // empty if the file could not be read
	Files       []string // those that were read with it
	Diagnostics []Diagnostic
}

// Inspect loads a file of any role, given by its path or its bare name, and reports what is wrong with it and with
// its tests, which it does not run. A profile also plays some trial games, always the same. Rules are loaded
// with stand-ins for players, and a board with the built-in rules that suit it best. files is as [Options.Files].
func Inspect(file string, files fs.FS) Inspection {
	r := recipe{Options: Options{Files: files}, shelf: &read.Shelf{}}
	top, problem := r.library().Find(file, read.AnyRole, read.Location{}, diag.Span{})
	if problem != nil {
		return Inspection{Diagnostics: []Diagnostic{diagnostic(problem)}}
	}
	if top.Role() != read.Board {
		return inspect(top, r)
	}
	r.Board = top.String()
	game, report := build(rulesFor(top), r)
	r.shelf.WarnOfEncodings(report)
	return Inspection{BoardFile, game.files, diagnostics(report)}
}

// rulesFor finds the built-in rules that know the most of a board's keys and kinds.
func rulesFor(board *read.Document) (best *read.Document) {
	used, most := map[string]bool{}, -1
	for n := range board.Root.Walk() {
		used[words.Fold(n.Key)] = true
		if slices.Contains(read.KindHeaders, words.Fold(n.Key)) {
			used[words.Fold(n.Text)] = true
		}
	}
	headerless := read.IsPlain(board.Path) || board.Root.Get("cells") != nil && read.IsPlain(board.Root.Get("cells").Text)
	used["columns"], used[""], used["name"], used["title"] = headerless, false, false, false
	for _, name := range library.Names(read.Rules) {
		rules, _ := library.Find("builtin:"+name, read.Rules, read.Location{}, diag.Span{}) // built-in files always read
		known := map[string]bool{}
		for _, section := range []string{"entities", "kinds"} {
			for n := range cmp.Or(rules.Root.Get(section), &read.Node{}).Walk() {
				if word := cmp.Or(map[string]string{"list": n.Text, "key": n.Text}[n.Key], n.Key); used[word] && !slices.Contains([]string{"en", "fr", "type", "cells"}, word) {
					known[word] = true
				}
			}
		}
		if len(known) > most {
			best, most = rules, len(known)
		}
	}
	return best
}

func inspect(top *read.Document, r recipe) Inspection {
	r.trial = true
	game, report := build(top, r)
	r.shelf.WarnOfEncodings(report)
	var failures []Diagnostic
	if !report.Failed() {
		if top.Role() == read.Profile {
			failures = newTrial(game).run(report)
		}
		for _, test := range top.Root.Get("tests").Entries() {
			switch problem := check.TestProblem(test); {
			case problem != nil && problem.Is(diag.EmptyTest):
				report.Warn(problem)
			case problem != nil:
				report.Add(problem)
			}
			if test.Get("fails") == nil {
				_, own := build(top, recipe{Options: r.Options, test: test})
				failures = append(failures, errorsOnly(diagnostics(own))...)
			}
		}
	}
	return Inspection{Role(top.Role()), game.files, append(diagnostics(report), failures...)}
}
