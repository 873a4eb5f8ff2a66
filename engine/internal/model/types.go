// Package model is a game once it has been type-checked: entities, typed expressions and steps.
//
// The checker builds it, the optimizer and lowering rewrite it, and the back ends translate it. They share the tables
// of ops.go and verbs.go, which say all that a pass needs to know of an operation or a verb.
//
// Every value, whatever its type, is one int64 word. A word means nothing without its Type.
package model

import (
	"cmp"
	"math"
	"slices"

	"amrules/engine/internal/words"
)

// Nil is the word for "no value" in every type. No number has it: as an integer it counts as an overflow, and as a
// float it is the negative zero, which arithmetic never returns.
const Nil = math.MinInt64

// Base says how a word is read.
type Base uint8

// The bases.
const (
	Invalid Base = iota // stands in after an error, so that it causes no more
	Nothing             // the type of nil itself
	Bool                // 0 or 1
	Int
	Float // its IEEE 754 bits
	Text  // see Texts
	Enum  // the member's index
	Ref   // the address of an instance, or its handle: see Pool
	List  // a place and a length in the match's heap
)

// Unit says how a number is shown, and whether it is rounded when stored.
type Unit uint8

// The units.
const (
	Plain Unit = iota
	Money
	Percent
)

// KindSet has a bit for each kind of an entity. The empty set means any kind.
type KindSet uint64

// MaxKinds is how many kinds an entity may have.
const MaxKinds = 64

// Has tells whether the kind of that index is in the set.
func (s KindSet) Has(kind int64) bool { return s == 0 || s>>uint64(kind)&1 != 0 }

// Covers tells whether all of other is in the set.
func (s KindSet) Covers(other KindSet) bool { return s == 0 || other != 0 && other&^s == 0 }

// Type is the type of an expression or of a stored value.
type Type struct {
	Base     Base
	Unit     Unit
	Optional bool
	Enum     *Enumeration
	Entity   *Entity
	Kinds    KindSet // what is known of the instance's kind
	Item     *Type   // of a list; nil for the list that is always empty
}

// The common types.
var (
	BoolType   = Type{Base: Bool}
	IntType    = Type{Base: Int}
	NumberType = Type{Base: Float}
	MoneyType  = Type{Base: Int, Unit: Money}
	TextType   = Type{Base: Text}
)

// ListOf is the type of lists of item.
func ListOf(item Type) Type { return Type{Base: List, Item: &item} }

// IsNumber tells integers and floats from the rest.
func (t Type) IsNumber() bool { return t.Base == Int || t.Base == Float }

// OrNil allows nil.
func (t Type) OrNil() Type {
	t.Optional = true
	return t
}

// Required forbids nil.
func (t Type) Required() Type {
	t.Optional = false
	return t
}

// Unrounded is the float type with the same unit.
func (t Type) Unrounded() Type {
	t.Base = Float
	return t
}

// EqualAsWords tells whether equal values of the type always have the same word.
func (t Type) EqualAsWords() bool { return t.Base != Text && t.Base != List }

// Order compares two words of a type that can be ranked.
func (t Type) Order() func(a, b int64) int {
	if t.Base == Float {
		return func(a, b int64) int { return cmp.Compare(AsFloat(a), AsFloat(b)) }
	}
	return cmp.Compare[int64]
}

// ListDepth is 1 for a list of plain values, 2 for a list of lists, and so on.
func (t Type) ListDepth() int {
	switch {
	case t.Base != List:
		return 0
	case t.Item == nil:
		return 1
	}
	return 1 + t.Item.ListDepth()
}

// Enumeration is a fixed list of names.
type Enumeration struct {
	Members []string
	Labels  []words.Text
	Aliases map[string]int64 // more names that files may use, folded
	indexes map[string]int64
}

// Add gives the index of a member, appending it if it is new.
func (e *Enumeration) Add(name string, label words.Text) int64 {
	index, known := e.indexes[name]
	if !known {
		if e.indexes == nil {
			e.indexes = make(map[string]int64)
		}
		index = int64(len(e.Members))
		e.indexes[name], e.Members, e.Labels = index, append(e.Members, name), append(e.Labels, label)
	}
	return index
}

// Find looks a member up by its name or, whatever the case and accents, by its name or a label.
func (e *Enumeration) Find(name string) (index int64, found bool) {
	if exact, known := e.indexes[name]; known {
		return exact, true
	}
	folded := words.Fold(name)
	for i, label := range e.Labels {
		if slices.Contains([]string{words.Fold(e.Members[i]), words.Fold(label.En), words.Fold(label.Fr)}, folded) {
			return int64(i), true
		}
	}
	index, found = e.Aliases[folded]
	return index, found
}

// Type is the type of the enumeration's members.
func (e *Enumeration) Type() Type { return Type{Base: Enum, Enum: e} }

// Texts holds each string of a game once. A text's word is the index of its English in the high half and of its
// French in the low half; 0 is the empty text.
type Texts struct {
	strings []string
	indexes map[string]int64
}

// NewTexts makes a table that holds only the empty text.
func NewTexts() *Texts { return &Texts{strings: []string{""}, indexes: map[string]int64{"": 0}} }

// Word gives the word of a text, adding it if it is new.
func (t *Texts) Word(text words.Text) int64 { return t.index(text.En)<<32 | t.index(text.Fr) }

func (t *Texts) index(s string) int64 {
	index, known := t.indexes[s]
	if !known {
		index = int64(len(t.strings))
		t.indexes[s], t.strings = index, append(t.strings, s)
	}
	return index
}

// Text is the text of a word.
func (t *Texts) Text(word int64) words.Text {
	return words.Text{En: t.strings[word>>32], Fr: t.strings[uint32(word)]}
}

// SameText holds when two texts agree in either language, so that a name can be tested in the one a teacher writes.
func SameText(a, b int64) bool {
	return a>>32 == b>>32 || uint32(a) == uint32(b) && a != Nil && b != Nil
}

// FloatWord is the word of a float.
func FloatWord(x float64) int64 {
	if x == 0 {
		return 0
	}
	return int64(math.Float64bits(x))
}

// AsFloat reads a word as a float.
func AsFloat(word int64) float64 { return math.Float64frombits(uint64(word)) }

// BoolWord is the word of a truth value.
func BoolWord(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
