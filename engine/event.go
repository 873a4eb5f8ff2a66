package engine

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/state"
)

// EventKind is what an event reports. Later releases may add kinds.
type EventKind string

// The kinds of event.
const (
	RoundBegins EventKind = "round"
	RoundEnds   EventKind = "round_end" // only for [Setup.Observe]
	TurnBegins  EventKind = "turn"
	TurnEnds    EventKind = "turn_end"
	Explained   EventKind = "amount" // only with [Options.Explain]
	Rolled      EventKind = "roll"
	Moved       EventKind = "move"
	Decided     EventKind = "decision"
	Paid        EventKind = "payment"
	Said        EventKind = "say"
)

var eventKinds = map[model.Verb]EventKind{
	model.Rounds: RoundBegins, model.Turns: TurnBegins, model.Roll: Rolled, model.Move: Moved,
	model.Choose: Decided, model.Pay: Paid, model.Say: Said,
	model.TurnOver: TurnEnds, model.RoundOver: RoundEnds, model.Explain: Explained,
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

func publicEvent(s *state.State, note machine.Note) Event {
	step, game, anyone := note.Step, s.Game.Model, model.Type{Base: model.Ref}
	value := func(word int64, t model.Type) Value { return Value{s.Value(word, t)} }
	e := Event{
		Kind: eventKinds[step.Verb], Round: s.Round(), Seat: s.Seat(s.Global(game.Clock.Current)), Text: note.Text,
		Who: value(note.Who, anyone), Only: s.Seat(note.Only),
	}
	switch step.Verb {
	case model.Roll, model.Choose:
		e.Name, e.Value = step.Name, value(note.Value, step.Result().Type)
	case model.Explain:
		e.Why = new(publicExplanation(s.Explain(note.Why)))
	case model.Move:
		e.Value = value(note.Value, anyone)
	case model.Pay:
		e.Name, e.To = game.Payments.Members[step.Payment.Reason], value(note.To, anyone)
		e.Value, e.Owed = value(note.Value, model.MoneyType), value(note.Owed, model.MoneyType)
	}
	return e
}

// Explanation is how a value came about.
type Explanation struct {
	Text    string // the expression, as written; empty for a share, a total or a partial payment, which Label words
	Label   Text   // of the param, field or formula that it names, if the files give one
	Value   Value
	Of      Value  // whose field it is, where its text does not say
	Rounded Value  // what is paid, if that differs
	Formula Origin // for a formula or for `inherited`, its own text and place; for a param, where it was set
	Parts   []Explanation
	Secret  bool // it shows something that is hidden from some player
	// Rule is the [PlainRule] that gives the value, if any: its section, a dot and its name, as in "formulas.rent".
	Rule string
}

func publicExplanation(x state.Explanation) Explanation {
	return Explanation{
		Text: x.Text, Label: Text(x.Label), Value: Value{x.Value}, Of: Value{x.Of}, Rounded: Value{x.Rounded},
		Formula: Origin(x.Formula), Parts: convert(x.Parts, publicExplanation), Secret: x.Secret, Rule: x.Rule,
	}
}
