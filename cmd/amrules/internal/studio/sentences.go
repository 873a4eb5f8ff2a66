package studio

import (
	"cmp"
	"slices"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// sentencesByParam gives each param the sentences of one rule that it is part of, so that the form shows what a change
// does. A rule of a later file comes first, and none is given twice.
func sentencesByParam(game *engine.Game, language engine.Language) map[string][]text.Sentence {
	scenario, rules := game.Scenario(), game.PlainRules()
	slices.SortStableFunc(rules, func(a, b engine.PlainRule) int {
		return cmp.Compare(slices.Index(scenario.Files, b.File), slices.Index(scenario.Files, a.File))
	})
	found := map[string][]text.Sentence{}
	for _, param := range scenario.Params {
		usesIt := func(r engine.PlainRule) bool { return !r.Minor && slices.Contains(r.Params, param.Name) }
		if i := slices.IndexFunc(rules, usesIt); i >= 0 {
			found[param.Name] = text.Sentences(rules[i].Lines, language)
			rules = slices.Delete(rules, i, i+1)
		}
	}
	return found
}
