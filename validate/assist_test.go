package validate_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"amrules/engine"
	"amrules/validate"
)

const socialist = "extends = \"socialiste\"\n"

// editing gives a checker whose file mine.toml holds a text, and the place of the ‸ in that text.
func editing(text string) (checker validate.Checker, line, column int) {
	before, after, _ := strings.Cut(text, "‸")
	files := fstest.MapFS{
		"mine.toml":   {Data: []byte(before + after)},
		"parent.toml": {Data: []byte(socialist + "title = \"Père\"\n[params]\nstart_cash = 123\n")},
		"Cargo.toml":  {Data: []byte("[package]\nname = \"other\"\n")},
	}
	lastLine := before[strings.LastIndexByte(before, '\n')+1:]
	return validate.Checker{Files: files, Static: true}, strings.Count(before, "\n") + 1, utf8.RuneCountInString(lastLine) + 1
}

func replaced(at engine.Place, text string) string {
	offset := func(line, column int) int {
		lines := strings.SplitAfter(at.Source, "\n")
		return len(strings.Join(lines[:line-1], "")) + len(string([]rune(lines[line-1])[:column-1]))
	}
	return at.Source[:offset(at.Line, at.Column)] + text + at.Source[offset(at.EndLine, at.EndColumn):]
}

func complete(t testing.TB, text string) []engine.Symbol {
	checker, line, column := editing(text)
	symbols, err := checker.Complete(t.Context(), "mine.toml", line, column)
	if err != nil {
		t.Fatal(err)
	}
	return symbols
}

// withParent leaves a text that names its own parent, or starts with a comment, as it is.
func withParent(text string) string {
	if strings.HasPrefix(text, "extends") || strings.HasPrefix(text, "fits") || strings.HasPrefix(text, "#") {
		return text
	}
	return socialist + text
}

