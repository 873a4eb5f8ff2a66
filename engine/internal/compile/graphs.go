package compile

import (
	"math"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// These run inside a turn, so they work in the match's own Scratch: a graph library would allocate at every call.

// network is where links keep their ends, and how many places there are.
type network struct {
	from, to int64 // offsets
	places   int
	at       *diag.Span
	fixed    *ways // of a list of links that never changes
}

func (c *compiler) graphOperation(e *model.Expr, args []operand) machine.Eval {
	n := &network{from: int64(c.Layout.Of(e.Var)), to: int64(c.Layout.Of(e.Position)), places: int(c.Layout.Records(e.Var.Type.Entity).Count), at: &e.At}
	if links, known := c.known(args[0]); known && links != model.Nil && !e.Var.Written && !e.Position.Written {
		n.fixed = new(n.link(c.image, links, make([]int64, n.size(links))))
	}
	switch e.Op {
	case model.Connected:
		return func(m *machine.Machine) int64 {
			return model.BoolWord(n.connected(m, args[0].get(m), args[1].get(m), args[2].get(m)))
		}
	case model.Path:
		return func(m *machine.Machine) int64 {
			return n.path(m, args[0].get(m), args[1].get(m), args[2].get(m), args[3].get(m))
		}
	}
	return func(m *machine.Machine) int64 { return n.longestTrail(m, args[0].get(m), args[1].get(m)) }
}

func indexOf(m *machine.Machine, instance int64) int64 { return m.Mem[instance+layout.IndexAt] }

func (n *network) ends(m *machine.Machine, link int64) (a, b int64) {
	return indexOf(m, m.Mem[link+n.from]), indexOf(m, m.Mem[link+n.to])
}

// workspace gives room above Scratch, which is valid until Scratch is next used.
func workspace(m *machine.Machine, size int, at *diag.Span) []int64 {
	m.Spend(size/4, at)
	m.Scratch = slices.Grow(m.Scratch, size)
	room := m.Scratch[len(m.Scratch) : len(m.Scratch)+size]
	clear(room)
	return room
}

// connected merges the places that each link joins into groups, each known by a leader.
func (n *network) connected(m *machine.Machine, links, a, b int64) bool {
	above := workspace(m, n.places, n.at) // a place's index plus one; 0 for a leader
	leader := func(place int64) int64 {
		for above[place] != 0 {
			if higher := above[above[place]-1]; higher != 0 {
				above[place] = higher
			}
			place = above[place] - 1
		}
		return place
	}
	m.Spend(machine.Len(links), n.at)
	for _, link := range m.Items(links) {
		from, to := n.ends(m, link)
		if from, to = leader(from), leader(to); from != to {
			above[from] = to + 1
		}
	}
	return leader(indexOf(m, a)) == leader(indexOf(m, b))
}

// ways lists the ways out of each place. Way 2i+2 follows link i forwards, way 2i+3 backwards, and 0 ends a chain.
type ways struct {
	first      []int64 // by place
	next, goal []int64 // by way
	figures    []int64 // by link; nil closes it
}

func (n *network) size(links int64) int { return n.places + 2*(2*machine.Len(links)+2) }

func (n *network) link(m *machine.Machine, list int64, room []int64) ways {
	links, count := m.Items(list), 2*machine.Len(list)+2
	w := ways{first: room[:n.places], next: room[n.places:][:count], goal: room[n.places+count:][:count]}
	for i, link := range slices.Backward(links) {
		a, b := n.ends(m, link)
		way := int64(2*i + 2)
		w.next[way], w.goal[way], w.first[a] = w.first[a], b, way
		w.next[way+1], w.goal[way+1], w.first[b] = w.first[b], a, way+1
	}
	return w
}

// With these, the cost of a path through every place fits in one word beside the index of a place.
const (
	highestCost = 100_000_000
	placeBits   = 17
)

// ways also gives spare words of room.
func (n *network) ways(m *machine.Machine, links, figures int64, spare int) (w ways, room []int64) {
	if n.fixed != nil {
		w, room = *n.fixed, workspace(m, spare, n.at)
	} else {
		room = workspace(m, spare+n.size(links), n.at)
		w = n.link(m, links, room[spare:])
	}
	w.figures = m.Items(figures)
	if m.Spend(len(w.figures), n.at); len(w.figures) != machine.Len(links) {
		n.badFigure(links)
	}
	return w, room[:spare]
}

func (n *network) badFigure(links int64) {
	machine.Fault(diag.BadCosts.At(*n.at, words.Count(machine.Len(links))))
}

// path is Dijkstra's search, from b, so that following it back from a gives the links in order. It gives nil if there
// is no path.
func (n *network) path(m *machine.Machine, links, a, b, costs int64) int64 {
	const unreached = math.MaxInt64
	w, room := n.ways(m, links, costs, 3*n.places+1)
	cameBy, distance, open := room[:n.places], room[n.places:][:n.places], room[2*n.places:]
	for place := range distance {
		distance[place] = unreached
	}
	start, goal := indexOf(m, b), indexOf(m, a)
	distance[start], open[0] = 0, start
	// The comparisons are done with masks, as the processor would guess half of them wrong.
	for count := int64(1); count > 0; {
		first := int64(unreached)
		for i, place := range open[:count] {
			first = min(first, distance[place]<<placeBits|int64(i))
		}
		nearest, least := first&(1<<placeBits-1), first>>placeBits
		m.Spend(int(count), n.at)
		place := open[nearest]
		if place == goal {
			trail := open[:0]
			for ; place != start; place = w.goal[cameBy[place]^1] {
				trail = append(trail, m.Items(links)[cameBy[place]/2-1])
			}
			return m.NewList(trail, n.at)
		}
		count--
		open[nearest] = open[count]
		for way := w.first[place]; way != 0; way = w.next[way] {
			if reached, cost := w.goal[way], w.figures[way/2-1]; uint64(cost) <= highestCost {
				known := distance[reached]
				open[count] = reached
				count += (unreached - 1 - known) >> 63 & 1
				nearer := (least + cost - known) >> 63
				distance[reached], cameBy[reached] = min(known, least+cost), cameBy[reached]^(cameBy[reached]^way)&nearer
			} else if cost != model.Nil {
				n.badFigure(links)
			}
		}
	}
	return model.Nil
}

// longestTrail tries every way of following links without using one twice.
func (n *network) longestTrail(m *machine.Machine, links, lengths int64) (longest int64) {
	w, used := n.ways(m, links, lengths, machine.Len(links))
	for _, length := range w.figures {
		if uint64(length) > highestCost && length != model.Nil {
			n.badFigure(links)
		}
	}
	for place := range w.first {
		longest = max(longest, n.extend(m, &w, used, int64(place)))
	}
	return longest
}

func (n *network) extend(m *machine.Machine, w *ways, used []int64, place int64) (longest int64) {
	for way := w.first[place]; way != 0; way = w.next[way] {
		m.Spend(1, n.at)
		if link := way/2 - 1; used[link] == 0 && w.figures[link] != model.Nil {
			used[link] = 1
			longest = max(longest, add(w.figures[link], n.extend(m, w, used, w.goal[way]), n.at))
			used[link] = 0
		}
	}
	return longest
}
