package engine

import (
	"slices"

	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Decision is a question for the caller. Only legal answers are offered, and a lone one is taken without asking.
type Decision struct {
	Name     string // as the rules call it; empty for the roll of a die
	Seat     int    // who decides or rolls; 0 for a roll that is nobody's
	Player   Text
	Question Text
	Options  []Option
	// Range is not nil if the answer is a number. Any in it will then do, and Options lists only a few.
	Range *Range
	// Suggested is the ID of the option that the seat's strategy would take, or that the seed would roll.
	Suggested string
	// Together tells that other players may be deciding at the same time. No answer is told until all are in.
	Together bool
	// Facts holds the names that a strategy would see, with their fields: "cell", "cell.price", "player.cash".
	// What is hidden from the seat is left out.
	Facts map[string]Value
}

// Range is the whole numbers from Min to Max.
type Range struct{ Min, Max Value }

// Option is one answer to a decision.
type Option struct {
	ID    string // as [Value.String] writes it
	Label Text
	Facts map[string]Value // its fields, such as "price"
	// Number counts from 1 among all the options that the rules name for this decision, open now or not.
	// It is 0 if they name none.
	Number int
	// IsCell and IsLink tell that it is the [Cell] or the [Link] of that ID on the board.
	IsCell, IsLink bool
	name           words.Text
}

// Decision gives the decision that waits for an answer or, if several do, that of the first seat.
func (m *Match) Decision() (Decision, error) {
	d, err := m.inner.Decision()
	if err != nil {
		return Decision{}, publicError(err)
	}
	return publicDecision(d), nil
}

// Answer settles the waiting decision with the ID of one of its options, or a number in its range. After a wrong ID,
// it is still waiting.
func (m *Match) Answer(id string) error { return m.inner.Answer(id) }

// Pending lists all the decisions that wait for an answer, in seat order. There are several when players decide
// together, and none unless [Match.Advance] has returned [Deciding].
func (m *Match) Pending() ([]Decision, error) {
	pending, err := m.inner.Pending()
	if err != nil {
		return nil, m.fail(err)
	}
	return convert(pending, publicDecision), nil
}

// AnswerAs is [Match.Answer] for the pending decision of a seat. Seats may answer in any order, which never changes the
// game. Once the last has answered, [Match.Advance] goes on.
func (m *Match) AnswerAs(seat int, id string) error { return m.fail(m.inner.AnswerAs(seat, id)) }

// Option gives the one of an ID, which may be a number that Options does not list.
func (d Decision) Option(id string) Option {
	if i := slices.IndexFunc(d.Options, func(o Option) bool { return o.ID == id }); i >= 0 {
		return d.Options[i]
	}
	return Option{ID: id, Label: Text(d.answers().Option(id).Label)}
}

// Find gives the ID of what a person has typed: an ID, a name or a label in either language, or a number in Range.
func (d Decision) Find(typed string) (id string, found bool) { return d.answers().Find(typed) }

// answers gives back the part of a decision that an answer is looked up in.
func (d Decision) answers() (inner state.Decision) {
	for _, o := range d.Options {
		inner.Options = append(inner.Options, state.Option{ID: o.ID, Name: o.name, Label: words.Text(o.Label)})
	}
	if d.Range != nil {
		inner.Range = &state.Range{Min: d.Range.Min.inner, Max: d.Range.Max.inner}
	}
	return inner
}

func publicDecision(d state.Decision) Decision {
	decision := Decision{
		Name: d.Name, Seat: d.Seat, Player: Text(d.Player), Question: Text(d.Question),
		Options: convert(d.Options, publicOption), Suggested: d.Suggested, Together: d.Together,
		Facts: publicFacts(d.Facts),
	}
	if d.Range != nil {
		decision.Range = &Range{Value{d.Range.Min}, Value{d.Range.Max}}
	}
	return decision
}

func publicOption(o state.Option) Option {
	return Option{
		ID: o.ID, Label: Text(o.Label), Facts: publicFacts(o.Facts),
		Number: o.Number, IsCell: o.IsCell, IsLink: o.IsLink, name: o.Name,
	}
}

func publicFacts(facts []state.Fact) map[string]Value {
	byName := make(map[string]Value, len(facts))
	for _, fact := range facts {
		byName[fact.Name] = Value{fact.Value}
	}
	return byName
}
