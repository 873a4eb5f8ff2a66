package compile

import (
	"fmt"
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// Steps are compiled from the last to the first. Each is given the index of the one that follows it and gives its own,
// so the code has no jumps, and a step with nothing to do costs nothing.

func (c *compiler) emit(step machine.Step) int {
	c.out.code.Steps = append(c.out.code.Steps, step)
	return len(c.out.code.Steps) - 1
}

// reserve gives an index to the step that a loop comes back to, which can only be defined after the loop's body.
func (c *compiler) reserve() int { return c.emit(nil) }

func (c *compiler) define(reserved int, step machine.Step) int {
	c.out.code.Steps[reserved] = step
	return reserved
}

func (c *compiler) steps(steps []*model.Step, next int) int {
	for _, step := range steps {
		c.lasting(step.Locals()...)
		if step.Verb == model.Set && step.Assignment.Place.Op == model.Read {
			c.lasting(step.Assignment.Place.Var)
		}
	}
	for _, step := range slices.Backward(steps) {
		next = c.step(step, next)
	}
	return next
}

func (c *compiler) step(s *model.Step, next int) int {
	switch s.Verb {
	case model.Set:
		return c.set(s.Assignment.Place, s.Assignment.Value, c.keepOrigin(s.Assignment.Place, s.Assignment.Value, next))
	case model.If:
		return c.branch(s, next)
	case model.While:
		return c.while(s, next)
	case model.Each:
		return c.each(s, next)
	case model.Switch:
		return c.dispatch(s, next)
	case model.Do:
		return c.do(s, next)
	case model.Block:
		return c.block(s.Body, next)
	case model.Stop:
		return c.exit
	case model.EndGame:
		return c.endGame(s)
	case model.Pay:
		return c.pay(s, next)
	case model.Roll:
		return c.roll(s, next)
	case model.Shuffle:
		return c.shuffle(s, next)
	case model.Move:
		return c.move(s, next)
	case model.Choose:
		return c.decide(s, next)
	case model.Rounds:
		return c.rounds(s)
	case model.Turns:
		return c.turns(s, next)
	case model.Say, model.TurnOver, model.RoundOver, model.SetUp:
		return c.announce(s, next, nil)
	}
	panic(fmt.Sprintf("compile: no step for verb %d", s.Verb))
}

func (c *compiler) block(steps []*model.Step, exit int) int {
	outer := c.exit
	c.exit = exit
	entry := c.steps(steps, exit)
	c.exit = outer
	return entry
}

// branch and dispatch do not compile a block that is never taken: it may assume a kind that a constant is not of.
func (c *compiler) branch(s *model.Step, next int) int {
	if holds, decided := c.known(c.expr(s.Branch.Condition)); decided {
		return c.steps(s.Blocks()[1-holds], next)
	}
	return c.test(s.Branch.Condition, c.steps(s.Branch.Then, next), c.steps(s.Branch.Else, next))
}

// test goes one way or the other. Logic becomes control flow, and a comparison of words is done by the step itself.
func (c *compiler) test(e *model.Expr, then, otherwise int) int {
	switch e.Op {
	case model.Not:
		return c.test(e.Operand(), otherwise, then)
	case model.IsNil:
		null := model.Constant(model.IntType, model.Nil, e.At)
		return c.compare(model.NewExpr(model.Equal, e.Type, e.At, null, e.Operand()), then, otherwise)
	case model.And:
		return c.test(e.Left(), c.test(e.Right(), then, otherwise), otherwise)
	case model.Or:
		return c.test(e.Left(), then, c.test(e.Right(), then, otherwise))
	case model.Equal, model.Less, model.AtMost:
		if t := e.Left().Type; t.Base != model.Float && t.EqualAsWords() {
			return c.compare(e, then, otherwise)
		}
	}
	return c.testValue(c.expr(e), then, otherwise)
}

func (c *compiler) testValue(condition operand, then, otherwise int) int {
	switch {
	case c.is(condition, 1):
		return then
	case c.is(condition, 0):
		return otherwise
	}
	return c.emit(func(m *machine.Machine) int {
		if condition.get(m) != 0 {
			return then
		}
		return otherwise
	})
}

func (c *compiler) compare(e *model.Expr, then, otherwise int) int {
	args := c.exprs(e.Args)
	if folded := c.fold(e, comparison(e, args[0], args[1]), args); folded.fn == nil {
		return c.testValue(folded, then, otherwise)
	}
	a, b := args[0], args[1]
	if e.Op == model.Equal {
		return c.emit(func(m *machine.Machine) int {
			if a.get(m) == b.get(m) {
				return then
			}
			return otherwise
		})
	}
	if e.Op == model.AtMost {
		a, b, then, otherwise = b, a, otherwise, then
	}
	return c.emit(func(m *machine.Machine) int {
		if a.get(m) < b.get(m) {
			return then
		}
		return otherwise
	})
}

func (c *compiler) while(s *model.Step, next int) int {
	passes, fuel := c.temporary(), model.Cost([]*model.Step{s})
	again := c.reserve()
	test := c.test(s.Loop.Condition, c.steps(s.Loop.Body, again), next)
	c.define(again, func(m *machine.Machine) int {
		m.Mem[passes]++
		m.Repeat(fuel, m.Mem[passes], &s.At)
		m.Tidy(&s.At)
		return test
	})
	return c.emit(func(m *machine.Machine) int {
		m.Mem[passes] = 0
		return test
	})
}

// cursor is a local that holds what is left of a list.
func (c *compiler) cursor(loop *model.Step) *model.Expr {
	rest := &model.Var{Type: loop.Iteration.List.Type}
	c.lasting(rest)
	c.out.cursors[loop] = rest
	return rest.Read(loop.At)
}

// take moves the first item of what is left of a list to a slot, if there is one.
func take(m *machine.Machine, rest, item int) bool {
	const oneLess = 1<<32 - 1 // starts one later, and is one shorter
	list := m.Mem[rest]
	if machine.Len(list) == 0 {
		return false
	}
	m.Mem[item], m.Mem[rest] = m.Heap[list>>32], list+oneLess
	return true
}

func (c *compiler) each(s *model.Step, next int) int {
	cursor, again := c.cursor(s), c.reserve()
	rest, item, fuel, body := c.slot(cursor.Var), c.slot(s.Iteration.Item), model.Cost(s.Iteration.Body), c.steps(s.Iteration.Body, again)
	return c.set(cursor, s.Iteration.List, c.define(again, func(m *machine.Machine) int {
		if !take(m, rest, item) {
			return next
		}
		m.Spend(fuel, &s.At)
		m.Tidy(&s.At)
		return body
	}))
}

func (c *compiler) dispatch(s *model.Step, next int) int {
	member, targets := c.expr(s.Dispatch.Member), make([]int, len(s.Dispatch.Cases))
	if only, decided := c.known(member); decided {
		return c.steps(s.Dispatch.Cases[only], next)
	}
	for i, block := range s.Dispatch.Cases {
		targets[i] = c.steps(block, next)
	}
	return c.emit(func(m *machine.Machine) int { return targets[member.get(m)] })
}

type compiledAction struct {
	frame machine.Frame
	entry int
}

func (c *compiler) do(s *model.Step, next int) int {
	action := s.Invocation.Action
	a := c.actions[action]
	if a == nil {
		a = &compiledAction{}
		c.actions[action] = a
		c.addFrame(&a.frame)
		c.inFrame(&a.frame, func() {
			c.lasting(action.Params...)
			a.frame.Params = c.slotsOf(action.Params)
			a.entry = c.block(action.Steps, c.emit(func(m *machine.Machine) int { return m.Return(&a.frame) }))
		})
	}
	args, fuel := c.exprs(s.Invocation.Args), model.Cost(action.Steps)
	c.out.calls[next] = append(c.out.calls[next], s)
	return c.emit(func(m *machine.Machine) int {
		push(m, args)
		m.Spend(fuel, &s.At)
		m.Call(&a.frame, next, &s.At)
		return a.entry
	})
}
