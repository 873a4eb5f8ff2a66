package workspace

import (
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/text"
)

const draftExtension = ".json"

// noteName gives a safe file name for any key.
func noteName(key, extension string) string { return versionOf([]byte(key))[:32] + extension }

// Draft is an unsaved text. It never changes: each edit makes another, so that two tabs cannot overwrite each other.
type Draft struct {
	ID      string    `json:"id"`
	Path    string    `json:"path"`
	Text    string    `json:"text"`
	Version string    `json:"version"` // of the file that was edited; empty for a new one
	Time    time.Time `json:"time"`
}

// KeepDraft stores a draft, unless it is nil, and only then drops the drafts with the given IDs.
func (w *Workspace) KeepDraft(draft *Draft, replaced []string) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if draft != nil {
		if err := w.writeDraft(*draft); err != nil {
			return err
		}
	}
	for _, id := range replaced {
		w.storage.RemoveNote(noteName(id, draftExtension))
	}
	return nil
}

func (w *Workspace) writeDraft(draft Draft) error {
	if err := w.checkUnsaved(draft.Path, draft.Text); err != nil {
		return err
	}
	data, err := json.Marshal(draft)
	if err == nil {
		err = w.storage.WriteNote(noteName(draft.ID, draftExtension), data)
	}
	if err != nil {
		return text.Refuse(cannotWrite, notesFolder)
	}
	return nil
}

// Drafts lists the drafts, the latest first. The list is never nil.
func (w *Workspace) Drafts() []Draft {
	w.writing.Lock() // so that a draft is not seen beside the one that replaces it
	defer w.writing.Unlock()
	found, notes := []Draft{}, w.storage.Notes()
	entries, _ := fs.ReadDir(notes, ".") // it fails if there are no notes
	for _, entry := range entries {
		if !entry.Type().IsRegular() || path.Ext(entry.Name()) != draftExtension {
			continue
		}
		var draft Draft
		data, err := fs.ReadFile(notes, entry.Name())
		if err == nil {
			err = json.Unmarshal(data, &draft)
		}
		if err == nil && w.checkName(draft.Path) == nil {
			found = append(found, draft)
		}
	}
	slices.SortFunc(found, func(a, b Draft) int { return b.Time.Compare(a.Time) })
	return found
}

// DraftPaths gives the path of each of the [Workspace.Drafts].
func (w *Workspace) DraftPaths() []string {
	paths := []string{}
	for _, draft := range w.Drafts() {
		paths = append(paths, draft.Path)
	}
	return paths
}
