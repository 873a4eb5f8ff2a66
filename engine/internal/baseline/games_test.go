package baseline_test

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"amrules/boards"
	"amrules/engine"
	"amrules/engine/internal/baseline"
)

// BenchmarkGames gives the cost of a turn of each game in units of the hand-written one's, through Simulate on one
// core, statistics and compiling included. The two alternate, and each is given its best time,
// since whatever else the machine does can only slow it.
func BenchmarkGames(b *testing.B) {
	byHand := baseline.New(classic(b))
	tenfoldBoard := "cells = [" + strings.Repeat(classicCells(b), 10) + "]\n"
	games := []struct{ name, profile string }{
		{"classic", classicProfile},
		{"classic-cells-x10", classicProfile + tenfoldBoard},
		{"classic-players-x10", strings.ReplaceAll(classicProfile, "count = 2", "count = 20")},
	}
	for _, file := range engine.Builtin(engine.ProfileFile) {
		others := []string{"europe-covid", "monopoly", "monopoly-quick", "playground", "rails"}
		if strings.HasPrefix(file.Name, "lessons/") || slices.Contains(others, file.Name) {
			games = append(games, struct{ name, profile string }{path.Base(file.Name), "extends = '" + file.Name + "'"})
		}
	}
	for _, game := range games {
		b.Run(game.name, func(b *testing.B) {
			plan := engine.Simulation{Runs: []*engine.Game{load(b, b.TempDir(), game.profile)}, Jobs: 1}
			fewerGames := map[string]int{
				"rails": 5_000, "playground": 10_000,
				"classic-players-x10": 20_000, "monopoly": 30_000, "monopoly-quick": 20_000,
			}
			plan.Games = cmp.Or(fewerGames[game.name], 100_000)
			best, bestByHand := math.Inf(1), math.Inf(1)
			for b.Loop() {
				start, turns := time.Now(), 0.0
				for seed := range int64(50_000) {
					byHand.Play(seed, nil)
					turns += float64(byHand.Turns)
				}
				bestByHand, start = min(bestByHand, float64(time.Since(start))/turns), time.Now()
				findings, err := engine.Simulate(b.Context(), plan)
				if err != nil {
					b.Fatal(err)
				}
				best = min(best, float64(time.Since(start))/float64(findings.Summaries()[0].Turns))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(best, "ns/turn")
			b.ReportMetric(best/bestByHand, "units")
		})
	}
}

func classicCells(b *testing.B) string {
	text, err := boards.Files.ReadFile("classic.toml")
	if err != nil {
		b.Fatal(err)
	}
	_, cells, _ := strings.Cut(string(text), "cells = [")
	return cells[:strings.LastIndex(cells, "]")]
}
