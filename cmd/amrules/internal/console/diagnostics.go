package console

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Diagnostics writes each problem, with its line of source underlined.
func (s *Screen) Diagnostics(diagnostics []engine.Diagnostic) {
	for _, d := range diagnostics {
		style := colours["red"].Bold(true)
		if d.Warning {
			style = colours["yellow"].Bold(true)
		}
		s.line(s.paint(bold, d.Format(s.language)))
		if d.Line == 0 || d.InOptions || d.Source == "" {
			continue
		}
		before, culprit, after := excerpt(d)
		number := strconv.Itoa(d.Line)
		s.line(s.paint(faint, number+" | "), before, culprit, after)
		s.line(s.paint(faint, strings.Repeat(" ", len(number))+" | "), strings.Repeat(" ", lipgloss.Width(before)),
			s.paint(style, strings.Repeat("^", max(1, lipgloss.Width(culprit)))))
	}
}

// excerpt splits a line around what is at fault, cutting the far ends of a long one.
func excerpt(d engine.Diagnostic) (before, culprit, after string) {
	const context = 100
	line := []rune(d.Source)
	start := min(d.Column-1, len(line))
	end := min(start+min(d.Width, context), len(line))
	before = string(line[max(0, start-context):start])
	culprit = string(line[start:end])
	after = string(line[end:min(end+context, len(line))])
	if start > context {
		before = "…" + before
	}
	if end+context < len(line) {
		after += "…"
	}
	return before, culprit, after
}

// Failure writes an error that has no place in a file.
func (s *Screen) Failure(message string) {
	s.line(s.paint(colours["red"].Bold(true), s.in(text.New("error:", "erreur :"))), " ", text.Printable(message))
}
