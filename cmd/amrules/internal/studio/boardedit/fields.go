package boardedit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// This file gives a row its values: those that are typed, and those that are proposed.

func (e *Editor) field(key string) engine.ListField {
	if i := slices.IndexFunc(e.list.Fields, func(f engine.ListField) bool { return f.Key == key }); i >= 0 {
		return e.list.Fields[i]
	}
	return engine.ListField{}
}

func (e *Editor) label(field engine.ListField) string {
	return cmp.Or(ownLabels[field.Key], field.Label).In(e.language)
}

// has tells whether a row's kind has a field.
func has(v values, field engine.ListField) bool {
	isKind := func(kind string) bool { return starter.Quote(kind) == v[kindKey].TOML }
	return field.Kinds == nil || slices.ContainsFunc(field.Kinds, isKind)
}

func isRequired(field engine.ListField) bool { return field.Default.TOML == "" && !field.Computed }

// isLocked tells the place of a square of a grid that the rules lay out.
func (e *Editor) isLocked(field engine.ListField) bool {
	return e.list.Fixed && isRequired(field) && (field.Key == "x" || field.Key == "y")
}

// isGiven tells a field to which some row gives a value of its own.
func isGiven(list engine.List, field engine.ListField) bool {
	return slices.ContainsFunc(list.Rows, func(r engine.ListRow) bool {
		value, has := r.Values[field.Key]
		return has && value.TOML != field.Default.TOML
	})
}

// set gives a field what was typed for it. A text that is translated keeps its other language.
func (e *Editor) set(v values, key, typed string, language engine.Language) error {
	field, old := e.field(key), v[key]
	typed = strings.TrimSpace(typed)
	switch {
	case field.Key == "":
		return text.Refuse(text.BadRequest)
	case !has(v, field) && isFiller(typed), old.TOML != "" && typed == old.Text.In(language):
		return nil
	case !has(v, field):
		return text.Refuse(lacksField, v[kindKey].Text.In(e.language), e.label(field))
	case e.isLocked(field):
		return text.Refuse(fixedRows)
	case typed == "" && field.Computed:
		delete(v, key)
		return nil
	case typed == "" && field.Default.TOML != "":
		v[key] = field.Default
		return nil
	}
	meant := engine.Text{En: typed, Fr: typed}
	if isTranslated := field.Type == "text" && old.Text.En != old.Text.Fr; isTranslated && language == engine.French {
		meant.En = old.Text.En
	} else if isTranslated {
		meant.Fr = old.Text.Fr
	}
	value, ok := e.list.Read(key, meant)
	if !ok {
		return e.refuseValue(field, typed)
	}
	v[key] = value
	return nil
}

// isFiller tells what a spreadsheet has in the column of a field that a row lacks: nothing, a zero or "false".
func isFiller(typed string) bool {
	isContent := func(r rune) bool { return unicode.IsLetter(r) || r >= '1' && r <= '9' }
	return !strings.ContainsFunc(typed, isContent) || strings.EqualFold(typed, "false") || strings.EqualFold(typed, "faux")
}

func (e *Editor) refuseValue(field engine.ListField, typed string) error {
	const mostListed = 12
	var choices []string
	for _, choice := range field.Choices[:min(len(field.Choices), mostListed)] {
		choices = append(choices, choice.Text.In(e.language))
	}
	if len(field.Choices) > mostListed {
		choices = append(choices, "…")
	}
	expected := text.Fill(cmp.Or(expectations[field.Type], oneOf), e.language, strings.Join(choices, ", "))
	least, most := field.Min.Text.In(e.language), field.Max.Text.In(e.language)
	switch {
	case least != "" && most != "":
		expected = text.Fill(between, e.language, expected, least, most)
	case least != "":
		expected = text.Fill(atLeast, e.language, expected, least)
	case most != "":
		expected = text.Fill(atMost, e.language, expected, most)
	}
	if typed == "" {
		return text.Refuse(needsValue, e.label(field), expected)
	}
	const longest = 60
	if letters := []rune(typed); len(letters) > longest {
		typed = string(letters[:longest]) + "…"
	}
	return text.Refuse(wrongValue, e.label(field), expected, typed)
}

