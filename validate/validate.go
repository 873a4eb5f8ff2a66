// Package validate checks and tests whole folders, as `amrules check` and `amrules test` do.
package validate

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"amrules/engine"
)

// Report is what checking found.
type Report struct {
	Files       []string            // those checked
	Diagnostics []engine.Diagnostic // each once, though several files may lead to it
}

// Errors counts the diagnostics that are not warnings.
func (r Report) Errors() int {
	errors := 0
	for _, d := range r.Diagnostics {
		if !d.Warning {
			errors++
		}
	}
	return errors
}

// Check loads profiles, rules and boards, given by path or bare name, and every TOML file in the folders given,
// or else in the current one. It finds all that [engine.Inspect] does.
// A board that one of the profiles uses is checked with that profile only, as it may need the profile's own kinds.
func Check(paths ...string) Report {
	report := Report{Files: allFiles(paths)}
	inspections := make([]engine.Inspection, len(report.Files))
	used := map[string]bool{}
	for i, file := range report.Files {
		inspections[i] = engine.Inspect(file, nil)
		if inspections[i].Role == engine.ProfileFile {
			for _, read := range inspections[i].Files {
				used[absolute(read)] = true
			}
		}
	}
	seen := map[engine.Diagnostic]bool{}
	for i, inspection := range inspections {
		if inspection.Role == engine.BoardFile && used[absolute(report.Files[i])] {
			continue
		}
		for _, d := range inspection.Diagnostics {
			d = located(d, report.Files[i])
			if !seen[d] {
				seen[d], report.Diagnostics = true, append(report.Diagnostics, d)
			}
		}
	}
	return report
}

// located names the file of a diagnostic that has none, because it could not be opened.
func located(d engine.Diagnostic, file string) engine.Diagnostic {
	if d.File == "" {
		d.File = printable(file)
	}
	return d
}

func allFiles(paths []string) []string {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var all []string
	for _, path := range paths {
		for _, file := range files(path) {
			if !slices.Contains(all, file) {
				all = append(all, file)
			}
		}
	}
	return all
}

// files lists the TOML files in a folder and below, leaving out what is hidden and Go's test data. Anything that is
// not a folder stands for itself, as does a folder that cannot be read: loading it will say what is wrong.
func files(root string) []string {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}
	}
	var found []string
	_ = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		skipped := path != filepath.Clean(root) && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata")
		switch {
		case skipped && entry.IsDir():
			return filepath.SkipDir
		case skipped:
		case err != nil, !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".toml"):
			found = append(found, path)
		}
		return nil
	})
	return found
}

func absolute(path string) string {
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
