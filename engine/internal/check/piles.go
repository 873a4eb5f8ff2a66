package check

import (
	"math"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// This file checks the verbs on piles. A pile is a list that steps change, and its top is its first item.

func length(list *model.Expr) *model.Expr {
	return model.NewExpr(model.Len, model.IntType, list.At, list)
}

// pile checks the place of a list, and gives nil if it is not one.
func (c *checker) pile(n *read.Node, s scope) *model.Expr {
	place := c.place(n, s)
	switch {
	case isInvalid(place):
	case place.Type.Base != model.List:
		c.fail(diag.WrongType.At(place.At, diag.AList, place.Type.Describe()))
	case place.Type.Item == nil:
		c.fail(diag.UntypedList.At(place.At))
	default:
		return place
	}
	return nil
}

// appended is a list with one more item at its end, or with all those of another list.
func (c *checker) appended(list, more *model.Expr) *model.Expr {
	if more.Type.ListDepth() < list.Type.ListDepth() {
		more = c.makeList([]*model.Expr{more}, more.At)
	}
	more = c.convert(more, list.Type.Required())
	return model.NewExpr(model.Concat, more.Type, more.At, present(list), more)
}

func (c *checker) shuffle(n *read.Node, s scope) effect {
	pile := c.pile(n.Get("shuffle"), s)
	if pile == nil {
		return effect{}
	}
	return effect{steps: c.shuffleSteps(pile)}
}

func (c *checker) shuffleSteps(pile *model.Expr) []*model.Step {
	stream := c.stream(model.ShufflePrefix+pile.Var.Name, scope{}, pile.At)
	shuffle := &model.Step{Verb: model.Shuffle, At: pile.At, Shuffling: &model.Shuffling{Pile: pile, Stream: stream}}
	if pile.Type.Optional {
		return []*model.Step{assign(pile, present(pile)), shuffle}
	}
	return []*model.Step{shuffle}
}

// draw takes the top item of a pile or, with a count, a list of as many as there are up to that.
func (c *checker) draw(n *read.Node, s scope) effect {
	pile := c.pile(n.Get("draw"), s)
	if pile == nil {
		return effect{result: &model.Var{}}
	}
	at, items := pile.At, present(pile)
	var steps []*model.Step
	count, drawn := whole(1, at), model.NewExpr(model.Index, *pile.Type.Item, at, items, whole(0, at))
	drawn.FromPile = true
	if n.Get("count") != nil {
		steps, count = hold(c.arithmetic(model.Max, whole(0, at), c.typed(n.Get("count"), s, model.IntType), at))
		drawn = model.NewExpr(model.Slice, items.Type, at, items, whole(0, at), count)
	}
	if n.Get("refill") != nil {
		if refill := c.pile(n.Get("refill"), s); refill != nil {
			refilling := append(c.shuffleSteps(refill),
				assign(pile, c.appended(pile, refill)),
				assign(refill, model.NewExpr(model.MakeList, refill.Type, at)))
			tooFew := c.compare(model.Less, length(items), count, at)
			steps = append(steps, model.NewIf(tooFew, refilling, nil))
		}
	}
	result := &model.Var{Type: drawn.Type, Hiding: hidingOf(pile)}
	c.definitions[result] = model.AnItemOf(pile, drawn.Type)
	if pile.Var != nil && pile.Var.Hiding == model.HiddenOrder { // all know what it holds, and so what has left it
		c.definitions[result] = model.Constant(drawn.Type, model.Nil, at)
	}
	rest := model.NewExpr(model.Slice, items.Type, at, items, count, whole(math.MaxInt64, at))
	steps = append(steps, assign(result.Read(at), drawn), assign(pile, rest))
	if n.Get("into") != nil {
		if into := c.pile(n.Get("into"), s); into != nil {
			if into.Var != nil && into.Var.Hiding != model.HiddenOrder { // it is seen by whoever sees where it goes
				c.definitions[result] = model.AnItemOf(into, drawn.Type)
			}
			steps = append(steps, assign(into, c.appended(into, result.Read(into.At))))
		}
	}
	return effect{steps: steps, result: result}
}

// remove takes an item out of a pile, or each item of a list.
func (c *checker) remove(n *read.Node, s scope) effect {
	pile, taken := c.pile(c.need(n, "from"), s), c.expr(n.Get("remove"), s)
	if pile == nil {
		return effect{}
	}
	without := func(item *model.Expr) *model.Step {
		item = c.convert(item, *pile.Type.Item)
		return assign(pile, model.NewExpr(model.Without, pile.Type, taken.At, item, present(pile)))
	}
	if taken.Type.ListDepth() < pile.Type.ListDepth() {
		return only(without(taken))
	}
	list, t := c.list(c.convert(taken, pile.Type.Required()))
	item := &model.Var{Type: t}
	return only(model.NewEach(taken.At, item, list, without(item.Read(taken.At))))
}
