package check_test

import (
	"testing"
	"testing/fstest"

	"amrules/engine"
)

func load(t *testing.T, text string) *engine.Game {
	t.Helper()
	game, err := engine.Load("p.toml", engine.Options{Files: fstest.MapFS{"p.toml": {Data: []byte(text)}}})
	if err != nil {
		t.Fatal(err)
	}
	return game
}
