package engine

import (
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// Value is a value of the game: a number, yes or no, a name, or a list. The zero Value is nil.
type Value struct{ inner state.Value }

func publicValue(v state.Value) Value { return Value{v} }

// IsNil tells that there is no value.
func (v Value) IsNil() bool { return v.inner.IsNil() }

// IsNumber tells a number from the other values.
func (v Value) IsNumber() bool { return v.inner.IsNumber() }

// Float is a number, 1 for yes, or else 0.
func (v Value) Float() float64 { return v.inner.Float() }

// Int is a whole number, exactly; 1 for yes; a decimal number without its decimals; or else 0.
func (v Value) Int() int64 { return v.inner.Int() }

// Unit is that of a number. It writes other figures in the same way, such as the ticks of an axis.
func (v Value) Unit() Unit {
	unit, currency := v.inner.Unit()
	return Unit{unit, currency}
}

// Items are the items of a list.
func (v Value) Items() []Value { return convert(v.inner.Items(), publicValue) }

// String is the same in every language: a plain number, "yes" or "no", a member's name, a player's seat,
// an instance's id or else its index, or "none".
func (v Value) String() string { return v.inner.String() }

// Format writes the value for a person: €1,200 or 1 200 €.
func (v Value) Format(language Language) string { return v.inner.Format(words.Language(language)) }

// Precise is Format, but shows the decimals of money that has not been rounded yet.
func (v Value) Precise(language Language) string { return v.inner.Precise(words.Language(language)) }

// Short is Format without the currency, for the columns of a table.
func (v Value) Short(language Language) string { return v.inner.Short(words.Language(language)) }

// MarshalJSON writes null, a number, a boolean, an array, or what String gives.
func (v Value) MarshalJSON() ([]byte, error) { return v.inner.MarshalJSON() }
