package studio

import (
	"cmp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// stepWords are the keys of steps that read better as other words.
var stepWords = map[string]engine.Text{
	"on":     text.New("on", "au moment"),
	"when":   text.New("if", "si"),
	"else":   text.New("otherwise", "sinon"),
	"each":   text.New("for each", "pour chaque"),
	"while":  text.New("while", "tant que"),
	"steps":  text.New("then", "alors"),
	"pay":    text.New("pay", "verser"),
	"from":   text.New("from", "de"),
	"to":     text.New("to", "à"),
	"among":  text.New("shared among", "partagé entre"),
	"for":    text.New("for", "au titre de"),
	"as":     text.New("noted as", "noté"),
	"roll":   text.New("roll a die of", "lancer un dé de"),
	"set":    text.New("set", "fixer"),
	"add":    text.New("add", "ajouter"),
	"let":    text.New("let", "soit"),
	"be":     text.New("be", "égal à"),
	"do":     text.New("do", "faire"),
	"choose": text.New("decide", "décider"),
	"by":     text.New("by", "par"),
	"stop":   text.New("stop", "arrêter"),
	"params": text.New("with", "avec"),
}

var announce = text.New("say “{1}”", "annoncer « {1} »")

// outline lays out a TOML value for paper: whole, in one language, with a line for each step.
func outline(written string, language engine.Language) string {
	if steps := stepLines(written, language); steps != nil {
		return strings.Join(steps, "\n")
	}
	table := pairsOf(written)
	if table == nil || isTranslation(table) {
		return strings.Join(strings.Fields(plainOf(written, language)), " ")
	}
	parts := make([]string, len(table))
	for i, pair := range table {
		parts[i] = pair.Key + " = " + outline(pair.Value, language)
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

// eventLines gives when an event happens, then its steps.
func eventLines(event []tomledit.Pair, language engine.Language) []string {
	isLeftOut := func(p tomledit.Pair) bool { return p.Key == "name" || p.Key == "steps" }
	heading := slices.DeleteFunc(slices.Clone(event), isLeftOut)
	return append(linesOfStep(heading, language), stepLines(valueIn(event, "steps"), language)...)
}

func stepLines(written string, language engine.Language) (lines []string) {
	for _, step := range tablesOf(written) {
		for i, line := range linesOfStep(step, language) {
			if i == 0 {
				lines = append(lines, "• "+line)
			} else {
				lines = append(lines, "  "+line)
			}
		}
	}
	return lines
}

// linesOfStep gives a step's own keys on one line, and under it the steps that it holds.
func linesOfStep(step []tomledit.Pair, language engine.Language) []string {
	var own, inner []string
	for _, pair := range step {
		word := cmp.Or(stepWords[pair.Key].In(language), pair.Key)
		steps := stepLines(pair.Value, language)
		switch {
		case steps != nil:
			inner = append(inner, word)
			inner = append(inner, steps...)
		case pair.Key == "say" && pair.Value == "false":
		case pair.Key == "say":
			own = append(own, text.Fill(announce, language, outline(pair.Value, language)))
		case pair.Key == "stop" && pair.Value == "true":
			own = append(own, word)
		default:
			own = append(own, word+" "+outline(pair.Value, language))
		}
	}
	if own == nil {
		return inner
	}
	return append([]string{strings.Join(own, " ")}, inner...)
}
