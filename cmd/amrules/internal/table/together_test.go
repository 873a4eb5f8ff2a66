package table

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

// guessing hides nothing but the answers that are being given.
const guessing = `
max_rounds = 2
players = [{ strategy = "human", count = 3 }, { strategy = "random" }]
entities.player.fields.guess = { type = "int", start = 0 }
decisions.name.pick = "n in 0..100"
actions.round.steps = [{ choose = "name", by = "players", into = "guess" }]
results.players.guess = "player.guess"
results.charts.guesses.series.all = { style = "bars", y = "map(seats, .guess)" }
`

func sitAtText(t *testing.T, text string) *Table {
	t.Helper()
	table, err := Start(loadText(t, text, engine.Options{}), 1, nil, engine.English)
	must(t, err)
	return table
}

func say(t *testing.T, table *Table, seat int, id string) {
	t.Helper()
	watch(t, table, seat)
	must(t, table.Answer(seat, id))
}

// sent gives all that the viewers of a table get.
func sent(t *testing.T, table *Table, viewers ...int) string {
	t.Helper()
	var views []View
	for _, viewer := range viewers {
		views = append(views, watch(t, table, viewer))
	}
	data, err := json.Marshal(views)
	must(t, err)
	return string(data)
}

func TestNothingThatIsSentDependsOnAnAnswerUntilAllAreIn(t *testing.T) {
	low, high := sitAtText(t, guessing), sitAtText(t, guessing)
	for _, seat := range []int{3, 1, 2} {
		if sent(t, low, 0, 1, 2, 3) != sent(t, high, 0, 1, 2, 3) {
			t.Fatalf("before seat %d answers, a view shows an earlier answer", seat)
		}
		say(t, low, seat, "11")
		say(t, high, seat, "99")
	}
	if story := watch(t, high, 0).story(); strings.Count(story, "99") != 3 {
		t.Errorf("once all are in:\n%s", story)
	}
}

func TestSeatsThatDecideTogetherEachSeeTheirOwnQuestion(t *testing.T) {
	table := sitAtText(t, guessing)
	say(t, table, 2, "5")
	for viewer, want := range []struct{ asked, waitingFor int }{{0, 1}, {1, 0}, {0, 1}, {3, 0}} {
		view, asked := watch(t, table, viewer), 0
		if view.Question != nil {
			asked = view.Question.Seat
		}
		if asked != want.asked || view.WaitingFor != want.waitingFor || !slices.Equal(view.Waiting, []int{1, 3}) {
			t.Errorf("viewer %d gets %+v, and waits for %d of %v", viewer, view.Question, view.WaitingFor, view.Waiting)
		}
	}
	if table.Answer(2, "6") == nil || table.Answer(3, "101") == nil || table.Answer(4, "6") == nil {
		t.Error("a second answer, an illegal one or a bot's was taken")
	}
}

func TestAnswersGivenOutOfOrderAreReplayedAndSaved(t *testing.T) {
	table := sitAtText(t, guessing)
	say(t, table, 3, "33")
	between := len(watch(t, table, 0).Frames) - 1
	say(t, table, 1, "11")
	say(t, table, 2, "22")
	want := watch(t, table, 0).story()

	data, _, err := table.SaveAt(t.Context(), between)
	must(t, err)
	saved, err := engine.ReadSave("save", data)
	must(t, err)
	resumed, err := Resume(saved, engine.English)
	must(t, err)
	must(t, table.Rewind(between))
	for name, table := range map[string]*Table{"rewound": table, "resumed": resumed} {
		if waiting := watch(t, table, 0).Waiting; !slices.Equal(waiting, []int{1, 2}) {
			t.Fatalf("%s, it waits for %v", name, waiting)
		}
		say(t, table, 2, "22")
		say(t, table, 1, "11")
		if got := watch(t, table, 0).story(); !strings.Contains(got, "33") || !strings.HasSuffix(want, got) {
			t.Errorf("%s, it tells:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

func TestWithoutHintsNothingThatIsSentDependsOnTheAdvice(t *testing.T) {
	advising := func(hints, number string) string {
		return sent(t, sitAtText(t, guessing+"hints = "+hints+"\nstrategies.wise.name = '"+number+"'"), 1)
	}
	if advising("true", "37") == advising("true", "73") {
		t.Error("with hints, no advice is sent")
	}
	if got := advising("false", "37"); got != advising("false", "73") || strings.Contains(got, "suggested") {
		t.Errorf("without hints: %s", got)
	}
}

func TestASecretIsMarkedAsHiddenEvenWhileItIsNil(t *testing.T) {
	table := sit(t, "market", 1)
	start := watch(t, table, 1).Frames[0]
	offer := slices.IndexFunc(table.View(1, 0).Game.Columns, func(c Column) bool { return c.Name == "offer" })
	if theirs, mine := start.Players.Set[1].Values[offer], start.Mine[offer]; !theirs.Hidden || mine.Hidden {
		t.Errorf("another's offer is %+v, and one's own %+v", theirs, mine)
	}
}

func TestChartsFollowTheGameAndASecretOneComesAtTheEnd(t *testing.T) {
	frames := watch(t, sit(t, "market"), 0).Frames
	third, last := frames[3], frames[len(frames)-1]
	prices := third.Points[0]
	if third.Charts.Length != 1 || prices.Length != 3 || len(prices.Set) != 1 || prices.Set[2].Text != "€100" {
		t.Errorf("round 3 has %d charts, and changes the prices by %+v", third.Charts.Length, prices)
	}
	if last.Charts.Length != 2 || last.Points[0].Length != 10 {
		t.Errorf("the end has the charts %+v", last.Charts)
	}
}

func TestAChartThatFailsDoesNotStopTheGame(t *testing.T) {
	table := sitAtText(t, guessing+`results.charts.guesses.series.odd = { y = "1..round", x = "1..2" }`)
	view := watch(t, table, 1)
	failure := view.Frames[1].ChartFailure
	if failure == nil || failure.Diagnostics[0].Line != 9 || view.Question == nil {
		t.Errorf("the chart gives %+v, and the game %+v", failure, view.Failure)
	}
}
