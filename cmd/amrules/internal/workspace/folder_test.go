package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

func openFolder(t *testing.T, dir string) *Folder {
	t.Helper()
	folder, err := OpenFolder(dir)
	must(t, err)
	t.Cleanup(func() { must(t, folder.Close()) })
	return folder
}

// onDisk is empty for a file that is not there.
func onDisk(dir, name string) string {
	data, _ := os.ReadFile(filepath.Join(dir, name))
	return string(data)
}

func TestALinkInsideTheFolderIsFollowedAndKept(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, fstest.MapFS{"real/a.toml": {Data: []byte(child)}, ".hidden/b.toml": {Data: []byte(child)}}))
	links := map[string]string{
		"near.toml":   "real/a.toml",
		"far.toml":    filepath.Join(dir, "real/a.toml"),
		"shelf":       "real",
		"veiled.toml": ".hidden/b.toml",
	}
	for link, target := range links {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("this system makes no symbolic links:", err)
		}
	}
	w := New(openFolder(t, dir))
	for _, name := range []string{"near.toml", "far.toml", "shelf/a.toml"} {
		write(t, w, name, child+"# "+name)
		if got := onDisk(dir, "real/a.toml"); got != child+"# "+name {
			t.Errorf("through %s, the file holds %q", name, got)
		}
	}
	_, _, err := w.WriteText("veiled.toml", "", versionOf([]byte(child)))
	wantError(t, err, "not the name of a scenario")
	for link := range links {
		if _, err := os.Readlink(filepath.Join(dir, link)); err != nil {
			t.Error(err)
		}
	}
}

func TestAFileIsSavedWholeOrNotAtAll(t *testing.T) {
	texts := []string{child + strings.Repeat("# a\n", 50_000), child + strings.Repeat("# b\n", 60_000)}
	dir := t.TempDir()
	w := New(openFolder(t, dir))
	write(t, w, "a.toml", texts[0])
	var writer sync.WaitGroup
	writing, done := context.WithCancel(t.Context())
	writer.Go(func() {
		defer done()
		for i := range 20 {
			_, written, err := w.WriteText("a.toml", texts[(i+1)%2], versionOf([]byte(texts[i%2])))
			if !written {
				t.Error("not written:", err)
			}
		}
	})
	for writing.Err() == nil {
		if found := onDisk(dir, "a.toml"); !slices.Contains(texts, found) {
			t.Errorf("a reader found %d bytes", len(found))
			break
		}
	}
	writer.Wait()
	_, _, err := w.WriteText("missing/a.toml", child, "")
	wantError(t, err, "no folder")
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestTheFolderOfNotesGoesWithItsLastNote(t *testing.T) {
	folder := openFolder(t, t.TempDir())
	must(t, folder.WriteNote("a", nil))
	must(t, folder.WriteNote("b", nil))
	folder.RemoveNote("a")
	if !folder.Exists(notesFolder) || folder.Admits(notesFolder) {
		t.Error("the folder of notes should exist, and be hidden")
	}
	folder.RemoveNote("b")
	if folder.Exists(notesFolder) {
		t.Error("an empty folder of notes is left")
	}
}
