// Package validate checks and tests files and whole folders, as `amrules check` and `amrules test` do.
//
// [Check] and [Test] work on the disk. A [Checker] can also work on any [fs.FS], such as the texts that an editor has
// not saved yet; it can be cancelled, and can leave out the trial games. It is also the language service behind
// `amrules lsp` and the studio's editor: it gives fixes, completes what is being typed, and explains a word.
package validate

import (
	"context"
	"io/fs"
	"maps"

	"amrules/engine"
)

// Checker checks and tests files. The zero Checker reads the disk and plays trial games.
type Checker struct {
	// Files, if not nil, stands in for the disk: paths are then relative to its root, and cannot leave it.
	Files fs.FS
	// Static has [Checker.Check] play no trial games. It is then quick enough to run at each keystroke, but misses
	// the errors that only show in play, and does not warn of what never happens.
	Static bool
}

// Report is what checking found.
type Report struct {
	Files       []string            // those checked
	Diagnostics []engine.Diagnostic // each once, though several files may lead to it
	// Fixes holds the edits that would mend a diagnostic, for those whose remedy is certain enough.
	Fixes map[engine.Diagnostic][]engine.Fix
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

// Check is [Checker.Check] on the disk, with trial games.
func Check(paths ...string) Report {
	report, _ := Checker{}.Check(context.Background(), paths...)
	return report
}

// Check loads profiles, rules and boards, given by path or bare name, and every TOML file in the folders given,
// or else in the current one. It finds all that [engine.Inspect] does.
// A board that one of the profiles uses is checked with that profile only, as it may need the profile's own kinds.
//
// What is wrong with the files is in the report. The only error is that of ctx, which stops a trial game within a
// round; the report is then empty.
func (c Checker) Check(ctx context.Context, paths ...string) (Report, error) {
	files, err := c.list(ctx, paths)
	if err != nil {
		return Report{}, err
	}
	inspector := engine.Inspector{Files: c.Files, Static: c.Static}
	inspections := make([]engine.Inspection, len(files))
	for i, file := range files {
		inspections[i], err = inspector.Inspect(ctx, file)
		if err != nil {
			return Report{}, err
		}
	}
	var found diagnostics
	fixes := map[engine.Diagnostic][]engine.Fix{}
	used := c.usedByProfiles(inspections)
	for i, inspection := range inspections {
		if inspection.Role != engine.BoardFile || !used[c.identity(files[i])] {
			found.add(files[i], inspection.Diagnostics)
			maps.Copy(fixes, inspection.Fixes)
		}
	}
	return Report{files, found.all, fixes}, nil
}

func (c Checker) usedByProfiles(inspections []engine.Inspection) map[string]bool {
	used := map[string]bool{}
	for _, inspection := range inspections {
		if inspection.Role == engine.ProfileFile {
			for _, file := range inspection.Files {
				used[c.identity(file)] = true
			}
		}
	}
	return used
}

// diagnostics gathers those of several files, each once.
type diagnostics struct {
	all  []engine.Diagnostic
	seen map[engine.Diagnostic]bool
}

func (found *diagnostics) add(file string, more []engine.Diagnostic) {
	if found.seen == nil {
		found.seen = map[engine.Diagnostic]bool{}
	}
	for _, d := range more {
		if d.File == "" { // it could not be opened
			d.File = printable(file)
		}
		if !found.seen[d] {
			found.seen[d] = true
			found.all = append(found.all, d)
		}
	}
}
