package state_test

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

func resultOf(why *engine.Explanation) engine.Value {
	if !why.Rounded.IsNil() {
		return why.Rounded
	}
	return why.Value
}

// explainedPayments is a listener that is given each payment with the explanation just before it.
func explainedPayments(t *testing.T, visit func(payment engine.Event, why *engine.Explanation)) func(engine.Event) {
	var why *engine.Explanation
	return func(e engine.Event) {
		switch {
		case e.Kind == engine.Paid && why == nil:
			t.Errorf("round %d: %q has no explanation", e.Round, e.Text)
		case e.Kind == engine.Paid:
			visit(e, why)
		}
		why = e.Why
	}
}

func TestEveryPaymentIsExplainedDownToItsAmount(t *testing.T) {
	enginetest.ForEachProfile(t, func(t *testing.T, name string, _ *engine.Game) {
		game, plain := enginetest.Load(t, name, engine.Options{Explain: true, Rounds: 60}), enginetest.Load(t, name, engine.Options{Rounds: 60})
		for seed := range int64(4) {
			listen := explainedPayments(t, func(payment engine.Event, why *engine.Explanation) {
				if got, want := resultOf(why).Format(engine.English), payment.Value.Format(engine.English); got != want {
					t.Errorf("seed %d, round %d: %q is explained as %s", seed, payment.Round, payment.Text, outline(*why))
				}
			})
			got := enginetest.MustPlay(t, game.Start(engine.Setup{Seed: seed, Listen: listen}), nil)
			if want := enginetest.MustPlay(t, plain.Start(engine.Setup{Seed: seed}), nil); !reflect.DeepEqual(got, want) {
				t.Errorf("seed %d: explaining changes the game", seed)
			}
		}
	})
}

func outline(x engine.Explanation) string {
	var parts []string
	for _, part := range x.Parts {
		parts = append(parts, outline(part))
	}
	line := x.Text
	if line == "" {
		line = x.Label.En
	}
	if line += " = " + x.Value.Precise(engine.English); parts != nil {
		line += " [" + strings.Join(parts, "; ") + "]"
	}
	return line
}

func TestHowPaymentsAreExplained(t *testing.T) {
	const world = `extends = "neoliberal"
		order = "listed"
		cells = [{ kind = "rest" }, { kind = "investment", price = 1000, yield = 5 }]
		players = [{ strategy = "prudent", name = "Ada", cash = 100, owns = [1] }, { strategy = "prudent", name = "Bob", cash = 50 }]
		params.fee = { type = "int", default = 300 }
		`
	for steps, want := range map[string]string{
		`{ pay = 5, from = "state", to = "seats[0]" }`: "5 = €5",
		// Ada must first sell.
		`{ pay = "fee", from = "seats[0]", to = "state" }`: "fee = €300",
		`{ pay = "fee", from = "seats[1]", to = "state" }`: "what Bob can pay of it = €50 [fee = €300]",
		`{ pay = "fee + 1", from = "state", among = "players" }`: "€301 shared among 2, with what is left over going to the first ones = €150 " +
			"[fee + 1 = €301 [fee = 300]]",
		`{ each = "p in players", pay = "p.cash / 10", from = "p", to = "state", as = "raised" }, { pay = "raised", from = "state", to = "seats[0]" }`: "" +
			"raised = €15 [total = €15 [p.cash / 10 = €10 [p.cash = €100]; p.cash / 10 = €5 [p.cash = €50]]]",
		`{ let = "half", be = "seats[0].cash / 2" }, { pay = "half + 1", from = "state", to = "seats[0]" }`: "" +
			"half + 1 = €51 [half = €50 [seats[0].cash / 2 = €50 [seats[0].cash = €100]]]",
		`{ let = "x", be = "seats[1].cash" }, { each = "i in 1..40", set = "x", to = "x + x - x" }, { pay = "x", from = "state", to = "seats[0]" }`: "x = €50",
	} {
		path := enginetest.Write(t, "p.toml", world+"events = [{ on = 'setup', steps = ["+steps+"] }]")
		var last string
		match := enginetest.Load(t, path, engine.Options{Explain: true}).Start(engine.Setup{Listen: explainedPayments(t, func(e engine.Event, why *engine.Explanation) {
			if e.Round == 0 {
				last = outline(*why)
			}
		})})
		if enginetest.MustAdvance(t, match); !strings.HasPrefix(last, want) {
			t.Errorf("%s\ngives %s\nwant  %s", steps, last, want)
		}
	}
}

// The payment that waits for a person to sell is still explained, even if the game was saved meanwhile.
func TestAPaymentIsExplainedAfterAQuestionAndASave(t *testing.T) {
	game := enginetest.Load(t, enginetest.Write(t, "p.toml", `extends = "neoliberal"
		order = "listed"
		cells = [{ kind = "rest" }, { kind = "investment", price = 1000, yield = 5 }, { kind = "investment", price = 1200, yield = 5 }]
		players = [{ strategy = "human", cash = 100, owns = [1, 2] }, { strategy = "prudent" }]
		events = [{ when = "round == 1", steps = [{ pay = "seats[0].cash * 3", from = "seats[0]", to = "state", for = "levy" }] }]`), engine.Options{})
	match := game.Start(engine.Setup{Saveable: true})
	enginetest.MustAdvance(t, match)
	data, _ := match.Save()
	var told []string
	listen := explainedPayments(t, func(e engine.Event, why *engine.Explanation) {
		told = append(told, fmt.Sprint(e.Name, ": ", outline(*why)))
	})
	match, err := enginetest.ReadSave(t, data).Resume(engine.ResumeOptions{Explain: true, Rounds: 1, Listen: listen})
	if err != nil {
		t.Fatal(err)
	}
	enginetest.MustPlay(t, match, nil)
	if want := "levy: seats[0].cash * 3 = €300 [seats[0].cash = €100]"; len(told) < 2 || !strings.HasPrefix(told[0], "buyback") || told[1] != want {
		t.Errorf("got %q, want a buyback, then %q", told, want)
	}
}

// Explaining runs the game without the optimizer, and with every name wrapped; it must still be the same game.
func TestExplainedAmountsAreThosePaid(t *testing.T) {
	enginetest.ForEachEconomy(t, func(t *testing.T, name string, game *engine.Game) {
		_, want := enginetest.Play(t, game, engine.Setup{Seed: 5})
		explained := enginetest.Load(t, "builtin:"+name, engine.Options{Explain: true})
		if _, got := enginetest.Play(t, explained, engine.Setup{Seed: 5}); got != want {
			t.Error("the explained game is another one")
		}
		var last *engine.Explanation
		rents := 0
		enginetest.MustPlay(t, explained.Start(engine.Setup{Seed: 5, Listen: func(e engine.Event) {
			if e.Why != nil && e.Why.Text == "rent(player, cell)" {
				last = e.Why
			}
			if e.Kind == engine.Paid && e.Name == "rent" {
				if rents++; last == nil || cmp.Or(last.Rounded.Int(), last.Value.Int()) != e.Owed.Int() || len(last.Parts) == 0 {
					t.Fatalf("a rent of %s is explained as %+v", e.Owed, last)
				}
			}
		}}), nil)
		if rents == 0 {
			t.Error("no rent was paid")
		}
	})
}
