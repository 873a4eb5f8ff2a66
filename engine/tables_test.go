package engine_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"amrules/engine"
)

const boardProfile = `rules = "antimonopoly"
players = [{ strategy = "prudent", count = 2 }]
results.game = { kinds = "map(cells, .kind)", names = "map(cells, .name)", prices = "map(cells, .price)", yields = "map(cells, .yield)", on = "map(cells, .on)" }
`

func describeBoard(t *testing.T, profile, board string) string {
	t.Helper()
	game := load(t, profile, engine.Options{Board: board})
	result, err := game.Start(engine.Setup{}).Result()
	if err != nil || len(game.Scenario().Warnings) > 0 {
		t.Fatal(err, game.Scenario().Warnings)
	}
	var text strings.Builder
	for _, name := range []string{"kinds", "names", "prices", "yields", "on"} {
		text.WriteString(result.Values.Get(name).String() + " ")
	}
	return text.String()
}

const wantBoard = "rest+investment+tax Départ+Aciérie, SA+ none+10000+none none+2.5+none none+none+cash "

func TestBoardsAsPeopleSaveThem(t *testing.T) {
	for name, table := range map[string]string{
		"clean.csv": "index,kind,name,price,yield,on,rate\n0,rest,Départ,,,,\n1,investment,\"Aciérie, SA\",10000,2.5,,\n2,tax,,,,cash,25\n",
		"french.csv": "\ufeffMon plateau;;;;;\r\n;;;;;\r\nTYPE;Nom;Prix (€);Rendement;Assiette;Taux %\r\nRepos;Départ;;;;\r\n\r\n" +
			"Investissement;Aciérie, SA;10\u00a0000 €;2,5 %;;\r\nimpot;;-;-;Liquide;25%\r\n;;;;;\r\n",
		"latin.CSV":     "sep=;\nkind;name;price;yield;on;rate\nrest;D\xe9part\ninvestment ; Aci\xe9rie, SA ; 10000,00 ; 2,50\ntax;;;;cash;25",
		"colons.csv":    "sep=:\nkind:name:price:yield:on:rate\nrest:Départ\ninvestment:Aciérie, SA:10000:2,5\ntax::::cash:25",
		"spaces.csv":    "\ufeff\"SEP= \"\r\nkind name price yield on rate\nrest Départ\ninvestment \"Aciérie, SA\" 10000 2,5\ntax    cash 25",
		"stale-sep.csv": "sep=,;;\nkind;name;price;yield;on;rate\nrest;Départ\ninvestment;Aciérie, SA;10000;2,5\ntax;;;;cash;25",
		"zeros.csv":     "kind;name;price;yield;on;rate\nrest;Départ;0;0,0 %;FAUX;0\ninvestment;Aciérie, SA;10000;2,5;0;0,00\ntax;; -   € ;0;cash;25",
		"tabs.tsv":      "\tKind\tName\tPrice\tYield\tOn\tRate\n\trest\tDépart\n\tinvestment\tAciérie, SA\t10,000\t2.5\n\ttax\t\t\t\tcash\t25\n",
		"named.toml":    `cells = "rows.csv"`,
	} {
		t.Run(name, func(t *testing.T) {
			profile := write(t, "p.toml", boardProfile, name, table, "rows.csv", "kind,name,price,yield,on,rate\nrest,Départ\ninvestment,\"Aciérie, SA\",10000,2.5\ntax,,,,cash,25")
			if got := describeBoard(t, profile, filepath.Join(filepath.Dir(profile), name)); got != wantBoard {
				t.Errorf("got  %s\nwant %s", got, wantBoard)
			}
		})
	}
}

// A cell that shows 2.5 % holds 0.025, and one that shows "3 %" because of its format may hold 2.5.
func TestWorkbook(t *testing.T) {
	for format, stored := range map[string]float64{"0%": 0.025, "0.0 %": 0.025, `0" %"`: 2.5, "0": 2.5} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		for cell, row := range map[string][]any{
			"A1": {"Plateau"}, "B3": {"Type", "Nom", "Prix", "Rendement", "Sur", "Taux"}, "B4": {"repos", "Départ"},
			"B5": {"investissement", "Aciérie, SA", 10000, stored}, "B7": {"impôt", nil, nil, nil, "liquide", 25},
		} {
			if err == nil {
				err = book.SetSheetRow("Sheet1", cell, &row)
			}
		}
		profile := write(t, "p.toml", boardProfile)
		path := filepath.Join(filepath.Dir(profile), "board.xlsx")
		if err != nil || book.SetCellStyle("Sheet1", "E5", "E5", style) != nil || book.SaveAs(path) != nil {
			t.Fatal("the workbook could not be made", err)
		}
		if got := describeBoard(t, profile, path); got != wantBoard {
			t.Errorf("%s: got %s", format, got)
		}
		if book.SetCellValue("Sheet1", "G7", -1) != nil || book.Save() != nil {
			t.Fatal("the workbook could not be changed")
		}
		if found := engine.Inspect(path, nil).Diagnostics; len(found) != 1 || found[0].Line != 7 {
			t.Errorf("a negative rate in row 7 gives %v", found)
		}
		// What only looks like a number is not taken for one.
		for _, impostor := range []any{"200.000", time.Date(2024, 5, 2, 0, 0, 0, 0, time.UTC)} {
			if book.SetCellValue("Sheet1", "G7", impostor) != nil || book.Save() != nil {
				t.Fatal("the workbook could not be changed")
			}
			if found := engine.Inspect(path, nil).Diagnostics; len(found) != 1 || found[0].Line != 7 {
				t.Errorf("a rate of %v gives %v", impostor, found)
			}
		}
	}
}

