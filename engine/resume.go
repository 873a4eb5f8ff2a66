package engine

import (
	"cmp"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// ResumeOptions is what may change when a game is resumed. The fields are as in [Options] and [Setup].
type ResumeOptions struct {
	Set     map[string]string // from the next round that begins; what set-up has worked out stays as it is
	Rounds  int
	Explain bool

	Listen   func(Event)
	Language Language
	Verify   bool
	Hurry    func() bool
}

// Resume goes on with the game, exactly as it would have gone on. The match can be saved again. The error is an [*Error].
func (s *Saved) Resume(options ResumeOptions) (*Match, error) {
	saved := s.game
	files := &Game{profile: saved.Profile, shelf: &read.Shelf{Files: saved.Files}}
	began := Options{
		Set: saved.Set, Board: saved.Board, Players: saved.Players, Names: saved.Names,
		Rounds: cmp.Or(options.Rounds, saved.Rounds), Explain: options.Explain,
	}
	var changes []settings
	if len(saved.History) > 0 {
		began.Set, changes = saved.History[0], saved.History[1:]
	}
	game, err := files.reloadChanged(began, changes)
	if err != nil {
		return nil, err
	}
	game.forNewMatch().warnings = nil // they were given when it began
	m, unfit := game.resume(&saved, Setup{Listen: options.Listen, Language: options.Language, Verify: options.Verify, Hurry: options.Hurry})
	if unfit != "" {
		return nil, s.refused(diag.UnfitSave.With(words.Quote(unfit)))
	}
	pending := merged(saved.Then, options.Set)
	if len(pending) == 0 {
		return m, nil
	}
	m.next, err = files.reloadChanged(began, append(slices.Clip(changes), pending))
	if err != nil {
		return nil, err
	}
	if problem := game.checkShape(m.next.anew); problem != nil {
		return nil, failureOf(problem)
	}
	warnings := m.next.anew.changeWarnings(options.Set)
	game.forNewMatch().warnings, m.next.anew.warnings = warnings, warnings
	if !saved.Midway && saved.State != nil {
		if problem := m.changeRules(); problem != nil {
			return nil, m.failure(problem)
		}
		m.journal.mark(m.machine)
	}
	return m, nil
}

// resume gives the match, or the name of what does not fit in the save.
func (g *Game) resume(saved *savedGame, given Setup) (m *Match, unfit string) {
	m = g.Start(Setup{
		Seed: saved.Seed, Controlled: saved.Seats, AskDice: saved.AskDice, Order: saved.Order, Saveable: true,
		Listen: given.Listen, Language: given.Language, Verify: given.Verify, Hurry: given.Hurry,
	})
	m.machine.Dice, m.journal.dice = saved.Dice, saved.Dice
	if m.err != nil {
		return nil, "controlled"
	}
	if saved.State != nil {
		if unfit := m.enter(saved.State); unfit != "" {
			return nil, unfit
		}
		m.journal.mark(m.machine)
	}
	if saved.Midway && !m.replay(saved.Answers) {
		return nil, "answers"
	}
	return m, ""
}

// enter puts a match that has just been started at the end of a round.
func (m *Match) enter(s state) (unfit string) {
	if unfit = m.game.restore(m.machine, s); unfit == "" && m.program.Refresh(m.machine) != nil {
		return "state"
	}
	m.program.SkipSetUp(m.machine)
	return unfit
}

// replay gives the answers again, untold, and stops at the question after them.
func (m *Match) replay(answers []string) bool {
	listen := m.machine.Listen
	m.machine.Listen, m.replaying = nil, true
	if listen != nil && m.game.model.Explained { // a payment that is under way is still to be explained
		m.machine.Listen = func(machine.Note) {}
	}
	defer func() { m.machine.Listen, m.replaying = listen, false }()
	for {
		status, err := m.Advance()
		switch {
		case err != nil:
			return false
		case status == Deciding && len(answers) > 0:
			if m.searches() {
				m.searchSeed()
			}
			if m.Answer(answers[0]) != nil {
				return false
			}
			answers = answers[1:]
		case status == Deciding && m.searches():
			m.answer(m.search())
			return true
		default:
			return len(answers) == 0
		}
	}
}
