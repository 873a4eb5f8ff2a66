package check

import (
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// formula is a formula or a derived field. Its body is checked when first called, since that gives its type.
type formula struct {
	*model.Formula
	is        *read.Node  // its expression
	declared  *model.Type // nil if its type is to be inferred
	checking  bool        // the checking of its body has begun
	recursive bool
	// namesake is the formula of the rules that gave way to this one. Their own file goes on calling it.
	namesake *formula
	// replacements are what events make of it for a while, in the order in which they are written.
	replacements []replacement
}

func (f *formula) signature() string { return signature(f.Name, f.Params) }

func signature(name string, params []*model.Var) string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	return name + "(" + strings.Join(names, ", ") + ")"
}

func (c *checker) declareFormulas() {
	declarations := c.declarations(c.root.Get("formulas"))
	for _, n := range declarations {
		if !n.Is(read.Table) || !c.keys(n, "takes", "type", "is", "label", "noun", "explain", "gives_way") {
			continue
		}
		c.flag(n.Get("gives_way"))
		f := c.newFormula(n, c.formulaParameters(n))
		if n.Earlier.Get("gives_way") != nil {
			f.namesake = c.newFormula(n.Earlier, c.formulaParameters(n.Earlier))
			c.report.Warn(diag.OwnFormula.At(n.KeyAt, words.Quote(n.Key), words.Plain(n.Key)))
		}
		c.formulas[n.Key] = f
	}
	for _, n := range declarations {
		if !n.Is(read.Table) {
			c.unknownKey(diag.Unknown.At(n.KeyAt, diag.Formula, words.Quote(n.Key)), n.Key, sortedKeys(c.formulas))
		}
	}
}

func (c *checker) formulaParameters(declaration *read.Node) []*model.Var {
	params := c.parameters(declaration.Get("takes"))
	for _, param := range params {
		if param.Type.Unit == model.Money { // money is rounded only when it is paid or stored
			param.Type = param.Type.Unrounded()
		}
	}
	return params
}

// formulaCalled finds the formula that a name stands for at a place, if any.
func (c *checker) formulaCalled(name string, at diag.Span) *formula {
	f := c.formulas[name]
	if f != nil && f.namesake != nil && f.namesake.At.File == at.File {
		return f.namesake
	}
	return f
}

// newFormula declares a formula from its table, or from its bare expression.
func (c *checker) newFormula(n *read.Node, params []*model.Var) *formula {
	f := &formula{Formula: &model.Formula{Name: n.Key, At: n.KeyAt, Params: params}, is: n}
	if n.Is(read.Table) {
		f.is, f.Label, f.Noun = c.need(n, "is"), n.Get("label").Words(), c.text(n.Get("noun"))
	}
	if t := n.Get("type"); t != nil {
		declared := c.typeOf(t)
		f.declared = &declared
	}
	c.later(func() { c.resultOf(f, f.At) })
	return f
}

// resultOf gives the type of a call, checking the formula's body if it is the first.
func (c *checker) resultOf(f *formula, at diag.Span) model.Type {
	switch {
	case f.Body != nil:
	case f.checking && f.declared == nil:
		return c.fail(c.callsItself(f, at)).Type
	case f.checking:
		f.recursive = true
		return f.generalType()
	default:
		f.checking = true
		var body *model.Expr
		c.withRowsMissing(c.isDraft(), func() { // whoever calls it first
			body = c.bodyWith(f, f.Params, f.replacements)
		})
		if f.recursive {
			body = c.convert(body, f.generalType())
		}
		f.Body = body
	}
	return f.Body.Type
}

// callsItself advises `inherited` only if the call is in a formula that replaces another.
func (c *checker) callsItself(f *formula, at diag.Span) *diag.Problem {
	problem := diag.CallsItself.At(at, words.Quote(f.Name))
	for _, holder := range c.formulas {
		if is := holder.is; is != nil && is.Earlier != nil && is.At.File == at.File && is.At.Cover(at) == is.At {
			return problem.Hint(diag.UseInherited)
		}
	}
	return problem.Hint(diag.GiveItAType)
}

// generalType is the type of a recursive call, which must hold whatever the body turns out to give.
func (f *formula) generalType() model.Type {
	if f.declared.Unit == model.Money {
		return f.declared.Unrounded()
	}
	return *f.declared
}

// conform fits a body to the declared type, if any, without rounding money.
func (c *checker) conform(body *model.Expr, declared *model.Type) *model.Expr {
	switch {
	case declared == nil:
		return body
	case declared.Unit == model.Money && body.Type.Base == model.Float:
		return c.convert(body, declared.Unrounded())
	}
	return c.convert(body, *declared)
}

func (c *checker) callFormula(f *formula, args []*model.Expr, at diag.Span) *model.Expr {
	args = c.arguments(f.Name, f.Params, args, at)
	if args == nil {
		return invalid(at)
	}
	e := model.NewExpr(model.Call, c.resultOf(f, at), at, args...)
	e.Formula = f.Formula
	if f.Body != nil {
		e.Depth = max(e.Depth, 1+f.Body.Depth)
	}
	return e
}

// arguments fits the arguments of a call to the parameters, or gives nil.
func (c *checker) arguments(name string, params []*model.Var, args []*model.Expr, at diag.Span) []*model.Expr {
	if len(args) != len(params) {
		c.fail(diag.WrongArguments.At(at, words.Plain(signature(name, params))))
		return nil
	}
	fitted := make([]*model.Expr, len(args))
	for i, arg := range args {
		fitted[i] = c.convert(arg, params[i].Type)
	}
	return fitted
}

// refuseEndlessFormulas finds the formulas that call themselves whatever their arguments.
func (c *checker) refuseEndlessFormulas() {
	for _, name := range sortedKeys(c.formulas) {
		f := c.formulas[name]
		if !f.recursive {
			continue
		}
		if call := certainCall(f.Body, f.Formula, map[*model.Formula]bool{}); call != nil {
			c.fail(c.callsItself(f, call.At))
		}
	}
}

// certainCall finds, among the parts of e that are always worked out, a call that leads to target.
func certainCall(e *model.Expr, target *model.Formula, seen map[*model.Formula]bool) *model.Expr {
	if e.Op == model.Call && !seen[e.Formula] {
		seen[e.Formula] = true
		if e.Formula == target || e.Formula.Body != nil && certainCall(e.Formula.Body, target, seen) != nil {
			return e
		}
	}
	for _, arg := range e.Certain() {
		if call := certainCall(arg, target, seen); call != nil {
			return call
		}
	}
	return nil
}
