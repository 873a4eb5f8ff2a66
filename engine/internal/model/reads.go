package model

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
	if e.Op == Read || e.Op == Field || e.Op == Live {
		r.Vars[e.Var] = true
	}
	if e.Ends != nil {
		r.Vars[e.Ends.From], r.Vars[e.Ends.To] = true, true
	}
	if e.Op == Brackets && e.Right().Type.Item != nil {
		for _, field := range e.Right().Type.Item.Entity.Fields {
			r.Vars[field] = true
		}
	}
	if e.Formula != nil && !r.formulas[e.Formula] {
		r.formulas[e.Formula] = true
		r.Expr(e.Formula.Body)
	}
	for _, arg := range e.Args {
		r.Expr(arg)
	}
}

// Calls tells whether a formula is among all that is called.
func (r *Reads) Calls(f *Formula) bool { return r.formulas[f] }

// Steps adds what steps read.
func (r *Reads) Steps(steps []*Step) {
	for _, step := range steps {
		switch {
		case step.Verb == Set:
			r.assignment(step.Assignment)
		case r.Silent:
			for _, arg := range step.Operands() {
				r.Expr(arg)
			}
		default:
			step.EachExpr(func(e **Expr) { r.Expr(*e) })
		}
		for _, block := range step.Blocks() {
			r.Steps(block)
		}
		if step.Verb == Do && !r.actions[step.Invocation.Action] {
			r.actions[step.Invocation.Action] = true
			r.Steps(step.Invocation.Action.Steps)
		}
	}
}

// assignment does not count a value that is only read to compute its own next one.
func (r *Reads) assignment(set *Assignment) {
	target := set.Place.Var
	readBefore := r.Vars[target]
	r.Expr(set.Value)
	r.Vars[target] = readBefore || r.Vars[target] && !set.Value.mentions(target)
	if set.Place.Op == Field {
		r.Expr(set.Place.Holder())
	}
}

func (e *Expr) mentions(v *Var) bool {
	if (e.Op == Read || e.Op == Field) && e.Var == v {
		return true
	}
	return e.AnyOperand(func(arg *Expr) bool { return arg.mentions(v) })
}
