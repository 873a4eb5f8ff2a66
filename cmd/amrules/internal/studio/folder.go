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
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"amrules/cmd/amrules/internal/disk"
	"amrules/engine"
)

// folder is all of the disk that the studio knows. As an [fs.FS], it has no hidden file.
type folder struct {
	root    *os.Root
	place   string     // its absolute path, without links
	writing sync.Mutex // from looking at a file's version to replacing it
}

func openFolder(name string) (*folder, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	place, err := filepath.EvalSymlinks(name)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(name)
	return &folder{root: root, place: place}, err
}

// id tells this folder from another that is served at the same address later.
func (f *folder) id() string { return versionOf([]byte(f.place)) }

// barredSigns mean something else in a path on Windows.
const barredSigns = `\:`

func isPlainName(name string) bool {
	isHidden := name != "." && strings.Contains("/"+name, "/.")
	return fs.ValidPath(name) && !isHidden &&
		!strings.ContainsAny(name, barredSigns) && !strings.ContainsFunc(name, unicode.IsControl)
}

// resolve gives where a path leads, be there a file or not, and tells whether it may be used. A symbolic link must lead
// to something that could be used under its own name: it cannot pass off any other file as a scenario.
func (f *folder) resolve(name string) (target string, admitted bool) {
	if !isPlainName(name) {
		return "", false
	}
	whole := filepath.Join(f.place, filepath.FromSlash(name))
	if _, err := os.Lstat(whole); err != nil && name != "." {
		parent, admitted := f.resolve(path.Dir(name))
		return path.Join(parent, path.Base(name)), admitted
	}
	whole, linkErr := filepath.EvalSymlinks(whole)
	target, err := filepath.Rel(f.place, whole)
	target = filepath.ToSlash(target)
	if linkErr != nil || err != nil || !isPlainName(target) {
		return "", false
	}
	info, err := f.root.Lstat(target)
	keepsItsType := strings.EqualFold(path.Ext(name), path.Ext(target))
	return target, err == nil && (info.IsDir() || info.Mode().IsRegular() && keepsItsType)
}

func (f *folder) admits(name string) bool {
	_, admitted := f.resolve(name)
	return admitted
}

func (f *folder) Open(name string) (fs.File, error) {
	target, admitted := f.resolve(name)
	if !admitted {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return f.root.FS().Open(target)
}

// replace writes a whole file, and leaves any link to it in place.
func (f *folder) replace(name string, data []byte) error {
	target, admitted := f.resolve(name)
	if !admitted {
		return fs.ErrPermission
	}
	return disk.Write(f.root, target, data)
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

// looksLikeScenario is false for rules, boards and other programs' settings. A file that does not parse, or has only
// its title right, may well be a scenario waiting to be mended.
func looksLikeScenario(outline engine.File) bool {
	hasItsKeys := outline.BuildsOn != "" || outline.Title != engine.Text{}
	return outline.Role == "" || outline.Role == engine.ProfileFile && hasItsKeys
}

func (f *folder) holdsScenario(outline engine.File) bool {
	return looksLikeScenario(outline) || f.isClaimed(outline.Name)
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
	case versionOf(old) != expected && !f.holdsScenario(engine.Describe(name, f)):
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
	if f.replace(name, data) != nil {
		return "", false, refuse(cannotWrite, name)
	}
	f.claim(name, !looksLikeScenario(engine.Describe(name, f)))
	return versionOf(data), true, nil
}
