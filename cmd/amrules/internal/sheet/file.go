package sheet

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Disk is where files are kept: [System], or an [*os.Root] that no path can leave.
type Disk interface {
	FS() fs.FS
	Stat(name string) (fs.FileInfo, error)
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
func (system) MkdirAll(name string, perm fs.FileMode) error { return os.MkdirAll(name, perm) }
func (system) Rename(from, to string) error                 { return os.Rename(from, to) }
func (system) Remove(name string) error                     { return os.Remove(name) }
func (system) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, perm)
}

// File is written under a temporary name, and takes its own only once it is whole.
type File struct {
	*bufio.Writer
	Path     string
	disk     Disk
	temp     *os.File
	tempPath string
}

// Create fails at once if the file could not be written.
func Create(disk Disk, path string) (*File, error) {
	if info, err := disk.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, os.ErrInvalid
	}
	tempPath := filepath.Join(filepath.Dir(path), ".amrules-"+rand.Text())
	temp, err := disk.OpenFile(tempPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	return &File{bufio.NewWriter(temp), path, disk, temp, tempPath}, nil
}

// Commit gives the file its name, or reports any error in writing it.
func (f *File) Commit() error {
	if err := errors.Join(f.Flush(), f.temp.Chmod(0o644), f.temp.Sync(), f.temp.Close()); err != nil {
		return err
	}
	return f.disk.Rename(f.tempPath, f.Path)
}

// Discard removes the temporary file, if it is still there.
func (f *File) Discard() {
	_ = f.temp.Close()
	_ = f.disk.Remove(f.tempPath)
}

// Write replaces a file whole, or leaves it as it was.
func Write(disk Disk, path string, data []byte) error {
	file, err := Create(disk, path)
	if err != nil {
		return err
	}
	defer file.Discard()
	_, _ = file.Write(data) // Commit reports it
	return file.Commit()
}
