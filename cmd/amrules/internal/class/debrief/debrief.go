// Package debrief puts what a class has played beside what bots make of the same scenario, and its plays beside each
// other. It gives tables and the points of charts, in words, for a page to draw.
package debrief

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/table"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Play is one playing of a scenario by a class.
type Play struct {
	Number    int
	Caption   string
	Roles     bool // the groups are roles that students take, and not just the strategies of bots
	Tables    []Table
	Class     *Sample
	Simulated *Sample // nil until it is ready, or if it has failed
	Notes     []string
}

// Table is how one game of the class ended.
type Table struct {
	Number  int
	Ending  string
	Winners []string
}

// Report is some notes, tables and charts under a title.
type Report struct {
	Title string   `json:"title"`
	Notes []string `json:"notes"`
	Grids []Grid   `json:"grids"`
	Plots []Plot   `json:"plots"`
}

// Grid is a table of figures.
type Grid struct {
	Title  string     `json:"title"`
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
}

// Plot is a chart, with the points of each of its series.
type Plot struct {
	Chart  table.Chart     `json:"chart"`
	Points [][]table.Point `json:"points"`
}

// writer fills a report in one language.
type writer struct {
	Report
	language engine.Language
}

func newWriter(title string, language engine.Language) *writer {
	return &writer{Report{Title: title, Notes: []string{}, Grids: []Grid{}, Plots: []Plot{}}, language}
}

func (w *writer) in(message engine.Text, args ...string) string {
	return text.Fill(message, w.language, args...)
}

// figure writes about three digits, and no decimals for a whole number.
func (w *writer) figure(x float64, unit engine.Unit) string {
	decimals := 0
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return "—"
	case size >= 100 || math.Abs(x-math.Round(x)) < 1e-9:
	case size >= 10:
		decimals = 1
	default:
		decimals = min(6, max(2, 1-int(math.Floor(math.Log10(size)))))
	}
	return unit.Format(x, decimals, w.language)
}

func (w *writer) addGrid(g Grid) {
	if len(g.Rows) > 0 {
		w.Grids = append(w.Grids, g)
	}
}

// line is a series to draw.
type line struct {
	label string
	curve curve
	unit  engine.Unit
	style engine.ChartStyle
}

// addPlot leaves out the lines that have no point, and a chart that has no line.
func (w *writer) addPlot(name, label, x, y string, lines []line) {
	p := Plot{Chart: table.Chart{Name: name, Label: label, X: x, Y: y}}
	for _, l := range lines {
		var points []table.Point
		for _, x := range l.curve.xs() {
			y := l.curve[x].value()
			points = append(points, table.Point{X: x, Y: y, Text: w.figure(y, l.unit)})
		}
		if points != nil {
			series := table.Series{Label: l.label, Style: cmp.Or(l.style, engine.LineStyle)}
			p.Chart.Series = append(p.Chart.Series, series)
			p.Points = append(p.Points, points)
		}
	}
	if p.Points != nil {
		w.Plots = append(w.Plots, p)
	}
}

// side is one of the samples that a report puts beside each other.
type side struct {
	label string
	*Sample
}

// addCurves draws the declared charts that can be averaged, then the metrics, with a line for each side. A series that
// is the same as on the first side, such as a ceiling, is drawn once.
func (w *writer) addCurves(sides []side, cutToFirst bool) {
	var drawn []curve
	linesOf := func(label string, style engine.ChartStyle, of func(*Sample) (curve, engine.Unit)) (lines []line) {
		for _, s := range sides {
			l := line{label: s.label, style: style}
			if l.curve, l.unit = of(s.Sample); cutToFirst && lines != nil {
				l.curve = l.curve.upTo(lines[0].curve)
			}
			if label != "" {
				l.label = label + " · " + s.label
			}
			lines = append(lines, l)
		}
		differs := func(l line) bool { return len(l.curve) > 0 && !l.curve.isLike(lines[0].curve) }
		if label != "" && !slices.ContainsFunc(lines, differs) {
			lines[0].label, lines = label, lines[:1]
		}
		return lines
	}
	for _, chart := range sides[0].declared() {
		var lines []line
		for i := 0; canAverage(chart) && i < len(chart.Series); i++ {
			series, label := chart.Series[i], ""
			if len(chart.Series) > 1 {
				label = cmp.Or(series.Label.In(w.language), series.Name)
			}
			more := linesOf(label, series.Style, func(s *Sample) (curve, engine.Unit) {
				return s.series(chart.Name, series.Name)
			})
			lines, drawn = append(lines, more...), append(drawn, more[0].curve)
		}
		label := cmp.Or(chart.Label.In(w.language), chart.Name)
		w.addPlot("chart."+chart.Name, label, chart.X.In(w.language), chart.Y.In(w.language), lines)
	}
	for i, metric := range sides[0].metrics() {
		lines := linesOf("", "", func(s *Sample) (curve, engine.Unit) {
			return s.metricByRound(metric.Name), metric.Unit
		})
		isRounds := i == 0
		if !isRounds && len(lines[0].curve) > 1 && !slices.ContainsFunc(drawn, lines[0].curve.isLike) {
			w.addPlot("metric."+metric.Name, metric.Label.In(w.language), w.in(round), "", lines)
		}
	}
}

