// Package boardedit edits the cells of a scenario, or the rows of any other of its lists.
//
// A [Change] first gives the rows that are wanted, whatever the files look like. These are then written in the smallest
// way: in the scenario's own list if it has one, else as patches, or on request as a board file. Last, the result is
// loaded, and it is kept only if it has those very rows.
package boardedit

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// The keys that the engine gives to rows.
const (
	nameKey = "name"
	idKey   = "id"
	kindKey = "kind"
)

// mostRows bounds a list that can be edited, since each change loads the scenario several times.
const mostRows = 10_000

// Editor is one list of one text. It never changes: a change gives a new text.
type Editor struct {
	files    workspace.Overlay
	language engine.Language
	game     *engine.Game
	lists    []engine.List
	list     engine.List // without a name if the game has no board
}

// Open loads a scenario to edit a list or, if it has none of that name, its board.
func Open(files workspace.Overlay, list string, language engine.Language) (*Editor, error) {
	game, err := engine.Load(files.Path, engine.Options{Files: files})
	if err != nil {
		return nil, err
	}
	e := &Editor{files: files, language: language, game: game}
	if e.lists, err = game.Lists(0); err != nil {
		return nil, err
	}
	board := slices.IndexFunc(e.lists, func(l engine.List) bool { return l.Drawn == "cells" })
	if board < 0 {
		return e, nil
	}
	if e.list = named(e.lists, list); e.list.Name == "" {
		e.list = e.lists[board]
	}
	return e, nil
}

func named(lists []engine.List, name string) engine.List {
	if i := slices.IndexFunc(lists, func(l engine.List) bool { return l.Name == name }); i >= 0 {
		return lists[i]
	}
	return engine.List{}
}

// stamp differs whenever the rows do.
func (e *Editor) stamp() string {
	sum := sha256.New()
	sum.Write([]byte(e.list.Name))
	for _, r := range e.list.Rows {
		for _, field := range e.list.Fields {
			sum.Write([]byte(r.Values[field.Key].TOML + "\n"))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// values holds the fields of a row, by key.
type values = map[string]engine.Datum

func sameValues(a, b values) bool {
	return maps.EqualFunc(a, b, func(a, b engine.Datum) bool { return a.TOML == b.TOML })
}

// row is a row that is wanted.
type row struct {
	values  values
	was     int // its index before the change, or isNew
	isMoved bool
}

const isNew = -1

func (e *Editor) rows() []row {
	rows := make([]row, len(e.list.Rows))
	for i, r := range e.list.Rows {
		rows[i] = row{values: maps.Clone(r.Values), was: i}
	}
	return rows
}

// Apply gives the text after a change. It may be one that does not load, for the caller to refuse with its reason.
func (e *Editor) Apply(change Change) (*tomledit.Document, error) {
	wanted, err := e.wanted(change)
	if err != nil {
		return nil, err
	}
	doc, err := e.write(wanted)
	if err != nil {
		return nil, err
	}
	return doc, e.followNames(doc, wanted)
}

// write gives the text that has the rows wanted.
func (e *Editor) write(wanted []row) (*tomledit.Document, error) {
	if doc := tomledit.Parse(e.files.Text); e.holdsList(doc) {
		indexes := make([]int, len(e.list.Rows))
		for i := range indexes {
			indexes[i] = i
		}
		if err := e.rewriteList(doc, []string{e.list.Name}, indexes, wanted); err != nil {
			return nil, err
		}
		// A patch of the file may override the list, and a card may name a cell by its position. Patches cope with both.
		if game, err := e.load(doc, nil); err == nil && e.verify(game, wanted) == nil {
			return doc, nil
		}
	}
	plan, err := e.plan()
	if err != nil {
		return nil, err
	}
	doc, err := plan.write(wanted)
	if err != nil {
		return nil, err
	}
	if game, err := e.load(doc, nil); err == nil {
		return doc, e.verify(game, wanted)
	}
	return doc, nil
}

// holdsList tells whether the text itself writes the rows, and no patch adds or removes any.
func (e *Editor) holdsList(doc *tomledit.Document) bool {
	return doc.IsList(e.list.Name) && len(doc.Items(e.list.Name)) == len(e.list.Rows)
}

// load compiles a changed text, with a board file that is not written yet if there is one.
func (e *Editor) load(doc *tomledit.Document, board *BoardFile) (*engine.Game, error) {
	files := e.files
	var err error
	if files.Text, err = doc.Text(); err != nil {
		return nil, text.Refuse(cannotWrite)
	}
	return engine.Load(files.Path, engine.Options{Files: withBoard{files, board}})
}

// verify makes sure that a game has the rows that are wanted, and that whatever named a row still names the same one.
func (e *Editor) verify(game *engine.Game, wanted []row) error {
	lists, err := game.Lists(0)
	if err != nil {
		return err
	}
	loaded := named(lists, e.list.Name)
	if len(loaded.Rows) != len(wanted) {
		return text.Refuse(cannotWrite)
	}
	for i, r := range wanted {
		for _, field := range e.list.Fields {
			want, got := r.values[field.Key], loaded.Rows[i].Values[field.Key]
			// How a file names a row may have changed with the other rows.
			if want.TOML != got.TOML && (field.Refers == "" || want.Text != got.Text) {
				return text.Refuse(cannotWrite)
			}
		}
		if r.was == isNew {
			continue
		}
		for _, mention := range e.list.Rows[r.was].NamedBy {
			isSame := func(m engine.Mention) bool { return m.List == mention.List && m.Index == mention.Index }
			if mention.List != e.list.Name && !slices.ContainsFunc(loaded.Rows[i].NamedBy, isSame) {
				return text.Refuse(wouldLoseTrack, e.list.Rows[r.was].Name.In(e.language), mention.Name.In(e.language))
			}
		}
	}
	return nil
}
