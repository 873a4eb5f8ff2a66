package batch

import (
	"slices"

	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// RowWriter writes the header of each spreadsheet, and gives what adds a game to them; nil if there are none.
// open gives the spreadsheets, from the words that they will hold.
func RowWriter(games []*engine.Game, swept []string, open func(texts []string) []sheet.Writer) func(engine.Row) {
	header := []string{"seed", "end"}
	if len(games) > 1 {
		header = slices.Concat([]string{"profile"}, headings(swept, "param_", []string{"profile", "seed", "end"}), header)
	}
	var metrics []string
	fixed, texts := len(header), []string{}
	leading, columns := make([][]sheet.Cell, len(games)), make([][]int, len(games))
	for i, game := range games {
		scenario := game.Scenario()
		if texts = append(append(texts, scenario.Name), scenario.Ends...); len(games) > 1 {
			leading[i] = []sheet.Cell{sheet.Text(scenario.Name)}
			for _, name := range swept {
				param := scenario.Params[slices.IndexFunc(scenario.Params, func(p engine.Param) bool { return p.Name == name })]
				leading[i], texts = append(leading[i], sheet.Value(param.Value)), append(texts, param.Value.String())
			}
		}
		for _, metric := range scenario.Metrics {
			if !slices.Contains(metrics, metric) {
				metrics = append(metrics, metric)
			}
			columns[i] = append(columns[i], fixed+slices.Index(metrics, metric))
		}
	}
	header = append(header, headings(metrics, "metric_", header)...)
	tables, cells := open(append(texts, header...)), make([]sheet.Cell, len(header))
	write := func() {
		for _, table := range tables {
			table.Row(cells...)
		}
	}
	for i, name := range header {
		cells[i] = sheet.Text(name)
	}
	if write(); tables == nil {
		return nil
	}
	return func(row engine.Row) {
		clear(cells)
		copy(cells, leading[row.Run])
		cells[fixed-2], cells[fixed-1] = sheet.Whole(row.Seed), sheet.Text(row.End)
		for i, x := range row.Metrics {
			cells[columns[row.Run][i]] = sheet.Number(x)
		}
		write()
	}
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
