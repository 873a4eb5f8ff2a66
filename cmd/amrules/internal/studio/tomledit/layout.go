package tomledit

import (
	"slices"
	"strings"
)

// The edits that add and remove entries. They follow the layout around them, and never touch a comment between entries.

// addInline adds children to a list or to an inline table, after a given one or, if that is nil, before all the others.
func (s source) addInline(holder, previous *entry, texts []string) []edit {
	if previous == nil {
		return []edit{s.addFirst(holder, texts)}
	}
	newLine := "\n" + s.childIndentation(holder, previous)
	lines := newLine + strings.Join(texts, ","+newLine)
	comma, hasComma := s.commaAfter(previous)
	switch {
	case hasComma && comma == s.afterSpaces(previous.end) && s.endsLine(comma+1):
		return []edit{insertion(s.lineEnd(comma), lines+",")}
	case !hasComma && s.endsLine(previous.end):
		return []edit{insertion(previous.end, ","), insertion(s.lineEnd(previous.end), lines)}
	case s.startsLine(previous.start):
		return []edit{insertion(previous.end, ","+lines)}
	}
	return []edit{insertion(previous.end, ", "+strings.Join(texts, ", "))}
}

func (s source) addFirst(holder *entry, texts []string) edit {
	inside, line := holder.value+1, strings.Join(texts, ", ")
	switch {
	case s.endsLine(inside):
		newLine := "\n" + s.childIndentation(holder, holder.last())
		return insertion(s.lineEnd(inside), newLine+strings.Join(texts, ","+newLine)+",")
	case len(holder.children) > 0:
		return insertion(holder.children[0].start, line+", ")
	case holder.isTable():
		return edit{inside, s.afterSpaces(inside), " " + line + " "}
	}
	return insertion(inside, line)
}

// childIndentation is that of a sibling's line or, if it has no line of its own, a little more than its holder's.
func (s source) childIndentation(holder, sibling *entry) string {
	if sibling != nil && sibling.start > s.lineEnd(holder.value) {
		return s.indentation(sibling.start)
	}
	return s.indentation(holder.value) + "  "
}

// addTable writes a header and its pairs, after an empty line.
func (s source) addTable(at int, title string, pairs []Pair) edit {
	lines := []string{"", title}
	for _, p := range pairs {
		lines = append(lines, p.String())
	}
	if at > 0 && s.text[at-1] == '\n' {
		return insertion(at, strings.Join(lines, "\n")+"\n")
	}
	return insertion(at, "\n"+strings.Join(lines, "\n"))
}

// addPair puts a new key after the others of a table or, if the comments that follow have it commented out, under that.
func (s source) addPair(table *entry, p Pair) edit {
	end, line := s.tableEnd(table), "\n"+p.String()
	if last := table.last(); last != nil {
		line = "\n" + s.indentation(last.start) + p.String()
	}
	for at := end; at < len(s.text); at = s.lineEnd(at + 1) {
		setting, isComment := strings.CutPrefix(strings.TrimSpace(s.text[at+1:s.lineEnd(at+1)]), "#")
		if !isComment {
			break
		}
		name, _, found := strings.Cut(setting, "=")
		if found && strings.TrimSpace(name) == p.Key {
			return insertion(s.lineEnd(at+1), line)
		}
	}
	return insertion(end, line)
}

// tableEnd is the end of the last line of a table that has a header.
func (s source) tableEnd(table *entry) int {
	if last := table.last(); last != nil {
		return s.lineEnd(last.end)
	}
	return s.lineEnd(table.end)
}

// remove takes out some entries, none of which is written inside another.
func (s source) remove(entries []*entry) (edits []edit) {
	removed := map[*entry]bool{}
	for _, e := range entries {
		removed[e] = true
	}
	for _, e := range entries {
		comma, hasComma := s.commaAfter(e)
		switch {
		case !e.isInline():
			edits = append(edits, s.erase(e.start, e.end, e.kind == header))
		case hasComma && comma == s.afterSpaces(e.end):
			edits = append(edits, s.erase(e.start, comma+1, false))
		case hasComma:
			edits = append(edits, s.erase(e.start, e.end, false), s.erase(comma, comma+1, false))
		default:
			edits = append(edits, s.removeLast(e, removed)...)
		}
	}
	return edits
}

// removeLast takes out a last child that has no comma. The one that becomes the last then loses its own.
func (s source) removeLast(e *entry, removed map[*entry]bool) []edit {
	for _, kept := range slices.Backward(e.holder.children) {
		if removed[kept] {
			continue
		}
		if e.start < s.lineEnd(kept.end) {
			return []edit{{kept.end, e.end, ""}}
		}
		comma, _ := s.commaAfter(kept)
		return []edit{{comma, comma + 1, ""}, s.erase(e.start, e.end, false)}
	}
	return []edit{s.erase(e.start, e.end, false)}
}

// erase takes out some text with the spaces after it, or its whole line if nothing else is on it. A header also takes
// the empty line above it.
func (s source) erase(start, end int, isHeader bool) edit {
	end = s.afterSpaces(end)
	if !s.isLineEnd(end) {
		return edit{start, end, ""}
	}
	start = s.beforeSpaces(start)
	if !s.startsLine(start) {
		return edit{start, end, ""}
	}
	if isHeader && strings.HasSuffix(s.text[:start], "\n\n") {
		start--
	}
	return edit{start, min(end+1, len(s.text)), ""}
}
