package tomledit

import (
	"cmp"
	"slices"
	"strings"
)

// source is a file in two forms: as it was typed, and as the engine reads it. Places are found in the second, and
// changes are made in the first, so that a no-break space stays wherever its author put it.
type source struct {
	typed   string
	text    string
	origins []int // for each offset in text, and for its end, the offset in typed
}

// standIns lists what the engine reads in place of signs that TOML refuses.
var standIns = []struct{ typed, read string }{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"\u202f", " "}}

func newSource(typed string) source {
	const byteOrderMark = "\ufeff"
	var text strings.Builder
	origins := make([]int, 0, len(typed)+1)
	for rest := strings.TrimPrefix(typed, byteOrderMark); rest != ""; {
		sign, read := rest[:1], rest[:1]
		for _, standIn := range standIns {
			if strings.HasPrefix(rest, standIn.typed) {
				sign, read = standIn.typed, standIn.read
				break
			}
		}
		text.WriteString(read)
		origins = append(origins, len(typed)-len(rest))
		rest = rest[len(sign):]
	}
	return source{typed, text.String(), append(origins, len(typed))}
}

// edit replaces the text between two offsets.
type edit struct {
	start, end int
	with       string
}

func insertion(at int, text string) edit { return edit{at, at, text} }

// edited gives the typed text after some edits. Those that remove text may overlap.
func (s source) edited(edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var result strings.Builder
	copied := 0
	for _, e := range edits {
		result.WriteString(s.typed[copied:max(copied, s.origins[e.start])])
		result.WriteString(e.with)
		copied = max(copied, s.origins[e.end])
	}
	return result.String() + s.typed[copied:]
}

// skip goes past comments, and any of some characters.
func (s source) skip(at int, characters string) int {
	for at < len(s.text) {
		switch {
		case s.text[at] == '#':
			at = s.lineEnd(at)
		case strings.IndexByte(characters, s.text[at]) >= 0:
			at++
		default:
			return at
		}
	}
	return at
}

func (s source) lineStart(at int) int { return strings.LastIndexByte(s.text[:at], '\n') + 1 }

func (s source) lineEnd(at int) int {
	line, _, _ := strings.Cut(s.text[at:], "\n")
	return at + len(line)
}

func (s source) afterSpaces(at int) int {
	return len(s.text) - len(strings.TrimLeft(s.text[at:], " \t"))
}

func (s source) beforeSpaces(at int) int { return len(strings.TrimRight(s.text[:at], " \t")) }

// startsLine tells a place that has only spaces before it on its line.
func (s source) startsLine(at int) bool {
	at = s.beforeSpaces(at)
	return at == 0 || s.text[at-1] == '\n'
}

func (s source) isLineEnd(at int) bool { return at == len(s.text) || s.text[at] == '\n' }

// endsLine tells a place that has only spaces or a comment after it on its line.
func (s source) endsLine(at int) bool { return s.isLineEnd(s.skip(at, " \t")) }

// indentation is that of the line which holds a place.
func (s source) indentation(at int) string {
	start := s.lineStart(at)
	return s.text[start:s.afterSpaces(start)]
}

// commaAfter finds the comma that follows an entry of a list or of an inline table.
func (s source) commaAfter(e *entry) (at int, found bool) {
	at = s.skip(e.end, " \t\n")
	return at, e.isInline() && s.text[at] == ','
}
