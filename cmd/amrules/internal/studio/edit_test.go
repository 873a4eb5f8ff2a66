package studio

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

func (f *fixture) amended(text string, changes ...fields) string {
	f.Helper()
	return ask[source](f, "amend", fields{"path": "a.toml", "text": text, "changes": changes}).Text
}

// Writing back all that the form shows must change nothing.
func TestEveryBuiltinStartsAFileThatItsFormCanFill(t *testing.T) {
	f := serveFolder(t, nil)
	load := func(text string) *form {
		game, err := f.folder.load(source{Path: "a.toml", Text: text}, engine.Options{})
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		return formOf(game, overlay{folder: f.folder, source: source{Path: "a.toml"}}, engine.French)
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
	f := serveFolder(t, nil)
	got := f.amended(child+"\n[params]\nstart_cash = 1   # little\nown = { type = \"bool\", default = true }\ntax_floor = 3\n",
		fields{"of": "param", "name": "start_cash", "type": "money", "value": "30 000"},
		fields{"of": "param", "name": "own", "type": "bool", "value": "false"},
		fields{"of": "param", "name": "tax_floor"},
		fields{"of": "param", "name": "prudent.max_share", "type": "percent", "value": "30"},
		fields{"of": "setting", "name": "title", "type": "text", "value": "\"]\nx = 1"},
		fields{"of": "remove-player", "index": 0},
		fields{"of": "add-player", "value": "human"},
	)
	want := child + `title = "\"]\nx = 1"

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
	f.refuses("amend", fields{"path": "a.toml", "text": "[params", "changes": []fields{{"of": "param", "name": "a", "value": "1"}}}, "mend the text")
}

func TestCheckReadsTheUnsavedTextAmongTheFilesOfTheFolder(t *testing.T) {
	f := serveFolder(t, map[string]string{"a.toml": "broken", "base.toml": child + "params.start_cash = 77\n"})
	found := ask[checked](f, "check", fields{"path": "a.toml", "text": "extends = 'base'\n"})
	if found.Form == nil || !slices.ContainsFunc(found.Form.Params, func(p struct{ Name, Type, Typed, Shown string }) bool { return p.Shown == "€77" }) {
		t.Errorf("got %+v", found)
	}
	found = ask[checked](f, "check?lang=fr", fields{"path": "a.toml", "text": child + "params.strat_cash = 1\n"})
	if d := found.Diagnostics[0]; d.File != "a.toml" || d.Line != 2 || d.Column != 8 || !strings.Contains(d.Message, "« start_cash »") {
		t.Errorf("got %+v", d)
	}
}

func TestFilesFromWindowsKeepTheirLineEnds(t *testing.T) {
	f := serveFolder(t, map[string]string{"a.toml": "# \xe9t\xe9\r\nextends = 'socialiste'\r\n"})
	opened := ask[document](f, "open", fields{"id": "a.toml"})
	ask[outcome](f, "save", fields{"path": "a.toml", "text": opened.Text + "# fin\n", "version": opened.Version})
	if got := f.file("a.toml"); got != "# été\r\nextends = 'socialiste'\r\n# fin\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestANewFileTakesAFreeName(t *testing.T) {
	f := serveFolder(t, map[string]string{"inflation-2.toml": child})
	if got := ask[document](f, "open", fields{"id": "builtin:lessons/inflation", "taken": []string{"inflation-3.toml"}}).Path; got != "inflation-4.toml" {
		t.Errorf("got %s", got)
	}
}

func TestEveryBuiltinParamHasALabel(t *testing.T) {
	for _, file := range engine.Builtin(engine.ProfileFile) {
		game, err := engine.Load(builtinPrefix+file.Name, engine.Options{})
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
	f := serveFolder(t, nil)
	const lesson = "extends = 'lessons/basic-income'\n"
	for words, one := range map[string]fields{
		"5_000":                  {"of": "param", "name": "scale", "type": "list", "value": "[{ above = 5 000, rate = 2,5 }]"},
		"a threshold and a rate": {"of": "param", "name": "scale", "rows": []bracket{{"1", " "}}},
		"has an error":           {"of": "param", "name": "levy_every", "type": "int", "value": "0"},
		"a whole number":         {"of": "player", "name": "count", "type": "int", "value": "nobody"},
	} {
		f.refuses("amend", fields{"path": "a.toml", "text": lesson, "changes": []fields{one}}, words)
	}
	if got := f.amended(lesson, fields{"of": "param", "name": "scale", "rows": []bracket{}}); !strings.Contains(got, "scale = []") {
		t.Errorf("got %s", got)
	}
	f.amended(lesson+"bord = 1\n", fields{"of": "param", "name": "levy_every", "value": "3"}) // the error is not its doing
}

func TestPlayersAreWordedInThePagesLanguage(t *testing.T) {
	got := ask[checked](serveFolder(t, nil), "check?lang=fr", fields{"builtin": "neoliberal"}).Form.Players[0]
	if want := (party{Strategy: "aggressive", Count: "2", Group: "riches", Others: "cash = start_cash * wealth_gap"}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestFaultsAreToldByTheirCause(t *testing.T) {
	f := serveFolder(t, map[string]string{"a.toml": child, "b.toml": "title = 'x"})
	f.refuses("save", fields{"path": "TD 3/12 : a.toml"}, `the sign \":\"`)
	f.refuses("save", fields{"path": "TD 3/12.toml"}, `no folder \"TD 3\"`)
	for _, values := range []string{"1 2 3", "0 à 2"} {
		sweep := fields{"path": "a.toml", "text": child, "param": "tax_scale", "values": values, "seed": "1", "games": 1}
		f.refuses("comparison/start", sweep, "semicolons")
	}
	broken := fields{"path": "a.toml", "text": child + "bord = 1", "param": "tax_scale", "values": "1;2", "seed": "1", "games": 1}
	f.refuses("comparison/start", broken, "The scenario has an error")
	if files := ask[struct{ Files []listing }](f, "library", nil).Files; files[0].Unreadable || !files[1].Unreadable {
		t.Errorf("got %+v", files)
	}
}

func TestAScaleKeepsItsCommentsInEveryStyle(t *testing.T) {
	const lesson = "extends = 'lessons/basic-income'\n"
	const first = "\n[[params.scale]]    # low\nabove = '1 000 €'\nrate = 2.5    # gentle\n"
	const second = "\n[[params.scale]]\nabove = 9_000\nrate = 7\n"
	low, high := bracket{"1 000 €", "2,5"}, bracket{"9000", "7"}
	f := serveFolder(t, nil)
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
