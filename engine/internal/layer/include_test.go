package layer_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"amrules/engine"
)

// folder makes files in memory. Names and contents alternate.
func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

// outcome loads a profile. It gives the value that the game shows as x when it starts, if it loads, and then each
// problem as its code and place.
func outcome(t *testing.T, profile string, files fstest.MapFS) string {
	t.Helper()
	var parts []string
	var found []engine.Diagnostic
	game, err := engine.Load(profile, engine.Options{Files: files})
	if failure, failed := errors.AsType[*engine.Error](err); failed {
		found = failure.Diagnostics
	} else {
		result, err := game.Start(engine.Setup{}).Result()
		if err != nil {
			t.Fatal(err)
		}
		parts, found = []string{result.Values.Get("x").String()}, game.Scenario().Warnings
	}
	for _, d := range found {
		parts = append(parts, fmt.Sprintf("%s %s:%d", d.Code, d.File, d.Line))
		if d.Message.En == d.Message.Fr || regexp.MustCompile(`\{\d\}`).MatchString(d.Message.En+d.Message.Fr) {
			t.Errorf("a message is unfinished: %q", d.Message)
		}
	}
	return strings.Join(parts, "; ")
}

const (
	fits   = "fits = 'antimonopoly'\n"
	parent = "extends = 'socialiste'\nparams.n = { type = 'int', default = 1 }\nresults.game.x = 'n'\n"
)

