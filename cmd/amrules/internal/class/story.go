package class

import (
	"amrules/cmd/amrules/internal/table"
	"amrules/engine"
)

const linesKept = 60 // of those for everyone, and of each seat's own

// Line is a sentence of a table's story.
type Line struct {
	table.Line
	// Number counts only the lines that the viewer may read, since even a gap would tell of another's secret.
	Number int `json:"number"`
	Round  int `json:"round"`

	follows int // of a seat's own line: how many lines had been told to everyone
}

// story keeps the last lines of a table. Those for everyone are kept apart from each seat's own, so that a crowd's
// private lines push nobody's out.
type story map[int]*tail // by the one seat that may read them, or 0

type tail struct {
	lines []Line // their numbers count within this tail
	count int
}

func (s story) tell(event engine.Event) {
	for _, reader := range []int{0, event.Only} {
		if s[reader] == nil {
			s[reader] = &tail{}
		}
	}
	t := s[event.Only]
	t.count++
	line := table.Line{Kind: event.Kind, Seat: event.Seat, Text: event.Text}
	t.lines = append(t.lines, Line{Line: line, Number: t.count, Round: event.Round, follows: s[0].count})
	t.lines = t.lines[max(0, len(t.lines)-linesKept):]
}

// seenBy merges the lines for everyone with the viewer's own.
func (s story) seenBy(viewer int) []Line {
	merged := []Line{}
	if s[0] == nil {
		return merged
	}
	var own []Line
	ownBefore := 0
	if viewer != 0 && s[viewer] != nil {
		own = s[viewer].lines
		ownBefore = own[0].Number - 1
	}
	takeOwn := func(before, fromRound int) {
		for ; len(own) > 0 && own[0].follows < before; own = own[1:] {
			line := own[0]
			ownBefore, line.Number = line.Number, line.Number+line.follows
			if line.Round >= fromRound {
				merged = append(merged, line)
			}
		}
	}
	for _, line := range s[0].lines {
		takeOwn(line.Number, s[0].lines[0].Round-1) // older ones would stand alone, out of their context
		line.Number += ownBefore
		merged = append(merged, line)
	}
	takeOwn(s[0].count+1, 0)
	return merged
}
