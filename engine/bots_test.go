package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

// boardMaker writes small and odd boards, which are valid but which nobody designed a bot for.
type boardMaker struct {
	*rand.Rand
	strings.Builder
}

func newBoardMaker(seed int64) *boardMaker {
	return &boardMaker{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
}

func (b *boardMaker) line(format string, values ...any) {
	fmt.Fprintf(&b.Builder, format+"\n", values...)
}

func (b *boardMaker) among(values ...any) any { return values[b.IntN(len(values))] }

func (b *boardMaker) players(count int, strategies ...any) {
	b.line("players = [")
	for range count {
		b.line("{ strategy = %q },", b.among(strategies...))
	}
	b.line("]")
}

// railMap may be disconnected, and may have no tickets.
func (b *boardMaker) railMap() {
	cities := 2 + b.IntN(6)
	ends := func() string {
		from := b.IntN(cities)
		return fmt.Sprintf("from = 'c%d', to = 'c%d'", from, (from+1+b.IntN(cities-1))%cities)
	}
	b.line("rules = 'rails'\ncities = [")
	for city := range cities {
		b.line("{ id = 'c%d', x = %d, y = %d },", city, b.IntN(100), b.IntN(100))
	}
	b.line("]\nroutes = [")
	for route := range 1 + b.IntN(9) {
		length := 1 + b.IntN(b.among(3, 8).(int))
		kind := b.among("colour = 'red'", "colour = 'blue'", "colour = 'grey'", "colour = 'red', tunnel = true",
			"colour = 'grey', tunnel = true", fmt.Sprint("colour = 'grey', locomotives = ", 1+b.IntN(length)))
		shared := fmt.Sprintf("%s, length = %d, %s", ends(), length, kind)
		if b.IntN(4) > 0 {
			b.line("{ %s },", shared)
		} else {
			b.line("{ id = 'a%[1]d', twin = 'b%[1]d', %[2]s }, { id = 'b%[1]d', twin = 'a%[1]d', %[2]s },", route, shared)
		}
	}
	b.line("]\ntickets = [")
	for range b.among(0, 2, 9, 25).(int) {
		b.line("{ kind = %q, %s, points = %d },", b.among("short", "short", "long"), ends(), b.IntN(20))
	}
	b.line("]")
	b.line("params = { wagons = %d, stations = %d, start_cards = %d, last_wagons = %d }",
		b.among(1, 6, 45, 45), b.IntN(5), b.among(0, 4, 20), b.among(0, 2))
}

func (b *boardMaker) fewCards() {
	b.line("colours = [{ id = 'grey', cards = 0, shade = '' },")
	for _, colour := range []string{"red", "blue", "locomotive"} {
		b.line("{ id = %q, cards = %d, shade = '' },", colour, b.among(0, 1, 4, 9, 14))
	}
	b.line("]")
}

// monopolyBoard may lack a jail, a station or the cards of a deck, and may mix kinds in a group.
func (b *boardMaker) monopolyBoard() {
	cells := 1 + b.IntN(12)
	b.line("rules = 'monopoly'\ndistricts = [{ id = 'a' }, { id = 'b' }, { id = 'c' }]\ncells = [")
	for range cells {
		property := fmt.Sprintf("group = %q, price = %d, rent0 = %d, rent1 = 30",
			b.among("a", "b", "c"), b.among(0, 1, 60, 401), b.among(0, 5, 900))
		street := fmt.Sprintf("'street', %s, house_cost = %d, rent2 = 0, rent3 = 90, rent4 = 90, rent5 = 2000",
			property, b.among(0, 1, 50))
		b.line("{ kind = %s },", b.among(street, street, street, street, "'utility', "+property,
			"'station', rent2 = 0, rent3 = 9, "+property, "'tax', tax = 700", "'go'", "'jail'", "'go_to_jail'",
			"'parking'", "'chance'", "'chest'"))
	}
	// With cards that are put back at once, a deck whose cards all lead to another draw would be a game without end.
	isPutBack := b.IntN(2) == 0
	b.line("]\nparams.draw_with_replacement = %t\ncards = [", isPutBack)
	if isPutBack {
		b.line("{ deck = 'chance', kind = 'arrest' }, { deck = 'chest', kind = 'jail_card' },")
	}
	for range b.IntN(7) {
		b.line("{ deck = %q, kind = %s },", b.among("chance", "chest"), b.among(
			fmt.Sprint("'advance_to', cell = ", b.IntN(cells)), fmt.Sprint("'back_to', cell = ", b.IntN(cells)),
			"'move_back', steps = 3", "'nearest_station'", "'arrest'", "'jail_card'", "'collect', amount = 50",
			"'fine', amount = 500", "'collect_from_each', amount = 300", "'pay_or_chance', amount = 10",
			"'repairs', per_house = 40, per_hotel = 900"))
	}
	b.line("]")
	for rule := range strings.FieldsSeq(`auctions mortgages even_building building_shortage build_anywhere swaps
		full_price_resale creditor_inherits free_parking_pot double_salary_on_go`) {
		b.line("params.%s = %t", rule, b.IntN(2) == 0)
	}
	b.line("params.start_cash = %d\nparams.houses = %d\nparams.hotels = %d\nparams.interest_rate = %d",
		b.among(0, 100, 1500), b.among(0, 5, 32), b.among(0, 1, 12), b.among(0, 10))
}

func (b *boardMaker) antimonopolyBoard() {
	b.line("rules = 'antimonopoly'\ncells = [")
	for range 1 + b.IntN(8) {
		investment := fmt.Sprintf("'investment', price = %d, yield = %d", b.among(1, 90, 5000), b.among(0, 7, 400))
		b.line("{ kind = %s },", b.among(investment, investment, investment, "'rest'", "'subsidy', amount = 900",
			fmt.Sprintf("'tax', on = %q, rate = %d", b.among("cash", "holdings"), b.among(0, 10, 250)),
			fmt.Sprint("'antitrust', cap = ", b.among(0, 100))))
	}
	b.line("]\nparams = { start_cash = %d, state_start_cash = %d, buyback = %d }",
		b.among(0, 100, 9000), b.among(0, 50_000), b.among(0, 50, 300))
}

// finish plays a few games of the scenario that was written, and gives their ends.
func (b *boardMaker) finish(t *testing.T, rounds int) (ends []string) {
	t.Helper()
	options := engine.Options{Rounds: rounds, Set: map[string]string{"search.effort": "2", "search.horizon": "1"}}
	game, err := engine.Load(write(t, "odd.toml", b.String()), options)
	if err != nil {
		t.Fatalf("%v\n%s", err, b)
	}
	for seed := range int64(3) {
		result, err := game.Start(engine.Setup{Seed: seed, Verify: true}).Play(nil)
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, b)
		}
		ends = append(ends, result.End)
	}
	return ends
}

