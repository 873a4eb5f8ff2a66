package cli

import (
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/sheet"
)

// This file recognises the files that an output must not replace, even though the command does not read them.

// The headers that show a table to be a board or a list of players, and those of the tables that amrules writes.
var (
	inputHeaders  = []string{"kind", "type", "genre", "sorte", "nature", "strategy", "stratégie", "strategie"}
	outputHeaders = []string{"seed", "round"}
)

// isInputTable tells a board or a list of players. Its header may come after a title.
func isInputTable(path string) bool {
	const titleRows = 5
	holds := func(row, headers []string) bool {
		return slices.ContainsFunc(row, func(cell string) bool { return slices.Contains(headers, strings.ToLower(cell)) })
	}
	for _, row := range sheet.Glance(path, titleRows+1) {
		if holds(row, outputHeaders) {
			return false
		}
		if holds(row, inputHeaders) {
			return true
		}
	}
	return false
}

var shardHeading = regexp.MustCompile(`"shard":\{"Seed":\d+,"Games":\d+,"Shard":(\d+),`)

// shardIn gives the number of the shard that a file holds, or 0.
func shardIn(path string) int {
	const beginning = 1 << 16 // the heading comes after the command line
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() { // opening a pipe could wait for ever
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	data, _ := io.ReadAll(io.LimitReader(file, beginning)) // what cannot be read matches nothing
	heading := shardHeading.FindSubmatch(data)
	if heading == nil {
		return 0
	}
	number, _ := strconv.Atoi(string(heading[1]))
	return number
}
