package check

import (
	"cmp"
	"math"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

const (
	roundLimit    = "round_limit"
	stopped       = "stopped"
	defaultRounds = 1000
)

// declareEnds lists the ends. Every game has two, which files may only reword or give other winners.
func (c *checker) declareEnds() {
	add := func(name string, label, say words.Text) {
		c.ends[name] = int64(len(c.game.Ends))
		c.game.Ends = append(c.game.Ends, &model.End{Name: name, Label: label, Say: model.Literal(say)})
	}
	add(roundLimit, diag.RoundLimit, diag.RoundLimitReached)
	add(stopped, diag.Stopped, diag.GameStopped)
	c.game.Stopped, c.game.RoundLimit = c.ends[stopped], c.ends[roundLimit]
	for _, n := range c.entries(c.root.Get("ends")) {
		if n.Key == roundLimit || n.Key == stopped {
			c.keys(n, "winners", "say", "note")
		} else {
			c.keys(n, "when", "winners", "say", "note", "label", "goal")
			add(n.Key, c.label(n), diag.GameOver.With(words.Plain(words.Clean(n.Key))))
		}
		end := c.game.Ends[c.ends[n.Key]]
		end.Name, end.Goal = words.Clean(end.Name), c.flag(n.Get("goal"))
		if when := n.Get("when"); n.Key != roundLimit && n.Key != stopped && (!when.Is(read.Bool) || when.Bool) {
			end.At = n.KeyAt
		}
		c.later(func() { c.checkEnd(end, n) })
	}
}

func (c *checker) checkEnd(end *model.End, n *read.Node) {
	if say := n.Get("say"); say != nil {
		end.Say = c.template(say, scope{})
	}
	end.Note = c.template(n.Get("note"), scope{})
	if end.Goal {
		end.Winners = c.game.Clock.Players.Read(n.At)
	}
	if n.Get("winners") != nil {
		winners := c.expr(n.Get("winners"), scope{})
		if winners.Type.Base == model.Ref {
			winners = c.makeList([]*model.Expr{winners}, winners.At)
		}
		end.Winners = c.convert(winners, model.ListOf(c.game.Player.Type()))
	}
}

// buildRounds writes, as ordinary steps, the frame that every game shares.
func (c *checker) buildRounds() {
	at, clock, test := c.root.At, c.game.Clock, c.checkTest()
	happen := func(name string, args ...*model.Expr) *model.Step {
		return model.NewDo(c.moments[name].Action, at, args...)
	}

	var setup []*model.Step
	c.game.RandomOrder = c.oneOf(c.root.Get("order"), "listed", "random") == "random"
	if c.game.RandomOrder {
		stream := c.stream("order of play", scope{}, at)
		seats := &model.Shuffling{Pile: clock.Seats.Read(at), Stream: stream, OrderOfPlay: true}
		setup = []*model.Step{{Verb: model.Shuffle, At: at, Shuffling: seats}, c.listPlayers(at)}
	}

	round := []*model.Step{happen("round_start")}
	if c.game.Turnless {
		round = slices.Concat(round, []*model.Step{c.doOwn("round"), happen("round_end")}, test.afterTurn)
	} else {
		player := &model.Var{Type: c.game.Player.Type()}
		turn := slices.Concat([]*model.Step{
			happen("turn_start", player.Read(at)),
			c.doOwn("turn", player),
			happen("turn_end", player.Read(at)),
			{Verb: model.TurnOver, At: at},
		}, test.afterTurn)
		turns := &model.Iteration{List: clock.Players.Read(at), Item: player, Body: turn}
		round = append(round, &model.Step{Verb: model.Turns, At: at, Iteration: turns}, happen("round_end"))
	}
	round = append(round, c.endTests()...)
	c.game.MaxRounds = cmp.Or(test.lastRound, int64(max(0, c.options.Rounds)), c.integer(c.root.Get("max_rounds"), 1, math.MaxInt64, defaultRounds))
	rounds := &model.Step{Verb: model.Rounds, At: at, Body: round}
	c.game.Main = &model.Action{Steps: slices.Concat(setup, []*model.Step{happen("setup")}, test.afterSetup, []*model.Step{rounds})}

	// An end may cut a turn or a moment short.
	finish := []*model.Step{assign(clock.Current.Read(at), model.Constant(clock.Current.Type, model.Nil, at))}
	for _, name := range sortedKeys(c.moments) {
		if running := c.moments[name].running; running != nil {
			finish = append(finish, assign(running.Read(at), truth(false, at)))
		}
	}
	last := happen("finish")
	if c.options.Test != nil { // a test that stops in mid-game looks at it as it stands
		last = model.NewIf(c.equal(clock.End.Read(at), whole(c.game.Stopped, at), at), nil, []*model.Step{last})
	}
	c.game.Finish = &model.Action{Steps: append(finish, last)}
}

// doOwn calls the action that the rules must have: their turn, or their round.
func (c *checker) doOwn(name string, takes ...*model.Var) *model.Step {
	action := c.actions[name]
	if action == nil {
		c.fail(diag.MissingKey.At(c.root.At, words.Quote("actions."+name)))
		return model.NewDo(&model.Action{}, c.root.At)
	}
	at := c.root.Get("actions").Get(name).KeyAt
	var args []*model.Expr
	for _, v := range takes {
		args = append(args, v.Read(at))
	}
	return model.NewDo(action, at, c.arguments(name, action.Params, args, at)...)
}

func (c *checker) endTests() (tests []*model.Step) {
	for _, n := range c.entries(c.root.Get("ends")) {
		if when := n.Get("when"); when != nil {
			tests = append(tests, model.NewIf(c.inheritedCondition(when, scope{}), c.endGame(c.ends[n.Key], when.At), nil))
		}
	}
	return tests
}
