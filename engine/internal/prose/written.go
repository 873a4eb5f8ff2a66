package prose

import (
	"cmp"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// describingKeys say what a thing is or how it is shown, rather than what happens.
var describingKeys = []string{"explain", "label", "noun", "caption", "printed", "colour", "fields", "say", "note"}

// This file fills in the sentences that authors write, and tells when one no longer speaks for its rule.

const mostLines = 500 // that one line with `each` can give

func filled(template *model.Template, show func(*model.Expr) words.Text) (text words.Text) {
	for _, piece := range template.En {
		if text.En += piece.Words; piece.Value != nil {
			text.En += show(piece.Value).En
		}
	}
	for _, piece := range template.Fr {
		if text.Fr += piece.Words; piece.Value != nil {
			before, after := contracted(text.Fr, show(piece.Value).Fr)
			text.Fr = before + after
		}
	}
	return text
}

// render fills a text in with the values that the desk holds. If one cannot be worked out, it writes
// unknown in its place, and gives false.
func (b *Book) render(n *read.Node, unknown string) (text words.Text, ok bool) {
	template := b.Game.Outline.Templates[n]
	if template == nil {
		return text, false
	}
	ok = true
	text = filled(template, func(e *model.Expr) words.Text {
		word, isKnown := b.Eval(e)
		if ok = ok && isKnown; !isKnown {
			return words.Plain(unknown)
		}
		return b.Write(word, e.Type)
	})
	return text, ok
}

// repeat calls visit for each item of the `each` of a table, or once if it has none, provided that its `when` holds.
func (b *Book) repeat(n *read.Node, visit func()) {
	outline := b.Game.Outline
	once := func() {
		if when := outline.Values[n.Get("when")]; when == nil {
			visit()
		} else if word, ok := b.Eval(when); ok && word != 0 {
			visit()
		}
	}
	item := outline.Locals[n.Get("each")]
	if item == nil {
		once()
	} else if list, ok := b.Eval(outline.Values[n.Get("each")]); ok && list != model.Nil {
		items := slices.Clone(b.Machine.Items(list))
		for _, word := range items[:min(len(items), mostLines)] {
			b.Set(item, word)
			once()
		}
	}
}

// written gives an author's lines. It gives false if there are none, or if one of them does not fit the game.
func (b *Book) written(n *read.Node) (lines []statement, whole bool) {
	items := []*read.Node{n}
	if n.Is(read.Array) {
		items = n.Items
	}
	whole = b.Game.Outline.Written[n]
	for _, line := range items {
		if !b.Game.Outline.Written[line] {
			whole = false
			continue
		}
		b.repeat(line, func() {
			text, ok := b.render(cmp.Or(line.Get("say"), line), "?")
			if whole = whole && ok; text.En != "" {
				lines = append(lines, statement{Text: text})
			}
		})
	}
	return lines, whole
}

// layerOf numbers the file of a place, in the order in which the files apply.
func (b *Book) layerOf(at diag.Span) int {
	return slices.IndexFunc(b.Documents, func(d *read.Document) bool { return d.Root.At.File == at.File })
}

// lastSaid gives the latest of the values in a table that say what its rule does.
func (b *Book) lastSaid(rule *read.Node) *read.Node {
	last := rule
	for _, entry := range rule.Entries() {
		isNoRule := slices.Contains(describingKeys, entry.Key) || entry.Key == "params" && b.Game.Outline.Events[rule] == nil
		if isNoRule {
			continue
		}
		for n := range entry.Walk() {
			if b.layerOf(n.At) > b.layerOf(last.At) {
				last = n
			}
		}
	}
	return last
}

// explanation gives what the author of a rule says of it, unless a later file has changed the rule.
func (b *Book) explanation(rule *read.Node) ([]statement, bool) {
	n := rule.Get("explain")
	if n == nil || n.Is(read.Bool) || b.layerOf(n.At) < b.layerOf(b.lastSaid(rule).At) {
		return nil, false
	}
	return b.written(n)
}

// isLeftOut tells a rule whose author keeps it off the handout.
func (b *Book) isLeftOut(rule *read.Node) bool {
	n := rule.Get("explain")
	return n.Is(read.Bool) && b.Game.Outline.Written[n] && b.layerOf(n.At) >= b.layerOf(b.lastSaid(rule).At)
}
