package check_test

import (
	"strings"
	"testing"

	"amrules/engine"
)

// Where expr expects a predicate it allows braces, and a formula of that name has always been called so too.
func TestAFormulaNamedLikeAPredicateTakesABracedArgument(t *testing.T) {
	for name := range strings.FieldsSeq("mean one findIndex sortBy") {
		game := load(t, strings.ReplaceAll(`extends = 'socialiste'
formulas.NAME = { takes = ["a: int", "b: int"], is = "a + b" }
results.game.x = "NAME(1, {2})"`, "NAME", name))
		if result, err := game.Start(engine.Setup{}).Result(); err != nil || result.Values.Get("x").String() != "3" {
			t.Errorf("%s gives %v, %v", name, result.Values, err)
		}
	}
}
