package boardedit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amrules/engine"
)

// This file reads and writes the `where` of a patch that is for one row.

// term is a comparison such as cell.name == 'Bakery'.
type term struct{ key, value string }

var termPattern = regexp.MustCompile(
	`^\s*(\w+)\.(?:(name|id)\s*==\s*(?:'([^'\\]+)'|"([^"\\]+)")|(index|x|y)\s*==\s*(\d+))\s*$`)

// parseWhere gives nil unless a condition is made of such terms alone.
func parseWhere(entity, where string) (terms []term) {
	for part := range strings.SplitSeq(where, "&&") {
		found := termPattern.FindStringSubmatch(part)
		if found == nil || found[1] != entity {
			return nil
		}
		terms = append(terms, term{found[2] + found[5], found[3] + found[4] + found[6]})
	}
	return terms
}

// matches lists the rows for which some terms hold. A name matches in either language.
func matches(terms []term, rows []values) (found []int) {
	for i, v := range rows {
		fails := func(t term) bool {
			if t.key == "index" {
				return t.value != strconv.Itoa(i)
			}
			return v[t.key].Text.En != t.value && v[t.key].Text.Fr != t.value
		}
		if terms != nil && !slices.ContainsFunc(terms, fails) {
			found = append(found, i)
		}
	}
	return found
}

func isByIndex(terms []term) bool {
	return slices.ContainsFunc(terms, func(t term) bool { return t.key == "index" })
}

// conditionsFor lists ways to tell a row, the most readable first. The last, its index, always does.
func conditionsFor(list engine.List, v values, index int, language engine.Language) (conditions []string) {
	subject := list.Entity + "."
	for _, key := range []string{nameKey, idKey} {
		word, quote := v[key].Text.In(language), "'"
		if strings.Contains(word, quote) {
			quote = `"`
		}
		conditions = append(conditions, subject+key+" == "+quote+word+quote)
	}
	if list.Fixed { // the indexes of a grid change with its width
		conditions = append(conditions, subject+"x == "+v["x"].Text.En+" && "+subject+"y == "+v["y"].Text.En)
	}
	return append(conditions, subject+"index == "+strconv.Itoa(index))
}
