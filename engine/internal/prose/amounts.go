package prose

import (
	"maps"
	"slices"
	"strings"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file works out the amounts that a printed board shows, in each period of the game.

const (
	mostPeriods  = 5
	largestBoard = 400 // cells; a larger one is not rehearsed
)

// period is a stretch of rounds in which the cells show the same amounts.
type period struct {
	from     int64
	captions map[int]words.Text // by the index of the cell
}

// amounts gives what each cell shows in the first round, and a section on how that changes.
func (b *Book) amounts() (map[int]words.Text, Section) {
	section := Section{Name: "board", Title: both("The board", "Le plateau")}
	if len(b.Game.Outline.Printed) == 0 || b.cells() == nil {
		return nil, section
	}
	r := b.rehearse()
	periods, isWhole := r.periods()
	notes := []words.Text{both("the board gives the amounts of the first round, with all the rules of this scenario applied",
		"le plateau donne les montants de la première manche, toutes les règles de ce scénario comprises")}
	switch {
	case len(periods) == 1 && isWhole:
		notes[0] = both("the amounts on the board already take this scenario's figures into account",
			"les montants du plateau tiennent déjà compte des réglages de ce scénario")
	case isWhole:
		notes = append(notes, both("the table gives those that change later on", "le tableau donne ceux qui changent ensuite"))
		section.Header, section.Rows = b.tableOf(periods)
	default:
		notes = append(notes, both("the rules say how they change later on", "les règles disent comment ils changent ensuite"))
	}
	if r.hasStar {
		notes = append(notes, both("an amount marked * depends on how the game goes: work it out from the rules",
			"un montant marqué * dépend du cours de la partie : calculez-le d'après les règles"))
	}
	for _, note := range notes {
		section.Lines = append(section.Lines, linesOf(stated(note), 0)...)
	}
	return periods[0].captions, section
}

// periods plays the calendar through. It gives false if the amounts change too often for a table.
func (r *rehearsal) periods() (periods []period, isWhole bool) {
	cells, last := r.cells(), min(r.Game.MaxRounds, longestCalendar)
	if len(cells) > largestBoard {
		last = 1
	}
	var before []int64
	r.happen("setup")
	for round := int64(1); round <= last; round++ {
		r.Set(r.Game.Clock.Round, round)
		r.happen("round_start")
		if now := r.figures(cells); round == 1 || !slices.Equal(now, before) {
			before = now
			if captions := r.captions(cells); round == 1 || !maps.Equal(captions, periods[len(periods)-1].captions) {
				periods = append(periods, period{round, captions})
			}
		}
		if len(periods) > mostPeriods || r.hasFailed {
			return periods, false
		}
		r.happen("round_end")
	}
	return periods, last == r.Game.MaxRounds && !r.hasFailed
}

// eachPrinted visits the cells whose kind says what they show on paper, with the names that its template sees.
func (b *Book) eachPrinted(cells []int64, visit func(index int, printed *model.Template)) {
	e, outline := b.Game.View.Entity, b.Game.Outline
	if len(b.Game.Player.Rows) > 0 {
		b.Set(outline.Reader, b.Layout.Records(b.Game.Player).Address(0))
	}
	for _, cell := range cells {
		if e.Kind != nil && outline.Printed[e.Kinds[b.Field(cell, e.Kind)]] != nil {
			b.Set(e.Self, cell)
			visit(int(b.Field(cell, e.Index)), outline.Printed[e.Kinds[b.Field(cell, e.Kind)]])
		}
	}
}

// figures is quicker than captions, and differs whenever that does.
func (r *rehearsal) figures(cells []int64) (all []int64) {
	r.eachPrinted(cells, func(_ int, printed *model.Template) {
		for _, piece := range printed.En {
			if piece.Value != nil {
				word, _ := r.Eval(piece.Value)
				all = append(all, word)
			}
		}
	})
	return all
}

func (r *rehearsal) captions(cells []int64) map[int]words.Text {
	captions := map[int]words.Text{}
	r.eachPrinted(cells, func(index int, printed *model.Template) {
		captions[index] = filled(printed, func(e *model.Expr) words.Text {
			word, ok := r.Eval(e)
			if ok && r.foresees(e) {
				return r.Write(asPaid(word, e.Type))
			}
			if r.hasStar = true; !ok {
				return words.Plain("*")
			}
			return words.Plain("{1}*").With(r.Write(asPaid(word, e.Type)))
		})
	})
	return captions
}

// asPaid rounds an amount of money as a payment does.
func asPaid(word int64, t model.Type) (int64, model.Type) {
	if word != model.Nil && t.Base == model.Float && t.Unit == model.Money {
		return model.FloatWord(model.RoundHalfAway(model.AsFloat(word))), t
	}
	return word, t
}

// tableOf has a row for each cell that changes, and a column for each period.
func (b *Book) tableOf(periods []period) (header []words.Text, rows [][]words.Text) {
	header = []words.Text{both("Cell", "Case")}
	for i, p := range periods {
		c := calendar{last: b.Game.MaxRounds}
		for round := p.from; round <= c.last && (i == len(periods)-1 || round < periods[i+1].from); round++ {
			c.rounds = append(c.rounds, round)
		}
		header = append(header, capitalized(c.words()))
	}
	for _, cell := range b.cells() {
		index := int(b.Field(cell, b.Game.View.Entity.Index))
		var captions []words.Text
		for _, p := range periods {
			captions = append(captions, p.captions[index])
		}
		if captions = differingParts(captions); joined(space, captions...).En != "" {
			name := words.Plain("{1}. {2}").With(words.Count(index), b.Name(b.Machine, cell))
			rows = append(rows, append([]words.Text{name}, captions...))
		}
	}
	return header, rows
}

// partSeparator stands between the parts of a caption, as in "price €100 · rent €10".
const partSeparator = " · "

// differingParts leaves out the parts that all the captions have.
func differingParts(captions []words.Text) (differing []words.Text) {
	in := func(caption words.Text, language words.Language) string {
		isInAll := func(part string) bool {
			return !slices.ContainsFunc(captions, func(other words.Text) bool {
				return !slices.Contains(strings.Split(other.In(language), partSeparator), part)
			})
		}
		return strings.Join(slices.DeleteFunc(strings.Split(caption.In(language), partSeparator), isInAll), partSeparator)
	}
	for _, caption := range captions {
		differing = append(differing, both(in(caption, words.English), in(caption, words.French)))
	}
	return differing
}
