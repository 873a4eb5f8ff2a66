package engine_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

// The situations that come with the rules are [[tests]] in rules/antimonopoly.toml. These cover the params, the formulas
// and the moments. In them A and B are the first two seats. On the board of `owing`, A rolls 1 and lands on B's Mill, and B
// then rolls 1 and lands on it too, which does nothing.

func investment(name string, price int) string {
	return fmt.Sprintf("{ kind = 'investment', name = '%s', price = %d, yield = 0 },", name, price)
}

func owing(rent int) string {
	return fmt.Sprintf("{ kind = 'investment', name = 'Mill', price = %d, yield = 100 },", rent)
}

func player(strategy string, cash int, owns string) string {
	return fmt.Sprintf("{ strategy = '%s', cash = %d, owns = [%s] },", strategy, cash, owns)
}

var (
	miller    = player("aggressive", 0, "'Mill'")
	bystander = player("aggressive", 1, "")
)

func TestParams(t *testing.T) {
	const subsidy = "{ kind = 'subsidy', amount = 500 }, { kind = 'rest' }"
	runSituations(t, []situation{
		{ // Otherwise an empty purse would count as a failure.
			name: "paying its last unit is not failing", cells: subsidy, toml: "params.state_start_cash = 1000",
			want: []string{"state.cash => 0"}, end: "round_limit",
		},
		{ // Otherwise the overdraft would be ignored, or have no floor.
			name: "the State borrows down to its overdraft", cells: subsidy, toml: "params = { state_start_cash = 0, state_overdraft = 700 }",
			want: []string{"state.cash => -700", "A.cash => 2500", "B.cash => 2200"}, end: "state_failed",
		},
		{ // In floats this is 34.49999999999999, which would round down.
			name: "money rounds as on a calculator", cells: "{ kind = 'tax', on = 'cash', rate = 1.15 }", toml: "params.start_cash = 3000",
			want: []string{"A.cash => 2965"},
		},
		{ // Otherwise "below the floor" would include the floor itself.
			name: "tax is due from the floor up", cells: "{ kind = 'tax', on = 'cash', rate = 10 }", toml: "params = { tax_floor = 1000, tax_scale = 2 }",
			players: player("aggressive", 999, "") + player("aggressive", 1000, ""),
			want:    []string{"A.cash => 999", "B.cash => 800"},
		},
		{ // Otherwise each sale would lower the tax that forced it.
			name:  "a property tax is worked out before any sale",
			cells: "{ kind = 'tax', on = 'holdings', rate = 10 }," + investment("a", 400) + investment("b", 600), players: player("aggressive", 0, "'a', 'b'") + bystander,
			want: []string{"A.cash => 100", "A.holdings => 600"},
		},
		{ // Otherwise the cell's own cap would win, or equal holdings would be illegal.
			name: "antitrust_cap replaces a cell's cap, and equal holdings are legal", toml: "params = { antitrust_cap = 600, buyback = 10 }",
			cells: "{ kind = 'antitrust', cap = 0 }," + investment("a", 400) + investment("b", 600), players: player("aggressive", 0, "'a', 'b'") + bystander,
			want: []string{"A.cash => 40", "A.holdings => 600"},
		},
		{ // Otherwise a scaled price could be free, or lose the board's figure.
			name: "prices are scaled once, rounded, and at least 1", toml: "params.price_scale = 0.1",
			cells: investment("a", 25) + investment("b", 2),
			want:  []string{"cells[1].price => 3", "cells[1].list_price => 25", "cells[2].price => 1", "A.holdings => 3"},
		},
		{ // Otherwise a player with exactly the price could not buy, and one short of it could.
			name: "buying needs the price in cash", cells: investment("a", 100),
			players: player("aggressive", 99, "") + player("aggressive", 100, ""),
			want:    []string{"cells[1].owner => 2", "B.out => no"},
		},
		{ // Otherwise a player's own param would be shared with the others, or ignored.
			name: "prudent stops at its own max_investments", cells: investment("a", 10),
			players: "{ strategy = 'prudent', max_investments = 0 }, { strategy = 'prudent' }",
			want:    []string{"cells[1].owner => 2"},
		},
	})
}

