package engine_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/expr-lang/expr"

	"amrules/engine"
)

// The same world twice: as a game, and as the Go values that expr's VM works on. Params are folded into constants,
// whereas variables, which a step may write, are not.
const exprWorld = `
params = { k = { type = "int", default = 7 }, half = { type = "number", default = 0.5 } }
[variables]
i = { type = "int", start = 3 }
j = { type = "int", start = -12 }
x = { type = "number", start = 2.25 }
y = { type = "number", start = -0.1 }
yes = { type = "bool", start = true }
word = { type = "text", start = "'abc'" }
absent = { type = "int?" }
given = { type = "int?", start = 4 }
ns = { type = "list of int", start = [4, -1, 9, 4, 0] }
[entities.cell]
list = "cells"
fields = { price = "int", owner = "player?" }
[[events]]
when = "false"
steps = [
  { set = "i", to = 0 }, { set = "j", to = 0 }, { set = "x", to = 0 }, { set = "y", to = 0 }, { set = "yes", to = false },
  { set = "absent", to = 0 }, { set = "given", to = 0 }, { set = "ns", to = "[]" }, { set = "cells[0].owner", to = "nil" },
]
[actions.turn]
takes = ["player: player"]
steps = []
[strategies.idle]
[formulas]
twice = { takes = ["a: int"], is = "a + a" }
choose = { takes = ["c: bool", "a: int", "b: int"], is = "c ? a : b" }
`

const exprProfile = `
rules = "world"
players = [{ strategy = "idle", count = 2 }]
cells = [{ price = 5, owner = "seats[0]" }, { price = 8 }, { price = 2, owner = "seats[1]" }, { price = 11, owner = "seats[0]" }]
[results.game]
`

func exprEnv() map[string]any {
	a, b := map[string]any{"seat": 1}, map[string]any{"seat": 2}
	cell := func(price int, owner any) any { return map[string]any{"price": price, "owner": owner} }
	return map[string]any{
		"k": 7, "half": 0.5, "i": 3, "j": -12, "x": 2.25, "y": -0.1, "yes": true, "word": "abc", "absent": nil, "given": 4,
		"ns": []any{4, -1, 9, 4, 0}, "seats": []any{a, b}, "cells": []any{cell(5, a), cell(8, nil), cell(2, b), cell(11, a)},
		"twice":  func(a int) int { return a + a },
		"choose": func(c bool, a, b int) int { return map[bool]int{true: a, false: b}[c] },
	}
}

// grammar gives the shapes of each type: Int, Float, Bool, List of ints, Player. A capital stands for an expression of
// that type, and a capital after ~ for one inside a predicate, where # is an int. The first shapes of each type, up to
// the empty one, hold no other. It leaves out what the manual says differs, by never dividing by zero, for instance.
var grammar = map[rune][]string{
	'I': {"k", "i", "j", "0", "1", "2", "17", "", "(I + I)", "(I - I)", "(I * I % 1000)", "(I % (abs(I) + 1))", "(-I)", "abs(I)", "min(I, I)", "max(I, I, I)",
		"(B ? I : I)", "(if B { I } else { I })", "(absent ?? I)", "(given ?? I)", "len(L)", "sum(L)", "sum(L, ~I)", "count(L, ~B)", "ns[I % 5]",
		"(first(L) ?? I)", "(last(L) ?? I)", "(find(L, ~B) ?? I)", "(findIndex(L, ~B) ?? -1)", "max(concat(L, [I]))", "min(concat([I], L))",
		"(let V = I; V * V % 100 - V)", "twice(I)", "choose(B, I, I)", "P.seat", "cells[I % 4].price", "(cells[I % 4].owner?.seat ?? 0)",
		"(let V = P; sum(filter(cells, .owner == V), .price))", "(let V = P; count(cells, .owner == V && .price > k))", "(let V = P; len(filter(cells, V == .owner)))"},
	'F': {"half", "x", "y", "1.5", "0.1", "", "(F + F)", "(F - I)", "(I * F)", "(F * F)", "(F * 1)", "(F / (abs(F) + 1))", "(I / (abs(I) + 1))", "(-F)", "abs(F)",
		"(min(F, 3) ^ 2)", "(abs(F) ** 0.5)", "min(F, F)", "max(F, F)", "(B ? F : F)", "sum(concat(L, [1]), ~F)", "mean(concat(L, [I]))", "median(concat(L, [I]))"},
	'B': {"yes", "true", "false", "", "(!B)", "(not B)", "(B && B)", "(B || B)", "(B and B or B)", "(B == B)", "(I == I)", "(I != I)", "(I < I)", "(I <= I)", "(I > F)", "(F >= F)",
		"(F == I)", "(I < I < I)", "(I in L)", "(I not in L)", "(I in I % 9..I % 9)", "all(L, ~B)", "any(L, ~B)", "none(L, ~B)", "one(L, ~B)", "(absent == I)", "(given != nil)",
		"(P == P)", "(cells[I % 4].owner == P)", "(word == 'abc')", "(word in ['a', 'b'])", "(word startsWith 'ab')", "(word endsWith 'b')", "(word contains 'bc')"},
	'L': {"ns", "[1, 2]", "", "[I, I, I]", "(I % 5..I % 9)", "filter(L, ~B)", "map(L, ~I)", "map(L, # * #index)", "concat(L, L)", "reverse(L)", "uniq(L)", "sort(L)",
		"sortBy(L, -#)", "take(L, abs(I))", "ns[I % 9:]", "ns[:I % 9]", "ns[I % 9:I % 9]", "(B ? L : L)", "map(cells, .price)"},
	'P': {"seats[0]", "seats[-1]", "", "(B ? P : P)", "(cells[I % 4].owner ?? P)"},
}