func TestIncludes(t *testing.T) {
	const double, addOne = fits + "params.n = 'inherited * 2'", fits + "params.n = 'inherited + 1'"
	const event = fits + "[[events]]\nwhen = 'round == 3'\nparams.n = "
	for name, c := range map[string]struct {
		include, own string
		files        []string
		want         string
	}{
		"in order":                {`['a', 'b']`, "", []string{"a.toml", double, "b.toml", addOne}, "3"},
		"in the other order":      {`['b.toml', 'a']`, "", []string{"a.toml", double, "b.toml", addOne}, "4"},
		"before the profile":      {`['a']`, "params.n = 'inherited + 10'", []string{"a.toml", double}, "12"},
		"one name alone":          {`'a'`, "", []string{"a.toml", double}, "2"},
		"none":                    {`[]`, "", nil, "1"},
		"from the usual folder":   {`['a']`, "", []string{"profiles/policies/a.toml", double}, "2"},
		"a piece without fits":    {`['a']`, "", []string{"a.toml", "params.n = 7"}, "7"},
		"a policy for the parent": {`['a']`, "", []string{"a.toml", "fits = ['rails', 'socialiste']\nparams.n = 7"}, "7"},
		"a shared third, once": {
			`['a', 'b']`, "",
			[]string{"a.toml", "include = ['c']", "b.toml", "include = ['c']", "c.toml", double},
			"2",
		},
		"twice":        {`['a', 'a.toml']`, "", []string{"a.toml", double}, "included-twice p.toml:2"},
		"another game": {`['a']`, "", []string{"a.toml", "fits = 'monopoly'"}, "wrong-game p.toml:2"},
		"missing":      {`['a']`, "", nil, "file-not-found p.toml:2"},
		"a profile":    {`['neoliberal']`, "", nil, "wrong-file p.toml:2"},
		"a table":      {`['a', 'b.csv']`, "", []string{"a.toml", "", "b.csv", "kind\nrest"}, "wrong-file p.toml:2"},
		"not a name":   {`['a', 3]`, "", []string{"a.toml", ""}, "wrong-type p.toml:2"},
		"each other": {
			`['a']`, "",
			[]string{"a.toml", "include = ['b']", "b.toml", "\ninclude = ['a']"},
			"extends-loop b.toml:2",
		},
		"the profile itself": {`['a']`, "", []string{"a.toml", "include = ['p']"}, "extends-loop a.toml:1"},
		"a clash": {
			`['a', 'b']`, "",
			[]string{"a.toml", double, "b.toml", fits + "params.n = 5"},
			"5; policies-clash b.toml:2",
		},
		"a clash under inherited": {
			`['a', 'b']`, "params.n = 'inherited + 1'",
			[]string{"a.toml", double, "b.toml", fits + "params.n = 5"},
			"6; policies-clash b.toml:2",
		},
		"a clash that the profile settles": {
			`['a', 'b']`, "params.n = 9",
			[]string{"a.toml", double, "b.toml", fits + "params.n = 5"},
			"9",
		},
		"the same value": {`['a', 'b']`, "", []string{"a.toml", "params.n = 5", "b.toml", "params.n = 5"}, "5"},
		"a policy that amends what it includes": {
			`['b']`, "",
			[]string{"a.toml", "params.n = 4", "b.toml", "include = ['a']\nparams.n = 5"},
			"5",
		},
		"a policy that amends what another has already included": {
			`['a', 'b']`, "",
			[]string{"a.toml", "include = ['c']", "b.toml", "include = ['c']\nparams.n = 5", "c.toml", "params.n = 4"},
			"5",
		},
		"a clash in spite of the word in a sentence": {
			`['a', 'b']`, "",
			[]string{
				"a.toml", "[[events]]\nname = 'levy'\nsteps = [{ say = 'A tax.' }]",
				"b.toml", "[[events]]\nname = 'levy'\nsteps = [{ say = 'A tax on inherited wealth.' }]",
			},
			"1; policies-clash b.toml:3",
		},
		"two boards": {
			`['a', 'b']`, "",
			[]string{"a.toml", "board = 'market'", "b.toml", "board = 'classic'"},
			"1; policies-clash b.toml:1",
		},
		"two boards that the profile settles": {
			`['a', 'b']`, "board = 'taxed'",
			[]string{"a.toml", "board = 'market'", "b.toml", "board = 'classic'"},
			"1",
		},
		"events that clash": {
			`['a', 'b']`, "",
			[]string{"a.toml", event + "4", "b.toml", event + "5"},
			"1; policies-clash b.toml:4",
		},
		"events that combine": {`['a', 'b']`, "", []string{"a.toml", event + "4", "b.toml", event + "'inherited + 1'"}, "1"},
	} {
		t.Run(name, func(t *testing.T) {
			profile := "extends = 'parent'\ninclude = " + c.include + "\n" + c.own
			files := folder(append(c.files, "parent.toml", parent, "p.toml", profile)...)
			if got := outcome(t, "p.toml", files); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAPolicyKeepsItsTitleAndTestsToItself(t *testing.T) {
	files := folder(
		"a.toml", fits+"title = 'Gift'\nabout = 'More.'\nparams.start_cash = 77\n"+
			"[[tests]]\ndo = []\nexpect = ['seats[0].cash == 77']",
		"p.toml", "extends = 'socialiste'\ninclude = ['a']")
	game, err := engine.Load("p.toml", engine.Options{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	if s := game.Scenario(); s.Title.En == "Gift" || s.About.En != "" {
		t.Errorf("the scenario is called %q, about %q", s.Title.En, s.About.En)
	}
	if results, err := engine.Test("p.toml", files); err != nil || len(results) != 0 {
		t.Errorf("the profile has the tests %v, %v", results, err)
	}
	if results, err := engine.Test("a.toml", files); err != nil || len(results) != 1 || results[0].Failures != nil {
		t.Errorf("the policy alone gives %v, %v", results, err)
	}
	if got := outcome(t, "a.toml", files); got != "wrong-file :0" {
		t.Errorf("playing the policy alone gives %q", got)
	}
}

func TestASaveHoldsWhatWasIncluded(t *testing.T) {
	files := folder("a.toml", fits+"params.n = 5", "parent.toml", parent, "p.toml", "extends = 'parent'\ninclude = ['a']")
	game, err := engine.Load("p.toml", engine.Options{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	data, err := game.Start(engine.Setup{Saveable: true}).Save()
	if err != nil {
		t.Fatal(err)
	}
	clear(files)
	saved, err := engine.ReadSave("save", data)
	if err != nil {
		t.Fatal(err)
	}
	match, err := saved.Resume(engine.ResumeOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if result, err := match.Play(nil); err != nil || result.Values.Get("x").String() != "5" {
		t.Errorf("got %v, %v", result.Values, err)
	}
}

const oneFile = "players = [{ strategy = 'random' }]\nactions.round.steps = []\nresults.game.x = '42'\n"

func TestAGameInOneFile(t *testing.T) {
	for name, files := range map[string][]string{
		"by its path":                 {"p.toml", oneFile},
		"as a parent":                 {"p.toml", "extends = 'game'", "game.toml", oneFile},
		"as rules":                    {"p.toml", "rules = 'game'", "game.toml", oneFile},
		"as a parent among rules":     {"p.toml", "extends = 'game'", "rules/game.toml", oneFile},
		"as rules among the profiles": {"p.toml", "rules = 'game'", "profiles/game.toml", oneFile},
		"after a profile of its name": {
			"p.toml", "extends = 'game'", "game.toml", strings.ReplaceAll(oneFile, "42", "1"),
			"profiles/game.toml", "rules = '../game.toml'\nresults.game.x = '42'",
		},
	} {
		if got := outcome(t, "p.toml", folder(files...)); got != "42" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestNewWordsGiveWayToAUsersOwn(t *testing.T) {
	for _, word := range []string{"include", "fits", "hints"} {
		profile := strings.ReplaceAll(`extends = 'socialiste'
WORD = [{ name = 'a' }, { name = 'b' }]
entities.thing.list = 'WORD'
results.game.x = 'len(WORD)'`, "WORD", word)
		if got := outcome(t, "p.toml", folder("p.toml", profile)); got != "2" {
			t.Errorf("a list called %s gives %q", word, got)
		}
	}

	const rules = oneFile + "formulas.pay = { gives_way = true, is = '1' }\nresults.game.y = 'pay()'\n"
	for own, want := range map[string]string{
		`'inherited + 1'`:                    "22",
		`{ is = 'inherited + 1' }`:           "22",
		`{ is = '5' }`:                       "15; own-formula p.toml:2",
		`{ takes = [], is = 'round + 5' }`:   "15; own-formula p.toml:2",
		`{ label = 'what a player is paid'}`: "11",
	} {
		game := strings.Replace(rules, "'42'", "'10 * pay()'", 1)
		profile := "rules = 'game'\nformulas.pay = " + own + "\nresults.game.x = 'inherited + pay()'"
		if got := outcome(t, "p.toml", folder("p.toml", profile, "game.toml", game)); got != want {
			t.Errorf("with %s: got %q, want %q", own, got, want)
		}
	}
}
