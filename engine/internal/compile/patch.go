package compile

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// applyPatches amends the rows, in order. Each patch sees the board as the earlier ones left it, so values are worked
// out in between; what is wrong with them then may yet be mended, and is not reported.
func (s *starter) applyPatches() {
	changed := map[*model.Var]bool{}
	for i, patch := range s.Game.Patches {
		for _, v := range s.order {
			kindChanged := v.Kinds != 0 && changed[v.Entity.Kind]
			if i == 0 || changed[v] || kindChanged || slices.ContainsFunc(s.needs[v], func(need *model.Var) bool { return changed[need] }) {
				changed[v] = true
				s.fill(v, func(*diag.Problem) {})
			}
		}
		clear(changed)
		if s.apply(patch) == 0 {
			s.report.Warn(diag.IdlePatch.At(patch.Where.At))
		}
		for _, given := range patch.Given {
			changed[given.Field] = true
		}
	}
}

// apply gives the number of rows that the patch is for.
func (s *starter) apply(patch *model.Patch) (matches int) {
	for i, row := range patch.Entity.Rows {
		self := s.Layout.Records(patch.Entity).Address(i)
		holds, problem := s.eval(patch.Where, self)
		if problem != nil && problem.Is(diag.AbsentField) || problem == nil && holds == 0 { // a tax has no price above 1000
			continue
		}
		matches++
		if problem == nil {
			problem = s.amend(row, self, patch.Given)
		}
		if problem != nil {
			s.report.Add(problem)
			break
		}
	}
	return matches
}

func (s *starter) amend(row *model.Row, self int64, changes []model.Given) *diag.Problem {
	t := s.typeOf(self)
	var values []model.Given
	for _, given := range changes {
		word, problem := s.eval(given.Value, self)
		if problem != nil {
			return problem
		}
		if given.Field == t.Entity.Kind {
			t.Kinds, row.At = 1<<word, given.Value.At // it is this patch that must give the new kind's fields
		}
		values = append(values, model.Given{Field: given.Field, Value: model.Constant(given.Field.Type, word, given.Value.At)})
	}
	for _, given := range values {
		if !given.Field.Kinds.Covers(t.Kinds) {
			return diag.PatchedField.At(given.Value.At, s.Name(s.image, self), t.Describe(), words.Quote(given.Field.Key))
		}
		row.Given = append(slices.DeleteFunc(row.Given, func(old model.Given) bool { return old.Field == given.Field }), given)
	}
	return nil
}
