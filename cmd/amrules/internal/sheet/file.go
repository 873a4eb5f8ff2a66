package sheet

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
)

// File is written under a temporary name, and takes its own only once it is whole.
type File struct {
	*bufio.Writer
	Path string
	temp *os.File
}

// Create fails at once if the file could not be written.
func Create(path string) (*File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, os.ErrInvalid
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".amrules-*")
	if err != nil {
		return nil, err
	}
	return &File{bufio.NewWriter(temp), path, temp}, nil
}

// Commit gives the file its name, or reports any error in writing it.
func (f *File) Commit() error {
	if err := errors.Join(f.Flush(), f.temp.Chmod(0o644), f.temp.Sync(), f.temp.Close()); err != nil {
		return err
	}
	return os.Rename(f.temp.Name(), f.Path)
}

// Discard removes the temporary file, if it is still there.
func (f *File) Discard() {
	_ = f.temp.Close()
	_ = os.Remove(f.temp.Name())
}
