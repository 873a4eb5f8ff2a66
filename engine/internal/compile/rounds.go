package compile

import (
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

func (c *compiler) rounds(s *model.Step, _ int) int {
	round, again := c.slot(c.Game.Clock.Round), c.reserve()
	pause := c.emit(func(m *machine.Machine) int {
		m.PC = again
		return machine.Paused
	})
	played := c.steps(s.Body, c.forgetAmounts(c.ration(s.Fuel, pause)))
	body := c.announce(s, played, func(m *machine.Machine, note *machine.Note) { note.Value = m.Mem[round] })
	program, limit, capped := c.out, c.Game.MaxRounds, c.Game.RoundLimit
	c.out.nextRound = c.define(again, func(m *machine.Machine) int {
		if m.Mem[round] >= limit { // tested after the pause, so that a game saved there can go on under a higher limit
			program.End(m, capped)
			return m.PC
		}
		m.Mem[round]++
		m.Fuel = m.FullTank()
		return body
	})
	return c.emit(func(m *machine.Machine) int {
		m.PC = again
		return machine.Ready
	})
}

// turns gives a turn to each player who is still in the game when their turn comes.
func (c *compiler) turns(s *model.Step, next int) int {
	cursor, again := c.cursor(s), c.reserve()
	rest, player, out := c.slot(cursor.Var), c.slot(s.Iteration.Item), int64(c.Layout.Of(c.Game.Seat.Out))
	current, turns := c.slot(c.Game.Clock.Current), c.slot(c.Game.Clock.Turns)
	body := c.announce(s, c.steps(s.Iteration.Body, c.forgetAmounts(c.ration(s.Fuel, again))), nil)
	first := c.store(cursor, s.Iteration.List, c.define(again, func(m *machine.Machine) int {
		m.Fuel = m.FullTank()
		m.Tidy(&s.At)
		for take(m, rest, player) {
			if p := m.Mem[player]; m.Mem[p+out] == 0 {
				m.Mem[current] = p
				m.Mem[turns]++
				return body
			}
		}
		m.Mem[current] = model.Nil
		return next
	}))
	return c.ration(model.Cost(nil), first) // for the events that begin the round
}

// ration charges a trial game for the turn or the round just played, and stops it when it has had enough.
func (c *compiler) ration(fuel int, next int) int {
	if !c.Game.Rationed {
		return next
	}
	program, fixed, stopped := c.out, int64(fuel), c.Game.Stopped
	return c.emit(func(m *machine.Machine) int {
		m.Allowance -= fixed + m.FullTank() - m.Fuel
		if m.Allowance < 0 {
			program.End(m, stopped)
			return m.PC
		}
		return next
	})
}

func (c *compiler) endGame(s *model.Step, _ int) int {
	program := c.out
	return c.emit(func(m *machine.Machine) int {
		program.End(m, s.End)
		return m.PC
	})
}

// fuelOf is the most steps that one turn or moment may take. On a large grid, it is enough for each square to go through
// all the others, as a household does that looks for a new home.
func fuelOf(game *model.Game) int64 {
	const stepsPerPair, most = 5, 50 * machine.MaxSteps
	fuel := int64(machine.MaxSteps)
	for _, e := range game.Entities {
		if e.Grid != nil {
			squares := e.Grid.Width * e.Grid.Height
			fuel = max(fuel, stepsPerPair*squares*squares)
		}
	}
	return min(fuel, most)
}
