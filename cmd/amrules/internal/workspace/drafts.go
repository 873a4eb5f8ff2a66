package workspace

import (
	"slices"
	"time"
)

const draftExtension = ".json"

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
		w.dropDraft(id)
	}
	return nil
}

func (w *Workspace) writeDraft(draft Draft) error {
	if err := w.checkUnsaved(draft.Path, draft.Text); err != nil {
		return err
	}
	return writeNote(w, noteName(draft.ID, draftExtension), draft)
}

func (w *Workspace) dropDraft(id string) { w.storage.RemoveNote(noteName(id, draftExtension)) }

// Drafts lists the drafts, the latest first. The list is never nil.
func (w *Workspace) Drafts() []Draft {
	w.writing.Lock() // so that a draft is not seen beside the one that replaces it
	defer w.writing.Unlock()
	found := readNotes[Draft](w, draftExtension)
	found = slices.DeleteFunc(found, func(draft Draft) bool { return w.checkName(draft.Path) != nil })
	slices.SortFunc(found, func(a, b Draft) int { return b.Time.Compare(a.Time) })
	return found
}

// draftsOf is for a caller that holds the lock.
func (w *Workspace) draftsOf(name string) []Draft {
	return slices.DeleteFunc(readNotes[Draft](w, draftExtension), func(draft Draft) bool { return draft.Path != name })
}

// DraftPaths gives the path of each of the [Workspace.Drafts].
func (w *Workspace) DraftPaths() []string {
	paths := []string{}
	for _, draft := range w.Drafts() {
		paths = append(paths, draft.Path)
	}
	return paths
}
