package compile

import (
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

func (c *compiler) step(s *model.Step, next int) int { return stepOf(s.Verb)(c, s, next) }

// stepOf gives the way to compile a verb.
func stepOf(verb model.Verb) func(c *compiler, s *model.Step, next int) int {
	switch verb {
	case model.Set:
		return (*compiler).set
	case model.Refuse:
		return (*compiler).refuse
	case model.If:
		return (*compiler).branch
	case model.While:
		return (*compiler).while
	case model.Each:
		return (*compiler).each
	case model.Switch:
		return (*compiler).dispatch
	case model.Do:
		return (*compiler).do
	case model.Block:
		return func(c *compiler, s *model.Step, next int) int { return c.block(s.Body, next) }
	case model.Stop:
		return func(c *compiler, _ *model.Step, _ int) int { return c.exit }
	case model.EndGame:
		return (*compiler).endGame
	case model.Pay:
		return (*compiler).pay
	case model.Roll:
		return (*compiler).roll
	case model.Shuffle:
		return (*compiler).shuffle
	case model.Move:
		return (*compiler).move
	case model.Choose:
		return (*compiler).decide
	case model.Rounds:
		return (*compiler).rounds
	case model.Turns:
		return (*compiler).turns
	}
	if verb.Has(model.OnlyTells) {
		return func(c *compiler, s *model.Step, next int) int { return c.announce(s, next, nil) }
	}
	return nil
}

func (c *compiler) block(steps []*model.Step, exit int) int {
	outer := c.exit
	c.exit = exit
	entry := c.steps(steps, exit)
	c.exit = outer
	return entry
}

func (c *compiler) branch(s *model.Step, next int) int {
	return c.test(s.Branch.Condition, c.steps(s.Branch.Then, next), c.steps(s.Branch.Else, next))
}

// test goes one way or the other. Logic becomes control flow, and a comparison of words is done by the step itself.
func (c *compiler) test(e *model.Expr, then, otherwise int) int {
	switch e.Op {
	case model.Const:
		if e.Word == 0 {
			return otherwise
		}
		return then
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
		if t := e.AsWritten().Left().Type; t.Base != model.Float && t.EqualAsWords() {
			return c.compare(e, then, otherwise)
		}
	}
	condition := c.expr(e)
	return c.emit(func(m *machine.Machine) int {
		if condition.get(m) != 0 {
			return then
		}
		return otherwise
	})
}

func (c *compiler) compare(e *model.Expr, then, otherwise int) int {
	a, b := c.expr(e.Left()), c.expr(e.Right())
	if e.Op == model.AtMost {
		a, b, then, otherwise = b, a, otherwise, then
	}
	if a.isRead() && b.isRead() {
		return c.compareReads(e.Op, a, b, then, otherwise)
	}
	if e.Op == model.Equal {
		return c.emit(func(m *machine.Machine) int {
			if a.get(m) == b.get(m) {
				return then
			}
			return otherwise
		})
	}
	return c.emit(func(m *machine.Machine) int {
		if a.get(m) < b.get(m) {
			return then
		}
		return otherwise
	})
}

// compareReads is the quicker twin of compare, for two operands that need no call. If it were inlined, its closures
// would call load instead of inlining it.
//
//go:noinline
func (c *compiler) compareReads(op model.Op, a, b operand, then, otherwise int) int {
	if op == model.Equal {
		return c.emit(func(m *machine.Machine) int {
			if a.load(m) == b.load(m) {
				return then
			}
			return otherwise
		})
	}
	return c.emit(func(m *machine.Machine) int {
		if a.load(m) < b.load(m) {
			return then
		}
		return otherwise
	})
}

func (c *compiler) while(s *model.Step, next int) int {
	passes, fuel := c.temporary(), s.Fuel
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
	c.out.cursors[loop.Source] = rest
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
	rest, item, fuel := c.slot(cursor.Var), c.slot(s.Iteration.Item), s.Fuel
	body := c.steps(s.Iteration.Body, again)
	return c.store(cursor, s.Iteration.List, c.define(again, func(m *machine.Machine) int {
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
	args, fuel := c.exprs(s.Invocation.Args), s.Fuel
	c.out.calls[next] = append(c.out.calls[next], s.Source)
	return c.emit(func(m *machine.Machine) int {
		push(m, args)
		m.Spend(fuel, &s.At)
		m.Call(&a.frame, next, &s.At)
		return a.entry
	})
}
