package engine_test

import (
	"reflect"
	"strings"
	"testing"

	"amrules/engine"
)

// valueOf is the value that a profile shows under the name x, when the game starts.
func valueOf(t *testing.T, profile string, set map[string]string) string {
	t.Helper()
	game := load(t, write(t, "p.toml", "extends = 'socialiste'\n"+profile), engine.Options{Set: set})
	if warnings := game.Scenario().Warnings; len(warnings) > 0 {
		t.Errorf("%s: %v", profile, &engine.Error{Diagnostics: warnings})
	}
	result, err := game.Start(engine.Setup{}).Result()
	if err != nil {
		t.Fatal(err)
	}
	return result.Values.Get("x").String()
}

func TestValidExpressionsThatLookLikeSlips(t *testing.T) {
	for expression, want := range map[string]string{
		"count(seats, 100 % .seat == 0)":        "3",
		"7 % -3":                                "1",
		"sum([2, 4], 7 % #)":                    "4",
		"sum([1,2,3], # * 2)":                   "12",
		"sum([1,2], # * 2)":                     "6",
		"sum([100,200,300]) + max(1, 2)":        "602",
		"div(7,2) + len(repeat(1,500))":         "503",
		"1 < 2 < 3 && !(3 > 2 > 2) ? 1 : 0":     "1",
		"[1, 2] | sum(# ** 2) == 5 ? 1 : 0":     "1",
		"3 not in [1, 2] ? 1 /* yes */ : 0":     "1",
		"sortBy([1, 3, 2], #, 'desc')[0] // up": "3",
	} {
		if got := valueOf(t, `results.game.x = "`+expression+`"`, nil); got != want {
			t.Errorf("%s is %s, want %s", expression, got, want)
		}
	}
}

func TestFormulasAndActionsMayBearTheNamesOfExprsFunctions(t *testing.T) {
	for name := range strings.FieldsSeq("reduce groupBy findLast findLastIndex median one date int keys") {
		profile := `
formulas.NAME = { takes = ["a: int", "b: int", "c: int", "d: int"], is = "a + b + c + d" }
actions.NAME.steps = []
events = [{ steps = [{ do = "NAME()" }] }]
results.game.x = "sum([1], NAME(#, 2, 3, 4)) + (1 | NAME(0, 0, 0))"`
		if got := valueOf(t, strings.ReplaceAll(profile, "NAME", name), nil); got != "11" {
			t.Errorf("%s gives %s, want 11", name, got)
		}
	}
}

func TestSetReadsValuesAsAProfileDoes(t *testing.T) {
	for _, c := range []struct{ declared, value, shown, want string }{
		{`"brackets", default = []`, `[{above=0,rate=5}]`, "round(brackets(200, p))", "10"},
		{`"brackets", default = []`, ` [{ above = "1 000 €", rate = "2,5 %" }, ]`, "round(brackets(1200, p))", "5"},
		{`"list of cell", default = []`, `[1, "Farm"]`, "p[0].index + len(p)", "3"},
		{`"list of int", default = []`, `[1,500]`, "sum(p)", "501"},
		{`"list of int", default = []`, `"4, 5"`, "sum(p)", "9"},
		{`"list of int", default = []`, `[1 + 1, len(seats)]`, "sum(p)", "6"},
		{`"list of money", default = []`, `[1.5]`, "sum(p)", "2"},
		{`"money", default = 0`, `"300 €"`, "p", "300"},
		{`"money", default = 7`, `"inherited * 2"`, "p", "14"},
		{`"text", default = ""`, `{ en = "yes", fr = "oui" }`, "p == 'oui' ? 1 : 0", "1"},
		{`"text", default = ""`, `[1]`, "p == '[1]' ? 1 : 0", "1"},
	} {
		profile := "params.p = { type = " + c.declared + " }\nresults.game.x = \"" + c.shown + `"`
		if got := valueOf(t, profile, map[string]string{"p": c.value}); got != c.want {
			t.Errorf("with %s, %s is %s, want %s", c.value, c.shown, got, c.want)
		}
	}
}

func TestATableThatWasSetIsSavedAndResumed(t *testing.T) {
	scale := func(rate string) engine.Options {
		return engine.Options{Rounds: 12, Set: map[string]string{"scale": "[{above=0,rate=" + rate + "}]"}}
	}
	game := load(t, "lessons/basic-income", scale("5"))
	want := mustPlay(t, game.Start(engine.Setup{Seed: 1}), nil)
	for rate, same := range map[string]bool{"5": true, "9": false} {
		match := game.Start(engine.Setup{Seed: 1, Saveable: true})
		mustAdvance(t, match)
		match = resumed(t, resumed(t, match, scale(rate), engine.Setup{}), engine.Options{}, engine.Setup{})
		if got := mustPlay(t, match, nil); reflect.DeepEqual(got.Players, want.Players) != same {
			t.Errorf("resumed at %s %%: got %+v, where 5 %% gives %+v", rate, got.Players, want.Players)
		}
	}
}

func TestProblemsInASettingPointIntoIt(t *testing.T) {
	for value, want := range map[string]string{
		`[{above=0,rate=5,top=1}]`:   "unknown-key top",
		`[{above=0,rate="10 // 3"}]`: "commented-division //",
		`[{above=0,rate="5 + foo"}]`: "unknown-name foo",
		`[{above=0,rate=5,rate=6}]`:  "toml-syntax rate",
	} {
		var found []engine.Diagnostic
		game, err := engine.Load("lessons/basic-income", engine.Options{Set: map[string]string{"scale": value}})
		if err == nil {
			found = game.Scenario().Warnings
		} else {
			found = diagnosticsOf(t, err)
		}
		if len(found) != 1 {
			t.Fatalf("%s gives %v", value, found)
		}
		d := found[0]
		if got := d.Code + " " + d.Source[d.Column-1:][:d.Width]; got != want || !d.InOptions {
			t.Errorf("%s gives %q, want %q", value, got, want)
		}
	}
}
