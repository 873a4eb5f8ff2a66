package optimize

import (
	"slices"

	"amrules/engine/internal/model"
)

func (o *optimizer) action(a *model.Action) *rewritten[model.Action] {
	if o.actions[a] == nil {
		env, cold := locals{}, o.cold
		r := &rewritten[model.Action]{copy: &model.Action{Name: a.Name, Params: env.freshAll(a.Params)}}
		o.actions[a], o.actions[r.copy], o.cold = r, r, false
		r.copy.Steps = o.steps(a.Steps, env)
		r.size, o.cold = 1+size(r.copy.Steps), cold
	}
	return o.actions[a]
}

func (o *optimizer) steps(steps []*model.Step, env locals) []*model.Step {
	var copies []*model.Step
	for _, step := range steps {
		switch {
		case step.Verb == model.Do:
			copies = append(copies, o.do(step, env)...)
		case step.Verb == model.Set && isNewLocal(step.Args[0], env):
			copies = append(copies, o.define(step.Args[0].Var, o.expr(step.Args[1], env), env)...)
		default:
			copies = append(copies, o.step(step, env))
		}
	}
	return copies
}

func isNewLocal(place *model.Expr, env locals) bool {
	return place.Op == model.Read && !place.Var.Global && env[place.Var] == nil
}

// define gives a local its first value. If neither ever changes, the local is just another name for the value.
func (o *optimizer) define(local *model.Var, value *model.Expr, env locals) []*model.Step {
	if !o.game.Explained && !local.Written && value.IsTrivial() && (value.Op != model.Read || !value.Var.Written) {
		env[local] = value
		return nil
	}
	return []*model.Step{{Verb: model.Set, At: value.At, Args: []*model.Expr{env.fresh(local).Read(value.At), value}}}
}

func (o *optimizer) do(call *model.Step, env locals) []*model.Step {
	callee, args := o.action(call.Action), o.exprs(call.Args, env)
	if small := callee.inline(smallAction, &o.budget); !small || o.cold && len(callee.copy.Steps) > 0 {
		return []*model.Step{{Verb: model.Do, At: call.At, Action: callee.copy, Args: args}}
	}
	var steps []*model.Step
	inner := locals{}
	for i, param := range callee.copy.Params {
		steps = append(steps, o.define(param, args[i], inner)...)
	}
	if body := o.steps(callee.copy.Steps, inner); len(body) > 0 {
		steps = append(steps, &model.Step{Verb: model.Block, At: call.At, Blocks: [][]*model.Step{body}})
	}
	return steps
}

func (o *optimizer) step(original *model.Step, env locals) *model.Step {
	step := *original
	step.Vars, step.Args, step.Say = env.freshAll(step.Vars), slices.Clone(step.Args), copyTemplate(step.Say)
	if step.Choice != nil {
		choice := *step.Choice
		choice.Facts, choice.Ask, choice.Option = slices.Clone(choice.Facts), copyTemplate(choice.Ask), copyTemplate(choice.Option)
		step.Choice = &choice
	}
	step.EachExpr(func(e **model.Expr) { *e = o.expr(*e, env) })

	cold := o.cold
	o.cold = cold || step.Verb == model.Pay
	step.Blocks = make([][]*model.Step, len(original.Blocks))
	for i, block := range original.Blocks {
		step.Blocks[i] = o.steps(block, env)
	}
	o.cold = cold
	return &step
}

func copyTemplate(t *model.Template) *model.Template {
	if t == nil {
		return nil
	}
	return &model.Template{En: slices.Clone(t.En), Fr: slices.Clone(t.Fr)}
}

// size counts all that inlining would copy.
func size(steps []*model.Step) int {
	total := len(steps)
	for _, step := range steps {
		step.EachExpr(func(e **model.Expr) { total += (*e).Size })
		for _, block := range step.Blocks {
			total += size(block)
		}
	}
	return total
}
