package check

import (
	"cmp"

	"github.com/expr-lang/expr/ast"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file types the functions that go through a list.

// walk checks a function that goes through a list with a predicate, which is the item itself when left out. The
// predicate goes through fit, and result gives the call's type from those of the item and the predicate.
func (i invocation) walk(
	op model.Op, fit func(*model.Expr) *model.Expr, result func(item, value model.Type) model.Type,
) *model.Expr {
	list, itemType := i.list(i.arg(0))
	item, position := &model.Var{Type: itemType}, &model.Var{Type: model.IntType}
	value := item.Read(list.At)
	if len(i.args) > 1 {
		value = i.node(i.args[1], i.scope.with("#", value).with("#index", position.Read(i.at)))
	}
	value = fit(value)
	if isInvalid(list, value) {
		return invalid(i.at)
	}
	e := model.Bind(op, result(itemType, value.Type), i.at, item, list, value)
	if value.Size <= largestExpr && value.Uses(position) > 0 {
		e.Position = position
	}
	return e
}

func (c *checker) condition(e *model.Expr) *model.Expr { return c.convert(e, model.BoolType) }

func itemType(item, _ model.Type) model.Type     { return item }
func valueType(_, value model.Type) model.Type   { return value }
func listOfItems(item, _ model.Type) model.Type  { return model.ListOf(item) }
func listOfValue(_, value model.Type) model.Type { return model.ListOf(value) }
func indexOrNil(_, _ model.Type) model.Type      { return model.IntType.OrNil() }

func (i invocation) filter() *model.Expr {
	e := i.walk(model.Filter, i.condition, listOfItems)
	if e.Op == model.Filter && e.Type.Item.Base == model.Ref {
		if kinds := impliedKinds(e.Body(), e.Var); kinds != 0 && e.Type.Item.Kinds.Covers(kinds) {
			e.Type.Item.Kinds = kinds
		}
	}
	return e
}

// impliedKinds finds the kinds that an item must be of to pass a condition: it names the kind, or finds a value in a
// field that only some kinds have. The fields of those kinds can then be read without a test.
func impliedKinds(condition *model.Expr, item *model.Var) model.KindSet {
	if condition.Op == model.And {
		return cmp.Or(impliedKinds(condition.Left(), item), impliedKinds(condition.Right(), item))
	}
	switch field, other := condition.FieldTest(item); {
	case field == nil || other.MayBeNil():
		return 0
	case field == field.Entity.Kind && other.Op == model.Const:
		return 1 << other.Word
	default:
		return field.Kinds
	}
}

func (i invocation) mapped() *model.Expr {
	return i.walk(model.Map, func(e *model.Expr) *model.Expr { return e }, listOfValue)
}

func (i invocation) find() *model.Expr {
	return i.walk(model.Find, i.condition, func(item, _ model.Type) model.Type { return item.OrNil() })
}

func (i invocation) findIndex() *model.Expr { return i.walk(model.FindIndex, i.condition, indexOrNil) }

func (i invocation) all() *model.Expr {
	return isNil(i.walk(model.FindIndex, func(e *model.Expr) *model.Expr { return not(i.condition(e)) }, indexOrNil))
}

// count is a sum of truth values, which are 0 or 1.
func (i invocation) count() *model.Expr {
	return i.walk(model.Sum, i.condition, func(_, _ model.Type) model.Type { return model.IntType })
}

func (i invocation) one() *model.Expr { return i.equal(i.count(), whole(1, i.at), i.at) }

func (i invocation) sum() *model.Expr { return i.walk(model.Sum, i.number, valueType) }

func (i invocation) best(op model.Op) *model.Expr { return i.walk(op, i.key, itemType) }

// key is what things are ranked by: a number, or a truth value, of which true is the higher.
func (c *checker) key(e *model.Expr) *model.Expr {
	if e.Type.Base == model.Bool {
		return present(e)
	}
	return c.number(e)
}

func (i invocation) sort() *model.Expr {
	e := i.walk(model.SortBy, i.key, listOfItems)
	if len(i.args) == 3 {
		order, ok := i.args[2].(*ast.StringNode)
		if !ok || order.Value != "asc" && order.Value != "desc" {
			return i.fail(diag.WrongArguments.At(i.at, words.Plain(functions["sortBy"].usage)))
		}
		e.Descending = order.Value == "desc"
	}
	return e
}

// sample is the list of floats that a statistic is taken of.
func (i invocation) sample() *model.Expr {
	return i.walk(model.Map, func(e *model.Expr) *model.Expr {
		e = i.number(e)
		return i.convert(e, e.Type.Unrounded())
	}, listOfValue)
}

func (i invocation) mean() *model.Expr {
	sample, item := i.list(i.sample())
	return i.op(model.Mean, item, sample)
}

func (i invocation) gini() *model.Expr { return i.op(model.Gini, model.NumberType, i.sample()) }

func (i invocation) median() *model.Expr {
	return i.quantileOf(i.sample(), model.Constant(model.NumberType, model.FloatWord(0.5), i.at))
}

func (i invocation) quantile() *model.Expr {
	share := i.convert(i.arg(1), model.NumberType)
	i.args = i.args[:1]
	return i.quantileOf(i.sample(), share)
}

func (i invocation) quantileOf(sample, share *model.Expr) *model.Expr {
	sample, item := i.list(sample)
	return i.op(model.Quantile, item, sample, share)
}

func (i invocation) flatten() *model.Expr {
	lists, item := i.list(i.arg(0))
	if item.Base != model.List && !isInvalid(lists) {
		return i.fail(diag.WrongType.At(lists.At, diag.AListOf.With(diag.AList), lists.Type.Describe()))
	}
	return i.op(model.Flatten, item.Required(), i.convert(lists, model.ListOf(item.Required())))
}

// repeat is a list of one value, so many times.
func (i invocation) repeat() *model.Expr {
	count := i.op(model.Range, model.ListOf(model.IntType), whole(1, i.at), i.convert(i.arg(1), model.IntType))
	return withValue(i.arg(0), func(value *model.Expr) *model.Expr {
		if isInvalid(count, value) {
			return invalid(i.at)
		}
		return model.Bind(model.Map, model.ListOf(value.Type), i.at, &model.Var{Type: model.IntType}, count, value)
	})
}
