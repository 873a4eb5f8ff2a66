package studio

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/studio/builder"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// scenario is a text that a test changes through the Rules panel, in French.
type scenario struct {
	*fixture
	text string
}

func (s *scenario) request(more fields) fields {
	request := fields{"path": "mine.toml", "text": s.text}
	maps.Copy(request, more)
	return request
}

func (s *scenario) rewrite(operation string, more fields) {
	s.Helper()
	s.text = ask[amendReply](s.fixture, operation+"?lang=fr", s.request(more)).Text
}

func (s *scenario) list() rulesList {
	return ask[rulesList](s.fixture, "rules/list?lang=fr", s.request(nil))
}

// fill uses one control for each "path=value".
func (s *scenario) fill(key string, rule builder.Rule, uses ...string) (filled filledRule) {
	s.Helper()
	filled.Rule = rule
	for _, use := range uses {
		path, value, _ := strings.Cut(use, "=")
		more := fields{"key": key, "rule": filled.Rule, "changes": fields{path: value}}
		filled = ask[filledRule](s.fixture, "rules/fill?lang=fr", s.request(more))
	}
	return filled
}

func (s *scenario) build(uses ...string) {
	s.Helper()
	s.rewrite("rules/write", fields{"rule": s.fill("", builder.Rule{}, uses...).Rule})
}

func (s *scenario) game() *engine.Game {
	s.Helper()
	game, err := s.workspace.Load(workspace.Source{Path: "mine.toml", Text: s.text}, engine.Options{})
	s.must(err)
	return game
}

func (s *scenario) checksClean() {
	s.Helper()
	if found := ask[checked](s.fixture, "check", s.request(nil)).Diagnostics; len(found) > 0 {
		s.Errorf("%+v\n%s", found, s.text)
	}
}

// played gives what was owed for each reason, and what was told, as "round: amount" or "round: sentence".
func (s *scenario) played(dice ...int) map[string][]string {
	s.Helper()
	all := map[string][]string{}
	listen := func(e engine.Event) {
		round := engine.Unit{}.Format(float64(e.Round), 0, engine.English) + ": "
		if e.Kind == engine.Paid {
			all[e.Name] = append(all[e.Name], round+e.Owed.String())
		}
		if e.Kind == engine.Said {
			all["said"] = append(all["said"], round+e.Text)
		}
	}
	_, err := s.game().Start(engine.Setup{Dice: dice, Listen: listen, Verify: true}).Play(nil)
	s.must(err)
	return all
}

// village has two players, who take it in turns to land on each other's shop when they roll 1, then 2, 2, 2…
const village = `rules = "antimonopoly"
max_rounds = 4
ignore = ["rarely-ends", "few-cells"]
cells = [
  { kind = "investment", name = "L'Épicerie", price = 2_000, yield = 10 },
  { kind = "investment", name = "Moulin", price = 1_000, yield = 10 },
]
players = [
  { strategy = "prudent", cash = 18_000, owns = ["L'Épicerie"] },
  { strategy = "aggressive", cash = 4_000, owns = ["Moulin"] },
]
`

var villageDice = []int{1, 2, 2, 2, 2, 2, 2, 2}

