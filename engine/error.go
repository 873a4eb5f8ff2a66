package engine

import (
	"errors"
	"fmt"
	"strings"

	"amrules/engine/internal/load"
	"amrules/engine/internal/words"
)

// Diagnostic is one problem, with its place.
type Diagnostic struct {
	// File is the path of a file, "builtin:" and a name, or the flag that stands for an option. It is empty, and Line
	// is 0, when the profile itself cannot be opened.
	File         string
	Line, Column int    // from 1; columns count characters
	Width        int    // how many characters are at fault
	Source       string // the whole line
	InOptions    bool   // the fault is in the Options given to Load, not in a file
	Warning      bool
	Code         string // stable, such as "unknown-field"
	Message      Text   // includes the likely fix

	// For a problem during a match: the round (0 during set-up), and the player whose turn it was, if any.
	InPlay bool
	Round  int
	Player Text
}

// Format gives the diagnostic on one line.
func (d Diagnostic) Format(language Language) string {
	place, severity := d.File, Text{"error: ", "erreur : "}
	if d.Line > 0 && !d.InOptions {
		place = fmt.Sprintf("%s:%d:%d", d.File, d.Line, d.Column)
	}
	if place != "" {
		place += ": "
	}
	if d.Warning {
		severity = Text{"warning: ", "attention : "}
	}
	return place + severity.In(language) + d.Sentence(language) + " [" + d.Code + "]"
}

// Sentence is the message, with the round and the player if there are some.
func (d Diagnostic) Sentence(language Language) string {
	var when words.Text
	switch {
	case d.Player != Text{}:
		when = words.Text{En: " (round {1}, turn of {2})", Fr: " (manche {1}, tour de {2})"}
	case d.Round > 0:
		when = words.Text{En: " (round {1})", Fr: " (manche {1})"}
	case d.InPlay:
		when = words.Text{En: " (during set-up)", Fr: " (pendant la mise en place)"}
	}
	return d.Message.In(language) + when.Fill(words.Language(language), words.Count(d.Round), words.Text(d.Player))
}

// Error is all that is wrong with a game's files, or the one problem that ended a match.
type Error struct {
	Diagnostics []Diagnostic // by file and position, warnings included
}

// Error gives a line for each diagnostic, in English.
func (e *Error) Error() string {
	lines := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		lines[i] = d.Format(English)
	}
	return strings.Join(lines, "\n")
}

func publicDiagnostic(found load.Diagnostic) Diagnostic {
	at := found.At.Position()
	d := Diagnostic{
		Line: at.Line, Column: at.Column, Width: at.Width, Source: words.Clean(at.Source),
		Warning: found.Warning, Code: found.Code, Message: Text(found.Text),
		InPlay: found.InPlay, Round: found.Round, Player: Text(found.Player),
	}
	if file := found.At.File; file != nil {
		d.File, d.InOptions = words.Clean(file.Name), file.Option
	}
	return d
}

// publicError must see every error that leaves the package. It leaves nil and the caller's own errors as they are.
func publicError(err error) error {
	if failure, ok := errors.AsType[*load.Error](err); ok {
		return &Error{convert(failure.Diagnostics, publicDiagnostic)}
	}
	return err
}
