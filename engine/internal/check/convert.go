package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file holds the rules of types: which converts to which, and what type two values have in common.

// convert makes e fit a type, with a test while playing where the types alone cannot tell.
func (c *checker) convert(e *model.Expr, want model.Type) *model.Expr {
	have := e.Type
	switch {
	case have.Base == model.Invalid || want.Base == model.Invalid:
		return invalid(e.At)
	case have.Base == model.Nothing && (want.Optional || want.Base == model.Nothing):
		return e.As(want)
	case have.Base == model.Text && (want.Base == model.Enum || want.Base == model.Ref) && e.Op == model.Cond:
		return e.With(e.Condition(), c.convert(e.Then(), want), c.convert(e.Else(), want)).As(want)
	case have.Base == model.List && want.Base == model.List && e.Op == model.Cond &&
		!assignable(have, want) && !have.Optional:
		return e.With(e.Condition(), c.convert(e.Then(), want), c.convert(e.Else(), want)).As(want.Required())
	case have.Base == model.Text && want.Base == model.Enum && e.Op == model.Let:
		return e.With(e.Value(), c.convert(e.Body(), want)).As(want)
	case have.Base == model.Text && want.Base == model.Enum && want.Optional &&
		e.Op == model.Const && e.Word == model.Nil:
		return e.As(want)
	case have.Optional && !want.Optional:
		return c.convert(present(e), want)
	case have.Optional && !assignable(have, want):
		return withValue(e, func(value *model.Expr) *model.Expr {
			converted := c.convert(value.As(have.Required()), want)
			none := model.Constant(want, model.Nil, e.At)
			return model.NewExpr(model.Cond, converted.Type.OrNil(), e.At, isNil(value), none, converted)
		})
	case assignable(have, want):
		if have.Base == model.Ref { // what is known of the instance still holds
			return e
		}
		want.Optional = have.Optional
		return e.As(want)
	}
	if converted := c.recast(e, want.Required()); converted != nil {
		return converted
	}
	problem := diag.WrongType.At(e.At, want.Describe(), have.Describe())
	if have.Base == model.Text && e.Op == model.Const && want.Base != model.List {
		problem.Hint(diag.DropQuotes)
	}
	return c.fail(problem)
}

// assignable tells whether each value of one type is also a value of the other, with no conversion.
func assignable(have, want model.Type) bool {
	switch {
	case have.Base != want.Base:
		return false
	case have.Base == model.Enum:
		return have.Enum == want.Enum
	case have.Base == model.Ref:
		return have.Entity == want.Entity && want.Kinds.Covers(have.Kinds) ||
			isAnyAccount(want) && have.Entity.Balance != nil
	case have.Base == model.List && have.Item != nil: // the empty list, which has no item type, fits any list
		return want.Item != nil && assignable(*have.Item, *want.Item) && (want.Item.Optional || !have.Item.Optional)
	}
	return true
}

// recast converts a value that is not nil to a type that is stored differently. It gives nil if there is no way to.
func (c *checker) recast(e *model.Expr, want model.Type) *model.Expr {
	apply := func(op model.Op) *model.Expr { return model.NewExpr(op, want, e.Origin(), e) }
	switch have := e.Type; {
	case have.Base == model.Int && want.Base == model.Float:
		return apply(model.ToFloat).Placed(e.At)
	case have.Base == model.Float && want.Base == model.Int && want.Unit == model.Money:
		return apply(model.Round)
	case have.Base == model.Float && want.Base == model.Int:
		return apply(model.Whole)
	case have.Base == model.Text && want.Base == model.Enum && e.Op == model.Const:
		return c.member(want.Enum, c.game.Texts.Text(e.Word).En, e.At)
	case have.Base == model.Text && want.Base == model.Enum:
		return c.namedMember(e, want)
	case have.Base == model.Text && want.Base == model.Ref && e.Op == model.Const && want.Entity.Code != nil:
		return c.instanceCalled(c.entityOf(want), c.game.Texts.Text(e.Word).En, want, e.At)
	case have.Base == model.Enum && want.Base == model.Text:
		for _, name := range have.Enum.Members { // now, since a game's texts must not change once it is shared
			c.literal(words.Plain(name), e.At)
		}
		return apply(model.EnumText)
	case have.Base == model.Enum && want.Base == model.Enum:
		return c.sameMember(e, want)
	case have.Base == model.Ref && want.Base == model.Ref:
		overlap := have.Entity == want.Entity && (have.Kinds == 0 || have.Kinds&want.Kinds != 0)
		if overlap || isAnyAccount(have) && want.Entity.Balance != nil {
			return model.NewExpr(model.Narrow, want, e.Origin(), c.live(e))
		}
	case have.Base == model.List && want.Base == model.List && want.Item != nil:
		return c.convertItems(e, *want.Item)
	}
	return nil
}

