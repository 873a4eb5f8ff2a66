package boardedit

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"amrules/boards"
	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// BoardFile is a file for the caller to create.
type BoardFile struct{ Path, Text string }

// withBoard lays a board file, if there is one, over the others.
type withBoard struct {
	fs.FS
	board *BoardFile
}

func (w withBoard) Open(name string) (fs.File, error) {
	if w.board != nil && name == w.board.Path {
		return fstest.MapFS{name: {Data: []byte(w.board.Text)}}.Open(name)
	}
	return w.FS.Open(name)
}

// ToFile is like [Editor.Apply], but it puts the rows in a new board file, which the text then names.
func (e *Editor) ToFile(change Change, isTaken func(path string) bool) (*tomledit.Document, BoardFile, error) {
	wanted, err := e.wanted(change)
	if err != nil {
		return nil, BoardFile{}, err
	}
	if e.list.Fixed {
		return nil, BoardFile{}, text.Refuse(fixedRows)
	}
	source, others := e.presentBoard()
	lists := slices.DeleteFunc(slices.Clone(e.lists), func(l engine.List) bool {
		return l.Name != e.list.Name && (l.Fixed || l.File == "" || !l.Patched && slices.Contains(others, l.File))
	})
	board := BoardFile{Path: e.freePath(isTaken), Text: e.boardText(lists, wanted, source)}

	// The file holds what the patches have made. Those that the editor did not write stay, unless they would now do harm.
	doc, err := e.pointAt(board, lists)
	if err == nil {
		err = e.followNames(doc, wanted)
	}
	if err != nil {
		return nil, board, err
	}
	game, err := e.load(doc, &board)
	if err == nil && len(game.Scenario().Warnings) <= len(e.game.Scenario().Warnings) && e.verifyAll(game, wanted) == nil {
		return doc, board, nil
	}
	doc.CommentOut(patchKey)
	if e.inheritsPatches(source) {
		unset(doc, patchKey)
	}
	if game, err = e.load(doc, &board); err != nil {
		return nil, board, err
	}
	return doc, board, e.verifyAll(game, wanted)
}

func (e *Editor) freePath(isTaken func(string) bool) string {
	stem := strings.TrimSuffix(e.files.Path, path.Ext(e.files.Path)) + "-" + boardSuffix.In(e.language)
	free := stem + ".toml"
	for number := 2; isTaken(free); number++ {
		free = fmt.Sprintf("%s-%d.toml", stem, number)
	}
	return free
}

// presentBoard gives the text of the TOML board that the scenario uses, and the files that are no part of a board.
func (e *Editor) presentBoard() (source string, others []string) {
	for _, name := range e.game.Scenario().Files {
		builtin, isBuiltin := strings.CutPrefix(name, workspace.BuiltinPrefix)
		data, err := fs.ReadFile(boards.Files, builtin+".toml")
		if !isBuiltin {
			data, err = fs.ReadFile(e.files, name)
		}
		switch {
		case !isBuiltin && !strings.EqualFold(path.Ext(name), ".toml"), isBuiltin && path.Ext(name) != "": // a spreadsheet
		case err == nil && engine.Describe(name, e.files).Role == engine.BoardFile:
			source = engine.EditorText(data)
		default:
			others = append(others, name)
		}
	}
	return source, others
}

