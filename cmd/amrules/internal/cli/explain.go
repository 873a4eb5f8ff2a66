package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

func (a *app) explainCommand() *cobra.Command {
	var game gameFlags
	var turn string
	command := &cobra.Command{
		Use: a.in(explainUse), Short: a.in(explainHelp), Example: explainExamples,
		Args: a.between(1, 2), PreRunE: a.formats("text", "json"),
		RunE: func(command *cobra.Command, args []string) error {
			r, err := game.parse(a, command.Flags())
			r.profile = args[0]
			r.options.Explain = command.Flags().Changed("turn")
			number, bad := strconv.Atoi(turn)
			switch {
			case err != nil:
				return err
			case !r.options.Explain && (command.Flags().Changed("seed") || command.Flags().Changed("dice")):
				return a.usage(needsTurn)
			case !r.options.Explain:
				return a.explainRules(r, args[1:])
			case bad != nil || number < 1:
				return a.usage(tooLow, "--turn", turn, "1")
			case len(args) > 1:
				return a.usage(extraArgument, args[1])
			case r.setup.AskDice:
				return a.usage(conflictingFlags, "--dice ask", "--turn")
			}
			return a.explainTurn(r, number)
		},
	}
	game.register(a, command.Flags())
	command.Flags().StringVar(&turn, "turn", "", a.in(turnHelp))
	return command
}

// rulesOf lists the rules in force in a profile, or those that a policy brings.
func (a *app) rulesOf(r request) (engine.Scenario, []engine.Rule, error) {
	if isPolicy(r.profile) {
		return policyRules(r.profile, r.options)
	}
	game, err := a.load(r)
	if err != nil {
		return engine.Scenario{}, nil, err
	}
	return game.Scenario(), game.Rules(), nil
}

// explainRules lists the rules in force, or only those that match a name.
func (a *app) explainRules(r request, names []string) error {
	scenario, rules, err := a.rulesOf(r)
	if err != nil {
		return err
	}
	for _, name := range names {
		var known []string
		rules = slices.DeleteFunc(rules, func(rule engine.Rule) bool {
			path := strings.TrimPrefix(rule.Section+"."+rule.Name, ".")
			if rule.Section == "params" || rule.Section == "formulas" {
				known = append(known, rule.Name)
			}
			return !strings.Contains("."+path+".", "."+name+".") && !strings.EqualFold(name, rule.Label.Fr)
		})
		if len(rules) == 0 {
			return a.usage(nothingCalled, name, strings.Join(known, ", "))
		}
	}
	if a.format == "json" {
		jsonout.New(a.out, a.language).Rules(scenario, rules)
	} else {
		a.out.Rules(scenario, rules, len(names) > 0)
	}
	return nil
}

func (a *app) explainTurn(r request, turn int) error {
	game, err := a.load(r)
	if err != nil {
		return err
	}
	events, played, err := eventsOfTurn(game, r.setup, turn)
	if err == nil && played < turn {
		tooFar := noSuchTurn
		if game.Scenario().Turnless {
			tooFar = noSuchRound
		}
		return a.usage(tooFar, strconv.Itoa(turn), strconv.FormatInt(r.setup.Seed, 10), strconv.Itoa(played))
	}
	if a.format == "json" {
		jsonout.New(a.out, a.language).Turn(game.Scenario(), r.setup.Seed, turn, events)
	} else {
		a.out.Intro(game.Scenario(), r.setup.Seed)
		a.out.Turn(game, turn, events)
	}
	return err
}

// eventsOfTurn gives all that happens from the end of the turn before to the end of this one, since the events between
// turns count towards its figures too. In a game without turns, each round counts as one.
func eventsOfTurn(game *engine.Game, setup engine.Setup, turn int) (events []engine.Event, played int, err error) {
	ended := 0
	setup.Listen = func(event engine.Event) {
		isSetUpAmount := event.Round == 0 && event.Why != nil
		if ended == turn-1 && !isSetUpAmount {
			events = append(events, event)
		}
		if event.Kind == engine.TurnEnds {
			ended++
		}
	}
	turnless, rounds := game.Scenario().Turnless, 0
	setup.Observe = func(event engine.Event) {
		rounds = event.Round
		if event.Kind == engine.RoundEnds && turnless {
			ended++
		}
	}
	match := game.Start(setup)
	for status := engine.Playing; status == engine.Playing && err == nil && ended < turn; {
		status, err = match.Advance()
		if d, _ := match.Decision(); d.Name != "" { // a person would be asked, so take the bot's answer
			status, err = engine.Playing, match.Answer(d.Suggested)
		}
	}
	if ended >= turn {
		err = nil // the error belongs to a later turn
	}
	if err != nil { // an endless loop may have filled the turn with thousands of events
		events = events[:min(len(events), 100)]
	}
	if turnless {
		return events, rounds, err
	}
	return events, match.Turns(), err
}
