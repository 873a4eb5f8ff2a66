package engine_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"amrules/engine"
)

const spreadsheets = "testdata/spreadsheets/"

const cellsProfile = `extends = "socialiste"
results.game = { names = "map(cells, .name)", kinds = "map(cells, .kind)", yields = "map(cells, .yield)", caps = "map(cells, .cap)" }
`

func wantValues(t *testing.T, match *engine.Match, want map[string]string) {
	t.Helper()
	result, err := match.Result()
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range want {
		if got := result.Values.Get(name).String(); got != value {
			t.Errorf("%s is %s, want %s", name, got, value)
		}
	}
}

// wantProblems compares what check says of a file with the beginnings of messages.
func wantProblems(t *testing.T, path string, want ...string) {
	t.Helper()
	found := engine.Inspect(path, nil).Diagnostics
	begins := func(d engine.Diagnostic, start string) bool {
		return strings.HasPrefix(fmt.Sprintf("%s: %s", severity(d), d.Message.En), start)
	}
	if !slices.EqualFunc(found, want, begins) {
		t.Errorf("%s gives %v\nwant %q", filepath.Base(path), &engine.Error{Diagnostics: found}, want)
	}
}

// withSheets makes a workbook of two sheets, as other programs write them, from the XML of their rows.
func withSheets(t *testing.T, settings string, sheets ...string) string {
	t.Helper()
	parts := map[string]string{
		"_rels/.rels":                `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml":            `<workbook xmlns:r="r"><sheets><sheet r:id="s0"/><sheet r:id="s1"/></sheets>` + settings + `</workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s0" Target="0.xml"/><Relationship Id="s1" Target="/xl/1.xml"/></Relationships>`,
	}
	for i, rows := range sheets {
		parts[fmt.Sprintf("xl/%d.xml", i)] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range parts {
		part, err := archive.Create(name)
		if err == nil {
			_, err = part.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return write(t, "board.xlsx", data.String())
}

func textCells(texts ...string) string {
	return `<c t="inlineStr"><is><t>` + strings.Join(texts, `</t></is></c><c t="inlineStr"><is><t>`) + `</t></is></c>`
}

func TestStylesUpToTheEdgesOfASheetAreNoCells(t *testing.T) {
	if got := describeBoard(t, write(t, "p.toml", boardProfile), spreadsheets+"edges.xlsx"); got != wantBoard {
		t.Errorf("got %s", got)
	}
	rows := "<row>" + textCells("kind") + "</row><row>" + textCells("rest") + "</row>"
	wantProblems(t, withSheets(t, "", rows+strings.Repeat(`<row><c r="XFD1" s="1"/></row>`, 110_000)))
	wantProblems(t, write(t, "board.csv", "kind\n"+strings.Repeat("rest"+strings.Repeat(",", 16_383)+"\n", 370)))
}

func TestOnlyTheFirstSheetThatHoldsSomethingIsRead(t *testing.T) {
	board := "<row>" + textCells("kind") + "</row><row>" + textCells("rest") + "</row>"
	wantProblems(t, withSheets(t, "", board, strings.Repeat("<row><c><v>1</v></c></row>", 300_000)))
	wantProblems(t, withSheets(t, "", `<row><c s="1"/></row>`, board))
	notes := strings.Repeat("<row>"+textCells("Read me")+"</row>", 2)
	wantProblems(t, withSheets(t, "", notes, board), `error: this table needs a column "kind" or "Type"; in a workbook`)
}

func TestAMergedValueIsInEachOfItsRows(t *testing.T) {
	game := load(t, write(t, "p.toml", cellsProfile), engine.Options{Board: spreadsheets + "merged.xlsx"})
	match := game.Start(engine.Setup{Saveable: true})
	mustAdvance(t, match)
	wantValues(t, resumed(t, match, engine.Options{}, engine.Setup{}), map[string]string{
		"kinds":  "rest+investment+investment+rest+antitrust+antitrust+rest+rest+rest",
		"names":  "Start+Mill+Mine+Park+Law+Court+Tall++",
		"yields": "none+5+5+none+none+none+none+none+none",
		"caps":   "none+none+none+none+3500+3500+none+none+none",
	})
}

// Its board has a merged cap, a yield in a format of months, and a formula without a result.
func TestASaveKeepsTheBoardThatItWasPlayedOn(t *testing.T) {
	match, err := readSave(t, []byte(readFile(t, spreadsheets+"naive-save.json"))).Resume(engine.ResumeOptions{})
	if err != nil {
		t.Fatal(err)
	}
	wantValues(t, resumed(t, match, engine.Options{}, engine.Setup{}), map[string]string{
		"yields": "none+7+none+none+none", "caps": "none+none+3500+none+none",
	})
}

func TestADateIsNoNumber(t *testing.T) {
	var want []string
	for row := 2; row <= 10; row++ {
		want = append(want, fmt.Sprintf("error: cell C%d holds a date or a time", row))
	}
	wantProblems(t, spreadsheets+"dates.xlsx", want...)

	styled := func(style excelize.Style, value float64) string {
		book, path := excelize.NewFile(), write(t, "board.xlsx", "")
		id, err := book.NewStyle(&style)
		if err != nil || book.SetSheetRow("Sheet1", "A1", &[]any{"kind", "amount", "name"}) != nil ||
			book.SetSheetRow("Sheet1", "A2", &[]any{"subsidy", value, value}) != nil ||
			book.SetCellStyle("Sheet1", "B2", "C2", id) != nil || book.SaveAs(path) != nil {
			t.Fatal("the workbook could not be made", err)
		}
		return path
	}
	const refusal = "error: cell B2 holds a date or a time"
	for _, id := range []int{14, 17, 20, 22, 27, 36, 45, 46, 47, 50, 58, 71, 81} {
		wantProblems(t, styled(excelize.Style{NumFmt: id}, 45_000), refusal)
	}
	for _, format := range []string{"jj/mm/aaaa", "TT.MM.JJJJ", "[mm]", "[ss].00", "ss", "[$-F400]h:mm:ss AM/PM", "mmm;@"} {
		wantProblems(t, styled(excelize.Style{CustomNumFmt: &format}, -3), refusal)
	}
	for _, format := range []string{"General", `General" days"`, "0.00E+00", "#,##0 CHF", `0\ \m`, "[Red]0;[Magenta]-0", "# ?/?", "@", `[$€-40C]\ 0`} {
		wantProblems(t, styled(excelize.Style{CustomNumFmt: &format}, 45_000))
	}
}

func TestErrorValues(t *testing.T) {
	const notes = `warning: the column "notes"`
	wantProblems(t, spreadsheets+"errors.xlsx", notes, `warning: cell B2 holds the error "#N/A"`,
		`error: cell C3 holds the error "#DIV/0!"`, `error: cell C4 holds the error "#VALUE!"`)
	wantProblems(t, spreadsheets+"errors.csv", notes, `warning: this cell holds the error "#N/D"`,
		`error: this cell holds the error "#DIV/0 !"`, `error: this cell holds the error "#VALEUR !"`)
}

func TestFormulasWithoutAResult(t *testing.T) {
	const unworked, recalculate = `error: cell B2 holds the formula "=1+1"`, `<calcPr fullCalcOnLoad="1"/>`
	for _, c := range []struct {
		settings, cells string
		want            []string
	}{
		{"", `<c t="str"><f>1+1</f></c>`, []string{unworked}},
		{"", `<c><f>1+1</f><v/></c>`, []string{unworked}},
		{"", `<c><f t="shared" si="0"/></c>`, []string{"error: cell B2 holds the formula"}},
		{"", `<c/><c t="str"><f>A1</f></c>`, []string{"warning: cell C2 holds the formula"}},
		{recalculate, `<c><f>1+1</f><v>0</v></c>`, []string{`warning: cell B2 is read as "0"`}},
		{"", `<c><f>1-1</f><v>0</v></c>`, nil},
		{"", `<c t="str"><f>""</f><v></v></c>`, nil},
	} {
		rows := "<row>" + textCells("kind", "cap", "name") + "</row><row>" + textCells("antitrust") + c.cells + "</row>"
		wantProblems(t, withSheets(t, c.settings, rows), c.want...)
	}
}

func TestAWideTraceIsRead(t *testing.T) {
	header := []string{"dice"}
	for seat := 1; seat <= 300; seat++ {
		header = append(header, fmt.Sprint("note_", seat))
	}
	path := withSheets(t, "", "<row>"+textCells(header...)+"</row><row><c><v>3</v></c></row>")
	if verdict, err := load(t, "socialiste", engine.Options{}).Referee(path, 1); err != nil || len(verdict.Ignored) != 300 {
		t.Errorf("%d columns, %v", len(verdict.Ignored), err)
	}
}

func severity(d engine.Diagnostic) string {
	if d.Warning {
		return "warning"
	}
	return "error"
}
