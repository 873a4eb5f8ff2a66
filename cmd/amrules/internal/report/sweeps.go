package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amrules/engine"
)

// measure is a figure that can be followed across runs.
type measure struct {
	title string
	unit  engine.Unit
	of    func(engine.Summary) (engine.Estimate, bool)
}

// measures gives the mean of each metric, then the share of wins of each group.
func (r *Report) measures() []measure {
	first := r.runs[0]
	var measures []measure
	for _, metric := range first.Metrics {
		meanOf := func(run engine.Summary) (engine.Estimate, bool) {
			own, ok := metricOf(run, metric.Name)
			return own.Mean, ok
		}
		measures = append(measures, measure{metric.Label.In(r.Language), metric.Unit, meanOf})
	}
	// The last group is left out, since it wins whatever the others do not.
	for _, wins := range first.Wins[:max(0, min(len(first.Wins)-1, mostDetailed))] {
		shareOf := func(run engine.Summary) (engine.Estimate, bool) {
			i := slices.IndexFunc(run.Wins, func(w engine.Wins) bool { return w.Group == wins.Group })
			if i < 0 {
				return engine.Estimate{}, false
			}
			return inPercent(run.Wins[i].Share), run.Decided > 0
		}
		measures = append(measures, measure{r.in(winsOf, wins.Label.In(r.Language)), percentUnit, shareOf})
	}
	return measures
}

// sweepCharts gives curves against the first param swept and, for two params of one profile, heat maps.
func (r *Report) sweepCharts() (charts []Chart) {
	if len(r.sweeps) == 0 {
		return nil
	}
	oneProfile := !slices.ContainsFunc(r.runs, func(run engine.Summary) bool {
		return run.Profile != r.runs[0].Profile
	})
	for _, m := range r.measures() {
		charts = append(charts, r.sweepCurves(m, r.sweeps[0]))
		if len(r.sweeps) == 2 && oneProfile {
			charts = append(charts, r.sweepGrid(m))
		}
	}
	return charts
}

// sweepCurves plots a measure against the first param swept. Runs that differ only in that param make one curve.
func (r *Report) sweepCurves(m measure, axis string) Chart {
	x := func(run int) (float64, error) {
		return strconv.ParseFloat(string(r.setting(run, r.sweeps[0]).JSON), 64)
	}
	order := make([]int, len(r.runs))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		xa, _ := x(a)
		xb, _ := x(b)
		return cmp.Compare(xa, xb)
	})
	var lines []line
	for _, i := range order {
		value, err := x(i)
		e, ok := m.of(r.runs[i])
		if err != nil || !ok { // a param that is no number has no axis
			continue
		}
		swept := r.sweeps[0] + " = " + r.setting(i, r.sweeps[0]).Shown.In(r.Language)
		parts := slices.DeleteFunc(strings.Split(r.names[i], " · "), func(part string) bool { return part == swept })
		name := strings.Join(parts, " · ")
		at := slices.IndexFunc(lines, func(l line) bool { return l.name == name })
		if at < 0 {
			at = len(lines)
			lines = append(lines, line{name: name})
		}
		l := &lines[at]
		l.x, l.y = append(l.x, value), append(l.y, e.Value)
		l.low, l.high = append(l.low, e.Low), append(l.high, e.High)
	}
	if len(lines) == 0 || len(lines) > mostPlaces || len(lines[0].x) < 2 {
		return Chart{}
	}
	return Chart{m.title, r.in(bandNote), r.lineChart(lines, axis, engine.Unit{}, m.unit, false)}
}

// sweepGrid draws a measure as a heat map, with the first param swept across and the second down.
func (r *Report) sweepGrid(m measure) Chart {
	var headings [2][]string
	var tiles []tile
	for i, run := range r.runs {
		var at [2]int
		for side, param := range r.sweeps {
			value := r.setting(i, param).Shown.In(r.Language)
			if !slices.Contains(headings[side], value) {
				headings[side] = append(headings[side], value)
			}
			at[side] = 1 + slices.Index(headings[side], value)
		}
		if e, ok := m.of(run); ok {
			tiles = append(tiles, tile{at[0], at[1], "", r.figure(e.Value, min(2, decimalsFor(e)), m.unit), e.Value})
		}
	}
	for i, value := range headings[0] {
		tiles = append(tiles, tile{column: i + 1, name: value})
	}
	for i, value := range headings[1] {
		tiles = append(tiles, tile{row: i + 1, name: value})
	}
	columns, rows := len(headings[0])+1, len(headings[1])+1
	fontSize := max(8, min(20, 100/columns))
	note := "→ " + r.sweeps[0] + "   ↓ " + r.sweeps[1]
	return Chart{Title: m.title, Note: note, SVG: heatMap(tiles, columns, rows, 64, fontSize)}
}
