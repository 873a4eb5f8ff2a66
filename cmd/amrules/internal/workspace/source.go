package workspace

import (
	"io/fs"
	"strings"
	"testing/fstest"

	"amrules/engine"
)

// BuiltinPrefix begins the name of a built-in file.
const BuiltinPrefix = "builtin:"

// Source is a scenario that is open in an editor: a built-in one, or else a file with its unsaved text.
type Source struct {
	Builtin string `json:"builtin"`
	Path    string `json:"path"`
	Text    string `json:"text"`
}

// Profile is what the engine calls the source.
func (s Source) Profile() string {
	if s.Builtin != "" {
		return BuiltinPrefix + s.Builtin
	}
	return s.Path
}

// Inputs holds the version of each file that the engine looked for, whether or not it was there. What was worked out
// from those files is up to date for as long as none of them changes.
type Inputs map[string]string

// HasChanged tells whether any of the inputs has changed.
func (w *Workspace) HasChanged(inputs Inputs) bool {
	for name, version := range inputs {
		if w.Version(name) != version {
			return true
		}
	}
	return false
}

// Overlay is the workspace as it would be once a source is saved.
type Overlay struct {
	Source
	Inputs Inputs // if it is not nil, the stored files that are opened are noted in it

	workspace *Workspace
}

// With lays a source over the stored files.
func (w *Workspace) With(source Source) (Overlay, error) {
	if source.Builtin != "" {
		return Overlay{Source: Source{Builtin: source.Builtin}, workspace: w}, nil
	}
	return Overlay{Source: source, workspace: w}, w.checkUnsaved(source.Path, source.Text)
}

// checkUnsaved refuses a text that could not be saved under its name.
func (w *Workspace) checkUnsaved(name, contents string) error {
	if len(contents) > LargestFile {
		return ErrTooLarge
	}
	return w.checkName(name)
}

// Open implements [fs.FS].
func (o Overlay) Open(name string) (fs.File, error) {
	if name == o.Path {
		return fstest.MapFS{name: {Data: []byte(o.Text)}}.Open(name)
	}
	_, isNoted := o.Inputs[name]
	isBuiltin := strings.HasPrefix(name, BuiltinPrefix) // which never changes
	if o.Inputs != nil && !isNoted && !isBuiltin {
		o.Inputs[name] = o.workspace.Version(name)
	}
	return o.workspace.storage.Open(name)
}

// Load compiles a source, among the stored files.
func (w *Workspace) Load(source Source, options engine.Options) (*engine.Game, error) {
	files, err := w.With(source)
	if err != nil {
		return nil, err
	}
	options.Files = files
	return engine.Load(source.Profile(), options)
}
