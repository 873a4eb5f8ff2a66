package table

import (
	"cmp"

	"amrules/engine"
)

// Chart is one that the rules declare. Its points travel apart, since most of them stay the same from frame to frame.
type Chart struct {
	Name   string   `json:"name"`
	Label  string   `json:"label"`
	X      string   `json:"x"`
	Y      string   `json:"y"`
	Series []Series `json:"series"`
}

// Series says how one set of points is drawn.
type Series struct {
	Label string            `json:"label"`
	Style engine.ChartStyle `json:"style"`
}

// Point is one point of a series.
type Point struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Text  string  `json:"text"` // Y, with its unit
	Label string  `json:"label,omitzero"`
}

// chartsOf also gives the points of each series of each chart, in order.
func chartsOf(declared []engine.Chart, language engine.Language) (charts []Chart, points [][]Point) {
	for _, c := range declared {
		chart := Chart{
			Name: c.Name, Label: cmp.Or(c.Label.In(language), c.Name),
			X: c.X.In(language), Y: c.Y.In(language), Series: []Series{},
		}
		for _, series := range c.Series {
			chart.Series = append(chart.Series, Series{cmp.Or(series.Label.In(language), series.Name), series.Style})
			points = append(points, pointsOf(series, language))
		}
		charts = append(charts, chart)
	}
	return charts, points
}

func pointsOf(series engine.Series, language engine.Language) []Point {
	points := make([]Point, 0, len(series.Points))
	for _, p := range series.Points {
		if x, y := p.X.Float(), p.Y.Float(); isFinite(x) && isFinite(y) {
			points = append(points, Point{x, y, p.Y.Format(language), p.Label.In(language)})
		}
	}
	return points
}