// sameMember converts a member of an enumeration to that of the same name in another, or gives nil if some lack one.
func (c *checker) sameMember(e *model.Expr, want model.Type) *model.Expr {
	var counterparts []*model.Expr
	for _, name := range e.Type.Enum.Members {
		index := slices.Index(want.Enum.Members, name)
		if index < 0 {
			return nil
		}
		counterparts = append(counterparts, model.Constant(want, int64(index), e.At))
	}
	table := model.NewExpr(model.MakeList, model.ListOf(want), e.At, counterparts...)
	return model.NewExpr(model.Index, want, e.At, table, e.As(model.IntType))
}

// namedMember converts a text that is taken from a list of names, such as the face of a die. It gives nil for any other.
func (c *checker) namedMember(e *model.Expr, want model.Type) *model.Expr {
	names := c.listBehind(e)
	isWorkedOut := func(name *model.Expr) bool { return name.Op != model.Const }
	if names == nil || names.Op != model.MakeList || slices.ContainsFunc(names.Args, isWorkedOut) {
		return nil
	}
	members := c.convertItems(names, want)
	if isInvalid(members.Args...) {
		return invalid(e.At)
	}
	each := &model.Var{Type: e.Type}
	return withValue(e, func(name *model.Expr) *model.Expr {
		isNamed := c.equal(each.Read(e.At), name, e.At)
		position := model.Bind(model.FindIndex, model.IntType.OrNil(), e.At, each, names, isNamed)
		return model.NewExpr(model.Index, want, e.At, members, present(position))
	})
}

// listBehind gives the list of which e is an item, or nil if none is known.
func (c *checker) listBehind(e *model.Expr) *model.Expr {
	switch e.Op {
	case model.Index:
		return e.List()
	case model.Unwrap:
		return c.listBehind(e.Operand())
	case model.Read:
		return c.takenFrom[e.Var]
	}
	return nil
}

func (c *checker) convertItems(list *model.Expr, item model.Type) *model.Expr {
	if list.Op != model.MakeList {
		each := &model.Var{Type: *list.Type.Item}
		return model.Bind(model.Map, model.ListOf(item), list.At, each, list, c.convert(each.Read(list.At), item))
	}
	items := make([]*model.Expr, len(list.Args))
	for i, arg := range list.Args {
		items[i] = c.convert(arg, item)
	}
	return list.With(items...).As(model.ListOf(item))
}

func (c *checker) member(of *model.Enumeration, name string, at diag.Span) *model.Expr {
	index, found := of.Find(name)
	if !found {
		return c.fail(unknownMember(of, name, at))
	}
	return model.Constant(of.Type(), index, at)
}

// unknownMember offers the members as a file in each language may name them.
func unknownMember(of *model.Enumeration, name string, at diag.Span) *diag.Problem {
	var french []string
	for _, label := range of.Labels {
		french = append(french, label.Fr)
	}
	problem := diag.UnknownMember.At(at, words.Quote(name))
	if nearest, near := words.Nearest(name, slices.Concat(of.Members, french)); near {
		return problem.Means(name, nearest)
	}
	return problem.Hint(diag.ChooseFrom, words.Text{En: words.Choices(of.Members).En, Fr: words.Choices(french).Fr})
}