func TestBuiltRulesPayWhatWasMeant(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	for name, c := range map[string]struct {
		uses, reason, want string
	}{
		"rents are halved once": {
			"from=2 | add.figure=y | effects.0.target=rent() | effects.0.op=divide | effects.0.value=2",
			"rent", "1: 100, 1: 200, 2: 50, 2: 100, 3: 50, 3: 100, 4: 50, 4: 100",
		},
		"a closed cell brings nothing": {
			"from=2 | to=3 | add.close=y | effects.0.cell.L'Épicerie=yes",
			"rent", "1: 100, 1: 200, 2: 100, 3: 100, 4: 100, 4: 200",
		},
		"a yield rises once, for good": {
			"from=2 | to=3 | add.cells=y | effects.0.duration=fields | effects.0.cell.Moulin=yes | " +
				"effects.0.changes.yield.op=raise | effects.0.changes.yield.value=50 %",
			"rent", "1: 100, 1: 200, 2: 150, 2: 200, 3: 150, 3: 200, 4: 150, 4: 200",
		},
		"it compounds when asked to": {
			"from=3 | add.cells=y | effects.0.duration=fields | effects.0.cell.Moulin=yes | " +
				"effects.0.changes.price.op=times | effects.0.changes.price.value=2 | effects.0.repeat=always",
			"rent", "1: 100, 1: 200, 2: 100, 2: 200, 3: 200, 3: 200, 4: 400, 4: 200",
		},
		"an aid": {
			"from=1 | every=3 | add.pay=y | effects.0.from=state | effects.0.to=:each | effects.0.amount=1 500 €",
			"Règle", "1: 1500, 1: 1500, 4: 1500, 4: 1500",
		},
		"a tax on the part above a threshold": {
			"to=1 | add.pay=y | effects.0.from=:each | effects.0.to=state | effects.0.mode=percent | " +
				"effects.0.amount=2,5 | effects.0.above=10 000",
			"Règle", "1: 250",
		},
		"the richest shares with all": {
			"to=1 | add.pay=y | effects.0.from=:richest | effects.0.to=:each | effects.0.shared=yes | effects.0.amount=101",
			"Règle", "1: 51, 1: 50",
		},
		"a tax on rents": {
			"moment=paid | to=1 | conditions.add=y | conditions.0.figure=reason | conditions.0.value=rent | add.pay=y | " +
				"effects.0.from=payee | effects.0.to=state | effects.0.mode=percent | effects.0.amount=10 | effects.0.base=paid",
			"Règle", "1: 10, 1: 20",
		},
		"an announcement is made once": {
			`from=2 | add.say=y | effects.0.text=C'est "la" {crise}`, "said", `2: C'est "la" {crise}`,
		},
		"even under a condition": {
			"conditions.add=y | conditions.0.figure=state.cash | conditions.0.value=0 | add.say=y | effects.0.text=Ouf",
			"said", "1: Ouf",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := &scenario{&fixture{t, f.Studio, f.dir}, village}
			s.build(strings.Split("name=Règle | "+c.uses, " | ")...)
			got := slices.DeleteFunc(s.played(villageDice...)[c.reason], func(line string) bool {
				return strings.HasSuffix(line, ": 0")
			})
			if strings.Join(got, ", ") != c.want {
				t.Errorf("got %q, want %s\n%s", got, c.want, s.text)
			}
			if warnings := s.game().Scenario().Warnings; len(warnings) > 0 {
				t.Errorf("%v\n%s", warnings, s.text)
			}
			own := s.list().Own
			if len(own) != 1 || own[0].Rule == nil || len(own[0].Lines) == 0 {
				t.Fatalf("listed as %+v", own)
			}
			s.rewrite("rules/remove", fields{"key": own[0].Key})
			if strings.Replace(s.text, `, "compounding"`, "", 1) != village {
				t.Errorf("removing it leaves\n%s", s.text)
			}
		})
	}
}

func TestALockdownWithAnAidAndALaterTax(t *testing.T) {
	t.Parallel()
	s := &scenario{openStudio(t, nil), child}
	s.build("name=Confinement", "from=8", "to=15", "add.close=y",
		"effects.0.cell.Boulangerie=yes", "effects.0.cell.Librairie=yes", "effects.0.cell.Brasserie=yes",
		"add.pay=y", "effects.1.from=state", "effects.1.to=:each", "effects.1.amount=500 €")
	s.build("name=Impôt sur la fortune", "from=20", "add.pay=y", "effects.0.from=:each", "effects.0.to=state",
		"effects.0.mode=percent", "effects.0.amount=5 %", "effects.0.above=10 000 €")
	const want = child + `
[[events]]
name = "Confinement"
when = "round in 8..15"
formulas.may_buy = "cell.name in ['Boulangerie', 'Librairie', 'Brasserie'] ? false : inherited"
formulas.rent = "cell.name in ['Boulangerie', 'Librairie', 'Brasserie'] ? 0 : inherited"
steps = [
  { each = "p in players", pay = 500, from = "state", to = "p" },
]

[[events]]
name = "Impôt sur la fortune"
when = "round >= 20"
steps = [
  { each = "p in players", when = "p.equity > 10_000", pay = "(p.equity - 10_000) * 5 / 100", from = "p", to = "state" },
]
`
	if s.text != want {
		t.Errorf("got\n%s", s.text)
	}
	s.checksClean()
}

func TestChangingARuleKeepsItsCommentsAndItsPlace(t *testing.T) {
	t.Parallel()
	const byHand = child + `
# The crisis.
[[events]]
name = "crise"    # short
when = "round in 10..14"    # five rounds
params = { yield_scale = "inherited / 2" }    # hard

[[events]]
steps = [{ roll = 6, as = "die" }]

[[events]]
name = "dividend"
when = "round >= 20"
`
	s := &scenario{openStudio(t, nil), byHand}
	own := s.list().Own
	if len(own) != 3 || own[0].Rule == nil || own[1].Rule != nil || own[2].Rule != nil {
		t.Fatalf("listed as %+v", own)
	}
	for _, rule := range own {
		if len(rule.Lines) == 0 {
			t.Errorf("%s has no sentence", rule.Title)
		}
	}
	changed := s.fill(own[0].Key, *own[0].Rule, "to=12", "effects.0.value=2,5").Rule
	s.rewrite("rules/write", fields{"key": own[0].Key, "rule": changed})
	if s.text != strings.NewReplacer("..14", "..12", "/ 2", "/ 2.5").Replace(byHand) {
		t.Errorf("got\n%s", s.text)
	}
	s.refuses("rules/write", s.request(fields{"key": own[0].Key, "rule": changed}), "has changed in the text")
	s.rewrite("rules/remove", fields{"key": own[1].Key})
	s.refuses("rules/remove", s.request(fields{"key": own[1].Key}), "no longer there")
}

