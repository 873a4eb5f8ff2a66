package check

import (
	"cmp"
	"math"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// buildRounds writes, as ordinary steps, the main loop that every game shares:
//
//	draw the order of play, if it is random; run the setup events
//	repeat
//		run the round_start events
//		for each player: run the turn_start events, the action turn, and the turn_end events
//		(a game without turns runs the action round instead)
//		run the round_end events
//		leave if an end holds
//	run the finish events
func (c *checker) buildRounds() {
	at, test := c.root.At, c.checkTest()
	setup := append(c.drawOrderOfPlay(), c.runMoment("setup"))
	round := append(c.roundSteps(test.afterTurn), c.endTests()...)
	inFiles := c.integer(c.root.Get("max_rounds"), 1, math.MaxInt64, model.DefaultRounds)
	c.game.MaxRounds = cmp.Or(test.lastRound, int64(max(0, c.options.Rounds)), inFiles)
	rounds := &model.Step{Verb: model.Rounds, At: at, Body: round}
	c.game.Main = &model.Action{Steps: slices.Concat(setup, test.afterSetup, []*model.Step{rounds})}
	c.game.Finish = &model.Action{Steps: c.finishSteps()}
}

// runMoment is the step that runs the events of one of the moments that every game has.
func (c *checker) runMoment(name string, args ...*model.Expr) *model.Step {
	return model.NewDo(c.moments[name].Action, c.root.At, args...)
}

// drawOrderOfPlay gives the steps that shuffle the seats, or none if they play in the order listed.
func (c *checker) drawOrderOfPlay() []*model.Step {
	c.game.RandomOrder = c.oneOf(c.root.Get("order"), "listed", "random") == "random"
	if !c.game.RandomOrder {
		return nil
	}
	at := c.root.At
	stream := c.stream("order of play", scope{}, at)
	seats := &model.Shuffling{Pile: c.game.Clock.Seats.Read(at), Stream: stream, OrderOfPlay: true}
	return []*model.Step{{Verb: model.Shuffle, At: at, Shuffling: seats}, c.listPlayers(at)}
}

// roundSteps gives one round. afterTurn is what a test does after each turn, or after each round if there are none.
func (c *checker) roundSteps(afterTurn []*model.Step) []*model.Step {
	start, end := c.runMoment("round_start"), c.runMoment("round_end")
	over := &model.Step{Verb: model.RoundOver, At: c.root.At}
	if c.game.Turnless {
		return append([]*model.Step{start, c.doOwn("round"), end, over}, afterTurn...)
	}
	at, player := c.root.At, &model.Var{Type: c.game.Player.Type()}
	turn := append([]*model.Step{
		c.runMoment("turn_start", player.Read(at)),
		c.doOwn("turn", player),
		c.runMoment("turn_end", player.Read(at)),
		{Verb: model.TurnOver, At: at},
	}, afterTurn...)
	turns := &model.Iteration{List: c.game.Clock.Players.Read(at), Item: player, Body: turn}
	return []*model.Step{start, {Verb: model.Turns, At: at, Iteration: turns}, end, over}
}

func (c *checker) finishSteps() []*model.Step {
	at, clock := c.root.At, c.game.Clock
	// An end may cut a turn or a moment short, so first note that none is under way.
	finish := []*model.Step{assign(clock.Current.Read(at), model.Constant(clock.Current.Type, model.Nil, at))}
	for _, name := range sortedKeys(c.moments) {
		if running := c.moments[name].running; running != nil {
			finish = append(finish, assign(running.Read(at), truth(false, at)))
		}
	}
	last := c.runMoment("finish")
	if c.options.Test != nil { // a test that stops in mid-game looks at it as it stands
		last = model.NewIf(c.equal(clock.End.Read(at), whole(c.game.Stopped, at), at), nil, []*model.Step{last})
	}
	return append(finish, last)
}

// doOwn calls the action that the rules must have: their turn, or their round.
func (c *checker) doOwn(name string, takes ...*model.Var) *model.Step {
	action := c.actions[name]
	if action == nil {
		c.fail(diag.MissingKey.At(c.root.At, words.Quote("actions."+name)))
		return model.NewDo(&model.Action{}, c.root.At)
	}
	at := c.root.Get("actions").Get(name).KeyAt
	if len(action.Params) != len(takes) {
		c.fail(diag.OwnActionTakes.At(at))
		return model.NewDo(&model.Action{}, at)
	}
	var args []*model.Expr
	for _, v := range takes {
		args = append(args, v.Read(at))
	}
	return model.NewDo(action, at, c.arguments(name, action.Params, args, at)...)
}

// endTests gives the steps that end the game after a round, one for each end that has a condition.
func (c *checker) endTests() (tests []*model.Step) {
	for _, n := range c.entries(c.root.Get("ends")) {
		if when := n.Get("when"); when != nil {
			holds := c.inheritedCondition(when, scope{})
			tests = append(tests, model.NewIf(holds, c.endGame(c.ends[n.Key], when.At), nil))
		}
	}
	return tests
}
