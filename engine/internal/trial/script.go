package trial

import (
	"cmp"
	"context"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/match"
	"amrules/engine/internal/model"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// script plays a test: it gives its dice and its answers, and notes what is told.
type script struct {
	*match.Match
	test    *model.Test
	answers []model.Answer // still to give
	begun   bool           // the test's situation is set up, so its dice and answers apply
	story   []string
	result  state.Result
}

// playScript plays the game's test. After the round saveAfter, if that is not 0, it goes on from a save.
func playScript(ctx context.Context, game *load.Game, language words.Language, saveAfter int) (*script, error) {
	test := game.Model.Test
	s := &script{test: test, answers: test.Answers, begun: !test.Waits}
	setup := match.Setup{
		Seed: test.Seed, Dice: test.Dice, Verify: true, Saveable: saveAfter > 0,
		Listen: s.listen, Language: language, Hurry: func() bool { return ctx.Err() != nil },
	}
	if len(s.answers) > 0 {
		for i := range game.Model.Player.Rows {
			setup.Controlled = append(setup.Controlled, i+1)
		}
	}
	s.Match = match.Start(game, setup)
	s.Machine.AskAlways = true
	if !s.begun {
		s.Machine.Dice = nil
	}
	return s, s.play(ctx, saveAfter)
}

func (s *script) play(ctx context.Context, saveAfter int) (err error) {
	for status := match.Playing; status != match.Over; {
		status, err = s.Advance()
		err = cmp.Or(ctx.Err(), err)
		switch {
		case err != nil:
		case status == match.Deciding:
			err = s.Consult(s.decide)
		case status == match.Playing && s.Round() == saveAfter:
			saveAfter, err = 0, s.saveAndResume()
		}
		if err != nil {
			return err
		}
	}
	switch {
	case len(s.answers) > 0:
		return load.Failure(diag.AnswerLeft.At(s.answers[0].At))
	case saveAfter > 0:
		return load.Failure(diag.ResumedDiffers.At(s.test.At))
	}
	s.result, err = s.Result()
	return err
}

func (s *script) listen(_ *state.State, note machine.Note) {
	const longest = 5000
	switch {
	case note.Step.Verb == model.SetUp:
		s.begun, s.Machine.Dice = true, s.GivenDice()
	case note.Text != "" && len(s.story) < longest:
		s.story = append(s.story, note.Text)
	}
}

func (s *script) saveAndResume() error {
	checkpoint, err := s.Checkpoint()
	if err != nil {
		return err
	}
	resumed, unfit := match.Resume(checkpoint, s.Setup)
	if unfit != "" {
		return load.Failure(diag.ResumedDiffers.At(s.test.At))
	}
	s.Match, resumed.Machine.AskAlways = resumed, true
	return nil
}

// decide gives the test's next answer if it is meant for this decision, and otherwise the suggested one.
func (s *script) decide(d state.Decision) (string, error) {
	if len(s.answers) == 0 || !s.begun {
		return d.Suggested, nil
	}
	answer := s.answers[0]
	if answer.Decision != d.Name && (answer.Decision != "" || len(d.Options) == 1) {
		return d.Suggested, nil
	}
	s.answers = s.answers[1:]
	for _, refused := range answer.Refused {
		if _, offered := d.Find(refused.Text); offered {
			return "", load.Failure(diag.NotRefused.At(refused.At, d.Question))
		}
	}
	if id, offered := d.Find(answer.Text); offered {
		return id, nil
	}
	var offered []string
	for _, option := range d.Options {
		offered = append(offered, cmp.Or(option.Name.En, option.ID))
	}
	return "", load.Failure(diag.IllegalAnswer.At(answer.At, d.Question).Suggest(answer.Text, offered))
}
