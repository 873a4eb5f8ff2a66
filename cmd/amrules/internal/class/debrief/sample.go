package debrief

import (
	"context"
	"maps"
	"math"
	"runtime"
	"slices"
	"time"

	"amrules/engine"
)

const (
	simulatedGames = 3000
	chartedGames   = 200 // the charts that the rules declare are drawn one game at a time
	longestRun     = 15 * time.Second
	longestCharted = 5 * time.Second
)

// Sample is some games of one scenario: the tables of a class, or simulated games. Its figures are means over them.
type Sample struct {
	Games     int
	summaries []engine.Summary // of equal weight: one for each table, or one for a whole simulation
	charts    [][]engine.Chart // of each game that was charted
}

// Add takes in a match that is over, and that was started with [engine.Setup.Record].
func (s *Sample) Add(match *engine.Match) {
	findings := match.Findings()
	if findings == nil {
		return
	}
	s.Games++
	s.summaries = append(s.summaries, findings.Summaries()...)
	s.addCharts(match)
}

func (s *Sample) addCharts(match *engine.Match) {
	if charts, err := match.Charts(); err == nil && len(charts) > 0 {
		s.charts = append(s.charts, charts)
	}
}

// Simulate has bots play a few thousand games, or as many as they can in a short while.
func Simulate(ctx context.Context, game *engine.Game) (*Sample, error) {
	run, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	findings, err := engine.Simulate(run, engine.Simulation{
		Runs: []*engine.Game{game}, Games: simulatedGames, Seed: 1, Series: true,
		Jobs: max(1, runtime.GOMAXPROCS(0)-1), // one core is left to the students
	})
	if err != nil {
		return nil, err
	}
	s := &Sample{summaries: findings.Summaries()}
	s.Games = int(s.summaries[0].Games)

	charting, cancel := context.WithTimeout(ctx, longestCharted)
	defer cancel()
	isLate := func() bool { return charting.Err() != nil }
	for seed := int64(1); seed <= chartedGames && len(s.charts) == int(seed-1); seed++ {
		match, status := game.Start(engine.Setup{Seed: seed, Hurry: isLate}), engine.Playing
		for status == engine.Playing && !isLate() {
			status, _ = match.Advance() // a game that fails has no charts, which ends the loop
		}
		if !isLate() {
			s.addCharts(match)
		}
	}
	return s, nil
}

// mean is NaN until it has a value.
type mean struct{ sum, count float64 }

func (m mean) with(x float64) mean {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return m
	}
	return mean{m.sum + x, m.count + 1}
}

func (m mean) value() float64 { return m.sum / m.count }

// curve is the mean Y at each X.
type curve map[float64]mean

// meanByRound averages figures that start at round 1. As in a simulation, a game that has ended keeps its last value.
func meanByRound(games [][]float64) curve {
	c, longest := curve{}, 0
	for _, series := range games {
		longest = max(longest, len(series))
	}
	for _, series := range games {
		for i := 0; len(series) > 0 && i < longest; i++ {
			round := float64(i + 1)
			c[round] = c[round].with(series[min(i, len(series)-1)])
		}
	}
	return c
}

func (c curve) xs() []float64 {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c)), func(x float64) bool { return c[x].count == 0 })
}

// upTo leaves out what goes further than another curve.
func (c curve) upTo(other curve) curve {
	if xs := other.xs(); len(xs) > 0 {
		maps.DeleteFunc(c, func(x float64, _ mean) bool { return x > xs[len(xs)-1] })
	}
	return c
}

func (c curve) isLike(other curve) bool {
	const noise = 1e-9
	return maps.EqualFunc(c, other, func(a, b mean) bool { return math.Abs(a.value()-b.value()) < noise })
}

// The methods below also take a nil sample, which has no figures.

// metrics describes those of the scenario.
func (s *Sample) metrics() []engine.Metric {
	if s == nil || len(s.summaries) == 0 {
		return nil
	}
	return s.summaries[0].Metrics
}

func (s *Sample) each(name string) (all []engine.Metric) {
	for i := 0; s != nil && i < len(s.summaries); i++ {
		for _, metric := range s.summaries[i].Metrics {
			if metric.Name == name && metric.Games > 0 {
				all = append(all, metric)
			}
		}
	}
	return all
}

func (s *Sample) metric(name string) float64 {
	var m mean
	for _, metric := range s.each(name) {
		m = m.with(metric.Mean.Value)
	}
	return m.value()
}

func (s *Sample) metricByRound(name string) curve {
	var games [][]float64
	for _, metric := range s.each(name) {
		games = append(games, metric.Series)
	}
	return meanByRound(games)
}

func (s *Sample) groups() []engine.Wins {
	if s == nil || len(s.summaries) == 0 {
		return nil
	}
	return s.summaries[0].Wins
}

// wins is a group's percentage of the games that have a winner.
func (s *Sample) wins(group int) float64 {
	var m mean
	for i := 0; s != nil && i < len(s.summaries); i++ {
		if s.summaries[i].Decided > 0 {
			m = m.with(100 * s.summaries[i].Wins[group].Share.Value)
		}
	}
	return m.value()
}

const everyone = -1

// wealth is that of the average player of a group, or of everyone.
func (s *Sample) wealth(group int) curve {
	var players [][]float64
	for i := 0; s != nil && i < len(s.summaries); i++ {
		for j, wins := range s.summaries[i].Wins {
			if group == everyone || group == j {
				players = append(players, slices.Repeat([][]float64{wins.Wealth}, wins.Seats)...)
			}
		}
	}
	return meanByRound(players)
}

// declared lists the charts of the first game.
func (s *Sample) declared() []engine.Chart {
	if s == nil || len(s.charts) == 0 {
		return nil
	}
	return s.charts[0]
}

// series averages one series of a declared chart, and gives the unit of its figures.
func (s *Sample) series(chart, series string) (c curve, unit engine.Unit) {
	c = curve{}
	for i := 0; s != nil && i < len(s.charts); i++ {
		for _, drawn := range s.charts[i] {
			for _, one := range drawn.Series {
				for j := 0; drawn.Name == chart && one.Name == series && j < len(one.Points); j++ {
					p := one.Points[j]
					c[p.X.Float()], unit = c[p.X.Float()].with(p.Y.Float()), p.Y.Unit()
				}
			}
		}
	}
	return c, unit
}

// canAverage tells a chart whose points mean the same in every game. A crowd of points, or named ones, do not.
func canAverage(chart engine.Chart) bool {
	return !slices.ContainsFunc(chart.Series, func(s engine.Series) bool {
		isNamed := func(p engine.Point) bool { return p.Label != engine.Text{} }
		return s.Style == engine.StepsStyle || s.Style == engine.PointsStyle || slices.ContainsFunc(s.Points, isNamed)
	})
}
