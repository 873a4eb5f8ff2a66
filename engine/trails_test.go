package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"amrules/engine"
)

type road struct{ from, to, length int }

func longestTrailOf(t *testing.T, places int, networks ...[]road) (lengths []int64) {
	t.Helper()
	var rows, queries []string
	for _, roads := range networks {
		queries = append(queries, fmt.Sprintf("let own = roads[%d:%d]; longest_trail(own, map(own, .length < 0 ? nil : .length))", len(rows), len(rows)+len(roads)))
		for _, r := range roads {
			rows = append(rows, fmt.Sprintf("{ from = %d, to = %d, length = %d }", r.from, r.to, r.length))
		}
	}
	profile := fmt.Sprintf(`extends = "socialiste"
		roads = [%s]
		entities.town = { list = "towns", count = %d }
		entities.road = { list = "roads", joins = ["from", "to"], fields = { from = "town", to = "town", length = "int" } }
		`, strings.Join(rows, ", "), places)
	for i, query := range queries {
		queries[i] = fmt.Sprintf("results.game.trail%d = %q\n", i, query)
	}
	profile += strings.Join(queries, "")
	result, err := load(t, write(t, "p.toml", profile), engine.Options{}).Start(engine.Setup{}).Result()
	if err != nil {
		t.Fatal(err)
	}
	for i := range networks {
		lengths = append(lengths, result.Values.Get(fmt.Sprint("trail", i)).Int())
	}
	return lengths
}

// tryEveryTrail remembers the best way on from each place with each set of roads used.
func tryEveryTrail(places int, roads []road) (longest int) {
	known := map[[2]int]int{}
	var from func(place, used int) int
	from = func(place, used int) int {
		best, found := known[[2]int{place, used}]
		for i := 0; !found && i < len(roads); i++ {
			if r := roads[i]; used>>i&1 == 0 && r.length != closed && (r.from == place || r.to == place) {
				best = max(best, r.length+from(r.from+r.to-place, used|1<<i))
			}
		}
		known[[2]int{place, used}] = best
		return best
	}
	for place := range places {
		longest = max(longest, from(place, 0))
	}
	return longest
}

func TestLongestTrailAgreesWithTryingThemAll(t *testing.T) {
	const places = 9
	r := rand.New(rand.NewPCG(4, 4))
	networks := make([][]road, 150)
	for i := range networks {
		size, islands := 2+r.IntN(places-1), r.IntN(3) == 0
		for range 6 + r.IntN(10) {
			next := road{r.IntN(size), r.IntN(size), r.IntN(8) - 1}
			if islands {
				next.to = min(next.from/3*3+r.IntN(3), places-1)
			}
			networks[i] = append(networks[i], next)
		}
	}
	for i, got := range longestTrailOf(t, places, networks...) {
		if want := tryEveryTrail(places, networks[i]); got != int64(want) {
			t.Errorf("%v gives %d, want %d", networks[i], got, want)
		}
	}
}

func TestLongestTrailWhereAllCitiesAreJoined(t *testing.T) {
	// With an even number of cities, all but two must lose a link, and one link serves two of them.
	for places, want := range map[int]int64{7: 21, 8: 28 - 3, 9: 36, 12: 66 - 5} {
		var roads []road
		for from := range places {
			for to := range from {
				roads = append(roads, road{from, to, 1})
			}
		}
		if got := longestTrailOf(t, places, roads)[0]; got != want {
			t.Errorf("%d cities give %d, want %d", places, got, want)
		}
	}
}
