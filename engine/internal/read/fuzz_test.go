package read

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"

	"amrules/engine/internal/diag"
)

// placed checks that whatever was read, or refused, has a place that a message can show.
func placed(t *testing.T, root *Node, problem *diag.Problem) {
	if problem != nil {
		if at := problem.At.Position(); at.Line < 1 || at.Column < 1 {
			t.Errorf("%s has no place", problem.Text.En)
		}
		return
	}
	for n := range root.Walk() {
		if n.At.Position().Line < 1 || n.KeyAt.Position().Line < 1 {
			t.Errorf("%q has no place", n.Key)
		}
		if n.Is(String) {
			if whole := n.Locator()(0, len(n.Text)); whole.Start < n.At.Start || whole.End > n.At.End {
				t.Errorf("%q lies outside its value", n.Text)
			}
		}
	}
}

func FuzzTOML(f *testing.F) {
	for _, seed := range []string{
		"a = 1\n[b.c]\nd = [1, [2.5], { e = 'f' }]\n[[g]]\nh.i = true\n[[g]]\n[g.j]\nk = 2020-01-01",
		"a = \"\"\"\n\\u00e9 \\\n  \\\"\"\"\"\"\nb = '''x''''",
		"\xff\xfea\x00=\x001\x00", "a = 2,5\nb = “c”", "a = {\n b = 1, # c\n}",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		root, problem := Parse(&diag.File{Text: Decode(data)})
		placed(t, root, problem)
	})
}

func FuzzDelimited(f *testing.F) {
	for _, seed := range []string{
		"kind,price\nrest,\ninvestment,\"1,5\"", "sep=;\nTitre\n\na;b;c\r\n\"x\"\"y\n\";2;3",
		"a\tb\n\t1", "a|b\n\"", "",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		root, problem := ParseDelimited(&diag.File{Text: Decode(data)}, 50)
		placed(t, root, problem)
	})
}

// FuzzWorkbook changes the XML of a sheet, since random bytes would never get past the checksums of the archive.
func FuzzWorkbook(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="inlineStr"><is><t>kind</t></is></c><c r="B1" t="s"><v>0</v></c></row>` +
		`<row r="3"><c r="A3" s="1"><v>0.25</v></c></row>`)
	f.Add(`<row r="1048576"><c r="XFD1048576" t="b"><f>1/0</f><v>1</v></c></row>`)
	f.Add(`<row><c t="str"><v>kind</v></c></row><row><c><f>A1</f></c></row>` +
		`<row><c/><c t="e"><v>#N/A</v></c></row><mergeCell ref="A2:C9"/>`)
	f.Add(`<row r="5"><c><v>1</v></c></row><row r="9223372036854775807"/><row r="2"><c><v>1</v></c></row>`)
	book := excelize.NewFile()
	_ = book.SetCellStr("Sheet1", "A1", "rate")
	saved, err := book.WriteToBuffer()
	if err != nil {
		f.Fatal(err)
	}
	original, err := zip.NewReader(bytes.NewReader(saved.Bytes()), int64(saved.Len()))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, rows string) {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for _, part := range original.File {
			if part.Name != "xl/worksheets/sheet1.xml" {
				_ = archive.Copy(part)
			} else if sheet, err := archive.CreateHeader(&zip.FileHeader{Name: part.Name}); err == nil {
				const opening = `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">`
				_, _ = sheet.Write([]byte(opening + `<sheetData>` + rows + `</sheetData></worksheet>`))
			}
		}
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		root, problem := parseWorkbook(&diag.File{}, data.Bytes(), 50, false)
		placed(t, root, problem)
	})
}
