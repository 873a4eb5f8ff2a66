package listing

import (
	"slices"
	"strings"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file reads what people type or paste.

func clean(typed string) string { return strings.TrimSpace(words.Clean(read.Decode([]byte(typed)))) }

// Read gives the value of a field that was typed. Only a text has two languages.
func (list List) Read(key string, typed words.Text) (Datum, bool) {
	i := slices.IndexFunc(list.Fields, func(field Field) bool { return field.Key == key })
	if i < 0 || !isWritable(list.Fields[i].Type) {
		return Datum{}, false
	}
	field, typed := list.Fields[i], words.Text{En: clean(typed.En), Fr: clean(typed.Fr)}
	switch {
	case field.Type.Base == model.Text:
		return textDatum(typed), true
	case typed.En == "" && field.Type.Optional:
		return nothing, true
	case field.Type.Base != model.List:
		return list.readOne(field, field.Type, typed.En)
	}
	at := diag.Span{File: &diag.File{Text: typed.En, Unquoted: true}, End: len(typed.En)}
	var items []Datum
	for _, part := range (&read.Node{Kind: read.String, Text: typed.En, At: at}).Split().Items {
		item, ok := list.readOne(field, *field.Type.Item, part.Text)
		if !ok {
			return Datum{}, false
		}
		items = append(items, item)
	}
	return listDatum(items), true
}

func (list List) readOne(field Field, t model.Type, typed string) (Datum, bool) {
	var word int64
	var ok bool
	switch t.Base {
	case model.Text:
		return textDatum(words.Plain(typed)), true
	case model.Ref:
		return findChoice(field.Choices, typed)
	case model.Enum:
		word, ok = t.Enum.Find(typed)
	default:
		word, ok = check.Scalar(list.lister.Game, typed, t)
	}
	isBelow := field.Var.Min != nil && t.Order()(word, field.Var.Min.Word) < 0
	isAbove := field.Var.Max != nil && t.Order()(word, field.Var.Max.Word) > 0
	if !ok || isBelow || isAbove {
		return Datum{}, false
	}
	return list.lister.datum(word, t), true
}

// findChoice finds a row by its label as it stands, else as a file names it, else whatever the case and the accents.
func findChoice(choices []Datum, typed string) (Datum, bool) {
	quoted, folded := quote(typed), words.Fold(typed)
	for _, matches := range []func(Datum) bool{
		func(d Datum) bool { return d.Text.En == typed || d.Text.Fr == typed },
		func(d Datum) bool { return d.TOML == typed || d.TOML == quoted },
		func(d Datum) bool { return words.Fold(d.Text.En) == folded || words.Fold(d.Text.Fr) == folded },
	} {
		if i := slices.IndexFunc(choices, matches); i >= 0 {
			return choices[i], true
		}
	}
	return Datum{}, false
}

// Pasted is what was copied from a spreadsheet. The public engine.List.Paste explains it.
type Pasted struct {
	Keys, Ignored []string
	Rows          [][]string
}

// Paste reads a table if the text has a header that names fields of the list, and else a block of values.
func (list List) Paste(text string) (Pasted, error) {
	file := &diag.File{Text: read.Decode([]byte(text))}
	if table, problem := read.ParseDelimited(file, read.MaxRows); problem == nil {
		keys := check.KeysOfHeaders(list.Entity, table)
		known := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return key == "" })
		if len(known) >= min(2, len(keys)) && len(table.Items) > 0 {
			return list.table(table, keys)
		}
	}
	block, problem := read.ParseBlock(file, read.MaxRows)
	if problem != nil {
		return Pasted{}, load.Failure(problem)
	}
	return Pasted{Rows: block}, nil
}

func (list List) table(table *read.Node, keys []string) (pasted Pasted, err error) {
	for i, key := range keys {
		if key == "" {
			pasted.Ignored = append(pasted.Ignored, clean(table.Headers[i].Text))
		} else {
			pasted.Keys = append(pasted.Keys, key)
		}
	}
	var report diag.Report
	for _, row := range check.TableRows(list.Entity, table, &report) {
		texts := make([]string, len(pasted.Keys))
		for i, key := range pasted.Keys {
			if value := row.Get(key); value != nil {
				texts[i] = value.Text
			}
		}
		pasted.Rows = append(pasted.Rows, texts)
	}
	if report.Failed() {
		return Pasted{}, &load.Error{Diagnostics: load.Errors(&report)}
	}
	return pasted, nil
}
