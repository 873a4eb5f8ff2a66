// Package match plays one game: it runs the machine from one round or question to the next.
//
// Between two runs it does what the machine cannot: it lets `search` decide, tests invariants, has figures recorded,
// and brings in params that have changed. A match that may be saved also keeps a journal, from which it gives a
// [Checkpoint] and is resumed without compiling anything.
package match

import (
	"context"
	"errors"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/search"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Status says why [Match.Advance] returned.
type Status int

// The statuses.
const (
	Playing  Status = iota // a round is over, and the game goes on
	Deciding               // a question waits for its answer
	Over
)

// Match is one game being played. It must not be used by two goroutines at once.
type Match struct {
	state.State
	Setup    Setup
	Recorder Recorder // nil unless figures are kept

	status    Status
	err       error
	running   bool       // a listener is being called, or may be
	replaying bool       // a save's answers stand in for searches
	dice      []int64    // those of Setup
	journal   *journal   // nil unless it can be saved
	next      *load.Game // the rules that apply from the next round, if they change
	searcher  *search.Searcher
	gathering gathering
	plot      plot
	names     map[int]string // by seat; never changed, since clones share it
}

// Recorder takes figures from a match.
type Recorder interface {
	// Reset is called when the match begins again.
	Reset()
	// Record is called after set-up, after each round, and when the game is over.
	Record(over bool) *diag.Problem
}

var (
	errRunning    = errors.New("engine: a listener may not play, stop or clone its match")
	errNoDecision = errors.New("engine: no decision is waiting for an answer")
)

// Advance plays until a round is over, a decision waits for the caller, or the game is over. After an error, the
// match is over and every call gives that error.
func (m *Match) Advance() (Status, error) {
	switch {
	case m.running:
		return Over, errRunning
	case m.err != nil:
		return Over, m.err
	case m.status != Playing:
		return m.status, nil
	}
	m.running = true
	defer func() { m.running = false }()
	for returns := false; !returns; {
		reason, problem := m.Machine.Run()
		if problem == nil {
			returns, problem = m.afterRun(reason)
		}
		if problem != nil {
			m.status, m.err, returns = Over, m.Failure(problem), true
		}
	}
	return m.status, m.err
}

// afterRun does what follows each stop of the machine, and tells whether the caller must hear of it.
func (m *Match) afterRun(reason int) (returns bool, problem *diag.Problem) {
	if reason == machine.Asking {
		q := m.Question()
		m.followGathering(q)
		if m.searches(q) && !m.replaying {
			m.answer(q, m.search(q))
			return false, nil
		}
		if m.takeEarlyAnswer(q) {
			return false, nil
		}
		m.status = Deciding
		return true, nil
	}
	if m.Setup.Verify {
		problem = m.brokenInvariant()
	}
	if problem == nil && m.Recorder != nil {
		problem = m.Recorder.Record(reason == machine.Over)
	}
	if reason != machine.Over || m.Global(m.Game.Model.Clock.End) != m.Game.Model.Stopped {
		m.sample()
	}
	if reason == machine.Over {
		m.status = Over
		return true, problem
	}
	if problem == nil && m.next != nil {
		problem = m.changeRules()
	}
	if m.journal != nil {
		m.journal.mark(m.Machine)
	}
	return reason == machine.Paused && int64(m.Round()) < m.Game.Model.MaxRounds, problem
}

func (m *Match) brokenInvariant() *diag.Problem {
	for _, invariant := range m.Game.Model.Invariants {
		holds, problem := m.Program.Eval(m.Machine, invariant.Value, model.Nil)
		if problem != nil {
			return problem
		}
		if holds == 0 {
			problem = diag.BrokenInvariant.At(invariant.At, words.Quote(invariant.Name))
			if mints := m.Game.Model.Mints; mints.File != nil {
				problem.Hint(diag.UsePay).At = mints
			}
			return problem.Hint(diag.UnsetInvariant, words.Plain(invariant.Name))
		}
	}
	return nil
}

// Play runs the match to its end, unless the agent fails or ctx is cancelled.
func (m *Match) Play(ctx context.Context, agent Agent) (state.Result, error) {
	for ctx.Err() == nil {
		status, err := m.Advance()
		if err == nil && status == Deciding {
			err = m.Consult(agent)
		}
		if err != nil {
			return state.Result{}, err
		}
		if status == Over {
			return m.Result()
		}
	}
	return state.Result{}, ctx.Err()
}

// Finished tells that the match has been played to its end without an error.
func (m *Match) Finished() bool { return m.status == Over && m.err == nil }

// Result tells how the match stands, or gives the error that ended it.
func (m *Match) Result() (state.Result, error) {
	if m.err != nil {
		return state.Result{}, m.err
	}
	return m.State.Result(m.Setup.Seed, m.status == Over)
}

// Stop ends the game where it stands, with the end "stopped". What the rules do at the finish is still to be played,
// by [Match.Advance] or [Match.Play].
func (m *Match) Stop() {
	if m.running {
		m.err = errRunning
	} else if m.status != Over {
		if m.journal != nil && m.journal.frozen == nil {
			m.journal.frozen = m.checkpoint()
		}
		m.Program.End(m.Machine, m.Game.Model.Stopped)
		m.status, m.gathering = Playing, gathering{}
	}
}

// Clone copies the match, dice to come included. The copy has no listener, and records no figures.
func (m *Match) Clone() *Match {
	other := *m
	other.Machine, other.journal = m.Machine.Clone(), m.journal.clone()
	other.Setup.Listen, other.Setup.Observe, other.Machine.Listen = nil, nil, nil
	other.Recorder, other.Machine.Flows = nil, nil
	other.searcher, other.running = nil, false
	other.gathering, other.plot = m.gathering.clone(), m.plot.clone()
	if m.running {
		other.err = errRunning
	}
	return &other
}
