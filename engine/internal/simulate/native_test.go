package simulate_test

import (
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
	"amrules/engine/internal/load"
)

func TestMachineCodePlaysEveryProfileAsClosuresDo(t *testing.T) {
	for _, file := range engine.Builtin(engine.ProfileFile) {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			game, err := load.Profile("builtin:"+file.Name, load.Options{})
			if err != nil {
				t.Fatal(err)
			}
			players := len(game.Model.Player.Rows)
			mixed, err := load.Profile("builtin:"+file.Name, load.Options{Rounds: 100, Players: []load.Seats{
				{Group: game.Groups()[0].Name, Count: players / 2}, {Group: "random", Count: (players + 1) / 2},
			}})
			if err != nil {
				t.Fatal(err)
			}
			games, mixedGames := 101, 40
			if testing.Short() { // as under an emulator
				games, mixedGames = 3, 2
			}
			played := enginetest.SameNatively(t, game, games) + enginetest.SameNatively(t, mixed, mixedGames)
			if left := games + mixedGames - played; left > 0 {
				t.Errorf("it gave up on %d games", left)
			}
		})
	}
}