func TestThePlannerBuildsAStationWhenNothingElseIsLegal(t *testing.T) {
	triangle := write(t, "triangle.toml", `
		cities = [{ id = "x", x = 0, y = 0 }, { id = "y", x = 9, y = 0 }, { id = "z", x = 0, y = 9 }]
		routes = [{ from = "x", to = "y", length = 1, colour = "green" }, { from = "y", to = "z", length = 2, colour = "grey" }]
		tickets = [{ kind = "short", from = "x", to = "z", points = 3 }]`)
	for seed, options := range map[int64]engine.Options{
		1:               {Board: triangle, Players: []engine.Seats{{Group: "planner", Count: 2}}},
		240495901013783: {Board: "brittany", Set: map[string]string{"wagons": "45"}},
	} {
		result, story := play(t, load(t, "builtin:rails", options), engine.Setup{Seed: seed, Verify: true})
		if result.End != "all_passed" || !strings.Contains(story, "builds a station") {
			t.Errorf("on %s, the end is %s", options.Board, result.End)
		}
	}
}

func TestBotsFinishOnAnyRailMap(t *testing.T) {
	t.Parallel()
	for seed := range int64(60) {
		b := newBoardMaker(seed)
		b.railMap()
		// In a deck of two colours a tunnel may always cost too much, and players may then try it round after round.
		hasFewCards := b.IntN(2) == 0
		if hasFewCards {
			b.fewCards()
		}
		if seed%4 > 0 {
			b.players(2+b.IntN(4), "planner")
		} else {
			b.players(2+b.IntN(4), "planner", "random", "search")
		}
		ends := b.finish(t, 300)
		if !hasFewCards && slices.Contains(ends, "round_limit") {
			t.Errorf("the ends are %v on\n%s", ends, b)
		}
	}
}

