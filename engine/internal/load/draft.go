package load

import (
	"amrules/engine/internal/check"
	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// Draft checks the game again without its last few patches, and gives it before any patch has changed a value. What
// names a row that only those patches bring is nil in it.
func (g *Game) Draft(patchesLeftOut int) (*read.Node, *model.Game, error) {
	r := g.Recipe
	r.Sources = &read.Shelf{Files: g.Sources.Files, Closed: true}
	top, problem := r.Find(g.Profile, read.Profile)
	if problem != nil {
		return nil, nil, Failure(problem)
	}
	report, options := &diag.Report{}, r.checking(top)
	root := layer.Load(r.library(), top, r.layering(), report).Root
	kept := max(0, len(root.Get("patch").Entries())-patchesLeftOut)
	for {
		draft := check.Game(root.Copy(), options, report)
		if report.Failed() {
			return nil, nil, &Error{Errors(report)}
		}
		draft.Patches = draft.Patches[:kept]
		if !awaitsRows(draft) {
			return root, draft, nil
		}
		options.Matches = append(options.Matches, compile.MatchPatches(draft, report)...)
	}
}

func awaitsRows(draft *model.Game) bool {
	for _, patch := range draft.Patches {
		if patch.Reshapes && !patch.Matched {
			return true
		}
	}
	return false
}
