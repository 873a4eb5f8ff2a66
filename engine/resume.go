package engine

import (
	"cmp"
	"maps"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// ResumeOptions is what may change when a game is resumed. The fields are as in [Options] and [Setup].
type ResumeOptions struct {
	Set     map[string]string // from the next round that begins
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
	r := recipe{Options: Options{
		Set: saved.Set, Board: saved.Board, Players: saved.Players, Names: saved.Names, Rounds: cmp.Or(options.Rounds, saved.Rounds), Explain: options.Explain,
	}}
	game, err := files.reload(r)
	if err != nil {
		return nil, err
	}
	game.warnings = nil // they were given when it began
	m, unfit := game.resume(&saved, Setup{Listen: options.Listen, Language: options.Language, Verify: options.Verify, Hurry: options.Hurry})
	if unfit != "" {
		return nil, s.refused(diag.UnfitSave.With(words.Quote(unfit)))
	}
	if len(saved.Then)+len(options.Set) == 0 {
		return m, nil
	}
	m.changes, r.Set = merged(saved.Then, options.Set), merged(saved.Set, saved.Then, options.Set)
	if m.next, err = files.reload(r); err != nil {
		return nil, err
	}
	if problem := game.checkChanges(m.next, options.Set); problem != nil {
		return nil, failureOf(problem)
	}
	if !saved.Midway && saved.State != nil {
		if problem := m.changeRules(); problem != nil {
			return nil, m.failure(problem)
		}
		m.journal.mark(m.machine)
	}
	return m, nil
}

func merged(layers ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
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

// checkChanges refuses new params that would give the game another shape, and warns of those that come too late.
func (g *Game) checkChanges(next *Game, set map[string]string) *diag.Problem {
	next.warnings = nil
	for name, param := range next.params() {
		value, changed := set[name]
		if !changed || next.model.Heeded[param] && next.model.Used[param] {
			continue
		}
		idle := diag.UselessFlag
		if next.model.Used[param] {
			idle = diag.SetUpOver
		}
		warning := diagnostic(idle.At(layer.Setting{Name: name, Value: value}.Node().KeyAt, words.Quote(name)))
		warning.Warning = true
		next.warnings = append(next.warnings, warning)
	}
	g.warnings = next.warnings
	for i, e := range g.model.Entities {
		if len(e.Rows) != len(next.model.Entities[i].Rows) && (e.All != nil || e == g.model.Player) {
			return diag.CountFixed.At(read.Option("", "--set", "").At)
		}
	}
	return nil
}

// changeRules carries the match over to its next game, between two rounds.
func (m *Match) changeRules() *diag.Problem {
	s, old, status := m.game.stateOf(m.machine), m.machine, m.status
	for name := range m.changes { // even those that steps had changed
		delete(s, name)
		delete(s, model.LastingPrefix+name)
	}
	running := m.running
	m.mount(m.next)
	m.running = false
	m.Restart(m.setup.Seed)
	m.machine.Dice, m.status, m.running = old.Dice, status, running
	if unfit := m.enter(s); unfit != "" {
		return diag.DamagedSave.At(diag.Span{}, words.Quote(m.game.name), diag.UnfitSave.With(words.Quote(unfit)))
	}
	return nil
}
