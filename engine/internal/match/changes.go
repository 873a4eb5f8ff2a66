package match

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// ChangeRules has the match go on as another build of its game, whose last change of params is the new one. That is
// from the next round, or at once if the match has been resumed between two rounds.
func (m *Match) ChangeRules(next *load.Game, atOnce bool) error {
	m.next = next
	if !atOnce {
		return nil
	}
	problem := m.changeRules()
	if problem != nil {
		return m.Failure(problem)
	}
	m.journal.mark(m.Machine)
	return nil
}

// changeRules carries the match over to its next game, between two rounds.
func (m *Match) changeRules() *diag.Problem {
	old, dice, snapshot := m.Game, m.Machine.Dice, m.Snapshot()
	m.mount(m.next)
	m.next = nil
	m.begin()
	m.Machine.Dice = dice
	unfit := m.enter(snapshot)
	if unfit != "" {
		return diag.DamagedSave.At(diag.Span{}, words.Quote(m.Game.Name), diag.UnfitSave.With(words.Quote(unfit)))
	}
	changed := m.updateParams(old)
	problem := m.Program.Refresh(m.Machine)
	if problem != nil {
		return problem
	}
	return m.Program.ReapplyEvents(m.Machine, changed)
}

// updateParams brings up to date the params that steps or events can change, which were carried over as they stood.
// One that was not itself set follows the others only if no step has changed it. It gives all that now differ.
func (m *Match) updateParams(old *load.Game) (changed map[*model.Var]bool) {
	oldStart := state.State{Game: old, Machine: old.Fast.NewMachine()}
	newStart := state.State{Game: m.Game, Machine: m.Program.NewMachine()}
	latest := m.Game.Changes[len(m.Game.Changes)-1]
	changed = map[*model.Var]bool{}
	for i, param := range m.Game.Model.Params {
		lasting := cmp.Or(param.Lasting, param)
		was, willBe := oldStart.Encoded(old.Model.Params[i]), newStart.Encoded(param)
		now := was
		if param.Written {
			now = m.Encoded(lasting)
		}
		_, isSet := latest[param.Name]
		if (isSet || now == was) && now != willBe {
			m.Machine.Mem[m.Game.Layout.Of(lasting)] = newStart.Global(param)
			changed[param] = true
		}
	}
	return changed
}
