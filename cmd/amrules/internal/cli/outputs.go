package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/disk"
	"amrules/cmd/amrules/internal/sheet"
)

// output is a file that --out asks for.
type output struct {
	*disk.File
	kind  string       // its extension
	table sheet.Writer // of a .csv or an .xlsx file, once opened
}

type outputs []*output

// createOutputs refuses, before any game is played, a file that could not be written or that is one of the sources.
// The caller must discard what it gives, even with an error.
func (a *app) createOutputs(paths, sources []string, kinds ...string) (all outputs, err error) {
	for _, path := range paths {
		kind := strings.ToLower(filepath.Ext(path))
		if !slices.Contains(kinds, kind) {
			return all, a.usage(badOutput, path, strings.Join(kinds, ", "))
		}
		if slices.ContainsFunc(sources, func(source string) bool { return sameFile(source, path) }) {
			return all, a.usage(wouldOverwrite, path)
		}
		file, err := disk.Create(disk.System, path)
		if err != nil {
			return all, errors.New(a.in(cannotWrite, path))
		}
		all = append(all, &output{File: file, kind: kind})
	}
	return all, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (all outputs) has(kind string) bool {
	return slices.ContainsFunc(all, func(o *output) bool { return o.kind == kind })
}

func (all outputs) discard() {
	for _, o := range all {
		o.Discard()
	}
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

// commit closes the tables, has fill write the other files, and gives each its name.
func (a *app) commit(all outputs, fill func(*output) error) error {
	for _, o := range all {
		var err error
		if o.table != nil {
			err = o.table.Close()
		} else {
			err = fill(o)
		}
		if err != nil || o.Commit() != nil {
			return errors.New(a.in(cannotWrite, o.Path))
		}
	}
	return nil
}