func TestCompletionOffersWhatFits(t *testing.T) {
	t.Parallel()
	const step = "[[events]]\non = 'turn_end'\nsteps = [\n  "
	// A name after a - must not be offered, and "-" alone means that nothing is.
	for text, want := range map[string]string{
		"#\n‸":                                         "extends title params",
		"max_r‸":                                       "max_rounds -extends",
		"[par‸":                                        "params events -max_rounds -title",
		"[params]\nbuyback = 5\n‸\n[formulas]":         "start_cash -buyback -rent -title",
		"params.sta‸":                                  "start_cash",
		"[params.bonus]\n‸":                            "type default label",
		"[formulas]\nre‸":                              "rent resale",
		"[strategies.prudent]\n‸":                      "buy sell params",
		"[strategies.prudent.params]\n‸":               "max_share -start_cash",
		"[[events]]\nwhen = 'true'\n‸":                 "on steps params -when",
		"[[events]]\nparams = { ‸":                     "yield_scale",
		step + "{ pay = 5, ‸ },\n]":                    "from to for -pay",
		step + "{ se‸\n  { say = 'a' },\n]":            "set",
		"[[players]]\nstrategy = 'prudent'\n‸":         "count cash max_share -strategy",
		"[[patch]]\n‸":                                 "where insert-after price yield",
		"[[patch]]\ninsert-after = [{ kind = 'tax', ‸": "rate on name -price",
		"[[tests]]\n‸":                                 "expect dice params",
		"[kinds.toll]\n‸":                              "land caption",

		"extends = \"‸":                   "socialiste lessons/inflation parent -Cargo -mine",
		"include = [\"salary\", \"lo‸\"]": "lockdown -parking-jackpot",
		"board = ‸":                       "classic europe",
		"order = \"‸\"":                   "listed random",
		"ignore = ['‸']":                  "few-cells",
		"unset = ['‸']":                   "params.buyback",
		"actions.a.takes = ['p: pl‸']":    "player",
		"hints = ‸":                       "true false",
		"[[players]]\nstrategy = \"pr‸":   "prudent human -rent",
		"[[players]]\nstrategy = 'prudent'\nowns = ['‸']": "Bakery Boulangerie",
		"[[events]]\non = \"‸\"":                          "round_start pass_start",
		step + "{ pay = 5, for = '‸' }]":                  "rent",
		"[[patch]]\nreplace-with = [{ kind = \"‸":         "tax subsidy",
		"#\ncells = [{ kind = 'tax', on = '‸' }]":         "cash holdings",
		"params.x = { type = \"‸":                         "money cell",

		"[formulas]\nrent = \"‸\"":                                                       "player cell inherited start_cash tax min round -base",
		"[formulas]\nrent = \"2 * (1 + cell.‸":                                           "price owner -cash -round",
		"[formulas]\nrent = \"cell.owner?.ca‸ + \"":                                      "cash equity -price",
		"[formulas]\nrent = \"sum(players, .‸":                                           "cash -price",
		"[formulas]\nrent = \"sum(players, 1 + sum(.investments, .‸":                     "price -cash",
		"[formulas]\nrent = \"count(cells, true) + sum(players, not #.‸":                 "out -price",
		"[formulas]\nrent = \"highest(players, .cash).at.‸\"":                            "kind -cash",
		"[formulas]\nrent = '''\nlet p = seats[0];\nround > 1 ? p.‸\n'''":                "cash",
		"[formulas]\nrent = \"cell.kind == '‸\"":                                         "investment -round",
		"[[patch]]\nwhere = \"cell.name in ['Farm', 'Ba‸']\"":                            "Bakery",
		step + "{ let = 'a', be = 1 },\n  { each = 'p in players', when = \"‸\n]":        "a p player",
		step + "{ each = 'c in ‸' }]":                                                    "cells player",
		step + "{ do = '‸' }]":                                                           "sell_one -min",
		step + "{ do = 'player.at.‸' }]":                                                 "land",
		step + "{ say = { fr = \"Été 😀 {{ {player.‸":                                     "cash",
		"[strategies.prudent]\nbuy = \"‸":                                                "cell player max_share",
		"[[tests]]\nparams.z = { type = 'int', default = 1 }\nexpect = [\"‸":             "z seats",
		"title = \"open\ninclude = ['nothing']\nx = [\n[ends.rich]\nwhen = \"state.‸":    "cash",
		"fits = 'monopoly'\n[[events]]\nwhen = \"bank.‸":                                 "cash",
		"extends = 'nowhere'\nparams.a = { type = 'int', default = 1 }\nmetrics.m = '‸'": "a min",

		"# ‸":                         "-",
		"title = \"a‸\"":              "-",
		"max_rounds = 5 # ‸":          "-",
		step + "{ say = 'a {1} ‸' }]": "-",
		"formulas.rent = '1 // ‸'":    "-",
		"formulas.rent = '1.‸'":       "-",
	} {
		var names []string
		for _, symbol := range complete(t, withParent(text)) {
			names = append(names, symbol.Name)
		}
		for word := range strings.FieldsSeq(want) {
			name, isUnwanted := strings.CutPrefix(word, "-")
			if word == "-" && len(names) > 0 || word != "-" && slices.Contains(names, name) == isUnwanted {
				t.Errorf("%s\nwant %s, got %v", text, word, names)
			}
		}
	}
}

func TestCompletionWritesWhatTheWordNeeds(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"max‸", "max_rounds", "max_rounds = ‸"},
		{"ma‸x = 5", "max_rounds", "max_rounds‸ = 5"},
		{"[[events]]\nw‸", "when", "[[events]]\nwhen = \"‸\""},
		{"[[events]]\nst‸", "steps", "[[events]]\nsteps = [{ ‸ }]"},
		{"[[events]]\non = ro‸", "round_end", "[[events]]\non = \"round_end‸\""},
		{"order = 'li‸", "listed", "order = 'listed'‸"},
		{"variables.v.type = 'list of ce‸?'", "cell", "variables.v.type = 'list of cell‸?'"},
		{"[[ev‸]]", "events", "[[events‸]]"},
		{"formulas.rent = '1 + su‸'", "subsidy", "formulas.rent = '1 + subsidy(player, cell)‸'"},
		{"formulas.rent = 'm‸ * 2'", "min", "formulas.rent = 'min(‸) * 2'"},
		{"formulas.rent = 'm‸(1, 2)'", "min", "formulas.rent = 'min‸(1, 2)'"},
		{`formulas.may_buy = "cell.name == 'Paid H‸"`, "Paid Holidays", `formulas.may_buy = "cell.name == 'Paid Holidays'‸"`},
	} {
		symbols := complete(t, socialist+c[0])
		i := slices.IndexFunc(symbols, func(s engine.Symbol) bool { return s.Name == c[1] })
		if i < 0 {
			t.Errorf("%s: %s is not offered", c[0], c[1])
		} else if got := replaced(symbols[i].Word, symbols[i].Insert+"‸"+symbols[i].Closing); got != socialist+c[2] {
			t.Errorf("%s became %s", c[0], got)
		}
	}
}

