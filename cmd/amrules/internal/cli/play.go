package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"amrules/cmd/amrules/internal/console"
	"amrules/engine"
)

// player is one run of the play or the resume command.
type player struct {
	*app
	game                        gameFlags
	interactive, noInput, quiet bool
	noHints                     bool
	dataFile                    string
	outputs                     []string
	saveOnStop                  string // --save
	displacesPeople             bool   // that file holds another game of the same seed, in which people have played
	saveFile                    string // where the game is saved when the user asks; empty until it has a number
	mayAsk                      bool   // questions may be put to the user
	atTerminal                  bool   // answers come from a terminal, or did until it was closed
	prompter                    *console.Prompter
	people                      people
}

func (a *app) playCommand() *cobra.Command {
	p := &player{app: a}
	command := &cobra.Command{
		Use: a.in(playUse), Short: a.in(playHelp), Example: playExamples,
		Args: a.between(0, 1), PreRunE: a.formats("text", "json", "jsonl"), RunE: withSignalStatus(p.run),
	}
	p.game.register(a, command.Flags())
	p.register(command.Flags())
	command.Flags().StringArrayVar(&p.outputs, "out", nil, a.in(outHelp))
	return command
}

func (p *player) register(flags *pflag.FlagSet) {
	flags.BoolVar(&p.interactive, "interactive", false, p.in(interactiveHelp))
	flags.BoolVar(&p.noInput, "no-input", false, p.in(noInputHelp))
	flags.BoolVar(&p.quiet, "quiet", false, p.in(quietHelp))
	flags.BoolVar(&p.noHints, "no-hints", false, p.in(noHintsHelp))
	flags.StringVar(&p.saveOnStop, "save", "", p.in(saveHelp))
	flags.StringVar(&p.dataFile, "data", "", p.in(dataHelp))
}

// withSignalStatus shows in the exit status the signal that stopped a game, unless it is Ctrl-C, which is an ordinary
// way to end one.
func withSignalStatus(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := run(command, args)
		if err != nil && !errors.Is(err, context.Canceled) {
			return err
		}
		return cmp.Or(signalOf(command.Context(), syscall.SIGINT), err)
	}
}

// prepare reads the flags.
func (p *player) prepare(flags *pflag.FlagSet) (request, error) {
	r, err := p.game.parse(p.app, flags)
	r.options.NoHints = p.noHints
	p.atTerminal = isTerminal(os.Stdin)
	p.mayAsk = p.interactive || !p.noInput && p.atTerminal && isTerminal(os.Stdout)
	p.prompter = console.NewPrompter(p.err, os.Stdin, p.atTerminal)
	p.saveFile = p.saveOnStop
	if p.mayAsk || p.writesFiles() { // otherwise a signal loses nothing
		p.signals.catchAll()
	}
	switch {
	case err != nil:
	case p.noInput && p.interactive:
		err = p.usage(conflictingFlags, "--interactive", "--no-input")
	case p.noInput && r.setup.AskDice:
		err = p.usage(conflictingFlags, "--dice ask", "--no-input")
	case flags.Changed("save") && p.saveOnStop == "":
		err = p.usage(flagNeedsValue, "--save")
	case flags.Changed("data") && p.dataFile == "":
		err = p.usage(flagNeedsValue, "--data")
	}
	return r, err
}

func (p *player) writesFiles() bool {
	return p.saveOnStop != "" || p.dataFile != "" || len(p.outputs) > 0
}

func (p *player) run(command *cobra.Command, args []string) error {
	ctx := command.Context()
	r, err := p.prepare(command.Flags())
	switch {
	case err != nil:
		return err
	case len(args) > 0:
		r.profile = args[0]
	case !p.mayAsk:
		return p.usage(noProfile)
	default:
		save, err := p.askSetup(ctx, &r)
		if err != nil {
			return err
		}
		if save != "" {
			return p.resume(ctx, save, r)
		}
	}
	game, err := p.load(r)
	if err == nil {
		game, err = p.seatPeople(ctx, game, r)
	}
	if err == nil {
		err = p.checkSaveFile(game.Scenario().Name, r.setup.Seed, "")
	}
	if err != nil {
		return err
	}
	return p.playNew(ctx, game, r, command.Flags().Changed("seed"))
}

// playNew plays a game from its start, then writes the files that the flags ask for.
func (p *player) playNew(ctx context.Context, game *engine.Game, r request, seeded bool) error {
	files, err := p.openRecords(r.sources(game))
	defer files.discard()
	if err != nil {
		return err
	}
	show := p.audience()
	r.setup.Record = files.out.has(".html")
	r.setup.Saveable = p.mayAsk || p.saveFile != "" || r.setup.AskDice
	r.setup.Listen, r.setup.Observe = files.listener(p.people.filter(show.listener())), files.observer()
	match := game.Start(r.setup)
	files.follow(match)
	err = p.keep(files, p.play(ctx, match, show, r.setup.Seed), r.command())
	_, failed := errors.AsType[*engine.Error](err)
	if failed && !seeded && statusOf(err) == problemFound { // the user needs the seed to repeat the failure
		p.err.Say(repeatFailure, r.command())
	}
	return err
}
