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
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/trace"
	"amrules/engine"
)

// player is one run of the play or the resume command.
type player struct {
	*app
	game                        gameFlags
	interactive, noInput, quiet bool
	outputs                     []string
	saveOnStop                  string // --save
	saveFile                    string // where the game is saved when the user asks; empty until it has a number
	mayAsk                      bool
	atTerminal                  bool // answers come from one, or did until it was closed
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
	flags.StringVar(&p.saveOnStop, "save", "", p.in(saveHelp))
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
	p.atTerminal = isTerminal(os.Stdin)
	p.mayAsk = p.interactive || !p.noInput && p.atTerminal && isTerminal(os.Stdout)
	p.prompter, p.saveFile = console.NewPrompter(p.err, os.Stdin, p.atTerminal), p.saveOnStop
	if p.mayAsk || p.writesFiles() { // or else there is nothing to keep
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
	}
	return r, err
}

func (p *player) writesFiles() bool { return p.saveOnStop != "" || len(p.outputs) > 0 }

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
		err = p.checkSaveFile(game.Scenario().Name, r.setup.Seed)
	}
	if err != nil {
		return err
	}
	return p.playNew(ctx, game, r, command.Flags().Changed("seed"))
}

func (p *player) playNew(ctx context.Context, game *engine.Game, r request, seeded bool) error {
	files, err := p.createOutputs(p.outputs, r.sources(game), ".html", ".json", ".csv", ".xlsx")
	defer files.discard()
	if err != nil {
		return err
	}
	var traces []*trace.Writer
	for _, table := range p.openTables(files, nil) {
		traces = append(traces, trace.New(table))
	}

	var match *engine.Match
	show := p.audience()
	tell := p.people.filter(show.listener())
	r.setup.Record, r.setup.Saveable, r.setup.Listen = files.has(".html"), p.mayAsk || p.saveFile != "" || r.setup.AskDice, tell
	if traces != nil {
		r.setup.Listen = func(event engine.Event) {
			if tell != nil {
				tell(event)
			}
			for _, t := range traces {
				t.Note(match, event)
			}
		}
	}
	match = game.Start(r.setup)
	err = p.play(ctx, match, show, r.setup.Seed)
	var unsaved error
	if errors.As(err, new(writeError)) { // the other files may still be written
		unsaved, err = err, nil
	}
	for _, t := range traces {
		err = cmp.Or(err, t.Finish(match))
	}
	if _, failed := errors.AsType[*engine.Error](err); failed && !seeded && statusOf(err) == problemFound { // a failure must be repeatable
		p.err.Say(repeatFailure, r.command())
	}
	if err != nil {
		return err
	}
	unwritten := p.commit(files, func(o *output) error {
		if o.kind == ".json" {
			return script{out: jsonout.New(o, p.language)}.pause(match, engine.Over)
		}
		result, err := match.Result()
		if err != nil {
			return err
		}
		findings := match.Findings()
		findings.Notes = map[string]string{report.CommandNote: r.command()}
		return report.OfGame(findings, result, p.language).WriteHTML(o)
	})
	return errors.Join(unsaved, unwritten)
}

// play runs a match to its end, or until the user stops it.
func (p *player) play(ctx context.Context, match *engine.Match, show audience, seed int64) error {
	show.begin(match, seed)
	p.people.seat(match)
	botsAnswer := p.format == "jsonl" && p.people.seats != nil                  // and would not expect any other question
	alone := p.people.seats != nil && len(match.Game().Scenario().Players) == 1 // and is asked at every move anyway
	askEachRound := !botsAnswer && !alone && (p.interactive || p.mayAsk && p.format == "text" && !p.quiet)
	for {
		status, err := match.Advance()
		if err == nil {
			err = show.pause(match, status)
		}
		// A game that asks nothing is played to its end for the sake of its files, even once nobody reads it.
		unseen := p.out.Flush() != nil // Main reports it
		next := console.GoOn
		switch {
		case err != nil:
		case status == engine.Over && p.saveOnStop != "":
			return p.save(match)
		case status == engine.Over:
			return nil
		case ctx.Err() != nil, unseen && (askEachRound || status == engine.Deciding || !p.writesFiles()):
			next = console.Stop
		case status == engine.Deciding:
			next, err = p.consult(ctx, match)
		case askEachRound:
			for next = p.prompter.AfterRound(ctx); next == console.Save; next = p.prompter.AfterRound(ctx) {
				p.saveAsked(match)
			}
			askEachRound = next != console.RunToEnd
		}
		if err != nil {
			show.fail()
			return err
		}
		// A game that could not be saved goes on, so that it is not lost.
		if next == console.Stop {
			p.rescue(ctx, match)
		}
		switch {
		case next == console.SaveAndQuit && p.saveAsked(match), next == console.Stop && p.people.secrets:
			return p.leave(match, show)
		case next == console.Stop:
			match.Stop()
		}
	}
}

// rescue keeps, under a number of its own, a game that people at a terminal stop without being asked.
func (p *player) rescue(ctx context.Context, match *engine.Match) {
	cutShort := ctx.Err() != nil || p.prompter.Ended() || p.out.Flush() != nil
	if p.people.seats != nil && p.saveOnStop == "" && p.atTerminal && cutShort {
		p.saveFile = ""
		p.saveAsked(match)
	}
}

// leave stops a game without its final scoring, which would name a winner and give its secrets away.
func (p *player) leave(match *engine.Match, show audience) error {
	result, err := match.Result()
	if err != nil {
		return err
	}
	show.leave(match.Game().Scenario(), p.people.seenOf(result))
	p.people.gone = true
	match.Stop()
	if _, err = match.Play(nil); err == nil && p.saveOnStop != "" {
		err = p.save(match)
	}
	return err
}
