package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// LargestFile is the most bytes that a scenario may have.
const LargestFile = 1 << 20

// A workspace may be as large as a home folder, so the search for scenarios is bounded.
const (
	mostVisited = 20_000
	mostListed  = 300
)

// barredSigns have another meaning in a path on Windows.
const barredSigns = `\:`

func isTOML(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

// checkName refuses a name that no scenario may have.
func (w *Workspace) checkName(name string) error {
	if i := strings.IndexAny(name, barredSigns); i >= 0 {
		return text.Refuse(barredSign, name, name[i:i+1])
	}
	if !isTOML(name) || !w.storage.Admits(name) {
		return text.Refuse(badName, name)
	}
	return nil
}

// looksLikeScenario is false for boards, policies, rules without players and other programs' settings. A file that
// does not parse, or has only its title right, may well be a scenario that is waiting to be fixed.
func looksLikeScenario(outline engine.File) bool {
	if outline.Role != engine.ProfileFile {
		return outline.Role == ""
	}
	return outline.BuildsOn != "" || outline.Title != engine.Text{} || outline.HasRules
}

func (w *Workspace) isScenario(outline engine.File) bool {
	if looksLikeScenario(outline) {
		return true
	}
	_, err := fs.Lstat(w.storage.Notes(), noteName(outline.Name, markExtension))
	return err == nil
}

// markExtension is that of a note which says that a file was saved as a scenario, although it does not look like one,
// as when its `extends` is missing. Without the note, the file could not be opened again.
const markExtension = ".scenario"

func (w *Workspace) markAsScenario(name string) {
	note := noteName(name, markExtension)
	if looksLikeScenario(engine.Describe(name, w.storage)) {
		w.storage.RemoveNote(note)
		return
	}
	_ = w.storage.WriteNote(note, []byte(name)) // the file itself is saved, which is what matters
}

// Scenarios lists the scenarios, leaving out whatever cannot be read.
func (w *Workspace) Scenarios() (found []engine.File) {
	visited := 0
	_ = fs.WalkDir(w.storage, ".", func(name string, entry fs.DirEntry, err error) error {
		visited++
		if visited > mostVisited || len(found) == mostListed {
			return fs.SkipAll
		}
		if err != nil || !isTOML(name) || entry.IsDir() || !w.storage.Admits(name) {
			return nil
		}
		if outline := engine.Describe(name, w.storage); w.isScenario(outline) {
			found = append(found, outline)
		}
		return nil
	})
	return found
}

// File is what is stored under a scenario's name.
type File struct {
	Version    string // empty if there is no such file
	IsScenario bool
	Text       string // as an editor shows it; empty unless the file is a scenario
}

// Look gives what is stored under a name, which may be nothing.
func (w *Workspace) Look(name string) (File, error) {
	data, version, err := w.read(name)
	if err != nil || version == "" {
		return File{}, err
	}
	if !w.isScenario(engine.Describe(name, w.storage)) {
		return File{Version: version}, nil
	}
	return File{Version: version, IsScenario: true, Text: engine.EditorText(data)}, nil
}

// ReadScenario is like [Workspace.Look], but it refuses anything other than a scenario.
func (w *Workspace) ReadScenario(name string) (File, error) {
	file, err := w.Look(name)
	switch {
	case err != nil:
		return File{}, err
	case file.Version == "":
		return File{}, text.Refuse(CannotRead, name)
	case !file.IsScenario:
		return File{}, text.Refuse(notAScenario, name)
	}
	return file, nil
}

// read gives no version, and no error, for a file that is missing.
func (w *Workspace) read(name string) (data []byte, version string, err error) {
	if err := w.checkName(name); err != nil {
		return nil, "", err
	}
	data, err = w.readUpTo(name, LargestFile+1)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "", nil
	case err != nil:
		return nil, "", text.Refuse(CannotRead, name)
	case len(data) > LargestFile:
		return nil, "", ErrTooLarge
	}
	return data, versionOf(data), nil
}

// WriteScenario replaces a file only if it still has the version expected, which is empty for a new file. It keeps the
// file's line endings. It gives the version that the file has afterwards, whether or not it was written.
func (w *Workspace) WriteScenario(name, contents, expected string) (version string, written bool, err error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	old, version, err := w.read(name)
	if err != nil {
		return "", false, err
	}
	if _, err := fs.Stat(w.storage, path.Dir(name)); err != nil {
		return "", false, text.Refuse(noSuchFolder, path.Dir(name))
	}
	if version != expected {
		if !w.isScenario(engine.Describe(name, w.storage)) {
			return "", false, text.Refuse(notAScenario, name)
		}
		return version, false, nil
	}

	if bytes.Contains(old, []byte("\r\n")) {
		contents = strings.ReplaceAll(contents, "\n", "\r\n")
	}
	data := []byte(contents)
	if len(data) > LargestFile {
		return "", false, ErrTooLarge
	}
	if err := w.storage.Write(name, data); err != nil {
		return "", false, text.Refuse(cannotWrite, name)
	}
	w.markAsScenario(name)
	return versionOf(data), true, nil
}
