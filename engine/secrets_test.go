package engine_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// Two games that differ only in what the second seat holds must look alike to the first, in events, questions and results.
func TestNoSeatIsShownAnothersCards(t *testing.T) {
	game := load(t, "rails", engine.Options{Players: []engine.Seats{{Group: "human", Count: 2}}, Rounds: 6})
	seenBy := func(seat int, disturbed bool) string {
		var seen strings.Builder
		match := game.Start(engine.Setup{Seed: 1, Listen: func(e engine.Event) {
			if e.Only == 0 || e.Only == seat {
				fmt.Fprintln(&seen, e.Kind, e.Name, e.Who, e.Value, e.Text)
			}
		}})
		inner := match.Inner()
		for status, _ := match.Advance(); inner.Round() < 6; status, _ = match.Advance() {
			if status != engine.Deciding {
				continue
			}
			d, _ := match.Decision()
			if result, _ := match.Result(); d.Seat == seat {
				fmt.Fprintln(&seen, d.Question, d.Options, d.Facts, d.Suggested, result.SeenBy(seat))
			}
			if disturbed && inner.Round() == 0 && d.Seat == 1 {
				enginetest.Disturb(inner, rand.New(rand.NewPCG(2, 2)))
			}
			// The second seat draws blind, and tickets every other round.
			answer := cmp.Or(map[string]string{"move": "cards", "again": "no"}[d.Name], d.Options[0].ID)
			if d.Seat == 2 && d.Name == "card" {
				answer = "none"
			} else if d.Seat == 2 && d.Name == "move" && inner.Round()%2 == 0 {
				answer = "tickets"
			}
			var err error
			if d.Seat == 1 && d.Name == "move" { // made to pass, since any card that it drew would come from the disturbed deck
				pass, _ := inner.Machine.Question.Step.Result().Type.Enum.Find("pass")
				inner.Machine.Question.Suggested = pass
				err = inner.Consult(nil)
			} else {
				err = match.Answer(answer)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		return seen.String()
	}
	if plain := seenBy(1, false); plain != seenBy(1, true) || !strings.Contains(plain, "Player 2 draws from the deck") {
		t.Errorf("the first seat can tell the games apart, or saw nothing:\n%s", plain)
	}
	if seenBy(2, false) == seenBy(2, true) {
		t.Error("the second seat's cards were not changed")
	}
}
