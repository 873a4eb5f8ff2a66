package engine

import (
	"cmp"
	"math"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/stats"
)

// Figures round by round stop here, which bounds their memory.
const mostRoundsFollowed = 1000

// sampler takes a game's figures from its match, into buffers that it reuses.
type sampler struct {
	look
	stats.Game
	series  bool
	groups  []int // of each seat, among the groups that have players
	sizes   []int
	tallied []int   // slots
	best    []int64 // the ranking keys of the leaders
	keys    []int64
	victors []int64
	wealth  []float64
}

func (m *Match) newSampler(series bool) *sampler {
	game, s := m.game.model, &sampler{look: look{Match: m}, series: series}
	seated := m.game.seatedGroups()
	s.sizes = make([]int, len(seated))
	index := map[int64]int{}
	for i, group := range seated {
		index[group] = i
	}
	for _, row := range game.Player.Rows {
		group := index[row.Value(game.Seat.Group).Word]
		s.groups = append(s.groups, group)
		s.sizes[group]++
	}
	s.GroupWins, s.PlaceWins = make([]float64, len(seated)), make([]float64, len(s.groups))

	for _, tally := range game.Tallies {
		_, slots := m.counters(tally)
		s.tallied = append(s.tallied, slots...)
	}

	parties := m.game.parties()
	m.machine.Parties, m.machine.PartyCount = make([]int32, m.game.teller.Layout.Size), len(parties)
	for _, e := range game.Entities {
		for i := range e.Rows {
			party := slices.IndexFunc(parties, func(p party) bool { return p.entity == e && (p.group < 0 || p.group == s.groups[i]) })
			m.machine.Parties[m.game.teller.Layout.Records(e).Address(i)] = int32(party)
		}
	}
	s.Flows = make([]int64, len(game.Payments.Members)*len(parties)*len(parties))
	m.machine.Flows = s.Flows
	return s
}

// seatedGroups lists the groups that have players, in seat order.
func (g *Game) seatedGroups() []int64 {
	var groups []int64
	seen := map[int64]bool{}
	for _, row := range g.model.Player.Rows {
		if group := row.Value(g.model.Seat.Group).Word; !seen[group] {
			seen[group], groups = true, append(groups, group)
		}
	}
	return groups
}

// party is one side of a flow of money: a group of players, or all the instances of an entity.
type party struct {
	entity *model.Entity
	group  int // or -1
}

func (g *Game) parties() []party {
	const mostGroups = 16 // beyond which nobody could read the flows
	var parties []party
	for _, e := range g.model.Entities {
		if groups := len(g.seatedGroups()); e == g.model.Player && groups <= mostGroups {
			for group := range groups {
				parties = append(parties, party{e, group})
			}
		} else if e.Balance != nil {
			parties = append(parties, party{e, -1})
		}
	}
	return parties
}

func (s *sampler) number(e *model.Expr, self int64) float64 {
	switch word := s.word(e, self); {
	case word == model.Nil:
		return math.NaN()
	case e.Type.Base == model.Float:
		return model.AsFloat(word)
	default:
		return float64(word)
	}
}

func (s *sampler) restart() {
	clear(s.Flows)
	s.Series, s.problem = s.Series[:0], nil
}

// take notes the figures of a round, or of the game, when the machine has stopped for that reason.
func (s *sampler) take(reason int) *diag.Problem {
	if reason == machine.Over {
		s.afterGame()
	} else {
		s.afterRound()
	}
	return s.problem
}

// afterRound notes the metrics, then each group's mean wealth.
func (s *sampler) afterRound() {
	round := s.round()
	if !s.series || round > mostRoundsFollowed || round == 0 {
		return
	}
	s.Series = slices.Grow(s.Series[:round-1], 1)[:round]
	figures := s.metrics(s.Series[round-1][:0])
	if wealth := s.game.model.Wealth; wealth != nil {
		first := len(figures)
		figures = append(figures, make([]float64, len(s.sizes))...)
		for seat, group := range s.groups {
			figures[first+group] += s.number(wealth.Value, s.player(seat)) / float64(s.sizes[group])
		}
	}
	s.Series[round-1] = figures
}