// unify finds the type that both expressions convert to.
func (c *checker) unify(a, b model.Type) (t model.Type, ok bool) {
	if a.Base > b.Base {
		a, b = b, a
	}
	t = b
	t.Optional = a.Optional || b.Optional || a.Base == model.Nothing && b.Base != model.Nothing
	switch {
	case a.Base == model.Invalid:
		return a, true
	case a.Base == model.Nothing: // nil takes the other type
	case a.Base == model.Text && (b.Base == model.Enum || b.Base == model.Ref && b.Entity.Code != nil):
		// The text names a member or an instance.
	case a.IsNumber() && b.IsNumber():
		t.Unit = sumUnit(a.Unit, b.Unit)
	case a.Base != b.Base:
		return t, false
	case a.Base == model.Enum && a.Enum != b.Enum:
		t.Base, t.Enum = model.Text, nil
	case a.Base == model.Ref && a.Entity != b.Entity:
		t.Entity, t.Kinds = c.account.Entity, 0
		return t, a.Entity.Balance != nil && b.Entity.Balance != nil
	case a.Base == model.Ref && (a.Kinds == 0 || b.Kinds == 0):
		t.Kinds = 0
	case a.Base == model.Ref:
		t.Kinds = a.Kinds | b.Kinds
	case a.Base == model.List && b.Item == nil:
		t.Item = a.Item
	case a.Base == model.List && a.Item != nil:
		item, ok := c.unify(*a.Item, *b.Item)
		t.Item = &item
		return t, ok
	}
	return t, true
}

// alike converts expressions to their common type. An enumeration meets a text that is not a literal as a text.
func (c *checker) alike(exprs ...*model.Expr) ([]*model.Expr, model.Type) {
	common, freeText := exprs[0].Type, false
	for _, e := range exprs {
		next, ok := c.unify(common, e.Type)
		if !ok {
			c.fail(diag.Mismatch.At(exprs[0].At.Cover(e.At), common.Describe(), e.Type.Describe()))
			next = model.Type{}
		}
		common = next
		freeText = freeText || e.Type.Base == model.Text && !isLiteralText(e)
	}
	if freeText && common.Base == model.Enum {
		common.Base, common.Enum = model.Text, nil
	}
	converted := make([]*model.Expr, len(exprs))
	for i, e := range exprs {
		converted[i] = c.convert(e, common)
	}
	if isInvalid(converted...) {
		common = model.Type{}
	}
	return converted, common
}

func isLiteralText(e *model.Expr) bool {
	return e.Op == model.Const || e.Op == model.Cond && isLiteralText(e.Then()) && isLiteralText(e.Else())
}

// present unwraps an optional value. While playing, it is an error if that value is nil.
func present(e *model.Expr) *model.Expr {
	if !e.Type.Optional {
		return e
	}
	return model.NewExpr(model.Unwrap, e.Type.Required(), e.Origin(), e)
}

func isNil(e *model.Expr) *model.Expr { return model.NewExpr(model.IsNil, model.BoolType, e.At, e) }

func not(e *model.Expr) *model.Expr { return model.NewExpr(model.Not, e.Type, e.At, e) }

// withValue evaluates value once, for a body that uses it several times.
func withValue(value *model.Expr, body func(*model.Expr) *model.Expr) *model.Expr {
	held := &model.Var{Type: value.Type}
	result := body(held.Read(value.At))
	return model.Bind(model.Let, result.Type, result.At, held, value, result)
}

// number checks that e is a number, and unwraps it.
func (c *checker) number(e *model.Expr) *model.Expr {
	if !e.Type.IsNumber() {
		return c.convert(e, model.NumberType)
	}
	return present(e)
}

// list checks that e is a list, and unwraps it. It also gives the type of its items.
func (c *checker) list(e *model.Expr) (*model.Expr, model.Type) {
	switch {
	case e.Type.Base == model.Invalid:
		return e, model.Type{}
	case e.Type.Base != model.List:
		return c.fail(diag.WrongType.At(e.At, diag.AList, e.Type.Describe())), model.Type{}
	case e.Type.Item == nil:
		return present(e).As(model.ListOf(model.IntType)), model.IntType
	}
	return present(e), *e.Type.Item
}

func whole(n int64, at diag.Span) *model.Expr { return model.Constant(model.IntType, n, at) }

func truth(b bool, at diag.Span) *model.Expr {
	return model.Constant(model.BoolType, model.BoolWord(b), at)
}
