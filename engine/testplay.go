package engine

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// rehearsal plays the script of a test.
type rehearsal struct {
	*Match
	test    *model.Test
	answers []model.Answer
	begun   bool // the script applies
	story   []string
}

// playTest plays the game's test. After the round saveAfter, if that is not 0, it goes on from a save.
func (g *Game) playTest(language Language, saveAfter int) (match *Match, result Result, story []string, err error) {
	r := &rehearsal{test: g.model.Test, answers: g.model.Test.Answers, begun: !g.model.Test.Waits}
	setup := Setup{Seed: r.test.Seed, Dice: r.test.Dice, Language: language, Verify: true, Saveable: saveAfter > 0, Listen: r.listen}
	for seat := 1; len(r.answers) > 0 && seat <= len(g.model.Player.Rows); seat++ {
		setup.Controlled = append(setup.Controlled, seat)
	}
	r.Match = g.Start(setup)
	if r.machine.AskAlways = true; !r.begun {
		r.machine.Dice = nil
	}
	for status := Playing; status != Over && err == nil; {
		switch status, err = r.Advance(); {
		case err != nil:
		case status == Deciding:
			err = r.consult(r.decide)
		case status == Playing && r.round() == saveAfter:
			saveAfter, err = 0, r.saveAndResume()
		}
	}
	switch {
	case err != nil:
	case len(r.answers) > 0:
		err = failureOf(diag.AnswerLeft.At(r.answers[0].At))
	case saveAfter > 0:
		err = failureOf(diag.ResumedDiffers.At(r.test.At))
	default:
		result, err = r.Result()
	}
	return r.Match, result, r.story, err
}

func (r *rehearsal) listen(e Event) {
	const longest = 5000
	switch {
	case e.Kind == situationSetUp:
		r.begun, r.machine.Dice = true, r.dice
	case e.Text != "" && len(r.story) < longest:
		r.story = append(r.story, e.Text)
	}
}

func (r *rehearsal) saveAndResume() error {
	resumed, unfit := r.game.resume(r.saved(), r.setup)
	if unfit != "" {
		return failureOf(diag.ResumedDiffers.At(r.test.At))
	}
	r.Match, resumed.machine.AskAlways = resumed, true
	return nil
}

func (r *rehearsal) decide(d Decision) (string, error) {
	if len(r.answers) == 0 || !r.begun {
		return d.Suggested, nil
	}
	answer := r.answers[0]
	if answer.Decision != d.Name && (answer.Decision != "" || len(d.Options) == 1) {
		return d.Suggested, nil
	}
	r.answers = r.answers[1:]
	for _, refused := range answer.Refused {
		if _, offered := d.Find(refused.Text); offered {
			return "", failureOf(diag.NotRefused.At(refused.At, words.Text(d.Question)))
		}
	}
	if id, offered := d.Find(answer.Text); offered {
		return id, nil
	}
	var offered []string
	for _, option := range d.Options {
		offered = append(offered, cmp.Or(option.name.En, option.ID))
	}
	return "", failureOf(diag.IllegalAnswer.At(answer.At, words.Text(d.Question)).Suggest(answer.Text, offered))
}
