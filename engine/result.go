package engine

import (
	"slices"

	"amrules/engine/internal/model"
)

// Result is how a match stands. End, Say, Note, Winners and Metrics are filled in once it is over.
type Result struct {
	Seed          int64
	Rounds, Turns int
	Players       []Player // in seat order
	Heading       Text     // what Values are about
	Values        Measures
	Tallies       map[string]map[string]int64 // for each tally, a count by ID or by name

	End       string // such as "round_limit" or "stopped"
	Say, Note Text   // why it ended, and any detail
	Winners   []int  // seats
	Metrics   Measures

	traceFirst []string
}

// Player is how one player stands.
type Player struct {
	Seat            int
	Name            Text
	Group, Strategy string
	GroupLabel      Text
	Rank            int // from 1, shared by equals; 0 in a game without ranking
	Out             bool
	Values          Measures

	publicRank int // as far as it can be told without secrets
}

// Measure is a named value that the rules report.
type Measure struct {
	Name   string
	Label  Text
	Value  Value
	IsList bool // even while its value is nil

	secrecy model.Secrecy
}

// Measures come in the order that the rules give.
type Measures []Measure

// Get is the value of that name, or nil.
func (measures Measures) Get(name string) Value {
	for _, measure := range measures {
		if measure.Name == name {
			return measure.Value
		}
	}
	return Value{}
}

// Result tells how the match stands, or gives the error that ended it.
func (m *Match) Result() (Result, error) {
	if m.err != nil {
		return Result{}, m.err
	}
	game := m.game.model
	r := Result{Seed: m.setup.Seed, Rounds: m.round(), Turns: m.Turns(), Heading: Text(game.Heading), Tallies: m.tallies(), traceFirst: game.TraceFirst}
	err := m.inspect(func(l *look) {
		r.Players, r.Values = l.players(), l.measures(game.GameValues, model.Nil)
		if m.status == Over {
			end := game.Ends[m.global(game.Clock.End)]
			r.End, r.Say, r.Note = end.Name, l.render(end.Say, model.Nil), l.render(end.Note, model.Nil)
			r.Winners, r.Metrics = l.winners(end, r.Players), l.measures(game.Metrics, model.Nil)
		}
	})
	return r, err
}

func (l *look) measures(measures []*model.Measure, self int64) Measures {
	values := make(Measures, len(measures))
	for i, measure := range measures {
		values[i] = Measure{measure.Name, Text(measure.Label), l.eval(measure.Value, self), measure.Value.Type.Base == model.List, measure.Secrecy}
	}
	return values
}

func (l *look) players() []Player {
	game := l.game.model
	groups := game.Seat.Group.Type.Enum
	players := make([]Player, len(game.Player.Rows))
	for i := range players {
		self := l.player(i)
		group := l.field(self, game.Seat.Group)
		players[i] = Player{
			Seat: i + 1, Name: Text(l.game.teller.Name(l.machine, self)),
			Group: groups.Members[group], GroupLabel: Text(groups.Labels[group]),
			Strategy: game.Strategies[l.field(self, game.Seat.Strategy)].Name,
			Out:      l.field(self, game.Seat.Out) != 0, Values: l.measures(game.PlayerValues, self),
		}
	}
	keys := make([][]int64, len(players))
	for i := range players {
		keys[i] = l.rankingKeys(nil, i)
	}
	public := ranks(game.Ranking[:game.PublicRanking], keys)
	for i, rank := range ranks(game.Ranking, keys) {
		players[i].Rank, players[i].publicRank = rank, public[i]
	}
	return players
}

// ranks are all 0 if there is nothing to rank by.
func ranks(ranking []*model.Expr, keys [][]int64) []int {
	ranks, order := make([]int, len(keys)), make([]int, len(keys))
	if len(ranking) == 0 {
		return ranks
	}
	for i := range order {
		order[i] = i
	}
	compare := func(a, b int) int { return betterFirst(ranking, keys[a], keys[b]) }
	slices.SortStableFunc(order, compare)
	for place, i := range order {
		ranks[i] = place + 1
		if place > 0 && compare(order[place-1], i) == 0 {
			ranks[i] = ranks[order[place-1]]
		}
	}
	return ranks
}

func (l *look) rankingKeys(into []int64, player int) []int64 {
	for _, key := range l.game.model.Ranking {
		into = append(into, l.word(key, l.player(player)))
	}
	return into
}

func betterFirst(ranking []*model.Expr, a, b []int64) int {
	for k, key := range ranking {
		if c := key.Type.Order()(b[k], a[k]); c != 0 {
			return c
		}
	}
	return 0
}

func (l *look) winners(end *model.End, players []Player) []int {
	seats := []int{}
	if end.Winners == nil {
		for _, player := range players {
			if player.Rank == 1 {
				seats = append(seats, player.Seat)
			}
		}
	} else if list := l.word(end.Winners, model.Nil); list != model.Nil {
		for _, winner := range l.machine.Items(list) {
			seats = append(seats, l.seat(winner))
		}
	}
	slices.Sort(seats)
	return slices.Compact(seats)
}

// SeenBy leaves out the values that are hidden from a seat, or from all for seat 0, and ranks without them.
// Once a game is over, nothing is.
func (r Result) SeenBy(seat int) Result {
	if r.End != "" {
		return r
	}
	seen := func(measures Measures, own bool) Measures {
		measures = slices.Clone(measures)
		for i := range measures {
			if !shows(measures[i].secrecy, own) {
				measures[i].Value = Value{}
			}
		}
		return measures
	}
	r.Values, r.Players = seen(r.Values, false), slices.Clone(r.Players)
	for i, p := range r.Players {
		r.Players[i].Values, r.Players[i].Rank = seen(p.Values, p.Seat == seat), p.publicRank
	}
	return r
}

func (m *Match) tallies() map[string]map[string]int64 {
	tallies := map[string]map[string]int64{}
	for _, tally := range m.game.model.Tallies {
		keys, slots := m.counters(tally)
		tallies[tally.Name] = make(map[string]int64, len(keys))
		for i, key := range keys {
			tallies[tally.Name][key] = m.machine.Mem[slots[i]]
		}
	}
	return tallies
}

// counters lists what a tally counts: the instances, then its own names.
func (m *Match) counters(tally *model.Tally) (keys []string, slots []int) {
	teller := m.game.teller
	if tally.Count != nil {
		slots = teller.Layout.Slots(tally.Count)
		for i := range slots {
			keys = append(keys, teller.ID(m.machine, teller.Layout.Records(tally.Count.Entity).Address(i), tally.Count.Entity.Type()))
		}
	}
	for _, named := range tally.Named {
		keys, slots = append(keys, named.Key), append(slots, teller.Layout.Of(named))
	}
	return keys, slots
}
