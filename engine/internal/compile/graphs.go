package compile

import (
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
	from, to := e.Ends.From, e.Ends.To
	n := &network{
		from: int64(c.Layout.Of(from)), to: int64(c.Layout.Of(to)),
		places: int(c.Layout.Records(from.Type.Entity).Count), at: &e.At,
	}
	if links := e.List(); links.Op == model.Const && links.Word != model.Nil && !from.Written && !to.Written {
		n.fixed = new(n.link(c.image, links.Word, make([]int64, n.size(links.Word))))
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
		from, to = leader(from), leader(to)
		if from != to {
			above[from] = to + 1
		}
	}
	return leader(indexOf(m, a)) == leader(indexOf(m, b))
}

// ways lists the ways out of each place, in the order of the links.
// A way is a word: a link's index, then where it leads.
type ways struct {
	first   []int64 // by place, and one more: where its ways start in all
	all     []int64
	figures []int64 // by link; nil closes it
}

func (w ways) from(place int64) []int64 { return w.all[w.first[place]:w.first[place+1]] }

func follow(way int64) (link, place int64) { return way >> 32, int64(uint32(way)) }

func (n *network) size(links int64) int { return n.places + 1 + 2*machine.Len(links) }

func (n *network) link(m *machine.Machine, list int64, room []int64) ways {
	links, w := m.Items(list), ways{first: room[:n.places+1], all: room[n.places+1:]}
	for _, link := range links {
		a, b := n.ends(m, link)
		w.first[a]++
		w.first[b]++
	}
	for place := range n.places {
		w.first[place+1] += w.first[place]
	}
	for i, link := range slices.Backward(links) {
		a, b := n.ends(m, link)
		for _, way := range [2][2]int64{{a, b}, {b, a}} {
			w.first[way[0]]--
			w.all[w.first[way[0]]] = int64(i)<<32 | way[1]
		}
	}
	return w
}

// ways also gives spare words of room.
func (n *network) ways(m *machine.Machine, links, figures int64, spare int) (w ways, room []int64) {
	if n.fixed != nil {
		w, room = *n.fixed, workspace(m, spare, n.at)
	} else {
		room = workspace(m, spare+n.size(links), n.at)
		w = n.link(m, links, room[spare:])
	}
	w.figures = m.Items(figures)
	m.Spend(len(w.figures), n.at)
	if len(w.figures) != machine.Len(links) {
		n.badFigure(machine.Len(links))
	}
	return w, room[:spare]
}

const highestFigure = 100_000_000

func isOpen(figure int64) bool { return uint64(figure) <= highestFigure }

func (n *network) checkFigures(figures []int64) {
	for _, figure := range figures {
		if !isOpen(figure) && figure != model.Nil {
			n.badFigure(len(figures))
		}
	}
}

func (n *network) badFigure(links int) {
	machine.Fault(diag.BadCosts.At(*n.at, words.Count(links)))
}
