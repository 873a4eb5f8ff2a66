package read

import (
	"maps"
	"slices"

	"amrules/engine/internal/words"
)

// area is a range of cells, counted from 1.
type area struct{ left, top, right, bottom int }

// fillMerges gives the value of a merged cell to each of its rows, in its first column. Titles and headers are left
// alone.
func (s *sheet) fillMerges() error {
	header := headerOf(s.rows)
	if header < 0 || len(s.merges) == 0 {
		return nil
	}
	s.merges = slices.DeleteFunc(s.merges, func(merge area) bool { return merge.top <= s.numbers[header] })
	s.addRowsUnderKinds(s.rows[header])
	for _, merge := range s.merges {
		if err := s.fill(merge); err != nil {
			return err
		}
	}
	return nil
}

// addRowsUnderKinds makes rows of the empty ones that a merged kind covers, as in three cells of rest. Where other
// columns are merged alike, they only make one row taller.
func (s *sheet) addRowsUnderKinds(header row) {
	isKind := func(n *Node) bool { return n != nil && slices.Contains(KindHeaders, words.Fold(n.Text)) }
	kindColumn := 1 + slices.IndexFunc(header, isKind)
	alike := map[[2]int]int{}
	for _, merge := range s.merges {
		alike[[2]int{merge.top, merge.bottom}]++
	}
	byNumber := map[int]row{}
	for i, number := range s.numbers {
		byNumber[number] = s.rows[i]
	}
	spare := s.mostRows
	for _, merge := range s.merges {
		if merge.left != kindColumn || alike[[2]int{merge.top, merge.bottom}] > 1 || byNumber[merge.top] == nil {
			continue
		}
		for number := merge.top + 1; number <= merge.bottom && spare > 0; number++ {
			spare--
			if byNumber[number] == nil {
				byNumber[number] = row{}
			}
		}
	}
	s.numbers, s.rows = slices.Sorted(maps.Keys(byNumber)), nil
	for _, number := range s.numbers {
		s.rows = append(s.rows, byNumber[number])
	}
}

func (s *sheet) fill(merge area) error {
	first, _ := slices.BinarySearch(s.numbers, merge.top)
	var value *Node
	for i := first; i < len(s.rows) && s.numbers[i] <= merge.bottom; i++ {
		width := len(s.rows[i])
		covered := s.rows[i][min(merge.left-1, width):min(max(merge.left, merge.right), width)]
		if s.numbers[i] == merge.top && len(covered) > 0 {
			value = covered[0]
		}
		clear(covered) // LibreOffice may keep what a merge hides
		if err := s.count(1 + len(covered)); err != nil {
			return err
		}
		if value == nil {
			continue
		}
		n := *value
		if i > first && n.Kind == String {
			n.Kind = Merged
		}
		if err := s.put(i, merge.left, &n); err != nil {
			return err
		}
	}
	return nil
}
