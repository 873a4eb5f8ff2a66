package engine

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// EventKind is what an event reports. Later releases may add kinds.
type EventKind string

// The kinds of event.
const (
	RoundBegins EventKind = "round"
	TurnBegins  EventKind = "turn"
	TurnEnds    EventKind = "turn_end"
	Explained   EventKind = "amount" // only with [Options.Explain]
	Rolled      EventKind = "roll"
	Moved       EventKind = "move"
	Decided     EventKind = "decision"
	Paid        EventKind = "payment"
	Said        EventKind = "say"

	situationSetUp EventKind = "given" // only in a test
)

var eventKinds = map[model.Verb]EventKind{
	model.Rounds: RoundBegins, model.Turns: TurnBegins, model.Roll: Rolled, model.Move: Moved,
	model.Choose: Decided, model.Pay: Paid, model.Say: Said, model.TurnOver: TurnEnds, model.Explain: Explained, model.SetUp: situationSetUp,
}

// Event is something that has just happened.
type Event struct {
	Kind  EventKind
	Round int    // 0 during set-up
	Seat  int    // whose turn it is; 0 between turns
	Text  string // in the match's language; empty if the rules leave it untold
	Only  int    // the one seat that may be shown this event, or 0 for all

	Name  string       // the decision, what a payment is for, or a roll's stream of chance
	Who   Value        // who rolled, moved, decided or paid
	Value Value        // the roll, the place reached, the answer, or the amount paid
	To    Value        // who was paid
	Owed  Value        // more than Value if the payer fell short
	Why   *Explanation // of an amount; its event comes just before that of the payment, or before it is stored
}

func (m *Match) event(note machine.Note) Event {
	step, game, anyone := note.Step, m.game.model, model.Type{Base: model.Ref}
	e := Event{
		Kind: eventKinds[step.Verb], Round: m.round(), Seat: m.seat(m.global(game.Clock.Current)), Text: note.Text,
		Who: m.value(note.Who, anyone), Only: m.seat(note.Only),
	}
	switch step.Verb {
	case model.Roll, model.Choose:
		e.Name, e.Value = step.Name, m.value(note.Value, step.Result().Type)
	case model.Explain:
		e.Why = new(m.explanation(note.Why))
	case model.Move:
		e.Value = m.value(note.Value, anyone)
	case model.Pay:
		e.Name, e.To = game.Payments.Members[step.Word], m.value(note.To, anyone)
		e.Value, e.Owed = m.value(note.Value, model.MoneyType), m.value(note.Owed, model.MoneyType)
	}
	return e
}
