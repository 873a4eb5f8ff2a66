// Command agent takes a seat, then simulates. CI builds it in a module of its own, and every release must run it as it is.
package main

import (
	"context"
	"fmt"
	"log"

	"amrules/engine"
)

func main() {
	game, err := engine.Load("socialiste", engine.Options{Set: map[string]string{"yield_scale": "2"}})
	if err != nil {
		log.Fatal(err)
	}
	asked := 0
	result, err := game.Start(engine.Setup{Seed: 42, Controlled: []int{1}}).Play(func(d engine.Decision) (string, error) {
		asked++
		return d.Options[0].ID, nil
	})
	if err != nil || asked == 0 || result.End == "" {
		log.Fatal("the match went wrong: ", err, asked, result.End)
	}
	findings, err := engine.Simulate(context.Background(), engine.Simulation{Runs: []*engine.Game{game}, Games: 100})
	if err != nil || findings.Summaries()[0].Games != 100 {
		log.Fatal("the simulation went wrong: ", err)
	}
	fmt.Println("one match of", result.Rounds, "rounds, and 100 more")
}
