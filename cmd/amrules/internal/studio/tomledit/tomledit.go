// Package tomledit changes single values in a TOML text, and leaves its comments and its layout as they are.
package tomledit

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"amrules/cmd/amrules/internal/starter"
)

// ErrInvalid is a text that is not TOML, or that a change would spoil.
var ErrInvalid = errors.New("not valid TOML")

// Document is a text being changed. After an error, changes do nothing, and [Document.Text] reports it.
type Document struct {
	text    string
	entries []*entry
	err     error
}

// Pair is a key with its value, both as TOML writes them.
type Pair struct{ Key, Value string }

// Parse reads a text whose lines end with \n.
func Parse(text string) *Document {
	d := &Document{}
	d.splice(0, 0, text)
	return d
}

// Text is the document as it stands.
func (d *Document) Text() (string, error) { return d.text, d.err }

func (d *Document) splice(start, end int, with string) {
	if d.err != nil {
		return
	}
	text := d.text[:start] + with + d.text[end:]
	entries, err := scan(text)
	if err != nil || toml.Unmarshal([]byte(text), &struct{}{}) != nil {
		d.entries, d.err = nil, ErrInvalid
		return
	}
	d.text, d.entries = text, entries
}

// Has tells whether anything is written at a path, or under it.
func (d *Document) Has(path ...string) bool {
	return slices.ContainsFunc(d.entries, func(e *entry) bool { return e.isWithin(path) })
}

func (d *Document) find(path []string) *entry {
	if i := slices.IndexFunc(d.entries, func(e *entry) bool { return slices.Equal(e.path, path) }); i >= 0 {
		return d.entries[i]
	}
	return nil
}

// Pairs lists what the table at a path holds.
func (d *Document) Pairs(path ...string) (pairs []Pair) {
	table := d.find(path)
	for _, e := range d.entries {
		if table != nil && e.holder == table {
			pairs = append(pairs, Pair{dotted(e.path[len(path):]), d.text[e.value:e.end]})
		}
	}
	return pairs
}

// Set writes a value where the key already is, or else at the end of the table that it belongs to.
func (d *Document) Set(path []string, value string) {
	if e := d.find(path); e != nil && e.kind == pair {
		d.splice(e.value, e.end, value)
		return
	}
	d.Delete(path...) // it may be written in parts, as title.en and title.fr
	if d.err != nil {
		return
	}
	holder := d.entries[0]
	for _, e := range d.entries {
		if len(e.path) > len(holder.path) && len(e.path) < len(path) && e.isWithin(path[:len(e.path)]) {
			holder = e
		}
	}
	line := dotted(path[len(holder.path):]) + " = " + value
	hasDottedKin := slices.ContainsFunc(d.entries, func(e *entry) bool { return e.holder == holder && e.path[0] == path[0] })
	switch {
	case holder.kind != header && holder.last == nil:
		d.splice(holder.value+1, holder.value+1, " "+line+" ")
	case holder.kind != header:
		d.splice(holder.last.end, holder.last.end, ", "+line)
	case holder.path == nil && len(path) > 1 && !hasDottedKin:
		d.insertTable(len(d.text), "["+dotted(path[:len(path)-1])+"]", []Pair{{dotted(path[len(path)-1:]), value}})
	case holder.path == nil && holder.last == nil:
		d.splice(0, 0, line+"\n")
	default:
		at := d.placeFor(holder, dotted(path[len(holder.path):]))
		d.splice(at, at, "\n"+line)
	}
}

// placeFor is where a new key goes: under a last line of its table that has it commented out, or else after the others.
func (d *Document) placeFor(table *entry, key string) int {
	end := d.endOf(table)
	for at := end; at < len(d.text); at = lineEnd(d.text, at+1) {
		line := strings.TrimSpace(d.text[at+1 : lineEnd(d.text, at+1)])
		setting, isComment := strings.CutPrefix(line, "#")
		if !isComment {
			break
		}
		if name, _, found := strings.Cut(setting, "="); found && strings.TrimSpace(name) == key {
			return lineEnd(d.text, at+1)
		}
	}
	return end
}

// endOf is the end of the last line of a table.
func (d *Document) endOf(table *entry) int { return lineEnd(d.text, cmp.Or(table.last, table).end) }

func (d *Document) insertTable(at int, title string, pairs []Pair) {
	lines := []string{"", title}
	for _, p := range pairs {
		lines = append(lines, p.Key+" = "+p.Value)
	}
	if at > 0 && d.text[at-1] == '\n' {
		d.splice(at, at, strings.Join(lines, "\n")+"\n")
	} else {
		d.splice(at, at, "\n"+strings.Join(lines, "\n"))
	}
}

// Append adds a table to an array at the top of the file, in the style of those before it.
func (d *Document) Append(array string, pairs []Pair) {
	if inline := d.find([]string{array}); inline != nil && inline.kind == pair {
		var parts []string
		for _, p := range pairs {
			parts = append(parts, p.Key+" = "+p.Value)
		}
		if table := "{ " + strings.Join(parts, ", ") + " }"; inline.last == nil {
			d.splice(inline.value+1, inline.value+1, table)
		} else {
			d.splice(inline.last.end, inline.last.end, ", "+table)
		}
		return
	}
	at := len(d.text)
	for _, e := range d.entries {
		if e.kind == header && e.isWithin([]string{array}) {
			at = d.endOf(e)
		}
	}
	d.insertTable(at, "[["+dotted([]string{array})+"]]", pairs)
}

// Delete removes what is at a path and under it, but for the comments around it.
func (d *Document) Delete(path ...string) {
	text := d.text
	for _, e := range slices.Backward(d.entries) {
		if e.isWithin(path) && (!e.isInline() || !e.holder.isWithin(path)) {
			text = without(text, e)
		}
	}
	d.splice(0, len(d.text), text)
}

func without(text string, e *entry) string {
	before, after := text[:e.start], strings.TrimLeft(text[e.end:], " \t")
	if e.isInline() {
		if rest, found := strings.CutPrefix(after, ","); found {
			after = strings.TrimLeft(rest, " \t")
		} else if rest, found := strings.CutSuffix(strings.TrimRight(before, " \t"), ","); found {
			return rest + text[e.end:]
		}
	}
	start := lineStart(text, e.start)
	if rest, ended := strings.CutPrefix(after, "\n"); (ended || after == "") && strings.TrimSpace(before[start:]) == "" {
		if before = before[:start]; e.kind == header && strings.HasSuffix(before, "\n\n") {
			before = before[:start-1]
		}
		return before + rest
	}
	return before + after
}

var bareKey = regexp.MustCompile(`^[\w-]+$`)

func dotted(path []string) string {
	keys := slices.Clone(path)
	for i, key := range keys {
		if !bareKey.MatchString(key) {
			keys[i] = starter.Quote(key)
		}
	}
	return strings.Join(keys, ".")
}
