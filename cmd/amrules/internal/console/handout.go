package console

import (
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/handout"
	"amrules/cmd/amrules/internal/text"
)

var toPrintIt = text.New("For pages to print, with their drawings, add --out FILE.html.",
	"Pour des pages à imprimer, avec leurs dessins, ajoutez --out FICHIER.html.")

// Handout writes the pages as text. The board is a list of its cells, and there is no chart.
func (s *Screen) Handout(pages *handout.Pages) {
	s.paragraph(bold, "", pages.Title)
	if pages.IsAboutHers {
		s.paragraph(faint, "", pages.About)
	}
	s.sections(pages.Rules...)
	if board := pages.Board; board != nil && board.Ring != nil {
		list := handout.Section{Title: board.Title, Lines: board.Notes}
		for _, cell := range board.Ring.Cells {
			list.Rows = append(list.Rows, []string{strconv.Itoa(cell.Index), cell.Name, cell.Caption})
		}
		s.sections(list)
	}
	s.sections(pages.Tables...)
	if teacher := pages.Teacher; teacher != nil {
		s.sections(teacher.Shows)
		s.sections(teacher.Others...)
	}
	s.line()
	s.paragraph(faint, "", s.in(toPrintIt))
}

func (s *Screen) sections(sections ...handout.Section) {
	for _, section := range sections {
		if len(section.Lines)+len(section.Rules)+len(section.Rows) == 0 {
			continue
		}
		s.line()
		s.paragraph(bold, "", section.Title)
		s.bullets(section.Lines, " ")
		for _, rule := range section.Rules {
			s.paragraph(colours["cyan"], " ", rule.Label)
			s.bullets(rule.Lines, " ")
		}
		if rows := section.Rows; rows != nil {
			if section.Header != nil {
				rows = append([][]string{section.Header}, rows...)
			}
			s.table(rows, func(int) bool { return false })
		}
	}
}

func (s *Screen) bullets(lines []text.Sentence, indent string) {
	for _, line := range lines {
		mark := "- "
		for part := range strings.SplitSeq(s.wrapWords(text.Typeset(line.Text), len(indent)+len(mark)), "\n") {
			s.line(indent, mark, strings.ReplaceAll(part, "\u00a0", " "))
			mark = "  "
		}
		s.bullets(line.Details, indent+"  ")
	}
}
