package check

import (
	"regexp"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

var (
	// The columns that every table may have, by their folded headers.
	ownColumns = map[string]string{
		"kind": "kind", "type": "kind", "genre": "kind", "sorte": "kind", "nature": "kind", "name": "name", "nom": "name",
		"index": "index", "indice": "index", "numero": "index", "n°": "index", "#": "index",
	}
	unitInHeader = regexp.MustCompile(`\s*(\(.*\)|\[.*\]|%|\p{Sc})?\s*[:*]?$`)
)

// renameColumns turns the headers of a spreadsheet into keys: "Prix (€)" becomes price. A column that only numbers
// the rows is dropped.
func (c *checker) renameColumns(e *entity, rows []*read.Node) {
	keys := map[string]string{}
	for _, row := range rows {
		cells := row.Items
		*row = read.Node{Kind: read.Table, At: row.At, KeyAt: row.KeyAt}
		for _, cell := range cells {
			if keys[cell.Key] == "" {
				keys[cell.Key] = e.keyOfColumn(cell.Key)
			}
			if cell.Key = keys[cell.Key]; row.Get(cell.Key) != nil {
				c.fail(diag.BadTable.At(cell.KeyAt, diag.RepeatedKey))
			}
			if cell.Key != "index" {
				row.Put(cell)
			}
		}
	}
}

func (e *entity) keyOfColumn(header string) string {
	fold := func(s string) string {
		return strings.Join(strings.FieldsFunc(words.Fold(s), func(r rune) bool { return r == ' ' || r == '_' || r == '-' }), "_")
	}
	name := fold(unitInHeader.ReplaceAllString(header, ""))
	for _, key := range sortedKeys(e.keyed) {
		names := append([]string{key, e.keyed[key].Label.En, e.keyed[key].Label.Fr}, e.keyed[key].Headers...)
		if name != "" && slices.ContainsFunc(names, func(known string) bool { return fold(known) == name }) {
			return key
		}
	}
	if key := ownColumns[name]; key != "" {
		return key
	}
	return header
}
