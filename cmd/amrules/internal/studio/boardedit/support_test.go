package boardedit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// session edits one list of mine.toml, in French.
type session struct {
	testing.TB
	dir       string
	workspace *workspace.Workspace
	text      string
	editor    *Editor
	view      View
}

func open(t testing.TB, list, scenario string, others ...string) *session {
	t.Helper()
	s := &session{TB: t, dir: t.TempDir(), view: View{List: list}}
	for i := 0; i < len(others); i += 2 {
		s.must(os.WriteFile(filepath.Join(s.dir, others[i]), []byte(others[i+1]), 0o666))
	}
	folder, err := workspace.OpenFolder(s.dir)
	s.must(err)
	t.Cleanup(func() { s.must(folder.Close()) })
	s.workspace = workspace.New(folder)
	s.must(s.take(scenario))
	return s
}

func (s *session) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatalf("%v\n%.4000s", err, s.text)
	}
}

// take goes on from a text, if it loads.
func (s *session) take(scenario string) error {
	files, err := s.workspace.With(workspace.Source{Path: "mine.toml", Text: scenario})
	s.must(err)
	editor, err := Open(files, s.view.List, engine.French)
	if err != nil {
		return err
	}
	s.text, s.editor = scenario, editor
	s.view, err = editor.View()
	return err
}

func (s *session) try(change Change) error {
	change.Stamp = s.view.Stamp
	doc, err := s.editor.Apply(change)
	if err != nil {
		return err
	}
	changed, err := doc.Text()
	s.must(err)
	return s.take(changed)
}

func (s *session) do(change Change) {
	s.Helper()
	s.must(s.try(change))
}

func (s *session) set(row int, key, typed string) {
	s.Helper()
	s.do(Change{Do: "set", Row: row, Key: key, Typed: typed})
}

func (s *session) refuses(change Change, words string) {
	s.Helper()
	err := s.try(change)
	if err == nil || !strings.Contains(text.ProblemOf(err, engine.French).Message, words) {
		s.Errorf("%+v: got %+v, want a refusal with %q", change, text.ProblemOf(err, engine.French), words)
	}
}

func (s *session) toFile(change Change) BoardFile {
	s.Helper()
	change.Stamp = s.view.Stamp
	doc, board, err := s.editor.ToFile(change, s.workspace.Exists)
	s.must(err)
	s.must(s.workspace.Create(board.Path, board.Text))
	changed, err := doc.Text()
	s.must(err)
	s.must(s.take(changed))
	return board
}

func (s *session) wrote(want string) {
	s.Helper()
	if s.text != want {
		s.Errorf("got:\n%s\nwant:\n%s", s.text, want)
	}
}

func (s *session) at(name string) int {
	return slices.IndexFunc(s.view.Rows, func(r Row) bool { return r.Name == name })
}

// copied is the table as the page copies it.
func (s *session) copied() string {
	lines := make([]string, len(s.view.Rows)+1)
	for _, field := range s.view.Fields {
		if !field.Minor {
			lines[0] += field.Label + "\t"
			for i, r := range s.view.Rows {
				lines[i+1] += `"` + strings.ReplaceAll(r.Values[field.Key], `"`, `""`) + "\"\t"
			}
		}
	}
	return strings.Join(lines, "\r\n")
}

const socialiste = "extends = \"socialiste\"\n"

// oneFile is a game that holds its own cells.
const oneFile = `players = [{ strategy = "random" }]
max_rounds = 3

[entities.cell]
list = "cells"

[kinds.rest]

[kinds.prize.fields]
amount = "money"
double = { type = "money", start = "2 * cell.amount" }

[actions.turn]
takes = ["player: player"]
steps = []

[view]
cells = "cells"

# The first.
[[cells]]
kind = "rest"
name = "Start"

[[cells]]
kind = "prize"
name = "Gift"
amount = 1000 # generous

[[cells]]
kind = "prize"
name = "Tip"
amount = 5
`