// Of reports one play.
func Of(p Play, language engine.Language) Report {
	w := newWriter(p.Caption, language)
	w.Notes = append(w.Notes, w.in(tablesPlayed, text.Count(p.Class.Games, language)))
	if p.Simulated != nil {
		w.Notes = append(w.Notes, w.in(gamesSimulated, text.Count(p.Simulated.Games, language)))
	}
	w.Notes = append(w.Notes, p.Notes...)
	w.addMetrics(p)
	w.addWins(p)
	w.addTables(p)
	for _, chart := range p.Class.declared() {
		if !canAverage(chart) {
			w.addOwnChart(chart, p.Class.Games > 1)
		}
	}
	w.addCurves([]side{{w.in(theClass), p.Class}, {w.in(theBots), p.Simulated}}, true)
	w.addWealth(p)
	return w.Report
}

func (w *writer) addOwnChart(chart engine.Chart, isOneOfMany bool) {
	var plot Plot
	if plot.Chart, plot.Points = table.Plot(chart, w.language); isOneOfMany {
		plot.Chart.Label = w.in(atFirstTable, plot.Chart.Label)
	}
	w.Plots = append(w.Plots, plot)
}

func (w *writer) addMetrics(p Play) {
	g := Grid{Title: w.in(results), Header: []string{"", w.in(theClass), w.in(theBots), w.in(nineInTen)}}
	for _, metric := range p.Class.metrics() {
		usual := w.figure(math.NaN(), metric.Unit)
		for _, simulated := range p.Simulated.each(metric.Name) {
			low, high := w.figure(simulated.Quantiles[5], metric.Unit), w.figure(simulated.Quantiles[95], metric.Unit)
			if usual = low; low != high {
				usual = w.in(fromTo, low, high)
			}
		}
		g.Rows = append(g.Rows, []string{
			metric.Label.In(w.language), w.figure(p.Class.metric(metric.Name), metric.Unit),
			w.figure(p.Simulated.metric(metric.Name), metric.Unit), usual,
		})
	}
	w.addGrid(g)
}

// addWins has no column for the class unless its groups are roles: a student does not play the strategy of their seat.
func (w *writer) addWins(p Play) {
	g := Grid{Title: w.in(winsByStrategy), Header: []string{"", w.in(seats), w.in(theBots)}}
	samples := []*Sample{p.Simulated}
	if p.Roles {
		g = Grid{Title: w.in(winsByGroup), Header: []string{"", w.in(seats), w.in(theClass), w.in(theBots)}}
		samples = []*Sample{p.Class, p.Simulated}
	}
	groups := p.Class.groups()
	for i := 0; len(groups) > 1 && i < len(groups); i++ {
		row, isKnown := []string{groups[i].Label.In(w.language), strconv.Itoa(groups[i].Seats)}, false
		for _, s := range samples {
			row, isKnown = append(row, w.figure(s.wins(i), percent)), isKnown || !math.IsNaN(s.wins(i))
		}
		if isKnown {
			g.Rows = append(g.Rows, row)
		}
	}
	w.addGrid(g)
}

func (w *writer) addTables(p Play) {
	const mostWinners = 6
	g := Grid{Title: w.in(tables), Header: []string{w.in(oneTable), w.in(winners), w.in(ending)}}
	for _, t := range p.Tables {
		names := t.Winners
		if len(names) > mostWinners {
			names = append(names[:mostWinners:mostWinners], "…")
		}
		g.Rows = append(g.Rows, []string{strconv.Itoa(t.Number), cmp.Or(strings.Join(names, ", "), "—"), t.Ending})
	}
	w.addGrid(g)
}

func (w *writer) addWealth(p Play) {
	const mostGroups = 4
	groups, all := p.Class.groups(), p.Class.wealth(everyone)
	if len(all) < 2 {
		return
	}
	first := p.Class.summaries[0]
	lines := []line{{label: w.in(theClass), curve: all}}
	if len(groups) == 1 || len(groups) > mostGroups {
		groups, lines = nil, append(lines, line{label: w.in(theBots), curve: p.Simulated.wealth(everyone).upTo(all)})
	} else if p.Roles {
		lines = nil
	}
	for i, group := range groups {
		label := group.Label.In(w.language) + " · "
		if p.Roles {
			lines = append(lines, line{label: label + w.in(theClass), curve: p.Class.wealth(i)})
		}
		lines = append(lines, line{label: label + w.in(theBots), curve: p.Simulated.wealth(i).upTo(all)})
	}
	w.addPlot("wealth", w.in(ofAveragePlayer, first.Wealth.In(w.language)), w.in(round), "", lines)
}

// Compare puts several plays beside each other, in the metrics and the charts of the last.
func Compare(plays []Play, language engine.Language) Report {
	w := newWriter(comparison.In(language), language)
	g := Grid{Title: w.in(results), Header: []string{""}}
	var sides []side
	for _, p := range plays {
		label := w.in(playNumber, strconv.Itoa(p.Number))
		w.Notes = append(w.Notes, w.in(playIs, label, p.Caption))
		g.Header = append(g.Header, label, label+" · "+w.in(theBots))
		sides = slices.Insert(sides, 0, side{label, p.Class})
	}
	for _, metric := range sides[0].metrics() {
		row := []string{metric.Label.In(language)}
		for _, p := range plays {
			row = append(row, w.figure(p.Class.metric(metric.Name), metric.Unit))
			row = append(row, w.figure(p.Simulated.metric(metric.Name), metric.Unit))
		}
		g.Rows = append(g.Rows, row)
	}
	w.addGrid(g)
	w.addCurves(sides, false)
	return w.Report
}
