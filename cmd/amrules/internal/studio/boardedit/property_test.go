package boardedit

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	seed  = flag.Uint64("seed", 1, "of the random edits")
	edits = flag.Int("edits", 3, "how many random edits the slowest scenarios get")
)

const handWritten = socialiste + `
# Dear ones yield less.
[[patch]]
where = "cell.price > 2_000"
yield = "inherited / 2" # half

[[patch]]
where = "cell.name == 'Farm'" # mine
insert-before = [{ kind = "rest", name = "Barn" }]
`

// The board that is meant is kept here as plain strings, and changed without the editor's help.
func TestAnySeriesOfEditsGivesTheBoardThatWasMeant(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		list, scenario string
		share          int // of the edits, since some games take long to load
	}{
		"socialiste":   {"cells", socialiste, 4},
		"hand-written": {"cells", handWritten, 4},
		"europe-covid": {"cells", `extends = "europe-covid"`, 2},
		"monopoly":     {"cells", `extends = "monopoly"`, 1},
		"routes":       {"routes", "extends = \"rails\"\nboard = \"brittany\"\n", 1},
		"roborally":    {"cells", `extends = "roborally"`, 2},
		"playground":   {"cells", `extends = "playground"`, 2},
		"one file":     {"cells", oneFile, 8},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, random, accepted := open(t, c.list, c.scenario), rand.New(rand.NewPCG(*seed, 0)), 0
			for range *edits * c.share {
				if s.editAtRandom(random) {
					accepted++
				}
			}
			if accepted == 0 {
				t.Error("every edit was refused")
			}
			if strings.Count(s.text, "#") < strings.Count(c.scenario, "#")-1 { // one is inside a row that may be removed
				t.Errorf("comments were lost:\n%s", s.text)
			}
			if meant := s.table(); !s.view.Fixed {
				s.toFile(Change{})
				s.holds(meant, "saving as a board file")
			}
		})
	}
}

func (s *session) table() (rows []map[string]string) {
	for _, r := range s.view.Rows {
		rows = append(rows, maps.Clone(r.Values))
	}
	return rows
}

// editAtRandom tells whether the edit was accepted.
func (s *session) editAtRandom(random *rand.Rand) bool {
	meant := s.table()
	pick := func() int { return random.IntN(min(len(meant), 9)) } // few, so that edits meet
	verbs := []string{"set", "set", "set", "add", "duplicate", "remove", "move", "move", "paste"}
	change := Change{Do: verbs[random.IntN(len(verbs))], Row: pick(), To: pick()}
	if change.Do == "set" {
		fields := slices.DeleteFunc(slices.Clone(s.view.Fields), func(f Field) bool {
			_, has := meant[change.Row][f.Key]
			return !has || f.Minor || f.Key == idKey
		})
		field := fields[random.IntN(len(fields))]
		change.Key, change.Typed = field.Key, strconv.Itoa(1+random.IntN(3))
		if field.Choices != nil {
			change.Typed = field.Choices[random.IntN(len(field.Choices))].ID
		} else if field.Key == nameKey {
			change.Typed = []string{"L'été", `Le "Bar"`, "A && B", s.view.Rows[pick()].Name}[random.IntN(4)]
		}
	}
	if change.Do == "paste" { // the whole table, with two rows swapped
		lines := strings.Split(s.copied(), "\r\n")
		lines[change.Row+1], lines[change.To+1] = lines[change.To+1], lines[change.Row+1]
		change.Typed = strings.Join(lines, "\r\n")
	}
	if err := s.try(change); err != nil {
		if refusal, ok := errors.AsType[*text.Error](err); ok && refusal.Message == cannotWrite {
			s.Fatalf("%+v could not be written in:\n%s", change, s.text)
		}
		s.Logf("%+v: %.150v", change, err)
		return false
	}
	switch at, got := change.Row, s.table(); {
	case change.Do == "add":
		meant = slices.Insert(meant, at, got[at])
	case change.Do == "duplicate":
		twin := maps.Clone(meant[at])
		for _, key := range []string{nameKey, idKey, "twin", "line", "column"} {
			if _, has := twin[key]; has {
				twin[key] = got[at+1][key]
			}
		}
		meant = slices.Insert(meant, at+1, twin)
	case change.Do == "paste":
		meant[at], meant[change.To] = meant[change.To], meant[at]
	case change.Do == "remove":
		meant = slices.Delete(meant, at, at+1)
	case change.Do == "move":
		moved := meant[at]
		meant = slices.Insert(slices.Delete(meant, at, at+1), change.To, moved)
	case change.Key == kindKey: // the other fields are proposed
		got[at][kindKey], got[at][nameKey] = change.Typed, meant[at][nameKey]
		meant[at] = got[at]
	default:
		meant[at][change.Key] = change.Typed
	}
	s.holds(meant, fmt.Sprintf("%+v", change))
	return true
}

// holds compares the rows with those that are meant, and their names with those that a match shows.
func (s *session) holds(meant []map[string]string, after string) {
	got := s.table()
	if len(got) != len(meant) {
		s.Fatalf("after %s: got %d rows, want %d\n%s", after, len(got), len(meant), s.text)
	}
	for i := range meant {
		delete(got[i], "twin") // it is shown by the names of cities, which may change
		delete(meant[i], "twin")
		if !maps.Equal(got[i], meant[i]) {
			s.Fatalf("after %s, row %d: got %v, want %v\n%s", after, i, got[i], meant[i], s.text)
		}
	}
	if warnings := s.editor.game.Scenario().Warnings; len(warnings) > 0 && s.view.List != "routes" { // twins may part
		s.Fatalf("after %s: %s\n%s", after, warnings[0].Message.En, s.text)
	}
	board, err := s.editor.game.Start(engine.Setup{}).Board()
	s.must(err)
	for _, cell := range board.Cells {
		if s.view.Drawn == "cells" && meant[cell.Index][nameKey] != "" && meant[cell.Index][nameKey] != cell.Name.Fr {
			s.Fatalf("after %s, cell %d is played as %q\n%s", after, cell.Index, cell.Name.Fr, s.text)
		}
	}
}
