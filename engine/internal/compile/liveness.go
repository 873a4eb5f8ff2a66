package compile

import (
	"maps"
	"slices"

	"amrules/engine/internal/model"
)

// locals is a set, which is never changed once it has been handed on.
type locals map[*model.Var]bool

func (l locals) with(other locals) locals {
	union := locals{}
	maps.Copy(union, l)
	maps.Copy(union, other)
	return union
}

func (l locals) without(vars ...*model.Var) locals {
	rest := l.with(nil)
	for _, v := range vars {
		delete(rest, v)
	}
	return rest
}

func localsOf(vars ...*model.Var) locals {
	set := locals{}
	for _, v := range vars {
		set[v] = true
	}
	return set
}

// uses gives the locals that expressions read, apart from those that they bind themselves.
func uses(exprs ...*model.Expr) locals {
	used := locals{}
	for _, e := range exprs {
		inner := uses(e.Args...)
		if e.IsLocal() {
			inner[e.Var] = true
		} else if e.Binds() {
			inner = inner.without(e.Var, e.Position)
		}
		maps.Copy(used, inner)
	}
	return used
}

// liveness finds, at each decision and each call, the locals whose value may yet be read.
type liveness struct {
	cursors map[*model.Step]*model.Var
	at      map[*model.Step]locals
	loops   map[*model.Step]locals // what a pass reads before setting it
	actions map[*model.Action]bool
}

// before gives what is live before steps, from what is live after them, and where Stop leads.
func (l *liveness) before(steps []*model.Step, after, exit locals) locals {
	for _, s := range slices.Backward(steps) {
		after = l.step(s, after, exit)
	}
	return after
}

func (l *liveness) step(s *model.Step, after, exit locals) locals {
	switch s.Verb {
	case model.Stop:
		return exit
	case model.EndGame:
		return nil
	case model.Block:
		return l.before(s.Body, after, after)
	case model.Set:
		if place := s.Assignment.Place; place.Op == model.Read {
			return after.without(place.Var).with(uses(s.Assignment.Value))
		}
	case model.Do:
		l.at[s] = l.at[s].with(after)
		if !l.actions[s.Invocation.Action] {
			l.actions[s.Invocation.Action] = true
			l.before(s.Invocation.Action.Steps, nil, nil)
		}
	case model.Choose:
		l.at[s] = l.at[s].with(after.without(s.Locals()...)).with(uses(s.Choice.Chooser, s.Choice.Options))
	case model.If, model.Switch:
		live := uses(s.Operands()...)
		for _, block := range s.Blocks() {
			live = live.with(l.before(block, after, exit))
		}
		return live
	}
	if s.Verb.Has(model.ComesBack) {
		after = l.loop(s, after, exit)
	}
	return after.with(uses(s.Operands()...)).without(s.Locals()...)
}

// loop goes through blocks that the step comes back from, still needing its own state.
func (l *liveness) loop(s *model.Step, after, exit locals) locals {
	own, item := localsOf(s.Locals()...), []*model.Var(nil)
	switch s.Verb {
	case model.While:
		own = uses(s.Operands()...)
	case model.Each, model.Turns:
		own, item = localsOf(l.cursors[s]), s.Locals()
	}
	if l.loops[s] == nil {
		l.loops[s] = locals{}
		for _, block := range s.Blocks() {
			l.loops[s] = l.loops[s].with(l.before(block, nil, nil))
		}
	}
	again := after.with(own).with(l.loops[s].without(item...))
	live := again
	for _, block := range s.Blocks() {
		live = live.with(l.before(block, again, exit))
	}
	return live.without(l.cursors[s])
}
