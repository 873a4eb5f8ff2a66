package check

import (
	"strconv"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// stream gives the place of a stream of chance: that of the nearest player whom a turn, an action or an `each` is
// about, or else the game's.
func (c *checker) stream(name string, s scope, at diag.Span) *model.Expr {
	for _, local := range s.visible() {
		if v := local.Value; v.Type.Entity == c.game.Player && !v.Type.Optional && !v.Var.Internal() && !c.settable[v.Var] {
			return c.streamState(name, true, at).Of(v, at)
		}
	}
	return c.streamState(name, false, at).Read(at)
}

func (c *checker) streamState(name string, ofPlayer bool, at diag.Span) *model.Var {
	for _, known := range c.game.Streams {
		if known.Name == name && known.State.Global != ofPlayer {
			return known.State
		}
	}
	var state *model.Var
	if ofPlayer {
		state = c.game.Player.AddField(&model.Var{Type: model.IntType, Written: true, Start: whole(0, at)})
	} else {
		state = c.internal("", model.IntType)
	}
	state.Saved, c.game.Streams = "chance "+name, append(c.game.Streams, model.Stream{Name: name, At: at, State: state})
	return state
}

// roll rolls a die of so many sides, or one whose faces are the items of a list.
func (c *checker) roll(n *read.Node, s scope) effect {
	name := s.place + "." + c.name(c.need(n, "as"))
	if stream := n.Get("stream"); stream != nil {
		name = c.str(stream)
	} else if c.rolls[name]++; c.rolls[name] > 1 { // as in two events without a name
		name += "." + strconv.Itoa(c.rolls[name])
	}
	faces, die := c.expr(n.Get("roll"), s), &model.Var{Type: model.IntType}
	at := faces.At
	step := &model.Step{Verb: model.Roll, At: at, Name: name, Die: &model.Die{Stream: c.stream(name, s, n.At), Face: die}}
	if weights := n.Get("weights"); weights != nil {
		step.Die.Weights = c.typed(weights, s, model.ListOf(model.NumberType))
	}
	if faces.Type.Base != model.List {
		step.Die.Sides = c.convert(faces, model.IntType)
		return effect{steps: []*model.Step{step}, result: die, told: step}
	}
	faces, item := c.list(faces)
	steps, list := hold(faces)
	result := &model.Var{Type: item, Hiding: hidingOf(faces)}
	step.Die.Sides, step.Say = length(list), &model.Template{}
	face := model.NewExpr(model.Index, item, at, list, c.arithmetic(model.Sub, die.Read(at), whole(1, at), at))
	return effect{steps: append(steps, step, assign(result.Read(at), face)), result: result}
}
