package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"amrules/cmd/amrules/internal/console"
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

	traces, err := p.openTraces()
	for _, t := range traces {
		defer t.Discard()
	}
	if err != nil {
		return err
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

	if source := overwritten(p.outputs, game.Scenario().Files); source != "" {
		return p.usage(wouldOverwrite, source)
	}
	show := p.audience(game.Scenario())
	match := start(game, r.setup, show, traces)
	told := p.format == "text" && !p.quiet
	if err = p.play(command.Context(), match, show, p.interactive || mayAsk && told); err != nil {
		show.fail()
		if !command.Flags().Changed("seed") && statusOf(err) == problemFound { // a failure must be repeatable
			p.err.Say(repeatFailure, r.command())
		}
		return err
	}
	for i, t := range traces {
		if t.Finish(match) != nil {
			return errors.New(p.in(cannotWrite, p.outputs[i]))
		}
	}
	return nil
}

func (p *player) openTraces() (traces []*trace.Writer, err error) {
	for _, path := range p.outputs {
		if !strings.EqualFold(filepath.Ext(path), ".csv") {
			return traces, p.usage(badOutput, path)
		}
		t, err := trace.Create(path, p.language)
		if err != nil {
			return traces, errors.New(p.in(cannotWrite, path))
		}
		traces = append(traces, t)
	}
	return traces, nil
}

// overwritten finds an output that is one of the game's own files.
func overwritten(outputs, sources []string) string {
	for _, output := range outputs {
		for _, source := range sources {
			a, errA := os.Stat(output)
			b, errB := os.Stat(source)
			if errA == nil && errB == nil && os.SameFile(a, b) {
				return output
			}
		}
	}
	return ""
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
