package inspect_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"amrules/engine/internal/inspect"
	"amrules/engine/internal/read"
)

func check(t *testing.T, name, text string, static bool) inspect.Inspection {
	t.Helper()
	found, err := inspect.Check(t.Context(), name, fstest.MapFS{name: {Data: []byte(text)}}, static)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAStaticCheckFindsAllThatNeedsNoPlay(t *testing.T) {
	for _, c := range []struct{ line, static, full string }{
		{`params.x = { type = "int", default = 1 }`, "unused-param", "unused-param"},
		{`metrics.x = "state.csah"`, "unknown-field", "unknown-field"},
		{`tests = [{ expect = ["state.csah == 1"] }]`, "unknown-field", "unknown-field"},
		{`ends.never.when = "round < 0"`, "", "idle-end"},
		{`metrics.x = "div(1, round - round)"`, "", "division-by-zero"},
	} {
		for static, want := range map[bool]string{true: c.static, false: c.full} {
			var codes []string
			for _, d := range check(t, "p.toml", "extends = 'socialiste'\n"+c.line, static).Diagnostics {
				codes = append(codes, d.Code)
			}
			if got := strings.Join(codes, " "); got != want {
				t.Errorf("%s (static: %v) gives %q, want %q", c.line, static, got, want)
			}
		}
	}
}

func TestALoneBoardIsTriedWithTheRulesThatKnowItsWords(t *testing.T) {
	for table, rules := range map[string]string{
		"kind,price,yield\nrest,,\ninvestment,100,10\n": "builtin:antimonopoly",
		"kind,name\ngo,Go\njail,Jail\nparking,Park\n":   "builtin:monopoly",
	} {
		if found := check(t, "b.csv", table, true); found.Role != read.Board || !slices.Contains(found.Files, rules) {
			t.Errorf("%q was taken for %s, with %v", table, found.Role, found.Files)
		}
	}
}
