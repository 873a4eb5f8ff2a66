package native

import (
	"math"

	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

func (f *function) pay(s *model.Step) {
	owed, payer, payee, paid := f.local(s.Vars[0]), f.local(s.Vars[1]), f.local(s.Vars[2]), f.local(s.Vars[3])
	f.word(s.Args[0]).Tee(owed).Tee(paid).I64(0).Do(wasm.I64LtS).JumpIf(f.giveUp)
	from, to := f.hold(s.Args[1]), f.hold(s.Args[2])
	f.word(from).Set(payer)
	f.word(to).Set(payee)
	means := f.fold(s.Args[3])
	if len(s.Args) == 4 && means.Op == model.Const && means.Word == math.MaxInt64 {
		f.transfer(from, to, paid, s.Word)
		return
	}
	payable := func() *wasm.Function {
		f.Get(owed).Set(paid)
		for _, limit := range s.Args[3:] {
			f.pick(wasm.I64LtS, paid, f.keep(limit)).Set(paid)
		}
		return f.pick(wasm.I64GtS, paid, f.I64(0).Keep(wasm.I64)).Tee(paid)
	}
	f.Block(wasm.None, func(enough wasm.Label) {
		if len(s.Args) == 4 {
			f.word(from).header(layout.BalanceAt).Get(owed).Do(wasm.I64GeS).JumpIf(enough)
		}
		payable().Get(owed).Do(wasm.I64GeS).JumpIf(enough)
		f.steps(s.Blocks[0])
		payable().Do(wasm.Drop)
	})
	f.transfer(from, to, paid, s.Word)
	f.Get(paid, owed).Do(wasm.I64LtS).If(func() { f.steps(s.Blocks[1]) })
}

// transfer moves an amount that is not negative, and counts it among the flows.
func (f *function) transfer(from, to *model.Expr, amount wasm.Local, reason int64) {
	change := func(offset int, op, overflowed wasm.Op) { // at the address on the stack
		at, before, after := f.Keep(wasm.I32), f.Local(wasm.I64), f.Local(wasm.I64)
		f.Get(at, at).Load(offset).Tee(before).Get(amount).Do(op).Tee(after).Store(offset)
		if op == wasm.I64Sub { // one less, so that reaching the word of nil counts as an overflow
			f.Get(after).I64(1).Do(wasm.I64Sub).Set(after)
		}
		f.Get(after, before).Do(overflowed).JumpIf(f.giveUp)
	}
	flow := 8 * (f.flows + int(reason)*f.sides*f.sides)
	f.I64(0)
	for _, side := range []struct {
		account *model.Expr
		weight  int
	}{{from, f.sides}, {to, 1}} {
		if side.account.Op == model.Const && side.account.Word != model.Nil {
			flow += 8 * side.weight * int(f.lowering.parties[side.account.Word])
		} else {
			f.word(side.account).inBytes().Load(8*f.memory.parties).I64(int64(side.weight)).Do(wasm.I64Mul, wasm.I64Add)
		}
	}
	f.inBytes()
	change(flow, wasm.I64Add, wasm.I64LtS)
	f.word(from).inBytes()
	change(8*(f.mem+layout.BalanceAt), wasm.I64Sub, wasm.I64GeS)
	f.word(to).inBytes()
	change(8*(f.mem+layout.BalanceAt), wasm.I64Add, wasm.I64LtS)
}
