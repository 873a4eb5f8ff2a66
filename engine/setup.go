package engine

import (
	"fmt"

	"amrules/engine/internal/machine"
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
	m := &Match{setup: setup}
	m.mount(g)
	for _, roll := range setup.Dice {
		m.dice = append(m.dice, int64(roll))
	}
	if setup.Record {
		m.sampler = m.newSampler(true)
	}
	m.begin()
	return m
}

// mount gives the match a machine for a game.
func (m *Match) mount(g *Game) {
	m.game, m.program, m.searcher = g, g.fast, nil
	if m.setup.Listen != nil {
		m.program = g.traced
	}
	m.machine = m.program.NewMachine()
	if listen := m.setup.Listen; listen != nil {
		m.machine.Listen = func(note machine.Note) { listen(m.event(note)) }
		m.machine.Language = words.Language(m.setup.Language)
	}
}

// Restart begins the match again with another seed, under the params now in force. It reuses its memory.
func (m *Match) Restart(seed int64) {
	if m.running {
		m.err = errRunning
		return
	}
	if m.game.anew != nil {
		m.mount(m.game.anew)
	}
	m.setup.Seed, m.status, m.err, m.next = seed, Playing, nil, nil
	m.begin()
}

// begin puts the machine at the start of the game.
func (m *Match) begin() {
	m.program.Start(m.machine, m.setup.Seed)
	if m.sampler != nil {
		m.sampler.restart()
	}
	if m.setup.Saveable {
		m.journal = &journal{dice: m.dice}
	}
	m.machine.Dice, m.machine.AskDice, m.machine.Order = m.dice, m.setup.AskDice, m.setup.Order
	for _, seat := range m.setup.Controlled {
		if seats := len(m.game.model.Player.Rows); seat < 1 || seat > seats {
			m.err = fmt.Errorf("engine: there is no seat %d in a game of %d players", seat, seats)
			return
		}
		m.machine.Mem[m.game.teller.Layout.Slot(m.player(seat-1), m.game.model.Seat.External)] = 1
	}
}
