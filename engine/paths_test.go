package engine_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

const closed = -1

// everyPath lists the ways between two places that pass nowhere twice, as indexes of links.
func everyPath(links [][]string, from, to string, passed ...string) (paths [][]int) {
	if from == to {
		return [][]int{{}}
	}
	for i, link := range links {
		if end := slices.Index(link[1:], from); end >= 0 && !slices.Contains(passed, link[2-end]) {
			for _, rest := range everyPath(links, link[2-end], to, append(slices.Clip(passed), from)...) {
				paths = append(paths, append([]int{i}, rest...))
			}
		}
	}
	return paths
}

// bestPath applies the manual's rule, and gives nil if every path is closed.
func bestPath(paths [][]int, costs []int) (best []int) {
	least := 0
	for _, path := range paths {
		total := 0
		for _, link := range path {
			total += costs[link]
		}
		isOpen := !slices.ContainsFunc(path, func(link int) bool { return costs[link] == closed })
		if isOpen && (best == nil || cmp.Or(total-least, len(path)-len(best), slices.Compare(path, best)) < 0) {
			best, least = path, total
		}
	}
	return best
}

// askForPaths has one expression find a path under each list of costs in turn, as a bot's does, and keep them in found.
func askForPaths(t *testing.T, costs []string, verdict string) {
	t.Helper()
	profile := `extends = "rails"
		board = "brittany"
		players = [{ strategy = "planner", count = 2 }]
		variables.found = { type = "list of int", start = [] }
		[[tests]]
		do = [{ each = "costs in [` + strings.Join(costs, ", ") + `]", steps = [
			{ let = "way", be = "path(routes, 'brest', 'rennes', map(costs, # == -1 ? nil : #)) ?? []" },
			{ each = "link in way", steps = [{ add = "findIndex(routes, # == link)", to = "found" }] },
			{ add = -1, to = "found" },
		] }]
		`
	if failures := testFailures(t, write(t, "p.toml", profile+verdict)); len(failures) > 0 {
		t.Errorf("%.2000v", &engine.Error{Diagnostics: failures})
	}
}

func asList(numbers []int) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ") }

// Costs change little from one call to the next, so many of the answers are remembered ones; and they are small, so many tie.
func TestPathsAgreeWithTryingThemAll(t *testing.T) {
	links := regexp.MustCompile(`from = "(\w+)", to = "(\w+)", length`).FindAllStringSubmatch(readFile(t, "../boards/brittany.toml"), -1)
	paths, costs := everyPath(links, "brest", "rennes"), make([]int, len(links))
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		var asked []string
		var want []int
		for range 60 {
			for range 1 + random.IntN(3) {
				costs[random.IntN(len(costs))] = random.IntN(4) - 1
			}
			asked, want = append(asked, asList(costs)), append(append(want, bestPath(paths, costs)...), -1)
		}
		askForPaths(t, asked, `expect = ["found == `+asList(want)+`"]`)
	}
}

func TestARememberedPathHidesNoBadCost(t *testing.T) {
	for _, bad := range []int{-2, 100_000_001} {
		costs := slices.Repeat([]int{1}, 25)
		before := asList(costs)
		costs[len(costs)-1] = bad
		askForPaths(t, []string{before, asList(costs)}, `fails = "out-of-range"`)
	}
}

// A large map is searched in another way. Here all its links are among a few of its places.
func TestPathsOnALargeMap(t *testing.T) {
	for seed, places := range []int{257, 300, 1024, 60_000} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		towns := []int{0, 1, 2, 127, 128, 250, places - 2, places - 1}
		var links [][]string
		var roads, steps string
		for range 16 {
			ends := random.Perm(len(towns))
			from, to := fmt.Sprint(towns[ends[0]]), fmt.Sprint(towns[ends[1]])
			links, roads = append(links, []string{"", from, to}), roads+"{ from = "+from+", to = "+to+" },"
		}
		var want []int
		for range 30 {
			costs := make([]int, len(links))
			for i := range costs {
				costs[i] = random.IntN(4) - 1
			}
			from, to := towns[random.IntN(len(towns))], towns[random.IntN(len(towns))]
			want = append(append(want, bestPath(everyPath(links, fmt.Sprint(from), fmt.Sprint(to)), costs)...), -1)
			steps += fmt.Sprintf(`{ each = "link in path(roads, towns[%d], towns[%d], map(%s, # == -1 ? nil : #)) ?? []", steps = [
				{ add = "findIndex(roads, # == link)", to = "found" }] }, { add = -1, to = "found" },`, from, to, asList(costs))
		}
		game, err := tiny(t, fmt.Sprintf(`roads = [%s]
			entities.town = { list = "towns", count = %d }
			entities.road = { list = "roads", joins = ["from", "to"], fields = { from = "town", to = "town" } }
			variables.found = { type = "list of int", start = [] }
			results.game.way = "found"`, roads, places)+turn(steps+`{ end = "stopped" }`), "{ strategy = 'random' }")
		if err != nil {
			t.Fatal(err)
		}
		result, err := game.Start(engine.Setup{}).Play(nil)
		if got := strings.Split(result.Values.Get("way").String(), "+"); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("with %d places, the paths are %v, want %v (%v)", places, got, want, err)
		}
	}
}
