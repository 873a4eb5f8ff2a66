package report

import (
	"math"
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const (
	mostPlaces = 12
	mostFlows  = 10
)

func (r *Report) overview() *Table {
	t := &Table{Title: r.in(overview), Header: []string{r.in(scenario), r.in(atLimit)}}
	for _, metric := range r.runs[0].Metrics {
		t.Header = append(t.Header, metric.Label.In(r.Language))
	}
	for i, run := range r.runs {
		isLimit := func(end engine.EndCount) bool { return end.Name == "round_limit" }
		limit := run.Ends[slices.IndexFunc(run.Ends, isLimit)]
		row := []string{r.names[i], r.percent(float64(limit.Games) / float64(run.Games))}
		for _, column := range r.runs[0].Metrics {
			figure := "—"
			if metric, ok := metricOf(run, column.Name); ok {
				figure = r.estimate(metric.Mean, metric.Unit)
			}
			row = append(row, figure)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (r *Report) table(run int, title engine.Text, header ...engine.Text) *Table {
	t := &Table{Title: r.about(run, r.in(title))}
	for _, heading := range header {
		t.Header = append(t.Header, r.in(heading))
	}
	return t
}

func (t *Table) add(bar float64, cells ...string) {
	t.Rows, t.Bars = append(t.Rows, cells), append(t.Bars, bar)
}

func (r *Report) between(e engine.Estimate) string {
	if !e.Known {
		return "—"
	}
	return r.percent(e.Low) + " – " + r.percent(e.High)
}

// tables gives the detailed tables of a run, leaving out those that have no rows.
func (r *Report) tables(i int) []Table {
	all := []Table{*r.endsTable(i), *r.winsTable(i), *r.placesTable(i), *r.metricsTable(i), *r.flowsTable(i)}
	return slices.DeleteFunc(all, func(t Table) bool { return len(t.Rows) == 0 })
}

func (r *Report) endsTable(i int) *Table {
	run := r.runs[i]
	t := r.table(i, howTheyEnd, engine.Text{}, games, share)
	for _, end := range run.Ends {
		part := float64(end.Games) / float64(run.Games)
		t.add(part, end.Label.In(r.Language), r.plain(float64(end.Games), 0), r.percent(part))
	}
	return t
}

func (r *Report) winsTable(i int) *Table {
	run := r.runs[i]
	t := r.table(i, whoWins, group, seats, share, interval, perSeat)
	if run.Decided == 0 || len(run.Wins) <= 1 {
		return t
	}
	for _, w := range run.Wins {
		part := w.Share.Value
		t.add(part, w.Label.In(r.Language), strconv.Itoa(w.Seats),
			r.percent(part), r.between(w.Share), r.percent(part/float64(w.Seats)))
	}
	return t
}

func (r *Report) placesTable(i int) *Table {
	run := r.runs[i]
	t := r.table(i, byPlace, place, share, interval)
	if run.Decided <= 1 {
		return t
	}
	for j, wins := range run.WinsByPlace[:min(len(run.WinsByPlace), mostPlaces)] {
		t.add(wins.Value, strconv.Itoa(j+1), r.percent(wins.Value), r.between(wins))
	}
	return t
}

func (r *Report) flowsTable(i int) *Table {
	run := r.runs[i]
	t := r.table(i, whoPays, engine.Text{}, amount)
	for _, flow := range run.Flows[:min(len(run.Flows), mostFlows)] {
		t.add(flow.PerGame/run.Flows[0].PerGame, r.flowName(flow), r.figure(flow.PerGame, 0, run.Money))
	}
	return t
}

func (r *Report) flowName(flow engine.Flow) string {
	return flow.From.In(r.Language) + " → " + flow.To.In(r.Language) + " (" + flow.Reason.In(r.Language) + ")"
}

func (r *Report) metricsTable(run int) *Table {
	t := r.table(run, atTheEnd, engine.Text{}, mean, text.New("5 %", "5 %"), median, text.New("95 %", "95 %"))
	for _, metric := range r.runs[run].Metrics {
		if metric.Games == 0 {
			continue
		}
		decimals := 0
		size := max(math.Abs(metric.Quantiles[5]), math.Abs(metric.Quantiles[95]))
		if size < 10 && metric.Name != "rounds" {
			decimals = 2
		}
		row := []string{metric.Label.In(r.Language), r.estimate(metric.Mean, metric.Unit)}
		for _, percent := range []int64{5, 50, 95} {
			row = append(row, r.figure(metric.Quantiles[percent], decimals, metric.Unit))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
