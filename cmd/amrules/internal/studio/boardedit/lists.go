package boardedit

import (
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// This file writes lists of rows: the scenario's own, and those that patches insert.

// mostRewritten bounds the rows that one change may write in the text. A board file has no such limit.
const mostRewritten = 200

// inFileOrder gives the fields as boards write them: the kind, the id and the name come first.
func inFileOrder(list engine.List) []engine.ListField {
	rank := func(f engine.ListField) int { return slices.Index([]string{nameKey, idKey, kindKey}, f.Key) }
	return slices.SortedStableFunc(slices.Values(list.Fields), func(a, b engine.ListField) int { return rank(b) - rank(a) })
}

// pairsOf writes a row, without what goes without saying.
func pairsOf(list engine.List, v values) (pairs []tomledit.Pair) {
	for _, field := range inFileOrder(list) {
		if value := v[field.Key].TOML; value != "" && value != field.Default.TOML {
			pairs = append(pairs, tomledit.Pair{Key: field.Key, Value: value})
		}
	}
	return pairs
}

func under(path []string, keys ...string) []string { return slices.Concat(path, keys) }

// rewriteList turns the list at a path, which holds the rows of some indexes, into other rows. It touches only the rows
// and the values that differ.
func (e *Editor) rewriteList(doc *tomledit.Document, path []string, held []int, wanted []row) error {
	places := map[int]int{}
	for place, index := range held {
		places[index] = place + 1
	}
	from, weights := make([]int, len(wanted)), make([]int, len(wanted))
	for i, r := range wanted {
		from[i], weights[i] = places[r.was]-1, 3
		if r.isMoved {
			weights[i] = 2
		}
	}
	from = keepInOrder(from, weights)
	stays, rewritten := map[int]bool{}, len(held)
	for i, r := range wanted {
		stays[from[i]] = true
		if from[i] == isNew {
			rewritten++
		} else if sameValues(e.list.Rows[r.was].Values, r.values) {
			rewritten--
		}
	}
	if rewritten > mostRewritten {
		return text.Refuse(needsBoardFile)
	}
	for i, r := range wanted {
		if from[i] != isNew {
			e.rewriteRow(doc, under(path, strconv.Itoa(from[i])), r)
		}
	}
	// From the end, so that the places still to come stay as they are. A list of [[tables]] is never left empty.
	last := len(wanted) - 1
	for place := len(held); place >= 0; place-- {
		if stays[place] {
			last--
		}
		isGap := place == 0 || stays[place-1]
		for ; isGap && last >= 0 && from[last] == isNew; last-- {
			doc.Insert(path, place, pairsOf(e.list, wanted[last].values))
			held = slices.Insert(slices.Clone(held), place, isNew)
		}
	}
	for place, index := range slices.Backward(held) {
		if index != isNew && !stays[places[index]-1] {
			doc.Delete(under(path, strconv.Itoa(place))...)
		}
	}
	return nil
}

func (e *Editor) rewriteRow(doc *tomledit.Document, path []string, r row) {
	for _, field := range inFileOrder(e.list) {
		switch value := r.values[field.Key].TOML; value {
		case e.list.Rows[r.was].Values[field.Key].TOML:
		case "", field.Default.TOML:
			doc.Delete(under(path, field.Key)...)
		default:
			doc.Set(under(path, field.Key), value)
		}
	}
}

// keepInOrder finds the heaviest rising subsequence of some places, and puts isNew for all the others: those rows must
// be written anew.
func keepInOrder(places, weights []int) []int {
	if slices.IsSorted(slices.DeleteFunc(slices.Clone(places), func(place int) bool { return place == isNew })) {
		return places
	}
	totals, previous, best := make([]int, len(places)), make([]int, len(places)), -1
	for i, place := range places {
		if place == isNew {
			continue
		}
		previous[i] = -1
		for j, other := range places[:i] {
			if other < place && totals[j] > totals[i] {
				totals[i], previous[i] = totals[j], j
			}
		}
		totals[i] += weights[i]
		if best < 0 || totals[i] > totals[best] {
			best = i
		}
	}
	kept := slices.Repeat([]int{isNew}, len(places))
	for i := best; i >= 0; i = previous[i] {
		kept[i] = places[i]
	}
	return kept
}
