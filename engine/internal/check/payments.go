package check

import (
	"math"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// This file checks the verb `pay`. A payment shared `among` several accounts becomes a loop of ordinary payments.

// payment is a Pay step being built.
type payment struct {
	from   *model.Expr
	reason int64
	amount *model.Expr // as written, before it is rounded
}

func (c *checker) pay(n *read.Node, s scope) effect {
	reason := s.reason
	if given := n.Get("for"); given != nil {
		reason = c.str(given)
	}
	from := c.expr(c.need(n, "from"), s)
	if isListOfAccounts(from.Type) {
		from = c.fail(diag.WrongType.At(from.At, diag.AnAccount, diag.AList).Hint(diag.UseEach))
	}
	p := payment{c.convert(from, c.account.Type()), c.reason(reason), c.amount(n.Get("pay"), s, model.MoneyType)}
	amount := c.toExplain(p.amount.At, c.convert(p.amount, model.MoneyType))
	if n.Get("among") == nil {
		to := c.expr(c.need(n, "to"), s)
		if isListOfAccounts(to.Type) {
			to = c.fail(diag.WrongType.At(to.At, diag.AnAccount, diag.AList).Hint(diag.UseAmong))
		}
		step := c.payStep(p, amount, c.convert(to, c.account.Type()))
		return effect{steps: c.thenPaid(step), result: step.Result(), told: step}
	}
	if to := n.Get("to"); to != nil {
		c.fail(diag.ToOrAmong.At(to.KeyAt))
	}
	payees := c.expr(n.Get("among"), s)
	accounts := c.convert(payees, model.ListOf(c.account.Type()))
	if payees.Type.Item == nil || payees.Type.Item.Optional || isInvalid(accounts) {
		payees = accounts
	}
	if isInvalid(payees, amount, p.from) {
		return effect{result: &model.Var{Type: model.MoneyType}}
	}
	return c.share(p, amount, present(payees), n.Get("say") != nil)
}

func isListOfAccounts(t model.Type) bool {
	return t.Base == model.List && t.Item != nil && t.Item.Base == model.Ref && t.Item.Entity.Balance != nil
}

// share pays equal shares. The payer raises the whole sum first; what cannot be raised is missing from all alike.
func (c *checker) share(p payment, amount, payees *model.Expr, silent bool) effect {
	at := amount.At
	counter := func(t model.Type) *model.Expr { return (&model.Var{Type: t, Written: true}).Read(at) }
	due := counter(model.MoneyType)    // what the payees still waiting are owed
	raised := counter(model.MoneyType) // what the payer can still pay them
	total := counter(model.MoneyType)  // what has been paid
	waiting := counter(model.IntType)  // how many are still waiting
	compute := func(op model.Op, a, b *model.Expr) *model.Expr { return c.arithmetic(op, a, b, at) }
	zero, payee := whole(0, at), &model.Var{Type: *payees.Type.Item}
	// A share is what is left, divided by those still waiting and rounded up. So the first payees get the remainder.
	shareOf := func(left *model.Expr) *model.Expr {
		return compute(model.Sub, zero, compute(model.FloorDiv, compute(model.Sub, zero, left), waiting))
	}
	holdSum, sum := hold(amount)
	holdPayer, payer := hold(p.from)
	holdPayees, list := hold(payees)
	p.from = payer

	// A negative sum goes to the Pay step whole, to be refused there.
	count := model.NewExpr(model.Len, model.IntType, at, list)
	step := c.payStep(p, c.toExplain(at, compute(model.Min, due, shareOf(due)), sum, count), payee.Read(at))
	step.Payment.Limit, step.Payment.IfShort = shareOf(raised), nil
	if silent {
		step.Say = &model.Template{}
	}
	owed, paid := step.Payment.Owed.Read(at), step.Result().Read(at)
	payOne := model.NewIf(not(c.equal(due, zero, at)), append(c.thenPaid(step),
		assign(due, compute(model.Sub, due, owed)),
		assign(raised, compute(model.Sub, raised, paid)),
		assign(total, compute(model.Add, total, paid)),
		assign(waiting, compute(model.Sub, waiting, whole(1, at))),
	), nil)
	all := c.means(payer, due, model.NewExpr(model.Index, payee.Type, at, list, zero), p.reason, zero)
	return effect{result: total.Var, steps: []*model.Step{
		holdSum[0], assign(due, sum), holdPayer[0], holdPayees[0], assign(total, zero), assign(waiting, count),
		model.NewIf(c.compare(model.Less, zero, waiting, at), []*model.Step{
			model.NewIf(c.compare(model.Less, all.most, due, at), all.short, nil),
			assign(raised, compute(model.Max, zero, compute(model.Min, due, all.most))),
			model.NewEach(at, payee, list, payOne),
		}, nil),
	}}
}

func (c *checker) payStep(p payment, amount, to *model.Expr) *model.Step {
	at := p.amount.Origin()
	pay := &model.Payment{
		Amount: amount, From: c.live(p.from), To: c.live(to), Reason: p.reason,
		Owed: &model.Var{Type: model.MoneyType}, Paid: &model.Var{Type: model.MoneyType},
		Payer: &model.Var{Type: p.from.Type}, Payee: &model.Var{Type: to.Type},
	}
	m := c.means(pay.Payer.Read(at), pay.Owed.Read(at), pay.Payee.Read(at), p.reason, pay.Paid.Read(at))
	pay.Means, pay.IfShort, pay.IfUnpaid = m.most, m.short, m.unpaid
	if len(m.short) > 0 && c.poolsOf(to.Type) != nil { // those steps may delete the payee, and the money would vanish
		stillThere, _ := hold(c.live(pay.Payee.Read(to.At)))
		pay.IfShort = append(pay.IfShort, stillThere...)
	}
	step := &model.Step{Verb: model.Pay, At: at, Payment: pay}
	if p.amount.Op == model.Call {
		step.Name = p.amount.Formula.Name
	}
	return step
}

// thenPaid follows a Pay step with the moment `paid`.
func (c *checker) thenPaid(step *model.Step) []*model.Step {
	at, pay := step.At, step.Payment
	reason := model.Constant(c.game.Payments.Type(), pay.Reason, at)
	paid := c.moments["paid"].happen(at, pay.Payer.Read(at), pay.Payee.Read(at), pay.Paid.Read(at), reason)
	return append([]*model.Step{step}, paid...)
}

// means is the most that a payer can pay, and what happens when that is not enough.
type means struct {
	most          *model.Expr
	short, unpaid []*model.Step
}

// means works out a payer's means. If the payer's entity is not known until the game is played, it tests for each.
func (c *checker) means(payer, owed, creditor *model.Expr, reason int64, paid *model.Expr) means {
	at := payer.At
	m := means{most: whole(0, at)}
	for _, e := range c.declared() {
		if e.account == nil || payer.Type.Entity != e.Entity && !isAnyAccount(payer.Type) {
			continue
		}
		is := isA(payer, e)
		paidFor := model.Constant(c.game.Payments.Type(), reason, at)
		sees := []*model.Expr{payer.As(e.Type()), owed, creditor, paidFor, paid}
		most := e.Balance.Of(sees[0], at)
		if e.account.unlimited {
			most = model.Constant(model.MoneyType, math.MaxInt64, at)
		} else if e.account.overdraft != nil {
			limit := c.convert(c.callFormula(e.account.overdraft, sees[:1], at), model.MoneyType)
			most = c.arithmetic(model.Add, most, c.arithmetic(model.Max, whole(0, at), limit, at), at)
		}
		m.most = model.NewExpr(model.Cond, model.MoneyType, at, is, most, m.most)
		run := func(steps []*model.Step, action *model.Action) []*model.Step {
			if action == nil {
				return steps
			}
			call := model.NewDo(action, at, sees[:len(action.Params)]...)
			return append(steps, model.NewIf(is, []*model.Step{call}, nil))
		}
		m.short, m.unpaid = run(m.short, e.account.short), run(m.unpaid, e.account.unpaid)
	}
	return m
}
