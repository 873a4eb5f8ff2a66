package native

import (
	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// word pushes the value of an expression, as the I64 that closures would give.
func (f *function) word(e *model.Expr) *function {
	switch e = f.fold(e); {
	case e.Op == model.Const:
		f.I64(e.Word)
	case e.IsLocal():
		f.Get(f.local(e.Var))
	case e.Op == model.Read || e.Op == model.Field:
		f.Load(f.address(e))
	case isTest(e):
		f.test(e).Do(wasm.I64ExtendI32U)
	case isFloatArithmetic(e):
		f.float(e).F64(0).Do(wasm.F64Add, wasm.I64ReinterpretF64) // adding zero makes sure that it is not the negative one
	case e.Op.Has(model.Walks):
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
	if e.Op == model.Read {
		f.reach(f.zero, f.Layout.Size)
	} else {
		offset = f.record(e.Holder())
	}
	return offset + 8*(f.mem+f.Layout.Of(e.Var))
}

// record pushes where an instance is in the match's memory, less the offset that it gives.
func (f *function) record(instance *model.Expr) (offset int) {
	switch instance = f.fold(instance); {
	case instance.Op == model.Const && instance.Word != model.Nil:
		f.reach(f.zero, f.Layout.Size)
		return 8 * int(instance.Word)
	case instance.IsLocal() && instance.Var.Type.Base == model.Ref:
		f.reach(f.addressIn(instance.Var), f.largestRecord)
	case instance.Op == model.Unwrap:
		held := f.hold(instance.Operand())
		f.word(held).I64(model.Nil).Do(wasm.I64Eq).JumpIfEver(f.giveUp)
		return f.record(held)
	default:
		f.word(instance).inBytes()
	}
	return 0
}

// inBytes turns an instance, or an index, into an address.
func (f *function) inBytes() *function {
	f.Do(wasm.I32WrapI64).I32(3).Do(wasm.I32Shl)
	return f
}

// header pushes a word of the header of an instance.
func (f *function) header(instance *model.Expr, word int) *wasm.Function {
	return f.Load(f.record(instance) + 8*(f.mem+word))
}

func (f *function) operation(e *model.Expr) {
	switch e.Op {
	case model.Let:
		f.word(e.Value()).assign(e.Var)
		f.word(e.Body())
	case model.Inherited, model.Amount:
		f.word(e.Operand())
	case model.Call:
		for _, arg := range e.Args {
			f.word(arg)
		}
		f.call(f.formula(e.Formula), e.Formula.Body.Size)
	case model.Cached:
		f.cached(e)
	case model.Cond, model.And, model.Or:
		ifTrue, ifFalse := e.Branches()
		if isHarmless(ifTrue) && isHarmless(ifFalse) {
			f.word(ifTrue).word(ifFalse).test(e.Condition()).Do(wasm.Select)
		} else {
			f.either(wasm.I64, e.Condition(), func() { f.word(ifTrue) }, func() { f.word(ifFalse) })
		}
	case model.Coalesce:
		value := f.keep(e.Left())
		f.Get(value).I64(model.Nil).Do(wasm.I64Eq).If(func() { f.word(e.Right()).Set(value) }).Get(value)
	case model.Unwrap:
		value := f.keep(e.Operand())
		f.Get(value).I64(model.Nil).Do(wasm.I64Eq).JumpIfEver(f.giveUp).Get(value)
	case model.Narrow:
		f.narrow(e)
	case model.Brackets:
		f.brackets(e)
	case model.Illegal:
		f.Jump(f.giveUp)
	default:
		if !f.integer(e) && !f.list(e) {
			f.argumentsThenClosure(e)
		}
	}
}

// argumentsThenClosure leaves only the operation itself to a closure.
func (f *function) argumentsThenClosure(e *model.Expr) { f.byClosure(e.Rewrite(f.hold)) }

// hold works an expression out once, and gives the way to read it back.
func (f *function) hold(e *model.Expr) *model.Expr {
	if e = f.fold(e); e.Op == model.Const || e.IsLocal() && !e.Var.Written {
		return e
	}
	held := &model.Var{Type: e.Type}
	f.word(e).assign(held)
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
	holder := f.hold(e.Holder())
	value, stamp, epoch := e.Cache.Value.Of(holder, e.At), e.Cache.Stamp.Of(holder, e.At), e.Cache.Epoch.Read(e.At)
	f.word(stamp).word(epoch).Do(wasm.I64Ne).If(func() {
		f.store(value, func() { f.word(holder).call(f.formula(e.Formula), e.Formula.Body.Size) })
		f.store(stamp, func() { f.word(epoch) })
	})
	f.word(value)
}

func (f *function) narrow(e *model.Expr) {
	instance, want := f.hold(e.Operand()), e.Type
	if e.Operand().Type.Entity != want.Entity {
		f.header(instance, layout.EntityAt).I64(want.Entity.ID).Do(wasm.I64Ne).JumpIfEver(f.giveUp)
	}
	if want.Kinds != 0 {
		f.I64(int64(want.Kinds))
		f.word(want.Entity.Kind.Of(instance, e.At)).Do(wasm.I64ShrU).I64(1).Do(wasm.I64And, wasm.I64Eqz).JumpIfEver(f.giveUp)
	}
	f.word(instance)
}
