package prose

import (
	"cmp"
	"slices"

	"amrules/engine/internal/model"
)

// This file sees through what a reader has no use for: conversions, helper formulas, and all that the params settle.

// mostWorded bounds the parts of expressions that one rule puts into words. Formulas that call each other could
// otherwise give a sentence of any length.
const mostWorded = 2000

// dependence is what the value of an expression depends on. Each includes those before it.
type dependence int

const (
	onParams dependence = iota // it is known before the game starts
	onRound
	onPlay
)

func (b *Book) dependenceOf(e *model.Expr) dependence {
	if hasFreePart(e, nil) {
		return onPlay
	}
	reads, found := model.NewReads(), onParams
	reads.Expr(e)
	for v := range reads.Vars {
		if v == b.Game.Clock.Round {
			found = onRound
		} else if v.Written && (v.Global || v.Entity != nil) {
			return onPlay
		}
	}
	return found
}

// hasFreePart tells an expression that reads a local from outside itself, or `inherited`.
func hasFreePart(e *model.Expr, bound []*model.Var) bool {
	if e.Op == model.Inherited {
		return true
	}
	if e.IsLocal() {
		return !slices.Contains(bound, e.Var)
	}
	if e.Binds() {
		bound = append(bound, e.Var, e.Position)
	}
	return e.AnyOperand(func(arg *model.Expr) bool { return hasFreePart(arg, bound) })
}

// peel gives the simplest expression that says the same as e at its top. Its operands are left as they are, so that
// they can still be worked out.
func (w *writer) peel(e *model.Expr) *model.Expr {
	for ; w.worded < mostWorded; w.worded++ {
		simpler := w.simpler(e)
		if simpler == nil {
			break
		}
		e = simpler
	}
	return e
}

func (w *writer) simpler(e *model.Expr) *model.Expr {
	if e.Op == model.Const {
		return nil
	}
	// A list such as `cells` is known too, but its name says more than its items.
	isNamedList := e.Type.Base == model.List &&
		(e.Op == model.Range || e.Op.Has(model.Walks) || e.Op == model.Read && !w.Game.IsParam(e.Var))
	if !isNamedList && w.dependenceOf(e) == onParams {
		if word, ok := w.Eval(e); ok {
			t := e.Type
			t.Unit = unitOf(e)
			return model.Constant(t, word, e.At)
		}
	}
	switch e.Op {
	case model.ToFloat, model.Whole, model.Unwrap, model.Narrow, model.Live, model.EnumText:
		return e.Operand()
	case model.Let:
		if e.Size <= mostWorded {
			return e.Body().Substituted(map[*model.Var]*model.Expr{e.Var: e.Value()})
		}
	case model.Field:
		return w.strategyParam(e)
	case model.Call:
		return w.inlined(e)
	case model.Coalesce:
		if left := w.peel(e.Left()); left.IsConst(model.Nil) {
			return e.Right()
		} else if left.Op == model.Const {
			return left
		}
	case model.Cond, model.And, model.Or:
		return w.decided(e)
	}
	return nil
}

// unrounded peels an amount that is paid or stored, whose rounding goes without saying.
func (w *writer) unrounded(e *model.Expr) *model.Expr {
	if e = w.peel(e); e.Op == model.Round && unitOf(e) == model.Money {
		return w.peel(e.Operand())
	}
	return e
}

// decided gives the part of a condition that counts, if the params settle the rest.
func (w *writer) decided(e *model.Expr) *model.Expr {
	ifTrue, ifFalse := e.Branches()
	switch condition := w.peel(e.Condition()); {
	case condition.IsConst(0):
		return ifFalse
	case condition.Op == model.Const:
		return ifTrue
	case e.Op == model.Cond:
		return nil
	}
	switch right := w.peel(e.Right()); {
	case right.Op != model.Const:
		return nil
	case right.IsConst(model.BoolWord(e.Op == model.And)):
		return e.Left()
	default:
		return right
	}
}

// strategyParam gives the value that the players of a strategy have for one of its params, unless they differ.
func (w *writer) strategyParam(e *model.Expr) *model.Expr {
	if e.Var.Strategy == nil || e.Var.Start == nil {
		return nil
	}
	value, players := e.Var.Start.As(e.Var.Type), w.Layout.Records(w.Game.Player)
	var own []int64
	for i := range w.Game.Player.Rows {
		if player := players.Address(i); w.Field(player, w.Game.Seat.Strategy) == e.Var.Strategy.Index {
			own = append(own, w.Field(player, e.Var))
		}
	}
	switch own = slices.Compact(own); len(own) {
	case 0:
		return value
	case 1:
		return model.Constant(e.Var.Type, own[0], e.At)
	}
	return nil
}

// inlined gives the body of a formula that has no name for people, or that only says in which rounds a rule holds.
func (w *writer) inlined(call *model.Expr) *model.Expr {
	f := call.Formula
	isNamed := f.Label.En != "" || f.Noun.En != ""
	if isNamed && w.dependenceOf(call) != onRound || call.Size+f.Body.Size > mostWorded || callsItself(f) {
		return nil
	}
	args := map[*model.Var]*model.Expr{}
	for i, param := range f.Params {
		args[param] = call.Args[i]
	}
	return withoutInherited(f.Body).Substituted(args)
}

func callsItself(f *model.Formula) bool {
	seen := map[*model.Formula]bool{}
	var calls func(e *model.Expr) bool
	calls = func(e *model.Expr) bool {
		if e.Op == model.Call && !seen[e.Formula] {
			seen[e.Formula] = true
			if e.Formula == f || calls(e.Formula.Body) {
				return true
			}
		}
		return e.AnyOperand(calls)
	}
	return calls(f.Body)
}

// withoutInherited is for the body of another formula than the one being worded, in which `inherited` means something
// else.
func withoutInherited(e *model.Expr) *model.Expr {
	if e.Op == model.Inherited {
		return withoutInherited(e.Operand())
	}
	return e.Rewrite(withoutInherited)
}

// unitOf finds the unit of a number, which its type loses when it becomes an operand.
func unitOf(e *model.Expr) model.Unit {
	switch e.Op {
	case model.Read, model.Field:
		return e.Var.Type.Unit
	case model.Call:
		return e.Formula.Body.Type.Unit
	case model.Brackets:
		return model.Money
	case model.Let, model.Sum:
		return cmp.Or(e.Type.Unit, unitOf(e.Body()))
	case model.Cond:
		return cmp.Or(e.Type.Unit, commonUnit(e.Then(), e.Else()))
	case model.Div, model.FloorDiv:
		if unitOf(e.Left()) == model.Money && unitOf(e.Right()) != model.Money {
			return model.Money
		}
	case model.Add, model.Sub, model.Mul, model.Min, model.Max, model.Coalesce:
		return cmp.Or(commonUnit(e.Left(), e.Right()), e.Type.Unit)
	case model.ToFloat, model.Whole, model.Round, model.Floor, model.Ceil, model.Abs, model.Unwrap, model.Inherited:
		return cmp.Or(unitOf(e.Operand()), e.Type.Unit)
	}
	return e.Type.Unit
}

func commonUnit(a, b *model.Expr) model.Unit {
	first, second := unitOf(a), unitOf(b)
	if first == model.Money || second == model.Money {
		return model.Money
	}
	return cmp.Or(first, second)
}
