package engine_test

import (
	"errors"
	"fmt"
	"log"

	"amrules/engine"
)

// Play a profile with one of its params changed.
func Example() {
	game, err := engine.Load("capitaliste", engine.Options{Set: map[string]string{"start_cash": "20 000"}})
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Start(engine.Setup{Seed: 42}).Play(nil)
	if err != nil {
		log.Fatal(err)
	}
	winner := result.Players[result.Winners[0]-1]
	fmt.Println(result.Say.En)
	fmt.Println(winner.Name.En, "wins with", winner.Values.Get("equity").Format(engine.English), "after", result.Rounds, "rounds")
	// Output:
	// Only one player is left.
	// Player 3 wins with €61,846 after 109 rounds
}

// Take a seat with an agent of your own. This one buys only what costs at most 3,000, and leaves other decisions to
// the seat's strategy.
func ExampleAgent() {
	game, err := engine.Load("capitaliste", engine.Options{Rounds: 6})
	if err != nil {
		log.Fatal(err)
	}
	thrifty := func(d engine.Decision) (string, error) {
		answer := d.Suggested
		if d.Name == "buy" && d.Facts["cell.price"].Int() > 3000 {
			answer = "no"
		}
		fmt.Println(d.Question.En, answer)
		return answer, nil
	}
	if _, err := game.Start(engine.Setup{Seed: 1, Controlled: []int{1}}).Play(thrifty); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Buy Food Truck for €750? yes
	// Buy Supermarket for €2,250? yes
	// Buy Warehouse for €4,500? no
	// Buy Bank for €15,000? no
}

// Follow a game as it happens, here in French and with given dice.
func ExampleEvent() {
	game, err := engine.Load("capitaliste", engine.Options{Rounds: 1, Players: []engine.Seats{{Group: "aggressive", Count: 2}}})
	if err != nil {
		log.Fatal(err)
	}
	setup := engine.Setup{Dice: []int{3, 3}, Language: engine.French, Listen: func(e engine.Event) {
		if e.Text != "" {
			fmt.Printf("%-8s %s\n", e.Kind, e.Text)
		}
	}}
	if _, err := game.Start(setup).Play(nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// round    Manche 1
	// move     Joueur 2 fait 3 et arrive sur Garage.
	// decision Joueur 2 achète Garage pour 1 200 €.
	// payment  Joueur 2 verse 1 200 € à l'État (achat).
	// move     Joueur 1 fait 3 et arrive sur Garage.
	// payment  Joueur 1 verse 720 € à Joueur 2 (loyer).
}

// Try each answer to a decision on a clone, to see where it leads.
func ExampleMatch_Clone() {
	game, err := engine.Load("socialiste", engine.Options{Rounds: 20})
	if err != nil {
		log.Fatal(err)
	}
	match := game.Start(engine.Setup{Seed: 3, Controlled: []int{1}})
	for status := engine.Playing; status == engine.Playing && err == nil; {
		status, err = match.Advance()
	}
	decision, err := match.Decision()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(decision.Question.En)
	for _, option := range decision.Options {
		future := match.Clone()
		if err := future.Answer(option.ID); err != nil {
			log.Fatal(err)
		}
		result, err := future.Play(nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(option.Label.En, "leads to", result.Players[0].Values.Get("equity").Format(engine.English))
	}
	// Output:
	// Buy Farm for €1,500?
	// yes leads to €23,577
	// no leads to €23,706
}

// Each problem comes with its place, a stable code, and a message in both languages.
func ExampleError() {
	_, err := engine.Load("socialiste", engine.Options{Set: map[string]string{"start_csah": "5000"}})
	if failure, ok := errors.AsType[*engine.Error](err); ok {
		for _, d := range failure.Diagnostics {
			fmt.Println(d.Code)
			fmt.Println(d.Message.En)
			fmt.Println(d.Message.Fr)
		}
	}
	// Output:
	// unknown-name
	// there is no param "start_csah"; did you mean "start_cash"?
	// il n'y a pas de paramètre « start_csah » ; vouliez-vous dire « start_cash » ?
}
