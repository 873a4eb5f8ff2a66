package batch

import (
	"slices"

	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// RowWriter writes the header of each spreadsheet, and gives a function that adds a game to them all. It gives nil
// if there are none. It calls open once for the spreadsheets, with every text that they will hold.
func RowWriter(games []*engine.Game, swept []string, open func(texts []string) []sheet.Writer) func(engine.Row) {
	layout := layOut(games, swept)
	tables := open(append(layout.texts, layout.header...))
	if tables == nil {
		return nil
	}
	cells := make([]sheet.Cell, len(layout.header))
	write := func() {
		for _, table := range tables {
			table.Row(cells...)
		}
	}
	for i, name := range layout.header {
		cells[i] = sheet.Text(name)
	}
	write()
	return func(row engine.Row) {
		clear(cells)
		seedColumn := copy(cells, layout.leading[row.Run])
		cells[seedColumn] = sheet.Whole(row.Seed)
		cells[seedColumn+1] = sheet.Text(row.End)
		for i, x := range row.Metrics {
			cells[layout.metricColumns[row.Run][i]] = sheet.Number(x)
		}
		write()
	}
}

// rowLayout says where each value of a game goes. A row holds the profile and the swept values if there are several
// runs, then the seed and the end, then the metrics. Runs share the column of a metric that they both have.
type rowLayout struct {
	header        []string
	texts         []string       // every text that a row may hold
	leading       [][]sheet.Cell // for each run, the cells before the seed
	metricColumns [][]int        // for each run, the column of each of its metrics
}

func layOut(games []*engine.Game, swept []string) rowLayout {
	l := rowLayout{
		header:        []string{"seed", "end"},
		leading:       make([][]sheet.Cell, len(games)),
		metricColumns: make([][]int, len(games)),
	}
	if len(games) > 1 {
		params := headings(swept, "param_", []string{"profile", "seed", "end"})
		l.header = slices.Concat([]string{"profile"}, params, l.header)
	}
	var metrics []string
	for i, game := range games {
		scenario := game.Scenario()
		l.texts = append(l.texts, scenario.Name)
		l.texts = append(l.texts, scenario.Ends...)
		if len(games) > 1 {
			l.leading[i] = []sheet.Cell{sheet.Text(scenario.Name)}
			for _, name := range swept {
				at := slices.IndexFunc(scenario.Params, func(p engine.Param) bool { return p.Name == name })
				value := scenario.Params[at].Value
				l.leading[i] = append(l.leading[i], sheet.Value(value))
				l.texts = append(l.texts, value.String())
			}
		}
		for _, metric := range scenario.Metrics {
			if !slices.Contains(metrics, metric) {
				metrics = append(metrics, metric)
			}
			l.metricColumns[i] = append(l.metricColumns[i], len(l.header)+slices.Index(metrics, metric))
		}
	}
	l.header = append(l.header, headings(metrics, "metric_", l.header)...)
	return l
}

// headings gives each name as it is or, if another column has taken it, with a prefix.
func headings(names []string, prefix string, taken []string) []string {
	all := slices.Clone(names)
	for i, name := range names {
		if !slices.Contains(taken, name) {
			continue
		}
		for slices.Contains(taken, name) || slices.Contains(all, name) {
			name = prefix + name
		}
		all[i] = name
	}
	return all
}
