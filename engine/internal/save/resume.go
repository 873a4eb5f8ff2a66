package save

import (
	"cmp"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/match"
	"amrules/engine/internal/words"
)

// Amendments are what may change in the game when it is resumed.
type Amendments struct {
	Set     load.Settings // from the next round that begins
	Rounds  int
	Explain bool
	NoHints bool
}

// Resume builds the game from the files in the save, and goes on with the match. Its error is a [*load.Error].
func (f File) Resume(amended Amendments, setup match.Setup) (*match.Match, error) {
	saved := f.game
	began := load.Options{
		Set: saved.Set, Board: saved.Board, Players: saved.Players, Names: saved.Names, Strategies: saved.Strategies,
		Rounds: cmp.Or(amended.Rounds, saved.Rounds), Explain: amended.Explain, NoHints: saved.NoHints || amended.NoHints,
	}
	var changes []load.Settings
	if len(saved.History) > 0 {
		began.Set, changes = saved.History[0], saved.History[1:]
	}
	game, err := load.Resumed(saved.Profile, saved.Files, began, changes)
	if err != nil {
		return nil, err
	}
	game.ForNewMatch().Warnings = nil // they were given when it began

	m, unfit := match.Resume(saved.checkpoint(game), setup)
	if unfit != "" {
		return nil, f.refused(diag.UnfitSave.With(words.Quote(unfit)))
	}
	pending := load.Merged(saved.Then, amended.Set)
	if len(pending) == 0 {
		return m, nil
	}

	next, err := load.Resumed(saved.Profile, saved.Files, began, append(slices.Clip(changes), pending))
	if err != nil {
		return nil, err
	}
	if problem := game.CheckShape(next.ForNewMatch()); problem != nil {
		return nil, load.Failure(problem)
	}
	warnings := next.ForNewMatch().ChangeWarnings(amended.Set)
	game.ForNewMatch().Warnings, next.ForNewMatch().Warnings = warnings, warnings

	betweenRounds := !saved.Midway && saved.State != nil
	err = m.ChangeRules(next, betweenRounds)
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (s savedGame) checkpoint(game *load.Game) match.Checkpoint {
	return match.Checkpoint{
		Game: game, Seed: s.Seed, Order: s.Order, AskDice: s.AskDice, Controlled: s.Seats,
		State: s.State, Samples: s.Charts, Dice: s.Dice, Answers: s.Answers, Early: s.Early, Midway: s.Midway,
	}
}
