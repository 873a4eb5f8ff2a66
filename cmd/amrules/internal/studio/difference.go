package studio

import (
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/workspace"
)

// comparedLine is a line of the file on disk, of the text being edited, or of both.
type comparedLine struct {
	In   string `json:"in"` // "disk", "yours", "both", or "gap" for common lines that are left out
	Text string `json:"text"`
}

type difference struct {
	Lines   []comparedLine `json:"lines"`
	OnDisk  string         `json:"onDisk"`
	Version string         `json:"version"`
}

const (
	contextLines = 2
	mostCompared = 4_000_000 // pairs of lines; beyond this, all of one text is shown, and then all of the other
)

// difference compares a text with the file that it would replace.
func (s *Studio) difference(_ call, source workspace.Source) (difference, error) {
	if _, err := s.workspace.With(source); err != nil {
		return difference{}, err
	}
	file, err := s.workspace.Look(source.Path)
	split := func(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }
	lines := abridge(compareLines(split(file.Text), split(source.Text)))
	return difference{lines, file.Text, file.Version}, err
}

// compareLines merges two texts along their longest common subsequence of lines.
func compareLines(disk, yours []string) (lines []comparedLine) {
	take := func(from *[]string, in string) {
		lines = append(lines, comparedLine{in, (*from)[0]})
		*from = (*from)[1:]
	}
	var common [][]int32 // by how many lines of each are left
	for len(disk) > 0 || len(yours) > 0 {
		i, j := len(disk), len(yours)
		if i > 0 && j > 0 && disk[0] == yours[0] {
			take(&disk, "both")
			yours = yours[1:]
			continue
		}
		if common == nil && i*j <= mostCompared {
			common = commonLengths(disk, yours)
		}
		if j == 0 || i > 0 && (common == nil || common[i-1][j] >= common[i][j-1]) {
			take(&disk, "disk")
		} else {
			take(&yours, "yours")
		}
	}
	return lines
}

// commonLengths gives the length of the longest common subsequence of the last i lines of a and the last j of b.
func commonLengths(a, b []string) [][]int32 {
	lengths := make([][]int32, len(a)+1)
	for i := range lengths {
		lengths[i] = make([]int32, len(b)+1)
		for j := 1; i > 0 && j <= len(b); j++ {
			if a[len(a)-i] == b[len(b)-j] {
				lengths[i][j] = lengths[i-1][j-1] + 1
			} else {
				lengths[i][j] = max(lengths[i-1][j], lengths[i][j-1])
			}
		}
	}
	return lengths
}

// abridge puts a gap in place of the common lines that are far from any difference.
func abridge(lines []comparedLine) []comparedLine {
	differs := func(line comparedLine) bool { return line.In != "both" }
	kept := []comparedLine{}
	for i, line := range lines {
		switch around := lines[max(0, i-contextLines):min(len(lines), i+contextLines+1)]; {
		case slices.ContainsFunc(around, differs):
			kept = append(kept, line)
		case len(kept) == 0 || kept[len(kept)-1].In != "gap":
			kept = append(kept, comparedLine{In: "gap"})
		}
	}
	return kept
}
