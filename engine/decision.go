package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/tell"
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
	// Number counts from 1 among all the options that the rules name for this decision, open now or not. It is 0 if they name none.
	Number int
	// IsCell and IsLink tell that it is the [Cell] or the [Link] of that ID on the board.
	IsCell, IsLink bool
	name           Text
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
	if m.asksNumber() && q.Low <= q.High {
		d.Range = &Range{m.value(q.Low, t), m.value(q.High, t)}
	}
	choice := cmp.Or(q.Step.Choice, &model.Choice{})
	err := m.inspect(func(l *look) {
		if q.Step.Verb == model.Choose {
			d.Name, d.Question = q.Step.Name, l.render(choice.Ask, model.Nil)
		}
		for _, fact := range choice.Facts {
			word := l.word(fact.Value, model.Nil)
			d.Facts[fact.Name] = m.value(word, fact.Value.Type)
			l.addFields(d.Facts, fact.Name+".", word, fact.Value.Type)
		}
		for _, word := range m.options() {
			name := Text(teller.Value(m.machine, word, t))
			option := Option{ID: teller.ID(m.machine, word, t), Label: name, Facts: map[string]Value{}, name: name}
			if view := m.game.model.View; view != nil && t.Base == model.Ref && word != model.Nil {
				option.IsCell, option.IsLink = t.Entity == view.Entity, view.Links != nil && t.Entity == view.Links.From.Entity
			}
			if choice.Named && word != model.Nil {
				option.Number = int(word) + 1
			}
			if word == model.Nil {
				option.Label = Text(choice.None)
			} else if choice.Option != nil {
				m.program.Consider(m.machine, word)
				option.Label = l.render(choice.Option, model.Nil)
			}
			l.addFields(option.Facts, "", word, t)
			d.Options = append(d.Options, option)
		}
	})
	return d, err
}

// Option gives the one of an ID, which may be a number that Options does not list.
func (d Decision) Option(id string) Option {
	if i := slices.IndexFunc(d.Options, func(o Option) bool { return o.ID == id }); i >= 0 {
		return d.Options[i]
	}
	label := Text{id, id}
	if number, err := strconv.ParseInt(id, 10, 64); err == nil && d.Range != nil {
		value := d.Range.Min
		value.word = number
		label = Text{value.Format(English), value.Format(French)}
	}
	return Option{ID: id, Label: label}
}

// Find gives the ID of what a person has typed: an ID, a name or a label in either language, or a number in Range.
func (d Decision) Find(typed string) (id string, found bool) {
	if i := slices.IndexFunc(d.Options, func(o Option) bool { return o.ID == typed }); i >= 0 {
		return typed, true
	}
	folded := words.Fold(strings.TrimSpace(typed))
	folded = cmp.Or(map[string]string{"true": "yes", "false": "no"}[folded], folded)
	for _, o := range d.Options {
		if slices.ContainsFunc([]string{o.ID, o.Label.En, o.Label.Fr, o.name.En, o.name.Fr}, func(s string) bool { return words.Fold(s) == folded }) {
			return o.ID, true
		}
	}
	if d.Range == nil {
		return "", false
	}
	number := cellValue(&read.Node{Text: typed}, d.Range.Min)
	return number.String(), number.typ.Base == model.Int && d.Range.Min.word <= number.word && number.word <= d.Range.Max.word
}

// addFields adds the fields of an instance that have a value.
func (l *look) addFields(facts map[string]Value, prefix string, instance int64, t model.Type) {
	if t.Base != model.Ref || instance == model.Nil {
		return
	}
	entity := l.game.teller.EntityOf(l.machine, instance)
	own := instance == l.machine.Question.Chooser
	for _, field := range entity.Fields {
		seen := field.Hiding == model.Visible || own && field.Hiding == model.HiddenFromOthers
		if word := l.field(instance, field); seen && !field.Internal() && word != model.Nil && field.Type.ListDepth() < 2 && (word != 0 || field != entity.Code) {
			facts[prefix+field.Name] = l.value(word, field.Type)
		}
	}
	for _, derived := range entity.Derived {
		if !shows(derived.Secrecy, own) {
			continue
		}
		// One that fails may well make no sense for this instance, and the rules did not ask for it.
		if word, problem := l.program.Eval(l.machine, derived.Value, instance); problem == nil && word != model.Nil && derived.Value.Type.ListDepth() < 2 {
			facts[prefix+derived.Name] = l.value(word, derived.Value.Type)
		}
	}
}

func shows(secrecy model.Secrecy, toItsPlayer bool) bool {
	return secrecy == model.Public || secrecy == model.Own && toItsPlayer
}

func (m *Match) asksNumber() bool {
	choice := m.machine.Question.Step.Choice
	return choice == nil || choice.Form == model.Number
}

// options lists the answers to the pending question. Of many numbers, it gives the suggested one, and some from the
// lowest to the highest.
func (m *Match) options() (options []int64) {
	const fewNumbers = 20
	q := m.machine.Question
	switch {
	case m.asksNumber():
		width := q.High - q.Low
		for step := int64(0); step <= width && len(options) < fewNumbers; step++ {
			options = append(options, q.Low+step)
			if width >= fewNumbers {
				step = max(10, 3*step) - 1
			}
		}
		if width >= 0 {
			options = append(options, q.High, max(q.Suggested, q.Low))
		}
		slices.Sort(options)
		options = slices.Compact(options)
	case q.Step.Choice.Form == model.OneOf:
		options = slices.Clone(m.machine.Items(q.Options))
	default:
		return []int64{1, 0}
	}
	if q.Step.Choice != nil && q.Step.Choice.Optional {
		options = append(options, model.Nil)
	}
	return options
}

// Answer settles the waiting decision with the ID of one of its options, or a number in its range. After a wrong ID,
// it is still waiting.
func (m *Match) Answer(id string) error {
	if m.status != Deciding || m.running {
		return errNoDecision
	}
	q := m.machine.Question
	if number, err := strconv.ParseInt(id, 10, 64); err == nil && m.asksNumber() && q.Low <= number && number <= q.High {
		m.answer(number)
		return nil
	}
	for _, word := range m.options() {
		if m.optionID(word) == id {
			m.answer(word)
			return nil
		}
	}
	return fmt.Errorf("engine: %q is not an option of this decision", id)
}

func (m *Match) optionID(word int64) string {
	return m.game.teller.ID(m.machine, word, m.machine.Question.Step.Result().Type)
}

func (m *Match) answer(word int64) {
	if m.journal != nil {
		m.journal.answers = append(m.journal.answers, m.optionID(word))
	}
	m.machine.Answer(word)
	m.status = Playing
}
