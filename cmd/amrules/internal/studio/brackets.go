package studio

import (
	"strings"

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
		rows = append(rows, bracket{typedOf(valueIn(table, "above"), language), typedOf(valueIn(table, "rate"), language)})
	}
	return rows
}

// scaleLiteral writes rows as TOML.
func scaleLiteral(rows []bracket) string {
	tables := make([]string, len(rows))
	for i, row := range rows {
		tables[i] = "{ above = " + literal(row.Above, "money") + ", rate = " + literal(row.Rate, "percent") + " }"
	}
	return "[" + strings.Join(tables, ", ") + "]"
}
