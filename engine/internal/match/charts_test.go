package match_test

import (
	"fmt"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// counting asks a person once in each round, and draws what it counts in every way.
const counting = `
max_rounds = 4
players = [{ strategy = "human", name = "Ada" }]
variables.n = { type = "int", start = 0 }
variables.secret = { type = "int", start = 7, hidden = "all" }
decisions.go = {}
actions.round.steps = [{ choose = "go", by = "seats[0]" }, { add = 10, to = "n" }]
results.charts.secret.series.it.y = "secret"
[results.charts.open.series]
half.y = "n / 4"
odd = { y = "round % 2 == 1 ? n : nil", x = "-n" }
listed = { y = "[n, nil, 1]", names = "['a', 'b', 'c']" }
placed = { y = "[1]", x = "[n]", names = "seats" }
empty.y = "filter([1], # > 1)"
`

func drawn(t *testing.T, match *engine.Match) string {
	t.Helper()
	charts, err := match.Charts()
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, chart := range charts {
		for _, series := range chart.Series {
			text.WriteString(series.Name + ":")
			for _, p := range series.Points {
				fmt.Fprintf(&text, " %s(%s,%s)", p.Label.En, p.X, p.Y)
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}

const drawnAtTheEnd = `it: (1,7) (2,7) (3,7) (4,7)
half: (1,2.5) (2,5) (3,7.5) (4,10)
odd: Round 1(-10,10) Round 3(-30,30)
listed: a(1,40) c(3,1)
placed: Ada(40,1)
`

func TestChartsFollowTheGameThroughSavesAndClones(t *testing.T) {
	game := enginetest.Load(t, enginetest.Write(t, "counting.toml", counting), engine.Options{})
	setup := engine.Setup{Saveable: true}
	match := game.Start(setup)
	for status := enginetest.MustAdvance(t, match); status != engine.Over; status = enginetest.MustAdvance(t, match) {
		before := drawn(t, match)
		if strings.Contains(before, "it:") {
			t.Fatalf("a secret is drawn before the end:\n%s", before)
		}
		clone := match.Clone()
		enginetest.MustPlay(t, clone, nil)
		if got := drawn(t, clone); got != drawnAtTheEnd {
			t.Errorf("a clone ends with\n%s", got)
		}
		match = enginetest.Resumed(t, match, engine.Options{}, setup)
		if after := drawn(t, match); after != before {
			t.Errorf("saved with\n%sresumed with\n%s", before, after)
		}
		if status == engine.Deciding && match.Answer("yes") != nil {
			t.Fatal("yes is refused")
		}
	}
	if got := drawn(t, match); got != drawnAtTheEnd {
		t.Errorf("the game ends with\n%s", got)
	}
}

func TestARoundThatIsCutShortHasNoPoint(t *testing.T) {
	match := enginetest.Load(t, enginetest.Write(t, "counting.toml", counting), engine.Options{}).Start(engine.Setup{})
	enginetest.MustAdvance(t, match)
	match.Stop()
	enginetest.MustPlay(t, match, nil)
	if got := drawn(t, match); !strings.Contains(got, "half:\n") {
		t.Errorf("it has\n%s", got)
	}
}

func TestAChartThatFailsSaysWhereAndLetsTheGameEnd(t *testing.T) {
	for series, code := range map[string]string{
		`bad.y = "1 / (n - 20)"`:              "division-by-zero",
		`bad = { y = "[1, 2]", x = "[n]" }`:   "index-out-of-range",
		`bad = { y = "[1]", names = "1..n" }`: "index-out-of-range",
	} {
		path := enginetest.Write(t, "counting.toml", counting+series)
		match := enginetest.Load(t, path, engine.Options{}).Start(engine.Setup{})
		enginetest.MustPlay(t, match, nil)
		_, err := match.Charts()
		inPlay, inCheck := enginetest.DiagnosticsOf(t, err), engine.Inspect(path, nil).Diagnostics
		for _, found := range [][]engine.Diagnostic{inPlay, inCheck} {
			if len(found) != 1 || found[0].Code != code || found[0].Line != strings.Count(counting, "\n")+1 {
				t.Errorf("%s gives %v", series, found)
			}
		}
	}
}
