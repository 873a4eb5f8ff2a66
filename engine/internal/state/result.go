package state

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Result is how a match stands. The public engine.Result explains its fields, and those of its parts.
type Result struct {
	Seed          int64
	Rounds, Turns int
	Players       []Player
	Heading       words.Text
	Values        []Measure
	Tallies       map[string]map[string]int64
	TraceFirst    []string // the values that a trace lists first

	End       string
	Say, Note words.Text
	Winners   []int
	Metrics   []Measure
}

// Player is how one player stands.
type Player struct {
	Seat            int
	Name            words.Text
	Group, Strategy string
	GroupLabel      words.Text
	Rank            int
	PublicRank      int  // as far as it can be told without secrets
	IsGroupSecret   bool // it tells how a bot plays, which a game without hints keeps from people
	Out             bool
	Values          []Measure
}

// Measure is a named value that the rules report.
type Measure struct {
	Name    string
	Label   words.Text
	Value   Value
	IsList  bool
	Secrecy model.Secrecy
}

// Shows tells whether a value may be shown to the player that it belongs to, or else to another.
func Shows(secrecy model.Secrecy, toItsPlayer bool) bool {
	return secrecy == model.Public || secrecy == model.Own && toItsPlayer
}

// Result tells how the match of a seed stands. Only one that is over has an end, winners and metrics.
func (s *State) Result(seed int64, over bool) (Result, error) {
	game := s.Game.Model
	result := Result{
		Seed: seed, Rounds: s.Round(), Turns: s.Turns(),
		Heading: game.Heading, Tallies: s.tallies(), TraceFirst: game.TraceFirst,
	}
	err := s.Read(func(r *Reader) {
		result.Players = r.players()
		result.Values = r.measures(game.GameValues, model.Nil)
		if over {
			end := s.End()
			result.End, result.Say, result.Note = end.Name, r.Render(end.Say, model.Nil), r.Render(end.Note, model.Nil)
			result.Winners = r.winningSeats(end, result.Players)
			result.Metrics = r.measures(game.Metrics, model.Nil)
		}
	})
	return result, err
}

func (r *Reader) measures(measures []*model.Measure, self int64) []Measure {
	values := make([]Measure, len(measures))
	for i, measure := range measures {
		t := measure.Value.Type
		values[i] = Measure{
			Name: measure.Name, Label: measure.Label, Value: r.Value(r.Word(measure.Value, self), t),
			IsList: t.Base == model.List, Secrecy: measure.Secrecy,
		}
	}
	return values
}

func (r *Reader) players() []Player {
	game := r.Game.Model
	groups := game.Seat.Group.Type.Enum
	players := make([]Player, len(game.Player.Rows))
	for i := range players {
		self := r.Player(i)
		group := r.Field(self, game.Seat.Group)
		players[i] = Player{
			Seat: i + 1, Name: r.Name(self),
			Group: groups.Members[group], GroupLabel: groups.Labels[group],
			Strategy: game.Strategies[r.Field(self, game.Seat.Strategy)].Name,
			Out:      r.Field(self, game.Seat.Out) != 0, Values: r.measures(game.PlayerValues, self),
		}
		isNamesake := func(s *model.Strategy) bool { return s.Name == players[i].Group }
		players[i].IsGroupSecret = game.NoHints && slices.ContainsFunc(game.Strategies, isNamesake)
	}
	keys := make([][]int64, len(players))
	for i := range players {
		keys[i] = r.RankingKeys(nil, i)
	}
	public := ranks(game.Ranking[:game.PublicRanking], keys)
	for i, rank := range ranks(game.Ranking, keys) {
		players[i].Rank, players[i].PublicRank = rank, public[i]
	}
	return players
}

func (s *State) tallies() map[string]map[string]int64 {
	tallies := map[string]map[string]int64{}
	for _, tally := range s.Game.Model.Tallies {
		keys, slots := s.Counters(tally)
		tallies[tally.Name] = make(map[string]int64, len(keys))
		for i, key := range keys {
			tallies[tally.Name][key] = s.Machine.Mem[slots[i]]
		}
	}
	return tallies
}

// Counters lists what a tally counts: the instances, then its own names.
func (s *State) Counters(tally *model.Tally) (keys []string, slots []int) {
	memory := s.Game.Layout
	if tally.Count != nil {
		entity := tally.Count.Entity
		slots = memory.Slots(tally.Count)
		for i := range slots {
			keys = append(keys, s.Game.Teller.ID(s.Machine, memory.Records(entity).Address(i), entity.Type()))
		}
	}
	for _, named := range tally.Named {
		keys, slots = append(keys, named.Key), append(slots, memory.Of(named))
	}
	return keys, slots
}
