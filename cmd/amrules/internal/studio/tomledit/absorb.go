package tomledit

import (
	"maps"
	"slices"
	"strings"
)

// Moving the text of one file into another, with its comments.

// Written gives the value at a path as it is written, or "" if there is none.
func (d *Document) Written(path ...string) string {
	if e := d.find(path); e != nil && e.kind != header {
		return d.valueOf(e)
	}
	return ""
}

// DeleteIfEmpty removes a table or a list that holds nothing, unless a comment follows its header.
func (d *Document) DeleteIfEmpty(path ...string) {
	e := d.find(path)
	if e == nil || len(e.children) > 0 || len(d.writtenAt(path)) > 1 {
		return
	}
	if e.kind != header || !strings.HasPrefix(strings.TrimLeft(d.text[e.end:], " \t\n"), "#") {
		d.Delete(path...)
	}
}

// section is a header with its pairs, and the comments above it.
type section struct {
	*entry
	above, body string // each ends with a line break, unless it is empty
}

func (d *Document) sections() (all []section) {
	from := 0
	for _, e := range d.entries {
		if e.kind != header {
			continue
		}
		start, body, end := d.lineStart(e.start), min(d.lineEnd(e.end)+1, len(d.text)), d.afterTable(e)
		if e.path == nil {
			body = 0
		}
		all = append(all, section{e, lines(d.text[from:start]), lines(d.text[body:end])})
		from = end
	}
	return all
}

// afterTable is the start of the line that follows the last pair of a table.
func (s source) afterTable(table *entry) int {
	if table.path == nil && table.last() == nil {
		return 0
	}
	return min(s.tableEnd(table)+1, len(s.text))
}

// lines takes away the empty lines around a text.
func lines(text string) string {
	if text = strings.Trim(text, "\n"); text == "" {
		return ""
	}
	return text + "\n"
}

// Absorb adds all that another file says, but for some of its top keys, under a comment. The two must not give a value
// to the same key. The other's [[tables]] go before those of this file, as if it were an earlier layer.
func (d *Document) Absorb(other *Document, comment string, except ...string) {
	if other.err != nil {
		d.entries, d.err = nil, other.err
		return
	}
	before, lists := *d, map[string]string{}
	d.apply(insertion(len(d.text), "\n"+comment+"\n"))
	for _, s := range other.sections() {
		whole := "\n" + s.above + other.text[s.start:other.lineEnd(s.end)] + "\n" + s.body
		switch {
		case s.path == nil:
			d.absorbPairs(other, s, except)
		case slices.Contains(except, s.path[0]):
		case s.listed && len(before.items(s.path[:1])) > 0:
			lists[s.path[0]] += whole
		default:
			d.absorbTable(other, s, whole)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		if own := d.items([]string{name}); len(own) > 0 && !own[0].isInline() {
			d.apply(insertion(d.aboveComments(own[0].start), comment+lists[name]+"\n"))
		} else {
			d.entries, d.err = nil, ErrInvalid
		}
	}
}

// absorbPairs sets the keys of a section one by one, wherever they belong. Its comments go to the end of the file.
func (d *Document) absorbPairs(other *Document, s section, except []string) {
	for line := range strings.Lines(s.above + s.body) {
		if strings.HasPrefix(line, "#") {
			d.apply(insertion(len(d.text), line))
		}
	}
	for _, e := range s.children {
		if !slices.Contains(except, e.path[0]) {
			d.Set(e.path, other.valueOf(e))
		}
	}
}

// absorbTable adds to a table that this file has too, since TOML lets none be opened twice.
func (d *Document) absorbTable(other *Document, s section, whole string) {
	if d.err != nil {
		return
	}
	if own := d.find(s.path); own != nil && own.kind == header && !s.listed {
		if added := s.above + s.body; added != "" {
			d.apply(insertion(d.tableEnd(own), "\n"+strings.TrimSuffix(added, "\n")))
		}
		return
	}
	if appended := Parse(d.typed + whole); appended.err == nil {
		*d = *appended
		return
	}
	if s.listed {
		d.entries, d.err = nil, ErrInvalid
		return
	}
	d.absorbPairs(other, s, nil) // this file has written the table with dots or braces
}
