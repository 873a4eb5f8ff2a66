package boardedit

import (
	"cmp"
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/engine"
)

// The editor keeps one patch for each inherited row that changes. It needs no mark to know them again: it takes as its
// own the last patches of the text, as far back as each is for one inherited row, and for another row than the others.
// Those before them are part of what is inherited, and are never touched.

// The keys of a patch.
const (
	patchKey     = "patch"
	whereKey     = "where"
	ofKey        = "of"
	insertBefore = "insert-before"
	insertAfter  = "insert-after"
	replaceWith  = "replace-with"
)

// slot is what becomes of one inherited row.
type slot struct {
	before, after []row
	itself        *row // nil if it is removed
	isReplaced    bool // it is written whole, under replace-with
}

// patch is one of the editor's own.
type patch struct {
	number int // among those of the text
	target int // an inherited row
	where  string
}

func (p patch) path(keys ...string) []string {
	return append([]string{patchKey, strconv.Itoa(p.number)}, keys...)
}

// plan is how the editor's patches turn the inherited rows into those of the scenario.
type plan struct {
	*Editor
	inherited []values
	slots     []slot
	patches   []patch
}

func (e *Editor) plan() (*plan, error) {
	doc := tomledit.Parse(e.files.Text)
	count := len(doc.Items(patchKey))
	first := count
	for first > 0 && e.mayAdopt(doc, patch{number: first - 1}) {
		first--
	}
	for {
		inherited := e.list
		if first < count {
			lists, err := e.game.Lists(count - first)
			if err != nil {
				return nil, err
			}
			inherited = named(lists, e.list.Name)
		}
		p := &plan{Editor: e}
		misfit, fits := p.read(doc, inherited, first, count)
		if fits {
			return p, nil
		}
		first = misfit + 1
	}
}

// isAbout tells whether a patch is for this list. Without `of`, it is for the first.
func (e *Editor) isAbout(doc *tomledit.Document, p patch) bool {
	return cmp.Or(doc.Unquoted(p.path(ofKey)...), e.lists[0].Entity) == e.list.Entity
}

func (e *Editor) mayAdopt(doc *tomledit.Document, p patch) bool {
	isOdd := func(key string) bool { return doc.Has(p.path(key)...) && !doc.IsList(p.path(key)...) }
	return !e.isAbout(doc, p) || parseWhere(e.list.Entity, doc.Unquoted(p.path(whereKey)...)) != nil &&
		!slices.ContainsFunc([]string{insertBefore, insertAfter, replaceWith}, isOdd) &&
		len(doc.Items(p.path(replaceWith)...)) <= 1
}

// read follows some patches of the text. If it cannot, it gives the number of one that is not the editor's after all.
func (p *plan) read(doc *tomledit.Document, inherited engine.List, first, count int) (misfit int, fits bool) {
	for _, r := range inherited.Rows {
		p.inherited, p.slots = append(p.inherited, r.Values), append(p.slots, slot{itself: &row{}})
	}
	for number := first; number < count; number++ {
		own := patch{number: number}
		if !p.isAbout(doc, own) {
			continue
		}
		own.where = doc.Unquoted(own.path(whereKey)...)
		if own.target = p.targetOf(own.where); own.target < 0 {
			return number, false
		}
		if i := slices.IndexFunc(p.patches, func(other patch) bool { return other.target == own.target }); i >= 0 {
			return p.patches[i].number, false
		}
		blanks := func(key string) []row { return make([]row, len(doc.Items(own.path(key)...))) }
		s := &p.slots[own.target]
		s.before, s.after, s.isReplaced = blanks(insertBefore), blanks(insertAfter), len(blanks(replaceWith)) > 0
		if doc.Has(own.path(replaceWith)...) && !s.isReplaced {
			s.itself = nil
		}
		p.patches = append(p.patches, own)
	}

	// Only now is it known which row of the scenario each one is, and so which names each `where` meets.
	var rows []*row
	for i := range p.slots {
		rows = append(rows, p.slots[i].rows()...)
	}
	if len(rows) != len(p.list.Rows) {
		return count - 1, false
	}
	for i, r := range rows {
		*r = row{values: p.list.Rows[i].Values, was: i}
	}
	for i, own := range p.patches {
		if !p.selects(own.where, own.target, p.slots, p.patches[:i]) {
			return own.number, false
		}
	}
	return 0, true
}

func (s *slot) rows() (rows []*row) {
	for i := range s.before {
		rows = append(rows, &s.before[i])
	}
	if s.itself != nil {
		rows = append(rows, s.itself)
	}
	for i := range s.after {
		rows = append(rows, &s.after[i])
	}
	return rows
}

// targetOf gives the one inherited row that the next patch is for, or -1.
func (p *plan) targetOf(where string) int {
	terms, rows := parseWhere(p.list.Entity, where), p.inherited
	var targets []int
	if isByIndex(terms) {
		rows, targets = p.after(p.slots, p.patches)
	}
	switch found := matches(terms, rows); {
	case len(found) != 1:
		return -1
	case targets != nil:
		return targets[found[0]]
	default:
		return found[0]
	}
}

// after gives the rows as some patches leave them and, for each, the inherited row that it still is, or -1.
func (p *plan) after(slots []slot, applied []patch) (rows []values, targets []int) {
	isPatched := make([]bool, len(slots))
	for _, own := range applied {
		isPatched[own.target] = true
	}
	for i := range slots {
		if !isPatched[i] {
			rows, targets = append(rows, p.inherited[i]), append(targets, i)
			continue
		}
		for _, r := range slots[i].rows() {
			rows, targets = append(rows, r.values), append(targets, -1)
		}
	}
	return rows, targets
}

// selects tells whether a condition holds for one inherited row alone, and will be read back so.
func (p *plan) selects(where string, target int, slots []slot, applied []patch) bool {
	terms := parseWhere(p.list.Entity, where)
	rows, targets := p.after(slots, applied)
	found := matches(terms, rows)
	return len(found) == 1 && targets[found[0]] == target && (isByIndex(terms) || len(matches(terms, p.inherited)) == 1)
}
