package compile

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
)

func (s *starter) checkRequirements() {
	for _, r := range s.Game.Requirements {
		for _, problem := range s.breaches(r) {
			if r.Warning { // even a fault in working it out must not stop the game from loading
				s.report.Warn(diag.Recommendation.At(problem.At, problem.Text))
				continue
			}
			s.report.Add(problem)
			if s.report.Full() || !problem.Is(diag.Requirement) {
				return
			}
		}
	}
}

// breaches lists the first few ways in which a requirement is not met. A fault in working it out ends the list.
func (s *starter) breaches(r *model.Requirement) []*diag.Problem {
	const enough = 5
	items := []int64{model.Nil}
	if r.Over != nil {
		list, problem := s.eval(r.Over, model.Nil)
		if problem != nil {
			return []*diag.Problem{problem}
		}
		items = s.image.Items(list)
	}
	var found []*diag.Problem
	for _, item := range items {
		if r.Item != nil {
			slot := s.slot(r.Item)
			s.image.Mem[slot] = item
		}
		problem := s.unmet(r, item)
		if problem == nil {
			continue
		}
		found = append(found, problem)
		if len(found) == enough || !problem.Is(diag.Requirement) {
			break
		}
	}
	return found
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

// culprit finds what a teacher would have to fix: the item at fault, or else the first setting that was read.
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
	isOutsideTheRules := func(at diag.Span) bool { return at.File != r.That.At.File }
	if i := slices.IndexFunc(settings, isOutsideTheRules); i >= 0 {
		return settings[i]
	}
	return append(settings, r.That.At)[0]
}