func TestARuleIsBuiltInAnyLayout(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	for _, before := range []string{
		"\ufeffextends\u00a0= 'socialiste'\r\n[variables]\r\n# mine\r\nn = { type = 'int', start = 0 }\r\n",
		child + "variables.n = { type = 'int', start = 0 }\nevents = [{ steps = [{ add = 1, to = 'n' }] }]",
		"extends = 'public-goods'\n[[events]]\n[[events.steps]]\nsay = 'Un'\n[[tests]]\nexpect = ['true']\n",
	} {
		s := &scenario{f, before}
		s.build("name=Début", "moment=paid", "add.say=y", "effects.0.text=Bonjour", "effects.0.repeat=once")
		own := s.list().Own
		last := own[len(own)-1]
		if last.Rule == nil {
			t.Fatalf("this is not read back:\n%s", s.text)
		}
		renamed := s.fill(last.Key, *last.Rule, "name=Fin", "from=2").Rule
		s.rewrite("rules/write", fields{"key": last.Key, "rule": renamed})
		told := slices.DeleteFunc(s.played()["said"], func(line string) bool { return !strings.HasSuffix(line, "Bonjour") })
		if len(told) != 1 || strings.HasPrefix(told[0], "1:") || strings.Contains(s.text, "debut") {
			t.Errorf("it tells %q with\n%s", told, s.text)
		}
	}
}

func TestWhatTheBuilderRefuses(t *testing.T) {
	t.Parallel()
	s := &scenario{openStudio(t, nil), child}
	const aid = "name=Aide | add.pay=y | effects.0.from=state | effects.0.to=:each | effects.0.amount=5 | "
	const rent = "name=Gel | add.figure=y | effects.0.target=rent() | effects.0.op=divide | effects.0.value=2 | "
	for uses, want := range map[string]string{
		"name=Rien":                                     "Choisissez ce qui se passe",
		aid + "name=Dividend":                           "porte déjà ce nom",
		aid + "name=2":                                  "une lettre",
		aid + "from=9 | to=8":                           "avant de commencer",
		aid + "from=101":                                "s'arrête à la manche 100",
		aid + "effects.0.amount=-5":                     "supérieur à 0",
		aid + "effects.0.amount=10.000":                 "Tapez un nombre",
		aid + "effects.0.amount=5 %":                    "ne s'écrit pas avec %",
		aid + "effects.0.to=state":                      "aussi celui qui reçoit",
		rent + "effects.0.value=0":                      "supérieur à 0",
		rent + "moment=land":                            "demande le moment",
		rent + "add.close=y | effects.1.cell.Ferme=yes": "change déjà « loyer »",
		// This one shows only in play.
		"name=Folie | add.cells=y | effects.0.duration=fields | effects.0.cells=investment | effects.0.repeat=always | " +
			"effects.0.changes.price.op=times | effects.0.changes.price.value=1000000": "trop grand",
	} {
		rule := s.fill("", builder.Rule{}, strings.Split(uses, " | ")...).Rule
		s.refuses("rules/write?lang=fr", s.request(fields{"rule": rule}), want)
	}
	s.refuses("rules/fill", fields{"path": "mine.toml", "text": child + "oops"}, "The text has an error")
}

// BenchmarkFillRule measures what the builder does at each key that is typed.
func BenchmarkFillRule(b *testing.B) {
	folder, err := workspace.OpenFolder(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = folder.Close() }) // it was only read
	s := New(workspace.New(folder))
	for _, parent := range []string{"socialiste", "monopoly"} {
		request := ruleRequest{
			Source: workspace.Source{Path: "mine.toml", Text: "extends = '" + parent + "'"},
			Changes: map[string]string{
				"add.figure": "y", "effects.0.target": "rent()", "effects.0.op": "divide", "effects.0.value": "2",
			},
		}
		b.Run(parent, func(b *testing.B) {
			for b.Loop() {
				if reply, err := s.fillRule(call{b.Context(), engine.French}, request); err != nil || len(reply.Lines) == 0 {
					b.Fatal(reply.Problem, err)
				}
			}
		})
	}
}

func TestAnInheritedEventIsSwitchedOffAndOn(t *testing.T) {
	t.Parallel()
	s := &scenario{openStudio(t, nil), child}
	var switches []string
	for _, file := range s.list().Inherited {
		for _, rule := range file.Rules {
			if rule.Switch != "" {
				switches = append(switches, rule.Switch)
			}
		}
	}
	if !slices.Equal(switches, []string{"dividend"}) {
		t.Fatalf("these can be switched off: %q", switches)
	}
	s.rewrite("rules/switch", fields{"name": "dividend"})
	if paid := s.played()["dividend"]; paid != nil || !slices.Equal(s.list().Off, switches) {
		t.Errorf("it still pays %q, or is not listed:\n%s", paid, s.text)
	}
	if s.rewrite("rules/switch", fields{"name": "dividend", "on": true}); s.text != child {
		t.Errorf("got\n%s", s.text)
	}
}
