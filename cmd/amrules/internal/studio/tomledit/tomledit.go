// Package tomledit changes values in a TOML text, and leaves its comments and its layout as they are.
//
// It reads whatever the engine reads. Each change finds its place among the entries of the text, makes a few edits
// there, and reads the result again, so that a change which would spoil the text is refused.
package tomledit

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"amrules/cmd/amrules/internal/starter"
)

// ErrInvalid is a text that is not TOML, or that a change would spoil.
var ErrInvalid = errors.New("not valid TOML")

// Document is a text being changed. After an error, changes do nothing, and [Document.Text] reports it.
type Document struct {
	source
	entries []*entry
	err     error
}

// Pair is a key with its value, both as TOML writes them.
type Pair struct{ Key, Value string }

func (p Pair) String() string { return p.Key + " = " + p.Value }

// Parse reads a text.
func Parse(text string) *Document {
	d := &Document{}
	d.read(text)
	return d
}

// Text is the document as it stands.
func (d *Document) Text() (string, error) { return d.typed, d.err }

func (d *Document) read(typed string) {
	next := newSource(typed)
	entries, err := scan(next)
	if err == nil {
		_, err = toml.Decode(next.text, &struct{}{}) // the engine's own judge of what is valid
	}
	if err != nil {
		d.entries, d.err = nil, ErrInvalid
		return
	}
	d.source, d.entries = next, entries
}

func (d *Document) apply(edits ...edit) {
	if d.err == nil && len(edits) > 0 {
		d.read(d.edited(edits))
	}
}

// Has tells whether anything is written at a path, or under it.
func (d *Document) Has(path ...string) bool {
	return slices.ContainsFunc(d.entries, func(e *entry) bool { return e.isWithin(path) })
}

func (d *Document) find(path []string) *entry {
	for _, e := range d.entries {
		if slices.Equal(e.path, path) {
			return e
		}
	}
	return nil
}

// Pairs lists what the table at a path holds.
func (d *Document) Pairs(path ...string) []Pair { return d.pairsOf(d.find(path)) }

func (d *Document) pairsOf(table *entry) (pairs []Pair) {
	if table == nil || !table.isTable() {
		return nil
	}
	for _, e := range table.children {
		pairs = append(pairs, Pair{dotted(e.key()), d.valueOf(e)})
	}
	return pairs
}

func (d *Document) valueOf(e *entry) string { return d.text[e.value:e.end] }

// Set writes a value where the key already is, or else at the end of the table that it belongs to. A list that
// replaces a list only changes the items that differ.
func (d *Document) Set(path []string, value string) {
	if d.setItems(path, value) {
		return
	}
	if e := d.find(path); e != nil && e.kind != header {
		d.apply(edit{e.value, e.end, value})
		return
	}
	d.Delete(path...) // it may be written in parts, as title.en and title.fr
	if d.err == nil {
		d.apply(d.add(path, value)...)
	}
}

// add writes a key that the text does not have.
func (d *Document) add(path []string, value string) []edit {
	table := path[:len(path)-1]
	holder := d.entries[0]
	for _, e := range d.entries {
		if len(e.path) > len(holder.path) && len(e.path) <= len(table) && e.isWithin(table[:len(e.path)]) {
			holder = e
		}
	}
	line := Pair{dotted(path[len(holder.path):]), value}
	switch {
	case holder.kind != header && !holder.isTable():
		d.entries, d.err = nil, ErrInvalid
		return nil
	case holder.kind != header:
		return d.addInline(holder, holder.last(), []string{line.String()})
	case d.needsHeader(table, holder):
		return []edit{d.addTable(len(d.text), "["+dotted(table)+"]", []Pair{{dotted(path[len(table):]), value}})}
	case holder.path == nil && holder.last() == nil:
		return []edit{insertion(0, line.String()+"\n")}
	}
	return []edit{d.addPair(holder, line)}
}

// needsHeader chooses how to reach a table from the nearest header above it: by a header of its own, or by a dotted
// key. TOML lets a table be defined in only one of these two ways.
func (d *Document) needsHeader(table []string, holder *entry) bool {
	holdsKeyWithin := func(path []string) bool {
		return slices.ContainsFunc(holder.children, func(e *entry) bool { return e.isWithin(path) })
	}
	if len(table) == len(holder.path) || holder.listed || holdsKeyWithin(table) {
		return false
	}
	branch := table[:len(holder.path)+1]
	isImplicit := slices.ContainsFunc(d.entries, func(e *entry) bool { return e.kind == header && e.isWithin(branch) })
	return isImplicit || holder.path == nil && !holdsKeyWithin(branch)
}

// Delete removes what is at a path and under it, but for the comments around it.
func (d *Document) Delete(path ...string) { d.apply(d.remove(d.writtenAt(path))...) }

// writtenAt lists the entries at a path and under it, but not those written inside another of them.
func (d *Document) writtenAt(path []string) (entries []*entry) {
	for _, e := range d.entries {
		if e.isWithin(path) && (!e.isInline() || !e.holder.isWithin(path)) {
			entries = append(entries, e)
		}
	}
	return entries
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
