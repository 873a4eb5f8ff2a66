package compile

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
)

// MatchPatches tries the patches of a draft, as far as the first that has yet to insert or remove rows. It gives the
// rows that each of them is for, leaving out those that were matched in an earlier draft.
func MatchPatches(game *model.Game, report *diag.Report) [][]int {
	s := newStarter(tell.Teller{Game: game, Layout: layout.New(game)}, report)
	if report.Failed() {
		return nil
	}
	return s.applyPatches()
}

// applyPatches amends the rows, in order. Each patch sees the board as the earlier ones left it, so values are worked
// out in between; what is wrong with them then may yet be put right, and is not reported.
func (s *starter) applyPatches() (matches [][]int) {
	changed := map[*model.Var]bool{}
	for i, patch := range s.Game.Patches {
		for _, v := range s.order {
			kindChanged := v.Kinds != 0 && changed[v.Entity.Kind]
			needChanged := slices.ContainsFunc(s.needs[v], func(need *model.Var) bool { return changed[need] })
			if i == 0 || changed[v] || kindChanged || needChanged {
				changed[v] = true
				s.fill(v, func(*diag.Problem) {})
			}
		}
		clear(changed)
		if patch.Matched {
			s.amendAll(patch, patch.Rows)
		} else {
			matches = append(matches, s.apply(patch))
			if patch.Reshapes {
				break
			}
		}
		for _, given := range patch.Given {
			changed[given.Field] = true
		}
	}
	return matches
}

// apply amends the rows that a patch is for, and lists them.
func (s *starter) apply(patch *model.Patch) (rows []int) {
	for i := range patch.Entity.Rows {
		holds, problem := s.eval(patch.Where, s.Layout.Records(patch.Entity).Address(i))
		switch {
		case problem != nil && !problem.Is(diag.AbsentField): // a tax has no price above 1000
			s.report.Add(problem)
			return nil
		case problem == nil && holds != 0:
			rows = append(rows, i)
		}
	}
	if rows == nil {
		s.report.Warn(diag.IdlePatch.At(patch.Where.At))
	}
	s.amendAll(patch, rows)
	return rows
}

func (s *starter) amendAll(patch *model.Patch, rows []int) {
	for _, i := range rows {
		self := s.Layout.Records(patch.Entity).Address(i)
		problem := s.amend(patch.Entity.Rows[i], self, patch.Given)
		if problem != nil {
			s.report.Add(problem)
			return
		}
	}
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
		given.Value = model.Constant(given.Field.Type, word, given.Value.At)
		values = append(values, given)
	}
	for _, given := range values {
		if !given.Field.Kinds.Covers(t.Kinds) {
			key := words.Quote(given.Field.Key)
			return diag.PatchedField.At(given.Value.At, s.Name(s.image, self), t.Describe(), key)
		}
		isReplaced := func(old model.Given) bool { return old.Field == given.Field }
		row.Given = append(slices.DeleteFunc(row.Given, isReplaced), given)
	}
	return nil
}
