package state

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
)

// Value is a value of the game that no longer needs its match. The zero Value is nil.
// The public engine.Value has the same methods, and explains them further.
type Value struct {
	word     int64
	typ      model.Type
	currency string
	// What is not a number is put into words at once, as that needs the match.
	id    string
	label words.Text
	items []Value
}

// Value takes a word of some type out of the match.
func (s *State) Value(word int64, t model.Type) Value {
	if word == model.Nil {
		return Value{}
	}
	v := Value{word: word, typ: model.Type{Base: t.Base, Unit: t.Unit}, currency: s.Game.Model.Currency}
	if t.IsNumber() {
		return v
	}
	v.id, v.label = s.Game.Teller.ID(s.Machine, word, t), s.Game.Teller.Value(s.Machine, word, t)
	if t.Base == model.List {
		v.word = 0 // where it is in the heap says nothing of it
		for _, item := range s.Machine.Items(word) {
			v.items = append(v.items, s.Value(item, *t.Item))
		}
	}
	return v
}

// Whole is a plain whole number.
func Whole[N int | int64](n N) Value { return Value{word: int64(n), typ: model.IntType} }

// Text is a text that reads the same in every language.
func Text(s string) Value { return Value{typ: model.TextType, id: s, label: words.Plain(s)} }

// Parse reads what a person or a program has written: as a number if it is one and a number is expected, and
// otherwise as a text.
func Parse(written string, expected Value) Value {
	if figure, ok := words.ReadFigure(written); ok && expected.IsNumber() {
		if expected.typ.Base == model.Int {
			figure = figure.AsWhole(written)
		}
		digits, decimals, _ := strings.Cut(figure.Digits, ".")
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil && strings.Trim(decimals, "0") == "" {
			return Whole(n)
		}
		if x, err := strconv.ParseFloat(figure.Digits, 64); err == nil {
			return Value{word: model.FloatWord(x), typ: model.NumberType}
		}
	}
	return Text(strings.TrimPrefix(words.Clean(written), "'")) // the quote keeps a spreadsheet from running it
}

// IsNil tells that there is no value.
func (v Value) IsNil() bool { return v.typ.Base == model.Invalid }

// IsNumber tells a number from the other values.
func (v Value) IsNumber() bool { return v.typ.IsNumber() }

// IsDecimal tells a number that may have decimals.
func (v Value) IsDecimal() bool { return v.typ.Base == model.Float }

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

// Unit gives that of a number, and the game's currency.
func (v Value) Unit() (unit model.Unit, currency string) { return v.typ.Unit, v.currency }

// Items are the items of a list.
func (v Value) Items() []Value { return v.items }

// String is the same in every language: a plain number, "yes" or "no", a member's name, a player's seat,
// an instance's id or else its index, or "none".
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
func (v Value) Format(language words.Language) string {
	switch {
	case v.IsNil():
		return tell.Nothing.In(language)
	case v.typ.IsNumber():
		return tell.Number(v.word, v.typ, v.currency, language)
	}
	return v.label.In(language)
}

// Precise is Format, but shows the decimals of money that has not been rounded yet.
func (v Value) Precise(language words.Language) string {
	if v.typ.Base == model.Float && v.typ.Unit == model.Money && v.Float() != math.Trunc(v.Float()) {
		v.typ.Unit = model.Plain
	}
	return v.Format(language)
}

// Short is Format without the currency, for the columns of a table.
func (v Value) Short(language words.Language) string {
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

// Text is Format in both languages.
func (v Value) Text() words.Text {
	return words.Text{En: v.Format(words.English), Fr: v.Format(words.French)}
}
