package engine_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"amrules/engine"
)

const greeting = `extends = "public-goods"
max_rounds = 1
events = [{ on = "round_end", steps = [{ say = "Hello {seats[0].name} and {seats[1]}." }] }]`

func TestMatchesOfOneGameHaveTheirOwnNames(t *testing.T) {
	t.Parallel()
	game, err := engine.Load("own.toml", engine.Options{Files: fstest.MapFS{"own.toml": {Data: []byte(greeting)}}})
	if err != nil {
		t.Fatal(err)
	}
	for want, names := range map[string]map[int]string{
		"Hello Ada and Player 2.":      {1: "Ada", 99: "Nobody"},
		"Hello Player 1 and Bo.":       {1: "", 2: "Bo"},
		"Hello Player 1 and Player 2.": nil,
	} {
		var story strings.Builder
		listen := func(e engine.Event) { story.WriteString(e.Text) }
		match := game.Start(engine.Setup{Listen: listen, Saveable: true})
		match.Rename(map[int]string{2: "Earlier"})
		match.Rename(names)
		data, _ := match.Save()
		saved, err := engine.ReadSave("save", data)
		if err != nil {
			t.Fatal(err)
		}
		resumed, err := saved.Resume(engine.ResumeOptions{Listen: listen})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range []*engine.Match{match, resumed} {
			story.Reset()
			if _, err := m.Play(nil); err != nil || !strings.Contains(story.String(), want) {
				t.Errorf("got %q, %v; want %q", &story, err, want)
			}
		}
	}
}

func TestReloadKeepsTheFilesAndTakesOtherOptions(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"own.toml": {Data: []byte(greeting)}}
	game, err := engine.Load("own.toml", engine.Options{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	delete(files, "own.toml")
	larger, err := game.Reload(engine.Options{Players: []engine.Seats{{Group: "conditional", Count: 7}}})
	if err != nil || len(larger.Scenario().Players) != 7 || len(game.Scenario().Players) != 4 {
		t.Fatalf("got %v", err)
	}
	if _, err := game.Reload(engine.Options{Set: map[string]string{"endowmnt": "3"}}); err == nil {
		t.Error("an unknown param was taken")
	}
}
