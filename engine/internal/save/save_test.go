package save_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

func TestASaveOutlivesItsFiles(t *testing.T) {
	path := enginetest.Write(t, "mine.toml", "extends = 'parent'\nboard = 'b.csv'", "parent.toml", "extends = 'socialiste'", "b.csv", "kind;nom;prix;rendement\nrest;D\xe9part\ninvestment;Caf\xe9;100;10")
	game := enginetest.Load(t, path, engine.Options{Rounds: 20})
	want, match := enginetest.MustPlay(t, game.Start(engine.Setup{Seed: 1}), nil), game.Start(engine.Setup{Seed: 1, Saveable: true})
	enginetest.MustAdvance(t, match)
	if err := os.RemoveAll(filepath.Dir(path)); err != nil {
		t.Fatal(err)
	}
	if got := enginetest.MustPlay(t, enginetest.Resumed(t, enginetest.Resumed(t, match, engine.Options{}, engine.Setup{}), engine.Options{}, engine.Setup{}), nil); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

const counting = `extends = "socialiste"
params.step = { type = "int", default = 1 }
variables = { total = { type = "int", start = 0 }, bonus = { type = "int", start = 0 } }
decisions.go.default = true
metrics = { total = "total", bonus = "bonus" }
events = [
  { on = "round_end", steps = [{ choose = "go", by = "seats[0]", as = "go" }, { add = "step", to = "total" }] },
  { on = "finish", steps = [{ add = 100, to = "bonus" }] },
]`

func TestASaveIsTakenBeforeTheFinish(t *testing.T) {
	match := enginetest.Load(t, enginetest.Write(t, "p.toml", counting), engine.Options{Rounds: 3}).Start(engine.Setup{Saveable: true})
	enginetest.MustPlay(t, match, nil)
	if got := enginetest.MustPlay(t, enginetest.Resumed(t, match, engine.Options{Rounds: 5}, engine.Setup{}), nil).Metrics; got.Get("total").Int() != 5 || got.Get("bonus").Int() != 100 {
		t.Errorf("after 3 rounds and 2 more: %v", got)
	}
}

func TestAParamChangesFromTheNextRound(t *testing.T) {
	game, tenfold := enginetest.Load(t, enginetest.Write(t, "p.toml", counting), engine.Options{Rounds: 4}), engine.Options{Set: map[string]string{"step": "10"}}
	for _, setup := range []engine.Setup{{Saveable: true}, {Saveable: true, Controlled: []int{1, 2, 3, 4}}} {
		match := game.Start(setup)
		enginetest.MustAdvance(t, match) // to the end of round 1, or to a question within it
		match = enginetest.Resumed(t, enginetest.Resumed(t, match, tenfold, engine.Setup{}), engine.Options{}, engine.Setup{})
		if got := enginetest.MustPlay(t, match, nil).Metrics.Get("total").Int(); got != 1+10+10+10 {
			t.Errorf("%+v: the total is %d", setup, got)
		}
	}
}

func TestChangesThatComeTooLate(t *testing.T) {
	match := enginetest.Load(t, "playground", engine.Options{}).Start(engine.Setup{Saveable: true})
	enginetest.MustAdvance(t, match)
	warnings := enginetest.Resumed(t, match, engine.Options{Set: map[string]string{"start_patience": "5", "cry_effect": "-2"}}, engine.Setup{}).Game().Scenario().Warnings
	if len(warnings) != 1 || !strings.Contains(warnings[0].Message.En, `"start_patience" only counts at the start`) {
		t.Errorf("warnings: %v", warnings)
	}
	data, _ := match.Save()
	if _, err := enginetest.ReadSave(t, data).Resume(engine.ResumeOptions{Set: map[string]string{"teachers": "5"}}); err == nil || enginetest.DiagnosticsOf(t, err)[0].Code != "set-too-late" {
		t.Errorf("one more teacher gives %v", err)
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	whole := enginetest.ReadFile(t, "../../testdata/saves/format-1-monopoly.json")
	// resealed changes the game and gives it the right checksum, as another program might.
	resealed := func(from, to string) string {
		game := strings.Replace(strings.TrimSuffix(whole[strings.Index(whole, `"game":`)+7:], "}"), from, to, 1)
		return fmt.Sprintf(`{"format":1,"checksum":"%x","game":%s}`, sha256.Sum256([]byte(game)), game)
	}
	for _, c := range [][2]string{
		{"", "not a saved game"}, {whole[:len(whole)/2], "cut short"}, {`{"format":1,"runs":[]}`, "not a saved game"},
		{strings.Replace(whole, `"format":1`, `"format":2`, 1), "format 2, from a later amrules"},
		{strings.Replace(whole, `"player.cash":[`, `"player.cash":[1`, 1), "has been changed"},
		{resealed(`"player.at":["cell `, `"player.at":["cell 99`), `"player.at" does not fit`},
		{resealed(`"player.at":["cell `, `"player.at":["card `), `"player.at" does not fit`},
		{resealed(`"player.cash":[`, `"player.cash":[1,`), `"player.cash" does not fit`},
		{resealed(`"player.cash":`, `"player.gold":`), `"player.gold" does not fit`},
		{resealed(`"answers":["build"`, `"answers":["nonsense"`), `"answers" does not fit`},
	} {
		saved, err := engine.ReadSave("game.json", []byte(c[0]))
		if err == nil {
			_, err = saved.Resume(engine.ResumeOptions{})
		}
		if err == nil || !strings.Contains(err.Error(), c[1]) || !strings.Contains(err.Error(), "game.json") {
			t.Errorf("got %v, want %q", err, c[1])
		}
	}
}
