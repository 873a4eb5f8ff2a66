package workspace

import (
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Edit changes the text of a file that is renamed or copied, as by giving it another title.
type Edit func(contents string) string

// stored is a file that the studio may move, as it is stored.
type stored struct {
	Path   string  `json:"path"`
	Kind   Kind    `json:"kind"`
	Data   []byte  `json:"data"`
	Drafts []Draft `json:"drafts"`
}

func (w *Workspace) take(name string) (stored, error) {
	file, err := w.ReadText(name)
	if err != nil {
		return stored{}, err
	}
	data, _, err := w.read(name)
	return stored{name, file.Kind, data, w.draftsOf(name)}, err
}

// edited gives the file's bytes after an edit. They stay the same if the edit changes nothing.
func (s stored) edited(edit Edit) []byte {
	before := engine.EditorText(s.Data)
	if after := edit(before); after != before {
		return encode(s.Path, after, s.Data)
	}
	return s.Data
}

// checkFree refuses a name that a file or a draft has.
func (w *Workspace) checkFree(name string) error {
	if err := w.checkName(name); err != nil {
		return err
	}
	if w.Exists(name) || len(w.draftsOf(name)) > 0 {
		return text.Refuse(nameTaken, name)
	}
	return nil
}

// Copy makes a new file from one as it is stored, without its drafts.
func (w *Workspace) Copy(from, to string, edit Edit) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	file, err := w.take(from)
	if err != nil {
		return err
	}
	if err := w.checkFree(to); err != nil {
		return err
	}
	if err := w.write(to, file.edited(edit)); err != nil {
		return err
	}
	w.mark(to, file.Kind)
	return nil
}

// Rename edits a file, and gives it a name that is free or its own. Its drafts follow it, and get the same edit.
func (w *Workspace) Rename(from, to string, edit Edit) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	file, err := w.take(from)
	if err != nil {
		return err
	}
	before, data := versionOf(file.Data), file.edited(edit)
	isOwnName := strings.EqualFold(from, to) && w.Version(to) == before // some disks ignore case
	if err := w.checkFree(to); err != nil && !isOwnName {
		return err
	}
	if from != to && w.storage.Rename(from, to) != nil {
		return text.Refuse(cannotWrite, to)
	}
	if versionOf(data) != before {
		if err := w.write(to, data); err != nil {
			_ = w.storage.Rename(to, from) // so that nothing was changed, as the error says
			return err
		}
	}
	w.unmark(from)
	w.mark(to, file.Kind)
	for _, draft := range file.Drafts {
		moved := draft
		moved.ID = versionOf([]byte(draft.ID + to)) // a tab that is still open may send the old one again
		moved.Path, moved.Text = to, edit(draft.Text)
		if draft.Version == before {
			moved.Version = versionOf(data)
		}
		if w.writeDraft(moved) == nil { // otherwise it is still offered under the old name
			w.dropDraft(draft.ID)
		}
	}
	return nil
}
