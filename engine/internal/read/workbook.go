package read

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

const maxUnpackedMiB = 64

// ParseWorkbook reads the first visible sheet of an .xlsx file as ParseDelimited reads text. It fills file with a line
// for each row, so that a message can show the row at fault under its own number.
func ParseWorkbook(file *diag.File, data []byte, most int) (table *Node, problem *diag.Problem) {
	file.Unquoted = true
	damaged := diag.BadTable.At(diag.Span{File: file}, diag.NotAWorkbook)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged
	}
	var unpacked uint64
	for _, part := range archive.File {
		unpacked += min(part.UncompressedSize64, 1<<40)
		if unpacked > maxUnpackedMiB<<20 {
			return nil, diag.FileTooLarge.At(diag.Span{File: file}, words.Quote(file.Name), words.Count(maxUnpackedMiB))
		}
	}
	for _, part := range archive.File {
		if rowsIn(part) > most+headerWithin { // the library would take seconds to get that far
			return nil, diag.TooMany.At(diag.Span{File: file}, words.Count(most), diag.RowsWord)
		}
		if isSparse(part, most) {
			return nil, diag.BadTable.At(diag.Span{File: file}, diag.TooSparse)
		}
	}
	defer func() { // the library panics on some damaged files
		if recover() != nil {
			table, problem = nil, damaged
		}
	}()
	// With both limits alike, it keeps all in memory and writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: maxUnpackedMiB << 20, UnzipXMLSizeLimit: maxUnpackedMiB << 20,
	})
	if err != nil {
		return nil, damaged
	}
	defer func() { _ = book.Close() }() // nothing was written
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		rows, problem := sheetRows(file, book, sheet, most+headerWithin+1)
		if problem != nil {
			return nil, problem
		}
		if len(rows) > 0 {
			return tableOf(file, rows, most)
		}
	}
	return tableOf(file, nil, most)
}

// rowsIn counts the rows of a sheet without reading its XML, give or take those that straddle two chunks.
func rowsIn(part *zip.File) (rows int) {
	content, err := part.Open()
	for chunk := make([]byte, 1<<20); err == nil; {
		var n int
		n, err = io.ReadFull(content, chunk)
		rows += bytes.Count(chunk[:n], []byte("</row>"))
	}
	return rows
}

// isSparse tells a sheet whose cells lie so far out that the library, which fills in all the empty ones before them,
// would take gigabytes.
func isSparse(part *zip.File, mostRows int) bool {
	const mostCells = 3_000_000
	content, err := part.Open()
	if err != nil {
		return false // the library will say so
	}
	cells, width := 0, 0
	for decoder := xml.NewDecoder(content); cells <= mostCells; {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		element, _ := token.(xml.StartElement)
		if element.Name.Local == "row" {
			width = 0
		}
		for _, attribute := range element.Attr {
			if attribute.Name.Local != "r" {
				continue
			}
			column, row, err := excelize.CellNameToCoordinates(attribute.Value)
			if err != nil {
				row, _ = strconv.Atoi(attribute.Value)
			}
			if row > 2*(mostRows+headerWithin) {
				return true
			}
			cells, width = cells+max(0, column-width), max(width, column)
		}
	}
	return true
}

func sheetRows(file *diag.File, book *excelize.File, sheet string, most int) (rows []row, problem *diag.Problem) {
	const mostColumns = 256
	cursor, err := book.Rows(sheet)
	if err != nil {
		return nil, diag.BadTable.At(diag.Span{File: file}, diag.NotAWorkbook)
	}
	var text strings.Builder
	defer func() { file.Text = text.String() }()
	for number := 1; cursor.Next() && len(rows) < most && number <= excelize.TotalRows; number++ {
		values, err := cursor.Columns(excelize.Options{RawCellValue: true})
		if err != nil || len(values) > mostColumns {
			return nil, diag.BadTable.At(diag.Span{File: file}, diag.NotAWorkbook)
		}
		var r row
		for column, value := range values {
			name, _ := excelize.CoordinatesToCellName(column+1, number)
			value = words.Clean(plainSpaces.Replace(meaning(book, sheet, name, value)))
			if text.Len()+len(value) > maxUnpackedMiB<<20 {
				return nil, diag.FileTooLarge.At(diag.Span{File: file}, words.Quote(file.Name), words.Count(maxUnpackedMiB))
			}
			r = append(r, cell(value, diag.Span{File: file, Start: text.Len(), End: text.Len() + len(value)}))
			text.WriteString(value + " | ")
		}
		text.WriteByte('\n')
		if filled(r) > 0 {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// meaning writes what a cell stands for, which is not always what it stores: 25 % is stored as 0.25, and a date as a
// number. What is no figure is written so that it cannot pass for one.
func meaning(book *excelize.File, sheet, name, stored string) string {
	x, err := strconv.ParseFloat(stored, 64)
	if err != nil && stored != "" {
		return stored
	}
	switch kind, _ := book.GetCellType(sheet, name); {
	case kind == excelize.CellTypeBool:
		return strconv.FormatBool(x != 0)
	case kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber:
		return stored
	case stored == "":
		if formula, _ := book.GetCellFormula(sheet, name); formula != "" { // it was never worked out
			return "=" + formula
		}
		return ""
	}
	sign, format := "", formatOf(book, sheet, name)
	if date, err := excelize.ExcelDateToTime(x, false); err == nil && strings.ContainsAny(format, "dyh") {
		return date.Format(time.DateOnly)
	}
	if strings.Contains(format, "%") {
		x, sign = x*100, " %"
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64) // a spreadsheet keeps 15 digits
	return strconv.FormatFloat(x, 'f', -1, 64) + sign
}

// decoration is what a number format shows as it stands, or uses for colours and currencies.
var decoration = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)

// formatOf gives the codes of a cell's number format; for a built-in one, only "%" or "d".
func formatOf(book *excelize.File, sheet, name string) string {
	index, _ := book.GetCellStyle(sheet, name)
	switch style, err := book.GetStyle(index); {
	case err != nil:
	case style.CustomNumFmt != nil:
		return strings.ToLower(decoration.ReplaceAllString(*style.CustomNumFmt, ""))
	case style.NumFmt == 9 || style.NumFmt == 10:
		return "%"
	case style.NumFmt >= 14 && style.NumFmt <= 22:
		return "d"
	}
	return ""
}
