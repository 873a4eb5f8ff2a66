package engine

import "amrules/engine/internal/words"

// Language is a language that games are told in.
type Language string

// The languages. Any other value stands for English.
const (
	English Language = "en"
	French  Language = "fr"
)

// Text is one thing said in each language. A text from the engine holds no control character.
type Text struct{ En, Fr string }

// In gives the text in one language.
func (t Text) In(language Language) string { return words.Text(t).In(words.Language(language)) }

func publicText(t words.Text) Text { return Text(t) }
