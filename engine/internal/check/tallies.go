package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// tally counts one for an instance, or under a name.
func (c *checker) tally(n *read.Node, s scope) effect {
	name, of := c.name(n.Get("tally")), present(c.expr(c.need(n, "of"), s))
	index := slices.IndexFunc(c.game.Tallies, func(t *model.Tally) bool { return t.Name == name })
	if index < 0 {
		index = len(c.game.Tallies)
		c.game.Tallies = append(c.game.Tallies, &model.Tally{Name: name})
	}
	count := c.counter(c.game.Tallies[index], of, n.At)
	if count == nil {
		return effect{}
	}
	return only(assign(count, model.NewExpr(model.Add, model.IntType, n.At, count, whole(1, n.At))))
}

// counter gives the place that counts for an instance or a name, and declares it the first time. It is nil after an
// error.
func (c *checker) counter(t *model.Tally, of *model.Expr, at diag.Span) *model.Expr {
	if of.Op == model.Const && of.Type.Base == model.Text {
		key := c.game.Texts.Text(of.Word).En
		index := slices.IndexFunc(t.Named, func(v *model.Var) bool { return v.Key == key })
		if index < 0 && c.validName(key, of.At) {
			count := c.internal("", model.IntType)
			count.Key, count.Saved = key, "tally "+t.Name+" "+key
			index = len(t.Named)
			t.Named = append(t.Named, count)
		} else if index < 0 {
			return nil
		}
		return t.Named[index].Read(at)
	}
	if t.Count != nil {
		of = c.convert(of, t.Count.Entity.Type())
	}
	if isInvalid(of) || of.Type.Entity != c.game.Player && c.ring(of).Base == model.Invalid {
		return nil
	}
	if t.Count == nil {
		count := &model.Var{Type: model.IntType, Written: true, Start: whole(0, at), Saved: "tally " + t.Name}
		t.Count = of.Type.Entity.AddField(count)
	}
	return t.Count.Of(of, at)
}
