package engine

import (
	"errors"
	"strconv"
	"time"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Trials stop at the first of these. The turns keep them quick; the time only matters to a game whose turns are huge.
const (
	trialGames = 100
	trialTurns = 150_000
	toldTurns  = 1000 // of the first game, which is also told, to try its sentences
	trialTime  = 3 * time.Second
)

// trial plays a few games of a profile. It finds errors that only show while playing, and warns of what the profile
// itself declares but never comes into play.
type trial struct {
	game     *Game
	deadline time.Time
	turns    int
	games    int
	ends     map[string]int
	fired    map[*model.Event]bool
}

func (g *Game) runTrials(report *diag.Report) (failure []Diagnostic) {
	t := trial{game: g, deadline: time.Now().Add(trialTime), ends: map[string]int{}, fired: map[*model.Event]bool{}}
	told := g.Start(Setup{Seed: 1, Listen: func(Event) {}})
	err := t.play(told, toldTurns)
	if err == nil {
		_, err = told.Board()
	}
	match, seed := g.Start(Setup{Verify: true}), int64(1)
	for t.games, t.ends = 0, map[string]int{}; err == nil && t.games < trialGames && t.turns < trialTurns && time.Now().Before(t.deadline); {
		seed = int64(t.games + 1)
		match.Restart(seed)
		err = t.play(match, trialTurns/4)
	}
	if found, ok := errors.AsType[*Error](err); ok {
		d := &found.Diagnostics[0]
		d.Message = Text(diag.InTrial.With(words.Text(d.Message), words.Plain(strconv.FormatInt(seed, 10))))
		return found.Diagnostics
	}
	t.warn(report)
	return nil
}

func (t *trial) play(match *Match, mostTurns int) error {
	for round := 1; ; round++ {
		status, err := match.Advance()
		if err != nil || status == Over {
			break
		}
		if match.Turns() >= mostTurns || round >= mostTurns || round&(round-1) == 0 && time.Now().After(t.deadline) {
			match.Stop()
		}
	}
	result, err := match.Result()
	t.games, t.turns = t.games+1, t.turns+max(match.Turns(), match.round())
	t.ends[result.End]++
	for _, event := range t.game.model.Events {
		t.fired[event] = t.fired[event] || match.global(event.Fired) != 0
	}
	return err
}

func (t *trial) warn(report *diag.Report) {
	game, own, games := t.game.model, t.game.root.At.File, words.Count(t.games)
	for name, param := range t.game.params() {
		if param.At.File == own && !game.Used[param] {
			report.Warn(diag.UnusedParam.At(param.At, words.Quote(name)))
		}
	}
	for _, event := range game.Events {
		if event.At.File == own && !t.fired[event] && t.games > 0 {
			report.Warn(diag.IdleEvent.At(event.At, games))
		}
	}
	for _, end := range game.Ends {
		if end.At.File == own && t.ends[end.Name] == 0 && t.games > 0 {
			report.Warn(diag.IdleEnd.At(end.At, words.Quote(end.Name), games))
		}
	}
	if unended := t.ends["round_limit"] + t.ends["stopped"]; 10*unended > 9*t.games {
		at := t.game.root.At
		if limit := t.game.root.Get("max_rounds"); limit != nil && limit.At.File == own {
			at = limit.KeyAt
		}
		report.Warn(diag.RarelyEnds.At(at, words.Count(unended), games))
	}
}
