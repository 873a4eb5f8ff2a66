package tomledit

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A list is changed item by item, so that each comment stays beside the item that it is about.

// Items lists the pairs of each table of a list, whether that is written between brackets or as [[tables]].
func (d *Document) Items(path ...string) (tables [][]Pair) {
	for _, e := range d.items(path) {
		tables = append(tables, d.pairsOf(e))
	}
	return tables
}

func (d *Document) items(path []string) (items []*entry) {
	for _, e := range d.entries {
		isItem := e.kind == item || e.syntax == unstable.ArrayTable
		if isItem && len(e.path) == len(path)+1 && e.isWithin(path) {
			items = append(items, e)
		}
	}
	return items
}

// Append adds a table to a list at the top of the file, in the style of those before it.
func (d *Document) Append(list string, pairs []Pair) {
	path := []string{list}
	inline, tables := d.find(path), d.items(path)
	switch {
	case inline != nil && inline.isList():
		d.apply(d.addInline(inline, inline.last(), []string{InlineTable(pairs)})...)
	case len(tables) > 0:
		d.apply(d.addTableAfter(tables[len(tables)-1], pairs))
	default:
		d.apply(d.addTable(len(d.text), "[["+dotted(path)+"]]", pairs))
	}
}

// InlineTable writes pairs between braces.
func InlineTable(pairs []Pair) string {
	parts := make([]string, len(pairs))
	for i, p := range pairs {
		parts[i] = p.String()
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

// addTableAfter writes a [[table]] after one of the same list, and after the tables that this one holds.
func (d *Document) addTableAfter(previous *entry, pairs []Pair) edit {
	last := previous
	for _, e := range d.entries {
		if e.kind == header && e.isWithin(previous.path) {
			last = e
		}
	}
	return d.addTable(d.tableEnd(last), d.text[previous.start:previous.end], pairs)
}

// setItems turns the list at a path into another. It does nothing, and says so, unless both are lists and the new
// items can be written in the style of the old ones.
func (d *Document) setItems(path []string, value string) bool {
	other := Parse("value = " + value)
	wanted := other.find([]string{"value"})
	if wanted == nil || !wanted.isList() {
		return false
	}
	list, old, fresh := d.find(path), d.items(path), wanted.children
	isInline := list != nil && list.isList()
	if !isInline && !fitHeaders(old, fresh) {
		return false
	}

	// The items that end both lists alike stay, and the others are matched in order from the start. One item that comes
	// or goes anywhere thus leaves all the others as they are.
	shorter, head, tail := min(len(old), len(fresh)), 0, 0
	for head < shorter && isSame(old[head], fresh[head]) {
		head++
	}
	mayKeepTail := isInline || len(fresh) < len(old) // a new [[table]] needs one before it
	for mayKeepTail && head+tail < shorter && isSame(old[len(old)-1-tail], fresh[len(fresh)-1-tail]) {
		tail++
	}
	matched := shorter - tail
	var edits []edit
	for i := range matched {
		edits = append(edits, d.rewrite(old[i], fresh[i], other)...)
	}
	edits = append(edits, d.removeAll(old[matched:len(old)-tail])...)

	var previous *entry
	if matched > 0 {
		previous = old[matched-1]
	}
	var texts []string
	for _, added := range fresh[matched : len(fresh)-tail] {
		if isInline {
			texts = append(texts, other.valueOf(added))
		} else {
			edits = append(edits, d.addTableAfter(previous, other.pairsOf(added)))
		}
	}
	if len(texts) > 0 {
		edits = append(edits, d.addInline(list, previous, texts)...)
	}
	d.apply(edits...)
	return true
}

// fitHeaders tells whether new items can take the place of [[tables]]: all must have the same keys.
func fitHeaders(tables, items []*entry) bool {
	if len(tables) == 0 || len(items) == 0 {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(tables, items), func(e *entry) bool { return !isAlike(e, items[0]) })
}

// removeAll takes out items of one list and, for [[tables]], the lines that belong to them.
func (d *Document) removeAll(items []*entry) []edit {
	if len(items) == 0 || items[0].isInline() {
		return d.remove(items)
	}
	var lines []*entry
	for _, table := range items {
		lines = append(lines, d.writtenAt(table.path)...)
	}
	return d.remove(lines)
}

// rewrite gives an entry the value of one of another document, and touches only the parts that differ.
func (d *Document) rewrite(old, fresh *entry, other *Document) (edits []edit) {
	switch {
	case isAlike(old, fresh):
		for _, child := range old.children {
			edits = append(edits, d.rewrite(child, twin(child, fresh), other)...)
		}
	case !isSame(old, fresh):
		edits = append(edits, edit{old.value, old.end, other.valueOf(fresh)})
	}
	return edits
}

// twin finds the child of a table that has the same key as an entry of another table.
func twin(e, table *entry) *entry {
	for _, child := range table.children {
		if slices.Equal(child.key(), e.key()) {
			return child
		}
	}
	return nil
}

// isAlike tells two tables that have the same keys.
func isAlike(a, b *entry) bool {
	return a.isTable() && b.isTable() && len(a.children) == len(b.children) &&
		!slices.ContainsFunc(a.children, func(child *entry) bool { return twin(child, b) == nil })
}

// isSame tells two values that differ at most by their layout, their quotes and the order of their keys.
func isSame(a, b *entry) bool {
	if a.isTable() {
		return isAlike(a, b) &&
			!slices.ContainsFunc(a.children, func(child *entry) bool { return !isSame(child, twin(child, b)) })
	}
	return a.syntax == b.syntax && a.scalar == b.scalar && slices.EqualFunc(a.children, b.children, isSame)
}
