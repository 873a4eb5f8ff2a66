package read

import (
	"strings"

	"amrules/engine/internal/diag"
)

// ParseBlock reads cells that were copied from a spreadsheet: values between tabs, without a header. Unlike in a
// table, an empty row counts, since the rows below it must keep their places.
func ParseBlock(file *diag.File, most int) ([][]string, *diag.Problem) {
	rows, problem := splitRows(file, '\t', most)
	var block [][]string
	end := 0 // of the last value
	for i, r := range rows {
		texts, start := make([]string, len(r)), -1
		previousEnd := end
		for column, value := range r {
			if value == nil {
				continue
			}
			if start < 0 {
				start = value.At.Start
			}
			texts[column], end = value.Text, value.At.End
		}
		empty := strings.Count(file.Text[min(previousEnd, start):start], "\n") - min(i, 1)
		block = append(append(block, make([][]string, max(0, empty))...), texts)
	}
	return block, problem
}