func TestLookupExplainsAWordAndFindsItsDeclaration(t *testing.T) {
	t.Parallel()
	const rules = "builtin:rules/antimonopoly.toml"
	for _, c := range []struct{ text, english, french, file, line string }{
		{"extends = 'parent'\nformulas.rent = 'start_‸cash'", "Value: 123", "Capital de départ", rules, "start_cash"},
		{"[params]\nbuy‸back = 5", "Changed in mine.toml, line 3", "un pourcentage", rules, "buyback"},
		{"metrics.x = 'ren‸t(seats[0], cells[1]) +'", "rent(player, cell) → an amount", "Calcul : cell.price", rules, "rent"},
		{"formulas.rent = 'cell.pri‸ce'", "an amount", "une somme", rules, "price"},
		{"formulas.rent = '‸round(1.5)'", "nearest whole", "le plus proche", "", ""},
		{"formulas.rent = 'round‸ * 2'", "round being played", "manche en cours", "", ""},
		{"formulas.rent = 'inher‸ited'", "cell.price * cell.yield", "remplace", rules, "cell.price"},
		{"[[events]]\nwh‸en = 'true'", "only if this holds", "que si cette condition", "", ""},
		{"[[players]]\nstrategy = 'pru‸dent'", "a strategy", "une stratégie", rules, "strategies.prudent"},
		{"[[events]]\nsteps = [\n{ let = 'é', be = 1 },\n{ say = '{é‸}' }]", "a whole number", "entier", "mine.toml", "let = 'é'"},
		{"[[eve‸nts]]\nwhen = 'round >= 10'\nparams.buyback = 5", "From round 10", "manche 10", "", ""},
		{"extends = 'par‸ent'", "Père", "Père", "parent.toml", "socialiste"},
		{"extends = 'mono‸poly'", "Monopoly", "Monopoly", "builtin:profiles/monopoly.toml", ""},
	} {
		checker, line, column := editing(withParent(c.text))
		symbol, err := checker.Lookup(t.Context(), "mine.toml", line, column)
		if symbol == nil {
			t.Errorf("%s: nothing was found (%v)", c.text, err)
			continue
		}
		said := symbol.Heading
		for _, help := range symbol.Help {
			said.En, said.Fr = said.En+"\n"+help.En, said.Fr+"\n"+help.Fr
		}
		if !strings.Contains(said.En, c.english) || !strings.Contains(said.Fr, c.french) {
			t.Errorf("%s is explained as %q", c.text, said)
		}
		var at engine.Place
		if symbol.Declaration != nil {
			at = *symbol.Declaration
		}
		if at.File != c.file || at.File != "" && !strings.Contains(strings.Split(at.Source, "\n")[at.Line-1], c.line) {
			t.Errorf("%s is declared in %s, line %d", c.text, at.File, at.Line)
		}
	}
}

