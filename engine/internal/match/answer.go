package match

import (
	"slices"

	"amrules/engine/internal/search"
	"amrules/engine/internal/state"
)

// Agent answers a decision with the ID of one of its options.
type Agent func(state.Decision) (id string, err error)

// People lists the seats whose decisions the caller answers: those of `human` players, and [Setup.Controlled].
func (m *Match) People() []int {
	seats := append(m.Game.Humans(), m.Setup.Controlled...)
	slices.Sort(seats)
	return slices.Compact(seats)
}

// pending gives the question that the caller is to answer. Every answer from outside starts here.
func (m *Match) pending() (state.Question, error) {
	if m.status != Deciding || m.running {
		return state.Question{}, errNoDecision
	}
	return m.Question(), nil
}

// Decision gives the decision that waits for an answer.
func (m *Match) Decision() (state.Decision, error) {
	q, err := m.pending()
	if err != nil {
		return state.Decision{}, err
	}
	return q.Decision()
}

// Answer settles the waiting decision. After a wrong ID, it is still waiting.
func (m *Match) Answer(id string) error {
	q, err := m.pending()
	if err != nil {
		return err
	}
	word, err := q.AnswerOf(id)
	if err == nil {
		m.answer(q, word)
	}
	return err
}

// Consult has an agent settle the waiting decision. A nil agent takes the suggested answer.
func (m *Match) Consult(agent Agent) error {
	q, err := m.pending()
	if err != nil {
		return err
	}
	if agent == nil {
		m.answer(q, q.Suggested)
		return nil
	}
	decision, err := q.Decision()
	if err != nil {
		return err
	}
	id, err := agent(decision)
	if err != nil {
		return err
	}
	return m.Answer(id)
}

func (m *Match) answer(q state.Question, word int64) {
	if m.journal != nil {
		m.journal.answers = append(m.journal.answers, q.ID(word))
	}
	m.Machine.Answer(word)
	m.status = Playing
}

// searches tells that a search answers the question, and not the caller.
func (m *Match) searches(q state.Question) bool {
	return search.Decides(q) && !slices.Contains(m.Setup.Controlled, m.Seat(q.Chooser))
}

func (m *Match) search(q state.Question) int64 {
	if m.searcher == nil {
		m.searcher = search.New(&m.State)
	}
	return m.searcher.Answer(q, m.Setup.Hurry)
}
