package cli

import (
	"context"

	"amrules/cmd/amrules/internal/console"
	"amrules/engine"
)

// play runs a match to its end, or until the user stops it.
func (p *player) play(ctx context.Context, match *engine.Match, show audience, seed int64) error {
	p.people.seat(match)
	show.begin(match, seed)
	askEachRound := p.asksEachRound(match)
	for {
		status, err := match.Advance()
		if err == nil {
			err = show.pause(match, status)
		}
		// A game that asks nothing is played to its end for the sake of its files, even once nobody reads it.
		unseen := p.out.Flush() != nil // Main reports the error
		needsReader := askEachRound || status == engine.Deciding || !p.writesFiles()
		next := console.GoOn
		switch {
		case err != nil:
		case status == engine.Over && p.saveOnStop != "":
			return p.save(match)
		case status == engine.Over:
			return nil
		case ctx.Err() != nil, unseen && needsReader:
			next = console.Stop
		case status == engine.Deciding:
			next, err = p.consult(ctx, match)
		case askEachRound:
			next = p.askAfterRound(ctx, match)
			askEachRound = next != console.RunToEnd
		}
		if err != nil {
			show.fail()
			return err
		}
		if next == console.Stop {
			p.rescue(ctx, match)
		}
		switch {
		case next == console.SaveAndQuit:
			// A game that could not be saved goes on, so that it is not lost.
			if p.saveAsked(match) {
				return p.leave(match, show)
			}
		case next == console.Stop && p.people.secrets:
			return p.leave(match, show)
		case next == console.Stop:
			match.Stop()
		}
	}
}

// asksEachRound tells whether to ask "Go on?" between rounds.
func (p *player) asksEachRound(match *engine.Match) bool {
	// A program expects no question but its decisions, and a lone player is asked at every move anyway.
	if p.people.seats != nil && (p.format == "jsonl" || len(match.Game().Scenario().Players) == 1) {
		return false
	}
	return p.interactive || p.mayAsk && p.format == "text" && !p.quiet
}

// askAfterRound asks whether to go on. If the user saves the game instead, it asks again.
func (p *player) askAfterRound(ctx context.Context, match *engine.Match) console.Next {
	for {
		next := p.prompter.AfterRound(ctx)
		if next != console.Save {
			return next
		}
		p.saveAsked(match)
	}
}

// rescue saves, under a new number, a game that was interrupted while people were playing it at a terminal.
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
	show.leave(match, p.people.seenOf(result))
	p.people.gone = true
	match.Stop()
	_, err = match.Play(nil)
	if err == nil && p.saveOnStop != "" {
		err = p.save(match)
	}
	return err
}