func generate(r *rand.Rand, kind rune, depth int, inPredicate bool) string {
	shapes := grammar[kind]
	if kind == 'I' && inPredicate && r.IntN(3) == 0 {
		return "(#)"
	}
	for leaves := 0; depth == 0 && leaves < len(shapes); leaves++ {
		if shapes[leaves] == "" {
			shapes = shapes[:leaves]
		}
	}
	shape := ""
	for shape == "" {
		shape = shapes[r.IntN(len(shapes))]
	}
	var text strings.Builder
	name := fmt.Sprint("v", r.Uint32())
	for i, symbol := range shape {
		switch {
		case symbol == '~':
		case symbol == 'V':
			text.WriteString(name)
		case grammar[symbol] != nil && !strings.HasPrefix(shape[i:], "Index") && !strings.HasPrefix(shape[i:], "By"):
			text.WriteString(generate(r, symbol, depth-1, inPredicate || i > 0 && shape[i-1] == '~'))
		default:
			text.WriteRune(symbol)
		}
	}
	return text.String()
}

// flatten writes a value of the VM as numbers, a truth value being 0 or 1.
func flatten(value any) []float64 {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Bool:
		return []float64{map[bool]float64{true: 1}[v.Bool()]}
	case reflect.Int:
		return []float64{float64(v.Int())}
	case reflect.Float64:
		return []float64{v.Float()}
	case reflect.Slice:
		items := []float64{}
		for i := range v.Len() {
			items = append(items, flatten(v.Index(i).Interface())...)
		}
		return items
	}
	return []float64{math.NaN()}
}

// Expr's VM is the reference for what an expression means. Inlining, folding and running sums must not change that.
func TestClosuresAgreeWithExprVM(t *testing.T) {
	r, env := rand.New(rand.NewPCG(2, 2)), exprEnv()
	for range 40 {
		profile, sources, kinds := exprProfile, []string{}, []rune{}
		for n := range 100 {
			kinds = append(kinds, rune("IIFBBL"[n%6]))
			sources = append(sources, generate(r, kinds[n], 1+r.IntN(4), false))
			profile += fmt.Sprintf("e%d = %q\n", n, sources[n])
		}
		result, err := load(t, write(t, "p.toml", profile, "world.toml", exprWorld), engine.Options{}).Start(engine.Setup{}).Result()
		if err != nil {
			t.Fatal(err)
		}
		for n, source := range sources {
			reference, err := expr.Eval(source, env)
			if err != nil {
				t.Fatalf("%s: %v", source, err)
			}
			value := result.Values[n].Value
			got := []float64{value.Float()}
			if kinds[n] == 'L' {
				got = []float64{}
				for _, item := range value.Items() {
					got = append(got, item.Float())
				}
			}
			if !reflect.DeepEqual(got, flatten(reference)) {
				t.Errorf("%s\ngives %v, and on the VM %v", source, got, reference)
			}
		}
	}
}

