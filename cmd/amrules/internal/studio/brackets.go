package studio

import (
	"strings"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/engine"
)

// bracket is one row of a progressive scale, as one would type it.
type bracket struct {
	Above string `json:"above"`
	Rate  string `json:"rate"`
}

func (b bracket) isPartial() bool {
	return strings.TrimSpace(b.Above) == "" || strings.TrimSpace(b.Rate) == ""
}

// bracketsOf reads the rows of a scale that is written as a list.
func bracketsOf(written string, language engine.Language) []bracket {
	rows := []bracket{}
	for _, table := range tablesOf(written) {
		above, rate := valueIn(table, "above"), valueIn(table, "rate")
		rows = append(rows, bracket{typedOf(above, language), typedOf(rate, language)})
	}
	return rows
}

// setScale writes rows as a list. A figure that the text already has keeps its spelling, such as 5_000 or "5 %", so
// that the rows which the form did not change stay as they are.
func setScale(doc *tomledit.Document, path []string, rows []bracket) {
	old := doc.Items(path...)
	removed := max(0, len(old)-len(rows))
	tables := make([]string, len(rows))
	for i, row := range rows {
		// A row comes from the same place in the text or, if rows were removed before it, from further down.
		origins := old[min(i, len(old)):min(i+1+removed, len(old))]
		tables[i] = tomledit.InlineTable(row.pairs(origins))
	}
	doc.Set(path, "["+strings.Join(tables, ", ")+"]")
}

// pairs gives the keys of a row. If one of the tables that it may come from shows the same figures, that table is kept
// whole. Otherwise, a figure that the first of them shares with the row keeps its spelling.
func (b bracket) pairs(origins [][]tomledit.Pair) []tomledit.Pair {
	for _, table := range origins {
		if shows(valueIn(table, "above"), b.Above) && shows(valueIn(table, "rate"), b.Rate) {
			return table
		}
	}
	figure := func(key, typed, kind string) tomledit.Pair {
		if len(origins) > 0 && shows(valueIn(origins[0], key), typed) {
			return tomledit.Pair{Key: key, Value: valueIn(origins[0], key)}
		}
		return tomledit.Pair{Key: key, Value: literal(typed, kind)}
	}
	return []tomledit.Pair{figure("above", b.Above, "money"), figure("rate", b.Rate, "percent")}
}

// shows tells whether a field holds just what the form put there for a written value, in either language.
func shows(written, typed string) bool {
	return written != "" && (typed == typedOf(written, engine.English) || typed == typedOf(written, engine.French))
}
