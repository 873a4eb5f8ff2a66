package workspace

import (
	"crypto/rand"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const (
	deletedExtension = ".deleted"
	mostDeleted      = 20
)

// Deleted is a file that can be restored. The bin keeps the latest few, each in a note, with their drafts.
type Deleted struct {
	stored
	ID    string      `json:"id"`
	Title engine.Text `json:"title"`
	Time  time.Time   `json:"time"`
}

// Delete moves a file and its drafts to the bin.
func (w *Workspace) Delete(name string) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	file, err := w.take(name)
	if err != nil {
		return err
	}
	deleted := Deleted{file, rand.Text(), engine.Describe(name, w.storage).Title, time.Now()}
	note := noteName(deleted.ID, deletedExtension)
	if err := writeNote(w, note, deleted); err != nil {
		return err
	}
	if err := w.storage.Remove(name); err != nil {
		w.storage.RemoveNote(note)
		return text.Refuse(cannotDelete, name)
	}
	w.unmark(name)
	for _, draft := range file.Drafts {
		w.dropDraft(draft.ID)
	}
	bin := w.Bin()
	for _, oldest := range bin[min(len(bin), mostDeleted):] {
		w.storage.RemoveNote(noteName(oldest.ID, deletedExtension))
	}
	return nil
}

// Bin lists the files that were deleted, the latest first.
func (w *Workspace) Bin() []Deleted {
	bin := readNotes[Deleted](w, deletedExtension)
	slices.SortFunc(bin, func(a, b Deleted) int { return b.Time.Compare(a.Time) })
	return bin
}

// Restore brings a file back from the bin, unless another has taken its name.
func (w *Workspace) Restore(id string) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	bin := w.Bin()
	i := slices.IndexFunc(bin, func(file Deleted) bool { return file.ID == id })
	if i < 0 {
		return text.Refuse(notInBin)
	}
	file := bin[i]
	if err := w.checkName(file.Path); err != nil {
		return err
	}
	if w.Exists(file.Path) {
		return text.Refuse(nameRetaken, file.Path)
	}
	for _, draft := range file.Drafts {
		if err := w.writeDraft(draft); err != nil {
			return err
		}
	}
	if err := w.write(file.Path, file.Data); err != nil {
		return err
	}
	w.mark(file.Path, file.Kind)
	w.storage.RemoveNote(noteName(id, deletedExtension))
	return nil
}
