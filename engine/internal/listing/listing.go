// Package listing describes the rows of a game's lists for an editor: the fields that a row may give, the values that
// the files and their patches give them, and how to write any other value.
package listing

import (
	"slices"
	"strings"

	"amrules/engine/internal/check"
	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
)

// List is the rows of one entity. The public engine.List explains its fields, and those of its parts.
type List struct {
	Entity         *model.Entity
	File, Drawn    string
	Fixed, Patched bool
	Fields         []Field
	Rows           []Row

	lister *lister
}

// Field is a key that a row may have.
type Field struct {
	*model.Var
	Axis              string
	Choices           []Datum
	Default, Min, Max Datum
}

// Row is what the files say of one instance.
type Row struct {
	Name     words.Text
	Values   map[string]Datum
	Computed map[string]words.Text
	NamedBy  []Mention
}

// Mention is something that names a row.
type Mention struct {
	List  string
	Index int
	Name  words.Text
}

// lister reads one draft of a game.
type lister struct {
	tell.Teller
	image *machine.Machine
	root  *read.Node
	// expressions holds the values that are no literals, by their place: a patch keeps only the place of its own.
	expressions map[diag.Span]Datum
	references  map[*model.Entity][]Datum
	mentions    map[int64][]Mention // by address
}

// Lists gives the lists of a game, without its last few patches.
func Lists(game *load.Game, patchesLeftOut int) ([]List, error) {
	root, draft, err := game.Draft(patchesLeftOut)
	if err != nil {
		return nil, err
	}
	l := &lister{root: root, references: map[*model.Entity][]Datum{}, mentions: map[int64][]Mention{}}
	l.findExpressions(draft)
	// Files name a row as it was written, whatever a patch makes of it.
	listed := slices.DeleteFunc(slices.Clone(draft.Entities), func(e *model.Entity) bool { return e.Code == nil })
	for _, e := range listed {
		l.references[e] = referencesTo(e, draft, root.Get(e.All.Name))
	}
	l.Teller, l.image = compile.Patched(draft)
	l.references[draft.Player] = l.seats()
	for _, e := range listed {
		l.labelReferences(e)
	}
	l.findMentions()
	var lists []List
	for _, e := range listed {
		lists = append(lists, l.list(e))
	}
	return lists, nil
}

func isLiteral(e *model.Expr) bool {
	isExpression := func(item *model.Expr) bool { return !isLiteral(item) }
	return e.Op == model.Const || e.Op == model.Instance ||
		e.Op == model.MakeList && !slices.ContainsFunc(e.Args, isExpression)
}

// findExpressions notes what cannot be written from its value alone. An expression of a patch that reads the row is
// left out, since it would mean something else in the row itself.
func (l *lister) findExpressions(game *model.Game) {
	l.expressions = map[diag.Span]Datum{}
	tables := map[diag.Span]*read.Node{}
	for n := range l.root.Walk() {
		if n.Is(read.Table) {
			tables[n.At] = n
		}
	}
	note := func(given model.Given, n *read.Node) {
		if n != nil && (!isLiteral(given.Value) || !isWritable(given.Field.Type)) {
			l.expressions[given.Value.At] = Datum{load.InlineTOML(n), words.Plain(load.OneLine(n.Written()))}
		}
	}
	for _, e := range game.Entities {
		for _, row := range e.Rows {
			for _, given := range row.Given {
				note(given, tables[row.At].Get(given.Field.Key))
			}
		}
	}
	for i, patch := range game.Patches {
		for _, given := range patch.Given {
			n := l.root.Get("patch").Items[i].Get(given.Field.Key)
			if !strings.Contains(n.Text, "inherited") && !strings.Contains(n.Text, patch.Entity.Name+".") {
				note(given, n)
			}
		}
	}
}

// findMentions notes the rows that other rows, players and params name outright.
func (l *lister) findMentions() {
	var note func(word int64, t model.Type, by Mention)
	note = func(word int64, t model.Type, by Mention) {
		switch {
		case word == model.Nil:
		case t.Base == model.Ref:
			l.mentions[word] = append(l.mentions[word], by)
		case t.Base == model.List && t.Item != nil:
			for _, item := range l.image.Items(word) {
				note(item, *t.Item, by)
			}
		}
	}
	for _, global := range l.Game.Globals {
		if global.Start != nil && isLiteral(global.Start) {
			note(l.image.Mem[l.Layout.Of(global)], global.Type, Mention{Name: global.Label})
		}
	}
	for _, e := range l.Game.Entities {
		for i, row := range e.Rows {
			self := l.Layout.Records(e).Address(i)
			by := Mention{Index: i, Name: l.Name(l.image, self)}
			if e.All != nil {
				by.List = e.All.Name
			}
			for _, given := range row.Given {
				if _, isExpression := l.expressions[given.Value.At]; !isExpression && isLiteral(given.Value) {
					note(l.image.Mem[l.Layout.Slot(self, given.Field)], given.Field.Type, by)
				}
			}
		}
	}
}

func (l *lister) list(e *model.Entity) List {
	list := List{Entity: e, lister: l}
	if written := l.root.Get(e.All.Name); written != nil {
		list.File = written.At.File.Name
	} else {
		list.Fixed = len(e.Rows) > 0
	}
	list.Patched = slices.ContainsFunc(l.Game.Patches, func(patch *model.Patch) bool { return patch.Entity == e })
	switch view := l.Game.View; {
	case view == nil:
	case view.Entity == e:
		list.Drawn = "cells"
	case view.Links != nil && view.Links.From.Entity == e:
		list.Drawn = "links"
	}
	for _, v := range check.KeyedFields(e) {
		list.Fields = append(list.Fields, l.field(v))
	}
	for i := range e.Rows {
		list.Rows = append(list.Rows, l.row(list, i))
	}
	return list
}

func (l *lister) field(v *model.Var) Field {
	field := Field{Var: v, Choices: l.choices(v.Type)}
	switch {
	case v.Start != nil && v.Start.Op == model.Const:
		field.Default = l.datum(v.Start.Word, v.Type)
	case v.Start == nil && v.Type.Optional:
		field.Default = nothing
	}
	if view := l.Game.View; view != nil {
		for axis, e := range map[string]*model.Expr{"x": view.X, "y": view.Y} {
			if e != nil && e.Op == model.Field && e.Var == v {
				field.Axis = axis
			}
		}
	}
	if v.Min != nil {
		field.Min = l.datum(v.Min.Word, v.Type)
	}
	if v.Max != nil {
		field.Max = l.datum(v.Max.Word, v.Type)
	}
	return field
}

func (l *lister) row(list List, index int) Row {
	e := list.Entity
	self := l.Layout.Records(e).Address(index)
	word := func(v *model.Var) int64 { return l.image.Mem[l.Layout.Slot(self, v)] }
	row := Row{
		Name: l.Name(l.image, self), NamedBy: l.mentions[self],
		Values: map[string]Datum{}, Computed: map[string]words.Text{},
	}
	for _, field := range list.Fields {
		given := e.Rows[index].Value(field.Var)
		switch {
		case field.Kinds != 0 && !field.Kinds.Has(word(e.Kind)):
		case given != nil && l.expressions[given.At] != Datum{}:
			row.Values[field.Key] = l.expressions[given.At]
		case given != nil && isWritable(field.Type):
			row.Values[field.Key] = l.datum(word(field.Var), field.Type)
		case field.Default != Datum{}:
			row.Values[field.Key] = field.Default
		case isWritable(field.Type):
			row.Computed[field.Key] = l.datum(word(field.Var), field.Type).Text
		}
	}
	return row
}
