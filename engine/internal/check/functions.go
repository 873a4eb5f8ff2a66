package check

import (
	"math"
	"strings"

	"github.com/expr-lang/expr/ast"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file holds the table of the language's functions, and types a call to one.

// invocation is a call to one of the language's functions.
type invocation struct {
	typer
	args  []ast.Node
	scope scope
	at    diag.Span
}

// function is an entry of the table: its usage for messages, how many arguments it takes, and how a call is typed.
type function struct {
	usage        string
	fewest, most int
	check        func(invocation) *model.Expr
}

const many = math.MaxInt

var functions map[string]function

// The table is filled here because its entries lead back to it, which a declaration may not do.
func init() {
	functions = map[string]function{
		"round": {"round(x)", 1, 1, rounding(model.Round)},
		"floor": {"floor(x)", 1, 1, rounding(model.Floor)},
		"ceil":  {"ceil(x)", 1, 1, rounding(model.Ceil)},
		"div":   {"div(a, b)", 2, 2, dividing(model.FloorDiv)},
		"mod":   {"mod(a, b)", 2, 2, dividing(model.FloorMod)},
		"min":   {"min(a, b, …)", 1, many, extreme(model.Min, model.Lowest)},
		"max":   {"max(a, b, …)", 1, many, extreme(model.Max, model.Highest)},

		"first":   {"first(list)", 1, 1, func(i invocation) *model.Expr { return i.first(i.listArg()) }},
		"last":    {"last(list)", 1, 1, func(i invocation) *model.Expr { return i.first(i.plain(model.Reverse)) }},
		"take":    {"take(list, n)", 2, 2, invocation.take},
		"concat":  {"concat(list, list, …)", 2, many, invocation.concat},
		"ahead":   {"ahead(cell, n)", 2, 2, invocation.ahead},
		"around":  {"around(cell, n)", 2, 2, invocation.around},
		"flatten": {"flatten(lists)", 1, 1, invocation.flatten},
		"repeat":  {"repeat(item, n)", 2, 2, invocation.repeat},

		"connected":     {"connected(links, a, b)", 3, 3, onGraph(model.Connected, 2, always(model.BoolType))},
		"path":          {"path(links, a, b, costs)", 4, 4, onGraph(model.Path, 2, model.Type.OrNil)},
		"longest_trail": {"longest_trail(links, lengths)", 2, 2, onGraph(model.Trail, 0, always(model.IntType))},

		"filter":    {"filter(list, condition)", 2, 2, invocation.filter},
		"map":       {"map(list, value)", 2, 2, invocation.mapped},
		"find":      {"find(list, condition)", 2, 2, invocation.find},
		"findIndex": {"findIndex(list, condition)", 2, 2, invocation.findIndex},
		"any":       {"any(list, condition)", 2, 2, func(i invocation) *model.Expr { return found(i.findIndex()) }},
		"none":      {"none(list, condition)", 2, 2, func(i invocation) *model.Expr { return isNil(i.findIndex()) }},
		"all":       {"all(list, condition)", 2, 2, invocation.all},
		"one":       {"one(list, condition)", 2, 2, invocation.one},
		"count":     {"count(list, condition)", 1, 2, invocation.count},
		"sum":       {"sum(list, value)", 1, 2, invocation.sum},
		"highest":   {"highest(list, value)", 1, 2, func(i invocation) *model.Expr { return i.best(model.Highest) }},
		"lowest":    {"lowest(list, value)", 1, 2, func(i invocation) *model.Expr { return i.best(model.Lowest) }},
		"sort":      {"sort(list)", 1, 1, invocation.sort},
		"sortBy":    {"sortBy(list, value, 'desc')", 2, 3, invocation.sort},

		"mean":     {"mean(list, value)", 1, 2, invocation.mean},
		"median":   {"median(list, value)", 1, 2, invocation.median},
		"quantile": {"quantile(list, 0.9)", 2, 2, invocation.quantile},
		"gini":     {"gini(list, value)", 1, 2, invocation.gini},
		"brackets": {"brackets(amount, scale)", 2, 2, invocation.brackets},
	}
	for op := range model.OpCount {
		if op.Signature() != nil {
			functions[op.String()] = plainFunction(op)
		}
	}
}

// plainFunction is one that the model's table of operations describes in full.
func plainFunction(op model.Op) function {
	var params []string
	for _, param := range op.Signature().Params {
		params = append(params, param.Name)
	}
	usage := op.String() + "(" + strings.Join(params, ", ") + ")"
	return function{usage, len(params), len(params), func(i invocation) *model.Expr { return i.plain(op) }}
}

// plain types a call by the signature of its operation.
func (i invocation) plain(op model.Op) *model.Expr {
	signature := op.Signature()
	args := make([]*model.Expr, len(signature.Params))
	for n, param := range signature.Params {
		switch param.Type {
		case model.AnyNumber:
			args[n] = i.number(i.arg(n))
		case model.AnyList:
			args[n], _ = i.list(i.arg(n))
		default:
			args[n] = i.convert(i.arg(n), param.Type)
		}
	}
	return i.op(op, signature.Result(args[0].Type), args...)
}

// call types a call. A formula of the game's hides a function of the same name.
func (t typer) call(name string, call ast.Node, args []ast.Node, s scope) *model.Expr {
	at := t.source.bracketed(call.Location())
	own, f := t.formulaCalled(name, at), functions[name]
	if own != nil {
		f.most = len(own.Params)
	}
	if (own != nil || f.check != nil) && len(args) > f.most {
		if problem := t.source.commaInArguments(t.source.tokenAt(call.Location())); problem != nil {
			return t.fail(problem)
		}
	}
	switch {
	case own != nil:
		return t.callFormula(own, t.nodes(args, s), at)
	case f.check == nil:
		return t.fail(t.badCall(name, t.source.span(call.Location())))
	case len(args) < f.fewest || len(args) > f.most:
		return t.fail(t.badCall(name, at))
	}
	return f.check(invocation{t, args, s, at})
}

func (i invocation) arg(n int) *model.Expr { return i.node(i.args[n], i.scope) }

func (i invocation) listArg() *model.Expr {
	list, _ := i.list(i.arg(0))
	return list
}

func (i invocation) op(op model.Op, t model.Type, args ...*model.Expr) *model.Expr {
	if isInvalid(args...) {
		return invalid(i.at)
	}
	return model.NewExpr(op, t, i.at, args...)
}

func rounding(op model.Op) func(invocation) *model.Expr {
	return func(i invocation) *model.Expr {
		x := i.number(i.arg(0))
		if x.Type.Base == model.Int {
			return x
		}
		return i.op(op, model.Type{Base: model.Int, Unit: x.Type.Unit}, x)
	}
}

func dividing(op model.Op) func(invocation) *model.Expr {
	return func(i invocation) *model.Expr { return i.arithmetic(op, i.arg(0), i.arg(1), i.at) }
}

func extreme(ofTwo, ofList model.Op) func(invocation) *model.Expr {
	return func(i invocation) *model.Expr {
		if len(i.args) == 1 {
			return i.best(ofList)
		}
		result := i.arg(0)
		for n := 1; n < len(i.args); n++ {
			result = i.arithmetic(ofTwo, result, i.arg(n), i.at)
		}
		return result
	}
}

func (i invocation) first(list *model.Expr) *model.Expr {
	list, item := i.list(list)
	return model.Bind(model.Find, item.OrNil(), i.at, &model.Var{Type: item}, list, truth(true, i.at))
}

func (i invocation) take() *model.Expr {
	list := i.listArg()
	length := i.arithmetic(model.Max, whole(0, i.at), i.convert(i.arg(1), model.IntType), i.at)
	return i.op(model.Slice, list.Type, list, whole(0, i.at), length)
}

func (i invocation) concat() *model.Expr {
	lists, _ := i.alike(i.nodes(i.args, i.scope)...)
	for n := range lists {
		lists[n], _ = i.list(lists[n])
		if isInvalid(lists[n]) {
			break
		}
	}
	return i.op(model.Concat, lists[0].Type, lists...)
}

func (i invocation) ahead() *model.Expr {
	from := present(i.arg(0))
	return i.op(model.Ahead, i.ring(from), from, i.convert(i.arg(1), model.IntType))
}

// ring is the type of the instances around e, which must be one of a list that never changes.
func (c *checker) ring(e *model.Expr) model.Type {
	owner := c.entityOf(e.Type)
	switch {
	case e.Type.IsPooled():
		c.fail(diag.ComesAndGoes.At(e.At, words.Quote(owner.Name)))
	case owner != nil && owner.list != "":
		return owner.Type()
	case !isInvalid(e):
		c.fail(diag.WrongType.At(e.At, diag.APlaceOnARing, e.Type.Describe()))
	}
	return model.Type{}
}

func (i invocation) brackets() *model.Expr {
	amount, scale := i.convert(i.arg(0), model.NumberType), i.convert(i.arg(1), i.types["brackets"])
	return i.op(model.Brackets, model.MoneyType.Unrounded(), amount, scale)
}
