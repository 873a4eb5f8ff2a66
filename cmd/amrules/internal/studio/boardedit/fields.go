package boardedit

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// This file gives a row the values that are typed for it.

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
