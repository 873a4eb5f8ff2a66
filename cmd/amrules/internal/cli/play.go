package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/console"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/trace"
	"amrules/engine"
)

// player is one run of the play command.
type player struct {
	*app
	game                        gameFlags
	interactive, noInput, quiet bool
	outputs                     []string
	prompter                    *console.Prompter
}

func (a *app) playCommand() *cobra.Command {
	p := &player{app: a}
	command := &cobra.Command{
		Use: a.in(playUse), Short: a.in(playHelp), Example: playExamples,
		Args: a.between(0, 1), PreRunE: a.formats("text", "json", "jsonl"), RunE: p.run,
	}
	p.game.register(a, command.Flags())
	command.Flags().BoolVar(&p.interactive, "interactive", false, a.in(interactiveHelp))
	command.Flags().BoolVar(&p.noInput, "no-input", false, a.in(noInputHelp))
	command.Flags().StringArrayVar(&p.outputs, "out", nil, a.in(outHelp))
	command.Flags().BoolVar(&p.quiet, "quiet", false, a.in(quietHelp))
	return command
}

func (p *player) run(command *cobra.Command, args []string) error {
	r, err := p.game.parse(p.app, command.Flags())
	mayAsk := p.interactive || !p.noInput && isTerminal(os.Stdin) && isTerminal(os.Stdout)
	switch {
	case err != nil:
		return err
	case p.noInput && p.interactive:
		return p.usage(conflictingFlags, "--interactive", "--no-input")
	case p.noInput && r.setup.AskDice:
		return p.usage(conflictingFlags, "--dice ask", "--no-input")
	case len(args) == 0 && !mayAsk:
		return p.usage(noProfile)
	}

	p.prompter = console.NewPrompter(p.err, os.Stdin, isTerminal(os.Stdin))
	if len(args) > 0 {
		r.profile = args[0]
	} else if err := p.askSetup(command.Context(), &r); err != nil {
		return err
	}
	game, err := p.load(r)
	if err != nil {
		return err
	}

	files, err := p.createOutputs(p.outputs, game.Scenario().Files, ".html", ".json", ".csv", ".xlsx")
	defer files.discard()
	if err != nil {
		return err
	}
	var traces []*trace.Writer
	for _, table := range p.openTables(files, nil) {
		traces = append(traces, trace.New(table))
	}

	show := p.audience(game.Scenario())
	r.setup.Record = files.has(".html")
	match := start(game, r.setup, show, traces)
	told := p.format == "text" && !p.quiet
	err = p.play(command.Context(), match, show, p.interactive || mayAsk && told)
	for _, t := range traces {
		err = cmp.Or(err, t.Finish(match))
	}
	if err != nil {
		show.fail()
		if !command.Flags().Changed("seed") && statusOf(err) == problemFound { // a failure must be repeatable
			p.err.Say(repeatFailure, r.command())
		}
		return err
	}
	return p.commit(files, func(o *output) error {
		if o.kind == ".json" {
			return script{out: jsonout.New(o, p.language), scenario: game.Scenario()}.pause(match, engine.Over)
		}
		result, err := match.Result()
		if err != nil {
			return err
		}
		findings := match.Findings()
		findings.Notes = map[string]string{report.CommandNote: r.command()}
		return report.OfGame(findings, result, p.language).WriteHTML(o)
	})
}

// start begins a match that the audience and the traces listen to.
func start(game *engine.Game, setup engine.Setup, show audience, traces []*trace.Writer) (match *engine.Match) {
	if tell := show.listener(); tell != nil || len(traces) > 0 {
		setup.Listen = func(event engine.Event) {
			if tell != nil {
				tell(event)
			}
			for _, t := range traces {
				t.Note(match, event)
			}
		}
	}
	match = game.Start(setup)
	show.begin(match, setup.Seed)
	return match
}

// play runs a match to its end, or until the user stops it.
func (p *player) play(ctx context.Context, match *engine.Match, show audience, askEachRound bool) error {
	for {
		status, err := match.Advance()
		if err == nil {
			err = show.pause(match, status)
		}
		if err == nil {
			err = p.out.Flush()
		}
		switch {
		case err != nil || status == engine.Over:
			return err
		case ctx.Err() != nil:
			match.Stop()
		case status == engine.Deciding:
			if err := p.askRoll(ctx, match); err != nil {
				return err
			}
		case askEachRound:
			next := p.prompter.AfterRound(ctx)
			askEachRound = next == console.GoOn
			if next == console.Stop {
				match.Stop()
			}
		}
	}
}

func (p *player) askRoll(ctx context.Context, match *engine.Match) error {
	decision, err := match.Decision()
	if err != nil {
		return err
	}
	if id, answered := p.prompter.Roll(ctx, decision); answered {
		return match.Answer(id)
	}
	match.Stop()
	return nil
}
