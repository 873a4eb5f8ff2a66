package boardedit

import (
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
)

// write gives the text whose patches make some rows. It touches only the patches, and the keys, that must change.
func (p *plan) write(wanted []row) (*tomledit.Document, error) {
	if len(p.slots) == 0 {
		return nil, text.Refuse(needsBoardFile)
	}
	doc, slots := tomledit.Parse(p.files.Text), p.arrange(wanted)
	patches, count := slices.Clone(p.patches), len(doc.Items(patchKey))
	for target, s := range slots {
		hasPatch := slices.ContainsFunc(p.patches, func(own patch) bool { return own.target == target })
		if !hasPatch && !isSameSlot(p.slots[target], s) {
			patches = append(patches, patch{number: count + len(patches) - len(p.patches), target: target})
		}
	}
	if len(patches) > mostRewritten && len(patches) > len(p.patches) {
		return nil, text.Refuse(needsBoardFile)
	}
	var kept, idle []patch
	for _, own := range patches {
		if own.number >= count {
			doc.Append(patchKey, p.opening())
		}
		if err := p.writeSlot(doc, own, slots[own.target]); err != nil {
			return nil, err
		}
		isChange := func(key string) bool { return key != whereKey && key != ofKey }
		if !isSameSlot(p.slots[own.target], slots[own.target]) && !slices.ContainsFunc(doc.Keys(own.path()...), isChange) {
			idle = append(idle, own)
			continue
		}
		if where := p.whereFor(own, slots, kept); where != own.where {
			doc.Set(own.path(whereKey), quoteWhere(where))
		}
		kept = append(kept, own)
	}
	for _, own := range slices.Backward(idle) {
		doc.Delete(own.path()...)
	}
	return doc, nil
}

// opening gives the first keys of a new patch. Its condition comes later.
func (p *plan) opening() []tomledit.Pair {
	where := tomledit.Pair{Key: whereKey, Value: `""`}
	if p.list.Name == p.lists[0].Name {
		return []tomledit.Pair{where}
	}
	return []tomledit.Pair{{Key: ofKey, Value: starter.Quote(p.list.Entity)}, where}
}

// whereFor keeps the condition of a patch for as long as it tells its row from the others.
func (p *plan) whereFor(own patch, slots []slot, applied []patch) string {
	if p.selects(own.where, own.target, slots, applied) {
		return own.where
	}
	_, targets := p.after(slots, applied)
	conditions := conditionsFor(p.list, p.inherited[own.target], slices.Index(targets, own.target), p.language)
	selects := func(where string) bool { return p.selects(where, own.target, slots, applied) }
	return conditions[slices.IndexFunc(conditions, selects)]
}

// quoteWhere spares the reader a backslash before each double quote.
func quoteWhere(where string) string {
	if strings.Contains(where, `"`) && !strings.Contains(where, "''") && !strings.HasSuffix(where, "'") {
		return "'''" + where + "'''"
	}
	return starter.Quote(where)
}

func isSameRow(a, b row) bool { return a.was == b.was && sameValues(a.values, b.values) }

func isSameItself(a, b slot) bool {
	return a.itself == nil && b.itself == nil || a.itself != nil && b.itself != nil && isSameRow(*a.itself, *b.itself)
}

func isSameSlot(a, b slot) bool {
	return isSameItself(a, b) &&
		slices.EqualFunc(a.before, b.before, isSameRow) && slices.EqualFunc(a.after, b.after, isSameRow)
}

func (p *plan) writeSlot(doc *tomledit.Document, own patch, s slot) error {
	old := p.slots[own.target]
	if err := p.writeInserted(doc, own.path(insertBefore), old.before, s.before); err != nil {
		return err
	}
	if !isSameItself(old, s) {
		p.writeItself(doc, own, s.itself)
	}
	return p.writeInserted(doc, own.path(insertAfter), old.after, s.after)
}

func (p *plan) writeInserted(doc *tomledit.Document, path []string, old, wanted []row) error {
	if len(wanted) == 0 && len(old) > 0 {
		doc.Delete(path...)
		return nil
	}
	var held []int
	for _, r := range old {
		held = append(held, r.was)
	}
	return p.rewriteList(doc, path, held, wanted)
}

// writeItself writes what becomes of the inherited row: it goes, it is replaced, or some of its values change.
func (p *plan) writeItself(doc *tomledit.Document, own patch, wanted *row) {
	old, inherited := p.slots[own.target], p.inherited[own.target]
	isSameOne := wanted != nil && old.itself != nil && old.itself.was == wanted.was
	if isSameOne && old.isReplaced && !sameValues(inherited, wanted.values) {
		p.rewriteRow(doc, own.path(replaceWith, "0"), *wanted)
		return
	}
	doc.Delete(own.path(replaceWith)...)
	if wanted == nil || !p.canPatch(inherited, wanted.values) {
		for _, field := range p.list.Fields {
			doc.Delete(own.path(field.Key)...)
		}
		if wanted == nil {
			doc.Set(own.path(replaceWith), "[]")
		} else {
			doc.Insert(own.path(replaceWith), 0, pairsOf(p.list, wanted.values))
		}
		return
	}
	for _, field := range inFileOrder(p.list) {
		value, unpatched := wanted.values[field.Key].TOML, inherited[field.Key].TOML
		if unpatched == "" {
			unpatched = field.Default.TOML
		}
		switch {
		case isSameOne && !old.isReplaced && value == old.itself.values[field.Key].TOML:
		case value == "" || value == unpatched:
			doc.Delete(own.path(field.Key)...)
		default:
			doc.Set(own.path(field.Key), value)
		}
	}
}

// canPatch tells whether the keys of a patch can turn a row into another. They cannot take a value away, nor change
// the id by which files know the row, nor set a field that is named like one of the patch's own keys.
func (p *plan) canPatch(inherited, wanted values) bool {
	for _, field := range p.list.Fields {
		from, to := inherited[field.Key].TOML, wanted[field.Key].TOML
		isReserved := slices.Contains([]string{idKey, whereKey, ofKey}, field.Key)
		if has(wanted, field) && from != to && (to == "" || isReserved) {
			return false
		}
	}
	return true
}
