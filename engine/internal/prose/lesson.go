package prose

import (
	"slices"

	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Lesson is the teacher's page. The public engine.Lesson explains its fields.
type Lesson struct {
	Shows, Questions []Line
	Bots             []Rule
	Figure, Vary     string
	Values           []string
	AlongValues      bool
}

func (b *Book) lesson(rules []Rule) Lesson {
	n := b.Root.Get("lesson")
	lesson := Lesson{Shows: b.ownLines(n.Get("shows"), nil), Questions: b.ownLines(n.Get("questions"), nil)}
	if shows := n.Get("shows"); shows != nil && shows.At.File != b.Root.At.File {
		caution := say("this was written for {1}, and your own changes may lead elsewhere",
			"ce texte a été écrit pour {1}, et vos modifications peuvent mener ailleurs",
			quote(b.Documents[b.layerOf(shows.At)].Root.Get("title").Words()))
		lesson.Shows = append(linesOf(stated(caution), 0), lesson.Shows...)
	}
	for i, r := range inSection(rules, "strategies") {
		plays := func(row *model.Row) bool { return row.Value(b.Game.Seat.Strategy).Word == int64(i) }
		if slices.ContainsFunc(b.Game.Player.Rows, plays) && b.Game.Strategies[i] != b.Game.Stock.Human &&
			len(b.Root.Get("decisions").Entries()) > 0 {
			lesson.Bots = append(lesson.Bots, r)
		}
	}
	if chart := n.Get("chart"); b.Game.Outline.Written[chart] {
		lesson.Figure, lesson.Vary = chart.Get("figure").Text, chart.Get("vary").Words().En
		lesson.AlongValues = chart.Get("along").Words() == words.Plain("values")
		for _, value := range chart.Get("values").Entries() {
			lesson.Values = append(lesson.Values, asSetting(value))
		}
	}
	return lesson
}

// asSetting writes a value as --set takes it.
func asSetting(n *read.Node) string {
	if n.Is(read.Array) || n.Is(read.Table) {
		return load.InlineTOML(n)
	}
	return n.Written()
}