// Without the limit, these few kilobytes would unfold into gigabytes.
func TestSparseWorkbookIsRefused(t *testing.T) {
	book := excelize.NewFile()
	sheet, err := book.NewStreamWriter("Sheet1")
	for row := 1; row <= 2000 && err == nil; row++ {
		err = sheet.SetRow(fmt.Sprint("XFD", row), []any{1})
	}
	path := write(t, "board.xlsx", "")
	if err != nil || sheet.Flush() != nil || book.SaveAs(path) != nil {
		t.Fatal("the workbook could not be made", err)
	}
	if found := engine.Inspect(path, nil).Diagnostics; len(found) != 1 || !strings.Contains(found[0].Message.En, "very far") {
		t.Errorf("got %v", found)
	}
}

func TestProblemsInTables(t *testing.T) {
	const header = "kind;name;price;yield\n"
	for table, want := range map[string]string{
		header + "rest;\"two\nlines\"\n\ninvestment;é;0;1": "5:14 out-of-range",
		header + "investment;a;1;1\nrest;b;5":              "3:8 unknown-field",
		header + "rest\ninvestment;a;1":                    "3:1 missing-field",
		header + "investment;a;10.000;1":                   "2:14 number-spelling",
		header + "investment;a;1;2;5":                      "2:18 bad-table",
		header + "rest;\"open\nrest;a;;\nrest;b;;":         "2:6 bad-table",
		"kind;pirce;yield\ninvestment;1;1\ninvestment;2;2": "1:6 unknown-field",
		header + "investment;a;12/5;1":                     "2:14 wrong-type",
		"kind;notes\nrest;a\nrest;b":                       "1:6 idle-column",
		header + "rest;\"Start\nrest\nrest":                "2:6 bad-table",
		"Board;mine\nkind;2024\nrest;x":                    "2:6 idle-column",
		"kind;cap (k€)\nantitrust;5":                       "1:6 idle-column",
		"kind" + strings.Repeat(",", 50_000):               "1:1 bad-table",
		"kind;price;prix\ninvestment;1;1":                  "1:12 bad-table",
		header + "investment;a;15/03/2023;1":               "2:14 wrong-type",
		header + "investment;a;Err:502;1":                  "2:14 bad-table",
		"kind;Number\nrest;1":                              "1:6 idle-column",
		"kind;name;Game\nrest;a;b":                         "1:11 idle-column",
		"kind;Date\nrest;2024":                             "1:6 idle-column",
		"kind;on;rate;Date\ntax;cash;5;2024":               "1:14 idle-column",
		"kind;Map\nantitrust;north":                        "1:6 idle-column",
		"kind;capp\nantitrust;5":                           "1:6 unknown-field",
		"sep=;\nkind;a,b,c\nrest;x":                        "2:6 idle-column",
		"1\n3":                                             "1:1 bad-table",
		header + strings.Repeat("rest\n", 100_001):         "100002:1 limit",
	} {
		found := engine.Inspect(write(t, "board.csv", table), nil).Diagnostics
		if len(found) != 1 || fmt.Sprintf("%d:%d %s", found[0].Line, found[0].Column, found[0].Code) != want {
			t.Errorf("%.80q gives %v, want %s", table, &engine.Error{Diagnostics: found}, want)
		}
	}
	if found := engine.Inspect(write(t, "board.xlsx", "PK\x03\x04 cut short"), nil).Diagnostics; len(found) != 1 || found[0].Code != "bad-table" {
		t.Errorf("a damaged workbook gives %v", found)
	}
}

// Monopoly's cards lead to cells by their position, and a user cannot change them.
func TestABoardIsBlamedForWhatBuiltinCardsLack(t *testing.T) {
	board := func(header, id string, first, cells int) string {
		lines := []string{header + ",kind"}
		for i := range cells {
			lines = append(lines, fmt.Sprintf(id+",%s", first+i, cmp.Or(map[int]string{0: "go", 10: "jail"}[i], "parking")))
		}
		return write(t, "board.csv", strings.Join(lines, "\n"))
	}
	for path, want := range map[string]string{
		board("ID", "%d", 1, 40): `"ID" gives them other names`, board("id", "C%d", 0, 40): `"id" gives them other names`,
		board("index", "%d", 1, 11): "the last one here is at position 10",
	} {
		_, err := engine.Load("builtin:monopoly", engine.Options{Board: path})
		if found := diagnosticsOf(t, err); len(found) != 1 || found[0].File != path || !strings.Contains(found[0].Message.En, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	load(t, "monopoly", engine.Options{Board: board("ID", "%d", 0, 40)})
	load(t, "monopoly", engine.Options{Board: board("index", "%d", 1, 40)})
}

func TestAnOversizedGridIsNamed(t *testing.T) {
	found := engine.Inspect(write(t, "p.toml", "extends = 'socialiste'\nentities.tile = { list = 'tiles', grid = [2, 200000] }"), nil).Diagnostics
	if len(found) == 0 || !strings.HasPrefix(found[0].Message.En, `"grid" must be at most`) {
		t.Errorf("got %v", found)
	}
}
