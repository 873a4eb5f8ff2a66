package engine

import (
	"errors"
	"fmt"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
)

// Decision is a question for the caller. Only legal answers are offered, and a lone one is taken without asking.
type Decision struct {
	Name     string // as the rules call it; empty for the roll of a die
	Seat     int    // who decides or rolls; 0 for a roll that is nobody's
	Player   Text
	Question Text
	Options  []Option
	// Suggested is the ID of the option that the seat's strategy would take, or that the seed would roll.
	Suggested string
	// Facts holds the names that a strategy would see, with their fields: "cell", "cell.price", "player.cash".
	Facts map[string]Value
}

// Option is one answer to a decision.
type Option struct {
	ID    string // as [Value.String] writes it
	Label Text
	Facts map[string]Value // its fields, such as "price"
}

var errNoDecision = errors.New("engine: no decision is waiting for an answer")

// Decision gives the decision that waits for an answer.
func (m *Match) Decision() (Decision, error) {
	if m.status != Deciding || m.running {
		return Decision{}, errNoDecision
	}
	q, teller := m.machine.Question, m.game.teller
	t := q.Step.Result().Type
	d := Decision{Seat: m.seat(q.Chooser), Question: Text(tell.WhichRoll), Suggested: teller.ID(m.machine, q.Suggested, t), Facts: map[string]Value{}}
	if q.Chooser != model.Nil {
		d.Player = Text(teller.Name(m.machine, q.Chooser))
	}
	err := m.inspect(func(l *look) {
		if q.Step.Verb == model.Choose {
			d.Name, d.Question = q.Step.Name, l.render(q.Step.Ask, model.Nil)
		}
		for _, fact := range q.Step.Facts {
			word := l.word(fact.Value, model.Nil)
			d.Facts[fact.Name] = m.value(word, fact.Value.Type)
			l.addFields(d.Facts, fact.Name+".", word, fact.Value.Type)
		}
		for _, word := range m.options() {
			option := Option{teller.ID(m.machine, word, t), Text(teller.Value(m.machine, word, t)), map[string]Value{}}
			l.addFields(option.Facts, "", word, t)
			d.Options = append(d.Options, option)
		}
	})
	return d, err
}

// addFields adds the fields of an instance that have a value.
func (l *look) addFields(facts map[string]Value, prefix string, instance int64, t model.Type) {
	if t.Base != model.Ref || instance == model.Nil {
		return
	}
	entity := l.game.teller.EntityOf(l.machine, instance)
	for _, field := range entity.Fields {
		if word := l.field(instance, field); !field.Hidden() && word != model.Nil && field.Type.ListDepth() < 2 {
			facts[prefix+field.Name] = l.value(word, field.Type)
		}
	}
	for _, derived := range entity.Derived {
		// One that fails may well make no sense for this instance, and the rules did not ask for it.
		if word, problem := l.program.Eval(l.machine, derived.Value, instance); problem == nil && word != model.Nil && derived.Value.Type.ListDepth() < 2 {
			facts[prefix+derived.Name] = l.value(word, derived.Value.Type)
		}
	}
}

func (m *Match) options() []int64 {
	q := m.machine.Question
	switch {
	case q.Step.Verb == model.Roll:
		faces := make([]int64, q.Options)
		for i := range faces {
			faces[i] = int64(i + 1)
		}
		return faces
	case q.Step.Picks():
		return m.machine.Items(q.Options)
	}
	return []int64{1, 0}
}

// Answer settles the waiting decision with the ID of one of its options. After a wrong ID, it is still waiting.
func (m *Match) Answer(id string) error {
	if m.status != Deciding || m.running {
		return errNoDecision
	}
	for _, word := range m.options() {
		if m.game.teller.ID(m.machine, word, m.machine.Question.Step.Result().Type) == id {
			m.answer(word)
			return nil
		}
	}
	return fmt.Errorf("engine: %q is not an option of this decision", id)
}

func (m *Match) answer(word int64) {
	m.machine.Mem[m.machine.Question.Slot] = word
	m.machine.Question, m.status = machine.Question{}, Playing
}
