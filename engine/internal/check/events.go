package check

import (
	"cmp"
	"slices"
	"strconv"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// moment is a point in the game where events run. Its action calls them in order.
type moment struct {
	*model.Action
	running *model.Var // set while its events run, if it may not happen inside itself
}

func (c *checker) declareMoments() {
	player := []*model.Var{{Name: "player", Type: c.game.Player.Type()}}
	for name, sees := range map[string][]*model.Var{
		"setup": nil, "round_start": nil, "turn_start": player, "turn_end": player, "round_end": nil, "finish": nil,
		"paid": {
			{Name: "payer", Type: c.account.Type()}, {Name: "payee", Type: c.account.Type()},
			{Name: "paid", Type: model.MoneyType}, {Name: "reason", Type: c.game.Payments.Type()},
		},
	} {
		c.moments[name] = &moment{Action: &model.Action{Name: name, Params: copyVars(sees)}}
	}
	c.moments["paid"].running = c.internal("", model.BoolType)
	for _, n := range c.declarations(c.root.Get("moments")) {
		if c.keys(n, "sees", "nested"); c.moments[n.Key] != nil {
			c.fail(diag.NameTaken.At(n.KeyAt, words.Quote(n.Key)))
			continue
		}
		m := &moment{Action: &model.Action{Name: n.Key, Params: c.parameters(n.Get("sees"))}}
		if n.Get("nested") != nil && !c.flag(n.Get("nested")) {
			m.running = c.internal("", model.BoolType)
		}
		c.moments[n.Key] = m
	}
}

func (c *checker) declareEvents() {
	c.declareMoments()
	type call struct {
		moment *moment
		step   *model.Step
	}
	var first, last []call
	var names []string
	for _, n := range c.fewEnough(c.root.Get("events"), c.tables(c.root.Get("events"))) {
		name := c.str(n.Get("name"))
		if !c.isEvent(n, name, names) {
			continue
		}
		if name != "" && slices.Contains(names, name) {
			c.fail(diag.NameTaken.At(n.Get("name").At, words.Quote(name)))
		}
		names = append(names, name)
		m := c.moments["round_start"]
		if on := n.Get("on"); on != nil {
			m, _ = lookup(c, on, diag.Moment, c.moments)
			if m == nil {
				continue
			}
		}
		step := model.NewDo(c.declareEvent(n, name, m), n.At)
		for _, param := range m.Params {
			step.Invocation.Args = append(step.Invocation.Args, param.Read(n.At))
		}
		if c.flag(n.Get("last")) {
			last = append(last, call{m, step})
		} else {
			first = append(first, call{m, step})
		}
	}
	if given := c.givenSteps(); given != nil {
		first = append(first, call{c.moments["setup"], given})
	}
	for _, call := range append(first, last...) {
		call.moment.Steps = append(call.moment.Steps, call.step)
	}
}

// isEvent checks an event's keys, and that it does something.
func (c *checker) isEvent(n *read.Node, name string, earlier []string) bool {
	if i := slices.IndexFunc(n.Items, func(entry *read.Node) bool { return isVerb(entry.Key) && entry.Key != "steps" }); i >= 0 {
		c.fail(diag.UnknownKey.At(n.Items[i].KeyAt, words.Quote(n.Items[i].Key)).Hint(diag.PutInSteps))
		return false
	}
	allowed := []string{"name", "on", "when", "steps", "params", "last"}
	for _, entry := range n.Items {
		problem := diag.UnknownKey.At(entry.KeyAt, words.Quote(entry.Key))
		if !slices.Contains(allowed, entry.Key) && c.hintInEvent(problem, entry.Key) {
			c.fail(problem) // and so keys does not report this place again
		}
	}
	if c.keys(n, allowed...) && n.Get("params") == nil && n.Get("steps") == nil {
		c.fail(diag.MissingKey.At(n.KeyAt, words.Quote("steps")).SuggestNear(name, earlier))
	}
	return true
}

func (c *checker) declareEvent(n *read.Node, name string, m *moment) *model.Action {
	event := &model.Action{Name: m.Name + "." + name, Params: copyVars(m.Params)}
	active, refreshes := c.declareTemporaries(n.Get("params"), m)
	if active != nil {
		active.Saved = "event " + strconv.Itoa(slices.Index(c.root.Get("events").Items, n)+1)
	}
	c.later(func() {
		s := scope{place: event.Name, reason: name, playerHint: diag.NoPlayerHere}.withVars(event.Params...)
		when := truth(true, n.At)
		if n.Get("when") != nil {
			when = c.inheritedCondition(n.Get("when"), s)
		}
		if active != nil {
			event.Steps = append([]*model.Step{assign(active.Read(n.At), when)}, refreshes...)
			when = active.Read(n.At)
		}
		steps := c.steps(n.Get("steps"), s)
		if switchedOff := n.Get("when").Is(read.Bool) && !n.Get("when").Bool; c.options.Trial && !switchedOff {
			mark := &model.Event{At: cmp.Or(n.Get("when"), n).KeyAt, Fired: c.internal("", model.BoolType)}
			c.game.Events, steps = append(c.game.Events, mark), slices.Insert(steps, 0, assign(mark.Fired.Read(n.At), truth(true, n.At)))
		}
		event.Steps = append(event.Steps, model.NewIf(when, steps, nil))
	})
	return event
}

// declareTemporaries reads an event's params. It gives the global that says whether they hold, and the steps that
// bring them up to date.
func (c *checker) declareTemporaries(table *read.Node, m *moment) (active *model.Var, refreshes []*model.Step) {
	withheld := []string{"player"}
	for _, seen := range m.Params {
		withheld = append(withheld, seen.Name)
	}
	for _, n := range c.entries(table) {
		index := slices.IndexFunc(c.game.Params, func(p *model.Var) bool { return p.Name == n.Key })
		if index < 0 {
			c.unknownTemporary(n)
			continue
		}
		if active == nil {
			active = c.internal("", model.BoolType)
		}
		param := c.game.Params[index]
		c.makeTemporary(param)
		c.changedAt[param] = n.KeyAt
		refreshes = append(refreshes, model.NewDo(param.Reapply, n.At))
		c.later(func() {
			inForce := param.Read(n.At)
			value := c.value(n, scope{withheld: withheld, inherited: func() *model.Expr { return inForce }}, param.Type)
			param.Reapply.Steps = append(param.Reapply.Steps, model.NewIf(active.Read(n.At), []*model.Step{assign(inForce, value)}, nil))
		})
	}
	return active, refreshes
}

func (c *checker) unknownTemporary(n *read.Node) {
	problem := diag.Unknown.At(n.KeyAt, diag.Param, words.Quote(n.Key))
	if !c.isDeclared("params", n.Key) && c.hintInEvent(problem, n.Key) {
		c.fail(problem)
		return
	}
	c.unknownParam(n, c.paramNames())
}

func (c *checker) paramNames() []string {
	names := make([]string, len(c.game.Params))
	for i, param := range c.game.Params {
		names[i] = param.Name
	}
	return names
}

// makeTemporary lets events change a param for a while.
func (c *checker) makeTemporary(param *model.Var) {
	if param.Lasting != nil {
		return
	}
	lasting := c.internal(param.Name, param.Type)
	lasting.At, lasting.Start, lasting.Min, lasting.Max = param.At, param.Read(param.At), param.Min, param.Max
	lasting.Saved = model.LastingPrefix + param.Name
	restore := assign(param.Read(param.At), lasting.Read(param.At))
	param.Written, param.Lasting, param.Reapply = true, lasting, &model.Action{Name: param.Name, Steps: []*model.Step{restore}}
}

// fire runs a moment's events, which see the names in sight that the moment lists.
func (c *checker) fire(n *read.Node, s scope) effect {
	m, ok := lookup(c, n.Get("moment"), diag.Moment, c.moments)
	if !ok {
		return effect{}
	}
	at := n.Get("moment").At
	var args []*model.Expr
	for _, param := range m.Params {
		args = append(args, c.convert(c.identifier(param.Name, at, s), param.Type))
	}
	return effect{steps: m.happen(at, args...)}
}

func (m *moment) happen(at diag.Span, args ...*model.Expr) []*model.Step {
	call := model.NewDo(m.Action, at, args...)
	switch {
	case len(m.Steps) == 0:
		return nil
	case m.running == nil:
		return []*model.Step{call}
	}
	running := m.running.Read(at)
	return []*model.Step{model.NewIf(not(running), []*model.Step{assign(running, truth(true, at)), call, assign(running, truth(false, at))}, nil)}
}
