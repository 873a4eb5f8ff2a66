package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file checks the verbs `create` and `delete`. Both become ordinary writes, so the back ends know nothing of
// them, and bounds and caches follow as they do any other write.

// create takes a free record, gives each field its value, and only then adds the instance to its list.
func (c *checker) create(n *read.Node, s scope) effect {
	name := n.Get("create")
	e := c.entityToCreate(name)
	if e == nil {
		return effect{result: &model.Var{}}
	}
	at, with := name.At, n.Get("with")
	made := &model.Var{Type: e.Type()}
	values := map[*model.Var]*model.Expr{}
	if e.Kind != nil {
		values[e.Kind] = c.kindToCreate(e, n)
		if isInvalid(values[e.Kind]) {
			return effect{result: &model.Var{}}
		}
		made.Type.Kinds = 1 << values[e.Kind].Word
	}
	self := made.Read(at)
	given := c.readWith(e, with, self.Type, s, values)
	if given {
		c.addStartValues(e, self, values)
	}
	if balance := values[e.Balance]; balance != nil && !balance.IsConst(0) {
		c.noteMinting(at, s)
	}

	steps := takeRecord(e, self)
	for _, field := range inOrderOfNeed(e, values, with) {
		steps = append(steps, assign(field.Of(self, at), values[field]))
	}
	all := e.All.Read(at)
	steps = append(steps, assign(all, c.appended(all, self)))
	return effect{steps: append(steps, c.relistKinds(e, at)...), result: made}
}

func (c *checker) entityToCreate(name *read.Node) *entity {
	for _, e := range c.declared() {
		if name.Is(read.String) && e.list == name.Text && c.entities[name.Text] == nil {
			problem := diag.Unknown.At(name.At, diag.EntityWord, words.Quote(name.Text))
			c.fail(problem.Means(name.Text, e.Name))
			return nil
		}
	}
	e, known := lookup(c, name, diag.EntityWord, c.entities)
	if !known || !c.hasPool(e, name.At) {
		return nil
	}
	return e
}

// hasPool refuses an entity whose instances are fixed.
func (c *checker) hasPool(e *entity, at diag.Span) bool {
	switch {
	case e.Pool != nil:
		return true
	case e.node.Get("max") != nil: // what is wrong with it has been reported
	case e.list != "" && e.node.Get("grid") == nil && e.node.Get("joins") == nil:
		c.fail(diag.FixedEntity.At(at, words.Quote(e.Name)).Hint(diag.DeclareMax, words.Plain(e.Name)))
	default:
		c.fail(diag.FixedEntity.At(at, words.Quote(e.Name)))
	}
	return false
}

// kindToCreate reads the kind, which is a name and not an expression, since it decides which fields there are.
func (c *checker) kindToCreate(e *entity, n *read.Node) *model.Expr {
	kind := n.Get("with").Get("kind")
	switch {
	case kind == nil:
		return c.fail(diag.MissingField.At(n.Get("create").At, e.Noun, words.Quote("kind")).Hint(diag.GiveItWith))
	case !c.shaped(kind, read.String, diag.AText):
		return invalid(kind.At)
	}
	return c.member(e.Kind.Type.Enum, kind.Text, kind.At)
}

// readWith adds the values that `with` gives, and tells whether all its keys are fields.
func (c *checker) readWith(
	e *entity, with *read.Node, t model.Type, s scope, values map[*model.Var]*model.Expr,
) (sound bool) {
	sound = with == nil || with.Is(read.Table)
	for _, entry := range c.entries(with) {
		field := e.fields[entry.Key]
		switch {
		case field == nil && e.derived[entry.Key] == nil, field != nil && !field.Kinds.Covers(t.Kinds):
			problem := diag.UnknownField.At(entry.KeyAt, t.Describe(), words.Quote(entry.Key))
			c.fail(orDeclare(problem.Suggest(entry.Key, namesOfKinds(e.fields, t.Kinds)), e, entry.Key))
			sound = false
		case field == nil || field == e.Index || field == e.Code:
			c.fail(diag.NotSettable.At(entry.KeyAt, words.Quote(entry.Key)))
		case field != e.Kind:
			values[field] = c.convert(c.newValue(entry, s, field.Type), field.Type)
		}
	}
	return sound
}

