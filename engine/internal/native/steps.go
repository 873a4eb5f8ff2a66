package native

import (
	"slices"

	"amrules/engine/internal/layout"
	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// An action gives 1 if it has ended the game, and so must each of its callers.

func (l *lowering) action(a *model.Action) *wasm.Function {
	if l.actions[a] == nil {
		l.actions[a] = l.declare(wasm.I32, len(a.Params))
		l.define(l.actions[a], a.Params, func(f *function) { f.block(a.Steps).I32(0) })
	}
	return l.actions[a]
}

func (f *function) block(steps []*model.Step) *wasm.Function {
	outer := f.exit
	defer func() { f.exit = outer }()
	return f.Block(wasm.None, func(exit wasm.Label) {
		f.exit = exit
		f.steps(steps)
	})
}

func (f *function) steps(steps []*model.Step) {
	for _, step := range steps {
		f.step(step)
	}
}

func (f *function) step(s *model.Step) {
	switch s.Verb {
	case model.Set:
		f.set(s.Assignment.Place, func() { f.word(s.Assignment.Value) })
	case model.If:
		if known := f.fold(s.Branch.Condition); known.Op == model.Const {
			f.steps(s.Blocks()[1-known.Word])
		} else {
			f.either(wasm.None, known, func() { f.steps(s.Branch.Then) }, func() { f.steps(s.Branch.Else) })
		}
	case model.While:
		f.repeat(model.Cost([]*model.Step{s}), func(done wasm.Label) {
			f.jump(s.Loop.Condition, false, done)
			f.steps(s.Loop.Body)
		})
	case model.Each:
		list := f.keep(s.Iteration.List)
		f.spendOn(list, model.Cost(s.Iteration.Body))
		f.eachAs(list, s.Iteration.Item, func(func()) { f.steps(s.Iteration.Body) })
	case model.Switch:
		f.dispatch(s.Dispatch.Member, len(s.Dispatch.Cases), func(i int) { f.steps(s.Dispatch.Cases[i]) })
	case model.Do:
		for _, arg := range s.Invocation.Args {
			f.word(arg)
		}
		f.call(f.action(s.Invocation.Action), model.Cost(s.Invocation.Action.Steps))
		f.If(func() { f.I32(1).Do(wasm.Return) })
	case model.Block:
		f.block(s.Body)
	case model.Stop:
		f.Jump(f.exit)
	case model.EndGame:
		f.end(s.End)
	case model.Pay:
		f.pay(s)
	case model.Roll:
		f.roll(s)
	case model.Shuffle:
		f.shuffleStep(s)
	case model.Move:
		f.move(s)
	case model.Choose:
		f.choose(s)
	case model.Turns:
		f.turns(s)
	case model.Say, model.TurnOver, model.RoundOver:
	default:
		f.Jump(f.giveUp)
	}
}

// repeat runs a body until it jumps to done.
func (f *function) repeat(cost int, body func(done wasm.Label)) {
	f.Block(wasm.None, func(done wasm.Label) {
		f.Loop(func(again wasm.Label) {
			body(done)
			f.I64(int64(cost))
			f.spend()
			f.Jump(again)
		})
	})
}

// dispatch runs the body whose index an expression gives.
func (f *function) dispatch(index *model.Expr, count int, body func(int)) {
	if known := f.fold(index); known.Op == model.Const {
		body(int(known.Word))
		return
	}
	f.Block(wasm.None, func(done wasm.Label) {
		var open func(labels []wasm.Label)
		open = func(labels []wasm.Label) {
			if len(labels) == count {
				f.word(index).Do(wasm.I32WrapI64).JumpBy(labels)
				return
			}
			f.Block(wasm.None, func(own wasm.Label) { open(append(labels, own)) })
			body(len(labels))
			f.Jump(done)
		}
		open(nil)
	})
}

// store writes what push leaves on the stack, and nothing else.
func (f *function) store(place *model.Expr, push func()) {
	if place.IsLocal() {
		push()
		f.assign(place.Var)
		return
	}
	offset := f.address(place)
	push()
	f.Store(offset)
}

// increase adds to a counter that cannot overflow.
func (f *function) increase(counter *model.Var) {
	f.store(counter.Read(counter.At), func() { f.word(counter.Read(counter.At)).I64(1).Do(wasm.I64Add) })
}

// settled is a place whose holder is worked out once.
func (f *function) settled(place *model.Expr) *model.Expr {
	if place.Op == model.Field {
		return place.With(f.hold(place.Holder()))
	}
	return place
}

// set is store that checks the bounds, updates the running sums and outdates the caches.
func (f *function) set(place *model.Expr, push func()) {
	v := place.Var
	if v.Min == nil && v.Max == nil && v.Sums == nil && v.Caches == nil && v.HeldCaches == nil {
		f.store(place, push)
		return
	}
	place = f.settled(place)
	push()
	held := &model.Var{Type: v.Type}
	f.assign(held)
	value := held.Read(place.At)
	for _, pair := range [][]*model.Expr{{value, v.Min}, {v.Max, value}} {
		if !slices.Contains(pair, nil) {
			f.word(value).I64(model.Nil).Do(wasm.I64Ne).If(func() { f.jump(model.NewExpr(model.Less, model.BoolType, place.At, pair...), true, f.giveUp) })
		}
	}
	f.word(place).word(value).Do(wasm.I64Ne).If(func() {
		for _, cache := range v.Caches {
			f.increase(cache.Epoch)
		}
		for i := 0; i < 2 && v.HeldCaches != nil; i++ {
			instance := f.hold([]*model.Expr{place, value}[i])
			f.word(instance).I64(model.Nil).Do(wasm.I64Ne).If(func() {
				for _, cache := range v.HeldCaches {
					f.store(cache.Stamp.Of(instance, place.At), func() { f.I64(0) })
				}
			})
		}
		write := func() { f.store(place, func() { f.word(value) }) }
		if len(v.Sums) == 1 && v.Sums[0].Key != v { // the holder stays the same, so one test of it will do
			sum := v.Sums[0]
			holder := f.hold(sum.Key.Of(place.Holder(), place.At))
			f.either(wasm.None, model.NewExpr(model.IsNil, model.BoolType, place.At, holder), write, func() {
				f.addTerm(sum, holder, place.Holder(), model.Sub)
				write()
				f.addTerm(sum, holder, place.Holder(), model.Add)
			})
			return
		}
		f.countIn(place, model.Sub)
		write()
		f.countIn(place, model.Add)
	})
}

// countIn adds an item's terms to the totals of the instances that it refers to, or takes them out.
func (f *function) countIn(place *model.Expr, op model.Op) {
	for _, sum := range place.Var.Sums {
		holder := f.hold(sum.Key.Of(place.Holder(), place.At))
		f.word(holder).I64(model.Nil).Do(wasm.I64Ne).If(func() { f.addTerm(sum, holder, place.Holder(), op) })
	}
}

func (f *function) addTerm(sum *model.RunningSum, holder, item *model.Expr, op model.Op) {
	total, term := sum.Total.Of(holder, item.At), model.Bind(model.Let, model.IntType, item.At, sum.Item, item, sum.Term)
	f.store(total, func() { f.word(model.NewExpr(op, model.IntType, item.At, total, term)) })
}

func (f *function) move(s *model.Step) {
	move := s.Movement
	token := f.settled(move.Token)
	laps := f.around(f.Layout.Records(token.Type.Entity), f.header(token, layout.IndexAt).Keep(wasm.I64), f.keep(move.Distance))
	reached := f.Keep(wasm.I64)
	f.set(token, func() { f.Get(reached) })
	if len(move.Passing) > 0 {
		f.repeat(model.Cost(move.Passing), func(done wasm.Label) {
			f.Get(laps).I64(0).Do(wasm.I64LeS).JumpIf(done).Get(laps).I64(1).Do(wasm.I64Sub).Set(laps)
			f.steps(move.Passing)
		})
	}
}
