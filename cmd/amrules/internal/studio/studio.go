// Package studio does the work behind the page in which scenarios are edited, played, compared and printed. The page
// only draws: all that it shows is worked out, worded and filtered here.
//
// Each thing that the page can ask for is an [Operation]: a call from JSON to JSON, whose request and reply are Go
// types. The studio knows no protocol and no disk. A host carries the calls to it, a workspace keeps its files, and
// each game in progress is a table.
package studio

import (
	"maps"

	"amrules/cmd/amrules/internal/workspace"
)

// Studio works on one workspace, for any number of pages. It is safe for concurrent use.
type Studio struct {
	workspace   *workspace.Workspace
	games       openGames
	comparisons comparisons
}

// New gives a studio that reads and writes in one workspace, and nowhere else.
func New(w *workspace.Workspace) *Studio { return &Studio{workspace: w} }

// Close stops any comparison. To keep the games that are open, call [Studio.SaveGamesUnderWay] first.
func (s *Studio) Close() { s.comparisons.stop() }

// Operations gives all that a page can ask for, by name.
func (s *Studio) Operations() map[string]Operation {
	all := map[string]Operation{
		"library": query(Files, s.library),
		"open":    operation(Files, s.open),
		"look":    operation(Files, s.look),
		"differ":  operation(Files, s.difference),
		"amend":   operation(Files, s.amend),
		"save":    saving(operation(Files, s.save)),
		"keep":    saving(operation(Files, s.keep)),
		"check":   operation(Checks, s.check),
		"handout": operation(Checks, s.handout),

		"match/start":  operation(Games, s.startMatch),
		"match/resume": operation(Games, s.resumeMatch),
		"match/join":   operation(Games, inGame(s, (*openGame).join)),
		"match/next":   operation(Games, inGame(s, (*openGame).next)),
		"match/answer": operation(Games, inGame(s, (*openGame).answer)),
		"match/reveal": operation(Games, inGame(s, (*openGame).reveal)),
		"match/rewind": operation(Games, inGame(s, (*openGame).rewind)),
		"match/why":    operation(Games, inGame(s, (*openGame).why)),
		"match/save":   saving(operation(Games, inGame(s, s.saveMatch))),

		"comparison/start":  operation(Checks, s.startComparison),
		"comparison/status": operation(Files, s.comparisonStatus),
		"comparison/cancel": operation(Files, s.cancelComparison),
	}
	maps.Copy(all, s.fileOperations())
	maps.Copy(all, manualOperations())
	maps.Copy(all, s.cellsOperations())
	maps.Copy(all, s.rulesOperations())
	maps.Copy(all, s.editorOperations())
	return all
}
