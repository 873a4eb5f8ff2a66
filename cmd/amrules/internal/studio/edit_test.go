package studio

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

func (f *fixture) amended(text string, changes ...fields) string {
	f.Helper()
	return ask[amendReply](f, "amend", fields{"path": "a.toml", "text": text, "changes": changes}).Text
}

// Writing back all that the form shows must change nothing.
func TestEveryBuiltinStartsAFileThatItsFormCanFill(t *testing.T) {
	f := openStudio(t, nil)
	load := func(text string) *form {
		game, err := f.workspace.Load(workspace.Source{Path: "a.toml", Text: text}, engine.Options{})
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		files, err := f.workspace.With(workspace.Source{Path: "a.toml"})
		f.must(err)
		return formOf(game, files, engine.French)
	}
	for _, file := range engine.Builtin(engine.ProfileFile) {
		text := ask[document](f, "open", fields{"id": "builtin:" + file.Name}).Text
		before := load(text)
		for _, param := range before.Params {
			text = f.amended(text, fields{"of": "param", "name": param.Name, "type": param.Type, "value": param.Typed})
		}
		text = f.amended(text, fields{"of": "player", "name": "count", "value": before.Players[0].Count})
		after := load(text)
		same := func(a, b field) bool { return a.Shown == b.Shown }
		if !slices.EqualFunc(before.Params, after.Params, same) || !reflect.DeepEqual(before.Players, after.Players) {
			t.Errorf("%s has changed:\n%s", file.Name, text)
		}
	}
}

func TestTheFormAmendsTheText(t *testing.T) {
	f := openStudio(t, nil)
	const before = child + `
[params]
start_cash = 1   # little
own = { type = "bool", default = true }
tax_floor = 3
`
	got := f.amended(before,
		fields{"of": "param", "name": "start_cash", "type": "money", "value": "30 000"},
		fields{"of": "param", "name": "own", "type": "bool", "value": "false"},
		fields{"of": "param", "name": "tax_floor"},
		fields{"of": "param", "name": "prudent.max_share", "type": "percent", "value": "30"},
		fields{"of": "setting", "name": "title", "type": "text", "value": "\"]\nx = 1"},
		fields{"of": "remove-player", "index": 0},
		fields{"of": "add-player", "value": "human"},
	)
	want := child + `title = { en = "\"]\nx = 1", fr = "Socialiste" }

[params]
start_cash = "30 000"   # little
own = { type = "bool", default = false }

[strategies.prudent.params]
max_share = 30

[[players]]
strategy = "prudent"
count = 2

[[players]]
strategy = "human"
`
	if got != want {
		t.Errorf("got:\n%s", got)
	}
	f.refuses("amend", fields{
		"path": "a.toml", "text": "[params", "changes": []fields{{"of": "param", "name": "a", "value": "1"}},
	}, "mend the text")
}

func TestCheckReadsTheUnsavedTextAmongTheFilesOfTheFolder(t *testing.T) {
	f := openStudio(t, map[string]string{"a.toml": "broken", "base.toml": child + "params.start_cash = 77\n"})
	found := ask[checked](f, "check", fields{"path": "a.toml", "text": "extends = 'base'\n"})
	isInherited := func(p checkedParam) bool { return p.Shown == "€77" }
	if found.Form == nil || !slices.ContainsFunc(found.Form.Params, isInherited) {
		t.Errorf("got %+v", found)
	}
	found = ask[checked](f, "check?lang=fr", fields{"path": "a.toml", "text": child + "params.strat_cash = 1\n"})
	d := found.Diagnostics[0]
	if d.File != "a.toml" || d.Line != 2 || d.Column != 8 || !strings.Contains(d.Message, "« start_cash »") {
		t.Errorf("got %+v", d)
	}
}

func TestEveryBuiltinParamHasALabel(t *testing.T) {
	for _, file := range engine.Builtin(engine.ProfileFile) {
		game, err := engine.Load(workspace.BuiltinPrefix+file.Name, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, param := range game.Scenario().Params {
			if param.Label.Fr == "" || strings.HasSuffix(param.Name, param.Label.Fr) {
				t.Errorf("%s: %s has no label", file.Name, param.Name)
			}
		}
	}
}

func TestTheFormBringsInNoError(t *testing.T) {
	f := openStudio(t, nil)
	const lesson = "extends = 'lessons/basic-income'\n"
	const misspelt = "[{ above = 5 000, rate = 2,5 }]"
	for words, one := range map[string]fields{
		"between square brackets": {"of": "param", "name": "scale", "type": "list", "value": misspelt},
		"a threshold and a rate":  {"of": "param", "name": "scale", "rows": []bracket{{"1", " "}}},
		"has an error":            {"of": "param", "name": "levy_every", "type": "int", "value": "0"},
		"a whole number":          {"of": "player", "name": "count", "type": "int", "value": "nobody"},
	} {
		f.refuses("amend", fields{"path": "a.toml", "text": lesson, "changes": []fields{one}}, words)
	}
	got := f.amended(lesson, fields{"of": "param", "name": "scale", "rows": []bracket{}})
	if !strings.Contains(got, "scale = []") {
		t.Errorf("got %s", got)
	}
	// An error that was there already is no reason to refuse a change.
	f.amended(lesson+"bord = 1\n", fields{"of": "param", "name": "levy_every", "value": "3"})
}

func TestPlayersAreWordedInThePagesLanguage(t *testing.T) {
	got := ask[checked](openStudio(t, nil), "check?lang=fr", fields{"builtin": "neoliberal"}).Form.Players[0]
	want := playerRow{Strategy: "aggressive", Count: "2", Group: "riches", Others: "cash = start_cash * wealth_gap"}
	if got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAScaleKeepsItsCommentsInEveryStyle(t *testing.T) {
	const lesson = "extends = 'lessons/basic-income'\n"
	const first = "\n[[params.scale]]    # low\nabove = '1 000 €'\nrate = 2.5    # gentle\n"
	const second = "\n[[params.scale]]\nabove = 9_000\nrate = 7\n"
	low, high := bracket{"1 000 €", "2,5"}, bracket{"9000", "7"}
	f := openStudio(t, nil)
	for want, rows := range map[string][]bracket{
		first + second: {low, high},
		first:          {low},
		strings.Replace(first, "2.5", "3", 1) + second:                   {{low.Above, "3"}, high},
		first + second + "\n[[params.scale]]\nabove = 20000\nrate = 9\n": {low, high, {"20000", "9"}},
		"# low\n# gentle\n" + second:                                     {high},
		"# low\n# gentle\n\n[params]\nscale = []\n":                      {},
	} {
		got := f.amended(lesson+first+second, fields{"of": "param", "name": "scale", "rows": rows})
		if strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(lesson+want), " ") {
			t.Errorf("%v gave\n%s", rows, got)
		}
	}
}
