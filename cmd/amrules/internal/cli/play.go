package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/console"
	"amrules/engine"
)

// player is one run of the play command.
type player struct {
	*app
	game                        gameFlags
	interactive, noInput, quiet bool
	prompter                    *console.Prompter
}

func (a *app) playCommand() *cobra.Command {
	p := &player{app: a}
	command := &cobra.Command{Use: a.in(playUse), Short: a.in(playHelp), Example: playExamples, Args: a.atMost(1), RunE: p.run}
	p.game.register(a, command.Flags())
	command.Flags().BoolVar(&p.interactive, "interactive", false, a.in(interactiveHelp))
	command.Flags().BoolVar(&p.noInput, "no-input", false, a.in(noInputHelp))
	command.Flags().BoolVar(&p.quiet, "quiet", false, a.in(quietHelp))
	return command
}

func (p *player) run(command *cobra.Command, args []string) error {
	r, err := p.game.parse(p.app, command.Flags())
	if err == nil {
		err = p.oneOf("format", p.format, "text", "json", "jsonl")
	}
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
	game, err := engine.Load(r.profile, r.options)
	if err != nil {
		return err
	}
	scenario := game.Scenario()
	p.err.Diagnostics(scenario.Warnings)
	_ = p.err.Flush() // a warning that cannot be shown is no reason not to play

	show := p.audience(scenario)
	r.setup.Listen = show.listener()
	told := p.format == "text" && !p.quiet
	match := game.Start(r.setup)
	show.begin(match, r.setup.Seed)
	if err = p.play(command.Context(), match, show, p.interactive || mayAsk && told); err != nil {
		show.fail()
		if !command.Flags().Changed("seed") && statusOf(err) == problemFound { // a failure must be repeatable
			p.err.Say(repeatFailure, r.command())
		}
	}
	return err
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
			if askEachRound = next == console.GoOn; next == console.Stop {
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