// fitKind drops the fields that a row's kind lacks, and gives a default to those that it has gained.
func (e *Editor) fitKind(v values) {
	for _, field := range e.list.Fields {
		if !has(v, field) {
			delete(v, field.Key)
		} else if v[field.Key].TOML == "" && field.Default.TOML != "" {
			v[field.Key] = field.Default
		}
	}
}

// changeKind gives a row another kind, and proposes a value for each field that it gains.
func (e *Editor) changeKind(v values, typed string, at int) error {
	before := values{kindKey: v[kindKey]}
	if err := e.set(v, kindKey, typed, e.language); err != nil {
		return err
	}
	e.fitKind(v)
	for _, field := range e.list.Fields {
		if has(v, field) && !has(before, field) {
			e.propose(v, field, at)
		}
	}
	return nil
}

// propose gives a field its value in the nearest row of the same kind, so that the figures suit the board and one
// another. Failing that, a field that must have a value takes it from any row, or else the least that it allows.
func (e *Editor) propose(v values, field engine.ListField, at int) {
	isAlike := func(other values) bool { return other[kindKey] == v[kindKey] }
	hasField := func(other values) bool { return other[field.Key].TOML != "" }
	model := e.nearest(at, isAlike)
	switch {
	case !isRequired(field) && (field.Computed || field.Choices != nil): // such as an owner, or a route's twin
	case hasField(model):
		v[field.Key] = model[field.Key]
	case !isRequired(field):
	case e.nearest(at, hasField) != nil:
		v[field.Key] = e.nearest(at, hasField)[field.Key]
	case field.Type == "list", field.Type == "text":
		v[field.Key], _ = e.list.Read(field.Key, engine.Text{}) // it may always be empty
	case len(field.Choices) > 0:
		v[field.Key] = field.Choices[0]
	default:
		zero, _ := e.list.Read(field.Key, engine.Text{En: "0"}) // if 0 is out of bounds, there is a bound to take
		v[field.Key] = cmp.Or(zero, field.Min, field.Max)
	}
}

func (e *Editor) nearest(at int, suits func(values) bool) values {
	for distance := range max(at, len(e.list.Rows)) + 1 {
		for _, i := range []int{at - distance, at + distance} {
			if i >= 0 && i < len(e.list.Rows) && suits(e.list.Rows[i].Values) {
				return e.list.Rows[i].Values
			}
		}
	}
	return nil
}

// newRow proposes a row of the most common kind.
func (e *Editor) newRow(rows []row, at int) row {
	v := values{}
	if kinds := e.field(kindKey).Choices; len(kinds) > 0 {
		counts := map[string]int{}
		for _, r := range e.list.Rows {
			counts[r.Values[kindKey].TOML]++
		}
		v[kindKey] = slices.MaxFunc(kinds, func(a, b engine.Datum) int { return counts[a.TOML] - counts[b.TOML] })
	}
	e.fitKind(v)
	for _, field := range e.list.Fields {
		if has(v, field) && !slices.Contains([]string{nameKey, idKey, kindKey}, field.Key) {
			e.propose(v, field, at)
		}
	}
	name := unnamed
	if e.list.Name == "cells" {
		name = newCell
	}
	e.giveFree(v, nameKey, text.New(name.In(e.language), name.In(e.language)), " ", rows)
	e.giveFree(v, idKey, text.New(e.list.Entity, e.list.Entity), "_", rows)
	return row{values: v, was: isNew}
}

// giveFree gives a name or an id that no row has, by numbering a stem, unless the list does without that key.
func (e *Editor) giveFree(v values, key string, stem engine.Text, separator string, rows []row) {
	if !isGiven(e.list, e.field(key)) || stem.En == "" {
		return
	}
	taken := map[string]bool{}
	for _, r := range rows {
		taken[r.values[key].Text.En], taken[r.values[key].Text.Fr] = true, true
	}
	free := stem
	for number := 2; taken[free.En] || taken[free.Fr]; number++ {
		suffix := separator + strconv.Itoa(number)
		free = text.New(stem.En+suffix, stem.Fr+suffix)
	}
	v[key], _ = e.list.Read(key, free) // a text may be anything
}
