package prose

import (
	"cmp"
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Section is a part of a handout. The public engine.HandoutSection explains its fields.
type Section struct {
	Name   string
	Title  words.Text
	Lines  []Line
	Items  []Rule
	Header []words.Text
	Rows   [][]words.Text
}

func (s Section) isEmpty() bool { return len(s.Lines)+len(s.Items)+len(s.Rows) == 0 }

// Handout is all that a class needs to play at a table. The public engine.Handout explains its fields.
type Handout struct {
	Sections []Section
	Captions map[int]words.Text
	Lesson   Lesson
}

// Handout lays the rules out. It must be the last use of the book, since it moves its values on through the rounds.
func (b *Book) Handout() Handout {
	rules, own := b.Rules(), b.Root.Get("handout")
	w := b.newWriter()
	setup := Section{Name: "setup", Title: both("Setting up", "Mise en place"), Lines: b.ownLines(own.Get("setup"), nil)}
	setup.Lines = append(setup.Lines, linesOf(b.orderOfPlay(), 0)...)
	setup.Header, setup.Rows = b.players()
	sections := []Section{
		{Name: "aim", Title: both("The aim", "But du jeu"), Lines: b.ownLines(own.Get("aim"), w.aim)},
		setup,
		w.turn(own.Get("turn")),
		{Name: "cells", Title: both("The cells", "Les cases"), Items: alikeTogether(printable(b.onTheBoard(rules)))},
	}
	sections = append(sections, b.ownSections(own.Get("sections"))...)
	special := Section{Name: "scenario", Title: both("Other rules", "Autres règles"), Items: w.special(rules)}
	if slices.ContainsFunc(special.Items, func(r Rule) bool { return b.layerOf(r.At) > 0 }) {
		special.Title = both("The rules of this scenario", "Les règles de ce scénario")
		special.Lines = linesOf(stated(both("where these rules differ from those above, follow these",
			"là où ces règles diffèrent des précédentes, ce sont elles qui s'appliquent")), 0)
	}
	ends := Section{Name: "ends", Title: both("The end of the game", "Fin de la partie")}
	for _, end := range printable(inSection(rules, "ends")) {
		ends.Lines = append(ends.Lines, end.Lines...)
		w.cited = append(w.cited, end.cited...)
	}
	sections = append(sections, special, ends)
	sections = append(sections, w.definitions(rules, sections))

	h := Handout{Lesson: b.lesson(rules)}
	var amounts Section
	h.Captions, amounts = b.amounts()
	h.Sections = slices.DeleteFunc(append(sections, amounts), Section.isEmpty)
	return h
}

func inSection(rules []Rule, section string) []Rule {
	return slices.DeleteFunc(slices.Clone(rules), func(r Rule) bool { return r.Section != section })
}

// printable keeps of each rule what a handout says of it, if anything.
func printable(rules []Rule) (kept []Rule) {
	for _, r := range rules {
		if r.Lines = linesOf(r.news, 0); r.Lines != nil {
			kept = append(kept, r)
		}
	}
	return kept
}

// alikeTogether gives once what several kinds say, under all their labels.
func alikeTogether(kinds []Rule) (distinct []Rule) {
	for _, r := range kinds {
		if i := slices.IndexFunc(distinct, func(other Rule) bool { return slices.Equal(other.Lines, r.Lines) }); i >= 0 {
			distinct[i].Label = joined(comma, distinct[i].Label, r.Label)
		} else {
			distinct = append(distinct, r)
		}
	}
	return distinct
}

// ownLines gives an author's lines or, if there are none, those of a fallback.
func (b *Book) ownLines(n *read.Node, fallback func() []statement) []Line {
	said, _ := b.written(n)
	if n == nil && fallback != nil {
		said = fallback()
	}
	return linesOf(said, 0)
}

// mainAction is the name of the action that plays a turn, or a round.
func (b *Book) mainAction() string {
	if b.Game.Turnless {
		return "round"
	}
	return "turn"
}

func (w *writer) turn(own *read.Node) Section {
	section := Section{Name: "turn", Title: both("A turn", "Un tour de jeu")}
	if w.Game.Turnless {
		section.Title = both("A round", "Une manche")
	}
	action := w.Root.Get("actions").Get(w.mainAction())
	if own != nil && w.layerOf(own.At) < w.layerOf(w.lastSaid(action).At) {
		own = nil
	}
	section.Lines = w.ownLines(own, func() []statement { return w.action(action) })
	return section
}

func (w *writer) action(n *read.Node) []statement {
	if said, ok := w.explanation(n); ok {
		return said
	}
	return w.steps(n.Get("steps"))
}

// onTheBoard keeps the kinds that some cell is of.
func (b *Book) onTheBoard(rules []Rule) []Rule {
	present := map[string]bool{}
	for _, cell := range b.cells() {
		if e := b.Game.View.Entity; e.Kind != nil {
			present[e.Kinds[b.Field(cell, e.Kind)].Name] = true
		}
	}
	return slices.DeleteFunc(inSection(rules, "kinds"), func(r Rule) bool { return !present[r.Name] })
}

func (b *Book) cells() []int64 {
	if view := b.Game.View; view != nil {
		if list, ok := b.Eval(view.Cells); ok {
			return slices.Clone(b.Machine.Items(list))
		}
	}
	return nil
}

func (b *Book) ownSections(tables *read.Node) (sections []Section) {
	for _, n := range tables.Entries() {
		title, ok := b.render(n.Get("title"), "")
		if !ok {
			continue
		}
		section := Section{Name: words.Clean(n.Key), Title: title, Lines: b.ownLines(n.Get("lines"), nil)}
		if table := n.Get("table"); b.Game.Outline.Written[table] {
			row := func(key string) (cells []words.Text) {
				for _, column := range table.Get("columns").Entries() {
					text, _ := b.render(column.Get(key), "")
					cells = append(cells, text)
				}
				return cells
			}
			section.Header = row("label")
			b.repeat(table, func() { section.Rows = append(section.Rows, row("say")) })
		}
		sections = append(sections, section)
	}
	return sections
}

// special gives the events, and what later files have made of the formulas and the actions of the rules. Those of one
// policy go together, under its title.
func (w *writer) special(rules []Rule) (items []Rule) {
	all := printable(slices.Concat(inSection(rules, "events"), w.amendedFormulas(rules), w.amendedActions()))
	slices.SortStableFunc(all, func(a, b Rule) int { return cmp.Compare(w.layerOf(a.At), w.layerOf(b.At)) })
	for _, r := range all {
		w.cited = append(w.cited, r.cited...)
		file := w.Documents[max(0, w.layerOf(r.At))]
		last := len(items) - 1
		switch {
		case file.Role() != read.Policy:
			items = append(items, r)
		case last >= 0 && items[last].At.File == r.At.File:
			items[last].Lines = append(items[last].Lines, r.Lines...)
		default:
			r.Label = file.Root.Get("title").Words()
			items = append(items, r)
		}
	}
	return items
}

// amendedFormulas leaves out those that are only helpers: they replace nothing, and have no sentence of their own.
func (b *Book) amendedFormulas(rules []Rule) []Rule {
	isOnlyAHelper := func(r Rule) bool { return r.table.Get("is").Earlier == nil && r.table.Get("explain") == nil }
	return slices.DeleteFunc(inSection(rules, "formulas"), isOnlyAHelper)
}

func (b *Book) amendedActions() (rules []Rule) {
	for _, n := range b.Root.Get("actions").Entries() {
		if n.Key != b.mainAction() && n.Get("steps").Earlier != nil {
			w := b.newWriter()
			w.heading = labelOr(words.Text{}, n.Key)
			rules = append(rules, w.rule("actions", n.Key, n, w.action(n)))
		}
	}
	return rules
}

// definitions gives the formulas that the other sections name, and those that they name in turn.
func (w *writer) definitions(rules []Rule, others []Section) Section {
	section := Section{Name: "definitions", Title: both("Definitions", "Définitions")}
	cited := w.cited
	for _, other := range others {
		for _, item := range other.Items {
			cited = append(cited, item.cited...)
		}
	}
	done := map[string]bool{}
	for _, amended := range printable(w.amendedFormulas(rules)) { // the scenario's rules have them
		done[amended.Name] = true
	}
	for i := 0; i < len(cited); i++ {
		f := cited[i]
		j := slices.IndexFunc(rules, func(r Rule) bool { return r.Section == "formulas" && r.Name == f.Name })
		if j < 0 || done[f.Name] || f.Derived && !w.isFormulaOfSameName(f) {
			continue
		}
		done[f.Name] = true
		section.Lines, cited = append(section.Lines, rules[j].Lines...), append(cited, rules[j].cited...)
	}
	return section
}

// isFormulaOfSameName tells a derived field such as player.equity, which only calls the formula equity.
func (b *Book) isFormulaOfSameName(derived *model.Formula) bool {
	body := b.newWriter().peel(derived.Body)
	return body.Op == model.Call && body.Formula.Name == derived.Name
}
