package read

import (
	"encoding/csv"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// MaxRows bounds the instances of an entity.
const MaxRows = 100_000

// maxCells bounds a table, with the empty cells that come before a value in its row.
const maxCells = 6_000_000

// IsTable tells the name of a spreadsheet's file.
func IsTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(filepath.Ext(name))) || IsPlain(name)
}

// IsPlain tells the name of a table without a header.
func IsPlain(name string) bool { return strings.EqualFold(filepath.Ext(name), ".txt") }

var plainValue = regexp.MustCompile(`\S+`)

// parsePlain reads rows of values between spaces. They have no header, so each is an array, for the rules to name.
func parsePlain(file *diag.File, most int) (*Node, *diag.Problem) {
	const mostColumns = 1000
	file.Unquoted = true
	rows, start := &Node{Kind: Array, At: diag.Span{File: file}, KeyAt: diag.Span{File: file}}, 0
	for line := range strings.Lines(file.Text) {
		r := &Node{Kind: Array}
		for _, found := range plainValue.FindAllStringIndex(line, mostColumns) {
			at := diag.Span{File: file, Start: start + found[0], End: start + found[1]}
			r.Items = append(r.Items, &Node{Kind: String, Text: at.Text(), At: at, KeyAt: at})
			r.At = r.Items[0].At.Cover(at)
		}
		start, r.KeyAt = start+len(line), r.At
		switch {
		case len(r.Items) == 0:
		case len(rows.Items) == most:
			return nil, diag.TooMany.At(r.At, words.Count(most), diag.RowsWord)
		default:
			rows.Items = append(rows.Items, r)
		}
	}
	return rows, nil
}

// A row holds a node for each cell that is not empty, and nil for the others.
type row []*Node

func cell(text string, at diag.Span) *Node {
	text = strings.TrimSpace(text)
	if text == "" || text == "-" {
		return nil
	}
	return &Node{Kind: String, Text: text, At: at}
}

// ParseDelimited reads a CSV or TSV file as an array of tables, whose keys are the headers.
func ParseDelimited(file *diag.File, most int) (*Node, *diag.Problem) {
	file.Unquoted = true
	const mostColumns = 40_000 // a trace has a few for each player
	start := 0
	for line := range strings.Lines(file.Text) {
		if len(line) > mostColumns && strings.Count(line, ",")+strings.Count(line, ";")+strings.Count(line, "\t")+strings.Count(line, "|") > mostColumns {
			return nil, diag.BadTable.At(diag.Span{File: file, Start: start, End: start}, diag.TooWide)
		}
		start += len(line)
	}
	rows, problem := splitRows(file, separatorOf(file), most+headerWithin+1)
	if problem != nil {
		return nil, problem
	}
	return tableOf(file, rows, most)
}

// sepLine is how a first line tells Excel the separator.
var sepLine = regexp.MustCompile(`^\s*"?(?i:sep)=([\t !#-/:-@\[-~])`)

// separatorOf gives the separator that a sep= line names, unless the header is plainly split by another. Without such
// a line, it is the one that splits the top of the file into the widest header.
func separatorOf(file *diag.File) rune {
	width := func(separator rune) int {
		top, _ := splitRows(file, separator, headerWithin)
		if i := headerOf(top); i >= 0 {
			return filled(top[i])
		}
		return 0
	}
	separator, widest := ',', 0
	if named := sepLine.FindStringSubmatch(file.Text); named != nil {
		separator = rune(named[1][0])
		widest = width(separator)
		if widest > 1 {
			return separator
		}
	}
	for _, candidate := range ",;\t|" {
		if columns := width(candidate); columns > widest {
			separator, widest = candidate, columns
		}
	}
	return separator
}

