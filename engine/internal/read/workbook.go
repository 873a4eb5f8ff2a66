package read

import (
	"archive/zip"
	"bytes"
	"strconv"
	"strings"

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
		if unpacked += min(part.UncompressedSize64, 1<<40); unpacked > maxUnpackedMiB<<20 {
			return nil, diag.FileTooLarge.At(diag.Span{File: file}, words.Quote(file.Name), words.Count(maxUnpackedMiB))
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
			if x, err := strconv.ParseFloat(value, 64); err == nil {
				value = shownNumber(book, sheet, column+1, number, x)
			}
			if value = words.Clean(plainText.Replace(value)); text.Len()+len(value) > maxUnpackedMiB<<20 {
				return nil, diag.FileTooLarge.At(diag.Span{File: file}, words.Quote(file.Name), words.Count(maxUnpackedMiB))
			}
			r = append(r, cell(value, diag.Span{File: file, Start: text.Len(), End: text.Len() + len(value)}))
			text.WriteString(value + " | ")
		}
		if text.WriteByte('\n'); filled(r) > 0 {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// shownNumber writes a number with all its digits. A cell that shows 25 % holds 0.25.
func shownNumber(book *excelize.File, sheet string, column, row int, x float64) string {
	const percent, percentWithDecimals = 9, 10 // the numbers of the built-in formats
	name, _ := excelize.CoordinatesToCellName(column, row)
	index, _ := book.GetCellStyle(sheet, name) // without a style, it is a plain number
	sign := ""
	if style, err := book.GetStyle(index); err == nil &&
		(style.NumFmt == percent || style.NumFmt == percentWithDecimals || style.CustomNumFmt != nil && multipliesBy100(*style.CustomNumFmt)) {
		x, sign = x*100, " %"
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64) // a spreadsheet keeps 15 digits
	return strconv.FormatFloat(x, 'f', -1, 64) + sign
}

// multipliesBy100 tells a format with a real percent sign, rather than one in quotes or escaped.
func multipliesBy100(format string) bool {
	for i, part := range strings.Split(strings.ReplaceAll(format, `\%`, ""), `"`) {
		if i%2 == 0 && strings.Contains(part, "%") {
			return true
		}
	}
	return false
}
