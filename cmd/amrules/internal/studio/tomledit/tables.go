package tomledit

import (
	"slices"
	"strings"
)

// Insert adds a table at an index of a list, in the style of the others. A list that is not there yet is written between
// brackets, with a line for each table.
func (d *Document) Insert(path []string, index int, pairs []Pair) {
	list, items := d.find(path), d.items(path)
	var previous *entry
	if index = min(index, len(items)); index > 0 {
		previous = items[index-1]
	}
	switch {
	case len(items) == 0:
		d.Delete(path...)
		d.Set(path, ListOf([][]Pair{pairs}))
	case list != nil:
		d.apply(d.addInline(list, previous, []string{InlineTable(pairs)})...)
	case previous != nil:
		d.apply(d.addTableAfter(previous, pairs))
	default:
		lines := []string{d.text[items[0].start:items[0].end]}
		for _, p := range pairs {
			lines = append(lines, p.String())
		}
		d.apply(insertion(d.aboveComments(items[0].start), strings.Join(lines, "\n")+"\n\n"))
	}
}

// aboveComments goes up from a line, past the comments that introduce it.
func (s source) aboveComments(at int) int {
	for at = s.lineStart(at); at > 0 && s.text[s.afterSpaces(s.lineStart(at-1))] == '#'; {
		at = s.lineStart(at - 1)
	}
	return at
}

// ListOf writes tables between brackets, each on its own line.
func ListOf(tables [][]Pair) string {
	var list strings.Builder
	for _, pairs := range tables {
		list.WriteString("\n  " + InlineTable(pairs) + ",")
	}
	return "[" + list.String() + "\n]"
}

// Keys lists, in order, the keys of the table at a path, however they are written.
func (d *Document) Keys(path ...string) (keys []string) {
	for _, e := range d.entries {
		if len(e.path) > len(path) && e.isWithin(path) && !slices.Contains(keys, e.path[len(path)]) {
			keys = append(keys, e.path[len(path)])
		}
	}
	return keys
}

// Unquoted gives the text at a path without its quotes, or "" if something else is there.
func (d *Document) Unquoted(path ...string) string {
	if e := d.find(path); e != nil && e.isString() {
		return e.scalar
	}
	return ""
}

// IsList tells a list, be it written between brackets or as [[tables]].
func (d *Document) IsList(path ...string) bool {
	e := d.find(path)
	return e != nil && e.isList() || len(d.items(path)) > 0
}

// CommentOut makes comments of the lines of a key or a table at the top of the file, and of all that it holds.
func (d *Document) CommentOut(key string) {
	var edits []edit
	for _, e := range d.writtenAt([]string{key}) {
		for at := d.lineStart(e.start); at < e.end; at = d.lineEnd(at) + 1 {
			edits = append(edits, insertion(at, "# "))
		}
	}
	d.apply(edits...)
}
