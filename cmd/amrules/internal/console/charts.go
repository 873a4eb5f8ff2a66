package console

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"amrules/cmd/amrules/internal/plot"
	"amrules/engine"
)

// The sides by which a curve leaves a character. Together they are an index into a stroke.
const (
	north = 1 << iota
	south
	west
	east
)

// Each series has signs of its own as well as a colour, so that colour is never the only way to tell it.
var (
	strokes = [][]rune{[]rune("─│││─╯╮┤─╰╭├─┴┬┼"), []rune("━┃┃┃━┛┓┫━┗┏┣━┻┳╋"), []rune("═║║║═╝╗╣═╚╔╠═╩╦╬")}
	dots    = []rune("●◆▲■")
	blocks  = []rune("█▒▓░")
)

// Charts draws those that the rules declare.
func (s *Screen) Charts(charts []engine.Chart) {
	for _, chart := range charts {
		layout, drawable := plot.New(chart)
		if !drawable {
			continue
		}
		s.line()
		s.paragraph(bold, "", chart.Label.In(s.language))
		if layout.Count(engine.BarsStyle) == len(layout.Series) {
			s.barRows(layout, chart)
		} else {
			s.paragraph(faint, "", chart.Y.In(s.language))
			s.sketch(layout, chart.X.In(s.language))
		}
		s.chartLegend(layout)
	}
}

func seriesStyle(series int) lipgloss.Style { return colours[seatColours[series%len(seatColours)]] }

// nth tells how many earlier series are drawn in the same way as one.
func nth(layout plot.Plot, series int) (n int) {
	own := layout.Series[series]
	for _, other := range layout.Series[:series] {
		sameBars := (other.Style == engine.BarsStyle) == (own.Style == engine.BarsStyle)
		if sameBars && plot.IsCurve(other) == plot.IsCurve(own) {
			n++
		}
	}
	return n
}

// sign is the character that draws a series, where it leaves by some sides.
func sign(layout plot.Plot, series, sides int) string {
	switch own, n := layout.Series[series], nth(layout, series); {
	case plot.IsCurve(own):
		return string(strokes[n%len(strokes)][sides])
	case own.Style == engine.BarsStyle:
		return string(blocks[n%len(blocks)])
	default:
		return string(dots[n%len(dots)])
	}
}

func (s *Screen) chartLegend(layout plot.Plot) {
	if len(layout.Series) == 1 {
		return
	}
	var entries []string
	for i, series := range layout.Series {
		sample := sign(layout, i, west|east)
		if plot.IsCurve(series) {
			sample += sample
		}
		entries = append(entries, s.paint(seriesStyle(i), sample)+" "+series.Label.In(s.language))
	}
	s.line(s.wrap(strings.Join(entries, "   ")))
}

// barRows lays bars on their side, which leaves room for their names and their figures.
func (s *Screen) barRows(layout plot.Plot, chart engine.Chart) {
	const mostShown, longest = 40, 40
	type entry struct {
		series int
		engine.Point
	}
	var entries []entry
	largest := 0.0
	for i, series := range layout.Series {
		for _, p := range series.Points {
			entries, largest = append(entries, entry{i, p}), max(largest, math.Abs(p.Y.Float()))
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.X.Float(), b.X.Float()) })
	room := float64(max(10, min(longest, s.width-longestName-16)))
	var rows [][]string
	if x, y := chart.X.In(s.language), chart.Y.In(s.language); x+y != "" {
		rows = append(rows, []string{s.paint(faint, x), s.paint(faint, y), ""})
	}
	for _, e := range entries[:min(len(entries), mostShown)] {
		name := cmp.Or(e.Label.In(s.language), e.X.Format(s.language))
		block, length := sign(layout, e.series, 0), room*math.Abs(e.Y.Float())/cmp.Or(largest, 1)
		if e.Y.Float() < 0 {
			block = "−"
		}
		drawn := s.paint(seriesStyle(e.series), strings.Repeat(block, int(math.Round(length))))
		rows = append(rows, []string{ansi.Truncate(name, longestName, "…"), e.Y.Format(s.language), drawn})
	}
	s.table(rows, func(column int) bool { return column == 1 })
	if more := len(entries) - mostShown; more > 0 {
		s.line(" ", s.in(andMore, strconv.Itoa(more)))
	}
}

// spot is a character of a sketch: its column, and its row from the bottom.
type spot struct{ x, y int }

// mark is what a series has drawn on a spot.
type mark struct{ series, sides int }

// sketch is a chart at the scale of characters.
type sketch struct {
	plot.Plot
	last  spot // the top right
	marks map[spot]mark
}

