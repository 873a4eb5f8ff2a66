package check

import (
	"cmp"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// account is how an entity pays.
type account struct {
	unlimited     bool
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
	for _, section := range c.root.Items {
		for _, holder := range section.Items {
			if slices.Contains([]string{"events", "kinds", "actions"}, section.Key) && paysWithoutReason(holder) {
				c.reason(cmp.Or(holder.Key, c.str(holder.Get("name"))))
			}
		}
	}
}

func paysWithoutReason(holder *read.Node) bool {
	for n := range holder.Walk() {
		if n.Get("pay") != nil && n.Get("for") == nil {
			return true
		}
	}
	return false
}

func (c *checker) reason(name string) int64 {
	if name == "" {
		return c.game.Payments.Add(model.OtherPayment, diag.OtherPayment)
	}
	if index, found := c.game.Payments.Find(name); found {
		return index
	}
	return c.game.Payments.Add(name, words.Plain(name))
}

// declareAccount reads the account of an entity: the field that holds its money, and what happens when it is short.
func (c *checker) declareAccount(e *entity) {
	n := e.node.Get("account")
	if n == nil {
		return
	}
	c.keys(n, "field", "overdraft", "unlimited", "short", "unpaid")
	balance, ok := lookup(c, c.need(n, "field"), diag.FieldWord, e.fields)
	if !ok {
		return
	}
	if !canBeBalance(balance, n) {
		c.fail(diag.BadBalance.At(n.Get("field").At))
		return
	}
	e.Balance = balance
	e.account = &account{unlimited: c.flag(n.Get("unlimited"))}
	balance.Written = true
	c.account.Balance, c.account.fields[balance.Name] = balance, balance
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

// canBeBalance tells whether a field suits an account. It must be money that every instance has, and have no bound
// that a payment could break.
func canBeBalance(field *model.Var, account *read.Node) bool {
	if field.Type != model.MoneyType || field.Kinds != 0 || field.Max != nil {
		return false
	}
	mayOverdraw := account.Get("overdraft") != nil || account.Get("unlimited") != nil
	return field.Min == nil || field.Min.Word <= 0 && !mayOverdraw
}

// balanceOf reads the balance of what may be any account.
func (c *checker) balanceOf(holder *model.Expr, at diag.Span) *model.Expr {
	return withValue(holder, func(held *model.Expr) *model.Expr {
		balance := model.Constant(model.MoneyType, 0, at)
		for _, e := range c.declared() {
			if e.Balance != nil {
				own := e.Balance.Of(held.As(e.Type()), at)
				balance = model.NewExpr(model.Cond, model.MoneyType, at, isA(held, e), own, balance)
			}
		}
		return balance
	})
}

// isA tests, while playing if need be, that an account is of one entity.
func isA(account *model.Expr, e *entity) *model.Expr {
	if !isAnyAccount(account.Type) {
		return truth(account.Type.Entity == e.Entity, account.At)
	}
	is := model.NewExpr(model.Is, model.BoolType, account.At, account)
	is.Entity = e.Entity
	return is
}