func (s *sampler) metrics(into []float64) []float64 {
	for _, metric := range s.game.model.Metrics {
		into = append(into, s.number(metric.Value, model.Nil))
	}
	return into
}

func (s *sampler) afterGame() {
	game := s.game.model
	s.afterRound()
	s.End, s.Turns, s.Rounds = int(s.global(game.Clock.End)), s.look.Turns(), s.round()
	s.Metrics, s.Tallies = s.metrics(s.Metrics[:0]), s.Tallies[:0]
	for _, slot := range s.tallied {
		s.Tallies = append(s.Tallies, s.machine.Mem[slot])
	}
	s.findWinners(game.Ends[s.End])
	s.Decided = len(s.victors) > 0
	clear(s.GroupWins)
	clear(s.PlaceWins)
	for place, player := range s.machine.Items(s.global(game.Clock.Seats)) {
		if _, won := slices.BinarySearch(s.victors, player); won {
			s.PlaceWins[place] = 1 / float64(len(s.victors))
			s.GroupWins[s.groups[s.seat(player)-1]]++
		}
	}
	for group := range s.GroupWins {
		s.GroupWins[group] /= float64(max(1, len(s.victors)))
	}
	s.Lorenz = s.Lorenz[:0]
	if s.series && game.Wealth != nil {
		s.lorenz()
	}
}

// findWinners gives those of Result, sorted, without ranking the others.
func (s *sampler) findWinners(end *model.End) {
	s.victors = s.victors[:0]
	if end.Winners != nil {
		if list := s.word(end.Winners, model.Nil); list != model.Nil {
			s.victors = append(s.victors, s.machine.Items(list)...)
			slices.Sort(s.victors)
			s.victors = slices.Compact(s.victors)
		}
		return
	}
	if len(s.game.model.Ranking) == 0 {
		return
	}
	for seat := range s.game.model.Player.Rows {
		s.victors = append(s.victors, s.player(seat))
	}
	for _, key := range s.game.model.Ranking { // each one only has to part those who are still tied
		compare, best, tied := key.Type.Order(), int64(0), s.victors[:0]
		problem := s.program.EvalEach(s.machine, key, s.victors, func(player, word int64) {
			if len(tied) == 0 || compare(word, best) > 0 {
				best, tied = word, tied[:0]
			}
			if word == best {
				tied = append(tied, player)
			}
		})
		s.victors, s.problem = tied, cmp.Or(s.problem, problem)
	}
}

// wealthOf counts nothing for a player who is out or below zero.
func (s *sampler) wealthOf(index int) float64 {
	if x := s.number(s.game.model.Wealth.Value, s.player(index)); x > 0 && s.field(s.player(index), s.game.model.Seat.Out) == 0 {
		return x
	}
	return 0
}

// lorenz gives the share of all wealth that the poorest have.
func (s *sampler) lorenz() {
	s.wealth = append(s.wealth[:0], 0)
	for seat := range s.groups {
		s.wealth = append(s.wealth, s.wealthOf(seat))
	}
	slices.Sort(s.wealth)
	for i := 1; i < len(s.wealth); i++ {
		s.wealth[i] += s.wealth[i-1]
	}
	players := len(s.groups)
	for point, total := 0, s.wealth[players]; point <= stats.LorenzPoints && total > 0 && !math.IsInf(total, 0); point++ {
		whole, part := point*players/stats.LorenzPoints, float64(point*players%stats.LorenzPoints)/stats.LorenzPoints
		below, above := s.wealth[whole], s.wealth[min(whole+1, players)]
		s.Lorenz = append(s.Lorenz, (below+float64(part*(above-below)))/total)
	}
}
