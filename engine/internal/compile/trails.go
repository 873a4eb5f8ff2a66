package compile

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// A network with few cycles has few trails, which are all tried. With more, there are too many: seven cities that are
// all joined have billions. But such a network is nearly one trail already,
// so the search is for the links to leave out.
const mostCyclesWalked = 6

// trails is one search for the longest trail, which uses no link twice.
type trails struct {
	*network
	ways
	m     *machine.Machine
	fates []int64 // by link
	// odd is 1 for each place where a trail over all the links still in would have to end, and is not meant to.
	odd     []int64
	visited []int64
	longest int64
}

// The fates of a link.
const (
	undecided = iota
	kept
	spent // walked, left out or closed
)

func (n *network) longestTrail(m *machine.Machine, links, lengths int64) int64 {
	count := machine.Len(links)
	w, room := n.ways(m, links, lengths, count+2*n.places)
	n.checkFigures(w.figures)
	t := trails{
		network: n, ways: w, m: m,
		fates: room[:count], odd: room[count:][:n.places], visited: room[count+n.places:],
	}
	total, cycles := t.survey(links)
	if cycles > mostCyclesWalked {
		t.leaveOut(total, 2)
		return t.longest
	}
	for place := range int64(n.places) {
		t.walk(place, 0)
	}
	return t.longest
}

// survey gives the length of all open links, and at least how many cycles they make.
func (t *trails) survey(links int64) (total, cycles int64) {
	for i, link := range t.m.Items(links) {
		if t.figures[i] == model.Nil {
			t.fates[i] = spent
			continue
		}
		a, b := t.ends(t.m, link)
		t.flip(a, b)
		total, cycles = total+t.figures[i], cycles+1
		for _, place := range [2]int64{a, b} {
			cycles -= 1 - t.visited[place]
			t.visited[place] = 1
		}
	}
	return total, cycles + 1
}

func (t *trails) flip(a, b int64) {
	t.odd[a] ^= 1
	t.odd[b] ^= 1
}

// walk tries every way of going on from a place.
func (t *trails) walk(place, length int64) {
	t.longest = max(t.longest, length)
	for _, way := range t.ways.from(place) {
		t.m.Spend(1, t.at)
		if link, next := follow(way); t.fates[link] != spent {
			t.fates[link] = spent
			t.walk(next, length+t.figures[link])
			t.fates[link] = undecided
		}
	}
}

// leaveOut follows Euler: links that hang together are one trail if an odd number of them meet only at its two ends.
// So each odd place either is an end, or loses a link.
func (t *trails) leaveOut(length int64, freeEnds int) {
	place, waste := t.hardestPlace(freeEnds)
	switch {
	case length-waste <= t.longest:
		return
	case place < 0:
		clear(t.visited)
		for start := range int64(t.places) {
			t.longest = max(t.longest, t.lengthAround(start)/2)
		}
		return
	}
	if freeEnds > 0 {
		t.odd[place] = 0
		t.leaveOut(length, freeEnds-1)
		t.odd[place] = 1
	}
	t.leaveOutOneOf(t.ways.from(place), place, length, freeEnds)
}

func (t *trails) leaveOutOneOf(ways []int64, place, length int64, freeEnds int) {
	for i, way := range ways {
		link, next := follow(way)
		if t.fates[link] != undecided || next == place {
			continue
		}
		t.fates[link] = spent
		t.flip(place, next)
		t.leaveOut(length-t.figures[link], freeEnds)
		t.flip(place, next)
		t.fates[link] = kept
		t.leaveOutOneOf(ways[i+1:], place, length, freeEnds)
		t.fates[link] = undecided
		return
	}
}

// hardestPlace finds the odd place with the fewest links to lose, or -1, and a length that must at least be lost.
func (t *trails) hardestPlace(freeEnds int) (hardest, waste int64) {
	t.m.Spend(1+(len(t.all)+len(t.odd))/8, t.at)
	hardest, fewest, dearest := int64(-1), len(t.all)+1, int64(0)
	for place, odd := range t.odd {
		if odd == 0 {
			continue
		}
		choices, cheapest := 0, int64(highestFigure)
		for _, way := range t.ways.from(int64(place)) {
			if link, _ := follow(way); t.fates[link] == undecided {
				choices, cheapest = choices+1, min(cheapest, t.figures[link])
			}
		}
		if choices < fewest {
			hardest, fewest = int64(place), choices
		}
		waste, dearest = waste+cheapest, max(dearest, cheapest)
	}
	return hardest, max(0, waste-int64(freeEnds)*dearest+1) / 2 // one link may serve two places
}

// lengthAround adds up, from each of their ends, the links still in that hang together with a place not yet visited.
func (t *trails) lengthAround(place int64) (length int64) {
	if t.visited[place] != 0 {
		return 0
	}
	t.visited[place] = 1
	for _, way := range t.ways.from(place) {
		if link, next := follow(way); t.fates[link] != spent {
			length += t.figures[link] + t.lengthAround(next)
		}
	}
	return length
}
