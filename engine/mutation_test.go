package engine_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"amrules/profiles"
	"amrules/rules"
)

var mutations = flag.Int("mutations", 200, "how many damaged games TestDamagedFilesNeverPanic loads")

// places lists the ways to change each value of a decoded file; setting nil removes it.
func places(value any) (values []any, setters []func(any)) {
	add := func(inner any, set func(any)) {
		deeper, more := places(inner)
		values, setters = append(append(values, inner), deeper...), append(append(setters, set), more...)
	}
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			add(v[key], func(to any) {
				if v[key] = to; to == nil {
					delete(v, key)
				}
			})
		}
	case []map[string]any:
		for _, table := range v {
			deeper, more := places(table)
			values, setters = append(values, deeper...), append(setters, more...)
		}
	case []any:
		for i := range v {
			add(v[i], func(to any) {
				if to != nil {
					v[i] = to
				}
			})
		}
	}
	return values, setters
}

// Random bytes hardly ever get past the TOML parser. This damages real files instead, by removing a value or putting
// another in its place, which takes the checker down all its paths after an error.
func TestDamagedFilesNeverPanic(t *testing.T) {
	decode := func() []any {
		var game, profile map[string]any
		if _, err := toml.DecodeFS(rules.Files, "antimonopoly.toml", &game); err != nil {
			t.Fatal(err)
		}
		if _, err := toml.DecodeFS(profiles.Files, "europe-covid.toml", &profile); err != nil {
			t.Fatal(err)
		}
		profile["params"].(map[string]any)["lockdown_from"].(map[string]any)["default"] = 1
		return []any{game, profile}
	}
	odd := []any{nil, nil, nil, "", "nil", "[]", "[nil]", "[[]]", "state", "players", "x", "1 +", -1, 0.5, true, []any{}, []any{1}, map[string]any{}}
	path, r := write(t, "p.toml", ""), rand.New(rand.NewPCG(3, uint64(*mutations)))
	for range *mutations {
		files, changes := decode(), ""
		values, setters := places(files)
		for range 1 + r.IntN(2) {
			i, to := r.IntN(len(values)), odd[r.IntN(len(odd))]
			if r.IntN(2) == 0 {
				others, _ := places(decode())
				to = others[r.IntN(len(others))]
			}
			changes += fmt.Sprintf("%.200s becomes %.200s\n", fmt.Sprint(values[i]), fmt.Sprint(to))
			setters[i](to)
		}
		for i, name := range []string{strings.Replace(path, "p.toml", "antimonopoly.toml", 1), path} {
			text, _ := toml.Marshal(files[i]) // what cannot be written leaves an empty file, which is bad input too
			if err := os.WriteFile(name, text, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		func() {
			defer func() {
				if failure := recover(); failure != nil {
					t.Errorf("%s%v\n%s", changes, failure, debug.Stack())
				}
			}()
			exercise(t, path)
		}()
	}
}
