package profiles_test

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
)

// playOut plays a shipped profile to its end, with its invariants verified.
func playOut(t *testing.T, name string, options engine.Options, seed int64) (*engine.Match, engine.Result) {
	t.Helper()
	game, err := engine.Load("builtin:"+name, options)
	if err != nil {
		t.Fatal(err)
	}
	match := game.Start(engine.Setup{Seed: seed, Verify: true})
	result, err := match.Play(nil)
	if err != nil {
		t.Fatal(err)
	}
	return match, result
}

// pointsOf gives the heights of the points of a series.
func pointsOf(t *testing.T, match *engine.Match, chart, series string) (ys []float64) {
	t.Helper()
	charts, err := match.Charts()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range charts {
		for _, s := range c.Series {
			if c.Name != chart || s.Name != series {
				continue
			}
			for _, point := range s.Points {
				ys = append(ys, point.Y.Float())
			}
		}
	}
	return ys
}

func TestFourStrategiesMeetInTheDilemma(t *testing.T) {
	strategies := []string{"cooperator", "defector", "tit_for_tat", "grudger"}
	totals := make([]int64, len(strategies))
	for i := range strategies {
		for j := range i {
			seats := map[int]string{1: strategies[i], 2: strategies[j]}
			_, result := playOut(t, "dilemma", engine.Options{Strategies: seats, Rounds: 200}, 0)
			totals[i] += result.Players[0].Values.Get("score").Int()
			totals[j] += result.Players[1].Values.Get("score").Int()
		}
	}
	if want := []int64{1200, 1408, 1399, 1399}; !slices.Equal(totals, want) {
		t.Errorf("%v total %v, want %v", strategies, totals, want)
	}
}

func TestTheCoinIsFair(t *testing.T) {
	const rounds = 4000
	_, result := playOut(t, "dilemma", engine.Options{Rounds: rounds}, 1)
	defections := result.Players[1].Values.Get("defections").Float()
	if math.Abs(defections-rounds/2) > 2*math.Sqrt(rounds) { // four standard deviations
		t.Errorf("%v defections in %d rounds", defections, rounds)
	}
}

func TestTheMarketClearsWhereSupplyMeetsDemand(t *testing.T) {
	for setting, want := range map[string][3]float64{
		"seller_tax=0": {100, 5, 100}, "seller_tax=40": {120, 4, 96}, "buyer_tax=40": {80, 4, 96}, "ceiling=60": {60, 3, 84},
	} {
		name, value, _ := strings.Cut(setting, "=")
		for seed := range int64(5) {
			_, result := playOut(t, "market", engine.Options{Set: map[string]string{name: value}}, seed)
			var got [3]float64
			for i, metric := range []string{"price", "quantity", "efficiency"} {
				got[i] = result.Metrics.Get(metric).Float()
			}
			if got != want || result.Rounds != 5 {
				t.Errorf("%s, seed %d: %v after %d rounds, want %v after 5", setting, seed, got, result.Rounds, want)
			}
		}
	}
}

func TestTheMarketSpreadsItsValuesOverAnyNumberOfPlayers(t *testing.T) {
	for players, want := range map[int][2][]float64{
		2: {{100}, {100}},
		3: {{190, 10}, {100}},
		8: {{190, 130, 70, 10}, {10, 70, 130, 190}},
	} {
		match, _ := playOut(t, "market", engine.Options{Players: []engine.Seats{{Group: "truthful", Count: players}}}, 1)
		demand := pointsOf(t, match, "supply_and_demand", "demand")
		supply := pointsOf(t, match, "supply_and_demand", "supply")
		if got := [2][]float64{demand, supply}; !reflect.DeepEqual(got, want) {
			t.Errorf("%d players have the values and costs %v, want %v", players, got, want)
		}
	}
}

func TestGiftsFallUnlessTheyCanBePunished(t *testing.T) {
	match, result := playOut(t, "public-goods", engine.Options{}, 1)
	gifts := pointsOf(t, match, "gifts", "mean")
	if len(gifts) != 10 || gifts[0] != 7.5 || gifts[9] != 0.75 || result.Metrics.Get("mean_gift").Float() != 0.75 {
		t.Errorf("the mean gifts are %v", gifts)
	}
	_, punished := playOut(t, "public-goods-punishment", engine.Options{}, 1)
	for _, metric := range []string{"mean_gift", "mean_cash"} {
		if with, without := punished.Metrics.Get(metric), result.Metrics.Get(metric); with.Float() <= without.Float() {
			t.Errorf("%s is %v with punishment, and %v without", metric, with, without)
		}
	}
}

// What one player sees must be the same whoever of the others gave what.
func TestNobodyLearnsWhoGaveWhat(t *testing.T) {
	seenBy1 := func(strategies map[int]string) (seen []string) {
		game, err := engine.Load("builtin:public-goods", engine.Options{Strategies: strategies})
		if err != nil {
			t.Fatal(err)
		}
		match := game.Start(engine.Setup{Listen: func(e engine.Event) {
			if e.Only == 0 || e.Only == 1 {
				seen = append(seen, e.Text)
			}
		}})
		_, err = match.Advance()
		if err != nil {
			t.Fatal(err)
		}
		result, _ := match.Result()
		for _, player := range result.SeenBy(1).Players {
			seen = append(seen, strconv.Itoa(player.Rank))
			for _, measure := range player.Values {
				seen = append(seen, measure.Value.String())
			}
		}
		return seen
	}
	one := seenBy1(map[int]string{2: "altruist", 3: "free_rider"})
	other := seenBy1(map[int]string{2: "free_rider", 3: "altruist"})
	if !slices.Equal(one, other) || !slices.Contains(one, "Player 1 gives €10.") {
		t.Errorf("seat 1 sees\n%q\nand, with two others swapped,\n%q", one, other)
	}
}

func TestTheElectedRateFallsAsFortunesEvenOut(t *testing.T) {
	for seed := range int64(20) {
		match, open := playOut(t, "lessons/election", engine.Options{}, seed)
		rates := pointsOf(t, match, "rate", "rate")
		if len(rates) != 8 || rates[7] >= rates[0] || rates[7] == 0 {
			t.Errorf("seed %d elects %v", seed, rates)
		}
		_, narrow := playOut(t, "lessons/election", engine.Options{Set: map[string]string{"franchise": "10000"}}, seed)
		if narrow.Metrics.Get("gini").Float() <= open.Metrics.Get("gini").Float() {
			t.Errorf("seed %d: a narrow franchise leaves less inequality", seed)
		}
	}
}

func TestDearCreditMeansFewerLoansAndLessInvestment(t *testing.T) {
	totals := func(keyRate string) map[string]float64 {
		sums := map[string]float64{}
		for seed := range int64(30) {
			_, result := playOut(t, "lessons/loans", engine.Options{Set: map[string]string{"key_rate": keyRate}}, seed)
			for _, metric := range result.Metrics {
				sums[metric.Name] += metric.Value.Float()
			}
		}
		return sums
	}
	cheap, dear := totals("2"), totals("14")
	for metric, rises := range map[string]bool{"loan_rate": true, "survival": true, "borrowed": false, "invested": false} {
		if dear[metric] == cheap[metric] || dear[metric] > cheap[metric] != rises {
			t.Errorf("%s totals %v under cheap credit, and %v under dear", metric, cheap[metric], dear[metric])
		}
	}
}
