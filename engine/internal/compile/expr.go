package compile

import (
	"fmt"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

func (c *compiler) expr(e *model.Expr) operand {
	if c.explaining {
		return c.gathered(e, c.lower(e))
	}
	return c.lower(e)
}

func (c *compiler) lower(e *model.Expr) operand {
	switch e.Op {
	case model.Amount:
		return c.amount(e)
	case model.Inherited:
		return c.expr(e.Operand())
	case model.Const:
		return c.constant(e.Word)
	case model.Instance:
		return c.constant(c.Layout.Records(e.Type.Entity).Address(e.Row))
	case model.Read:
		return c.variable(e)
	case model.Field:
		return c.field(e)
	case model.Let:
		return c.let(e)
	case model.Call:
		return c.call(e)
	case model.Cached:
		return c.cached(e)
	case model.Cond, model.And, model.Or, model.Coalesce:
		return c.conditional(e)
	}
	if e.Op.Has(model.Rounding) {
		return c.rounding(e)
	}
	if e.Op.Has(model.Walks) {
		return c.walk(e)
	}
	args := c.exprs(e.Args)
	if same, ok := c.identity(e, args); ok {
		return same
	}
	return c.fold(e, c.operation(e, args), args)
}

func (c *compiler) exprs(exprs []*model.Expr) []operand {
	operands := make([]operand, len(exprs))
	for i, e := range exprs {
		operands[i] = c.expr(e)
	}
	return operands
}

// fold works an operation on constants out now, with the very closure that would do it later. One that fails is left
// to fail if it is ever reached. Lists are not folded unless they are written out, as they may be huge.
func (c *compiler) fold(e *model.Expr, fn machine.Eval, args []operand) operand {
	takesNil := e.Op.Has(model.AcceptsNil) // elsewhere, it lies in a branch that is never taken
	unknown := func(arg operand) bool { word, ok := c.known(arg); return !ok || word == model.Nil && !takesNil }
	readsMemory := e.Op.Has(model.ReadsState)
	if slices.ContainsFunc(args, unknown) || e.Type.Base == model.List && e.Op != model.MakeList || readsMemory {
		return closure(fn)
	}
	if word, problem := c.image.Try(fn); problem == nil {
		return c.constant(word)
	}
	return closure(fn)
}

// identity skips a multiplication by one, which is what a scale left at its default is.
func (c *compiler) identity(e *model.Expr, args []operand) (operand, bool) {
	if e.Op == model.Mul && e.Type.Base == model.Float && c.is(args[1], model.FloatWord(1)) {
		return args[0], true
	}
	return operand{}, false
}

func (c *compiler) variable(e *model.Expr) operand {
	if alias, ok := c.aliases[e.Var]; ok {
		return alias
	}
	if !e.Var.Global {
		return atSlot(c.slot(e.Var))
	}
	return c.stored(e, c.slot(e.Var))
}

// stored reads a global, or a field of a known instance.
func (c *compiler) stored(e *model.Expr, slot int) operand {
	if c.starting {
		return notMissing(e, atSlot(slot))
	}
	if !e.Var.Written {
		return c.constant(c.image.Mem[slot])
	}
	return atSlot(slot)
}

func (c *compiler) field(e *model.Expr) operand {
	holder, offset := c.expr(e.Holder()), int64(c.Layout.Of(e.Var))
	if address, ok := c.known(holder); ok && address != model.Nil { // nil in a branch that is never taken
		return c.stored(e, int(address+offset))
	}
	value := operand{base: holder.offset, offset: int32(offset)}
	if !holder.isSlot() {
		value = closure(func(m *machine.Machine) int64 { return m.Mem[holder.get(m)+offset] })
	}
	if c.starting {
		return notMissing(e, value)
	}
	return value
}

// notMissing guards a start value against reading one that is required but was not given, or could not be worked out.
func notMissing(e *model.Expr, value operand) operand {
	if e.Var.Type.Optional || e.Type.Optional {
		return value
	}
	return closure(unwrap(e, value, e.At))
}

//go:noinline
func unwrap(e *model.Expr, value operand, at diag.Span) machine.Eval {
	return func(m *machine.Machine) int64 {
		word := value.get(m)
		if word == model.Nil {
			machine.Fault(noValue(e, at))
		}
		return word
	}
}

func noValue(e *model.Expr, at diag.Span) *diag.Problem {
	if e.Op == model.Field && e.Var.Kinds != 0 && !e.Var.Type.Optional {
		owner := model.Type{Base: model.Ref, Entity: e.Var.Entity, Kinds: e.Var.Kinds}
		return diag.AbsentField.At(at, owner.Describe(), words.Quote(e.Var.Name))
	}
	return diag.NoValue.At(at, words.Quote(at.Text()))
}

func (c *compiler) let(e *model.Expr) operand {
	var body operand
	value, slot := c.bind(e, func() { body = c.expr(e.Body()) })
	if slot == noSlot {
		return body
	}
	return closure(func(m *machine.Machine) int64 {
		m.Mem[slot] = value.get(m)
		return body.get(m)
	})
}

// noSlot stands for the slot of a local that needs none, because its value can be read where it is.
const noSlot = 0

// bind compiles the value of a Let, then has its body compiled. The value must be put in the slot before the body runs.
func (c *compiler) bind(e *model.Expr, compileBody func()) (value operand, slot int) {
	value = c.expr(e.Value())
	if value.isSlot() || value.fn == nil && e.Var.Type.Base != model.Ref {
		c.aliases[e.Var] = value
		defer delete(c.aliases, e.Var)
	} else {
		slot = c.slot(e.Var)
	}
	compileBody()
	return value, slot
}

// conditional compiles the operations that may skip an argument.
func (c *compiler) conditional(e *model.Expr) operand {
	test := c.expr(e.Condition())
	word, decided := c.known(test)
	if e.Op == model.Coalesce {
		if decided && word != model.Nil {
			return test
		}
		fallback := c.expr(e.Right())
		if decided {
			return fallback
		}
		return closure(func(m *machine.Machine) int64 {
			if word := test.get(m); word != model.Nil {
				return word
			}
			return fallback.get(m)
		})
	}
	ifTrue, ifFalse := e.Branches()
	switch {
	case decided && word != 0:
		return c.expr(ifTrue)
	case decided:
		return c.expr(ifFalse)
	}
	then, otherwise := c.expr(ifTrue), c.expr(ifFalse)
	return closure(func(m *machine.Machine) int64 {
		if test.get(m) != 0 {
			return then.get(m)
		}
		return otherwise.get(m)
	})
}

// operation compiles what works out all its arguments once.
func (c *compiler) operation(e *model.Expr, args []operand) machine.Eval {
	switch e.Op {
	case model.MakeList, model.Range, model.Len, model.Index, model.Slice, model.Concat, model.Reverse, model.Uniq, model.Ahead,
		model.Member, model.Flatten, model.Without, model.Subsets:
		return c.listOperation(e, args)
	case model.Connected, model.Path, model.Trail:
		return c.graphOperation(e, args)
	case model.Mean, model.Gini, model.Quantile, model.Brackets:
		return c.statistic(e, args)
	case model.Weighted:
		return weightedOption(args[0], args[1], &e.At)
	}
	x, y := args[0], args[len(args)-1]
	switch e.Op {
	case model.StartsWith, model.EndsWith, model.Contains:
		return c.textTest(e.Op, x, y)
	case model.Equal, model.Less, model.AtMost:
		return comparison(e, x, y)
	case model.Add, model.Sub, model.Mul, model.Div, model.Rem, model.FloorDiv, model.FloorMod, model.Pow, model.Abs, model.Min, model.Max:
		if e.Type.Base == model.Int {
			return wholeArithmetic(e, x, y)
		}
		return floatArithmetic(e, x, y)
	case model.ToFloat:
		return toFloat(x)
	case model.IsNil:
		return func(m *machine.Machine) int64 { return model.BoolWord(x.get(m) == model.Nil) }
	case model.Not:
		return func(m *machine.Machine) int64 { return x.get(m) ^ 1 }
	case model.BadChance:
		teller := c.Teller
		return func(m *machine.Machine) int64 {
			machine.Fault(diag.BadChance.At(e.At, teller.Value(m, x.get(m), model.NumberType)))
			return 0
		}
	case model.Illegal:
		teller := c.Teller
		return func(m *machine.Machine) int64 {
			machine.Fault(diag.IllegalStrategy.At(e.At, teller.Value(m, x.get(m), e.Type)))
			return model.Nil
		}
	case model.Unwrap:
		return unwrap(e.Operand(), x, e.At)
	case model.Narrow:
		return c.narrow(e, x)
	case model.Is:
		return func(m *machine.Machine) int64 { return model.BoolWord(m.Mem[x.get(m)+layout.EntityAt] == e.Entity.ID) }
	case model.EnumText:
		var texts []int64
		for _, name := range e.Operand().Type.Enum.Members {
			texts = append(texts, c.Game.Texts.Word(words.Plain(name)))
		}
		return func(m *machine.Machine) int64 { return texts[x.get(m)] }
	}
	panic(fmt.Sprintf("compile: no closure for operation %d", e.Op))
}

func (c *compiler) narrow(e *model.Expr, x operand) machine.Eval {
	want, teller, kindAt := e.Type, c.Teller, int64(c.Layout.Of(e.Type.Entity.Kind))
	return func(m *machine.Machine) int64 {
		instance := x.get(m)
		if m.Mem[instance+layout.EntityAt] != want.Entity.ID || !want.Kinds.Has(m.Mem[instance+kindAt]) {
			problem := diag.WrongKind.At(e.At, teller.Name(m, instance), want.Describe())
			if e.Operand().Op == model.Read && want.Kinds != 0 {
				problem.Hint(diag.TestTheKind, words.Plain(want.Entity.KindNames(want.Kinds)[0]), words.Plain(e.At.Text()))
			}
			machine.Fault(problem)
		}
		return instance
	}
}

func (c *compiler) textTest(op model.Op, a, b operand) machine.Eval {
	texts, test := c.Game.Texts, map[model.Op]func(string, string) bool{
		model.StartsWith: strings.HasPrefix, model.EndsWith: strings.HasSuffix, model.Contains: strings.Contains,
	}[op]
	return func(m *machine.Machine) int64 {
		whole, part := texts.Text(a.get(m)), texts.Text(b.get(m))
		return model.BoolWord(test(whole.En, part.En) || test(whole.Fr, part.Fr))
	}
}
