package compile

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// walker goes through a list, working a value out for each item.
type walker struct {
	list, value    operand
	item, position int // slots
	cost           int
	keepsLists     bool // the values are lists, so what they are made of must stay on the heap
	at             *diag.Span
}

func (w *walker) begin(m *machine.Machine) []int64 {
	items := m.Items(w.list.get(m))
	m.Spend(len(items)*w.cost, w.at)
	return items
}

func (w *walker) visit(m *machine.Machine, i int, item int64) int64 {
	m.Mem[w.item], m.Mem[w.position] = item, int64(i)
	top := len(m.Heap)
	value := w.value.get(m)
	if !w.keepsLists {
		m.Release(top)
	}
	return value
}

func (c *compiler) walk(e *model.Expr) operand {
	if lookup := c.lookup(e); lookup != nil {
		return closure(lookup)
	}
	return closure(c.scan(e))
}

func (c *compiler) scan(e *model.Expr) machine.Eval {
	w := &walker{list: c.expr(e.List()), item: c.slot(e.Var), cost: e.CostPerItem(), at: &e.At}
	w.keepsLists = e.Body().Type.Base == model.List
	if e.Position != nil {
		w.position = c.slot(e.Position)
	} else {
		w.position = c.temporary()
	}
	w.value = c.expr(e.Body())
	switch e.Op {
	case model.Filter:
		return c.filter(e, w)
	case model.Map:
		return build(w.at, func(m *machine.Machine) {
			for i, item := range w.begin(m) {
				value := w.visit(m, i, item)
				m.Scratch = append(m.Scratch, value)
			}
		})
	case model.Sum:
		return w.sum(e.Type)
	case model.Find, model.FindIndex:
		return w.find(e.Op == model.FindIndex)
	case model.Highest:
		return w.best(e.Body().Type.Order(), 1)
	case model.Lowest:
		return w.best(e.Body().Type.Order(), -1)
	}
	if e.Descending {
		return w.sort(e.Body().Type.Order(), -1)
	}
	return w.sort(e.Body().Type.Order(), 1)
}

func (c *compiler) filter(e *model.Expr, w *walker) machine.Eval {
	// "Those whose field is x" is how a game finds what someone owns, and needs no call for each item.
	field, other := e.Body().FieldTest(e.Var)
	if field != nil && other.IsTrivial() && e.Position == nil && other.Type.EqualAsWords() && !c.starting {
		offset, wanted := int64(c.Layout.Of(field)), c.expr(other)
		return build(w.at, func(m *machine.Machine) {
			items, word := w.begin(m), wanted.get(m)
			for _, item := range items {
				if m.Mem[item+offset] == word {
					m.Scratch = append(m.Scratch, item)
				}
			}
		})
	}
	return build(w.at, func(m *machine.Machine) {
		for i, item := range w.begin(m) {
			if w.visit(m, i, item) != 0 {
				m.Scratch = append(m.Scratch, item)
			}
		}
	})
}

func (w *walker) sum(t model.Type) machine.Eval {
	if t.Base == model.Float {
		return func(m *machine.Machine) int64 {
			sum := 0.0
			for i, item := range w.begin(m) {
				sum = model.DecimalSum(sum, model.AsFloat(w.visit(m, i, item)))
			}
			return finite(sum, w.at)
		}
	}
	return func(m *machine.Machine) (sum int64) {
		for i, item := range w.begin(m) {
			sum = add(sum, w.visit(m, i, item), w.at)
		}
		return sum
	}
}

func (w *walker) find(index bool) machine.Eval {
	return func(m *machine.Machine) int64 {
		items := m.Items(w.list.get(m))
		for i, item := range items {
			m.Spend(w.cost, w.at)
			switch found := w.visit(m, i, item) != 0; {
			case found && index:
				return int64(i)
			case found:
				return item
			}
		}
		return model.Nil
	}
}

// best finds the item whose value compares in one direction with all the others'; ties go to the first.
func (w *walker) best(compare func(a, b int64) int, direction int) machine.Eval {
	return func(m *machine.Machine) (best int64) {
		items := w.begin(m)
		if len(items) == 0 {
			machine.Fault(diag.EmptyList.At(*w.at))
		}
		var record int64
		for i, item := range items {
			if value := w.visit(m, i, item); i == 0 || compare(value, record) == direction {
				best, record = item, value
			}
		}
		return best
	}
}

// sortCost stands for the logarithm in the cost of sorting.
const sortCost = 8

func (w *walker) sort(compare func(a, b int64) int, direction int) machine.Eval {
	return build(w.at, func(m *machine.Machine) {
		items := w.begin(m)
		m.Spend(sortCost*len(items), w.at)
		mark := len(m.Scratch)
		for i, item := range items {
			value := w.visit(m, i, item)
			m.Scratch = append(m.Scratch, value)
		}
		pushRange(m, 0, int64(len(items)-1), w.at)
		values, indexes := m.Scratch[mark:mark+len(items)], m.Scratch[mark+len(items):]
		slices.SortFunc(indexes, func(a, b int64) int {
			if c := compare(values[a], values[b]); c != 0 {
				return direction * c
			}
			return int(a - b)
		})
		for i, index := range indexes {
			values[i] = items[index]
		}
		m.Scratch = m.Scratch[:mark+len(items)]
	})
}
