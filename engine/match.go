package engine

import (
	"errors"
	"slices"

	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Status says why [Match.Advance] returned.
type Status int

// The statuses.
const (
	Playing  Status = iota // a round is over, and the game goes on
	Deciding               // [Match.Decision] waits for [Match.Answer]
	Over
)

// Match is one game being played. It must not be used by two goroutines at once.
type Match struct {
	game      *Game
	program   *compile.Program
	machine   *machine.Machine
	setup     Setup
	dice      []int64
	status    Status
	err       error
	running   bool
	replaying bool     // a save's answers stand in for searches
	sampler   *sampler // nil unless figures are kept
	journal   *journal // nil unless it can be saved
	next      *Game    // the rules that apply from the next round, if they change
	searcher  *searcher
}

var errRunning = errors.New("engine: a listener may not play, stop or clone its match")

// Game is the game being played. That of a resumed match changes when new params come into force.
func (m *Match) Game() *Game { return m.game.forNewMatch() }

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
		reason, problem := m.machine.Run()
		if problem == nil {
			returns, problem = m.halted(reason)
		}
		if problem != nil {
			m.status, m.err, returns = Over, m.failure(problem), true
		}
	}
	return m.status, m.err
}

// halted does what follows each stop of the machine, and tells whether the caller must hear of it.
func (m *Match) halted(reason int) (returns bool, problem *diag.Problem) {
	if reason == machine.Asking {
		if m.searches() && !m.replaying {
			m.answer(m.search())
			return false, nil
		}
		m.status = Deciding
		return true, nil
	}
	if m.setup.Verify {
		problem = m.brokenInvariant()
	}
	if problem == nil && m.sampler != nil {
		problem = m.sampler.take(reason)
	}
	if reason == machine.Over {
		m.status = Over
		return true, problem
	}
	if m.next != nil && problem == nil {
		problem = m.changeRules()
	}
	if m.journal != nil {
		m.journal.mark(m.machine)
	}
	return reason == machine.Paused && int64(m.round()) < m.game.model.MaxRounds, problem
}

func (m *Match) brokenInvariant() *diag.Problem {
	for _, invariant := range m.game.model.Invariants {
		if holds, problem := m.program.Eval(m.machine, invariant.Value, model.Nil); problem != nil {
			return problem
		} else if holds == 0 {
			problem = diag.BrokenInvariant.At(invariant.At, words.Quote(invariant.Name))
			if mints := m.game.model.Mints; mints.File != nil {
				problem.Hint(diag.UsePay).At = mints
			}
			return problem.Hint(diag.UnsetInvariant, words.Plain(invariant.Name))
		}
	}
	return nil
}

// Agent answers a decision with the ID of one of its options.
type Agent func(Decision) (id string, err error)

// Play runs the match to its end. With a nil agent, each decision gets its suggested answer. If the agent fails, Play
// returns its error, and the match still waits at that decision.
func (m *Match) Play(agent Agent) (Result, error) {
	for {
		status, err := m.Advance()
		if err == nil && status == Deciding {
			err = m.consult(agent)
		}
		if err != nil {
			return Result{}, err
		}
		if status == Over {
			return m.Result()
		}
	}
}

func (m *Match) consult(agent Agent) error {
	if agent == nil {
		m.answer(m.machine.Question.Suggested)
		return nil
	}
	decision, err := m.Decision()
	if err != nil {
		return err
	}
	id, err := agent(decision)
	if err != nil {
		return err
	}
	return m.Answer(id)
}

// Stop ends the game where it stands, with the end "stopped". What the rules do at the finish is still to be played,
// by [Match.Advance] or [Match.Play].
func (m *Match) Stop() {
	if m.running {
		m.err = errRunning
	} else if m.status != Over {
		if m.journal != nil && m.journal.frozen == nil {
			m.journal.frozen = m.saved()
		}
		m.program.End(m.machine, m.game.model.Stopped)
		m.status = Playing
	}
}

// Clone copies the match, dice to come included. The copy has no listener, and records no figures.
func (m *Match) Clone() *Match {
	other := *m
	other.machine, other.running = m.machine.Clone(), false
	other.machine.Listen, other.setup.Listen, other.machine.Flows, other.sampler = nil, nil, nil, nil
	other.searcher, other.journal = nil, m.journal.clone()
	if m.running {
		other.err = errRunning
	}
	return &other
}

// People lists the seats whose decisions the caller answers: those of `human` players, and [Setup.Controlled].
func (m *Match) People() []int {
	return slices.Compact(slices.Sorted(slices.Values(append(m.game.humans(), m.setup.Controlled...))))
}

// Turns counts the turns begun so far, by all players.
func (m *Match) Turns() int { return int(m.global(m.game.model.Clock.Turns)) }

func (m *Match) round() int { return int(m.global(m.game.model.Clock.Round)) }

func (m *Match) global(v *model.Var) int64 { return m.machine.Mem[m.game.teller.Layout.Of(v)] }

func (m *Match) field(instance int64, field *model.Var) int64 {
	return m.machine.Mem[m.game.teller.Layout.Slot(instance, field)]
}

func (m *Match) player(index int) int64 {
	return m.game.teller.Layout.Records(m.game.model.Player).Address(index)
}

// seat is 0 for nil, and for what is not a player.
func (m *Match) seat(instance int64) int {
	if instance == model.Nil || m.game.teller.EntityOf(m.machine, instance) != m.game.model.Player {
		return 0
	}
	return int(m.field(instance, m.game.model.Seat.Number))
}

func (m *Match) failure(problem *diag.Problem) error {
	d := diagnostic(problem)
	d.InPlay, d.Round = true, m.round()
	if current := m.global(m.game.model.Clock.Current); current != model.Nil {
		d.Player = Text(m.game.teller.Name(m.machine, current))
	}
	return &Error{[]Diagnostic{d}}
}
