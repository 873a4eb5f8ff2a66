package studio

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/table"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

func TestPeopleWithSecretsHandTheScreenOver(t *testing.T) {
	f := openStudio(t, nil)
	game := f.follow("match/start", fields{"builtin": "rails", "seed": "1", "seats": []int{1, 2}})
	for _, seat := range []int{1, 2} {
		if game.HandOver != seat || game.Question != nil {
			t.Fatalf("before seat %d: hand-over to %d, question %v", seat, game.HandOver, game.Question)
		}
		f.refuses("match/answer", fields{"id": game.ID, "from": len(game.Frames), "answer": "yes"}, "not possible")
		game = f.follow("match/reveal", fields{"id": game.ID})
		game = f.answer(game)
		if story := game.story(); strings.Contains(story, " keeps ") || game.Frames[len(game.Frames)-1].Mine != nil {
			t.Errorf("once seat %d has played, its secrets stay on the screen:\n%s", seat, story)
		}
	}
	game = f.follow("match/reveal", fields{"id": game.ID})
	if story := game.story(); !strings.Contains(story, "Player 1 keeps") || strings.Count(story, " keeps ") != 1 {
		t.Errorf("seat 1 reads:\n%s", story)
	}
	if game = f.answerWith(game, "route"); game.Question == nil {
		t.Error("seat 1 lost the screen in the middle of its turn")
	}
}

func TestGoingBackAndChangingLanguageKeepTheGame(t *testing.T) {
	f := openStudio(t, nil)
	first := f.answer(f.follow("match/start", fields{"builtin": "monopoly", "seed": "1", "seats": []int{1}}))
	later := f.answer(f.answer(first))
	f.refuses("match/answer", fields{
		"id": first.ID, "from": len(first.Frames), "answer": later.Question.Suggested.ID,
	}, "not possible")
	french := ask[seen](f, "match/next?lang=fr", fields{"id": first.ID})
	if !strings.Contains(french.story(), "Manche 1") {
		t.Errorf("in French:\n%s", french.story())
	}
	again := f.follow("match/next", fields{"id": first.ID})
	if again.story() != later.story() {
		t.Errorf("back in English:\n%s", again.story())
	}
	back := f.follow("match/rewind", fields{"id": first.ID, "frame": len(first.Frames) - 1})
	if back.story() != first.story() || *back.Question != *first.Question {
		t.Errorf("after going back:\n%s", back.story())
	}
}

func TestASaveGoesOnFromTheRoundShown(t *testing.T) {
	f := openStudio(t, map[string]string{"saves/1.json": "another game"})
	game := f.follow("match/start", fields{"builtin": "socialiste", "seed": "1"})
	save := func(want int) {
		t.Helper()
		shown := slices.IndexFunc(game.Frames, func(f table.Frame) bool { return f.Round == 3 })
		got := ask[saveMatchReply](f, "match/save", fields{"id": game.ID, "frame": shown}).Number
		if got != want {
			t.Errorf("saved as %d, want %d", got, want)
		}
	}
	save(2)
	save(2)
	f.put("saves/2.json", "changed meanwhile")
	save(3)
	_, rest, _ := strings.Cut(game.story(), "Round 4\n")
	resumed := f.follow("match/resume", fields{"number": 3})
	if resumed.story() != "Round 4\n"+rest {
		t.Errorf("resumed as:\n%.300s", resumed.story())
	}
	f.refuses("match/resume", fields{"number": 1}, "saves/1.json")
}

func TestAnotherLineOfPlayTakesAnotherSave(t *testing.T) {
	f := openStudio(t, nil)
	first := f.follow("match/start", fields{"builtin": "monopoly", "seed": "7", "seats": []int{1}})
	save := func(game seen) int {
		return ask[saveMatchReply](f, "match/save", fields{"id": game.ID, "frame": len(game.Frames) - 1}).Number
	}
	atFirst, sequel := save(first), save(f.answerWith(first, "yes"))
	if atFirst != 1 || sequel != 1 {
		t.Errorf("saved as %d, then %d", atFirst, sequel)
	}
	back := f.follow("match/rewind", fields{"id": first.ID, "frame": len(first.Frames) - 1})
	if number := save(f.answer(f.answer(f.answerWith(back, "no")))); number != 2 {
		t.Errorf("the other line was saved as %d", number)
	}
	f.refuses("match/answer", fields{"id": first.ID, "revision": 0}, "another tab")
}

func TestStoppingSavesTheGamesThatPeopleWerePlaying(t *testing.T) {
	f := openStudio(t, nil)
	ask[seen](f, "match/start", fields{"builtin": "socialiste", "seed": "1"})
	game := f.answer(f.answer(f.follow("match/start", fields{"builtin": "monopoly", "seed": "7", "seats": []int{1}})))
	if numbers, err := f.SaveGamesUnderWay(); err != nil || !slices.Equal(numbers, []int{1}) {
		t.Fatalf("saved as %v, with %v", numbers, err)
	}
	resumed := f.follow("match/resume", fields{"number": 1})
	last := func(s seen) int { return s.Frames[len(s.Frames)-1].Turn }
	if last(resumed) != last(game) || *resumed.Question != *game.Question || f.file("saves/2.json") != "" {
		t.Errorf("left at turn %d with %v, resumed at turn %d with %v",
			last(game), game.Question, last(resumed), resumed.Question)
	}
}

