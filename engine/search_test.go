package engine

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"amrules/engine/internal/machine"
)

// Whatever lies hidden and whatever dice are to come, a search must give the same answer.
func TestSearchSeesNothingHidden(t *testing.T) {
	for profile, bot := range map[string]string{"rails": "planner", "monopoly": "sensible"} {
		game, err := Load(profile, Options{Players: []Seats{{"search", 1}, {bot, 2}}, Rounds: 25, Set: map[string]string{"search.effort": "24", "search.horizon": "6"}})
		if err != nil {
			t.Fatal(err)
		}
		match, r, departures, changes := game.Start(Setup{Seed: 1, Controlled: []int{1}}), rand.New(rand.NewPCG(1, 1)), 0, 0
		for status, err := match.Advance(); status != Over; status, err = match.Advance() {
			if status != Deciding {
				continue
			}
			twin := match.Clone()
			disturb(twin, r)
			pile := map[string]string{"rails": "deck", "monopoly": "deck.pile"}[profile]
			if !reflect.DeepEqual(game.stateOf(twin.machine)[pile], game.stateOf(match.machine)[pile]) {
				changes++
			}
			word := match.search()
			if got, want := twin.optionID(twin.search()), match.optionID(word); got != want || err != nil {
				t.Fatalf("%s, round %d: the answer is %s, or %s once the hidden cards are swapped (%v)", profile, match.round(), want, got, err)
			}
			if match.optionID(word) != match.optionID(match.machine.Question.Suggested) {
				departures++
			}
			match.answer(word)
		}
		if departures < 3 || changes < 10 {
			t.Errorf("%s: the search left its guide %d times, and the cards were swapped %d times: too few to prove anything", profile, departures, changes)
		}
	}
}

// disturb swaps cards between the places that seat 1 cannot see, by name rather than as a search does, and reseeds all
// chance but that seat's own choices.
func disturb(m *Match, r *rand.Rand) {
	game, memory := m.game.model, m.game.teller.Layout
	lists := map[string][]int{}
	for _, v := range game.Vars() {
		for i, slot := range memory.Slots(v) {
			switch {
			case v.Name == "deck" && v.Global, v.Name == "hand" && i > 0:
				lists["cards"] = append(lists["cards"], slot)
			case v.Name == "box", v.Name == "ticket_pile", (v.Name == "tickets" || v.Name == "offered") && !v.Global && i > 0:
				lists["tickets"] = append(lists["tickets"], slot)
			case v.Name == "pile":
				lists[fmt.Sprint("pile", i)] = []int{slot}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		var items []int64
		for _, slot := range lists[name] {
			items = append(items, m.machine.Items(m.machine.Mem[slot])...)
		}
		r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		for _, slot := range lists[name] {
			count := machine.Len(m.machine.Mem[slot])
			m.machine.Mem[slot], items = m.machine.NewList(items[:count], nil), items[count:]
		}
	}
	choices := memory.Slot(m.player(0), game.Seat.Choices)
	own := m.machine.Mem[choices]
	m.program.Reseed(m.machine, r.Int64())
	m.machine.Mem[choices] = own
	m.program.Refresh(m.machine)
}

// Two games that differ only in what the second seat holds must look alike to the first, in events, questions and results.
func TestNoSeatIsShownAnothersCards(t *testing.T) {
	game, err := Load("rails", Options{Players: []Seats{{"human", 2}}, Rounds: 6})
	if err != nil {
		t.Fatal(err)
	}
	seenBy := func(seat int, disturbed bool) string {
		var seen strings.Builder
		match := game.Start(Setup{Seed: 1, Listen: func(e Event) {
			if e.Only == 0 || e.Only == seat {
				fmt.Fprintln(&seen, e.Kind, e.Name, e.Who, e.Value, e.Text)
			}
		}})
		for status, _ := match.Advance(); match.round() < 6; status, _ = match.Advance() {
			if status != Deciding {
				continue
			}
			d, _ := match.Decision()
			if result, _ := match.Result(); d.Seat == seat {
				fmt.Fprintln(&seen, d.Question, d.Options, d.Facts, d.Suggested, result.SeenBy(seat))
			}
			if disturbed && match.round() == 0 && d.Seat == 1 {
				disturb(match, rand.New(rand.NewPCG(2, 2)))
			}
			// The second seat draws blind, and tickets every other round.
			answer := cmp.Or(map[string]string{"move": "cards", "again": "no"}[d.Name], d.Options[0].ID)
			if d.Seat == 2 && d.Name == "card" {
				answer = "none"
			} else if d.Seat == 2 && d.Name == "move" && match.round()%2 == 0 {
				answer = "tickets"
			}
			if d.Seat == 1 && d.Name == "move" { // made to pass, since any card that it drew would come from the disturbed deck
				pass, _ := match.machine.Question.Step.Result().Type.Enum.Find("pass")
				match.answer(pass)
			} else if err := match.Answer(answer); err != nil {
				t.Fatal(err)
			}
		}
		return seen.String()
	}
	if plain := seenBy(1, false); plain != seenBy(1, true) || !strings.Contains(plain, "Player 2 draws from the deck") {
		t.Errorf("the first seat can tell the games apart, or saw nothing:\n%s", plain)
	}
	if seenBy(2, false) == seenBy(2, true) {
		t.Error("the second seat's cards were not changed")
	}
}