// boardText writes some lists, then whatever else the present board says, such as its params.
func (e *Editor) boardText(lists []engine.List, wanted []row, source string) string {
	parts := []string{"# " + text.Fill(boardOpening, e.language, path.Base(e.files.Path))}
	rest := tomledit.Parse(source)
	for _, list := range lists {
		var tables [][]tomledit.Pair
		for _, r := range e.rowsOf(list, wanted) {
			tables = append(tables, pairsOf(list, e.withNewReferences(list, r.values, lists, wanted)))
		}
		parts = append(parts, list.Name+" = "+tomledit.ListOf(tables))
		rest.Delete(list.Name)
	}
	for _, key := range []string{"title", "about", "tests", patchKey} {
		rest.Delete(key)
	}
	if remainder, err := rest.Text(); err == nil && len(rest.Keys()) > 0 {
		parts = append(parts, strings.TrimSpace(remainder))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func (e *Editor) rowsOf(list engine.List, wanted []row) []row {
	if list.Name == e.list.Name {
		return wanted
	}
	return e.on(list).rows()
}

// on gives the editor of another list of the same text.
func (e *Editor) on(list engine.List) *Editor {
	other := *e
	other.list = list
	return &other
}

// withNewReferences names other rows as the new file has them: by their id, or else by their position.
func (e *Editor) withNewReferences(list engine.List, v values, written []engine.List, wanted []row) values {
	v = maps.Clone(v)
	for _, field := range list.Fields {
		target := named(written, field.Refers)
		if target.Name == "" || field.Type == "list" {
			continue
		}
		was := slices.IndexFunc(field.Choices, func(choice engine.Datum) bool { return choice.TOML == v[field.Key].TOML })
		if was < 0 {
			continue
		}
		position, id := was, target.Rows[was].Values[idKey]
		if target.Name == e.list.Name {
			if position = slices.IndexFunc(wanted, func(r row) bool { return r.was == was }); position < 0 {
				continue
			}
			id = wanted[position].values[idKey]
		}
		if id.Text.En == "" {
			id.TOML = strconv.Itoa(position)
		}
		v[field.Key] = id
	}
	return v
}

// pointAt gives the text that names a board file in place of its own lists, and of the editor's patches.
func (e *Editor) pointAt(board BoardFile, lists []engine.List) (*tomledit.Document, error) {
	doc := tomledit.Parse(e.files.Text)
	var patches []patch
	for _, list := range lists {
		doc.Delete(list.Name)
		if list.Patched {
			plan, err := e.on(list).plan()
			if err != nil {
				return nil, err
			}
			patches = append(patches, plan.patches...)
		}
	}
	slices.SortFunc(patches, func(a, b patch) int { return b.number - a.number })
	for _, own := range patches {
		doc.Delete(own.path()...)
	}
	doc.Set([]string{"board"}, starter.Quote(path.Base(board.Path)))
	return doc, nil
}

// inheritsPatches tells whether some patch comes neither from the text nor from the board that is being replaced.
func (e *Editor) inheritsPatches(board string) bool {
	all := slices.DeleteFunc(e.game.Rules(), func(r engine.Rule) bool { return r.Section != patchKey })
	return len(all) > len(tomledit.Parse(e.files.Text).Items(patchKey))+len(tomledit.Parse(board).Items(patchKey))
}

// unset adds a path to those that the text forgets.
func unset(doc *tomledit.Document, forgotten string) {
	var paths []string
	for _, index := range doc.Keys("unset") {
		if other := doc.Unquoted("unset", index); other != forgotten {
			paths = append(paths, starter.Quote(other))
		}
	}
	doc.Set([]string{"unset"}, "["+strings.Join(append(paths, starter.Quote(forgotten)), ", ")+"]")
}

// verifyAll is like verify, but a new board file might also change the other lists, and the params.
func (e *Editor) verifyAll(game *engine.Game, wanted []row) error {
	if err := e.verify(game, wanted); err != nil {
		return err
	}
	lists, err := game.Lists(0)
	if err != nil {
		return err
	}
	for _, list := range e.lists {
		isKept := func(a, b engine.ListRow) bool {
			differs := func(f engine.ListField) bool { return f.Refers == "" && a.Values[f.Key] != b.Values[f.Key] }
			return !slices.ContainsFunc(list.Fields, differs)
		}
		if list.Name != e.list.Name && !slices.EqualFunc(list.Rows, named(lists, list.Name).Rows, isKept) {
			return text.Refuse(cannotWrite)
		}
	}
	if !maps.Equal(paramsOf(e.game), paramsOf(game)) {
		return text.Refuse(cannotWrite)
	}
	return nil
}

// paramsOf gives the params as they are written, since the value of one may depend on the board.
func paramsOf(game *engine.Game) map[string]string {
	params := map[string]string{}
	for _, rule := range game.Rules() {
		if rule.Section == "params" {
			params[rule.Name] = rule.Origins[0].Text
		}
	}
	return params
}
