package engine

import (
	"encoding/json"
	"math"
	"strconv"

	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
)

// Value is a value of the game: a number, yes or no, a name, or a list. The zero Value is nil.
type Value struct {
	word     int64
	typ      model.Type
	currency string
	// What is not a number is put into words at once, as that needs the match.
	id    string
	label Text
	items []Value
}

func (m *Match) value(word int64, t model.Type) Value {
	if word == model.Nil {
		return Value{}
	}
	v := Value{word: word, typ: model.Type{Base: t.Base, Unit: t.Unit}, currency: m.game.model.Currency}
	if t.IsNumber() {
		return v
	}
	v.id, v.label = m.game.teller.ID(m.machine, word, t), Text(m.game.teller.Value(m.machine, word, t))
	if t.Base == model.List {
		v.word = 0 // where it is in the heap says nothing of it
		for _, item := range m.machine.Items(word) {
			v.items = append(v.items, m.value(item, *t.Item))
		}
	}
	return v
}

// IsNil tells that there is no value.
func (v Value) IsNil() bool { return v.typ.Base == model.Invalid }

// IsNumber tells a number from the other values.
func (v Value) IsNumber() bool { return v.typ.IsNumber() }

// Float is a number, 1 for yes, or else 0.
func (v Value) Float() float64 {
	if v.typ.Base == model.Float {
		return model.AsFloat(v.word)
	}
	return float64(v.Int())
}

// Int is a whole number, exactly; 1 for yes; a decimal number without its decimals; or else 0.
func (v Value) Int() int64 {
	switch v.typ.Base {
	case model.Int, model.Bool:
		return v.word
	case model.Float:
		return int64(model.AsFloat(v.word))
	}
	return 0
}

// Items are the items of a list.
func (v Value) Items() []Value { return v.items }

// String is the same in every language: a plain number, "yes" or "no", a member's name, a player's seat, an instance's
// id or else its index, or "none".
func (v Value) String() string {
	switch v.typ.Base {
	case model.Invalid:
		return "none"
	case model.Int:
		return strconv.FormatInt(v.word, 10)
	case model.Float:
		return strconv.FormatFloat(v.Float(), 'f', -1, 64)
	}
	return v.id
}

// Format writes the value for a person: €1,200 or 1 200 €.
func (v Value) Format(language Language) string {
	switch {
	case v.IsNil():
		return tell.Nothing.In(words.Language(language))
	case v.typ.IsNumber():
		return tell.Number(v.word, v.typ, v.currency, words.Language(language))
	}
	return v.label.In(language)
}

// Precise is Format, but shows the decimals of money that has not been rounded yet.
func (v Value) Precise(language Language) string {
	if v.typ.Base == model.Float && v.typ.Unit == model.Money && v.Float() != math.Trunc(v.Float()) {
		v.typ.Unit = model.Plain
	}
	return v.Format(language)
}

// Short is Format without the currency, for the columns of a table.
func (v Value) Short(language Language) string {
	v.currency = ""
	return v.Format(language)
}

// MarshalJSON writes null, a number, a boolean, an array, or what String gives.
func (v Value) MarshalJSON() ([]byte, error) {
	switch {
	case v.IsNil():
		return []byte("null"), nil
	case v.typ.IsNumber():
		return []byte(v.String()), nil
	case v.typ.Base == model.Bool:
		return json.Marshal(v.word != 0)
	case v.typ.Base == model.List:
		return json.Marshal(append([]Value{}, v.items...))
	}
	return json.Marshal(v.id)
}
