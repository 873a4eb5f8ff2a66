// Package native turns a game into machine code, for simulations. It writes the optimized model as WebAssembly, which
// wazero compiles for the processor at hand.
//
// That code only knows how to play a game in which nothing goes wrong and nobody is asked or told anything. At the first
// doubt (an overflow, a nil, a long loop, a full heap) it gives up, and the caller plays that game again on closures,
// which are the definition of the language and give every message. Operations that are rare or long are left to
// closures too, on the same memory.
package native

import (
	"slices"

	"amrules/engine/internal/compile"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/wasm"
)

// The words at the start of memory, through which the two sides share their registers.
const (
	heapWord = iota
	fuelWord
	resultWord
	controlWords
)

// These are well below the closures' limits, so that whatever would fail there gives up here.
const (
	fuel      = machine.MaxSteps / 16
	deepest   = 250
	spareHeap = 1 << 17
	// A run returns for a collection once it has used this much heap, which keeps lists in the processor's cache.
	tidyAt = 1 << 12
)

// memory gives the start of each region, in words. The last one grows while the game is lowered.
type memory struct{ flows, parties, heap, mem int }

// lowering is the module being written.
type lowering struct {
	tell.Teller
	memory
	closures      *compile.Extension
	largestRecord int
	sides         int // of a flow of money
	parties       []int32

	module        *wasm.Module
	host          *wasm.Function
	hosted        []machine.Eval
	heapTop, fuel wasm.Global
	formulas      map[*model.Formula]*wasm.Function
	actions       map[*model.Action]*wasm.Function
	folded        map[*model.Expr]*model.Expr
	concat        *wasm.Function
}

// function is one being written.
type function struct {
	*lowering
	*wasm.Function
	locals      map[*model.Var]wasm.Local
	addresses   map[*model.Var]wasm.Local // of the instances that locals hold
	zero, depth wasm.Local
	giveUp      wasm.Label
	exit        wasm.Label // where Stop goes
}

// declare adds a function of so many words, and of the depth of the call.
func (l *lowering) declare(result wasm.Type, words int) *wasm.Function {
	return l.module.Function(result, slices.Repeat([]wasm.Type{wasm.I64}, words+1)...)
}

// define writes a function whose body leaves its result on the stack.
func (l *lowering) define(target *wasm.Function, params []*model.Var, body func(*function)) {
	f := &function{
		lowering: l, Function: target, locals: map[*model.Var]wasm.Local{}, addresses: map[*model.Var]wasm.Local{},
		zero: target.Local(wasm.I32), depth: wasm.Local(len(params)),
	}
	f.Pin(f.zero)
	for i, param := range params {
		f.locals[param] = wasm.Local(i)
		f.Get(wasm.Local(i))
		f.assign(param)
	}
	f.Block(wasm.None, func(giveUp wasm.Label) {
		f.giveUp = giveUp
		body(f)
		f.Do(wasm.Return)
	}).Do(wasm.Unreachable)
}

func (f *function) local(v *model.Var) wasm.Local {
	if _, known := f.locals[v]; !known {
		f.locals[v] = f.Local(wasm.I64)
	}
	return f.locals[v]
}

// assign moves the top of the stack to a local.
//
// wazero tests the bounds of every access to memory, unless it has tested a farther one from the very same address. So a
// local that holds an instance keeps its address too, and reach has the end of the record tested first.
func (f *function) assign(v *model.Var) {
	if f.Set(f.local(v)); v.Type.Base == model.Ref {
		f.Get(f.local(v))
		f.inBytes().Set(f.addressIn(v))
	}
}

func (f *function) addressIn(v *model.Var) wasm.Local {
	if _, known := f.addresses[v]; !known {
		f.addresses[v] = f.Local(wasm.I32)
	}
	return f.addresses[v]
}

// reach pushes an address from which so many words of the match's memory may be read.
func (f *function) reach(address wasm.Local, words int) {
	f.Pin(address)
	f.Get(address).Load(8 * (f.mem + words - 1)).Do(wasm.Drop).Get(address)
}

// call passes the arguments, which are on the stack.
func (f *function) call(callee *wasm.Function, cost int) {
	f.I64(int64(cost))
	f.spend()
	f.Get(f.depth).I64(deepest).Do(wasm.I64GeS).JumpIfEver(f.giveUp)
	f.Get(f.depth).I64(1).Do(wasm.I64Add).Call(callee)
}

// spend takes the top of the stack from the fuel.
func (f *function) spend() {
	amount, left := f.Keep(wasm.I64), f.Local(wasm.I64)
	f.GetGlobal(f.fuel).Get(amount).Do(wasm.I64Sub).Tee(left).SetGlobal(f.fuel)
	f.Get(left).I64(0).Do(wasm.I64LtS).JumpIfEver(f.giveUp)
}

// byClosure has a closure work an expression out.
func (f *function) byClosure(e *model.Expr) {
	eval, inputs, slots := f.closures.Compile(e)
	for i, input := range inputs {
		f.Get(f.zero, f.local(input)).Store(8 * (f.mem + slots[i]))
	}
	f.hosted = append(f.hosted, eval)
	f.shareRegisters()
	f.I32(len(f.hosted) - 1).Call(f.host)
	f.Get(f.zero).Load(8 * heapWord).SetGlobal(f.heapTop)
	f.Get(f.zero).Load(8 * fuelWord).SetGlobal(f.fuel)
	f.GetGlobal(f.fuel).I64(0).Do(wasm.I64LtS).JumpIfEver(f.giveUp)
	f.Get(f.zero).Load(8 * resultWord)
}

func (f *function) shareRegisters() {
	f.Get(f.zero).GetGlobal(f.heapTop).Store(8 * heapWord)
	f.Get(f.zero).GetGlobal(f.fuel).Store(8 * fuelWord)
}

// fold replaces with constants the parts of an expression that are known before a game is played.
func (l *lowering) fold(e *model.Expr) *model.Expr {
	if l.folded[e] == nil {
		folded := l.foldAnew(e).InPlaceOf(e)
		l.folded[e], l.folded[folded] = folded, folded
	}
	return l.folded[e]
}

func (l *lowering) foldAnew(e *model.Expr) *model.Expr {
	if e.Op == model.Const || e.Op == model.Read && !e.Var.Global {
		return e
	}
	args, allKnown := make([]*model.Expr, len(e.Args)), true
	for i, arg := range e.Args {
		args[i] = l.fold(arg)
		allKnown = allKnown && args[i].Op == model.Const
	}
	if !e.Op.Has(model.Rounding) { // folding would lose the digits that a rounding works with
		e = e.With(args...)
	}
	switch decided := len(args) > 0 && args[0].Op == model.Const; {
	case decided && (e.Op == model.Cond || e.Op == model.And || e.Op == model.Or):
		ifTrue, ifFalse := e.Branches()
		return map[bool]*model.Expr{true: ifTrue, false: ifFalse}[args[0].Word != 0].As(e.Type)
	case decided && e.Op == model.Coalesce:
		return args[model.BoolWord(args[0].Word == model.Nil)].As(e.Type)
	case e.Op == model.Mul && e.Type.Base == model.Float && args[1].Op == model.Const && args[1].Word == model.FloatWord(1):
		return args[0]
	case allKnown && e.Formula == nil:
		if word, known := l.closures.Constant(e); known {
			return model.Constant(e.Type, word, e.At)
		}
	}
	return e
}
