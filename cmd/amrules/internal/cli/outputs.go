package cli

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/disk"
	"amrules/cmd/amrules/internal/saves"
	"amrules/cmd/amrules/internal/sheet"
)

// output is a file that --out asks for.
type output struct {
	*disk.File
	kind  string       // its extension
	table sheet.Writer // set while a .csv or an .xlsx file is open
}

type outputs []*output

// writeError is a file that could not be written. It does not keep a command from writing its other files.
type writeError string

func (e writeError) Error() string { return string(e) }

func (a *app) writeError(path string, cause error) error {
	switch {
	case errors.Is(cause, fs.ErrPermission):
		return writeError(a.in(readOnly, path))
	case errors.Is(cause, fs.ErrInvalid):
		return writeError(a.in(notAFile, path))
	}
	return writeError(a.in(cannotWrite, path))
}

func kindOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isAmong(path string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return disk.Same(disk.System, path, other) })
}

// createOutputs refuses, before any game is played, a file that could not be written, that is named twice, or that is
// a save or one of the sources. The caller must discard what it gives, even with an error.
func (a *app) createOutputs(paths, sources []string, kinds ...string) (all outputs, err error) {
	for i, path := range paths {
		switch {
		case !slices.Contains(kinds, kindOf(path)):
			return all, a.usage(badOutput, path, strings.Join(kinds, ", "))
		case isAmong(path, sources):
			return all, a.usage(wouldOverwrite, path)
		case isAmong(path, paths[:i]):
			return all, a.usage(namedTwice, path)
		case saves.IsSave(disk.System, path):
			return all, a.usage(wouldReplaceSave, path)
		}
		file, err := disk.Create(disk.System, path)
		if err != nil {
			return all, a.writeError(path, err)
		}
		a.signals.beforeExit(file.Discard)
		all = append(all, &output{File: file, kind: kindOf(path)})
	}
	return all, nil
}

func (all outputs) has(kind string) bool {
	return slices.ContainsFunc(all, func(o *output) bool { return o.kind == kind })
}

func (all outputs) discard() {
	for _, o := range all {
		o.discard()
	}
}

func (o *output) discard() {
	o.Discard()
	_ = o.closeTable() // a large workbook has a temporary file of its own
}

func (o *output) closeTable() error {
	table := o.table
	if table == nil {
		return nil
	}
	o.table = nil
	return table.Close()
}

// dropFailed discards the files whose writing has failed, to free disk space that the others may need.
// It tells whether any file is left.
func (all outputs) dropFailed() (someLeft bool) {
	for _, o := range all {
		if o.Err() == nil {
			someLeft = true
		} else {
			o.Discard()
		}
	}
	return someLeft
}

// openTables gives a writer for each spreadsheet. texts are the words that it will hold.
func (a *app) openTables(all outputs, texts []string) (tables []sheet.Writer) {
	for _, o := range all {
		switch o.kind {
		case ".csv":
			o.table = sheet.NewCSV(o, a.language, sheet.HasAccents(texts))
		case ".xlsx":
			o.table = sheet.NewWorkbook(o)
		default:
			continue
		}
		tables = append(tables, o.table)
	}
	return tables
}

// commit keeps every file that can be written, and names each of the others in its error.
// fill writes those that are not tables.
func (a *app) commit(all outputs, fill func(*output) error) error {
	all.dropFailed()
	var failures []error
	for _, o := range all {
		failures = append(failures, a.commitOne(o, fill))
	}
	return errors.Join(failures...)
}

func (a *app) commitOne(o *output, fill func(*output) error) error {
	defer o.discard()
	if saves.IsSave(disk.System, o.Path) { // a game was saved there in the meantime
		return writeError(a.in(wouldReplaceSave, o.Path))
	}
	if o.table != nil {
		fill = (*output).closeTable
	}
	err := fill(o)
	if err == nil {
		err = o.Commit()
	}
	if err != nil {
		return a.writeError(o.Path, err)
	}
	return nil
}
