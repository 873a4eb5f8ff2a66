package engine

import "amrules/engine/internal/state"

// Chart is one that the rules declare under [results.charts].
type Chart struct {
	Name   string
	Label  Text
	X, Y   Text // the labels of the axes; they may be empty
	Series []Series
}

// Series is one set of points in a chart.
type Series struct {
	Name   string
	Label  Text
	Style  ChartStyle
	Points []Point
}

// ChartStyle is how a series is drawn.
type ChartStyle string

// The styles.
const (
	LineStyle   ChartStyle = "line"
	StepsStyle  ChartStyle = "steps" // each Y holds from the previous point's X, or from 0, to its own
	PointsStyle ChartStyle = "points"
	BarsStyle   ChartStyle = "bars"
)

// Point is one point of a series. X and Y are numbers, and Label may be empty.
type Point struct {
	X, Y  Value
	Label Text
}

// Charts gives the charts that everybody may see, as they stand. One that reads a secret appears only once the game is
// over. If a chart cannot be worked out, the error says why, and the match can still be played.
func (m *Match) Charts() ([]Chart, error) {
	charts, err := m.inner.Charts()
	return convert(charts, publicChart), publicError(err)
}

func publicChart(c state.Chart) Chart {
	return Chart{Name: c.Name, Label: Text(c.Label), X: Text(c.X), Y: Text(c.Y), Series: convert(c.Series, publicSeries)}
}

func publicSeries(s state.Series) Series {
	return Series{Name: s.Name, Label: Text(s.Label), Style: ChartStyle(s.Style), Points: convert(s.Points, publicPoint)}
}

func publicPoint(p state.Point) Point { return Point{Value{p.X}, Value{p.Y}, Text(p.Label)} }
