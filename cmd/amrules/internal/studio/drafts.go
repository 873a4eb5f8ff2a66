package studio

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/disk"
)

// notesFolder holds what the studio must remember from one run to the next, whatever its port and the browser. It is
// there only while it holds something.
const notesFolder = ".studio"

// notePath gives a file name for any key.
func notePath(key, extension string) string {
	return path.Join(notesFolder, versionOf([]byte(key))[:32]+extension)
}

func (f *folder) writeNote(name string, data []byte) error {
	if err := f.root.MkdirAll(notesFolder, 0o777); err != nil {
		return err
	}
	if info, err := f.root.Lstat(notesFolder); err != nil || !info.IsDir() { // a link
		return errors.Join(err, fs.ErrInvalid)
	}
	return disk.Write(f.root, name, data)
}

func (f *folder) removeNote(name string) {
	if f.root.Remove(name) == nil {
		_ = f.root.Remove(notesFolder) // it stays if it holds others
	}
}

// claim notes whether a file is one that the studio saved although it does not look like a scenario, as when its
// `extends` is missing. Without the note, it could not be opened again.
func (f *folder) claim(name string, isNeeded bool) {
	if !isNeeded {
		f.removeNote(notePath(name, ".scenario"))
		return
	}
	_ = f.writeNote(notePath(name, ".scenario"), []byte(name)) // the file itself is saved
}

func (f *folder) isClaimed(name string) bool {
	_, err := f.root.Lstat(notePath(name, ".scenario"))
	return err == nil
}

// edits is an unsaved text. It never changes: each edit makes another, so that two tabs cannot overwrite each other.
type edits struct {
	ID      string    `json:"id"`
	Path    string    `json:"path"`
	Text    string    `json:"text"`
	Version string    `json:"version"` // of the file that was edited; empty for a new one
	Time    time.Time `json:"time"`
}

// keepEdits stores a text, if there is one, and only then drops those that it replaces.
func (f *folder) keepEdits(latest *edits, replaced []string) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if latest != nil {
		if _, err := f.with(source{Path: latest.Path, Text: latest.Text}); err != nil {
			return err
		}
		data, err := json.Marshal(latest)
		if err != nil || f.writeNote(notePath(latest.ID, ".json"), data) != nil {
			return refuse(cannotWrite, notesFolder)
		}
	}
	for _, id := range replaced {
		f.removeNote(notePath(id, ".json"))
	}
	return nil
}

// unsavedEdits lists the texts that are kept, the latest first.
func (f *folder) unsavedEdits() []edits {
	f.writing.Lock() // so that a text is not seen beside the one that replaces it
	defer f.writing.Unlock()
	found := []edits{}
	entries, _ := fs.ReadDir(f.root.FS(), notesFolder) // without the folder, there are none
	for _, entry := range entries {
		if !entry.Type().IsRegular() || path.Ext(entry.Name()) != ".json" {
			continue
		}
		var kept edits
		data, err := f.root.ReadFile(path.Join(notesFolder, entry.Name()))
		if err == nil && json.Unmarshal(data, &kept) == nil && f.checkName(kept.Path) == nil {
			found = append(found, kept)
		}
	}
	slices.SortFunc(found, func(a, b edits) int { return b.Time.Compare(a.Time) })
	return found
}

func (f *folder) unsavedPaths() []string {
	paths := []string{}
	for _, kept := range f.unsavedEdits() {
		paths = append(paths, kept.Path)
	}
	return paths
}
