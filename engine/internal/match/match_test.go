package match_test

import (
	"errors"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

const rest = `{ kind = "rest" }`

// smallGame is one round of Anti-monopoly for two, with one cell after the start.
func smallGame(t *testing.T, cell, event string) *engine.Game {
	t.Helper()
	return enginetest.Load(t, enginetest.Write(t, "p.toml", `rules = "antimonopoly"
		players = [{ strategy = "aggressive", count = 2 }]
		cells = [`+rest+`, `+cell+`]
		events = [`+event+`]`), engine.Options{Rounds: 1})
}

func TestAWrongAnswerLeavesTheDecisionWaiting(t *testing.T) {
	game := smallGame(t, `{ kind = "investment", name = "a", price = 100, yield = 0 }`, "")
	match := game.Start(engine.Setup{Controlled: []int{1}, Dice: []int{1, 2}})
	if _, err := match.Decision(); err == nil || match.Answer("yes") == nil {
		t.Error("there was a decision before anything was played")
	}
	tired := errors.New("tired")
	if _, err := match.Play(func(engine.Decision) (string, error) { return "", tired }); !errors.Is(err, tired) {
		t.Errorf("the agent's error became %v", err)
	}
	if _, err := match.Play(func(engine.Decision) (string, error) { return "maybe", nil }); err == nil {
		t.Error("a wrong answer was taken")
	}
	if result := enginetest.MustPlay(t, match, func(engine.Decision) (string, error) { return "no", nil }); result.Players[0].Values.Get("holdings").Int() != 0 {
		t.Error("the player bought after saying no")
	}
}

func TestStopRunsTheFinishEvents(t *testing.T) {
	game := smallGame(t, rest, `{ on = "finish", steps = [{ pay = 5, from = "state", to = "seats[1]" }] }`)
	match := game.Start(engine.Setup{AskDice: true})
	if status, err := match.Advance(); status != engine.Deciding || err != nil {
		t.Fatal(status, err)
	}
	match.Stop()
	if result := enginetest.MustPlay(t, match, nil); result.End != "stopped" || len(result.Winners) != 1 || result.Winners[0] != 2 {
		t.Errorf("the end is %s, and the winners %v", result.End, result.Winners)
	}
}

func TestMisuseIsAnError(t *testing.T) {
	game := enginetest.Load(t, "socialiste", engine.Options{})
	if _, err := game.Start(engine.Setup{Controlled: []int{9}}).Play(nil); err == nil {
		t.Error("seat 9 was accepted")
	}
	var match *engine.Match
	var inner, ofClone error
	match = game.Start(engine.Setup{Listen: func(engine.Event) {
		_, inner = match.Advance()
		_, ofClone = match.Clone().Advance()
	}})
	if _, err := match.Advance(); err != nil || inner == nil || ofClone == nil {
		t.Errorf("playing from a listener gave %v and %v, and the match %v", inner, ofClone, err)
	}
}

func TestVerifyFindsABrokenInvariant(t *testing.T) {
	game := smallGame(t, rest, `{ steps = [{ add = 1, to = "state.cash" }] }`)
	match := game.Start(engine.Setup{Verify: true})
	_, err := match.Play(nil)
	if enginetest.DiagnosticsOf(t, err)[0].Code != "broken-invariant" {
		t.Errorf("making money gave %v", err)
	}
	if _, again := match.Result(); !errors.Is(again, err) {
		t.Errorf("the next call gave another error: %v", again)
	}
}
