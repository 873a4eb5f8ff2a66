package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

func (a *app) refereeCommand() *cobra.Command {
	var game gameFlags
	command := &cobra.Command{
		Use: a.in(refereeUse), Short: a.in(refereeHelp),
		Args: a.between(2, 2), PreRunE: a.formats("text", "json"),
		RunE: func(command *cobra.Command, args []string) error {
			r, err := game.parse(a, command.Flags())
			if err != nil {
				return err
			}
			r.profile = args[0]
			if !command.Flags().Changed("seed") {
				r.setup.Seed = 0
			}
			return a.referee(r, args[1])
		},
	}
	game.registerScenario(a, command.Flags())
	command.Flags().StringVar(&game.seed, "seed", "", a.in(shuffleSeedHelp))
	return command
}

func (a *app) referee(r request, trace string) error {
	game, err := a.load(r)
	if err != nil {
		return err
	}
	verdict, err := game.Referee(trace, r.setup.Seed)
	if err != nil {
		return err
	}
	if !verdict.Agrees && verdict.Seeded && r.setup.Seed == 0 {
		a.err.Say(needsSeed)
	}
	if len(verdict.Ignored) > 0 {
		a.err.Say(ignoredColumns, strings.Join(verdict.Ignored, ", "))
	}
	compared, missing := coverage(game, verdict)
	if a.format == "json" {
		jsonout.New(a.out, a.language).Verdict(verdict, missing)
	} else {
		a.out.Verdict(trace, verdict, compared, missing)
	}
	if verdict.Agrees {
		return nil
	}
	if a.format == "text" && !slices.Contains([]string{"turn", "round", "seat"}, verdict.Column) {
		r.options.Explain = true
		game, err = engine.Load(r.profile, r.options)
		if err != nil {
			return err
		}
		verdict.Setup.Language = a.language
		verdict.Setup.AskDice = true                                    // no roll may be made up
		events, _, _ := eventsOfTurn(game, verdict.Setup, verdict.Turn) // the referee has just played it without error
		a.out.Turn(game, verdict.Turn, events)
	}
	return errReported
}

// coverage counts the values of the game that a trace has a column for, and lists those that it has none for.
func coverage(game *engine.Game, verdict engine.Verdict) (compared int, missing []string) {
	start, _ := game.Start(engine.Setup{}).Result() // only its names are needed
	missing = []string{}
	for _, column := range start.Columns() {
		if slices.Contains(verdict.Checked, column.Name) {
			compared++
		} else {
			missing = append(missing, column.Name)
		}
	}
	return compared, missing
}
