package engine

import (
	"errors"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Trials are bounded in steps rather than in time, so that they are the same on every machine.
const (
	trialGames = 100
	trialSteps = 12_000_000
	gameSteps  = trialSteps / 4
	toldSteps  = 400_000 // for one more game, which is told, to try its sentences
)

// trial plays a few games of a profile. It finds errors that only show while playing, and warns of what the profile
// itself declares but never comes into play.
type trial struct {
	game   *Game
	games  int
	rounds int
	ends   map[string]int
	fired  map[*model.Event]bool
}

func newTrial(game *Game) *trial {
	return &trial{game: game, ends: map[string]int{}, fired: map[*model.Event]bool{}}
}

// run gives the error that a game ended with, if any; otherwise it adds its warnings to the report.
func (t *trial) run(report *diag.Report) []Diagnostic {
	match := t.game.Start(Setup{Verify: true})
	for steps := int64(0); t.games < trialGames && steps < trialSteps; steps += gameSteps - match.machine.Allowance {
		t.games++
		match.Restart(int64(t.games))
		match.followSuggestions()
		match.machine.Allowance = gameSteps
		result, err := match.Play(nil)
		if err != nil {
			return inTrial(err, t.games)
		}
		t.rounds += result.Rounds
		t.ends[result.End]++
		for _, event := range t.game.model.Events {
			t.fired[event] = t.fired[event] || match.global(event.Fired) != 0
		}
	}
	told := t.game.Start(Setup{Seed: 1, Listen: func(Event) {}})
	told.followSuggestions()
	told.machine.Allowance = toldSteps
	_, err := told.Play(nil)
	if err == nil {
		_, err = told.Board()
	}
	if err != nil {
		return inTrial(err, 1)
	}
	t.warn(report)
	return nil
}

func inTrial(err error, seed int) []Diagnostic {
	failure, _ := errors.AsType[*Error](err) // a match without an agent has no other
	d := failure.Diagnostics[0]
	d.Message = Text(diag.InTrial.With(words.Text(d.Message), words.Count(seed)))
	return []Diagnostic{d}
}

func (t *trial) warn(report *diag.Report) {
	game, own, games := t.game.model, t.game.root.At.File, words.Count(t.games)
	for name, param := range t.game.model.NamedParams() {
		if param.At.File == own && !game.Used[param] {
			report.Warn(diag.UnusedParam.At(param.At, words.Quote(name)))
		}
	}
	const enoughRounds = 100
	if t.ends["stopped"] == t.games && t.rounds < enoughRounds*t.games { // so slow a game that little of it was seen
		return
	}
	for _, event := range game.Events {
		if event.At.File == own && !t.fired[event] {
			report.Warn(diag.IdleEvent.At(event.At, games))
		}
	}
	for _, end := range game.Ends {
		if end.At.File == own && t.ends[end.Name] == 0 {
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
