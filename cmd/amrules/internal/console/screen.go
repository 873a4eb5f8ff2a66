// Package console is what a person sees and answers at a terminal, in French or English. It knows no game: names,
// sentences and columns all come from the engine.
package console

import (
	"bufio"
	"io"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"
	"github.com/charmbracelet/x/ansi"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Screen writes to one stream. What is written may wait until Flush, which also reports any error in writing.
type Screen struct {
	out      *bufio.Writer
	language engine.Language
	colour   bool
	width    int
}

// NewScreen writes lines of at most width columns where it has the choice.
func NewScreen(out io.Writer, language engine.Language, colour bool, width int) *Screen {
	return &Screen{bufio.NewWriter(out), language, colour, width}
}

// Write lets other formats share the stream.
func (s *Screen) Write(p []byte) (int, error) { return s.out.Write(p) }

// Flush sends what has been written.
func (s *Screen) Flush() error { return s.out.Flush() }

// Say writes a line.
func (s *Screen) Say(message engine.Text, args ...string) { s.line(s.in(message, args...)) }

func (s *Screen) line(parts ...string) {
	_, _ = s.out.WriteString(strings.TrimRight(strings.Join(parts, ""), " ") + "\n") // Flush reports it
}

// in gives a message in the screen's language, with its placeholders filled.
func (s *Screen) in(message engine.Text, args ...string) string {
	return text.Fill(message, s.language, args...)
}

var (
	plain = lipgloss.NewStyle()
	bold  = plain.Bold(true)
	faint = plain.Faint(true)
	// The terminal's own sixteen colours, which suit both light and dark themes.
	colours = map[string]lipgloss.Style{
		"red": plain.Foreground(lipgloss.Red), "green": plain.Foreground(lipgloss.Green),
		"yellow": plain.Foreground(lipgloss.Yellow), "blue": plain.Foreground(lipgloss.BrightBlue),
		"magenta": plain.Foreground(lipgloss.Magenta), "cyan": plain.Foreground(lipgloss.Cyan),
	}
	seatColours = []string{"cyan", "magenta", "yellow", "green", "blue", "red"}
)

// inColour is the style of a named colour, or of the nearest to "#rrggbb" that nearly all terminals have.
func inColour(colour string) lipgloss.Style {
	if strings.HasPrefix(colour, "#") {
		return plain.Foreground(ansi.Convert256(lipgloss.Color(colour)))
	}
	return colours[colour]
}

func seatStyle(seat int) lipgloss.Style {
	return colours[seatColours[(seat-1)%len(seatColours)]].Bold(true)
}

func (s *Screen) paint(style lipgloss.Style, text string) string {
	if !s.colour || text == "" {
		return text
	}
	return style.Render(text)
}

// token stands for a player. It bears the seat's number, so that colour is never the only sign.
func (s *Screen) token(seat int) string { return s.paint(seatStyle(seat), "●"+strconv.Itoa(seat)) }

// wrap fits to the screen a line whose parts are two spaces apart. It breaks the line only between two parts.
func (s *Screen) wrap(text string) string {
	lines := []string{""}
	for part := range strings.SplitAfterSeq(text, "  ") {
		if last := lines[len(lines)-1]; last != "" && lipgloss.Width(last+part) >= s.width {
			lines = append(lines[:len(lines)-1], strings.TrimRight(last, " "), "")
		}
		lines[len(lines)-1] += part
	}
	return strings.Join(lines, "\n")
}

// paragraph writes a text, wrapped to the screen.
func (s *Screen) paragraph(style lipgloss.Style, indent, text string) {
	if text == "" {
		return
	}
	for line := range strings.SplitSeq(s.wrapWords(text, len(indent)), "\n") {
		s.line(indent, s.paint(style, line))
	}
}

func (s *Screen) wrapWords(text string, indent int) string {
	return lipgloss.Wrap(text, max(20, s.width-indent), "")
}

// table writes rows in columns two spaces apart; those for which right holds are aligned on the right.
func (s *Screen) table(rows [][]string, right func(column int) bool) {
	t := table.New().Rows(rows...).Wrap(false).
		BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).
		BorderColumn(false).BorderHeader(false).
		StyleFunc(func(_, column int) lipgloss.Style {
			style := plain.PaddingLeft(min(column+1, 2))
			if right(column) {
				return style.Align(lipgloss.Right)
			}
			return style
		})
	for line := range strings.SplitSeq(strings.TrimRight(t.Render(), "\n"), "\n") {
		s.line(line)
	}
}
