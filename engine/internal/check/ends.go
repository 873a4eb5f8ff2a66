package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

const (
	roundLimit = "round_limit"
	stopped    = "stopped"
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
			c.keys(n, "winners", "say", "note", "explain")
		} else {
			c.keys(n, "when", "winners", "say", "note", "label", "goal", "explain")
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
