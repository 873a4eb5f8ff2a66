package engine

import (
	"context"
	"errors"

	"amrules/engine/internal/load"
	"amrules/engine/internal/match"
	"amrules/engine/internal/state"
)

// Status says why [Match.Advance] returned.
type Status int

// The statuses.
const (
	Playing  = Status(match.Playing)  // a round is over, and the game goes on
	Deciding = Status(match.Deciding) // [Match.Decision] waits for [Match.Answer]
	Over     = Status(match.Over)
)

// Match is one game being played. It must not be used by two goroutines at once.
type Match struct {
	inner *match.Match
	game  *Game // as last given to the caller

	cause, failure error // the last error of inner, and its public form
}

// fail is publicError, but gives the same error each time for the one that ended the match.
func (m *Match) fail(err error) error {
	if _, inFiles := errors.AsType[*load.Error](err); !inFiles {
		return err
	}
	if !errors.Is(err, m.cause) {
		m.cause, m.failure = err, publicError(err)
	}
	return m.failure
}

// Game is the game being played. That of a resumed match changes when new params come into force.
func (m *Match) Game() *Game {
	if game := m.inner.Game.ForNewMatch(); game != m.game.inner {
		m.game = &Game{game}
	}
	return m.game
}

// Advance plays until a round is over, a decision waits for the caller, or the game is over. After an error, the
// match is over and every call gives that error.
func (m *Match) Advance() (Status, error) {
	status, err := m.inner.Advance()
	return Status(status), m.fail(err)
}

// Agent answers a decision with the ID of one of its options.
type Agent func(Decision) (id string, err error)

// Play runs the match to its end. With a nil agent, each decision gets its suggested answer. If the agent fails, Play
// returns its error, and the match still waits at that decision.
func (m *Match) Play(agent Agent) (Result, error) {
	var inner match.Agent
	if agent != nil {
		inner = func(d state.Decision) (string, error) { return agent(publicDecision(d)) }
	}
	result, err := m.inner.Play(context.Background(), inner)
	return publicResult(result), m.fail(err)
}

// Stop ends the game where it stands, with the end "stopped". What the rules do at the finish is still to be played,
// by [Match.Advance] or [Match.Play].
func (m *Match) Stop() { m.inner.Stop() }

// Clone copies the match, dice to come included. The copy has no listener, and records no figures.
func (m *Match) Clone() *Match {
	other := *m
	other.inner = m.inner.Clone()
	return &other
}

// People lists the seats whose decisions the caller answers: those of `human` players, and [Setup.Controlled].
func (m *Match) People() []int { return m.inner.People() }

// Rename gives names to the players of some seats, from 1, in this match alone: matches that share a [Game] can so
// each have their own. The other seats get back the names that the game gives them. It changes what is told and shown
// from now on, and never how the game goes.
func (m *Match) Rename(names map[int]string) { m.inner.Rename(names) }

// Turns counts the turns begun so far, by all players.
func (m *Match) Turns() int { return m.inner.Turns() }
