package console

import (
	"strings"
	"testing"
	"testing/fstest"

	"amrules/engine"
)

func TestAPositionSaysWhichPropertiesAreMortgaged(t *testing.T) {
	t.Parallel()
	const profile = `extends = "monopoly"

[[events]]
on = "setup"
steps = [
  { each = "cell in [cells[1], cells[3]]", set = "cell.owner", to = "seats[0]" },
  { set = "cells[3].mortgaged", to = true },
]
`
	game, err := engine.Load("a.toml", engine.Options{Files: fstest.MapFS{"a.toml": {Data: []byte(profile)}}})
	if err != nil {
		t.Fatal(err)
	}
	match := game.Start(engine.Setup{Seed: 7, Controlled: []int{1}})
	if _, err := match.Advance(); err != nil {
		t.Fatal(err)
	}
	result, err := match.Result()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	screen := NewScreen(&out, engine.English, false, 100)
	screen.Position(result, 1)
	if err := screen.Flush(); err != nil || !strings.Contains(out.String(), "Mortgaged: Rue Lecourbe\n") {
		t.Errorf("%v\n%s", err, &out)
	}
}
