package read

import (
	"slices"
	"unicode/utf8"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Shelf keeps the files that a game was loaded from, so that it can be loaded again once they have changed or gone.
type Shelf struct {
	Files  []Kept
	Closed bool // files are now found here, and nowhere else
}

// Kept is a file, and how it was asked for. Its JSON is part of a save.
type Kept struct {
	Name    string `json:"name"`
	NamedIn string `json:"named_in,omitempty"`
	Path    string `json:"path"`
	Builtin Role   `json:"builtin,omitempty"`
	Text    string `json:"text,omitempty"`
	Bytes   []byte `json:"bytes,omitempty"` // in place of Text, for what is not UTF-8
	// Reading is 1 for a workbook. Where a save lacks it, the game was played with a naive reading, which must be kept
	// for it to go on as it began: merges are ignored, some dates are numbers, and a formula may be empty.
	Reading int `json:"reading,omitempty"`
}

func (s *Shelf) put(name string, from Location, document *Document) {
	kept := Kept{Name: name, NamedIn: from.String(), Path: document.Path, Builtin: document.Builtin, Bytes: document.data}
	if utf8.Valid(document.data) {
		kept.Text, kept.Bytes = string(document.data), nil
	}
	if IsTable(document.Path) && isWorkbook(document.Location, document.data) {
		kept.Reading = 1
	}
	s.Files = append(s.Files, kept)
}

// take gives the files back in the order in which they were put, since one name may stand for a profile, then its rules.
func (s *Shelf) take(name string, from Location, at diag.Span) (*Document, *diag.Problem) {
	i := slices.IndexFunc(s.Files, func(k Kept) bool { return k.Name == name && k.NamedIn == from.String() })
	if i < 0 {
		return nil, diag.FileNotFound.At(at, words.Quote(name))
	}
	kept := s.Files[i]
	s.Files = append(slices.Delete(slices.Clone(s.Files), i, i+1), kept)
	return parseDocument(Location{kept.Path, kept.Builtin}, append([]byte(kept.Text), kept.Bytes...), kept.Reading == 0)
}

// WarnOfEncodings warns, once for each file, where an encoding had to be assumed.
func (s *Shelf) WarnOfEncodings(report *diag.Report) {
	seen := map[string]bool{}
	for _, kept := range s.Files {
		where := Location{kept.Path, kept.Builtin}
		if seen[where.String()] || isWorkbook(where, kept.Bytes) {
			continue
		}
		seen[where.String()] = true
		if problem := encodingWarning(where, kept.Bytes); problem != nil {
			report.Warn(problem)
		}
	}
}
