package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Datum is a value, as a file writes it and as a person types it. Equal values are written alike.
type Datum struct {
	TOML string
	Text words.Text
}

var nothing = Datum{TOML: `"nil"`}

func quote(s string) string { return load.InlineTOML(&read.Node{Kind: read.String, Text: s}) }

// isWritable tells the types whose values can be written without an expression.
func isWritable(t model.Type) bool {
	switch t.Base {
	case model.List:
		return t.ListDepth() == 1 && t.Item != nil && isWritable(*t.Item)
	case model.Ref:
		return t.Entity.Code != nil || t.Entity.Name == "player"
	}
	return true
}

func (l *lister) datum(word int64, t model.Type) Datum {
	switch {
	case word == model.Nil && t.Base == model.Text:
		return textDatum(words.Text{})
	case word == model.Nil:
		return nothing
	case t.IsNumber():
		return numberDatum(word, t)
	case t.Base == model.Text:
		return textDatum(l.Game.Texts.Text(word))
	case t.Base == model.Bool:
		return Datum{strconv.FormatBool(word != 0), l.Value(l.image, word, t)}
	case t.Base == model.Enum:
		return Datum{quote(t.Enum.Members[word]), t.Enum.Labels[word]}
	case t.Base == model.Ref:
		return l.references[t.Entity][l.Index(l.image, word)]
	}
	var items []Datum
	for _, item := range l.image.Items(word) {
		items = append(items, l.datum(item, *t.Item))
	}
	return listDatum(items)
}

func numberDatum(word int64, t model.Type) Datum {
	if t.Base == model.Int {
		grouped := strings.ReplaceAll(words.Whole(word, words.English), ",", "_")
		return Datum{grouped, words.Plain(strconv.FormatInt(word, 10))}
	}
	x := model.AsFloat(word)
	digits := strconv.FormatFloat(x, 'f', -1, 64)
	number := Datum{digits, words.Text{En: digits, Fr: strings.Replace(digits, ".", ",", 1)}}
	if t.Unit == model.Percent && x > 0 && x < 1 { // bare, it would be taken for a fraction, and get a warning
		number.TOML = quote(digits + " %")
	}
	return number
}

func textDatum(text words.Text) Datum {
	if text.En == text.Fr {
		return Datum{quote(text.En), text}
	}
	return Datum{fmt.Sprintf("{ en = %s, fr = %s }", quote(text.En), quote(text.Fr)), text}
}

func listDatum(items []Datum) Datum {
	var written, en, fr []string
	for _, item := range items {
		written, en, fr = append(written, item.TOML), append(en, item.Text.En), append(fr, item.Text.Fr)
	}
	typed := words.Text{En: strings.Join(en, "; "), Fr: strings.Join(fr, " ; ")}
	return Datum{"[" + strings.Join(written, ", ") + "]", typed}
}

// choices lists what a value, or each item of a list, may be. It is nil for numbers and texts.
func (l *lister) choices(t model.Type) (choices []Datum) {
	if t.Item != nil {
		t = *t.Item
	}
	switch t.Base {
	case model.Ref:
		return l.references[t.Entity]
	case model.Bool:
		return []Datum{l.datum(0, t), l.datum(1, t)}
	case model.Enum:
		for i := range t.Enum.Members {
			choices = append(choices, l.datum(int64(i), t))
		}
	}
	return choices
}

// referencesTo says how a file names each row: by its id, its name if no other row has it, or its position.
func referencesTo(e *model.Entity, game *model.Game, written *read.Node) []Datum {
	textOf := func(row *model.Row, field *model.Var) words.Text {
		if given := row.Value(field); given != nil {
			return game.Texts.Text(given.Word)
		}
		return words.Text{}
	}
	bearers := map[string]int{}
	for _, row := range e.Rows {
		name := textOf(row, e.Title)
		for _, word := range slices.Compact([]string{words.Fold(name.En), words.Fold(name.Fr)}) {
			bearers[word]++
		}
		bearers[words.Fold(textOf(row, e.Code).En)]++
	}
	positions := map[int]int{} // by the offset of the row in its file
	for position, n := range written.Entries() {
		positions[n.At.Start] = position
	}
	references := make([]Datum, len(e.Rows))
	for i, row := range e.Rows {
		id, name := textOf(row, e.Code).En, textOf(row, e.Title).En
		position, isWritten := positions[row.At.Start]
		switch {
		case id != "":
			references[i] = Datum{quote(id), words.Plain(id)}
		case name != "" && bearers[words.Fold(name)] == 1:
			references[i].TOML = quote(name)
		case written == nil:
			references[i].TOML = strconv.Itoa(i)
		case isWritten && row.At.File == written.At.File:
			references[i].TOML = strconv.Itoa(position)
		default:
			references[i].TOML = quote(fmt.Sprintf("%s[%d]", e.All.Name, i))
		}
	}
	return references
}

// labelReferences gives each reference the name of its row and, if several bear that name, its id or its index.
func (l *lister) labelReferences(e *model.Entity) {
	references := l.references[e]
	names, bearers := make([]words.Text, len(references)), map[words.Text]int{}
	for i := range references {
		names[i] = l.Name(l.image, l.Layout.Records(e).Address(i))
		bearers[names[i]]++
	}
	for i, name := range names {
		if bearers[name] > 1 {
			name = words.Plain("{1} ({2})").With(name, cmp.Or(references[i].Text, words.Plain(strconv.Itoa(i))))
		}
		references[i].Text = name
	}
}

func (l *lister) seats() (seats []Datum) {
	for i := range l.Game.Player.Rows {
		name := l.Name(l.image, l.Layout.Records(l.Game.Player).Address(i))
		seats = append(seats, Datum{quote(fmt.Sprintf("seats[%d]", i)), name})
	}
	return seats
}
