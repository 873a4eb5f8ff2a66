// Package diag describes what is wrong and where. It holds every message of the engine, in both languages, so that
// the wording can be reviewed in one place and each message has a stable code. A stage makes a [Problem] from a
// [Message] and a [Span], and adds it to a [Report].
package diag

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"amrules/engine/internal/words"
)

// File is the text of a source, as UTF-8 with Unix line ends.
type File struct {
	Name     string
	Text     string
	Unquoted bool // its values stand as they are, without TOML's quotes and escapes
	Option   bool // it stands for a flag or an option, not for a file
}

// Span is a range of bytes in a file.
type Span struct {
	File       *File
	Start, End int
}

// Text is what the span covers.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// Cover is the smallest span that holds s and other, or s if they are in different files.
func (s Span) Cover(other Span) Span {
	if s.File != other.File {
		return s
	}
	return Span{s.File, min(s.Start, other.Start), max(s.End, other.End)}
}

// Position is where a span starts, counted from 1 and in characters.
type Position struct {
	Line, Column int
	Width        int    // of the span, within that line
	Source       string // the whole line
}

// Position locates the span for a person.
func (s Span) Position() Position {
	if s.File == nil {
		return Position{}
	}
	before := s.File.Text[:s.Start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(s.File.Text[lineStart:], "\n")
	covered, _, _ := strings.Cut(s.Text(), "\n")
	return Position{
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[lineStart:]) + 1,
		Width:  max(1, utf8.RuneCountInString(covered)),
		Source: line,
	}
}

// Message is a kind of problem: a stable code, and a sentence with places {1}, {2}… to fill.
type Message struct {
	code string
	text words.Text
}

var codes = map[string]bool{}

func message(code, en, fr string) Message {
	codes[code] = true
	return Message{code, words.Text{En: en, Fr: fr}}
}

// WarningCodes lists the codes that a file can silence.
var WarningCodes = []string{
	"bad-table", "commented-division", "compounding", "empty-test", "few-cells", "hidden-param", "idle-column",
	"idle-end", "idle-event", "idle-name", "idle-patch", "missing-braces", "not-unicode", "own-formula", "peeking",
	"plain-text", "policies-clash", "rarely-ends", "recommendation", "small-percent", "stray-sign", "two-boards",
	"two-readings", "unused-name", "unused-param", "useless-flag", "whole-percent", "worked-out-once",
}

// Codes lists the codes of all messages.
func Codes() []string { return slices.Sorted(maps.Keys(codes)) }

// At makes a problem of a message.
func (m Message) At(at Span, args ...words.Text) *Problem {
	return &Problem{At: at, Code: m.code, Text: m.text.With(args...)}
}

// Given is the message with its places filled, for one whose problem is only made later.
func (m Message) Given(args ...words.Text) Message { return Message{m.code, m.text.With(args...)} }

// Problem is one error or warning.
type Problem struct {
	At      Span
	Code    string
	Text    words.Text
	Warning bool
	Fixes   []Fix // the likeliest first
}

// Is tells whether the problem has the code of m.
func (p *Problem) Is(m Message) bool { return p.Code == m.code }

// Hint adds the likely fix.
func (p *Problem) Hint(hint words.Text, args ...words.Text) *Problem {
	p.Text = words.Text{En: "{1}; {2}", Fr: "{1} ; {2}"}.With(p.Text, hint.With(args...))
	return p
}

// Suggest adds the known name nearest to a wrong one or, failing that, the names to choose from.
func (p *Problem) Suggest(wrong string, known []string) *Problem {
	if nearest, found := words.Nearest(wrong, known); found {
		return p.Means(wrong, nearest)
	}
	if len(known) == 0 {
		return p
	}
	return p.Hint(ChooseFrom, words.Choices(known))
}

// SuggestNear is Suggest where the known names are too many to list.
func (p *Problem) SuggestNear(wrong string, known []string) *Problem {
	if nearest, found := words.Nearest(wrong, known); found {
		return p.Means(wrong, nearest)
	}
	return p
}

// mostProblems keeps a report readable, and a file full of errors quick to refuse.
const mostProblems = 100

// Report collects problems, each once.
type Report struct {
	problems []*Problem
	errors   int
	ignored  []string
}

// Add records an error.
func (r *Report) Add(p *Problem) {
	if !p.Warning {
		r.errors++
	}
	repeated := slices.ContainsFunc(r.problems, func(q *Problem) bool {
		return q.At == p.At && q.Code == p.Code && (!p.Is(Recommendation) || q.Text == p.Text)
	})
	alike := 0
	for _, q := range r.problems {
		if q.Warning == p.Warning {
			alike++
		}
	}
	if !repeated && alike < mostProblems {
		r.problems = append(r.problems, p)
	}
}

// Warn records a problem that does not stop the game from loading.
func (r *Report) Warn(p *Problem) {
	p.Warning = true
	r.Add(p)
}

// Ignore leaves the warnings with a code out of Problems.
func (r *Report) Ignore(code string) { r.ignored = append(r.ignored, code) }

// Failed tells whether there was an error.
func (r *Report) Failed() bool { return r.errors > 0 }

// Full tells that looking for more errors is pointless.
func (r *Report) Full() bool { return r.errors >= 10*mostProblems }

// Problems lists the problems by file and position.
func (r *Report) Problems() []*Problem {
	name := func(p *Problem) string {
		if p.At.File == nil {
			return ""
		}
		return p.At.File.Name
	}
	isIgnored := func(p *Problem) bool { return p.Warning && slices.Contains(r.ignored, p.Code) }
	kept := slices.DeleteFunc(slices.Clone(r.problems), isIgnored)
	return slices.SortedStableFunc(slices.Values(kept), func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(name(a), name(b)), cmp.Compare(a.At.Start, b.At.Start))
	})
}