// addStartValues completes the values of a new instance. A field's `start` is evaluated as the instance is created.
func (c *checker) addStartValues(e *entity, self *model.Expr, values map[*model.Var]*model.Expr) {
	at := self.At
	for _, field := range e.Fields {
		has, start := field.Kinds.Covers(self.Type.Kinds), c.starts[field]
		switch {
		case values[field] != nil || field == e.Index || field.Internal():
		case field == e.Title || field == e.Code:
			values[field] = c.literal(words.Text{}, at)
		case has && start != nil:
			values[field] = c.start(start, scope{}.with(e.Name, self), field.Type)
		case has && !field.Type.Optional:
			c.fail(diag.MissingField.At(at, self.Type.Describe(), words.Quote(field.Name)).Hint(diag.GiveItWith))
		default:
			values[field] = model.Constant(field.Type.OrNil(), model.Nil, at)
		}
	}
}

// inOrderOfNeed lists the fields that have a value, each after those that its `start` reads. What `with` gives cannot
// see the new instance. A loop among start values is reported when the game's own are computed.
func inOrderOfNeed(e *entity, values map[*model.Var]*model.Expr, with *read.Node) (order []*model.Var) {
	seen := map[*model.Var]bool{}
	var visit func(*model.Var)
	visit = func(field *model.Var) {
		if seen[field] || values[field] == nil {
			return
		}
		seen[field] = true
		reads := model.NewReads()
		if with.Get(field.Name) == nil {
			reads.Expr(values[field])
		}
		for _, other := range e.Fields {
			if reads.Vars[other] {
				visit(other)
			}
		}
		order = append(order, field)
	}
	for _, field := range slices.Concat([]*model.Var{e.Kind}, e.Fields) {
		visit(field)
	}
	return order
}

// takeRecord gives the steps that find room for an instance, and put its handle in a local.
func takeRecord(e *entity, self *model.Expr) []*model.Step {
	pool, at := e.Pool, self.At
	compute := func(op model.Op, a, b *model.Expr) *model.Expr { return model.NewExpr(op, model.IntType, at, a, b) }
	free, index := pool.FirstFree.Read(at), pool.NextIndex.Read(at)
	following := compute(model.Add, index, whole(1, at))
	handle := compute(model.Add, compute(model.Mul, following, whole(model.HandleUnit, at)), free.As(model.IntType))
	occupant := pool.Occupant.Of(self, at)
	message := diag.PoolFull.Given(words.Quote(e.list), words.Count(pool.Capacity), words.Plain(e.Name))
	return []*model.Step{
		refuseIf(isNil(free), message),
		assign(self, handle),
		assign(free, occupant),
		assign(occupant, self.As(model.IntType)),
		assign(e.Index.Of(self, at), index),
		assign(index, following),
	}
}

// refuseIf is a step that fails if a condition holds. The message tells the values.
func refuseIf(condition *model.Expr, message diag.Message, values ...*model.Expr) *model.Step {
	failing, _ := hold(model.NewFailure(message, model.BoolType, condition.At, values...))
	return model.NewIf(condition, failing, nil)
}

func (c *checker) relistKinds(e *entity, at diag.Span) (steps []*model.Step) {
	for _, list := range c.kindLists(e) {
		steps = append(steps, assign(list.Read(at), list.Start))
	}
	return steps
}

// delete removes an instance, or each instance of a list.
func (c *checker) delete(n *read.Node, s scope) effect {
	target := present(c.expr(n.Get("delete"), s))
	at, t := target.At, target.Type
	if t.Base == model.List && t.Item != nil {
		t = t.Item.Required()
	}
	e := c.entityOf(t)
	switch {
	case isInvalid(target):
		return effect{}
	case e == nil || e == c.account:
		c.fail(diag.WrongType.At(at, diag.ACreatedInstance, target.Type.Describe()))
		return effect{}
	case !c.hasPool(e, at):
		return effect{}
	case target.Type.Base != model.List:
		return effect{steps: append(c.freeRecord(e, target), c.relistKinds(e, at)...)}
	}
	item := &model.Var{Type: *target.Type.Item}
	each := model.NewEach(at, item, target, c.freeRecord(e, present(item.Read(at)))...)
	return effect{steps: append([]*model.Step{each}, c.relistKinds(e, at)...)}
}

func (c *checker) freeRecord(e *entity, instance *model.Expr) []*model.Step {
	pool, at := e.Pool, instance.At
	steps, self := hold(pool.Live(instance))
	if e.Balance != nil {
		balance := e.Balance.Of(self, at)
		steps = append(steps, refuseIf(not(c.equal(balance, whole(0, at), at)), diag.DeletesMoney, self, balance))
	}
	all, free := e.All.Read(at), pool.FirstFree.Read(at)
	address := model.NewExpr(model.Rem, model.IntType, at, self.As(model.IntType), whole(model.HandleUnit, at))
	return append(steps,
		assign(all, model.NewExpr(model.Without, all.Type, at, self, all)),
		assign(pool.Occupant.Of(self, at), free),
		assign(free, address))
}
