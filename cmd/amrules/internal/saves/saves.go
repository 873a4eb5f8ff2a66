// Package saves keeps saved games in files: numbered ones in a folder, or wherever a script asks.
package saves

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/disk"
	"amrules/engine"
)

// Folder holds the numbered saves, within the current one.
const Folder = "saves"

// Path is where the save of a number is.
func Path(number int) string { return filepath.Join(Folder, strconv.Itoa(number)+".json") }

// Numbers lists the numbered saves of a folder, the latest first.
func Numbers(in fs.FS) (numbers []int) {
	entries, _ := fs.ReadDir(in, Folder) // without the folder, there are none
	for _, entry := range entries {
		number, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".json"))
		if err == nil && filepath.Base(Path(number)) == entry.Name() {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return numbers
}

// Read opens a save. Its error is an [*engine.Error] if the file could be read.
func Read(on disk.Disk, path string) (*engine.Saved, error) {
	const largest = 256 << 20
	data, err := readUpTo(on, path, largest)
	if err != nil {
		return nil, err
	}
	return engine.ReadSave(path, data)
}

var (
	checksumKey = regexp.MustCompile(`"checksum"\s*:\s*"`)
	gameKey     = regexp.MustCompile(`"game"\s*:\s*\{`)
)

// IsSave tells whether a file begins as a save does. It reads no further, since a save that is damaged, or of a
// later format, is still someone's game.
func IsSave(on disk.Disk, path string) bool {
	const beginning = 512
	data, _ := readUpTo(on, path, beginning) // what cannot be read matches nothing
	return checksumKey.Match(data) && gameKey.Match(data)
}

func readUpTo(on disk.Disk, path string, limit int64) ([]byte, error) {
	info, err := on.Stat(path)
	if err != nil || !info.Mode().IsRegular() { // opening a pipe could wait for ever
		return nil, errors.Join(err, fs.ErrInvalid)
	}
	file, err := on.OpenFile(path, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return data, errors.Join(err, file.Close())
}

// WriteNew writes under a number that no other game has, even one being saved at the same moment.
func WriteNew(on disk.Disk, data []byte) (path string, err error) {
	if err := on.MkdirAll(Folder, 0o777); err != nil {
		return Folder, err
	}
	for number := slices.Max(append(Numbers(on.FS()), 0)) + 1; ; number++ {
		path = Path(number)
		err = disk.WriteNew(on, path, data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}
