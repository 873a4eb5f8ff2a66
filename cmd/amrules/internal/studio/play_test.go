package studio

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
)

// toldBy gives the events of a game in which people follow the suggestions.
func toldBy(t *testing.T, profile string, seats ...int) (events []engine.Event) {
	game, err := engine.Load("builtin:"+profile, engine.Options{})
	if err == nil {
		_, err = game.Start(engine.Setup{Seed: 1, Controlled: seats, Listen: func(e engine.Event) { events = append(events, e) }}).Play(nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(events, func(e engine.Event) bool {
		return e.Text == "" || e.Kind == engine.TurnBegins || e.Kind == engine.TurnEnds
	})
}

func storyOf(events []engine.Event) string {
	var story strings.Builder
	for _, event := range events {
		story.WriteString(event.Text + "\n")
	}
	return story.String()
}

func TestASpectatorIsToldTheEnginesGame(t *testing.T) {
	f := serveFolder(t, nil)
	for _, name := range []string{"socialiste", "monopoly-quick", "playground", "rails", "roborally", "hanoi"} {
		game := f.follow("match/start", fields{"builtin": name, "seed": "1"})
		if game.Ending == nil || game.story() != storyOf(toldBy(t, name)) {
			t.Errorf("%s is told otherwise; failure: %v", name, game.Failure)
		}
		if len(ask[struct{ Rules []rule }](f, "handout", fields{"builtin": name}).Rules) == 0 {
			t.Errorf("the handout of %s has no rules", name)
		}
	}
}

func TestAPersonIsSentOnlyTheirOwnSecrets(t *testing.T) {
	f := serveFolder(t, nil)
	game := f.follow("match/start", fields{"builtin": "rails", "seed": "1", "seats": []int{2}})
	hand := slices.IndexFunc(game.Game.Columns, func(c column) bool { return c.Name == "hand" })
	for game.Question != nil {
		game = f.answer(game)
	}
	all := toldBy(t, "rails", 2)
	own := slices.DeleteFunc(slices.Clone(all), func(e engine.Event) bool { return e.Only != 0 && e.Only != 2 })
	if len(own) == len(all) || game.story() != storyOf(own) {
		t.Error("the story is not that of seat 2")
	}
	for _, frame := range game.Frames[:len(game.Frames)-1] { // at the end, all is shown
		for _, player := range frame.Players.Set {
			if player.Values[hand].Text != "" {
				t.Fatalf("turn %d shows the hand of seat %d", frame.Turn, player.Seat)
			}
		}
	}
	if mine := game.Frames[0].Mine[hand].Items; len(mine) != 4 {
		t.Errorf("their own hand is %v", mine)
	}
}

func TestPeopleWithSecretsHandTheScreenOver(t *testing.T) {
	f := serveFolder(t, nil)
	game := f.follow("match/start", fields{"builtin": "rails", "seed": "1", "seats": []int{1, 2}})
	for _, seat := range []int{1, 2} {
		if game.HandOver != seat || game.Question != nil {
			t.Fatalf("before seat %d: hand-over to %d, question %v", seat, game.HandOver, game.Question)
		}
		f.refuses("match/answer", fields{"id": game.ID, "from": len(game.Frames), "answer": "yes"}, "not possible")
		game = f.follow("match/reveal", fields{"id": game.ID})
		for game.Question != nil {
			game = f.answer(game)
		}
		story := f.follow("match/next", fields{"id": game.ID}).story()
		if !strings.Contains(story, "Player "+strconv.Itoa(seat)+" keeps") || strings.Count(story, " keeps ") != 1 {
			t.Errorf("seat %d reads:\n%s", seat, story)
		}
	}
}

func TestGoingBackAndChangingLanguageKeepTheGame(t *testing.T) {
	f := serveFolder(t, nil)
	first := f.answer(f.follow("match/start", fields{"builtin": "monopoly", "seed": "1", "seats": []int{1}}))
	later := f.answer(f.answer(first))
	f.refuses("match/answer", fields{"id": first.ID, "from": len(first.Frames), "answer": later.Question.Suggested.ID}, "not possible")
	if french := ask[seen](f, "match/next?lang=fr", fields{"id": first.ID}); !strings.Contains(french.story(), "Manche 1") {
		t.Errorf("in French:\n%s", french.story())
	}
	if again := f.follow("match/next", fields{"id": first.ID}); again.story() != later.story() {
		t.Errorf("back in English:\n%s", again.story())
	}
	if back := f.follow("match/rewind", fields{"id": first.ID, "frame": len(first.Frames) - 1}); back.story() != first.story() || *back.Question != *first.Question {
		t.Errorf("after going back:\n%s", back.story())
	}
}

func TestASaveGoesOnFromTheRoundShown(t *testing.T) {
	f := serveFolder(t, map[string]string{"saves/1.json": "another game"})
	game := f.follow("match/start", fields{"builtin": "socialiste", "seed": "1"})
	save := func(want int) {
		t.Helper()
		shown := slices.IndexFunc(game.Frames, func(f frame) bool { return f.Round == 3 })
		if got := ask[savedGame](f, "match/save", fields{"id": game.ID, "frame": shown}).Number; got != want {
			t.Errorf("saved as %d, want %d", got, want)
		}
	}
	save(2)
	save(2)
	f.put("saves/2.json", "changed meanwhile")
	save(3)
	_, rest, _ := strings.Cut(game.story(), "Round 4\n")
	if resumed := f.follow("match/resume", fields{"number": 3}); resumed.story() != "Round 4\n"+rest {
		t.Errorf("resumed as:\n%.300s", resumed.story())
	}
	f.refuses("match/resume", fields{"number": 1}, "saves/1.json")
}

func TestEachPaymentHasItsExplanation(t *testing.T) {
	f := serveFolder(t, nil)
	game, paid := f.follow("match/start", fields{"builtin": "socialiste", "seed": "1"}), 0
	for i, frame := range game.Frames[:40] {
		for _, l := range frame.Lines {
			if l.Kind != engine.Paid || l.Seat == 0 {
				continue
			}
			paid++
			if why := ask[reason](f, "match/why", fields{"id": game.ID, "frame": i, "why": l.Why}); why.Value != l.Amount && why.Rounded != l.Amount {
				t.Errorf("%s is explained by %+v", l.Text, why)
			}
		}
	}
	if paid == 0 {
		t.Error("nothing was paid")
	}
}

func TestASweepGivesItsReportAndItsRows(t *testing.T) {
	f := serveFolder(t, nil)
	request := fields{"path": "a.toml", "text": child, "param": "tax_scale", "values": "1 ; 1,5", "games": 10, "seed": "4"}
	done := f.awaitComparison(ask[status](f, "comparison/start", request))
	for file, want := range map[string]string{"report.html": "--games 10 --seed 4", "games.csv?lang=fr": "\na;1,5;", "games.xlsx": "xl/workbook.xml"} {
		if _, got := f.send(http.MethodGet, "comparison/"+done.ID+"/"+file, nil); !strings.Contains(got, want) || done.Played != 20 {
			t.Errorf("after %d games, %s lacks %q", done.Played, file, want)
		}
	}
	request["values"] = "1,,2"
	f.refuses("comparison/start", request, "FROM:TO:STEP")
	f.refuses("comparison/start", fields{"path": "a.toml", "text": child + "players = [{ strategy = 'human', count = 2 }]", "games": 1, "seed": "1"}, "human player")
}

func TestAComparisonCanBeCancelled(t *testing.T) {
	f := serveFolder(t, nil)
	started := ask[status](f, "comparison/start", fields{"builtin": "rails", "games": mostGames, "seed": "1"})
	ask[status](f, "comparison/cancel", fields{"id": started.ID})
	done := f.awaitComparison(started)
	if response, _ := f.send(http.MethodGet, "comparison/"+done.ID+"/report.html", nil); done.Played == done.Total || response.StatusCode != http.StatusOK {
		t.Errorf("%+v, with the report %s", done, response.Status)
	}
}

func TestAnExplanationGivesNoSecretToAPerson(t *testing.T) {
	const text = child + `max_rounds = 1
variables.pot = { type = "money", start = 700, hidden = "all" }
events = [{ on = "round_end", steps = [{ pay = "min(pot, 123)", from = "state", to = "seats[0]" }] }]
`
	f := serveFolder(t, nil)
	for _, seats := range [][]int{nil, {1}} {
		game := f.follow("match/start", fields{"path": "a.toml", "text": text, "seed": "1", "seats": seats})
		for game.Question != nil {
			game = f.answer(game)
		}
		last := game.Frames[len(game.Frames)-1].Lines[0]
		if !strings.Contains(last.Text, "€123") || (last.Why != 0) != (seats == nil) {
			t.Errorf("with people at %v: %+v", seats, last)
		}
	}
}

func TestAnExplanationGivesTheLabelsOfTheRules(t *testing.T) {
	f := serveFolder(t, nil)
	game := f.follow("match/start", fields{"builtin": "lessons/basic-income", "seed": "1"})
	labels := map[string]string{}
	var gather func(reason)
	gather = func(r reason) {
		labels[r.Text] = r.Label
		for _, part := range r.Parts {
			gather(part)
		}
	}
	for _, r := range f.tables.find(game.ID).reasons {
		gather(r)
	}
	for code, want := range map[string]string{
		"cell.price": "price", "player.holdings": "holdings", "rent(player, cell)": "rent", "yield_scale": "Multiplier of yields", "raised": "",
	} {
		if got, found := labels[code]; got != want || !found {
			t.Errorf("%s is labelled %q (found: %v)", code, got, found)
		}
	}
}

func TestAnAmountIsFoundWhole(t *testing.T) {
	for _, c := range [][3]string{
		{"Ada pays €5 of €500.", "€5", "Ada pays "},
		{"Ada pays €1,500.", "€1", ""},
		{"Player 2 gets €2.", "€2", "Player 2 gets "},
		{"Ada verse 200\u00a0€ sur 1\u202f200\u00a0€.", "200\u00a0€", "Ada verse "},
		{"Ada perd -5\u00a0€.", "5\u00a0€", ""},
	} {
		if before, found := textBefore(c[0], c[1]); found != (c[2] != "") || found && before != c[2] {
			t.Errorf("%q in %q comes after %q (%v)", c[1], c[0], before, found)
		}
	}
}