func TestBotsFinishOnAnyMonopolyBoard(t *testing.T) {
	t.Parallel()
	for seed := range int64(60) {
		b := newBoardMaker(seed)
		b.monopolyBoard()
		b.players(2+b.IntN(4), "sensible", "sensible", "simple", "passive", "random", "search")
		b.finish(t, 30)
	}
}

func TestBotsFinishOnAnyAntimonopolyBoard(t *testing.T) {
	t.Parallel()
	for seed := range int64(20) {
		b := newBoardMaker(seed)
		b.antimonopolyBoard()
		b.players(2+b.IntN(4), "aggressive", "prudent", "random", "search")
		b.finish(t, 30)
	}
}

// Raising by 10 up to millions would take more steps than a turn has. The winner and the price are those of that auction.
func TestSimpleBotsFinishAnAuctionOfMillions(t *testing.T) {
	game := load(t, write(t, "millions.toml", `
		rules = "monopoly"
		patch = [{ where = "cell.index == 3", price = 90_000_000 }]
		players = [
			{ strategy = "simple", cash = 5 },
			{ strategy = "simple", cash = 30_000_000 },
			{ strategy = "simple", cash = 80_000_000 },
			{ strategy = "simple", cash = 70_000_005 },
		]
		events = [{ on = "turn_end", steps = [{ end = "stopped" }] }]
		results.game.paid = "80_000_000 - cells[3].owner.cash"`), engine.Options{})
	result, _ := play(t, game, engine.Setup{Dice: []int{1, 2}})
	// The second seat's last bid is 29,999,980. The third bids 29,999,990, and from then on every odd ten.
	if got := result.Values.Get("paid").String(); got != "70000010" {
		t.Errorf("the third seat paid %s", got)
	}
}

// The bots' answers are checked at every step that asks them, so they may only read what any auction has in sight.
func TestAProfileMayWriteItsOwnAuction(t *testing.T) {
	game := load(t, write(t, "sealed.toml", `
		extends = "builtin:monopoly"
		players = [{ strategy = "passive" }, { strategy = "simple" }]
		actions.auction.steps = [
			{ let = "highest_bid", be = 0, type = "money" },
			{ let = "leader", be = "nil", type = "player?" },
			{ choose = "bid", by = "seats[1]", as = "amount" },
		]`), engine.Options{Rounds: 1})
	if _, story := play(t, game, engine.Setup{Dice: []int{1, 2}}); !strings.Contains(story, "Player 2 bids €10.") {
		t.Error(story)
	}
}

func TestRoutesThatLookLikeADoubleRouteMustBeTwins(t *testing.T) {
	const first = "{ id = 'one', from = 'x', to = 'y', length = 1, colour = 'red'"
	for routes, want := range map[string]string{
		"}, { from = 'x', to = 'y'": "the two are not twins",
		"}, { from = 'y', to = 'x'": "the two are not twins",
		"}, { from = 'y', to = 'z'": "",
		", twin = 'two' }, { id = 'two', twin = 'one', from = 'y', to = 'x'": "",
		", twin = 'two' }, { id = 'two', twin = 'one', from = 'y', to = 'z'": "do not join the same cities",
	} {
		board := write(t, "map.toml", `tickets = []
			cities = [{ id = "x", x = 0, y = 0 }, { id = "y", x = 9, y = 0 }, { id = "z", x = 0, y = 9 }]
			routes = [`+first+routes+", length = 1, colour = 'blue' }]")
		warnings := load(t, "builtin:rails", engine.Options{Board: board}).Scenario().Warnings
		if got := fmt.Sprint(warnings); (len(warnings) == 0) != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%s: got %s", routes, got)
		}
	}
	for _, board := range []string{"brittany", "rails-europe"} {
		if warnings := load(t, "builtin:rails", engine.Options{Board: board}).Scenario().Warnings; len(warnings) > 0 {
			t.Errorf("%s: %v", board, warnings)
		}
	}
}
