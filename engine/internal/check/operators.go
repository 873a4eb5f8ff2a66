package check

import (
	"github.com/expr-lang/expr/ast"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
)

// This file types the operators.

func (c *checker) unary(operator string, operand *model.Expr, at diag.Span) *model.Expr {
	at = at.Cover(operand.At)
	switch operator {
	case "-":
		return c.arithmetic(model.Sub, whole(0, at), operand, at)
	case "+":
		return c.number(operand)
	}
	return not(c.convert(operand, model.BoolType)).Placed(at)
}

var (
	arithmeticOps = map[string]model.Op{
		"+": model.Add, "-": model.Sub, "*": model.Mul, "/": model.Div, "%": model.Rem, "^": model.Pow, "**": model.Pow,
	}
	textOps = map[string]model.Op{
		"startsWith": model.StartsWith, "endsWith": model.EndsWith, "contains": model.Contains,
	}
)

func (t typer) binary(n *ast.BinaryNode, s scope) *model.Expr {
	a, b := t.node(n.Left, s), t.node(n.Right, s)
	at := a.At.Cover(t.source.span(n.Location())).Cover(b.At)
	both := func(op model.Op, operands, result model.Type) *model.Expr {
		return model.NewExpr(op, result, at, t.convert(a, operands), t.convert(b, operands))
	}
	if op, ok := arithmeticOps[n.Operator]; ok {
		t.warnUnscaledPercent(op, a, b, at)
		t.warnOfPercentSign(n, a, b)
		return t.arithmetic(op, a, b, at)
	}
	if op, ok := textOps[n.Operator]; ok {
		return both(op, model.TextType, model.BoolType)
	}
	switch n.Operator {
	case "&&", "and":
		return both(model.And, model.BoolType, model.BoolType)
	case "||", "or":
		return both(model.Or, model.BoolType, model.BoolType)
	case "..":
		numbers := both(model.Range, model.IntType, model.ListOf(model.IntType))
		if a.Type.Unit == model.Money || b.Type.Unit == model.Money {
			return numbers.As(model.ListOf(model.MoneyType))
		}
		return numbers
	case "==":
		return t.equal(a, b, at)
	case "!=":
		return not(t.equal(a, b, at))
	case "<":
		return t.compare(model.Less, a, b, at)
	case "<=":
		return t.compare(model.AtMost, a, b, at)
	case ">":
		return t.compare(model.Less, b, a, at)
	case ">=":
		return t.compare(model.AtMost, b, a, at)
	case "in":
		return t.in(a, b, at)
	case "??":
		return t.coalesce(a, b, at)
	}
	return t.fail(diag.Unsupported.At(t.source.span(n.Location())))
}

// arithmetic follows expr: / and ^ give floats, and the rest give integers if both sides are.
func (c *checker) arithmetic(op model.Op, a, b *model.Expr, at diag.Span) *model.Expr {
	a, b = c.number(a), c.number(b)
	if isInvalid(a, b) {
		return invalid(at)
	}
	result := model.Type{Base: max(a.Type.Base, b.Type.Base), Unit: resultUnit(op, a.Type.Unit, b.Type.Unit)}
	switch op {
	case model.Div, model.Pow:
		result.Base = model.Float
	case model.Rem, model.FloorDiv, model.FloorMod:
		result.Base = model.Int
	}
	operand := model.Type{Base: result.Base}
	return model.NewExpr(op, result, at, c.convert(a, operand), c.convert(b, operand))
}

// resultUnit guesses how a result should be shown in a sentence.
func resultUnit(op model.Op, a, b model.Unit) model.Unit {
	switch {
	case op == model.Pow:
		return model.Plain
	case op != model.Div && op != model.FloorDiv:
		return sumUnit(a, b)
	case a == model.Money && b != model.Money:
		return model.Money
	}
	return model.Plain
}

func sumUnit(a, b model.Unit) model.Unit {
	if a == model.Money || b == model.Money {
		return model.Money
	}
	return max(a, b)
}

func (c *checker) compare(op model.Op, a, b *model.Expr, at diag.Span) *model.Expr {
	sides, _ := c.alike(c.number(a), c.number(b))
	return model.NewExpr(op, model.BoolType, at, sides...)
}

func (c *checker) equal(a, b *model.Expr, at diag.Span) *model.Expr {
	if a.Type.Base == model.Nothing {
		a, b = b, a
	}
	if b.Type.Base == model.Nothing {
		return isNil(a).Placed(at)
	}
	// A player and the bank do have a common type, but a field that holds only players never equals the bank.
	if a.Type.Base == model.Ref && b.Type.Base == model.Ref &&
		a.Type.Entity != b.Type.Entity && !isAnyAccount(a.Type) && !isAnyAccount(b.Type) {
		problem := diag.NeverEqual.At(at, a.Type.Describe(), b.Type.Describe())
		if a.Type.Optional || b.Type.Optional {
			problem.Hint(diag.CompareWithNil)
		}
		return c.fail(problem)
	}
	c.noteComparedName(a, b)
	c.noteComparedName(b, a)
	sides, _ := c.alike(a, b)
	return model.NewExpr(model.Equal, model.BoolType, at, sides...)
}

func (c *checker) in(wanted, list *model.Expr, at diag.Span) *model.Expr {
	if list.Op == model.Range { // no need to build it
		return withValue(c.number(wanted), func(x *model.Expr) *model.Expr {
			from, to := c.compare(model.AtMost, list.Left(), x, at), c.compare(model.AtMost, x, list.Right(), at)
			return model.NewExpr(model.And, model.BoolType, at, from, to)
		})
	}
	if list.Type.Base == model.List && list.Type.Item == nil {
		return truth(false, at)
	}
	if wanted.Type.IsPooled() && list.IsReadOf(wanted.Type.Entity.All) { // no need to search it
		return withValue(wanted, c.exists).Placed(at)
	}
	c.noteComparedName(wanted, list)
	list, item := c.list(list)
	if wanted.Type.Base == model.Enum && item.Base == model.Text && list.Op == model.MakeList {
		list, item = c.convertItems(list, wanted.Type), wanted.Type // so that a misspelt member is caught
	}
	search := func(x *model.Expr) *model.Expr {
		each := &model.Var{Type: item}
		matches := c.equal(x, each.Read(list.At), at)
		return found(model.Bind(model.FindIndex, model.IntType.OrNil(), at, each, list, matches))
	}
	sameType := item.Base == wanted.Type.Base && item.Enum == wanted.Type.Enum && item.Entity == wanted.Type.Entity
	if sameType && item.EqualAsWords() {
		return model.NewExpr(model.Member, model.BoolType, at, wanted, list)
	}
	if wanted.Op == model.Const {
		return search(wanted)
	}
	return withValue(wanted, search)
}

func found(index *model.Expr) *model.Expr { return not(isNil(index)) }

func (c *checker) coalesce(a, b *model.Expr, at diag.Span) *model.Expr {
	sides, common := c.alike(a, b)
	common.Optional = common.Optional && (b.Type.Optional || b.Type.Base == model.Nothing)
	return model.NewExpr(model.Coalesce, common, at, sides...)
}
