package model

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Describe names a type in a teacher's words.
func (t Type) Describe() words.Text {
	switch {
	case t.Base == Bool:
		return diag.TrueOrFalse
	case t.Unit == Money:
		return diag.AnAmount
	case t.Unit == Percent:
		return diag.APercentage
	case t.Base == Int:
		return diag.AWholeNumber
	case t.Base == Float:
		return diag.ANumber
	case t.Base == Text:
		return diag.AText
	case t.Base == Enum:
		return diag.OneOf.With(words.Choices(t.Enum.Members))
	case t.Base == Ref && t.Kinds != 0:
		return diag.OfKind.With(t.Entity.Noun, words.Choices(t.Entity.KindNames(t.Kinds)))
	case t.Base == Ref:
		return t.Entity.Noun
	case t.Base == List && t.Item != nil:
		return diag.AListOf.With(t.Item.Describe())
	case t.Base == List:
		return diag.AList
	}
	return words.Plain("nil")
}
