package check

import (
	"cmp"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file checks the verbs that store a value, and those that stop an action or the game.

func (c *checker) let(n *read.Node, s scope) effect {
	value := c.expr(c.need(n, "be"), s)
	local := &model.Var{Name: n.Get("let").Text, At: n.At, Type: value.Type}
	if t := n.Get("type"); t != nil {
		local.Type = c.typeOf(t)
	}
	c.definitions[local] = value
	c.settable[local] = true
	local.Hiding = hidingOf(value)
	return effect{steps: []*model.Step{assign(local.Read(n.At), c.explained(value, local.Type))}, result: local}
}

// place checks an expression that a step changes.
func (c *checker) place(n *read.Node, s scope) *model.Expr {
	return c.writable(c.asPlace(c.expr(n, s)), s)
}

// writable notes that a step changes a place, if it is one.
func (c *checker) writable(place *model.Expr, s scope) *model.Expr {
	if isInvalid(place) {
		return place
	}
	if place.Op != model.Read && place.Op != model.Field || !c.settable[place.Var] {
		problem := diag.NotSettable.At(place.At, words.Quote(place.At.Text()))
		if place.Op == model.Call {
			problem.Hint(diag.WorkedOut)
		}
		return c.fail(problem)
	}
	place.Var.Written = true
	c.changedAt[place.Var] = place.At
	if place.Op == model.Field && place.Var == place.Var.Entity.Balance {
		c.noteMinting(place.At, s)
	}
	if place.Op == model.Field && place.Var.Kinds != 0 {
		holder := place.Holder().Type
		holder.Kinds = place.Var.Kinds
		place = place.Var.Of(c.convert(place.Holder(), holder), place.At)
	}
	return place
}

// noteMinting notes a step that makes or destroys money, unless it is part of setting the game up.
func (c *checker) noteMinting(at diag.Span, s scope) {
	if s.place != "given" && !strings.HasPrefix(s.place, "setup.") {
		c.game.Mints = at
	}
}

// change builds the steps that give a place the value that update works out from the place's scope.
func (c *checker) change(place *model.Expr, s scope, update func(old *model.Expr, s scope) *model.Expr) effect {
	var after []*model.Step
	if param := place.Var; param != nil && param.Lasting != nil {
		// The change is to the lasting value, so that it neither undoes a temporary one nor makes it last.
		place, after = param.Lasting.Read(place.At), []*model.Step{model.NewDo(param.Reapply, place.At)}
		s = s.with(param.Name, place)
	}
	if place.Var == c.game.Seat.Out {
		after = []*model.Step{c.listPlayers(place.At)}
	}
	return effect{steps: append([]*model.Step{assign(place, c.convert(update(place, s), place.Type))}, after...)}
}

// listPlayers brings `players` up to date.
func (c *checker) listPlayers(at diag.Span) *model.Step {
	clock, each := c.game.Clock, &model.Var{Type: c.game.Player.Type()}
	stillIn := not(c.game.Seat.Out.Of(each.Read(at), at))
	players := model.Bind(model.Filter, clock.Players.Type, at, each, clock.Seats.Read(at), stillIn)
	return assign(clock.Players.Read(at), players)
}

func (c *checker) set(n *read.Node, s scope) effect {
	e := c.change(c.place(n.Get("set"), s), s, func(old *model.Expr, s scope) *model.Expr {
		return c.newValue(c.need(n, "to"), s, old.Type)
	})
	c.sets[e.steps[0].Assignment] = n
	return e
}

// newValue checks what is stored in a place of type t. A member of an enumeration needs no quotes.
func (c *checker) newValue(n *read.Node, s scope, t model.Type) *model.Expr {
	if t.Base == model.Enum {
		c.notice(n, s, t)
	}
	if t.Base == model.Enum && n.Is(read.String) && s.lookup(n.Text) == nil && c.globals[n.Text] == nil {
		if index, found := t.Enum.Find(n.Text); found {
			return c.noted(n, model.Constant(t.Required(), index, n.At))
		}
	}
	return c.explained(c.amount(n, s, t), t)
}

// amount checks an expression, which for a number of type t may also be written as people write one.
func (c *checker) amount(n *read.Node, s scope, t model.Type) *model.Expr {
	if n.Is(read.String) || n.Is(read.Float) {
		written := cmp.Or(n.Text, n.At.Text())
		figure, ok := words.ReadFigure(written)
		if ok && t.IsNumber() && (figure.Digits != written && n.Is(read.String) || figure.Ambiguous) {
			return c.noted(n, c.figure(n, t.Required()))
		}
	}
	return c.expr(n, s)
}

func (c *checker) add(n *read.Node, s scope) effect {
	return c.change(c.place(c.need(n, "to"), s), s, func(old *model.Expr, s scope) *model.Expr {
		more := c.amount(n.Get("add"), s, old.Type)
		if old.Type.Base == model.List && old.Type.Item == nil {
			return c.fail(diag.UntypedList.At(old.At))
		}
		if old.Type.Base == model.List {
			return c.appended(old, more)
		}
		added := more.Type
		if old.Type.Base == model.Int { // what is added is rounded, so that a large balance never goes through a float
			added = old.Type.Required()
		}
		more = c.explained(more, added)
		return c.arithmetic(model.Add, old, more, more.At)
	})
}

func (c *checker) move(n *read.Node, s scope) effect {
	place := c.place(n.Get("move"), s)
	if ring := c.ring(place); ring.Base != model.Invalid && (place.Type.Optional || place.Type.Kinds != 0) {
		c.fail(diag.WrongType.At(place.At, diag.APlaceOnARing, place.Type.Describe()))
	}
	distance := c.typed(c.need(n, "by"), s, model.IntType)
	step := &model.Step{Verb: model.Move, At: distance.Origin(), Movement: &model.Movement{
		Token: place, Distance: distance,
		Laps: &model.Var{Type: model.IntType, Written: true}, Passing: c.steps(n.Get("passing"), s),
	}}
	return effect{steps: []*model.Step{step}, told: step}
}

func (c *checker) stop(n *read.Node, _ scope) effect {
	if !c.flag(n.Get("stop")) {
		return effect{}
	}
	return only(&model.Step{Verb: model.Stop, At: n.At})
}

func (c *checker) end(n *read.Node, _ scope) effect {
	index, _ := lookup(c, n.Get("end"), diag.EndWord, c.ends)
	return effect{steps: c.endGame(index, n.At)}
}

func (c *checker) endGame(end int64, at diag.Span) []*model.Step {
	if c.options.PastGoal && c.game.Ends[end].Goal {
		return nil
	}
	return []*model.Step{{Verb: model.EndGame, At: at, End: end}}
}

// explained converts a value that is stored. If it is an amount of money, it marks it as one to explain.
func (c *checker) explained(value *model.Expr, stored model.Type) *model.Expr {
	converted := c.convert(value, stored)
	if value.Type.Unit != model.Money || value.Op == model.Const {
		return converted
	}
	return c.toExplain(value.At, converted)
}

// toExplain makes an Amount, in a game loaded to be explained.
func (c *checker) toExplain(written diag.Span, args ...*model.Expr) *model.Expr {
	if !c.options.Explain || isInvalid(args[0]) {
		return args[0]
	}
	amount := model.NewExpr(model.Amount, args[0].Type, written, args...)
	amount.Var = &model.Var{}
	return amount
}
