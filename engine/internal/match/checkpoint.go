package match

import (
	"errors"
	"maps"
	"slices"

	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/search"
	"amrules/engine/internal/state"
)

// Checkpoint is a match in a form that holds no program counter and no address: its state after the last whole round,
// and the answers given since.
type Checkpoint struct {
	Game *load.Game
	Then load.Settings // what is set from the next round

	Seed       int64
	Order      []int
	AskDice    bool
	Controlled []int
	Names      map[int]string // by seat, those that replace the game's

	Round   int            // the one under way
	State   state.Snapshot // nil during set-up
	Samples state.Samples  // of the charts, up to State
	Dice    []int64        // given, and still to come after State
	Answers []string       // of people, programs, searches and real dice
	Early   map[int]string // by seat, answers to a decision made together that come after those
	Midway  bool           // play had gone on from State, up to a question or the end
}

// journal is what a match keeps so that it can be saved.
type journal struct {
	start   *machine.Machine // after the last whole round; nil during set-up
	dice    []int64
	answers []string
	frozen  *Checkpoint // as it stood when it was stopped
}

func (j *journal) mark(m *machine.Machine) {
	if j.start == nil {
		j.start = &machine.Machine{}
	}
	j.start.Become(m)
	j.dice, j.answers = m.Dice, nil
}

func (j *journal) clone() *journal {
	if j == nil {
		return nil
	}
	other := *j
	other.answers = slices.Clone(j.answers)
	if j.start != nil {
		other.start = j.start.Clone()
	}
	return &other
}

// Checkpoint gives the match as it stands or, if it was stopped or has reached its round limit, as it stood just
// before. It needs [Setup.Saveable].
func (m *Match) Checkpoint() (Checkpoint, error) {
	switch {
	case m.running:
		return Checkpoint{}, errRunning
	case m.err != nil:
		return Checkpoint{}, m.err
	case m.journal == nil:
		return Checkpoint{}, errors.New("engine: only a match started with Setup.Saveable can be saved")
	case m.journal.frozen != nil:
		return *m.journal.frozen, nil
	}
	return *m.checkpoint(), nil
}

func (m *Match) checkpoint() *Checkpoint {
	c := &Checkpoint{
		Game: m.Game, Round: m.Round(), Dice: m.journal.dice, Names: m.names,
		Seed: m.Setup.Seed, Order: m.Setup.Order, AskDice: m.Setup.AskDice, Controlled: m.Setup.Controlled,
		Midway: m.status != Playing || m.journal.answers != nil,
	}
	if m.journal.start != nil {
		game, start := m.Game.Model, state.State{Game: m.Game, Machine: m.journal.start}
		c.State, c.Samples = start.Snapshot(), m.plot.samples.Until(start.Round())
		if m.status == Over && m.Global(game.Clock.End) == game.RoundLimit && int64(start.Round()) >= game.MaxRounds {
			c.Midway = false // it may go on under a higher limit, so its finish is left out
		}
	}
	if c.Midway {
		c.Answers, c.Early = slices.Clone(m.journal.answers), maps.Clone(m.gathering.early)
	}
	if m.next != nil {
		c.Then = m.next.Changes[len(m.Game.Changes)]
	}
	return c
}

// Resume gives the match of a checkpoint, or the name of what does not fit its game. Of the set-up, it takes only what
// the checkpoint does not hold. Changes that are still to come need another game, so they are left to the caller.
func Resume(c Checkpoint, setup Setup) (m *Match, unfit string) {
	setup.Seed, setup.Order, setup.AskDice, setup.Controlled = c.Seed, c.Order, c.AskDice, c.Controlled
	setup.Dice, setup.Saveable = nil, true
	m = Start(c.Game, setup)
	if m.err != nil {
		return nil, "controlled"
	}
	m.Machine.Dice, m.journal.dice = c.Dice, c.Dice
	if c.State != nil {
		unfit = m.enter(c.State)
		if unfit != "" {
			return nil, unfit
		}
		m.journal.mark(m.Machine)
		m.plot = plot{samples: c.Samples.Until(m.Round()), round: m.Round()}
	}
	if c.Midway {
		fits := m.replay(c.Answers, c.Early)
		if !fits {
			return nil, "answers"
		}
	}
	return m, ""
}

// enter puts a match that has just been started at the end of a round.
func (m *Match) enter(snapshot state.Snapshot) (unfit string) {
	unfit = m.Restore(snapshot)
	if unfit != "" {
		return unfit
	}
	problem := m.Program.Refresh(m.Machine)
	if problem != nil {
		return "state"
	}
	m.Program.SkipSetUp(m.Machine)
	return ""
}

// replay gives the answers again, untold, and stops at the question after them.
func (m *Match) replay(answers []string, early map[int]string) (fits bool) {
	m.replaying = true
	defer func() { m.replaying = false }()

	for _, id := range answers {
		status, err := m.Advance()
		if err != nil || status != Deciding {
			return false
		}
		if q := m.Question(); m.searches(q) {
			search.DrawSeed(q)
		}
		err = m.Answer(id)
		if err != nil {
			return false
		}
	}
	m.gathering.early = maps.Clone(early)
	status, err := m.Advance()
	if q := m.Question(); status == Deciding && m.searches(q) {
		m.answer(q, m.search(q))
	}
	return err == nil
}
