// Package disk writes every file that the commands and the studio produce: whole, or not at all.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Disk is where files are kept: [System], or an [*os.Root] that no path can leave.
type Disk interface {
	FS() fs.FS
	Stat(name string) (fs.FileInfo, error)
	Lstat(name string) (fs.FileInfo, error)
	Readlink(name string) (string, error)
	OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error)
	MkdirAll(name string, perm fs.FileMode) error
	Rename(from, to string) error
	Remove(name string) error
}

// System is the whole disk, seen from the current folder.
var System Disk = system{}

type system struct{}

func (system) FS() fs.FS                                    { return os.DirFS(".") }
func (system) Stat(name string) (fs.FileInfo, error)        { return os.Stat(name) }
func (system) Lstat(name string) (fs.FileInfo, error)       { return os.Lstat(name) }
func (system) Readlink(name string) (string, error)         { return os.Readlink(name) }
func (system) MkdirAll(name string, perm fs.FileMode) error { return os.MkdirAll(name, perm) }
func (system) Rename(from, to string) error                 { return os.Rename(from, to) }
func (system) Remove(name string) error                     { return os.Remove(name) }
func (system) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, perm)
}

// followLinks gives the path of the file that a write to path would reach. That file need not exist.
func followLinks(on Disk, path string) (string, error) {
	const longestChain = 40 // as on Linux
	for range longestChain {
		info, err := on.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
		if err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, err
		}
		target, err := on.Readlink(path)
		if err != nil {
			return path, err
		}
		if !filepath.IsAbs(target) {
			target = beside(path, target)
		}
		path = target
	}
	return path, &fs.PathError{Op: "follow links", Path: path, Err: fs.ErrInvalid}
}

// beside gives the path of name in the folder of path. [filepath.Join] would shorten "a/../b" to "b", which is
// another place when a is a link.
func beside(path, name string) string {
	folder, _ := filepath.Split(path)
	return folder + name
}

// Same tells whether two paths lead to one file, or would once it is written.
func Same(on Disk, a, b string) bool {
	if sameExisting(on, a, b) {
		return true
	}
	a, errA := followLinks(on, a)
	b, errB := followLinks(on, b)
	return errA == nil && errB == nil &&
		sameName(filepath.Base(a), filepath.Base(b)) && sameExisting(on, beside(a, "."), beside(b, "."))
}

func sameExisting(on Disk, a, b string) bool {
	infoA, errA := on.Stat(a)
	infoB, errB := on.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// sameName ignores case on the systems whose disks usually do.
func sameName(a, b string) bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.EqualFold(a, b)
	}
	return a == b
}
