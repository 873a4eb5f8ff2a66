package text

import (
	"regexp"
	"strings"

	"amrules/engine"
)

// Sentence is a line of a rule in plain words, with its details.
type Sentence struct {
	Text    string     `json:"text"`
	Details []Sentence `json:"details,omitzero"`
}

// Sentences puts each line that is deeper than the one before it among that one's details.
func Sentences(lines []engine.PlainLine, language engine.Language) (all []Sentence) {
	for len(lines) > 0 {
		end := 1
		for end < len(lines) && lines[end].Depth > lines[0].Depth {
			end++
		}
		all = append(all, Sentence{lines[0].Text.In(language), Sentences(lines[1:end], language)})
		lines = lines[end:]
	}
	return all
}

// RulesByName gives the sentences of each rule, under the name that [engine.Explanation] has for it.
func RulesByName(game *engine.Game, language engine.Language) map[string][]Sentence {
	rules := map[string][]Sentence{}
	for _, rule := range game.PlainRules() {
		rules[rule.Section+"."+rule.Name] = Sentences(rule.Lines, language)
	}
	return rules
}

// binding finds the spaces at which a line must not break: within an amount, and beside French punctuation.
var binding = regexp.MustCompile(`\d(?: \d{3}\b| [%€])+| [;:!?»]|« `)

// Typeset makes those spaces unbreakable.
func Typeset(words string) string {
	return binding.ReplaceAllStringFunc(words, func(found string) string { return strings.ReplaceAll(found, " ", "\u00a0") })
}
