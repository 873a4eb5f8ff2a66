package builder

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/engine"
)

// orchard is a game of a user's own, without a label or a board.
const orchard = `min_players = 2
max_rounds = 30
players = [{ strategy = "random", count = 2 }, { strategy = "random", group = "l'équipe" }]
params.harvest = { type = "int", default = 3, min = 1, max = 9 }
params.weather = { type = ["dry", "wet"], default = "dry" }
variables.trees = { type = "int", start = 10 }
formulas.wage = { takes = ["picker: player"], type = "money", is = "harvest * (weather == 'dry' ? 2 : 1)" }
entities.player = { fields.purse = { type = "money", start = 50 }, account.field = "purse" }
entities.farm = { single = true, fields.till = { type = "money", start = 900 }, account.field = "till" }
moments.rest = { sees = ["worker: player", "hours: int"] }
results.ranking = ["player.purse"]
[actions.turn]
takes = ["player: player"]
steps = [
  { pay = "wage(player)", from = "farm", to = "player" }, { add = 1, to = "trees" },
  { let = "worker", be = "player" }, { let = "hours", be = 2 }, { moment = "rest" },
]
`

var (
	seed  = flag.Uint64("seed", 1, "the seed of the random rules")
	tries = flag.Int("tries", 16, "how many random rules to try in each game")
)

func load(contents string) (*engine.Game, error) {
	files := fstest.MapFS{"mine.toml": {Data: []byte(contents)}, "orchard.toml": {Data: []byte(orchard)}}
	return engine.Load("mine.toml", engine.Options{Files: files, Rounds: 10})
}

func child(parent string) string { return fmt.Sprintf("extends = %q\n", parent) }

func written(t *testing.T, parent string, event Event) string {
	t.Helper()
	doc := tomledit.Parse(child(parent))
	event.Add(doc, 0)
	contents, err := doc.Text()
	if err != nil {
		t.Fatalf("%+v: %v", event, err)
	}
	return contents
}

func readBack(t *testing.T, b *Builder, contents string) (Rule, bool) {
	t.Helper()
	var file struct{ Events []map[string]any }
	if err := toml.Unmarshal([]byte(contents), &file); err != nil {
		t.Fatal(err)
	}
	event, fits := EventOf(file.Events[0])
	rule, isExact := b.Read(event)
	return rule, fits && isExact
}

func controlsOf(blocks []Block) (controls []Control) {
	for _, block := range blocks {
		controls = append(controls, slices.Concat(block.Rows...)...)
	}
	return controls
}

// fillAtRandom uses the controls as anybody might, and gives up on a rule that they refuse.
func fillAtRandom(b *Builder, random *rand.Rand) (Form, bool) {
	texts := []string{"Impôt « spécial »", `l'aide "d'État" \ {x}`, "a && b ? c : d", "税金 #1"}
	numbers := []string{"1", "2", "3", "5", "8", "50", "1 500", "2.5", "0,5", "0"}
	form, seen := b.Fill(Rule{}, nil), map[string]bool{}
	for range 1 + random.IntN(3) {
		buttons := controlsOf(form.What[len(form.What)-1:])
		form = b.Fill(form.Rule, map[string]string{buttons[random.IntN(len(buttons))].Path: "pressed"})
	}
	for range 250 {
		controls := controlsOf(slices.Concat(form.When, form.What[:len(form.What)-1]))
		i := slices.IndexFunc(controls, func(c Control) bool {
			return c.Path != "" && (!seen[c.Path] || c.Missing || c.Problem != "")
		})
		if i < 0 {
			break
		}
		c, value := controls[i], controls[i].Value
		seen[c.Path] = true
		switch isNeeded := c.Missing || c.Problem != ""; {
		case c.Kind == "text":
			value = texts[random.IntN(len(texts))]
		case c.Kind == "number" && (isNeeded || random.IntN(3) == 0):
			value = numbers[random.IntN(len(numbers))]
		case c.Kind == "menu" && (c.Path != "moment" || random.IntN(2) == 0):
			value = c.Choices[random.IntN(len(c.Choices))].ID
		case c.Kind == "tick" && random.IntN(4) == 0, c.Kind == "button" && random.IntN(3) == 0:
			value = ticked
		}
		if value != c.Value {
			form = b.Fill(form.Rule, map[string]string{c.Path: value})
		}
	}
	return form, form.Problem == ""
}

// shown is what a user sees in the controls of a rule, with each number in one spelling.
func shown(b *Builder, rule Rule) (values []string) {
	form := b.Fill(rule, nil)
	for _, c := range controlsOf(slices.Concat(form.When, form.What)) {
		if c.Kind == "number" {
			c.Value = b.literal(c.Value)
		}
		values = append(values, c.Label+"="+c.Value)
	}
	return values
}