func TestRuleAtFindsTheRuleAroundAPlace(t *testing.T) {
	t.Parallel()
	const event = "name = 'aid'\nsteps = [\n  { say = 'a' },\n]\n"
	for text, want := range map[string]string{
		"[formulas]\nre‸nt = '5'\ntax = '0'":                  "formulas rent",
		"[formulas]\nrent = '5'\ntax = '0' # none‸":           "formulas tax",
		"form‸ulas.rent = '5'":                                "formulas rent",
		"[formulas]\n‸\nrent = '5'":                           "",
		"‸[[events]]\n" + event:                               "events aid",
		"[[events]]\n" + strings.Replace(event, ",", "‸,", 1): "events aid",
		"[ends.long]\nwhen = 'round > ‸5'":                    "ends long",
		"[params]\nbuyback = ‸5":                              "",
		"[formulas]\nrent = '5 +‸'":                           "",
	} {
		checker, line, column := editing(socialist + text)
		got := ""
		if rule, _ := checker.RuleAt(t.Context(), "mine.toml", line, column); rule != nil {
			got = rule.Section + " " + rule.Name
		}
		if got != want {
			t.Errorf("%s\nis in the rule %q", text, got)
		}
	}
}

// Each fix must give the text that was meant, and that text must have no problem left.
func TestFixesMendTheText(t *testing.T) {
	t.Parallel()
	const halving = `steps = [{ set = "yield_scale", to = "yield_scale / 2" }] # é`
	for _, c := range [][2]string{
		{"params.start_csah = 5", "params.start_cash = 5"},
		{"max_round = 5", "max_rounds = 5"},
		{`board = "clasic"`, `board = "classic"`},
		{`include = ["salry"]`, `include = ["salary"]`},
		{`unset = ["buyback"]`, `unset = ["params.buyback"]`},
		{`formulas.rent = "/* é */ player.csah / 10"`, `formulas.rent = "/* é */ player.cash / 10"`},
		{`formulas.rent = "price / 10"`, `formulas.rent = "cell.price / 10"`},
		{`formulas.rent = "somme([1, 2])"`, `formulas.rent = "sum([1, 2])"`},
		{`formulas.rent = "resale / 2"`, `formulas.rent = "resale(player, cell) / 2"`},
		{`formulas.rent = "inherited * 0,5"`, `formulas.rent = "inherited * 0.5"`},
		{`formulas.rent = "10 000"`, `formulas.rent = "10_000"`},
		{`formulas.rent = "inherited * 5%"`, `formulas.rent = "inherited * 5 / 100"`},
		{`formulas.rent = "cell.price // 10"`, `formulas.rent = "cell.price / 10"`},
		{`formulas.rent = "2(1 + round)"`, `formulas.rent = "2 * (1 + round)"`},
		{`formulas.tax = "base * rate"`, `formulas.tax = "base * rate / 100"`},
		{`formulas.may_buy = "round = 5"`, `formulas.may_buy = "round == 5"`},
		{`formulas.may_buy = "round > 1 et true"`, `formulas.may_buy = "round > 1 and true"`},
		{`formulas.may_buy = "cell.name != 'Bakry'"`, `formulas.may_buy = "cell.name != 'Bakery'"`},
		{`events = [{ steps = [{ say = "Il reste state.cash." }] }]`, `events = [{ steps = [{ say = "Il reste {state.cash}." }] }]`},
		{"params.buyback = 0.25", "params.buyback = 25"},
		{"// un commentaire", "# un commentaire"},
		{"params.buyback = 2,5 # part", `params.buyback = "2,5" # part`},
		{"title = Été", `title = "Été"`},
		{"title = « Été »", `title = "Été"`},
		{`title = "Été`, `title = "Été"`},
		{"[events]\nsteps = []", "[[events]]\nsteps = []"},
		{"title = “L’été”", `title = "L’été"`},
		{"hints = faux", "hints = false"},
		{"max_rounds: 5", "max_rounds = 5"},
		{"max_rounds = 5;", "max_rounds = 5"},
		{`formulas.may_buy = "cell.name != "Farm""`, `formulas.may_buy = "cell.name != 'Farm'"`},
		{"[[events]]\nwhen = \"round >= 10\"\n" + halving, "[[events]]\nwhen = \"round >= 10\"\nparams = { yield_scale = \"inherited / 2\" } # é"},
		{"[[events]]\nwhen = \"round > 9\"\n" + halving, "[[events]]\nwhen = \"round == 10\"\n" + halving},
		{
			`patch = [{ where = "cell.index == 1", name = "L'Atelier" }]` + "\n" + `formulas.may_buy = "cell.name != 'LAtelier'"`,
			`patch = [{ where = "cell.index == 1", name = "L'Atelier" }]` + "\n" + `formulas.may_buy = "cell.name != \"L'Atelier\""`,
		},
	} {
		check := func(text string) validate.Report {
			checker, _, _ := editing(socialist + text + "\n")
			report, _ := checker.Check(t.Context(), "mine.toml")
			return report
		}
		var fixed []string
		for _, fixes := range check(c[0]).Fixes {
			for _, fix := range fixes {
				fixed = append(fixed, replaced(fix.Place, fix.Text))
			}
		}
		if !slices.Contains(fixed, socialist+c[1]+"\n") {
			t.Errorf("%s\nis fixed as %q, after %v", c[0], fixed, check(c[0]).Diagnostics)
		}
		if left := check(c[1]).Diagnostics; len(left) > 0 {
			t.Errorf("%s\nstill gives %v", c[1], &engine.Error{Diagnostics: left})
		}
	}
}

