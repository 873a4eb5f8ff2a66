package studio

import (
	"regexp"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/table"
)

func TestTheHintsOfAPuzzleLeadToItsGoal(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	for _, c := range []struct {
		puzzle, firstMove, ending string
		hints                     int
	}{
		{"roborally", "forward1", "reached its target", 6},
		{"hanoi", "AC", "on the last peg", 6},
		{"hanoi", "AB", "on the last peg", 7}, // after a wrong start
	} {
		game := f.follow("match/start", fields{"builtin": c.puzzle, "seed": "1", "seats": []int{1}})
		game = f.answerWith(game, c.firstMove)
		for i := 0; i < c.hints && game.Question != nil; i++ {
			game = f.answer(game)
		}
		if game.Ending == nil || !strings.Contains(game.Ending.Text, c.ending) {
			t.Errorf("%s, after %d hints:\n%s", c.puzzle, c.hints, game.story())
		}
	}
}

func TestALoanIsOfferedWithItsTerms(t *testing.T) {
	t.Parallel()
	const text = `extends = "lessons/state-loans"
players = [{ strategy = "aggressive", cash = 100, owns = ["Bank"] }, { strategy = "aggressive" }]
events = [{ on = "turn_start", steps = [{ pay = 300, from = "player", to = "state" }] }]
`
	f := openStudio(t, nil)
	request := fields{"path": "a.toml", "text": text, "seed": "1", "seats": []int{1}}
	const want = "must pay €300, with €100 in cash and a debt of €0. Borrow €200 from the State, at 5% a round?"
	if reply := f.post("match/start", request); !strings.Contains(reply, want) {
		t.Errorf("got %s", regexp.MustCompile(`"question".*|"problem".*`).FindString(reply))
	}
}

func TestThePlaygroundNamesItsPeopleInFrench(t *testing.T) {
	t.Parallel()
	view := ask[struct {
		Frames []table.Frame
	}](openStudio(t, nil), "match/start?lang=fr", fields{"builtin": "playground", "seed": "1"})
	first := view.Frames[0]
	var symbols, values string
	for _, cell := range first.Cells.Set {
		symbols += cell.Symbol
	}
	for _, figure := range first.Values.Set {
		values += figure.Text + ";"
	}
	pupil := first.Players.Set[0]
	if pupil.Name != "É1" || pupil.Piece != "É1" || strings.Count(symbols, "P") != 4 {
		t.Errorf("a pupil is %s, drawn as %s, and the teachers are drawn as %s", pupil.Name, pupil.Piece, symbols)
	}
	if !strings.Contains(values, "P1, P2, P3, P4") {
		t.Errorf("the patience figures are nobody's: %s", values)
	}
}