func (k sketch) spotOf(place plot.XY) spot {
	scale := func(share float64, last int) int { return max(0, min(last, int(math.Round(share*float64(last))))) }
	return spot{scale(k.X.Share(place.X), k.last.x), scale(k.Y.Share(place.Y), k.last.y)}
}

func (k sketch) mark(at spot, series, sides int) {
	if earlier := k.marks[at]; earlier.series == series {
		sides |= earlier.sides
	}
	k.marks[at] = mark{series, sides}
}

// join walks from one spot to another, by the sides of the characters, as near to the straight line as it can.
func (k sketch) join(from, to spot, series int) {
	across, up := max(to.x-from.x, from.x-to.x), max(to.y-from.y, from.y-to.y)
	for at, x, y := from, 0, 0; at != to; {
		var leaves, enters int
		next := at
		sideways := y == up || x < across && (2*x+1)*up <= (2*y+1)*across
		switch {
		case sideways && to.x > at.x:
			next.x, x, leaves, enters = at.x+1, x+1, east, west
		case sideways:
			next.x, x, leaves, enters = at.x-1, x+1, west, east
		case to.y > at.y:
			next.y, y, leaves, enters = at.y+1, y+1, north, south
		default:
			next.y, y, leaves, enters = at.y-1, y+1, south, north
		}
		k.mark(at, series, leaves)
		k.mark(next, series, enters)
		at = next
	}
}

// draw marks the bars, then the curves, then the lone points, so that nothing small is covered.
func (k sketch) draw() {
	for i, series := range k.Series {
		if series.Style != engine.BarsStyle {
			continue
		}
		for _, place := range plot.Outline(series) {
			foot, top := k.spotOf(plot.XY{X: place.X}), k.spotOf(place)
			foot.x, top.x = foot.x+nth(k.Plot, i), top.x+nth(k.Plot, i)
			k.join(foot, top, i)
		}
	}
	for i, series := range k.Series {
		places := plot.Outline(series)
		for j := 0; j < len(places) && plot.IsCurve(series); j++ {
			k.mark(k.spotOf(places[j]), i, 0)
			k.join(k.spotOf(places[max(0, j-1)]), k.spotOf(places[j]), i)
		}
	}
	for i, series := range k.Series {
		if plot.IsCurve(series) || series.Style == engine.BarsStyle {
			continue
		}
		for _, place := range plot.Outline(series) {
			k.mark(k.spotOf(place), i, 0)
		}
	}
}

func (s *Screen) sketch(layout plot.Plot, xLabel string) {
	const rows, columns = 12, 60
	k := sketch{Plot: layout, marks: map[spot]mark{}}
	ticks, margin := layout.Y.Ticks(), 0
	for _, tick := range ticks {
		margin = max(margin, lipgloss.Width(layout.Y.Format(tick, s.language)))
	}
	parts := max(1, len(ticks)-1) // every tick falls on a row
	k.last = spot{max(10, min(columns, s.width-margin-8)), parts * max(1, (rows+parts/2)/parts)}
	k.draw()

	labels := map[int]string{}
	for _, tick := range ticks {
		labels[k.spotOf(plot.XY{Y: tick}).y] = layout.Y.Format(tick, s.language)
	}
	for y := k.last.y; y >= 0; y-- {
		axis := " │"
		if labels[y] != "" {
			axis = " ┤"
		}
		row := []string{fit(labels[y], margin, lipgloss.Right), s.paint(faint, axis)}
		for x := range k.last.x + 1 {
			drawn := " "
			if m, marked := k.marks[spot{x, y}]; marked {
				drawn = s.paint(seriesStyle(m.series), sign(layout, m.series, m.sides))
			}
			row = append(row, drawn)
		}
		s.line(row...)
	}
	s.xAxis(k, margin)
	if xLabel != "" {
		s.line(strings.Repeat(" ", margin+2), s.paint(faint, fit(xLabel, k.last.x+1, lipgloss.Center)))
	}
}

// xAxis leaves out the figure of a tick that would touch the one before.
func (s *Screen) xAxis(k sketch, margin int) {
	axis, figures := slices.Repeat([]rune("─"), k.last.x+1), ""
	for _, tick := range k.X.Ticks() {
		x, figure := k.spotOf(plot.XY{X: tick}).x, k.X.Format(tick, s.language)
		axis[x] = '┬'
		if gap := margin + 2 + x - lipgloss.Width(figure)/2 - lipgloss.Width(figures); gap > 0 {
			figures += strings.Repeat(" ", gap) + figure
		}
	}
	s.line(strings.Repeat(" ", margin), s.paint(faint, " └"+string(axis)))
	s.line(figures)
}