func TestStoppingSavesAGameThatPeopleHaveFinished(t *testing.T) {
	f := openStudio(t, nil)
	game := f.follow("match/start", fields{"builtin": "public-goods", "seed": "7", "seats": []int{1}})
	for game.Question != nil {
		game = f.answerWith(game, "7")
	}
	_, err := f.SaveGamesUnderWay()
	f.must(err)
	resumed := f.follow("match/resume", fields{"number": 1})
	if game.Ending == nil || !reflect.DeepEqual(resumed.Ending, game.Ending) {
		t.Errorf("it ended with %v, and its save with %v", game.Ending, resumed.Ending)
	}
}

func TestOnlyItsPlayersGiveUpAGame(t *testing.T) {
	f := openStudio(t, nil)
	game := f.answer(f.follow("match/start", fields{"builtin": "hanoi", "seed": "1", "seats": []int{1}}))
	for _, abandons := range []bool{false, true} {
		ask[seen](f, "match/start", fields{"builtin": "hanoi", "seed": "1", "replaces": game.ID, "abandons": abandons})
		if listed := strings.Contains(f.post("library", nil), game.ID); listed == abandons {
			t.Errorf("abandoned: %v; listed: %v", abandons, listed)
		}
	}
}

func TestOnlyTheLatestGamesStayOpen(t *testing.T) {
	f := openStudio(t, nil)
	var ids []string
	for range mostOpen[onlyWatched] + 1 {
		ids = append(ids, ask[seen](f, "match/start", fields{"builtin": "hanoi", "seed": "1"}).ID)
	}
	f.refuses("match/next", fields{"id": ids[0]}, "no longer open")
	ask[seen](f, "match/next", fields{"id": ids[1]})
}

func TestEachPaymentHasItsExplanation(t *testing.T) {
	f := openStudio(t, nil)
	game, paid := f.follow("match/start", fields{"builtin": "socialiste", "seed": "1"}), 0
	for i, frame := range game.Frames[:40] {
		for _, l := range frame.Lines {
			if l.Kind != engine.Paid || l.Seat == 0 {
				continue
			}
			paid++
			why := ask[table.Reason](f, "match/why", fields{"id": game.ID, "frame": i, "why": l.Why})
			if why.Value != l.Amount && why.Rounded != l.Amount {
				t.Errorf("%s is explained by %+v", l.Text, why)
			}
		}
	}
	if paid == 0 {
		t.Error("nothing was paid")
	}
}

func TestAnExplanationGivesNoSecretToAPerson(t *testing.T) {
	const text = child + `max_rounds = 1
variables.pot = { type = "money", start = 700, hidden = "all" }
events = [{ on = "round_end", steps = [{ pay = "min(pot, 123)", from = "state", to = "seats[0]" }] }]
`
	f := openStudio(t, nil)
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

func TestAnEndlessScenarioFailsAlone(t *testing.T) {
	const endless = child + "[[events]]\nwhen = 'round == 2'\nsteps = [{ while = 'round > 0', say = 'Again.' }]\n"
	f := openStudio(t, nil)
	bystander := f.follow("match/start", fields{"builtin": "hanoi", "seed": "1", "seats": []int{1}})
	request := fields{"path": "loop.toml", "text": endless, "seed": "1", "games": 100}
	if found := ask[checked](f, "check", request).Diagnostics; len(found) != 1 || found[0].Line != 4 {
		t.Errorf("check: %v", found)
	}
	blamesTheLoop := func(p *text.Problem) bool { return p != nil && p.Diagnostics[0].Line == 4 }
	game := f.follow("match/start", request)
	if !blamesTheLoop(game.Failure) || !strings.Contains(game.story(), "Round 1") {
		t.Errorf("play: %v", game.Failure)
	}
	failure := f.awaitComparison(ask[progress](f, "comparison/start", request)).Failure
	if !blamesTheLoop(failure) || !strings.Contains(failure.Message, "seed") {
		t.Errorf("compare: %v", failure)
	}
	if f.answer(bystander).Question == nil {
		t.Error("another game did not go on")
	}
}

func TestSavedGamesDoNotCrowdOutAnUnsavedOne(t *testing.T) {
	var all openGames
	unsaved := &openGame{id: "unsaved"}
	unsaved.isPlayed.Store(true)
	unsaved.unsaved.Store(&table.Summary{})
	all.add(unsaved, replacement{})
	for i := range 2 * mostOpen[answersSaved] {
		saved := &openGame{id: strconv.Itoa(i)}
		saved.isPlayed.Store(true)
		all.add(saved, replacement{})
	}
	if all.use("unsaved") == nil || all.use("0") != nil {
		t.Error("the unsaved game was closed, or the oldest saved one was not")
	}
}
