package engine

import (
	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
)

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
		return inspect(top)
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

func inspect(top *read.Document) Inspection {
	game, report := build(top, recipe{trial: true})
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
				_, own := build(top, recipe{test: test})
				failures = append(failures, errorsOnly(diagnostics(own))...)
			}
		}
	}
	return Inspection{Role(top.Role()), game.files, append(diagnostics(report), failures...)}
}
