package check

import (
	"maps"
	"regexp"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// dropped is the key of a column that is not read.
const dropped = "index"

var (
	// The columns that every table may have, by their folded headers.
	ownColumns = map[string]string{
		"name": "name", "nom": "name",
		"index": dropped, "indice": dropped, "numero": dropped, "n°": dropped, "#": dropped,
	}
	// Not k€, which would change the figures below it.
	unitInHeader = regexp.MustCompile(`(?i)(\s*[(\[]?\s*(\ben |\bin )?(%|\B\p{Sc}|\beur\b|\beuros?\b)[)\]]?)?\s*[:*]?$`)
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
				keys[cell.Key] = c.keyOfColumn(e, cell)
			}
			cell.Key = keys[cell.Key]
			if row.Get(cell.Key) != nil {
				c.fail(diag.BadTable.At(cell.KeyAt, diag.RepeatedKey))
			}
			if cell.Key != dropped {
				row.Put(cell)
			}
		}
	}
}

func (c *checker) keyOfColumn(e *entity, cell *read.Node) string {
	fold := func(s string) string {
		return strings.Join(strings.FieldsFunc(words.Fold(s), func(r rune) bool { return r == ' ' || r == '_' || r == '-' }), "_")
	}
	keys := maps.Clone(ownColumns)
	for _, header := range read.KindHeaders {
		keys[header] = "kind"
	}
	for _, key := range sortedKeys(e.keyed) {
		field := e.keyed[key]
		for _, name := range append([]string{field.Label.En, field.Label.Fr}, field.Headers...) {
			keys[fold(name)] = key
		}
	}
	for key := range e.keyed {
		keys[fold(key)] = key
	}
	delete(keys, "")
	name := fold(unitInHeader.ReplaceAllString(cell.Key, ""))
	if keys[name] != "" {
		return keys[name]
	}
	// A misspelt field must not be dropped; a column of notes may.
	if nearest, near := words.Nearest(name, sortedKeys(keys)); near {
		c.fail(diag.UnknownField.At(cell.KeyAt, e.Noun, words.Quote(cell.Key)).Hint(diag.DidYouMean, words.Quote(nearest)))
	} else {
		c.report.Warn(diag.IdleColumn.At(cell.KeyAt, words.Quote(cell.Key)).Hint(diag.ChooseFrom, words.Choices(sortedKeys(e.keyed))))
	}
	return dropped
}

// nameColumns turns the rows of a file without a header into tables, with the keys that the entity's `columns` gives.
func (c *checker) nameColumns(e *entity, list *read.Node) (rows []*read.Node) {
	var keys []string
	for _, column := range c.items(e.node.Get("columns")) {
		keys = append(keys, c.str(column))
	}
	if keys == nil {
		c.fail(diag.NoColumnNames.At(list.At))
		return nil
	}
	for _, values := range list.Items {
		if len(values.Items) != len(keys) {
			c.fail(diag.WrongColumns.At(values.At, words.Count(len(keys)), words.Choices(keys), words.Count(len(values.Items))))
			continue
		}
		row := &read.Node{Kind: read.Table, At: values.At, KeyAt: values.At}
		for i, value := range values.Items {
			value.Key = keys[i]
			row.Put(value)
		}
		rows = append(rows, row)
	}
	return rows
}
