package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

type strategy struct {
	*model.Strategy
	node   *read.Node
	params map[string]*model.Var
}

func (c *checker) declareStrategies() {
	names := &model.Enumeration{}
	c.declareType("strategy", c.root.At, names.Type())
	for _, n := range c.entries(c.root.Get("strategies")) {
		name := words.Clean(n.Key)
		if index := names.Add(name, c.label(n)); int(index) == len(c.strategies) {
			s := &strategy{Strategy: &model.Strategy{Name: name, Index: index, Label: c.label(n)}, node: n, params: map[string]*model.Var{}}
			c.strategies, c.game.Strategies = append(c.strategies, s), append(c.game.Strategies, s.Strategy)
		}
	}
}

func (c *checker) declareStrategyParams() {
	player := c.entities["player"]
	for _, s := range c.strategies {
		for _, n := range c.declarations(s.node.Get("params")) {
			if !c.freeFieldName(player, n) {
				continue
			}
			param := c.strategyParam(n)
			param.Strategy, param.Key = s.Strategy, n.Key
			s.params[n.Key], s.Params = player.AddField(param), append(s.Params, param)
		}
	}
}

// strategyParam declares a strategy's param. A plain value is enough here, and gives the type.
func (c *checker) strategyParam(n *read.Node) *model.Var {
	if n.Is(read.Table) {
		return c.declareParam(n)
	}
	first := n
	for first.Earlier != nil {
		first = first.Earlier
	}
	param := &model.Var{Name: n.Key, At: first.KeyAt, Label: c.label(n), Type: model.NumberType}
	if figure, _ := words.ReadFigure(first.Text); figure.Symbol == "%" {
		param.Type = percentType
	} else if figure.Symbol != "" {
		param.Type = model.MoneyType
	} else if first.Is(read.Bool) {
		param.Type = model.BoolType
	}
	c.later(func() {
		param.Start = c.inheriting(n, scope{}, func(n *read.Node, s scope) *model.Expr { return c.value(n, s, param.Type) })
	})
	return param
}

// declareDecisions only names them. Each is checked anew at each step that asks it, because its texts and answers see
// the names in sight there.
func (c *checker) declareDecisions() {
	for _, n := range c.declarations(c.root.Get("decisions")) {
		if n.Key == "params" || n.Key == "label" {
			c.fail(diag.NameTaken.At(n.KeyAt, words.Quote(n.Key)))
		}
		c.keys(n, "pick", "ask", "default", "say", "label")
		c.decisions[n.Key] = n
	}
	for _, s := range c.strategies {
		for _, n := range c.entries(s.node) {
			if known := append(sortedKeys(c.decisions), "params", "label"); !slices.Contains(known, n.Key) {
				problem := diag.Unknown.At(n.KeyAt, diag.Decision, words.Quote(n.Key))
				if s.params[n.Key] != nil {
					c.fail(problem.Hint(diag.BelongsUnder, words.Plain("[strategies."+s.Name+".params]")))
				} else {
					c.unknownKey(problem, n.Key, known)
				}
			}
		}
	}
}

// question is a decision as one step asks it.
type question struct {
	scope   scope
	options *model.Expr // nil for yes or no
	item    string      // what an answer calls each option
}

func (c *checker) choose(n *read.Node, s scope) effect {
	d, ok := lookup(c, n.Get("choose"), diag.Decision, c.decisions)
	by := c.typed(c.need(n, "by"), s, c.game.Player.Type())
	if !ok {
		return effect{result: &model.Var{}}
	}
	at := n.Get("choose").At
	c.asked[d] = true
	steps, chooser := hold(by)
	q := question{scope: s.with("player", chooser)}
	result, options := &model.Var{Type: model.BoolType}, whole(0, at)
	if pick := d.Get("pick"); pick != nil {
		var list *model.Expr
		q.item, list, result.Type = c.iteration(pick, q.scope)
		held, value := hold(c.shown(list))
		steps, options, q.options = append(steps, held...), value, value
	}

	step := &model.Step{
		Verb: model.Choose, At: at, Name: d.Key, Vars: []*model.Var{result}, Args: []*model.Expr{chooser, options},
		Facts: slices.DeleteFunc(q.scope.visible(), func(f model.Fact) bool { return f.Value.Type.ListDepth() > 1 }),
		Ask:   c.template(d.Get("ask"), q.scope),
	}
	if step.Ask == nil {
		step.Ask = model.Literal(words.Text{En: d.Key + "?", Fr: d.Key + " ?"})
	}
	fallback := c.answer(d.Get("default"), q, q.scope, at)
	for _, strategy := range c.strategies {
		answer := fallback
		if own := strategy.node.Get(d.Key); own != nil {
			withParams := q.scope
			for _, param := range strategy.Params {
				withParams = withParams.with(param.Name, param.Of(chooser, at))
			}
			answer = c.answer(own, q, withParams, at)
		}
		step.Args = append(step.Args, answer)
	}
	told := q.scope.with("answer", result.Read(at))
	if q.options != nil {
		told = told.with(q.item, result.Read(at))
	}
	step.Say = c.template(d.Get("say"), told)
	return effect{steps: append(steps, step), result: result, told: step}
}

// answer checks a strategy's answer or the default one. With neither, it is no, or the first option.
func (c *checker) answer(n *read.Node, q question, s scope, at diag.Span) *model.Expr {
	if q.options == nil {
		if n == nil {
			return truth(false, at)
		}
		return c.inheriting(n, s, func(n *read.Node, s scope) *model.Expr { return c.typed(n, s, model.BoolType) })
	}
	options, item := c.list(q.options)
	switch {
	case n == nil:
		return model.NewExpr(model.Index, item, at, options, whole(0, at))
	case n.Is(read.Table) && len(n.Items) == 1 && c.keys(n, "lowest", "highest"):
		op := map[string]model.Op{"lowest": model.Lowest, "highest": model.Highest}[n.Items[0].Key]
		each := &model.Var{Name: q.item, Type: item}
		return model.Bind(op, item, n.At, each, options, c.key(c.expr(n.Items[0], s.withVars(each))))
	}
	if !n.Is(read.Table) || len(n.Items) != 1 {
		c.fail(diag.BadPick.At(n.At))
	}
	return invalid(n.At)
}
