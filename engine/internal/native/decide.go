package native

import (
	"maps"
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/wasm"
)

// choose has the chooser's strategy answer.
func (f *function) choose(s *model.Step) {
	strategies := map[int][]int64{} // that give each answer
	for strategy, answer := range s.Choice.ByStrategy {
		if answer != model.Unplayed {
			strategies[answer] = append(strategies[answer], int64(strategy))
		}
	}
	answers := slices.Sorted(maps.Keys(strategies))
	chooser, result := f.hold(s.Choice.Chooser), f.local(s.Result())
	f.Block(wasm.None, func(done wasm.Label) {
		for i, answer := range answers {
			f.Block(wasm.None, func(other wasm.Label) {
				if i < len(answers)-1 {
					f.jump(f.playsOneOf(chooser, strategies[answer]), false, other)
				}
				if answer == model.AtRandom {
					f.atRandom(s, f.settled(f.Game.Seat.Choices.Of(chooser, s.At)), result)
				} else {
					f.word(s.Choice.Answers[answer]).Set(result)
				}
				f.Jump(done)
			})
		}
	})
	f.Get(result)
	f.assign(s.Result())
	if !s.Choice.Optional && s.Choice.Form != model.YesOrNo {
		f.Get(result).I64(model.Nil).Do(wasm.I64Eq).JumpIfEver(f.bailOut)
	}
}

func (f *function) playsOneOf(player *model.Expr, strategies []int64) *model.Expr {
	at, field := player.At, f.Game.Seat.Strategy
	plays := func(strategy int64) *model.Expr {
		wanted := model.Constant(field.Type, strategy, at)
		return model.NewExpr(model.Equal, model.BoolType, at, field.Of(player, at), wanted)
	}
	test := plays(strategies[0])
	for _, strategy := range strategies[1:] {
		test = model.NewExpr(model.Or, model.BoolType, at, test, plays(strategy))
	}
	return test
}

func (f *function) atRandom(s *model.Step, stream *model.Expr, result wasm.Local) {
	optional := model.BoolWord(s.Choice.Optional)
	f.I64(model.Nil).Set(result)
	switch s.Choice.Form {
	case model.YesOrNo:
		f.face(stream, f.I64(2).Keep(wasm.I64)).Set(result)
	case model.OneOf:
		options := f.keep(s.Choice.Options)
		index := f.face(stream, f.length(options).I64(optional).Do(wasm.I64Add).Keep(wasm.I64)).Keep(wasm.I64)
		f.length(options).Get(index).Do(wasm.I64GtS).If(func() {
			f.Get(index)
			f.inBytes().start(options).Do(wasm.I32Add).Load(8 * f.heap).Set(result)
		})
	default:
		low := f.keep(s.Choice.Options.Left())
		count := f.count(low, f.keep(s.Choice.Options.Right())).Keep(wasm.I64)
		f.Block(wasm.None, func(none wasm.Label) {
			f.Get(count).Do(wasm.I64Eqz).JumpIf(none)
			if s.Choice.Optional {
				f.face(stream, f.I64(2).Keep(wasm.I64)).Do(wasm.I64Eqz).JumpIf(none)
			}
			f.face(stream, count).Get(low).Do(wasm.I64Add).Set(result)
		})
	}
}
