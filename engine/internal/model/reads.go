package model

import "slices"

// Reads gathers the variables and fields that expressions and steps read, through all that they call.
type Reads struct {
	Vars     map[*Var]bool
	formulas map[*Formula]bool
	actions  map[*Action]bool
	// Silent leaves out what is only read to be told.
	Silent bool
}

// NewReads starts with nothing read.
func NewReads() *Reads {
	return &Reads{Vars: map[*Var]bool{}, formulas: map[*Formula]bool{}, actions: map[*Action]bool{}}
}

// Expr adds what e reads; e may be nil.
func (r *Reads) Expr(e *Expr) {
	if e == nil {
		return
	}
	if e.Op == Read || e.Op == Field {
		r.Vars[e.Var] = true
	}
	if e.Op == Connected || e.Op == Path || e.Op == Trail {
		r.Vars[e.Var], r.Vars[e.Position] = true, true
	}
	if e.Formula != nil && !r.formulas[e.Formula] {
		r.formulas[e.Formula] = true
		r.Expr(e.Formula.Body)
	}
	for _, arg := range e.Args {
		r.Expr(arg)
	}
}

// Steps adds what steps read. A value that is only read to work out its own next one does not count.
func (r *Reads) Steps(steps []*Step) {
	for _, step := range steps {
		switch {
		case step.Verb == Set:
			target, read := step.Args[0].Var, r.Vars[step.Args[0].Var]
			r.Expr(step.Args[1])
			r.Vars[target] = read || r.Vars[target] && !step.Args[1].mentions(target)
			for _, holder := range step.Args[0].Args {
				r.Expr(holder)
			}
		case r.Silent:
			for _, arg := range step.Args {
				r.Expr(arg)
			}
		default:
			step.EachExpr(func(e **Expr) { r.Expr(*e) })
		}
		for _, block := range step.Blocks {
			r.Steps(block)
		}
		if step.Action != nil && !r.actions[step.Action] {
			r.actions[step.Action] = true
			r.Steps(step.Action.Steps)
		}
	}
}

func (e *Expr) mentions(v *Var) bool {
	return (e.Op == Read || e.Op == Field) && e.Var == v || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.mentions(v) })
}