// An editor sends every prefix of a text, and texts with a piece cut out.
func FuzzHelpOnAnyText(f *testing.F) {
	text, err := os.ReadFile("../engine/testdata/every-key.toml")
	if err != nil {
		f.Fatal(err)
	}
	for cut := 0; cut < len(text); cut += len(text) / 40 {
		f.Add(string(text[:cut]) + "‸")
		f.Add(string(text[:cut]) + "‸" + string(text[min(len(text), cut+25):]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		checker, line, column := editing(text)
		for _, symbol := range complete(t, text) {
			if symbol.Name == "" && symbol.Sort == "key" || symbol.Word.Line > symbol.Word.EndLine {
				t.Errorf("%+v is offered", symbol)
			}
		}
		if _, err := checker.Lookup(t.Context(), "mine.toml", line, column); err != nil {
			t.Error(err)
		}
	})
}

const monopolyVariant = `extends = "monopoly"
title = "Crise du logement"

[params]
start_cash = 2_000

[[patch]]
where = "cell.name == 'Rue de la Paix'"
price = 500

[[events]]
on = "turn_end"
when = "round >= 10 and player.‸cash > 1_000"
steps = [{ pay = "player.cash / 100", from = "player", to = "bank" }]
`

// What an editor asks at each keystroke should take under 50 ms.
func BenchmarkEditing(b *testing.B) {
	checker, line, column := editing(monopolyVariant)
	b.Run("diagnostics", func(b *testing.B) {
		for b.Loop() {
			if report, err := checker.Check(b.Context(), "mine.toml"); err != nil || len(report.Diagnostics) > 0 {
				b.Fatal(report.Diagnostics, err)
			}
		}
	})
	b.Run("completion", func(b *testing.B) {
		for b.Loop() {
			if symbols, err := checker.Complete(b.Context(), "mine.toml", line, column); len(symbols) == 0 {
				b.Fatal("nothing is offered", err)
			}
		}
	})
}

// The static mode compiles no step, and must still find all that loading does.
func TestStaticCheckWorksOutTheStartOfAGame(t *testing.T) {
	t.Parallel()
	for text, code := range map[string]string{
		"params.buyback = '5 - 6'":                                           "out-of-range",
		"patch = [{ where = 'cell.price > 1_000_000', yield = 5 }]":          "idle-patch",
		"players = [{ strategy = 'prudent', count = 2, owns = ['Farm'] }]":   "requirement",
		"[[tests]]\nparams.start_cash = 'div(1, 0)'\nexpect = ['round > 0']": "division-by-zero",
	} {
		checker, _, _ := editing(socialist + text)
		report, _ := checker.Check(t.Context(), "mine.toml")
		if len(report.Diagnostics) == 0 || report.Diagnostics[0].Code != code {
			t.Errorf("%s gives %v", text, report.Diagnostics)
		}
	}
}
