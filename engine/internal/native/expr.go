package native

import (
	"slices"

	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// word pushes the value of an expression, as the I64 that closures would give.
func (f *function) word(e *model.Expr) *function {
	switch e = f.fold(e); {
	case e.Op == model.Const:
		f.I64(e.Word)
	case e.Op == model.Read && !e.Var.Global:
		f.Get(f.local(e.Var))
	case e.Op == model.Read || e.Op == model.Field:
		f.Load(f.address(e))
	case isTest(e):
		f.test(e).Do(wasm.I64ExtendI32U)
	case isFloatArithmetic(e):
		f.float(e).F64(0).Do(wasm.F64Add, wasm.I64ReinterpretF64) // adding zero makes sure that it is not the negative one
	case e.Walks():
		f.walk(e)
	default:
		f.operation(e)
	}
	return f
}

// keep works an expression out into a local of its own.
func (f *function) keep(e *model.Expr) wasm.Local { return f.word(e).Keep(wasm.I64) }

// address pushes where a global or a field is, less the offset that it gives.
func (f *function) address(e *model.Expr) (offset int) {
	offset = 8 * (f.mem + f.Layout.Of(e.Var))
	if e.Op == model.Read {
		f.Get(f.zero)
	} else if holder := f.fold(e.Args[0]); holder.Op == model.Const && holder.Word != model.Nil {
		f.Get(f.zero)
		offset += 8 * int(holder.Word)
	} else {
		f.word(holder).inBytes()
	}
	return offset
}

// inBytes turns an instance, or an index, into an address.
func (f *function) inBytes() *function {
	f.Do(wasm.I32WrapI64).I32(3).Do(wasm.I32Shl)
	return f
}

// header pushes a word of the header of the instance on the stack.
func (f *function) header(word int) *wasm.Function { return f.inBytes().Load(8 * (f.mem + word)) }

func (f *function) operation(e *model.Expr) {
	switch e.Op {
	case model.Let:
		f.word(e.Args[0]).Set(f.local(e.Var))
		f.word(e.Args[1])
	case model.Inherited, model.Amount:
		f.word(e.Args[0])
	case model.Call:
		for _, arg := range e.Args {
			f.word(arg)
		}
		f.call(f.formula(e.Formula), e.Formula.Body.Size)
	case model.Cached:
		f.cached(e)
	case model.Cond, model.And, model.Or:
		ifTrue, ifFalse := e.Branches()
		f.either(wasm.I64, e.Args[0], func() { f.word(ifTrue) }, func() { f.word(ifFalse) })
	case model.Coalesce:
		value := f.keep(e.Args[0])
		f.Get(value).I64(model.Nil).Do(wasm.I64Eq).If(func() { f.word(e.Args[1]).Set(value) }).Get(value)
	case model.Unwrap:
		value := f.keep(e.Args[0])
		f.Get(value).I64(model.Nil).Do(wasm.I64Eq).JumpIf(f.giveUp).Get(value)
	case model.Narrow:
		f.narrow(e)
	case model.Illegal:
		f.Jump(f.giveUp)
	default:
		if !f.integer(e) && !f.list(e) {
			f.argumentsThenClosure(e)
		}
	}
}

// argumentsThenClosure leaves only the operation itself to a closure.
func (f *function) argumentsThenClosure(e *model.Expr) {
	args := make([]*model.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = f.hold(arg)
	}
	f.byClosure(e.With(args...))
}

// hold works an expression out once, and gives the way to read it back.
func (f *function) hold(e *model.Expr) *model.Expr {
	if e = f.fold(e); e.Op == model.Const {
		return e
	}
	held := &model.Var{Type: e.Type}
	f.locals[held] = f.keep(e)
	return held.Read(e.At)
}

func (l *lowering) formula(formula *model.Formula) *wasm.Function {
	if l.formulas[formula] == nil {
		l.formulas[formula] = l.declare(wasm.I64, len(formula.Params))
		l.define(l.formulas[formula], formula.Params, func(f *function) { f.word(formula.Body) })
	}
	return l.formulas[formula]
}

func (f *function) cached(e *model.Expr) {
	holder := f.hold(e.Args[0])
	value, stamp, epoch := e.Cache.Value.Of(holder, e.At), e.Cache.Stamp.Of(holder, e.At), e.Cache.Epoch.Read(e.At)
	f.word(stamp).word(epoch).Do(wasm.I64Ne).If(func() {
		f.store(value, func() { f.word(holder).call(f.formula(e.Formula), e.Formula.Body.Size) })
		f.store(stamp, func() { f.word(epoch) })
	})
	f.word(value)
}

func (f *function) narrow(e *model.Expr) {
	instance, want := f.hold(e.Args[0]), e.Type
	if e.Args[0].Type.Entity != want.Entity {
		f.word(instance).header(layout.EntityAt).I64(want.Entity.ID).Do(wasm.I64Ne).JumpIf(f.giveUp)
	}
	if want.Kinds != 0 {
		f.I64(int64(want.Kinds))
		f.word(want.Entity.Kind.Of(instance, e.At)).Do(wasm.I64ShrU).I64(1).Do(wasm.I64And, wasm.I64Eqz).JumpIf(f.giveUp)
	}
	f.word(instance)
}

// either runs one body or the other, each of which leaves a value of the type.
func (f *function) either(result wasm.Type, condition *model.Expr, then, otherwise func()) {
	f.Block(result, func(done wasm.Label) {
		f.Block(wasm.None, func(skip wasm.Label) {
			f.jump(condition, false, skip)
			then()
			f.Jump(done)
		})
		otherwise()
	})
}

// jump goes to a label if a condition has that value. Logic becomes control flow.
func (f *function) jump(e *model.Expr, value bool, to wasm.Label) {
	switch e = f.fold(e); {
	case e.Op == model.Const:
		if (e.Word != 0) == value {
			f.Jump(to)
		}
	case e.Op == model.Not:
		f.jump(e.Args[0], !value, to)
	case e.Op == model.Let:
		f.word(e.Args[0]).Set(f.local(e.Var))
		f.jump(e.Args[1], value, to)
	case e.Op == model.And && !value, e.Op == model.Or && value:
		f.jump(e.Args[0], value, to)
		f.jump(e.Args[1], value, to)
	case e.Op == model.And, e.Op == model.Or:
		f.Block(wasm.None, func(skip wasm.Label) {
			f.jump(e.Args[0], !value, skip)
			f.jump(e.Args[1], value, to)
		})
	case e.Op == model.Cond:
		f.either(wasm.None, e.Args[0], func() { f.jump(e.Args[1], value, to) }, func() { f.jump(e.Args[2], value, to) })
	case value:
		f.test(e).JumpIf(to)
	default:
		f.Block(wasm.None, func(skip wasm.Label) { f.test(e).JumpIf(skip).Jump(to) })
	}
}

func isTest(e *model.Expr) bool {
	return slices.Contains([]model.Op{model.Not, model.IsNil, model.Is, model.Less, model.AtMost}, e.Op) || e.Op == model.Equal && e.Args[0].Type.Base != model.List
}

// test pushes a truth value as an I32.
func (f *function) test(e *model.Expr) *function {
	switch e = f.fold(e); {
	case !isTest(e):
		f.word(e).I64(0).Do(wasm.I64Ne)
	case e.Op == model.Not:
		f.test(e.Args[0]).Do(wasm.I32Eqz)
	case e.Op == model.IsNil:
		f.word(e.Args[0]).I64(model.Nil).Do(wasm.I64Eq)
	case e.Op == model.Is:
		f.word(e.Args[0]).header(layout.EntityAt).I64(e.Word).Do(wasm.I64Eq)
	case e.Op == model.Equal && e.Args[0].Type.Base == model.Text:
		f.sameText(f.keep(e.Args[0]), f.keep(e.Args[1]))
	case e.Op == model.Equal:
		f.word(e.Args[0]).word(e.Args[1]).Do(wasm.I64Eq)
	case e.Args[0].Type.Base == model.Float:
		f.float(e.Args[0]).float(e.Args[1]).Do(map[model.Op]wasm.Op{model.Less: wasm.F64Lt, model.AtMost: wasm.F64Le}[e.Op])
	default:
		f.word(e.Args[0]).word(e.Args[1]).Do(map[model.Op]wasm.Op{model.Less: wasm.I64LtS, model.AtMost: wasm.I64LeS}[e.Op])
	}
	return f
}

// sameText is [model.SameText].
func (f *function) sameText(a, b wasm.Local) {
	f.Get(a, b).Do(wasm.I64Xor).I64(32).Do(wasm.I64ShrU, wasm.I64Eqz)
	f.Get(a, b).Do(wasm.I64Xor, wasm.I32WrapI64, wasm.I32Eqz)
	f.Get(a, b).Do(wasm.I64Or).I64(0).Do(wasm.I64GeS, wasm.I32And, wasm.I32Or) // of texts, only nil is negative
}
