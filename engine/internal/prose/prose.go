// Package prose puts a game's rules into plain English and French: each rule alone, and all of them as a handout.
//
// A rule is worded from the labels and the nouns of what it reads, with the figures that its params have, unless its
// author has written an `explain` for it. What the params settle is left out, and a condition on the round is told by
// the rounds in which it holds.
package prose

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Book is a game that is open to be put into words. It must not be used by two goroutines at once.
type Book struct{ *load.Outline }

// Open builds a game anew for that purpose.
func Open(game *load.Game) (*Book, error) {
	outline, err := game.Outline()
	return &Book{outline}, err
}

// Rule is a rule in force, in words. The public engine.PlainRule explains its fields.
type Rule struct {
	Section, Name string
	Label         words.Text
	Lines         []Line
	At            diag.Span
	Params        []string
	Minor         bool

	table *read.Node
	cited []*model.Formula
	// news is what the files after the rules themselves say of a formula. For other rules, it is all their lines.
	news []statement
}

// Rules words every formula, event, kind, end and strategy.
func (b *Book) Rules() (all []Rule) {
	for _, n := range b.Root.Get("formulas").Entries() {
		all = append(all, b.formula(n))
	}
	for i, n := range b.Root.Get("events").Entries() {
		all = append(all, b.event(i, n))
	}
	for _, n := range b.Root.Get("kinds").Entries() {
		all = append(all, b.kind(n))
	}
	for _, end := range b.Game.Ends {
		if end != b.Game.Ends[b.Game.Stopped] {
			all = append(all, b.end(end))
		}
	}
	for _, s := range b.Game.Strategies {
		all = append(all, b.strategy(s))
	}
	return all
}

// rule completes one whose sentences have been written.
func (w *writer) rule(section, name string, table *read.Node, said []statement) Rule {
	r := Rule{
		Section: section, Name: words.Clean(name), Label: w.heading, Lines: linesOf(said, 0),
		table: table, cited: w.cited, news: said,
	}
	if table == nil {
		return r
	}
	if r.Minor = w.isLeftOut(table); r.Minor {
		r.news = nil
	}
	last := w.lastSaid(table)
	if r.At = last.At; last == table && table.KeyAt.File != nil {
		r.At = table.KeyAt
	}
	reads := model.NewReads()
	for n := range table.Walk() {
		reads.Expr(w.Game.Outline.Values[n])
	}
	for name, param := range w.Game.NamedParams() {
		if reads.Vars[param] {
			r.Params = append(r.Params, name)
		}
	}
	return r
}
