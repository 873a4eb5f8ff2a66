// Package plot lays out the charts that rules declare, so that a page and a terminal show the same axes and curves.
package plot

import (
	"math"
	"slices"

	"amrules/engine"
)

// Plot is a chart with its axes. Its series all have points.
type Plot struct {
	Series []engine.Series
	X, Y   Axis
	Slot   float64 // the room along X for the bars that stand side by side at one place
}

// XY is a place in the units of the axes.
type XY struct{ X, Y float64 }

// At is the place of a point.
func At(p engine.Point) XY { return XY{p.X.Float(), p.Y.Float()} }

// New lays out a chart. It gives false if there is nothing to draw.
func New(chart engine.Chart) (Plot, bool) {
	isEmpty := func(s engine.Series) bool { return len(s.Points) == 0 }
	p := Plot{Series: slices.DeleteFunc(slices.Clone(chart.Series), isEmpty)}
	if len(p.Series) == 0 {
		return p, false
	}
	var xs, ys []engine.Value
	var bars []float64
	for _, series := range p.Series {
		for _, point := range series.Points {
			xs, ys = append(xs, point.X), append(ys, point.Y)
			if series.Style == engine.BarsStyle {
				bars = append(bars, point.X.Float())
			}
		}
	}
	p.X, p.Y = axisOf(xs, p.Count(engine.StepsStyle) > 0), axisOf(ys, true)
	if bars != nil {
		p.makeRoomFor(bars)
	}
	return p, true
}

// axisOf covers some values, and shows their unit if they share one. Whole numbers get whole ticks.
func axisOf(values []engine.Value, withZero bool) Axis {
	var numbers []float64
	unit, whole := values[0].Unit(), true
	for _, value := range values {
		x := value.Float()
		numbers, whole = append(numbers, x), whole && x == math.Trunc(x)
		if value.Unit() != unit {
			unit = engine.Unit{}
		}
	}
	if withZero {
		numbers = append(numbers, 0)
	}
	if slices.Min(numbers) == 0 && slices.Max(numbers) == 0 { // so that zero lies at the foot of the axis
		numbers = append(numbers, 1)
	}
	axis := NewAxis(numbers, unit)
	if whole && axis.Step < 1 {
		return axis.withStep(1)
	}
	return axis
}

// makeRoomFor fits the X axis to the bars that stand at some places, the first and the last included whole.
func (p *Plot) makeRoomFor(bars []float64) {
	slices.Sort(bars)
	bars = slices.Compact(bars)
	p.Slot = p.X.Step
	for i := 1; i < len(bars); i++ {
		if gap := bars[i] - bars[i-1]; i == 1 || gap < p.Slot {
			p.Slot = gap
		}
	}
	from, to := bars[0]-p.Slot/2, bars[len(bars)-1]+p.Slot/2
	for _, series := range p.Series {
		for _, place := range Outline(series) {
			from, to = min(from, place.X), max(to, place.X)
		}
	}
	p.X.From, p.X.To = from, to
}

// Count tells how many series have a style.
func (p Plot) Count(style engine.ChartStyle) (n int) {
	for _, series := range p.Series {
		if series.Style == style {
			n++
		}
	}
	return n
}

// IsCurve tells a series whose points are joined.
func IsCurve(series engine.Series) bool {
	return series.Style == engine.StepsStyle || series.Style == engine.LineStyle && len(series.Points) > 1
}

// Outline gives the places that a series goes through, the corners of its steps included.
func Outline(series engine.Series) (places []XY) {
	previous := 0.0
	for _, point := range series.Points {
		place := At(point)
		if series.Style == engine.StepsStyle {
			places = append(places, XY{previous, place.Y})
		}
		places, previous = append(places, place), place.X
	}
	return places
}
