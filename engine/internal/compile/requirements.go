package compile

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
)

func (s *starter) checkRequirements() {
	for _, r := range s.Game.Requirements {
		items := []int64{model.Nil}
		if r.Over != nil {
			list, problem := s.eval(r.Over, model.Nil)
			if problem != nil {
				s.report.Add(problem)
				continue
			}
			items = s.image.Items(list)
		}
		const enough = 5
		unmet := 0
		for _, item := range items {
			if r.Item != nil {
				slot := s.slot(r.Item)
				s.image.Mem[slot] = item
			}
			if problem := s.unmet(r, item); problem != nil {
				if s.report.Add(problem); s.report.Full() || !problem.Is(diag.Requirement) {
					return
				}
				if unmet++; unmet == enough {
					break
				}
			}
		}
	}
}

func (s *starter) unmet(r *model.Requirement, item int64) *diag.Problem {
	if holds, problem := s.eval(r.That, model.Nil); problem != nil || holds != 0 {
		return problem
	}
	r.Say.EachExpr(s.query)
	text, problem := s.out.Render(s.image, r.Say, model.Nil)
	if problem != nil {
		return problem
	}
	return diag.Requirement.At(s.culprit(r, item), text)
}

// culprit finds what a teacher would have to mend: the item at fault, or else the first setting that was read.
func (s *starter) culprit(r *model.Requirement, item int64) diag.Span {
	if r.Item != nil && r.Item.Type.Base == model.Ref && item != model.Nil {
		return s.EntityOf(s.image, item).Rows[s.image.Mem[item+layout.IndexAt]].At
	}
	reads := model.NewReads()
	reads.Expr(r.That)
	var settings []diag.Span
	for _, global := range slices.Concat(s.Game.Params, s.Game.Globals) {
		switch {
		case reads.Vars[global] && global.Start != nil:
			settings = append(settings, global.Start.At)
		case reads.Vars[global] && global.At.File != nil:
			settings = append(settings, global.At)
		}
	}
	if i := slices.IndexFunc(settings, func(at diag.Span) bool { return at.File != r.That.At.File }); i >= 0 { // not the rules' own
		return settings[i]
	}
	return append(settings, r.That.At)[0]
}
