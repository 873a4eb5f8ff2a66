package workspace

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"amrules/engine"
)

const child = "extends = \"socialiste\"\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

// write saves a scenario over whatever version it has.
func write(t *testing.T, w *Workspace, name, contents string) {
	t.Helper()
	_, written, err := w.WriteText(name, contents, w.Version(name))
	if !written {
		t.Fatalf("%s was not written: %v", name, err)
	}
}

// memory is a storage without a disk. It shows that a workspace needs no more than [Storage].
type memory struct{ files, notes fstest.MapFS }

func (m memory) Open(name string) (fs.File, error) { return m.files.Open(name) }
func (memory) Name() string                        { return "memory" }
func (memory) ID() string                          { return "memory" }
func (memory) Admits(name string) bool             { return isPlainName(name) }
func (m memory) Exists(name string) bool           { return m.files[name] != nil }
func (m memory) Notes() fs.FS                      { return m.notes }
func (m memory) RemoveNote(name string)            { delete(m.notes, name) }

func (m memory) Write(name string, data []byte) error {
	m.files[name] = &fstest.MapFile{Data: data}
	return nil
}

func (m memory) Rename(from, to string) error {
	m.files[to] = m.files[from]
	return m.Remove(from)
}

func (m memory) Remove(name string) error {
	delete(m.files, name)
	return nil
}

func (m memory) WriteNote(name string, data []byte) error {
	m.notes[name] = &fstest.MapFile{Data: data}
	return nil
}

func (m memory) AddSave(data []byte) (int, error) {
	number := 1
	for m.Exists(SavePath(number)) {
		number++
	}
	return number, m.Write(SavePath(number), data)
}

func onEachStorage(t *testing.T, test func(*testing.T, *Workspace)) {
	t.Run("folder", func(t *testing.T) { test(t, New(openFolder(t, t.TempDir()))) })
	t.Run("memory", func(t *testing.T) { test(t, New(memory{fstest.MapFS{}, fstest.MapFS{}})) })
}

func TestOnlyTheExpectedVersionIsReplaced(t *testing.T) {
	onEachStorage(t, func(t *testing.T, w *Workspace) {
		write(t, w, "a.toml", child)
		for _, stale := range []string{"", "another"} {
			version, written, err := w.WriteText("a.toml", "# mine", stale)
			if err != nil || written || version != versionOf([]byte(child)) {
				t.Errorf("with version %q: written %v, %v", stale, written, err)
			}
		}
		if file, _ := w.ReadText("a.toml"); file.Text != child {
			t.Errorf("the file holds %q", file.Text)
		}
	})
}

func TestWhatWasSavedAsAScenarioStaysOne(t *testing.T) {
	onEachStorage(t, func(t *testing.T, w *Workspace) {
		const unlike = "max_rounds = 3\n"
		write(t, w, "mine.toml", unlike)
		must(t, w.storage.Write("theirs.toml", []byte(unlike)))
		if listed := w.Scenarios(); len(listed) != 1 || listed[0].Name != "mine.toml" {
			t.Errorf("it lists %v", listed)
		}
		_, err := w.ReadText("theirs.toml")
		wantError(t, err, "not a scenario")
	})
}

func TestADraftIsDroppedOnlyOnceItsSuccessorIsKept(t *testing.T) {
	onEachStorage(t, func(t *testing.T, w *Workspace) {
		wantDrafts := func(want ...string) {
			t.Helper()
			if got := w.DraftPaths(); !slices.Equal(got, want) {
				t.Errorf("the drafts are of %v, want %v", got, want)
			}
		}
		must(t, w.KeepDraft(&Draft{ID: "1", Path: "a.toml", Time: time.Unix(1, 0)}, nil))
		must(t, w.KeepDraft(&Draft{ID: "../2", Path: "b.toml", Time: time.Unix(2, 0)}, nil))
		wantError(t, w.KeepDraft(&Draft{ID: "3", Path: "c.md"}, []string{"1"}), "not the name")
		wantDrafts("b.toml", "a.toml")
		must(t, w.KeepDraft(&Draft{ID: "3", Path: "c.toml", Time: time.Unix(3, 0)}, []string{"1"}))
		wantDrafts("c.toml", "b.toml")
		must(t, w.KeepDraft(nil, []string{"../2", "3"}))
		wantDrafts()
	})
}

func TestAnOverlayNotesTheFilesThatWereRead(t *testing.T) {
	onEachStorage(t, func(t *testing.T, w *Workspace) {
		write(t, w, "base.toml", child)
		files, err := w.With(Source{Path: "a.toml", Text: "extends = 'base'"})
		must(t, err)
		files.Inputs = Inputs{}
		_, err = engine.Load(files.Profile(), engine.Options{Files: files})
		must(t, err)
		write(t, w, "unrelated.toml", child)
		if w.HasChanged(files.Inputs) {
			t.Error("an unrelated file counts as an input")
		}
		write(t, w, "socialiste.toml", "extends = 'builtin:socialiste'") // which base.toml would find first
		if !w.HasChanged(files.Inputs) {
			t.Errorf("a new parent goes unnoticed; the inputs are %v", files.Inputs)
		}
	})
}

func TestASaveThatHasChangedIsNotReplaced(t *testing.T) {
	onEachStorage(t, func(t *testing.T, w *Workspace) {
		save := func(data string, replaced SaveRef, want int) SaveRef {
			t.Helper()
			ref, err := w.WriteSave([]byte(data), replaced)
			if err != nil || ref.Number != want || !w.Holds(ref) {
				t.Errorf("%s was saved as %d, want %d: %v", data, ref.Number, want, err)
			}
			return ref
		}
		first := save("first", SaveRef{}, 1)
		save("sequel", first, 1)
		save("another sequel", first, 2)
		if listed := w.SavedGames(); len(listed) != 2 || listed[0].Number != 2 || listed[0].Profile != "" {
			t.Errorf("it lists %v", listed)
		}
		_, _, err := w.ReadSave(3)
		wantError(t, err, "saves/3.json cannot be read")
	})
}
