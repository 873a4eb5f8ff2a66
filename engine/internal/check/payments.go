package check

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// account is how an entity pays.
type account struct {
	overdraft     *formula      // nil if it may not go below zero
	short, unpaid *model.Action // nil if nothing happens
}

// declarePayments lists what money can be paid for: the labelled reasons, then any other that a step gives.
func (c *checker) declarePayments() {
	c.game.Payments = &model.Enumeration{}
	c.declareType("payment", c.root.At, c.game.Payments.Type())
	for _, n := range c.entries(c.root.Get("payments")) {
		c.game.Payments.Add(words.Clean(n.Key), c.text(n))
	}
	for n := range c.root.Walk() {
		if reason := n.Get("for"); reason.Is(read.String) && n.Get("pay") != nil {
			c.reason(c.str(reason))
		}
	}
}

func (c *checker) reason(name string) int64 {
	if index, found := c.game.Payments.Find(name); found {
		return index
	}
	return c.game.Payments.Add(name, words.Plain(name))
}

func (c *checker) declareAccount(e *entity) {
	n := e.node.Get("account")
	if n == nil {
		return
	}
	c.keys(n, "field", "overdraft", "short", "unpaid")
	balance, ok := lookup(c, c.need(n, "field"), diag.FieldWord, e.fields)
	if !ok {
		return
	}
	if balance.Type != model.MoneyType || balance.Kinds != 0 || balance.Max != nil || balance.Min != nil && (balance.Min.Word > 0 || n.Get("overdraft") != nil) {
		c.fail(diag.BadBalance.At(n.Get("field").At))
		return
	}
	e.Balance, balance.Written, e.account = balance, true, &account{}
	if c.account.Balance == nil { // every balance is at the same place in its record, so one field reads them all
		c.account.Balance, c.account.fields[balance.Name] = balance, balance
	}
	self := &model.Var{Name: e.Name, At: n.KeyAt, Type: e.Type()}
	if overdraft := n.Get("overdraft"); overdraft != nil {
		e.account.overdraft = c.newFormula(overdraft, []*model.Var{self})
	}
	sees := []*model.Var{
		self, {Name: "owed", Type: model.MoneyType}, {Name: "creditor", Type: c.account.Type()},
		{Name: "reason", Type: c.game.Payments.Type()}, {Name: "paid", Type: model.MoneyType},
	}
	if steps := n.Get("short"); steps != nil {
		e.account.short = c.newAction(e.Name+".short", sees[:4], steps, "")
	}
	if steps := n.Get("unpaid"); steps != nil {
		e.account.unpaid = c.newAction(e.Name+".unpaid", sees, steps, "")
	}
}

func (c *checker) pay(n *read.Node, s scope) effect {
	reason := s.reason
	if given := n.Get("for"); given != nil {
		reason = c.str(given)
	}
	written := c.amount(n.Get("pay"), s, model.MoneyType)
	amount, from := c.convert(written, model.MoneyType), c.typed(c.need(n, "from"), s, c.account.Type())
	payment := func(amount, from, to *model.Expr) *model.Step {
		step := c.payment(amount, from, to, c.reason(reason), written.Origin())
		if written.Op == model.Call {
			step.Name = written.Formula.Name
		}
		return step
	}
	if n.Get("among") == nil {
		step := payment(amount, from, c.typed(c.need(n, "to"), s, c.account.Type()))
		return effect{steps: []*model.Step{step}, result: step.Vars[3], told: step}
	}
	if to := n.Get("to"); to != nil {
		c.fail(diag.ToOrAmong.At(to.KeyAt))
	}
	payees, payee := c.list(c.expr(n.Get("among"), s))
	if payees.Op != model.MakeList || len(payees.Args) > 0 {
		payee = c.convert((&model.Var{Type: payee}).Read(payees.At), c.account.Type()).Type
	}
	if payee.Base != model.Ref {
		return effect{result: &model.Var{Type: model.MoneyType}}
	}
	return c.share(amount, from, payees, n.Get("say") != nil, payment)
}

