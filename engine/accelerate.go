package engine

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/native"
)

// warmUp is how long a run plays on closures before it is worth compiling to machine code. The games are the same.
const warmUp = 15 * time.Millisecond

// accelerator holds the machine code of one run, which the first core to want it compiles for all.
type accelerator struct {
	once    sync.Once
	program *native.Program // nil if the game cannot have any
	played  atomic.Int64    // the games that it has played to their end
}

func (a *accelerator) close() {
	if a.program != nil {
		_ = a.program.Close() // nothing can be done about it
	}
}

// contestant plays the games of one run on one core.
type contestant struct {
	*Match
	closures *machine.Machine
	runner   *native.Runner // nil while closures play
	tried    bool
	credit   int // falls when the machine code gives up, so that it is dropped if it nearly always does

	playedNatively int64
}

func newContestant(game *Game, series bool) *contestant {
	match := game.Start(Setup{})
	match.sampler = match.newSampler(series)
	return &contestant{Match: match, closures: match.machine, credit: 20}
}

func (c *contestant) accelerate(a *accelerator) {
	c.tried = true
	a.once.Do(func() {
		asks := func(row *model.Row) bool { return row.Value(c.game.model.Seat.External).Word != 0 }
		if !slices.ContainsFunc(c.game.model.Player.Rows, asks) { // whatever fails here, closures can still play
			a.program, _ = native.Compile(context.Background(), c.game.fast, c.closures.Parties, c.closures.PartyCount)
		}
	})
	if a.program != nil {
		c.runner, _ = a.program.NewRunner()
	}
}

// play leaves a game's figures in the sampler. It abandons the game as soon as goOn is false.
func (c *contestant) play(seed int64, goOn func() bool) (finished bool, err error) {
	if c.runner != nil && c.credit > 0 {
		if finished, gaveUp := c.playNatively(seed, goOn); !gaveUp {
			c.credit = min(c.credit+1, 100)
			c.playedNatively++
			return finished, nil
		}
		c.credit -= 4
	}
	c.machine, c.sampler.Flows = c.closures, c.closures.Flows
	c.Restart(seed)
	c.setup.Hurry = func() bool { return !goOn() }
	for {
		status, err := c.Advance()
		switch {
		case !goOn(): // a search may have been hurried, so the game does not count even if it is over
			return false, nil
		case status == Over:
			return err == nil, err
		}
	}
}

func (c *contestant) playNatively(seed int64, goOn func() bool) (finished, gaveUp bool) {
	c.machine, c.sampler.Flows, c.setup.Seed = c.runner.Machine, c.runner.Machine.Flows, seed
	c.sampler.restart()
	rounds := 1000
	if c.sampler.series {
		rounds = 1
	}
	over, ok := c.runner.Start(seed)
	for ok && !over {
		if c.sampler.afterRound(); !goOn() {
			return false, false
		}
		over, ok = c.runner.Play(rounds)
	}
	return true, !ok || c.sampler.take(machine.Over) != nil
}
