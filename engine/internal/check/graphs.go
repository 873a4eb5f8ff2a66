package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// declareJoins reads which two fields are the ends of a link.
func (c *checker) declareJoins(e *entity) {
	n := e.node.Get("joins")
	if n == nil {
		return
	}
	if !n.Is(read.Array) || len(n.Items) != 2 {
		c.wrongShape(n, diag.TwoNames)
		return
	}
	from, hasFrom := lookup(c, n.Items[0], diag.FieldWord, e.fields)
	to, hasTo := lookup(c, n.Items[1], diag.FieldWord, e.fields)
	switch {
	case !hasFrom || !hasTo:
	case from.Type.IsPooled():
		c.fail(diag.ComesAndGoes.At(n.Items[0].At, words.Quote(from.Type.Entity.Name)))
	case from.Type.Base != model.Ref || isAnyAccount(from.Type) || from.Type.Optional || from.Kinds != 0:
		c.fail(diag.WrongType.At(n.Items[0].At, diag.APlaceOnARing, from.Type.Describe()))
	case to.Type != from.Type || to.Kinds != 0:
		c.fail(diag.WrongType.At(n.Items[1].At, from.Type.Describe(), to.Type.Describe()))
	default:
		e.from, e.to = from, to
	}
}

// links checks a list of links, and gives their entity, or nil.
func (c *checker) links(e *model.Expr) (*model.Expr, *entity) {
	list, item := c.list(e)
	owner := c.entityOf(item)
	if owner != nil && owner.from != nil {
		return c.convert(list, model.ListOf(owner.Type())), owner
	}
	if !isInvalid(list) {
		c.fail(diag.WrongType.At(e.At, diag.ALink, e.Type.Describe()))
	}
	return list, nil
}

// always gives the result type of a function on a graph, if it does not depend on the links.
func always(t model.Type) func(model.Type) model.Type {
	return func(model.Type) model.Type { return t }
}

// onGraph checks a function of links, some places, and perhaps a figure for each link.
func onGraph(op model.Op, places int, result func(links model.Type) model.Type) func(invocation) *model.Expr {
	return func(i invocation) *model.Expr {
		list, owner := i.links(i.arg(0))
		if owner == nil {
			return invalid(i.at)
		}
		args := []*model.Expr{list}
		for n := 1; n < len(i.args); n++ {
			want := model.ListOf(model.IntType.OrNil())
			if n <= places {
				want = owner.from.Type
			}
			args = append(args, i.convert(i.arg(n), want))
		}
		e := i.op(op, result(list.Type), args...)
		e.Ends = &model.LinkEnds{From: owner.from, To: owner.to}
		return e
	}
}
