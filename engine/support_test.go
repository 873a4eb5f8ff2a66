package engine_test

import (
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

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

// Short names for the helpers that these tests share with those of the internal packages.
var (
	write          = enginetest.Write
	load           = enginetest.Load
	play           = enginetest.Play
	mustPlay       = enginetest.MustPlay
	forEachProfile = enginetest.ForEachProfile
	forEachEconomy = enginetest.ForEachEconomy
	mustAdvance    = enginetest.MustAdvance
	resumed        = enginetest.Resumed
	shared         = enginetest.Shared
	sharedRows     = enginetest.SharedRows
	simulated      = enginetest.Simulated
	readSave       = enginetest.ReadSave
	diagnosticsOf  = enginetest.DiagnosticsOf
)

func agreesNatively(t *testing.T, game *engine.Game) bool {
	return enginetest.SameNatively(t, game.Inner(), 1) == 1
}
