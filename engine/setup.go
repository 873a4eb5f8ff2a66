package engine

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/match"
	"amrules/engine/internal/simulate"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Setup is how a match is played. With the zero value, strategies play every seat and nothing is told.
type Setup struct {
	// Seed decides all chance: the same files and seed give the same game.
	Seed int64
	// Controlled lists the seats, from 1, whose decisions the caller answers, besides those of `human` players.
	Controlled []int
	// Dice are the first rolls; the seed supplies the rest.
	Dice []int
	// AskDice has the caller supply the rest instead: each roll becomes a [Decision].
	AskDice bool
	// Order, if not nil, lists the seats that play first where the order of play would be drawn.
	Order []int
	// Listen is called with each event. It may look at the match, but not play, stop or clone it. Without it a match
	// builds no text, and runs much faster.
	Listen func(Event)
	// Observe is like Listen, for a caller that keeps a record of each round. It is called only when a round begins,
	// with each answer, `none` included, and once the events of round_end have run. A resumed match first repeats to
	// it what has been played of the round under way, up to its last answer.
	Observe func(Event)
	// Language is that of the events.
	Language Language
	// Record keeps the figures of each round, for [Match.Findings].
	Record bool
	// Verify tests the rules' invariants after each round, and fails the match if one is broken.
	Verify bool
	// Saveable keeps what [Match.Save] needs.
	Saveable bool
	// Hurry, if not nil, is asked during each search. Once it is true, a search follows its guide: the match then
	// comes back soon, but can no longer be played again from its seed.
	Hurry func() bool
}

// Start begins a match. Nothing is played until [Match.Play] or [Match.Advance] is called.
func (g *Game) Start(setup Setup) *Match {
	m := &Match{inner: match.Start(g.inner, setup.internal()), game: g}
	if setup.Record {
		simulate.Sample(m.inner, true)
	}
	return m
}

// Restart begins the match again with another seed, under the params now in force. It reuses its memory.
func (m *Match) Restart(seed int64) { m.inner.Restart(seed) }

func (s Setup) internal() match.Setup {
	return match.Setup{
		Seed: s.Seed, Controlled: s.Controlled, Dice: s.Dice, AskDice: s.AskDice, Order: s.Order,
		Listen: internalListener(s.Listen), Observe: internalListener(s.Observe),
		Language: words.Language(s.Language), Verify: s.Verify, Saveable: s.Saveable, Hurry: s.Hurry,
	}
}

func internalListener(listen func(Event)) match.Listener {
	if listen == nil {
		return nil
	}
	return func(now *state.State, note machine.Note) { listen(publicEvent(now, note)) }
}
