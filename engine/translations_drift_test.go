package engine_test

import (
	"strings"
	"testing"
)

// In these pages, ~ stands for a backquote.
const englishSample = `# Aid

~~~toml
extends = "socialiste"    # the base
[[events]]
when = "round > 10"
steps = [{ pay = 500, say = "{player} gets aid." }]
~~~

## Trying it

~~~sh
amrules play mine.toml --seed 1    # one game
~~~

~~~csv
kind,name
rest,Start
~~~

| Expression | Result | Meaning |
|---|---|---|
| ~abs(-3)~ | ~3~ | without its sign |

| Code | Cause | Example |
|---|---|---|
| ~unknown-key~ | a slip | ~max_round = 5~ |
`

var frenchSample = strings.NewReplacer(
	"the base", "la base", "{player} gets aid.", "Une aide va à {player}.", "Trying it", "Essayer",
	"mine.toml", "essai.toml", "one game", "1 partie", "Result", "Résultat", "without its sign", "sans son signe",
).Replace(englishSample)

func TestATranslationThatDriftsIsFound(t *testing.T) {
	t.Parallel()
	differences := func(french string) string {
		english := strings.ReplaceAll(englishSample, "~", "`")
		return strings.Join(translationDifferences(english, strings.ReplaceAll(french, "~", "`"), nil), "\n")
	}
	if found := differences(frenchSample); found != "" {
		t.Errorf("a faithful translation differs in %s", found)
	}
	for _, drift := range []struct{ from, to, want string }{
		{"pay = 500", "pay = 50", "only here: events[0].steps[0].pay = 50"},
		{"round > 10", "round >= 10", "example 1\nEnglish, line 3"},
		{"when =", "on =", "only here: events[0].on"},
		{"{player}", "{payer}", "say is a sentence that shows [{payer}]"},
		{"--seed 1", "--seed 2", "example 2"},
		{"--seed 1", "--rounds 1", "only here: --rounds"},
		{"rest,Start", "tax,Start", "example 3"},
		{"~~~csv\nkind,name\nrest,Start\n~~~", "", "example 3, which the French lacks"},
		{"## Essayer", "### Essayer", "heading 2"},
		{"## Essayer", "## Essayer\n## Encore", "heading 3, which the English lacks"},
		{"abs(-3)", "abs(3)", "only here: `abs(3)`"},
		{"max_round = 5", "max_round = 6", "table row 6"},
		{"| ~abs(-3)~ | ~3~ | sans son signe |\n", "", "table row 3"},
	} {
		found := differences(strings.Replace(frenchSample, drift.from, drift.to, 1))
		if !strings.Contains(found, drift.want) {
			t.Errorf("with %q for %q, the differences lack %q:\n%s", drift.to, drift.from, drift.want, found)
		}
	}
}
