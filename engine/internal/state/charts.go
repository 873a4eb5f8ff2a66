package state

import (
	"maps"
	"math"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Chart is one that the rules declare, with its points. The public engine.Chart explains its parts.
type Chart struct {
	Name        string
	Label, X, Y words.Text
	Series      []Series
}

// Series is one of a chart that has a point, or may gain one.
type Series struct {
	*model.Series
	Points []Point
}

// Point is one point of a series.
type Point struct {
	X, Y  Value
	Label words.Text
}

// Sample is the point that a series gained after a round.
type Sample struct {
	Round int     `json:"round"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

// Samples holds, by the key of a series, the points of past rounds: a state alone cannot give them back.
type Samples map[string][]Sample

// Until gives a copy, without the samples taken after a round.
func (s Samples) Until(round int) Samples {
	other := maps.Clone(s)
	for key, samples := range other {
		other[key] = slices.DeleteFunc(slices.Clone(samples), func(s Sample) bool { return s.Round > round })
	}
	return other
}

// Reset forgets the samples, and keeps their memory for the next game.
func (s Samples) Reset() {
	for key, samples := range s {
		s[key] = samples[:0]
	}
}

// Sample adds this round's point to each series that gains one after every round.
func (s *State) Sample(samples Samples) error {
	r := Reader{State: s} // not through Read, which allocates
	defer s.Machine.Release(len(s.Machine.Heap))
	for _, chart := range s.Game.Model.Charts {
		for _, series := range chart.Series {
			if !series.ByRound() {
				continue
			}
			sample := Sample{Round: s.Round(), X: float64(s.Round()), Y: r.Number(series.Y, model.Nil)}
			if series.X != nil {
				sample.X = r.Number(series.X, model.Nil)
			}
			if !math.IsNaN(sample.X) && !math.IsNaN(sample.Y) {
				samples[series.Key] = append(samples[series.Key], sample)
			}
		}
	}
	if r.Problem != nil {
		return s.Failure(r.Problem)
	}
	return nil
}

// Charts gives those that everybody may see. Once the game is over, that is all of them.
func (s *State) Charts(samples Samples, over bool) (charts []Chart, err error) {
	err = s.Read(func(r *Reader) {
		for _, declared := range s.Game.Model.Charts {
			if declared.Secret && !over {
				continue
			}
			chart := Chart{Name: declared.Name, Label: declared.Label, X: declared.X, Y: declared.Y}
			for _, series := range declared.Series {
				if series.ByRound() {
					chart.Series = append(chart.Series, Series{series, r.pointsOfRounds(series, samples[series.Key])})
				} else if points := r.pointsOfList(series); points != nil {
					chart.Series = append(chart.Series, Series{series, points})
				}
			}
			charts = append(charts, chart)
		}
	})
	return charts, err
}

func (r *Reader) pointsOfRounds(series *model.Series, samples []Sample) []Point {
	points := make([]Point, len(samples))
	for i, sample := range samples {
		points[i] = Point{X: Whole(sample.Round), Y: r.numberOfType(sample.Y, series.Y.Type)}
		if series.X != nil { // the axis no longer tells the round, so the label does
			points[i].X = r.numberOfType(sample.X, series.X.Type)
			points[i].Label = diag.RoundNumber.With(words.Count(sample.Round))
		}
	}
	return points
}

func (r *Reader) numberOfType(x float64, t model.Type) Value {
	if t.Base == model.Float {
		return r.Value(model.FloatWord(x), t)
	}
	return r.Value(int64(x), t)
}

func (r *Reader) pointsOfList(series *model.Series) (points []Point) {
	ys := r.values(series.Y)
	xs, names := r.alongside(series.X, len(ys)), r.alongside(series.Names, len(ys))
	if r.Problem != nil {
		return nil
	}
	for i, y := range ys {
		point := Point{X: Whole(i + 1), Y: y}
		if series.X != nil {
			point.X = xs[i]
		}
		if series.Names != nil {
			point.Label = names[i].Text()
		}
		if !point.X.IsNil() && !point.Y.IsNil() {
			points = append(points, point)
		}
	}
	return points
}

func (r *Reader) values(list *model.Expr) []Value {
	return r.Value(r.Word(list, model.Nil), list.Type).Items()
}

// alongside gives the items of an optional list that must have one for each point.
func (r *Reader) alongside(list *model.Expr, points int) []Value {
	if list == nil {
		return nil
	}
	items := r.values(list)
	if len(items) != points && r.Problem == nil {
		r.Problem = diag.UnevenSeries.At(list.At, words.Count(len(items)), words.Count(points))
	}
	return items
}
