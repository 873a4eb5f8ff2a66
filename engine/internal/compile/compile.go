// Package compile lowers a game to closures over slots, and to a flat array of steps.
//
// Go does not inline calls inside a closure once it has inlined the function that builds that closure, so the small
// builders of closures that run often are marked noinline.
package compile

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
)

// Game compiles a game twice: fast, and traced, which also reports what happens to a listener. Both are nil if the
// values that the game starts from are wrong. Working those out applies the game's patches to its rows.
func Game(game *model.Game, report *diag.Report) (fast, traced *Program) {
	teller := tell.Teller{Game: game, Layout: layout.New(game)}
	start := startingMemory(teller, report)
	if report.Failed() {
		return nil, nil
	}
	return newCompiler(teller, start).program(false), newCompiler(teller, start).program(true)
}

type compiler struct {
	tell.Teller
	out *Program
	// image is the memory of a new match. It grows as locals and constants get slots, and constants are folded on it.
	image *machine.Machine

	slots     map[*model.Var]int
	aliases   map[*model.Var]operand // the locals that need no slot
	origins   map[*model.Var]int     // the slot that refers to the tree of each amount
	pool      map[int64]int          // the slot of each constant
	constants map[int]bool           // the slots whose value is known
	frame     *machine.Frame
	formulas  map[*model.Formula]*compiledFormula
	actions   map[*model.Action]*compiledAction
	sums      map[*model.RunningSum]*sum
	exit      int // where Stop goes

	traced     bool
	explaining bool // inside an amount that gathers its parts
	// starting is set while start values are worked out: nothing is known yet, and a value may still be missing.
	starting bool
}

func newCompiler(teller tell.Teller, start *machine.Machine) *compiler {
	return &compiler{
		Teller: teller,
		out:    &Program{teller: teller, code: &machine.Code{}, queries: map[*model.Expr]machine.Eval{}, cursors: map[*model.Step]*model.Var{}, calls: map[int][]*model.Step{}},
		image:  start.Clone(), frame: &machine.Frame{},
		slots: map[*model.Var]int{}, aliases: map[*model.Var]operand{}, origins: map[*model.Var]int{},
		pool: map[int64]int{}, constants: map[int]bool{},
		formulas: map[*model.Formula]*compiledFormula{}, actions: map[*model.Action]*compiledAction{}, sums: map[*model.RunningSum]*sum{},
	}
}

func (c *compiler) program(traced bool) *Program {
	c.traced, c.out.slots = traced, c.slots
	for _, running := range c.Game.Sums {
		c.sums[running] = c.sum(running)
		c.out.sums = append(c.out.sums, c.sums[running])
	}
	for _, e := range c.Game.Entities {
		c.out.selves = append(c.out.selves, c.slot(e.Self))
	}
	c.Game.EachQuery(c.query)
	c.out.finish = c.steps(c.Game.Finish.Steps, machine.Over)
	c.out.entry = c.steps(c.Game.Main.Steps, machine.Over)
	c.reapplications()
	c.listRoots()
	c.listStreams()
	c.out.constants = c.constants
	c.out.code.Memory, c.out.code.Heap = slices.Clip(c.image.Mem), slices.Clip(c.image.Heap)
	return c.out
}

// query compiles an expression that is worked out on demand, for a sentence or for the caller.
func (c *compiler) query(e **model.Expr) { c.out.queries[*e] = c.expr(*e).eval() }

// listRoots adds the globals and fields that may come to hold a new list to the locals that do.
func (c *compiler) listRoots() {
	for _, v := range c.Game.Vars() {
		if v.Written && v.Type.Base == model.List {
			for _, slot := range c.Layout.Slots(v) {
				c.out.code.Roots = append(c.out.code.Roots, machine.Root{Slot: slot, Depth: v.Type.ListDepth()})
			}
		}
	}
}