// splitRows gives the first rows that are not empty.
func splitRows(file *diag.File, separator rune, most int) (rows []row, problem *diag.Problem) {
	reader := csv.NewReader(strings.NewReader(file.Text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.ReuseRecord = separator, -1, !unicode.IsSpace(separator), true
	reader.LazyQuotes = true
	line, lineStart, cells := 1, 0, 0
	for len(rows) < most {
		texts, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var r row
		for i, text := range texts {
			at, column := reader.FieldPos(i)
			for ; line < at; line++ {
				lineStart += strings.IndexByte(file.Text[lineStart:], '\n') + 1
			}
			start := min(lineStart+column-1, len(file.Text))
			if strings.HasPrefix(file.Text[start:], `"`) {
				start++
				// Left open, a quote would silently swallow the rows below it.
				if strings.Contains(text, "\n") && !strings.HasPrefix(file.Text[start:], strings.ReplaceAll(text, `"`, `""`)+`"`) {
					return rows, diag.BadTable.At(diag.Span{File: file, Start: start - 1, End: start}, diag.UnclosedQuote)
				}
			}
			r = append(r, cell(text, diag.Span{File: file, Start: start, End: min(start+len(text), len(file.Text))}))
		}
		for len(r) > 0 && r[len(r)-1] == nil { // a styled column leaves separators up to the edge of the sheet
			r = r[:len(r)-1]
		}
		if len(r) > 0 && (r[0] == nil || !strings.HasPrefix(strings.ToLower(r[0].Text), "sep=")) {
			rows, cells = append(rows, slices.Clone(r)), cells+len(r)
		}
		if cells > maxCells {
			return nil, diag.BadTable.At(diag.Span{File: file}, diag.TooManyCells.With(words.Count(maxCells)))
		}
	}
	return rows, nil
}

func filled(r row) (cells int) {
	for _, n := range r {
		if n != nil {
			cells++
		}
	}
	return cells
}

// headerWithin is how many rows of titles and notes may come before the header.
const headerWithin = 20

// KindHeaders are the folded headers that stand for `kind`.
var KindHeaders = []string{"kind", "type", "genre", "sorte", "nature"}

// headerOf finds the row that names the column of kinds or of dice or, failing that, the first that has no number and
// is too wide to be a title.
func headerOf(rows []row) int {
	rows, widest := rows[:min(len(rows), headerWithin)], 0
	has := func(r row, test func(text string) bool) bool {
		return slices.ContainsFunc(r, func(n *Node) bool { return n != nil && test(n.Text) })
	}
	for i, r := range rows {
		if has(r, func(text string) bool {
			return slices.Contains(KindHeaders, words.Fold(text)) || strings.EqualFold(text, "dice")
		}) {
			return i
		}
		widest = max(widest, filled(r))
	}
	return slices.IndexFunc(rows, func(r row) bool {
		return 2*filled(r) > widest && !has(r, func(text string) bool { _, isFigure := words.ReadFigure(text); return isFigure })
	})
}

func tableOf(file *diag.File, rows []row, most int) (*Node, *diag.Problem) {
	first := headerOf(rows)
	if first < 0 {
		return nil, diag.BadTable.At(diag.Span{File: file}, diag.NoHeader)
	}
	header, seen := rows[first], map[string]bool{}
	array := &Node{Kind: Array}
	for _, name := range header {
		if name == nil {
			continue
		}
		if seen[words.Fold(name.Text)] {
			return nil, diag.BadTable.At(name.At, diag.RepeatedKey)
		}
		seen[words.Fold(name.Text)] = true
		array.Headers = append(array.Headers, name)
	}
	array.At, array.KeyAt = array.Headers[0].At, array.Headers[0].At
	for _, r := range rows[first+1:] {
		item := &Node{Kind: Table}
		for i, value := range r {
			switch {
			case value == nil:
				continue
			case i >= len(header) || header[i] == nil:
				return nil, diag.BadTable.At(value.At, diag.NoColumn)
			case item.At.File == nil:
				item.At = value.At
			}
			value.Key, value.KeyAt, item.At = header[i].Text, header[i].At, item.At.Cover(value.At)
			item.Put(value)
		}
		item.KeyAt = item.At
		if len(array.Items) == most {
			return nil, diag.TooMany.At(item.At, words.Count(most), diag.RowsWord)
		}
		array.Items = append(array.Items, item)
	}
	return array, nil
}
