package prose

import (
	"maps"
	"slices"

	"amrules/engine/internal/model"
)

// certainty tells what happens in the same way in every game, from what depends on chance or on the players.
type certainty struct {
	scheduled []*model.Action // the events that come at a fixed point of each round, or of the set-up
	unsure    map[*model.Var]bool
	doubtful  map[*model.Step]bool
	visited   map[visit]bool
}

type visit struct {
	action *model.Action
	isSure bool
}

// certaintyOf spreads doubt until it reaches nothing more.
func certaintyOf(game *model.Game, scheduled []*model.Action) *certainty {
	c := &certainty{scheduled: scheduled, unsure: map[*model.Var]bool{}, doubtful: map[*model.Step]bool{}}
	for _, e := range game.Entities {
		c.unsure[e.Balance] = true
	}
	for known := -1; known != len(c.unsure); {
		known, c.visited = len(c.unsure), map[visit]bool{}
		c.steps(game.Main.Steps, false)
	}
	return c
}

func reads(e *model.Expr, test func(*model.Var) bool) bool {
	all := model.NewReads()
	all.Expr(e)
	return slices.ContainsFunc(slices.Collect(maps.Keys(all.Vars)), test)
}

func (c *certainty) knows(e *model.Expr) bool {
	return !reads(e, func(v *model.Var) bool { return c.unsure[v] })
}

// steps tells whether what follows them is reached whenever they are. It is not after a `stop`.
func (c *certainty) steps(steps []*model.Step, isSure bool) (goesOn bool) {
	goesOn = true
	for _, step := range steps {
		goesOn = c.step(step, isSure && goesOn) && goesOn
	}
	return goesOn
}

func (c *certainty) step(step *model.Step, isSure bool) (goesOn bool) {
	switch step.Verb {
	case model.Set:
		place := step.Assignment.Place
		if isSure = isSure && c.knows(step.Assignment.Value) && place.AllOperands(c.knows); !isSure {
			c.unsure[place.Var] = true
		}
	case model.If:
		isSure = isSure && c.knows(step.Branch.Condition)
	case model.Each:
		if isSure = isSure && c.knows(step.Iteration.List); !isSure {
			c.unsure[step.Iteration.Item] = true
		}
	case model.Do:
		isSure = isSure && len(step.Invocation.Args) == 0
		c.call(step.Invocation.Action, isSure)
	case model.Pay, model.Roll, model.Choose:
		isSure, c.unsure[step.Result()] = false, true
	case model.Move:
		isSure, c.unsure[step.Movement.Token.Var] = false, true
	case model.Shuffle:
		isSure, c.unsure[step.Shuffling.Pile.Var] = false, true
	default:
		isSure = false
	}
	c.doubtful[step], goesOn = c.doubtful[step] || !isSure, step.Verb != model.Stop
	for _, block := range step.Blocks() {
		goesOn = c.steps(block, isSure) && goesOn
	}
	return goesOn
}

func (c *certainty) call(action *model.Action, isSure bool) {
	v := visit{action, isSure || slices.Contains(c.scheduled, action)}
	if !c.visited[v] {
		c.visited[v] = true
		c.steps(action.Steps, v.isSure)
	}
}
