package compile

import (
	"slices"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// In a game loaded to be explained, working an amount out also gathers its parts, as a tree for the listener. An amount
// may wait in a local, or in a payment while the payer sells something. A second slot, its origin, then holds the
// number of its tree. Origins are in the frame like any local, so they are right however payments nest.

// These bound a tree, which a loop could otherwise double at each pass.
const (
	mostTerms     = 12  // listed in a total
	largestOrigin = 400 // in parts; that of a local is left out beyond it
)

func (c *compiler) explains() bool { return c.traced && c.Game.Explained }

// originOf gives the slot that refers to the tree of a local's value.
func (c *compiler) originOf(local *model.Var) int {
	if c.origins[local] == 0 {
		c.origins[local] = c.temporary()
	}
	return c.origins[local]
}

// amount compiles one that is stored, and is told at once.
func (c *compiler) amount(e *model.Expr) operand {
	value, origin, tell := c.gathering(e), c.originOf(e.Var), tellAmount(e)
	return closure(func(m *machine.Machine) int64 {
		word := value.get(m)
		tell(m, m.Recall(origin))
		return word
	})
}

// gathering compiles an Amount, which leaves its tree at the origin of its Var.
func (c *compiler) gathering(e *model.Expr) operand {
	if sum, _ := e.Share(); sum != nil {
		return c.share(e)
	}
	c.explaining = true
	value, origin := c.expr(e.Operand()), c.originOf(e.Var)
	c.explaining = false
	return closure(func(m *machine.Machine) int64 {
		if m.Listen == nil {
			m.Mem[origin] = 0
			return value.get(m)
		}
		root := &machine.Part{Expr: e, Of: model.Nil}
		m.Gathering = root
		defer func() { m.Gathering = nil }()
		root.Word = value.get(m)
		m.Mem[origin] = m.Remember(root)
		return root.Word
	})
}

// share is gathering for one of the equal shares of a sum.
func (c *compiler) share(e *model.Expr) operand {
	sumLocal, shares := e.Share()
	value, sum, count, origin := c.expr(e.Operand()), c.originOf(sumLocal.Var), c.expr(shares), c.originOf(e.Var)
	return closure(func(m *machine.Machine) int64 {
		word := value.get(m)
		m.Mem[origin] = 0
		if whole := m.Recall(sum); whole != nil {
			share := &machine.Part{Role: machine.Share, Word: word, Of: model.Nil, Count: count.get(m)}
			m.Mem[origin] = m.Remember(share.Add(whole))
		}
		return word
	})
}

func tellAmount(e *model.Expr) func(*machine.Machine, *machine.Part) {
	step := &model.Step{Verb: model.Explain, At: e.At}
	return func(m *machine.Machine, tree *machine.Part) {
		if tree != nil && m.Listen != nil {
			m.Spend(tellingFuel, &e.At)
			m.Listen(machine.Note{Step: step, Who: model.Nil, Only: model.Nil, Why: tree})
		}
	}
}

// explainPayment emits a step that tells how the amount owed came about, then what was paid of it, if that is less.
func (c *compiler) explainPayment(s *model.Step, next int) int {
	if !c.explains() {
		return next
	}
	payer, paid, tell := c.slot(s.Payment.Payer), c.slot(s.Result()), tellAmount(s.Payment.Amount)
	owedOrigin, paidOrigin := c.originOf(s.Payment.Amount.Var), c.originOf(s.Result())
	return c.emit(func(m *machine.Machine) int {
		owed := m.Recall(owedOrigin)
		tell(m, owed)
		m.Mem[paidOrigin] = m.Mem[owedOrigin]
		if owed != nil && m.Mem[paid] < owed.Word {
			shortfall := &machine.Part{Role: machine.Shortfall, Word: m.Mem[paid], Of: m.Mem[payer]}
			m.Mem[paidOrigin] = m.Remember(shortfall.Add(owed))
			tell(m, shortfall)
		}
		return next
	})
}

// keepOrigin emits a step that notes where the value just given to a local came from.
func (c *compiler) keepOrigin(set *model.Step, next int) int {
	if !c.explains() || set.Source == nil { // a step of a guard has no source
		return next
	}
	target, source := set.Source.Assignment.Place, set.Source.Assignment.Value
	if !target.IsLocal() || target.Var.Type.Unit != model.Money {
		return next
	}
	value, origin := c.slot(target.Var), c.originOf(target.Var)
	adds := source.Op == model.Add && source.Type.Base == model.Int && samePlace(source.Left(), target)
	if adds {
		source = source.Right()
	}
	from := 0 // a slot that always holds 0
	if source.Op == model.Amount || source.IsLocal() {
		from = c.originOf(source.Var)
	}
	return c.emit(func(m *machine.Machine) int {
		if adds && m.Listen != nil {
			m.Mem[origin] = m.Remember(total(m.Mem[value], m.Recall(origin), m.Recall(from)))
		} else {
			m.Mem[origin] = m.Mem[from] * model.BoolWord(!adds)
		}
		return next
	})
}

// total gives the tree of a sum that has gained a term. The trees of what it was and of that term may be nil.
func total(word int64, before, term *machine.Part) *machine.Part {
	terms := []*machine.Part{before, term}
	if before != nil && before.Role == machine.Total {
		terms = append(slices.Clip(before.Parts), term)
	}
	sum := &machine.Part{Role: machine.Total, Word: word, Of: model.Nil}
	for _, term := range terms {
		if term != nil && len(sum.Parts) < mostTerms && sum.Size+term.Size < largestOrigin {
			sum.Add(term)
		}
	}
	return sum
}

// forgetAmounts emits a step that drops the trees, at a point where no local refers to one.
func (c *compiler) forgetAmounts(next int) int {
	if !c.explains() {
		return next
	}
	return c.emit(func(m *machine.Machine) int {
		m.Explained = nil
		return next
	})
}

// gathered has a value add itself to the amount being explained, if it is one that a reader would ask about: a name,
// a formula, or the outcome of going through a list, but not each item of it.
func (c *compiler) gathered(e *model.Expr, value operand) operand {
	named := slices.Contains([]model.Op{model.Read, model.Call, model.Inherited, model.Brackets}, e.Op)
	opaque := e.Op.Has(model.Walks) || e.Op == model.Len || e.Op == model.Field
	if !named && !opaque || e.Op == model.Read && e.Var.Internal() && e.Type.Unit != model.Money {
		return value
	}
	isList := e.Type.Base == model.List
	isDeclaredList := e.Op == model.Read && e.Type.ListDepth() == 1 && e.Var.Global && e.Var.Start != nil
	shown := e.Type.Base != model.Ref && (!isList || isDeclaredList)
	of, origin := c.constant(model.Nil), 0
	if len(e.Args) == 1 && isNamedInstance(e.Operand()) {
		of = c.translate(e.Operand()) // the p of p.cash, which the story does not name
	}
	if e.IsLocal() {
		origin = c.originOf(e.Var)
	}
	return closure(func(m *machine.Machine) int64 {
		parent := m.Gathering
		if parent == nil {
			return value.get(m)
		}
		part := &machine.Part{Expr: e, Of: of.get(m)}
		m.Gathering = part
		if opaque || !shown {
			m.Gathering = nil
		}
		m.Spend(tellingFuel, &e.At)
		part.Word = value.get(m)
		m.Gathering = parent
		if !shown {
			return part.Word
		}
		if isList && part.Word != model.Nil {
			part.Items = slices.Clone(m.Items(part.Word))
		}
		if tree := m.Recall(origin); tree != nil && tree.Size <= largestOrigin {
			part.Add(tree)
		}
		parent.Add(part)
		return part.Word
	})
}

// isNamedInstance tells a name for an instance, other than that of its entity.
func isNamedInstance(e *model.Expr) bool {
	if e.Op == model.Live {
		e = e.Operand()
	}
	return e.Op == model.Read && e.Type.Base == model.Ref && e.Var.Name != e.Type.Entity.Name
}

// explainedRounding works the number out once in floats, for its parts, and again precisely, for the result.
func (c *compiler) explainedRounding(e *model.Expr) operand {
	parts := c.expr(e.Operand())
	c.explaining = false
	rounded := c.rounding(e)
	c.explaining = true
	return closure(func(m *machine.Machine) int64 {
		parent := m.Gathering
		if parent != nil {
			parts.get(m)
		}
		m.Gathering = nil
		result := rounded.get(m)
		m.Gathering = parent
		return result
	})
}
