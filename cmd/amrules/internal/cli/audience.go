package cli

import (
	"amrules/cmd/amrules/internal/console"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

// audience shows a match in one of the output formats.
type audience interface {
	// listener gives the function that shows an event, or nil if events are not shown.
	listener() func(engine.Event)
	// begin is called once, before the first step.
	begin(match *engine.Match, seed int64)
	// pause is called whenever the match stops: after a round, at a decision, and at its end.
	pause(*engine.Match, engine.Status) error
	// leave is called in place of the last pause, for a game that may go on later.
	leave(engine.Scenario, engine.Result)
	// fail is called when the rules fail in the middle of a turn.
	fail()
}

func (p *player) audience() audience {
	if p.format == "text" {
		return &reader{screen: p.out, story: p.out.Story(), quiet: p.quiet}
	}
	return script{out: jsonout.New(p.out, p.language), events: p.format == "jsonl" && !p.quiet}
}

// reader is the audience of the text format: a person.
type reader struct {
	screen  *console.Screen
	story   *console.Story
	seated  bool // people play, and are shown the board when they are asked
	quiet   bool
	match   *engine.Match
	shownAt int // the turn at which the board was last drawn
}

func (r *reader) listener() func(engine.Event) {
	if r.quiet {
		return nil
	}
	return func(event engine.Event) {
		if event.Kind == engine.RoundBegins && event.Round == 1 && !r.seated { // set-up is done
			r.story.Flush()
			if start, err := r.match.Result(); err == nil { // an error comes up again at the round's end
				r.screen.Standings(start)
			}
		}
		r.story.Tell(event)
	}
}

func (r *reader) begin(match *engine.Match, seed int64) {
	scenario := match.Game().Scenario()
	r.match, r.seated = match, match.People() != nil
	if !r.quiet {
		r.screen.Intro(scenario, seed)
	}
}

func (r *reader) pause(match *engine.Match, status engine.Status) error {
	r.story.Flush()
	if status == engine.Deciding || (r.quiet || r.seated) && status != engine.Over {
		return nil
	}
	result, err := match.Result()
	if err != nil {
		return err
	}
	if !r.quiet && r.shownAt != match.Turns() {
		board, err := match.Board()
		if err != nil {
			return err
		}
		r.screen.Board(board)
		r.shownAt = match.Turns()
	}
	if status != engine.Over {
		r.screen.Standings(result)
		return nil
	}
	if !r.quiet {
		r.screen.Say(engine.Text{})
	}
	r.screen.Results(result)
	return nil
}

func (r *reader) leave(_ engine.Scenario, result engine.Result) { r.screen.Standings(result) }

func (r *reader) fail() { r.story.Fail() }

// script is the audience of the JSON formats: a program.
type script struct {
	out    jsonout.Writer
	events bool
}

func (s script) listener() func(engine.Event) {
	if !s.events {
		return nil
	}
	return s.out.Event
}

func (script) begin(*engine.Match, int64) {}

func (s script) pause(match *engine.Match, status engine.Status) error {
	if status != engine.Over {
		return nil
	}
	result, err := match.Result()
	if err == nil {
		s.out.Result(match.Game().Scenario(), result)
	}
	return err
}

func (s script) leave(scenario engine.Scenario, result engine.Result) {
	result.End, result.Winners = "stopped", []int{}
	s.out.Result(scenario, result)
}

func (script) fail() {}
