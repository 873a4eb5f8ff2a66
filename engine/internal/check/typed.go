package check

import (
	"maps"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file lets an editor read what is typed or pasted in it, just as the spreadsheet of a board would be read.

// KeyedFields gives the fields that a row of an entity may give, in the order of their declaration.
func KeyedFields(e *model.Entity) []*model.Var {
	keyed := keyedOf(e)
	return slices.DeleteFunc(slices.Clone(e.Fields), func(field *model.Var) bool { return keyed[field.Key] != field })
}

func keyedOf(e *model.Entity) map[string]*model.Var {
	keyed := map[string]*model.Var{}
	for _, field := range e.Fields {
		isGiven := !field.Internal() && field.Key != "" && field != e.Index
		if isGiven && (keyed[field.Key] == nil || field.Key != field.Name) {
			keyed[field.Key] = field
		}
	}
	return keyed
}

// Scalar reads a number or a truth value, and tells whether it is one of that type.
func Scalar(game *model.Game, typed string, t model.Type) (word int64, ok bool) {
	if t.Base == model.Bool {
		return model.BoolWord(foreignValues[words.Fold(typed)] == "true"), isTruthWord(typed)
	}
	if accountingZero.MatchString(typed) {
		typed = "0"
	}
	c := &checker{game: game, report: &diag.Report{}}
	at := diag.Span{File: &diag.File{Text: typed, Unquoted: true}, End: len(typed)}
	number := c.figure(&read.Node{Kind: read.String, Text: typed, At: at}, t.Required())
	if number == nil || c.report.Failed() {
		return 0, false
	}
	return number.Word, true
}

// KeysOfHeaders gives the key that each header of a table stands for, or "" if it stands for none.
func KeysOfHeaders(of *model.Entity, table *read.Node) (keys []string) {
	e := &entity{Entity: of, keyed: keyedOf(of), isPasted: true}
	known := knownHeaders(e)
	maps.DeleteFunc(known, func(_, key string) bool { return e.keyed[key] == nil })
	for _, header := range table.Headers {
		keys = append(keys, known[bareHeader(header.Text)])
	}
	return keys
}

// TableRows gives the rows of a spreadsheet with the keys of an entity's fields, and reports their flaws.
func TableRows(of *model.Entity, table *read.Node, report *diag.Report) []*read.Node {
	c, e := &checker{report: report}, &entity{Entity: of, keyed: keyedOf(of), isPasted: true}
	c.renameColumns(e, table.Items)
	for _, row := range table.Items {
		c.cleanCells(e, row)
	}
	return table.Items
}
