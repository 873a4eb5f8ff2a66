package workspace

import "amrules/cmd/amrules/internal/text"

// Create writes a new TOML file, such as a board. It never replaces one.
func (w *Workspace) Create(name, contents string) error {
	if err := w.checkUnsaved(name, contents); err != nil {
		return err
	}
	w.writing.Lock()
	defer w.writing.Unlock()
	if w.storage.Exists(name) || w.storage.Write(name, []byte(contents)) != nil {
		return text.Refuse(cannotWrite, name)
	}
	return nil
}
