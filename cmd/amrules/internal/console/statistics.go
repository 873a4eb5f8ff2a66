package console

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/text"
)

// Report shows a simulation's findings as tables and small bars.
func (s *Screen) Report(r *report.Report) {
	s.paragraph(bold, "", r.Title)
	s.paragraph(faint, "", r.Lead)
	s.paragraph(colours["yellow"].Bold(true), "", r.Warning)
	for _, table := range r.Tables {
		s.figures(table)
	}
	if r.Overview != nil && len(r.Overview.Rows) > 1 { // for one run, the tables above have it all
		s.figures(*r.Overview)
	}
	for _, comparison := range r.Comparisons {
		s.line()
		s.line(s.paint(bold, comparison.Title))
		for _, sentence := range comparison.Sentences {
			s.line(" ", sentence)
		}
	}
	s.line()
	s.line(s.paint(faint, r.ToReproduce), " ", text.Printable(r.Command)) // the command may come from a shard's file
}

func bar(share float64, width int) string {
	return strings.Repeat("█", int(math.Round(max(0, min(share, 1))*float64(width))))
}

func (s *Screen) figures(t report.Table) {
	s.line()
	s.line(s.paint(bold, t.Title))
	var header []string
	for _, heading := range t.Header {
		header = append(header, s.paint(faint, heading))
	}
	rows := [][]string{append(header, "")}
	for i, row := range t.Rows {
		small := ""
		if t.Bars != nil {
			small = s.paint(colours["cyan"], bar(t.Bars[i], 16))
		}
		rows = append(rows, append(slices.Clip(row), small))
	}
	s.table(rows, func(column int) bool { return column > 0 && column < len(header) })
}

// Progress redraws a bar on the current line, or erases it once share is 1.
func (s *Screen) Progress(share float64) {
	const width = 40
	filled := bar(share, width)
	empty := strings.Repeat("░", width-len([]rune(filled)))
	line := fmt.Sprintf("%s%s %3.0f %%", filled, empty, 100*share)
	if share >= 1 {
		line = ansi.EraseEntireLine
	}
	_, _ = s.out.WriteString("\r" + line)
	_ = s.Flush() // progress that cannot be shown is no failure
}
