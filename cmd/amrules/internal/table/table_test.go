package table

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, profile string, options engine.Options) *engine.Game {
	t.Helper()
	game, err := engine.Load("builtin:"+profile, options)
	must(t, err)
	return game
}

// sit starts a built-in game with the seed 1.
func sit(t *testing.T, profile string, seats ...int) *Table {
	t.Helper()
	table, err := Start(load(t, profile, engine.Options{Explain: true}), 1, seats, engine.English)
	must(t, err)
	return table
}

// watch plays up to a question or the end, and gives all that a viewer sees of the game.
func watch(t *testing.T, table *Table, viewer int) View {
	t.Helper()
	var frames []Frame
	for {
		table.PlayOn(t.Context(), len(frames))
		view := table.View(viewer, len(frames))
		frames = append(frames, view.Frames...)
		if !view.More {
			view.Frames = frames
			return view
		}
	}
}

// followSuggestion answers the next question of a seat. It gives false if there is none.
func followSuggestion(t *testing.T, table *Table, seat int) bool {
	t.Helper()
	question := watch(t, table, seat).Question
	if question != nil {
		must(t, table.Answer(seat, question.Suggested.ID))
	}
	return question != nil
}

func (v View) story() string {
	var story strings.Builder
	for _, frame := range v.Frames {
		for _, line := range frame.Lines {
			story.WriteString(line.Text + "\n")
		}
	}
	return story.String()
}

// toldBy gives the events of a game in which people follow the suggestions.
func toldBy(t *testing.T, profile string, seats ...int) (events []engine.Event) {
	t.Helper()
	listen := func(e engine.Event) {
		if e.Text != "" && e.Kind != engine.TurnBegins && e.Kind != engine.TurnEnds {
			events = append(events, e)
		}
	}
	match := load(t, profile, engine.Options{}).Start(engine.Setup{Seed: 1, Controlled: seats, Listen: listen})
	_, err := match.Play(nil)
	must(t, err)
	return events
}

func storyOf(events []engine.Event) string {
	var story strings.Builder
	for _, event := range events {
		story.WriteString(event.Text + "\n")
	}
	return story.String()
}

func TestASpectatorIsToldTheEnginesGame(t *testing.T) {
	for _, name := range []string{"socialiste", "monopoly-quick", "playground", "rails", "roborally", "hanoi", "market"} {
		view := watch(t, sit(t, name), 0)
		if view.Ending == nil || view.story() != storyOf(toldBy(t, name)) {
			t.Errorf("%s is told otherwise; failure: %v", name, view.Failure)
		}
	}
}

func TestAPersonIsSentOnlyTheirOwnSecrets(t *testing.T) {
	table := sit(t, "rails", 2)
	for more := true; more; {
		more = followSuggestion(t, table, 2)
	}
	view, all := watch(t, table, 2), toldBy(t, "rails", 2)
	own := slices.DeleteFunc(slices.Clone(all), func(e engine.Event) bool { return e.Only != 0 && e.Only != 2 })
	if len(own) == len(all) || view.story() != storyOf(own) {
		t.Error("the story is not that of seat 2")
	}
	hand := slices.IndexFunc(table.View(2, 0).Game.Columns, func(c Column) bool { return c.Name == "hand" })
	for _, frame := range view.Frames[:len(view.Frames)-1] { // at the end, all is shown
		for _, player := range frame.Players.Set {
			if player.Values[hand].Text != "" {
				t.Fatalf("turn %d shows the hand of seat %d", frame.Turn, player.Seat)
			}
		}
	}
	if mine := view.Frames[0].Mine[hand].Items; len(mine) != 4 {
		t.Errorf("their own hand is %v", mine)
	}
}

func TestEachSeatHasItsOwnViewAndAnswersItsOwnQuestions(t *testing.T) {
	table := sit(t, "rails", 1, 2)
	first, second := watch(t, table, 1), watch(t, table, 2)
	if first.Question == nil || second.Question != nil || second.WaitingFor != 1 {
		t.Fatalf("seat 1 is asked %v; seat 2 is asked %v", first.Question, second.Question)
	}
	if waiting := table.Waiting(); !slices.Equal(waiting, []int{1}) {
		t.Errorf("it waits for %v", waiting)
	}
	if reflect.DeepEqual(first.Frames[0].Mine, second.Frames[0].Mine) || watch(t, table, 0).Frames[0].Mine != nil {
		t.Error("a hand is shown to the wrong viewer")
	}
	err := table.Answer(2, first.Question.Suggested.ID)
	if !errors.Is(err, ErrBadAnswer) || table.IsPlayed() {
		t.Errorf("an answer from seat 2 gave %v", err)
	}
}

func TestAnEarlierFrameIsSavedAsItWasThen(t *testing.T) {
	table := sit(t, "monopoly", 1)
	followSuggestion(t, table, 1)
	frame := len(watch(t, table, 1).Frames) - 1
	then, point, err := table.SaveAt(t.Context(), frame)
	must(t, err)
	if table.HasAnswersBeyond(point) || !table.HasAnswersBeyond(Checkpoint{}) {
		t.Error("the save is not the one that holds the first answer")
	}

	followSuggestion(t, table, 1)
	watch(t, table, 1)
	replayed, _, err := table.SaveAt(t.Context(), frame)
	must(t, err)
	if !bytes.Equal(replayed, then) || !table.HasAnswersBeyond(point) {
		t.Errorf("after another answer, the frame is saved as:\n%.300s", replayed)
	}
}

func savedAfterTwoAnswers(t *testing.T) (*Table, []byte) {
	t.Helper()
	table := sit(t, "monopoly", 1)
	followSuggestion(t, table, 1)
	followSuggestion(t, table, 1)
	save, err := table.SaveLatest()
	must(t, err)
	return table, save
}

func TestAGameThatIsBeingRetoldIsSavedWithAllItsAnswers(t *testing.T) {
	table, before := savedAfterTwoAnswers(t)
	must(t, table.SetLanguage(engine.French))
	after, err := table.SaveLatest()
	must(t, err)
	if before == nil || !bytes.Equal(before, after) {
		t.Errorf("it is saved as:\n%.300s", after)
	}
}

func TestAGameThatOutgrowsItsHistoryEnds(t *testing.T) {
	table := sit(t, "playground")
	table.kept = mostKept
	if failure := watch(t, table, 0).Failure; failure == nil || failure.Message != tooLong.En {
		t.Errorf("got %v", failure)
	}
}

func TestAGameThatTheTableGivesUpOnIsStillSaved(t *testing.T) {
	table, before := savedAfterTwoAnswers(t)
	table.kept = mostKept
	if watch(t, table, 1).Failure == nil {
		t.Fatal("the game goes on")
	}
	after, err := table.SaveLatest()
	must(t, err)
	if before == nil || !bytes.Equal(before, after) {
		t.Errorf("it is saved as:\n%.300s", after)
	}
}

func TestASearchThatThinksTooLongEnds(t *testing.T) {
	game := load(t, "monopoly", engine.Options{
		Players: []engine.Seats{{Group: "search", Count: 4}},
		Set:     map[string]string{"search.effort": "1000000"},
	})
	late := &history{} // whose deadline is long past
	if _, err := game.Start(engine.Setup{Hurry: late.mustStop}).Advance(); err != nil || late.err == nil {
		t.Errorf("the round gave %v, and the history %v", err, late.err)
	}
}
