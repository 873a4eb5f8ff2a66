package check

import (
	"cmp"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Players who decide together are asked in seat order, and each answer is sealed in a field that no expression can
// name. Only then are the answers stored and told. So nothing that one player's question or strategy reads can depend
// on another's answer, and the match is free to collect the answers in any order.

// chooseTogether checks a `choose` step whose `by` is a list.
func (c *checker) chooseTogether(n *read.Node, d *decision, by *model.Expr, s scope) effect {
	at := n.Get("choose").At
	if as := n.Get("as"); as != nil {
		c.fail(diag.AsForMany.At(as.KeyAt))
	} else if n.Get("into") == nil {
		c.fail(diag.MissingKey.At(n.At, words.Quote("into")).Hint(diag.DeclareInto))
	}
	steps, choosers := hold(c.inSeatOrder(c.convert(by, model.ListOf(c.game.Player.Type()))))
	forEach := func(body func(player *model.Expr) []*model.Step) *model.Step {
		player := &model.Var{Type: c.game.Player.Type()}
		return model.NewEach(at, player, choosers, body(player.Read(at))...)
	}

	var q question
	sealed := c.game.Player.AddField(&model.Var{Written: true})
	asking := forEach(func(player *model.Expr) []*model.Step {
		var ask []*model.Step
		q, ask = c.ask(d, player, s, at)
		q.Stage = model.Sealed
		sealed.Type = q.Result.Type.OrNil()
		return append(ask, assign(sealed.Of(player, at), q.Result.Read(at)))
	})
	answerOf := func(player *model.Expr) *model.Expr { return sealed.Of(player, at).As(q.Result.Type) }

	field := c.answerField(n.Get("into"), q)
	if field == nil {
		return effect{result: &model.Var{}, speaks: true}
	}
	storing := forEach(func(player *model.Expr) []*model.Step {
		return c.storeAnswer(field.Of(player, n.Get("into").At), answerOf(player), s)
	})
	var once []*model.Step
	telling := forEach(func(player *model.Expr) []*model.Step {
		var told *model.Step
		told, once = c.reveal(n, d, q, answerOf(player), field, s)
		return []*model.Step{told}
	})
	return effect{steps: slices.Concat(steps, c.gather(asking), []*model.Step{storing, telling}, once), speaks: true}
}

// inSeatOrder lists some players once each, by seat.
func (c *checker) inSeatOrder(players *model.Expr) *model.Expr {
	clock, order := c.game.Clock, c.root.Get("order")
	isEveryone := players.IsReadOf(clock.Players) || players.IsReadOf(clock.Seats)
	if isInvalid(players) || isEveryone && (order == nil || order.Text == "listed") {
		return players
	}
	at, each := players.At, &model.Var{Type: c.game.Player.Type()}
	distinct := model.NewExpr(model.Uniq, players.Type, at, players)
	return model.Bind(model.SortBy, players.Type, at, each, distinct, c.game.Seat.Number.Of(each.Read(at), at))
}

// gather wraps the step that asks everyone. A counter lets a match tell one gathering from the next, and a loop lets
// a search ask everyone again.
func (c *checker) gather(asking *model.Step) []*model.Step {
	g, at := &c.game.Gathering, asking.At
	if g.Count == nil {
		g.Count, g.Again = c.internal("", model.IntType), c.internal("", model.BoolType)
	}
	count, again := g.Count.Read(at), g.Again.Read(at)
	loop := &model.Loop{Condition: again, Body: []*model.Step{assign(again, truth(false, at)), asking}}
	return []*model.Step{
		assign(count, model.NewExpr(model.Add, model.IntType, at, count, whole(1, at))),
		assign(again, truth(true, at)),
		{Verb: model.While, At: at, Loop: loop},
	}
}

// answerField finds the player's field that `into` names. It gives nil if there is none, or if that field cannot
// hold the answer.
func (c *checker) answerField(n *read.Node, q question) *model.Var {
	if !c.shaped(n, read.String, diag.AText) {
		return nil
	}
	player, name := c.entities["player"], strings.TrimPrefix(n.Text, "player.")
	field := player.fields[name]
	switch {
	case field == nil && player.derived[name] == nil:
		problem := diag.UnknownField.At(n.At, player.Noun, words.Quote(name)).SuggestNear(name, player.names(0))
		c.fail(orDeclare(problem, player, name))
	case !c.settable[field]:
		c.fail(diag.NotSettable.At(n.At, words.Quote(name)))
	case q.Optional && !field.Type.Optional:
		c.fail(diag.AnswerMayBeNone.At(n.At, words.Quote(name)))
	case !mayHold(field.Type, q.item.Type):
		c.fail(diag.AnswerDoesNotFit.At(n.At, q.item.Type.Describe(), words.Quote(name), field.Type.Describe()))
	default:
		return field
	}
	return nil
}

// mayHold rules out the fields that are of another sort than an answer. Storing it finds any finer mismatch.
func mayHold(field, answer model.Type) bool {
	switch {
	case field.Base == answer.Base, field.Base == model.Invalid, answer.Base == model.Invalid:
		return true
	case field.IsNumber():
		return answer.IsNumber()
	}
	return field.Base == model.Text && answer.Base == model.Enum
}

func (c *checker) storeAnswer(place, answer *model.Expr, s scope) []*model.Step {
	value := func(*model.Expr, scope) *model.Expr { return answer.Placed(place.At) }
	return c.change(c.writable(place, s), s, value).steps
}

// reveal builds the step that tells one player's answer. A step's `say` that is about nobody in particular is told
// once instead, after them all.
func (c *checker) reveal(
	n *read.Node, d *decision, q question, answer *model.Expr, field *model.Var, s scope,
) (each *model.Step, once []*model.Step) {
	at, player := answer.At, answer.Holder()
	s = s.with("player", player)
	choice := &model.Choice{
		Stage: model.Revealed, Optional: true, Chooser: player, Options: whole(0, at),
		Answers: []*model.Expr{answer}, ByStrategy: make([]int, len(c.strategies)),
		Result: &model.Var{Type: answer.Type}, Item: &model.Var{Type: q.item.Type}, Ask: c.questionText(d, s),
	}
	each = &model.Step{Verb: model.Choose, At: at, Name: d.node.Key, Choice: choice}
	each.Only = c.optional(n.Get("only"), s, c.game.Player.Type())
	if field.Hiding != model.Visible {
		each.Only = cmp.Or(each.Only, player)
	}
	s = q.withAnswer(s, choice.Result.Read(at))
	each.Say = c.template(d.node.Get("say"), s)
	if say := n.Get("say"); say != nil {
		each.Say = c.template(say, s)
		reads := model.NewReads()
		each.Say.EachExpr(func(e **model.Expr) { reads.Expr(*e) })
		if !reads.Vars[player.Var] && !reads.Vars[choice.Result] && !say.Is(read.Bool) && n.Get("only") == nil {
			once = []*model.Step{{Verb: model.Say, At: say.At, Say: each.Say}}
			each.Say = &model.Template{}
		}
	}
	return each, once
}
