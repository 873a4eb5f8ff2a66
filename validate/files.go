package validate

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// list gives the files that some paths stand for, each once.
func (c Checker) list(ctx context.Context, paths []string) ([]string, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var all []string
	for _, path := range paths {
		for _, file := range c.filesAt(ctx, path) {
			if !slices.Contains(all, file) {
				all = append(all, file)
			}
		}
	}
	return all, ctx.Err()
}

// isForeign tells what is hidden, or belongs to a programmer's tools, as in a checkout of amrules itself.
func isForeign(name string) bool {
	return strings.HasPrefix(name, ".") || name == "testdata" || name == "node_modules"
}

// filesAt lists the TOML files in a folder and below, leaving out what is foreign. Anything that is not a folder stands
// for itself, as does a folder that cannot be read: loading it will say what is wrong.
func (c Checker) filesAt(ctx context.Context, root string) []string {
	stat, walk, start := os.Stat, filepath.WalkDir, root+string(filepath.Separator) // so that a link is followed
	if c.Files != nil {
		stat = func(name string) (fs.FileInfo, error) { return fs.Stat(c.Files, c.identity(name)) }
		walk = func(name string, visit fs.WalkDirFunc) error { return fs.WalkDir(c.Files, name, visit) }
		start = c.identity(root)
	}
	if info, err := stat(root); err != nil || !info.IsDir() {
		return []string{root}
	}
	var found []string
	_ = walk(start, func(path string, entry fs.DirEntry, err error) error {
		skipped := path != start && isForeign(entry.Name())
		switch {
		case skipped && entry.IsDir():
			return fs.SkipDir
		case skipped:
		case err != nil && path == start:
			found = append(found, filepath.Clean(root))
		case err != nil, !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".toml"):
			found = append(found, path)
		}
		return ctx.Err()
	})
	return found
}

// identity is the same for all the ways of writing one path.
func (c Checker) identity(path string) string {
	if c.Files != nil {
		return filepath.ToSlash(filepath.Clean(path))
	}
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func printable(path string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, path)
}
