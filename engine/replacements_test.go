package engine_test

import (
	"reflect"
	"strings"
	"testing"

	"amrules/engine"
)

const watchedRent = `variables.seen = { type = "list of money", start = [] }
	[[events]]
	on = "round_end"
	steps = [{ add = "rent(seats[0], cells[1])", to = "seen" }]
	`

func TestEventsReplaceFormulasForAWhile(t *testing.T) {
	shop := `{ kind = "investment", name = "Shop", price = 1_000, yield = 10 }`
	runSituations(t, []situation{
		{
			name: "they stack in order, on what the files say, and never compound", cells: shop, rounds: 6,
			toml: `formulas.rent = "inherited * 2"
				` + watchedRent + `[[events]]
				when = "round in 2..4"
				formulas = { rent = "inherited / 2" }
				[[events]]
				when = "round in 4..5"
				formulas = { rent = "cell.name == 'Shop' ? inherited + 1 : inherited" }`,
			want: []string{"seen => 200+100+100+101+201+200"},
		},
		{
			name: "a cached field follows", cells: rest, rounds: 4,
			toml: `variables.seen = { type = "list of money", start = [] }
				events = [
					{ steps = [{ add = "seats[0].equity", to = "seen" }] },
					{ when = "round == 2", formulas = { equity = "inherited + 7" } }]`,
			want: []string{"seen => 2000+2000+2007+2000"},
		},
		{
			name: "a total follows", cells: shop, rounds: 3, players: player("prudent", 1, "'Shop'") + player("prudent", 500, ""),
			toml: `variables.seen = { type = "list of money", start = [] }
				formulas.worth = { takes = ["cell: investment"], is = "cell.price" }
				entities.player.derived.assets = "sum(player.investments, worth(#))"
				events = [
					{ when = "round == 2", formulas = { worth = "inherited / 4" } },
					{ steps = [{ add = "seats[0].assets", to = "seen" }] }]`,
			want: []string{"seen => 1000+250+1000"},
		},
		{
			name: "forty of them fit", cells: shop,
			toml: watchedRent + strings.Repeat("[[events]]\nformulas.rent = 'cell.price > 5 ? inherited + 1 : inherited'\n", 40),
			want: []string{"seen => 140"},
		},
	})
}

const strike = `extends = "socialiste"
	max_rounds = 30
	[[events]]
	when = "round in 3..20"
	formulas = { rent = "inherited / 2", equity = "inherited + 100", may_buy = "cell.price < 3_000 && inherited" }
	[[events]]
	when = "round >= 15"
	formulas.rent = "inherited + 3"`

func TestReplacedFormulasInMachineCode(t *testing.T) {
	t.Parallel()
	if !agreesNatively(t, load(t, write(t, "strike.toml", strike), engine.Options{})) {
		t.Error("the machine code did not play the game")
	}
}

func TestReplacedFormulasAreSaved(t *testing.T) {
	t.Parallel()
	game := load(t, write(t, "strike.toml", strike), engine.Options{})
	match := game.Start(engine.Setup{Seed: 3, Saveable: true})
	for range 5 {
		mustAdvance(t, match)
	}
	got := mustPlay(t, resumed(t, match, engine.Options{}, engine.Setup{}), nil)
	if want := mustPlay(t, match, nil); !reflect.DeepEqual(got.Players, want.Players) {
		t.Errorf("the resumed game ends with\n%v, want\n%v", got.Players, want.Players)
	}
}

func TestAnAmountIsExplainedByTheFormulaInForce(t *testing.T) {
	t.Parallel()
	const rules = "cell.price * cell.yield * yield_scale / 100"
	var got []string
	listen := func(e engine.Event) {
		if e.Why != nil && e.Why.Label.En == "rent" {
			line := e.Why.Formula.Text
			if first := e.Why.Parts[0]; first.Text == "inherited" {
				line += " < " + first.Formula.Text
			}
			got = append(got, line)
		}
	}
	profile := situation{
		cells:   `{ kind = "investment", name = "Shop", price = 1_000, yield = 10 }`,
		players: player("prudent", 1, "'Shop'") + player("prudent", 500, ""),
		toml: `events = [
			{ when = "round in 2..3", formulas = { rent = "inherited / 2" } },
			{ when = "round >= 3", formulas = { rent = "inherited + 1" } }]`,
	}.profile()
	game := load(t, write(t, "explained.toml", profile), engine.Options{Explain: true, Rounds: 4})
	mustPlay(t, game.Start(engine.Setup{Dice: []int{1, 1, 2, 2, 2, 2, 2, 2}, Listen: listen}), nil)
	want := []string{rules, "inherited / 2 < " + rules, "inherited + 1 < inherited / 2", "inherited + 1 < " + rules}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
