package inspect

import (
	"cmp"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// RulesFor finds the built-in rules that know the most of a board's keys and kinds.
func RulesFor(board *read.Document) (best *read.Document) {
	library, used, most := load.Library(nil), wordsOfBoard(board), -1
	for _, name := range library.Names(read.Rules) {
		rules, _ := library.Find("builtin:"+name, read.Rules, read.Location{}, diag.Span{}) // they always read
		known := 0
		for word := range wordsOfRules(rules) {
			if used[word] {
				known++
			}
		}
		if known > most {
			best, most = rules, known
		}
	}
	return best
}

// wordsOfBoard gives the keys and kinds of a board, without those that any board may have.
func wordsOfBoard(board *read.Document) map[string]bool {
	used := map[string]bool{}
	for n := range board.Root.Walk() {
		used[words.Fold(n.Key)] = true
		if slices.Contains(read.KindHeaders, words.Fold(n.Key)) {
			used[words.Fold(n.Text)] = true
		}
	}
	for _, word := range []string{"", "name", "title", "en", "fr", "type", "cells"} {
		delete(used, word)
	}
	// A table without headers suits the rules that say what its columns are.
	cells := board.Root.Get("cells")
	used["columns"] = read.IsPlain(board.Path) || cells != nil && read.IsPlain(cells.Text)
	return used
}

// wordsOfRules gives those that the rules' entities and kinds are declared with.
func wordsOfRules(rules *read.Document) map[string]bool {
	known := map[string]bool{}
	for _, section := range []string{"entities", "kinds"} {
		for n := range cmp.Or(rules.Root.Get(section), &read.Node{}).Walk() {
			word := n.Key
			if word == "list" || word == "key" { // their values name keys of a board
				word = cmp.Or(n.Text, word)
			}
			known[word] = true
		}
	}
	return known
}