// share pays equal shares. Each is what is left divided by those still to pay, rounded up, so the first ones get the
// units left over.
func (c *checker) share(amount, from, payees *model.Expr, silent bool, payment func(amount, from, to *model.Expr) *model.Step) effect {
	at := amount.At
	left, waiting := &model.Var{Type: model.MoneyType, Written: true}, &model.Var{Type: model.IntType, Written: true}
	total, payee := &model.Var{Type: model.MoneyType, Written: true}, &model.Var{Type: *payees.Type.Item}
	holdPayer, payer := hold(from)
	holdPayees, list := hold(payees)
	negated := func(e *model.Expr) *model.Expr { return c.arithmetic(model.Sub, whole(0, at), e, at) }
	// Rounding up would turn a small negative amount into shares of nothing, which must be an error instead.
	share := model.NewExpr(model.Cond, model.MoneyType, at, c.compare(model.Less, left.Read(at), whole(0, at), at), left.Read(at),
		negated(c.arithmetic(model.FloorDiv, negated(left.Read(at)), waiting.Read(at), at)))
	step := payment(share, payer, present(payee.Read(at)))
	if silent {
		step.Say = &model.Template{}
	}
	update := func(v *model.Var, op model.Op, by *model.Expr) *model.Step {
		return assign(v.Read(at), c.arithmetic(op, v.Read(at), by, at))
	}
	return effect{result: total, steps: []*model.Step{
		assign(left.Read(at), amount), holdPayer[0], holdPayees[0],
		assign(waiting.Read(at), model.NewExpr(model.Len, model.IntType, at, list)), assign(total.Read(at), whole(0, at)),
		{Verb: model.Each, At: at, Args: []*model.Expr{list}, Vars: []*model.Var{payee}, Blocks: [][]*model.Step{{
			step, update(left, model.Sub, step.Vars[0].Read(at)), update(waiting, model.Sub, whole(1, at)),
			update(total, model.Add, step.Vars[3].Read(at)),
		}}},
	}}
}

// payment builds a Pay step, with what each account that the payer may turn out to be does when it lacks the money.
func (c *checker) payment(amount, from, to *model.Expr, reason int64, at diag.Span) *model.Step {
	owed, payer, payee, paid := &model.Var{Type: model.MoneyType}, &model.Var{Type: from.Type}, &model.Var{Type: to.Type}, &model.Var{Type: model.MoneyType}
	step := &model.Step{Verb: model.Pay, At: at, Word: reason, Vars: []*model.Var{owed, payer, payee, paid}, Blocks: make([][]*model.Step, 2)}
	overdraft := whole(0, at)
	for _, e := range c.declared() {
		if e.account == nil || from.Type.Entity != e.Entity && !isAnyAccount(from.Type) {
			continue
		}
		is := truth(true, at)
		if isAnyAccount(from.Type) {
			is = model.NewExpr(model.Is, model.BoolType, at, payer.Read(at))
			is.Word = e.ID
		}
		sees := []*model.Expr{
			payer.Read(at).As(e.Type()), owed.Read(at), payee.Read(at), model.Constant(c.game.Payments.Type(), reason, at), paid.Read(at),
		}
		if e.account.overdraft != nil {
			limit := c.convert(c.callFormula(e.account.overdraft, sees[:1], at), model.MoneyType)
			overdraft = model.NewExpr(model.Cond, model.MoneyType, at, is, limit, overdraft)
		}
		for i, action := range []*model.Action{e.account.short, e.account.unpaid} {
			if action != nil {
				step.Blocks[i] = append(step.Blocks[i], branch(is, []*model.Step{doStep(action, at, sees[:len(action.Params)]...)}, nil))
			}
		}
	}
	step.Args = []*model.Expr{amount, from, to, overdraft}
	return step
}
