package engine

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/referee"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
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

	publicRank    int // as far as it can be told without secrets
	isGroupSecret bool
}

// Measure is a named value that the rules report.
type Measure struct {
	Name   string
	Label  Text
	Value  Value
	IsList bool // even while its value is nil
	Hidden bool // [Result.SeenBy] has left its value out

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
	result, err := m.inner.Result()
	return publicResult(result), m.fail(err)
}

// SeenBy leaves out the values that are hidden from a seat, or from all for seat 0, and ranks without them.
// In a game without hints, it also leaves out the label of a group that is a strategy. Once a game is over, nothing is
// left out.
func (r Result) SeenBy(seat int) Result {
	if r.End != "" {
		return r
	}
	seen := func(measures Measures, own bool) Measures {
		measures = slices.Clone(measures)
		for i := range measures {
			if !state.Shows(measures[i].secrecy, own) {
				measures[i].Value, measures[i].Hidden = Value{}, true
			}
		}
		return measures
	}
	r.Values, r.Players = seen(r.Values, false), slices.Clone(r.Players)
	for i, p := range r.Players {
		r.Players[i].Values, r.Players[i].Rank = seen(p.Values, p.Seat == seat), p.publicRank
		if p.isGroupSecret {
			r.Players[i].GroupLabel = Text{}
		}
	}
	return r
}

// Columns gives the values as a trace names them: cash_1, holdings_1… for each seat, then the game's. One of the
// game's that has the name of another column, such as round, becomes game_round.
func (r Result) Columns() Measures {
	inner := state.Result{Values: convert(r.Values, Measure.internal), TraceFirst: r.traceFirst}
	for _, p := range r.Players {
		inner.Players = append(inner.Players, state.Player{Seat: p.Seat, Values: convert(p.Values, Measure.internal)})
	}
	return convert(referee.Columns(inner), publicMeasure)
}

func publicResult(r state.Result) Result {
	return Result{
		Seed: r.Seed, Rounds: r.Rounds, Turns: r.Turns, Players: convert(r.Players, publicPlayer),
		Heading: Text(r.Heading), Values: convert(r.Values, publicMeasure), Tallies: r.Tallies,
		End: r.End, Say: Text(r.Say), Note: Text(r.Note), Winners: r.Winners,
		Metrics: convert(r.Metrics, publicMeasure), traceFirst: r.TraceFirst,
	}
}

func publicPlayer(p state.Player) Player {
	return Player{
		Seat: p.Seat, Name: Text(p.Name), Group: p.Group, Strategy: p.Strategy, GroupLabel: Text(p.GroupLabel),
		Rank: p.Rank, Out: p.Out, Values: convert(p.Values, publicMeasure), publicRank: p.PublicRank,
		isGroupSecret: p.IsGroupSecret,
	}
}

func publicMeasure(m state.Measure) Measure {
	return Measure{Name: m.Name, Label: Text(m.Label), Value: Value{m.Value}, IsList: m.IsList, secrecy: m.Secrecy}
}

func (m Measure) internal() state.Measure {
	return state.Measure{
		Name: m.Name, Label: words.Text(m.Label), Value: m.Value.inner, IsList: m.IsList, Secrecy: m.secrecy,
	}
}