func TestFormulas(t *testing.T) {
	runSituations(t, []situation{
		{ // Otherwise the formula would override a player's own cash, or start_equity would miss the deal and set-up.
			name: "starting_cash gives way to cash, and start_equity comes last", cells: "{ kind = 'rest' }," + investment("a", 300),
			players: "{ strategy = 'prudent', owns = ['a'] }, { strategy = 'prudent', cash = 7 }",
			toml: `formulas.starting_cash = "inherited * 2 + player.seat"
				events = [{ on = "setup", steps = [{ pay = 10, from = "state", to = "seats[0]" }] }]`,
			want: []string{"A.start_equity => 4311", "B.start_equity => 7", "state.cash => 9990"},
		},
		{ // Otherwise aggressive, which always says yes, would escape the ban.
			name: "may_buy binds every strategy", cells: investment("a", 10), toml: `formulas.may_buy = "player.seat == 2"`,
			want: []string{"cells[1].owner => 2"}, told: []string{"Player 1 is not allowed to buy it."},
		},
		{ // Otherwise rent could only ever go to a player.
			name: "landlord may be the State", cells: owing(100), players: player("aggressive", 500, "") + miller,
			toml: `formulas.landlord = "player.seat == 1 ? state : inherited"`,
			want: []string{"state.cash => 10100", "B.cash => 0"},
		},
		{ // Rounding inherited first would give 2 × 1, not 1.
			name: "inherited is not rounded", cells: owing(1), players: player("aggressive", 500, "") + miller,
			toml: "params.yield_scale = 0.5\nformulas.rent = 'inherited * 2'",
			want: []string{"B.cash => 1"},
		},
		{ // Otherwise tax would scale the rate twice, or subsidy ignore its scale.
			name: "tax sees base and the scaled rate", cells: "{ kind = 'tax', on = 'cash', rate = 5 }, { kind = 'subsidy', amount = 10 }", dice: []int{1, 2},
			toml: "params = { tax_scale = 3, subsidy_scale = 4 }\nformulas = { tax = 'base / 1000 + rate', subsidy = 'inherited + 1' }",
			want: []string{"A.cash => 1983", "B.cash => 2041"},
		},
		{ // Testing the cap anew after each sale would chase it down to nothing.
			name: "cap is worked out once", toml: "formulas = { cap = 'player.holdings - 1', resale = 'cell.price' }",
			cells: "{ kind = 'antitrust', cap = 0 }," + investment("a", 400) + investment("b", 600), players: player("aggressive", 0, "'a', 'b'") + bystander,
			want: []string{"A.cash => 400", "A.holdings => 600"},
		},
		{ // Otherwise a debt would count in the results but never put anyone out, and their investments would stay theirs.
			name: "equity decides who is out, whose investments return", toml: "formulas.equity = 'inherited - 2500'",
			cells: "{ kind = 'rest' }," + investment("a", 400), players: player("aggressive", 2000, "'a'") + player("aggressive", 3000, ""),
			want: []string{"A.out => yes", "cells[2].owner => none", "B.equity => 500", "A.cash => 2000"}, end: "last_player",
		},
		{ // Otherwise a player ruined in another's turn would be out before their own.
			name: "is_out is tested at the end of one's own turn", cells: "{ kind = 'rest' }", toml: "formulas.is_out = 'player.seat == 1 && seats[1].at.index == 1'",
			want: []string{"A.out => no"},
		},
		{ // Otherwise moving back would leave the ring, or count as passing the start.
			name: "distance may be negative", cells: "{ kind = 'rest' }, { kind = 'rest' }", dice: []int{1, 6},
			toml: `formulas.distance = "-die"
				events = [{ on = "pass_start", steps = [{ pay = 1, from = "state", to = "player" }] }]`,
			want: []string{"A.at => 2", "B.at => 0", "state.cash => 10000"},
		},
	})
}

