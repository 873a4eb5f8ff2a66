package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

func (a *app) solveCommand() *cobra.Command {
	var game gameFlags
	var graph bool
	var limit string
	command := &cobra.Command{
		Use: a.in(solveUse), Short: a.in(solveHelp), Example: solveExamples,
		Args: a.between(1, 1), PreRunE: a.formats("text", "json", "dot"),
		RunE: func(command *cobra.Command, args []string) error {
			r, err := game.parse(a, command.Flags())
			states, bad := strconv.Atoi(strings.ReplaceAll(limit, "_", ""))
			if err == nil && command.Flags().Changed("limit") && (bad != nil || states < 1) {
				err = a.usage(tooLow, "--limit", limit, "1")
			}
			if err != nil {
				return err
			}
			r.profile = args[0]
			loaded, err := a.load(r)
			if err != nil {
				return err
			}
			puzzle := engine.SolveOptions{Seed: r.setup.Seed, Limit: states}
			if graph || a.format == "dot" {
				return a.graph(command.Context(), loaded, puzzle)
			}
			return a.solve(command.Context(), loaded, puzzle)
		},
	}
	flags := command.Flags()
	flags.StringArrayVar(&game.set, "set", nil, a.in(setHelp))
	flags.StringVar(&game.board, "board", "", a.in(boardHelp))
	flags.StringVar(&game.seed, "seed", "", a.in(seedHelp))
	flags.StringVar(&limit, "limit", "", a.in(limitHelp, strconv.Itoa(engine.DefaultStates)))
	flags.BoolVar(&graph, "graph", false, a.in(graphHelp))
	return command
}

func (a *app) solve(ctx context.Context, game *engine.Game, puzzle engine.SolveOptions) error {
	solution, err := game.Solve(ctx, puzzle)
	if err != nil {
		return err
	}
	if a.format == "json" {
		jsonout.New(a.out, a.language).Solution(game.Scenario(), solution)
		return nil
	}
	a.out.Intro(game.Scenario(), puzzle.Seed)
	a.out.Solution(solution)
	return nil
}

func (a *app) graph(ctx context.Context, game *engine.Game, puzzle engine.SolveOptions) error {
	graph, err := game.Graph(ctx, puzzle)
	switch {
	case err != nil:
	case a.format == "json":
		jsonout.New(a.out, a.language).Graph(game.Scenario(), puzzle.Seed, graph)
	case a.format == "dot":
		a.out.Dot(graph)
	default:
		a.out.Intro(game.Scenario(), puzzle.Seed)
		a.out.Graph(graph)
	}
	return err
}
