package match

import (
	"fmt"
	"maps"
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/state"
)

// When players decide together, the machine still asks them one by one, in seat order. No question depends on an
// earlier answer, so the later ones can be read off a copy of the match. An answer that comes before its turn waits
// here, and the machine gets the answers in the same order however they arrived.

// gathering is what a match knows of the decision that several players are making together.
type gathering struct {
	count  int64            // which one it is
	later  []state.Decision // those asked after the machine's own, once they have been looked up; never changed
	looked bool
	early  map[int]string // by seat, the answers that the machine has not asked for yet
}

func (g gathering) clone() gathering {
	g.early = maps.Clone(g.early)
	return g
}

// Pending lists the decisions that wait for the caller, in seat order.
func (m *Match) Pending() ([]state.Decision, error) {
	if m.status != Deciding {
		return nil, m.err
	}
	first, err := m.Decision()
	if err != nil {
		return nil, err
	}
	later, err := m.laterDecisions()
	answered := func(d state.Decision) bool { return m.hasAnswered(d.Seat) }
	return append([]state.Decision{first}, slices.DeleteFunc(slices.Clone(later), answered)...), err
}

func (m *Match) hasAnswered(seat int) bool {
	_, found := m.gathering.early[seat]
	return found
}

// laterDecisions gives those that the caller will be asked after the machine's question, and together with it.
func (m *Match) laterDecisions() ([]state.Decision, error) {
	q := m.Question()
	if !q.IsSealed() {
		return nil, nil
	}
	if !m.gathering.looked {
		later, err := m.lookAhead()
		if err != nil {
			return nil, err
		}
		m.gathering.later, m.gathering.looked = later, true
	}
	seat := m.Seat(q.Chooser)
	start, _ := slices.BinarySearchFunc(m.gathering.later, seat+1, bySeat)
	return m.gathering.later[start:], nil
}

func bySeat(d state.Decision, seat int) int { return d.Seat - seat }

// lookAhead plays a copy to the end of the gathering. If the rules fail on the way, the match itself will say so when
// it gets there.
func (m *Match) lookAhead() (later []state.Decision, err error) {
	ahead := m.State
	ahead.Machine = m.Machine.Clone()
	ahead.Machine.Listen, ahead.Machine.Flows = nil, nil
	count := m.Game.Model.Gathering.Count
	for {
		ahead.Machine.Answer(ahead.Question().Suggested)
		reason, _ := ahead.Machine.Run()
		q := ahead.Question()
		if reason != machine.Asking || !q.IsSealed() || ahead.Global(count) != m.Global(count) {
			return later, nil
		}
		if m.searches(q) {
			continue
		}
		d, err := q.Decision()
		if err != nil {
			return nil, err
		}
		later = append(later, d)
	}
}

// AnswerAs settles the decision that waits for a seat. While others wait too, the match stays in the state Deciding.
func (m *Match) AnswerAs(seat int, id string) error {
	q, err := m.pending()
	if err != nil {
		return err
	}
	later, err := m.laterDecisions()
	if err != nil {
		return err
	}
	if seat == m.Seat(q.Chooser) {
		othersWait := len(later) > len(m.gathering.early)
		err = m.Answer(id)
		if err == nil && othersWait {
			_, err = m.Advance()
		}
		return err
	}
	i, found := slices.BinarySearchFunc(later, seat, bySeat)
	switch {
	case !found || m.hasAnswered(seat):
		return fmt.Errorf("engine: no decision is waiting for seat %d", seat)
	case !later[i].Allows(id):
		return state.NotAnOption(id)
	case m.gathering.early == nil:
		m.gathering.early = map[int]string{}
	}
	m.gathering.early[seat] = id
	return nil
}

// takeEarlyAnswer gives the machine the answer that came before its question, and tells whether there was one.
func (m *Match) takeEarlyAnswer(q state.Question) bool {
	seat := m.Seat(q.Chooser)
	id, found := m.gathering.early[seat]
	if !found || !q.IsSealed() {
		return false
	}
	delete(m.gathering.early, seat)
	word, err := q.AnswerOf(id)
	if err == nil { // only a save could hold a wrong one, and its player is then asked again
		m.answer(q, word)
	}
	return err == nil
}

// followGathering forgets the questions of an earlier gathering.
func (m *Match) followGathering(q state.Question) {
	if !q.IsSealed() {
		return
	}
	if count := m.Global(m.Game.Model.Gathering.Count); count != m.gathering.count {
		m.gathering.count, m.gathering.later, m.gathering.looked = count, nil, false
	}
}
