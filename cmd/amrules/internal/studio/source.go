package studio

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"testing/fstest"

	"amrules/engine"
)

// source is the scenario that the page has open: a built-in one, or a file with its unsaved text.
type source struct {
	Builtin string `json:"builtin"`
	Path    string `json:"path"`
	Text    string `json:"text"`
}

// overlay is the folder as it would be once a source is saved.
type overlay struct {
	*folder
	source
	inputs inputs // if not nil, notes what is opened
}

func (f *folder) with(s source) (overlay, error) {
	switch {
	case s.Builtin != "":
		return overlay{folder: f, source: source{Builtin: s.Builtin}}, nil
	case len(s.Text) > largestFile:
		return overlay{}, refuse(tooLarge)
	}
	return overlay{folder: f, source: s}, f.checkName(s.Path)
}

func (o overlay) Open(name string) (fs.File, error) {
	if name == o.Path {
		return fstest.MapFS{name: {Data: []byte(o.Text)}}.Open(name)
	}
	if _, noted := o.inputs[name]; o.inputs != nil && !noted {
		o.inputs[name] = o.version(name)
	}
	return o.folder.Open(name)
}

const builtinPrefix = "builtin:"

// profile is what the engine calls the source.
func (s source) profile() string {
	if s.Builtin != "" {
		return builtinPrefix + s.Builtin
	}
	return s.Path
}

func (f *folder) load(s source, options engine.Options) (*engine.Game, error) {
	files, err := f.with(s)
	if err != nil {
		return nil, err
	}
	options.Files = files
	return engine.Load(s.profile(), options)
}

// inputs holds the version of each file that the engine looked for, be it there or not. What was worked out from them
// is current for as long as none of them changes.
type inputs map[string]string

func (f *folder) hasChanged(read inputs) bool {
	for name, version := range read {
		if f.version(name) != version {
			return true
		}
	}
	return false
}

// version is as [versionOf] gives it, for a file of any size. One that cannot be read has none.
func (f *folder) version(name string) string {
	file, err := f.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // it was only read
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
