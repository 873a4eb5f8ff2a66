package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"amrules/engine"
)

// write puts files in a new folder, and gives the path of the first. Names and contents alternate.
func write(t testing.TB, namesAndTexts ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(namesAndTexts); i += 2 {
		path := filepath.Join(folder, namesAndTexts[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(namesAndTexts[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, namesAndTexts[0])
}

func load(t testing.TB, profile string, options engine.Options) *engine.Game {
	t.Helper()
	game, err := engine.Load(profile, options)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// play gives the result of a game, and all that was told.
func play(t testing.TB, game *engine.Game, setup engine.Setup) (engine.Result, string) {
	t.Helper()
	var story strings.Builder
	setup.Listen = func(e engine.Event) {
		if e.Text != "" {
			story.WriteString(e.Text + "\n")
		}
	}
	result, err := game.Start(setup).Play(nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, &story)
	}
	return result, story.String()
}

// situation is a short game of Anti-monopoly. Unless it says otherwise, two aggressive players play one round on a
// board of rest cells, and each rolls 1.
type situation struct {
	name    string
	cells   string // those after the start
	players string
	toml    string // the rest of the profile
	rounds  int
	dice    []int
	want    []string // "expression => value", at the end
	end     string
	told    []string // in this order
}

func (s situation) profile() string {
	if s.players == "" {
		s.players = `{ strategy = "aggressive", count = 2 }`
	}
	var text strings.Builder
	text.WriteString("rules = 'antimonopoly'\ncells = [{ kind = 'rest', name = 'Start' }, " + s.cells + "]\nplayers = [" + s.players + "]\n" + s.toml + "\n")
	for i, want := range s.want {
		expression, _, _ := strings.Cut(want, " => ")
		text.WriteString("[results.game.check_" + string(rune('a'+i)) + "]\nis = '''let A = find(seats, .seat == 1); let B = find(seats, .seat == 2); " + expression + " '''\n")
	}
	return text.String()
}

func runSituations(t *testing.T, situations []situation) {
	for _, s := range situations {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			game := load(t, write(t, "situation.toml", s.profile()), engine.Options{Rounds: max(1, s.rounds)})
			setup := engine.Setup{Dice: s.dice, Verify: true}
			for len(setup.Dice) < 100 {
				setup.Dice = append(setup.Dice, 1)
			}
			traced, story := play(t, game, setup)
			fast, err := game.Start(setup).Play(nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, result := range []engine.Result{traced, fast} {
				for i, want := range s.want {
					expression, value, _ := strings.Cut(want, " => ")
					if got := result.Values.Get("check_" + string(rune('a'+i))).String(); got != value {
						t.Errorf("%s is %s, want %s", expression, got, value)
					}
				}
				if s.end != "" && result.End != s.end {
					t.Errorf("the end is %s, want %s", result.End, s.end)
				}
			}
			rest := story + traced.Say.En + "\n" + traced.Note.En
			for _, sentence := range s.told {
				var found bool
				if _, rest, found = strings.Cut(rest, sentence); !found {
					t.Errorf("%q was not told in its place", sentence)
				}
			}
			if t.Failed() {
				t.Log("\n" + story)
			}
		})
	}
}
