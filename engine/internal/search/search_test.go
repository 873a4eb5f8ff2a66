package search_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"amrules/engine/internal/enginetest"
	"amrules/engine/internal/load"
	"amrules/engine/internal/match"
	"amrules/engine/internal/search"
)

// Whatever lies hidden and whatever dice are to come, a search must give the same answer.
func TestSearchSeesNothingHidden(t *testing.T) {
	for profile, bot := range map[string]string{"rails": "planner", "monopoly": "sensible"} {
		game, err := load.Profile(profile, load.Options{
			Players: []load.Seats{{Group: "search", Count: 1}, {Group: bot, Count: 2}},
			Rounds:  25, Set: load.Settings{"search.effort": "24", "search.horizon": "6"},
		})
		if err != nil {
			t.Fatal(err)
		}
		m := match.Start(game, match.Setup{Seed: 1, Controlled: []int{1}})
		searcher := search.New(&m.State)
		r, departures, changes := rand.New(rand.NewPCG(1, 1)), 0, 0
		for status, err := m.Advance(); status != match.Over; status, err = m.Advance() {
			if status != match.Deciding {
				continue
			}
			twin := m.Clone()
			enginetest.Disturb(twin, r)
			pile := map[string]string{"rails": "deck", "monopoly": "deck.pile"}[profile]
			if !reflect.DeepEqual(twin.Snapshot()[pile], m.Snapshot()[pile]) {
				changes++
			}
			q := m.Question()
			want := q.ID(searcher.Answer(q, nil))
			got := twin.Question().ID(search.New(&twin.State).Answer(twin.Question(), nil))
			if got != want || err != nil {
				t.Fatalf("%s, round %d: the answer is %s, or %s once the hidden cards are swapped (%v)", profile, m.Round(), want, got, err)
			}
			if want != q.ID(q.Suggested) {
				departures++
			}
			err = m.Answer(want)
			if err != nil {
				t.Fatal(err)
			}
		}
		if departures < 3 || changes < 10 {
			t.Errorf("%s: the search left its guide %d times, and the cards were swapped %d times: too few to prove anything", profile, departures, changes)
		}
	}
}
