package search_test

import (
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

// guessing gives a point for naming a number, so a search that knew it would always name it.
const guessing = `
max_rounds = 1
players = [{ strategy = "human" }, { strategy = "search", effort = 120 }]
entities.player.fields.guess = { type = "int", start = 0 }
decisions.name.pick = "n in 0..4"
results = { ranking = ["player.guess == SECRET"], players.guess = "player.guess" }
`

func TestASecretNumberDoesNotSwayASearch(t *testing.T) {
	const alone = "actions.round.steps = [{ choose = 'name', by = 'seats[1]', into = 'guess' }]\n"
	for name, c := range map[string]struct{ secret, rules string }{
		"a bounded variable": {"x", alone + "variables.x = { type = 'int', start = VALUE, min = 0, max = 4, hidden = 'all' }"},
		"any variable":       {"x", alone + "variables.x = { type = 'int', start = VALUE, hidden = 'all' }"},
		"a fraction":         {"x", alone + "variables.x = { type = 'number', start = VALUE, min = 0, max = 4, hidden = 'all' }"},
		"another's field": {
			"seats[0].x",
			alone + "entities.player.fields.x = { type = 'int', start = 'player.seat == 1 ? VALUE : 2', hidden = 'others' }",
		},
		"an instance": {
			"x.index",
			alone + "entities.door = { list = 'doors', count = 5 }\nvariables.x = { type = 'door', start = VALUE, hidden = 'all' }",
		},
		"an answer to the same step": {
			"seats[0].guess", "actions.round.steps = [{ choose = 'name', by = 'players', into = 'guess' }]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			guesses := map[string]bool{}
			for value := range 5 {
				text := strings.NewReplacer("SECRET", c.secret, "VALUE", strconv.Itoa(value)).Replace(guessing + c.rules)
				game := enginetest.Load(t, enginetest.Write(t, "p.toml", text), engine.Options{})
				var all strings.Builder
				for seed := range int64(6) {
					result := enginetest.MustPlay(t, game.Start(engine.Setup{Seed: seed}), func(engine.Decision) (string, error) {
						return strconv.Itoa(value), nil
					})
					all.WriteString(result.Players[1].Values.Get("guess").String())
				}
				guesses[all.String()] = true
			}
			if len(guesses) != 1 {
				t.Errorf("the guesses follow the secret: %v", guesses)
			}
		})
	}
}

func TestASearchAnswersWhatItExpectsOfTheOthers(t *testing.T) {
	game := enginetest.Load(t, enginetest.Write(t, "p.toml", `
max_rounds = 1
players = [{ strategy = "stubborn" }, { strategy = "search", effort = 200 }, { strategy = "stubborn" }]
entities.player.fields.hand = { type = "list of int", start = [] }
decisions.show.pick = "h in subsets([1, 2, 3], 2)"
strategies.first = {}
strategies.stubborn.show = { highest = "sum(h) - 3 * len(h)" }
actions.round.steps = [{ choose = "show", by = "players", into = "hand" }]
results = { ranking = ["player.hand == seats[0].hand"], players.hand = "player.hand" }
`), engine.Options{})
	result := enginetest.MustPlay(t, game.Start(engine.Setup{}), nil)
	if len(result.Winners) != 3 {
		t.Errorf("the search shows %v", result.Players[1].Values)
	}
}
