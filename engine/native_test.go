package engine

import (
	"bytes"
	"fmt"
	"testing"

	"amrules/engine/internal/native"
)

// sameNatively plays games on machine code and on closures, and compares all that a save or a statistic would hold.
// It gives how many the machine code played itself.
func sameNatively(t *testing.T, game *Game, games int) (played int) {
	t.Helper()
	code, fast, plain := &accelerator{}, newContestant(game, games%2 == 0), newContestant(game, games%2 == 0)
	if !native.Supported() {
		t.Skip("skipped: this processor has no machine code")
	}
	var err error
	if code.program, err = native.Compile(t.Context(), game.fast, fast.closures.Parties, fast.closures.PartyCount); err != nil {
		t.Fatal(err)
	}
	defer code.close()
	code.once.Do(func() {})
	fast.accelerate(code)
	always := func() bool { return true }
	for seed := range int64(games) {
		_, err := plain.play(seed, always)
		if _, gaveUp := fast.playNatively(seed, always); gaveUp {
			continue
		}
		if played++; err != nil {
			t.Fatalf("seed %d: the machine code misses an error: %v", seed, err)
		}
		want, got := game.stateOf(plain.machine), game.stateOf(fast.machine)
		for name := range want {
			if !bytes.Equal(got[name], want[name]) {
				t.Fatalf("seed %d: %s is %s, want %s", seed, name, got[name], want[name])
			}
		}
		if got, want := fmt.Sprint(fast.sampler.Game), fmt.Sprint(plain.sampler.Game); got != want {
			t.Fatalf("seed %d: the figures are\n%s, want\n%s", seed, got, want)
		}
	}
	return played
}

func TestMachineCodePlaysEveryProfileAsClosuresDo(t *testing.T) {
	for _, file := range Builtin(ProfileFile) {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			game, err := Load("builtin:"+file.Name, Options{})
			if err != nil {
				t.Fatal(err)
			}
			mixed, err := Load("builtin:"+file.Name, Options{Rounds: 100, Players: []Seats{
				{game.Scenario().Groups[0].Name, len(game.Scenario().Players) / 2}, {"random", (len(game.Scenario().Players) + 1) / 2},
			}})
			if err != nil {
				t.Fatal(err)
			}
			games, mixedGames := 101, 40
			if testing.Short() { // as under an emulator
				games, mixedGames = 3, 2
			}
			if left := games + mixedGames - sameNatively(t, game, games) - sameNatively(t, mixed, mixedGames); left > 0 {
				t.Errorf("it gave up on %d games", left)
			}
		})
	}
}

// AgreesNatively lets the tests of expressions check machine code too.
func AgreesNatively(t *testing.T, game *Game) bool { return sameNatively(t, game, 1) == 1 }
