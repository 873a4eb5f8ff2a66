package studio

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

// folder is all of the disk that the studio knows. As an [fs.FS], it has no hidden file and no symbolic link: even one
// that stays inside could give any file a scenario's name.
type folder struct {
	root    *os.Root
	writing sync.Mutex // from looking at a file's version to replacing it
}

// barredSigns mean something else in a path on Windows.
const barredSigns = `\:`

// admits tells whether a path may be used, be there a file or not.
func (f *folder) admits(name string) bool {
	if !fs.ValidPath(name) || strings.ContainsAny(name, barredSigns) || strings.ContainsFunc(name, unicode.IsControl) {
		return false
	}
	for ; name != "."; name = path.Dir(name) {
		info, err := f.root.Lstat(name)
		if strings.HasPrefix(path.Base(name), ".") || err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return false
		}
	}
	return true
}

func (f *folder) Open(name string) (fs.File, error) {
	if !f.admits(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return f.root.FS().Open(name)
}

func isTOML(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

func (f *folder) checkName(name string) error {
	if i := strings.IndexAny(name, barredSigns); i >= 0 {
		return refuse(barredSign, name, name[i:i+1])
	}
	if !isTOML(name) || !f.admits(name) {
		return refuse(badName, name)
	}
	return nil
}

// holdsScenario is false for rules, boards and other programs' settings. A file that does not parse, or has only its
// title right, may well be a scenario waiting to be mended.
func holdsScenario(outline engine.File) bool {
	return outline.Role == "" || outline.Role == engine.ProfileFile && (outline.BuildsOn != "" || outline.Title != engine.Text{})
}

// read gives nil for a file that is not there.
func (f *folder) read(name string) ([]byte, error) {
	if err := f.checkName(name); err != nil {
		return nil, err
	}
	file, err := f.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, refuse(cannotRead, name)
	}
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	switch {
	case errors.Join(err, file.Close()) != nil:
		return nil, refuse(cannotRead, name)
	case len(data) > largestFile:
		return nil, refuse(tooLarge)
	}
	return data, nil
}

// versionOf is empty for a file that is not there.
func versionOf(data []byte) string {
	if data == nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// textOf gives a file as an editor shows it.
func textOf(data []byte) string {
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return engine.DecodeText(data)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(data), "\ufeff"))
}

// write replaces a file only if it still has the version expected. It gives the version that the file then has.
func (f *folder) write(name, text, expected string) (version string, written bool, err error) {
	f.writing.Lock()
	defer f.writing.Unlock()
	old, err := f.read(name)
	_, folderErr := fs.Stat(f, path.Dir(name))
	switch {
	case err != nil:
		return "", false, err
	case folderErr != nil:
		return "", false, refuse(noSuchFolder, path.Dir(name))
	case versionOf(old) != expected && !holdsScenario(engine.Describe(name, f)):
		return "", false, refuse(notAScenario, name)
	case versionOf(old) != expected:
		return versionOf(old), false, nil
	case bytes.Contains(old, []byte("\r\n")):
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	data := append([]byte{}, text...)
	if len(data) > largestFile {
		return "", false, refuse(tooLarge)
	}
	if sheet.Write(f.root, name, data) != nil {
		return "", false, refuse(cannotWrite, name)
	}
	return versionOf(data), true, nil
}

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
}

func (f *folder) with(s source) (overlay, error) {
	switch {
	case s.Builtin != "":
		return overlay{f, source{Builtin: s.Builtin}}, nil
	case len(s.Text) > largestFile:
		return overlay{}, refuse(tooLarge)
	}
	return overlay{f, s}, f.checkName(s.Path)
}

func (o overlay) Open(name string) (fs.File, error) {
	if name == o.Path {
		return fstest.MapFS{name: {Data: []byte(o.Text)}}.Open(name)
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
