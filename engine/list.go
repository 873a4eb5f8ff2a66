package engine

import (
	"cmp"

	"amrules/engine/internal/listing"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// List is the rows of one entity, such as the cells, as an editor of boards needs them.
type List struct {
	Name, Entity string // such as "cells" and "cell"
	Noun         Text   // such as "a cell"
	File         string // that holds its rows; empty if none does
	Drawn        string // "cells" or "links" if the [Board] draws it as those
	Fixed        bool   // the rules count its rows, so that none can be added or removed
	Patched      bool   // some patch is about it
	Fields       []ListField
	Rows         []ListRow

	inner listing.List
}

// ListField is a key that a row may have.
type ListField struct {
	Key      string
	Label    Text
	Type     string   // as [Param.Type]
	Unit     string   // the sign of its currency, or %
	Kinds    []string // those that have it; nil if every row does
	Refers   string   // the list whose rows are its Choices, if they are rows
	Choices  []Datum  // what it may be, or each of its items; nil for numbers and texts
	Default  Datum    // zero if a row must give it, or if it is Computed
	Min, Max Datum    // zero if it has none
	Axis     string   // "x" or "y" if the [Board] draws the row there
	Computed bool     // the rules work it out for a row that does not give it
	Changes  bool     // the rules may change it during a game
}

// ListRow is what the files say of one instance.
type ListRow struct {
	Name     Text
	Values   map[string]Datum // by key: each field of its kind that is given, or that has a Default
	Computed map[string]Text  // the others
	NamedBy  []Mention
}

// Datum is a value as a file writes it, and as a person types it. Equal literals have the same TOML.
type Datum struct {
	TOML string
	Text Text
}

// Mention is a row, a player or a param whose value names a row.
type Mention struct {
	List  string // empty unless it is a row
	Index int
	Name  Text
}

// Lists gives the game's lists, once its patches are applied, but for the last few. Its error is an [*Error].
func (g *Game) Lists(patchesLeftOut int) ([]List, error) {
	lists, err := listing.Lists(g.inner, max(0, patchesLeftOut))
	return convert(lists, func(l listing.List) List {
		field := func(f listing.Field) ListField { return publicListField(f, g.inner.Model.Currency) }
		return List{
			Name: l.Entity.All.Name, Entity: l.Entity.Name, Noun: Text(l.Entity.Noun),
			File: l.File, Drawn: l.Drawn, Fixed: l.Fixed, Patched: l.Patched,
			Fields: convert(l.Fields, field), Rows: convert(l.Rows, publicListRow), inner: l,
		}
	}), publicError(err)
}

// Read reads what was typed for a field, as it would be read in a spreadsheet, and tells whether the field may have
// that value. Unless the field is a text, only the English of typed counts.
func (l List) Read(key string, typed Text) (Datum, bool) {
	datum, ok := l.inner.Read(key, words.Text(typed))
	return publicDatum(datum), ok
}

// Paste reads cells that were copied from a spreadsheet. If they have a header that names fields of the list, keys
// holds the key of each column of rows, and ignored the other headers. Its error is an [*Error].
func (l List) Paste(text string) (rows [][]string, keys, ignored []string, err error) {
	pasted, err := l.inner.Paste(text)
	return pasted.Rows, pasted.Keys, pasted.Ignored, publicError(err)
}

func publicDatum(d listing.Datum) Datum { return Datum{d.TOML, Text(d.Text)} }

func publicListField(f listing.Field, currency string) ListField {
	noun, _ := words.WithoutArticle(f.Noun)
	field := ListField{
		Key: f.Key, Label: cmp.Or(ownLabel(f.Label, f.Name), Text(noun), Text(words.Plain(f.Key))),
		Type:    cmp.Or(unitNames[f.Type.Unit], baseNames[f.Type.Base], "choice"),
		Unit:    map[model.Unit]string{model.Money: currency, model.Percent: "%"}[f.Type.Unit],
		Choices: convert(f.Choices, publicDatum), Axis: f.Axis,
		Default: publicDatum(f.Default), Min: publicDatum(f.Min), Max: publicDatum(f.Max),
		Computed: f.Start != nil && f.Default.TOML == "", Changes: f.Written,
	}
	if f.Kinds != 0 {
		field.Kinds = f.Entity.KindNames(f.Kinds)
	}
	if t := cmp.Or(f.Type.Item, &f.Type); t.Base == model.Ref && t.Entity.All != nil {
		field.Refers = t.Entity.All.Name
	}
	return field
}

func publicListRow(r listing.Row) ListRow {
	row := ListRow{Name: Text(r.Name), Values: map[string]Datum{}, Computed: map[string]Text{}}
	for key, value := range r.Values {
		row.Values[key] = publicDatum(value)
	}
	for key, text := range r.Computed {
		row.Computed[key] = Text(text)
	}
	row.NamedBy = convert(r.NamedBy, func(m listing.Mention) Mention { return Mention{m.List, m.Index, Text(m.Name)} })
	return row
}
