package prose

import (
	"strings"

	"amrules/engine/internal/words"
)

// Line is a sentence. The lines that follow it with a greater Depth are its details.
type Line struct {
	Text  words.Text
	Depth int
}

// statement is a sentence being built, without its capital and its full stop.
type statement struct {
	words.Text
	details []statement
}

func stated(text words.Text) []statement { return []statement{{Text: text}} }

// under puts statements after an opening such as "if the cell is free". One alone stays on the same line.
func under(opening words.Text, body []statement) []statement {
	switch {
	case opening.En == "" || len(body) == 0:
		return body
	case len(body) == 1:
		return []statement{{joined(comma, opening, body[0].Text), body[0].details}}
	}
	return []statement{{opening, body}}
}

func provided(clause words.Text) words.Text {
	if clause.En == "" {
		return clause
	}
	return say("if {1}", "si {1}", clause)
}

func linesOf(statements []statement, depth int) (lines []Line) {
	for _, s := range statements {
		text := capitalized(s.Text)
		switch {
		case s.details != nil:
			text = both(text.En+":", text.Fr+" :")
		case !endsSentence(text.En):
			text = both(text.En+".", text.Fr+".")
		}
		lines = append(append(lines, Line{text, depth}), linesOf(s.details, depth+1)...)
	}
	return lines
}

// endsSentence tells a text that has its own stop, as an author's does, or one that ends by quoting a sentence.
func endsSentence(text string) bool {
	return strings.TrimRight(text, ".!?…") != text || strings.HasSuffix(text, "”") && endsSentence(strings.TrimSuffix(text, "”"))
}
