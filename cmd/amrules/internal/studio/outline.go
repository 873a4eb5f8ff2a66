package studio

import (
	"cmp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/studio/tomledit"
	wording "amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// stepWords are the keys of steps that read better as other words.
var stepWords = map[string]engine.Text{
	"on": text("on", "au moment"), "when": text("if", "si"), "else": text("otherwise", "sinon"),
	"each": text("for each", "pour chaque"), "while": text("while", "tant que"), "steps": text("then", "alors"),
	"pay": text("pay", "verser"), "from": text("from", "de"), "to": text("to", "à"), "among": text("shared among", "partagé entre"),
	"for": text("for", "au titre de"), "as": text("noted as", "noté"), "roll": text("roll a die of", "lancer un dé de"),
	"set": text("set", "fixer"), "add": text("add", "ajouter"), "let": text("let", "soit"), "be": text("be", "égal à"),
	"do": text("do", "faire"), "choose": text("decide", "décider"), "by": text("by", "par"), "stop": text("stop", "arrêter"),
	"params": text("with", "avec"),
}

var announce = text("say “{1}”", "annoncer « {1} »")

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
	heading := slices.DeleteFunc(slices.Clone(event), func(p tomledit.Pair) bool { return p.Key == "name" || p.Key == "steps" })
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
		switch steps := stepLines(pair.Value, language); {
		case steps != nil:
			inner = append(append(inner, word), steps...)
		case pair.Key == "say" && pair.Value == "false":
		case pair.Key == "say":
			own = append(own, wording.Fill(announce, language, outline(pair.Value, language)))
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