// FuzzExpression puts any text where an expression goes. It may be refused or fail, but only with a diagnostic.
func FuzzExpression(f *testing.F) {
	r := rand.New(rand.NewPCG(5, 5))
	for n := range 40 {
		f.Add(generate(r, rune("IFBLP"[n%5]), 2, false))
	}
	for _, seed := range []string{"highest(cells, .price)?.owner", "gini(ns) + quantile([], 2)", "ahead(cells[0], i) == nil", "[[], nil][0]", "ns | map(# + 1)", "2% + 'é"} {
		f.Add(seed)
	}
	path := write(f, "p.toml", "", "world.toml", exprWorld)
	f.Fuzz(func(t *testing.T, source string) {
		quoted, _ := json.Marshal(source)
		if err := os.WriteFile(path, fmt.Appendf(nil, "%se = %s", exprProfile, quoted), 0o600); err != nil {
			t.Fatal(err)
		}
		exercise(t, path)
	})
}

// Machine code must store what closures do, bit for bit, or give up. The figures are variables, so that nothing is
// folded, and go from the ordinary to the edges of their types.
func TestMachineCodeAgreesWithClosures(t *testing.T) {
	r, played := rand.New(rand.NewPCG(3, 3)), 0
	play := func(types []string, sources ...string) {
		variables, steps := "", ""
		for n, source := range sources {
			variables += fmt.Sprintf("v%d.type = '%s?'\n", n, types[n%len(types)])
			steps += fmt.Sprintf("{ set = 'v%d', to = %q },\n", n, source)
		}
		profile := strings.TrimSuffix(exprProfile, "[results.game]\n") + "[[events]]\nsteps = [\n" + steps + "]\n[variables]\n" + variables
		if agreesNatively(t, load(t, write(t, "p.toml", profile, "world.toml", exprWorld), engine.Options{Rounds: 1})) {
			played++
		}
	}
	for range 30 {
		var sources []string
		for n := range 60 {
			sources = append(sources, generate(r, rune("IIFBBL"[n%6]), 1+r.IntN(4), false))
		}
		play([]string{"int", "int", "number", "bool", "bool", "list of int"}, sources...)
	}
	if played < 25 {
		t.Errorf("the machine code played only %d of 30 sets of expressions", played)
	}

	const most = "9223372036854775807"
	wholes := []string{"0", "1", "-1", "7", "-7", "3037000500", "4611686018427387904", most, "-" + most}
	floats := []string{"0.0", "0.5", "-0.5", "2.5", "34.49999999999999", "0.9999999999999999", "-2.0000000000000004", "1e12", "1099511627776.5", "1e16", "1e308", "1e-320"}
	unknown := func(values []string) string { return "(round > 0 ? " + values[r.IntN(len(values))] + " : 0)" }
	played = 0
	for range 12 {
		for _, shape := range []string{"W + W", "W - W", "W * W", "W % W", "div(W, W)", "mod(W, W)", "abs(W) + 1", "W - 1", "len(W..W)", "ns[W]", "len(ns[W:W])",
			"ahead(cells[1], W).index", "round(X)", "floor(X)", "ceil(X)", "X", "round(X * X / X)", "round(1 / (X * X))", "round(min(X * X, 1))", "X * 0 == 0 ? 1 : 0"} {
			source := regexp.MustCompile(`\b[WX]\b`).ReplaceAllStringFunc(shape, func(s string) string { return unknown(map[string][]string{"W": wholes, "X": floats}[s]) })
			play([]string{"int"}, source)
		}
	}
	if played < 120 || played > 220 {
		t.Errorf("it played %d of 240 edge cases; some must fail, and most must not", played)
	}
}