func TestMoments(t *testing.T) {
	runSituations(t, []situation{
		{ // Otherwise a long move would pay one salary, or pay it after the tax.
			name: "pass_start comes once a lap, before the cell", cells: "{ kind = 'tax', on = 'cash', rate = 50 }", dice: []int{5, 2},
			toml: `events = [{ on = "pass_start", steps = [{ pay = 100, from = "state", to = "player" }] }]`,
			want: []string{"A.cash => 1100", "B.cash => 2100"},
		},
		{ // Otherwise the event would not see the purchase.
			name: "land comes after the cell", cells: investment("a", 100),
			toml: `events = [{ on = "land", when = "cell.owner == player", steps = [{ say = "{player} has {cell}" }] }]`,
			told: []string{"(purchase)", "Player 1 has a"},
		},
		{ // Otherwise a loan would come too late to save the investment.
			name: "short comes before any sale", cells: owing(500) + investment("a", 400), players: player("aggressive", 100, "'a'") + miller,
			toml: `events = [{ on = "short", steps = [{ pay = "owed - player.cash", from = "state", to = "player" }] }]`,
			want: []string{"A.holdings => 400", "B.cash => 500"},
		},
		{ // Otherwise a fee for being short would make the player short again, without end.
			name: "short does not come for payments inside it", cells: owing(500), players: player("aggressive", 100, "") + miller,
			toml: `variables.times = { type = "int", start = 0 }
				events = [{ on = "short", steps = [{ add = 1, to = "times" }, { pay = 150, from = "player", to = "state" }] }]`,
			want: []string{"times => 1", "state.cash => 10100", "B.cash => 0"},
		},
		{ // Otherwise a levy between turns would find nobody to ask, or put the payer out at once.
			name: "short also comes out of turn", cells: "{ kind = 'rest' }", players: player("aggressive", 5, "") + bystander,
			toml: `events = [
				{ on = "round_end", steps = [{ pay = 9, from = "seats[0]", to = "state" }] },
				{ on = "short", steps = [{ say = "{player} lacks {owed}" }] }]`,
			want: []string{"A.cash => 0", "A.out => no"}, told: []string{"Player 1 lacks €9"},
		},
		{ // Otherwise the State would take everything before an heir could.
			name: "out comes before the investments return", cells: "{ kind = 'rest' }," + investment("a", 1) + investment("b", 1),
			players: player("prudent", 5, "'a', 'b'") + bystander,
			toml: `formulas.is_out = "player.seat == 1"
				events = [{ on = "out", steps = [{ set = "player.investments[0].owner", to = "players[0]" }] }]`,
			want: []string{"map(cells, .owner) => none+none+2+none"},
		},
		{ // Otherwise help given at the end of a turn would come too late.
			name: "turn_end comes before going out, and out after", cells: "{ kind = 'rest' }", players: "{ strategy = 'prudent', cash = 0, count = 3 }",
			toml: `events = [
				{ on = "turn_end", when = "player.seat != 2", steps = [{ pay = 1, from = "state", to = "player" }] },
				{ on = "out", steps = [{ say = "{player} leaves {len(players)}" }] }]`,
			want: []string{"map(seats, .out) => no+yes+no"}, told: []string{"Player 2 leaves 2"},
		},
	})
}

// Otherwise equals would get different ranks, only one would win, or the first one out would outrank the last.
func TestRankingAndGini(t *testing.T) {
	s := situation{cells: "{ kind = 'rest' }", players: player("prudent", 0, "") + player("prudent", 300, "") + player("prudent", 100, "") +
		player("prudent", 300, "") + player("prudent", 0, "")}
	result, _ := play(t, load(t, write(t, "p.toml", s.profile()), engine.Options{Rounds: 2}), engine.Setup{})
	var ranks []int
	for _, p := range result.Players {
		ranks = append(ranks, p.Rank)
	}
	if !slices.Equal(ranks, []int{5, 1, 3, 1, 4}) || !slices.Equal(result.Winners, []int{2, 4}) || result.Turns != 8 {
		t.Errorf("ranks %v, winners %v, %d turns", ranks, result.Winners, result.Turns)
	}
	// The differences over ordered pairs add up to 3,600, and the mean is 140.
	if got, want := result.Metrics.Get("gini").Float(), 3600.0/25/280; math.Abs(got-want) > 1e-12 {
		t.Errorf("gini is %v, want %v", got, want)
	}
}

// A slip in copying the board would change every figure measured on it.
func TestClassicBoardIsThePublishedOne(t *testing.T) {
	file, err := os.Open("../../shared/games/antimonopoly/board.csv")
	if err != nil {
		t.Skip("the published board is not beside this checkout")
	}
	defer func() { _ = file.Close() }()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var profile strings.Builder
	profile.WriteString("rules = 'antimonopoly'\nplayers = [{ strategy = 'prudent', count = 2 }]\n[results.game]\n")
	for _, column := range rows[0] {
		fmt.Fprintf(&profile, "%s = 'map(cells, .%[1]s)'\n", column)
	}
	result, err := load(t, write(t, "p.toml", profile.String()), engine.Options{}).Start(engine.Setup{}).Result()
	if err != nil {
		t.Fatal(err)
	}
	for c, column := range rows[0] {
		values := result.Values.Get(column).Items()
		if len(values) != len(rows)-1 {
			t.Fatalf("%d cells, want %d", len(values), len(rows)-1)
		}
		for i, row := range rows[1:] {
			if got := values[i]; got.IsNil() != (row[c] == "") || !got.IsNil() && got.String() != row[c] {
				t.Errorf("cell %d: %s is %s, want %q", i, column, got, row[c])
			}
		}
	}
}