// hasOneSpelling is false for a rule that says something in a roundabout way, and is read back in the plain one.
func hasOneSpelling(b *Builder, rule Rule) bool {
	e := rule.Effects[0]
	_, _, every := b.period(rule)
	return len(rule.Effects) == 1 && b.literal(rule.Every) == every && b.literal(e.Payment.Above) != "0" &&
		!strings.Contains(fmt.Sprint(e), groupField) && len(e.Cells.Names) < 2
}

func TestRulesFromTheMenusLoadPlayAndAreReadBack(t *testing.T) {
	t.Parallel()
	for i, parent := range []string{"socialiste", "monopoly", "public-goods", "orchard.toml", "europe-covid"} {
		t.Run(parent, func(t *testing.T) {
			t.Parallel()
			game, err := load(child(parent))
			if err != nil {
				t.Fatal(err)
			}
			language := []engine.Language{engine.French, engine.English}[i%2]
			b, random, built := New(game, language), rand.New(rand.NewPCG(*seed, uint64(i))), 0
			for range *tries {
				if form, isWhole := fillAtRandom(b, random); isWhole {
					tryRule(t, b, parent, form.Rule)
					built++
				}
			}
			if built < *tries/4 {
				t.Errorf("only %d rules were whole", built)
			}
		})
	}
}

func tryRule(t *testing.T, b *Builder, parent string, rule Rule) {
	t.Helper()
	contents := written(t, parent, b.Write(rule))
	mayCompound := slices.ContainsFunc(rule.Effects, func(e Effect) bool { return e.Kind == sets && e.Repeat == always })
	game, err := load(contents)
	if err != nil {
		if !strings.Contains(err.Error(), "[endless-formula]") { // as when a figure changes for those who have much of it
			t.Errorf("%v\n%s", err, contents)
		}
		return
	}
	for _, warning := range game.Scenario().Warnings {
		if warning.Code != "compounding" || !mayCompound {
			t.Errorf("%s\n%s", warning.Format(engine.English), contents)
		}
	}
	if _, err := game.Start(engine.Setup{}).Play(nil); err != nil && !strings.Contains(err.Error(), "[overflow]") {
		t.Errorf("%v\n%s", err, contents)
	}
	isWorded := func(plain engine.PlainRule) bool { return plain.Name == oneLine(rule.Name) }
	if !slices.ContainsFunc(game.PlainRules(), isWorded) {
		t.Errorf("this is not put into words:\n%s", contents)
	}
	again, isExact := readBack(t, New(game, b.language), contents)
	if !isExact {
		t.Errorf("this is not read back:\n%s\nbut as\n%s", contents, written(t, parent, b.Write(again)))
	}
	other := map[engine.Language]engine.Language{engine.French: engine.English, engine.English: engine.French}
	if _, isExact := readBack(t, New(game, other[b.language]), contents); !isExact {
		t.Errorf("this is not read back in the other language:\n%s", contents)
	}
	if got, want := shown(b, again), shown(b, b.shortened(rule)); hasOneSpelling(b, rule) && !slices.Equal(got, want) {
		t.Errorf("the controls hold\n%q, want\n%q", got, want)
	}
}

func TestOnlyWhatTheMenusCanSayIsReadBack(t *testing.T) {
	t.Parallel()
	game, err := load(child("socialiste"))
	if err != nil {
		t.Fatal(err)
	}
	b := New(game, engine.French)
	for event, want := range map[string]bool{
		`formulas = { rent = "cell.name in ['Bakery', 'Ferme'] ? 0 : inherited" }`:                       true,
		`formulas = { rent = "cell.name in ['Gone'] ? 0 : inherited" }`:                                  true,
		`steps = [{ each = "p in players", when = "p.cash < 2000", pay = 5, from = "state", to = "p" }]`: true,
		`steps = [{ each = "p in seats", pay = 5, from = "state", to = "p" }]`:                           false,
		`steps = [{ pay = 5, from = "state", among = "players", as = "paid" }]`:                          false,
		`steps = [{ pay = 5, from = "state", among = "players", say = false }]`:                          false,
		`steps = [{ say = "Manche {round}" }]`:                                                           false,
		`steps = [{ say = { en = "Hello", fr = "Bonjour" } }]`:                                           false,
		`steps = [{ set = "yield_scale", to = "yield_scale / 2" }]`:                                      false,
		"last = true\nsteps = [{ say = 'Bonjour' }]":                                                     false,
		"when = 'round > 3 || round < 2'\nsteps = [{ say = 'Bonjour' }]":                                 false,
		`params = { yield_scale = "inherited / round" }`:                                                 false,
	} {
		if _, got := readBack(t, b, "[[events]]\nname = 'x'\n"+event); got != want {
			t.Errorf("%s: read back is %v", event, got)
		}
	}
}
