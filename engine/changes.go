package engine

import (
	"cmp"
	"maps"
	"slices"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// A param that is set when a game is resumed changes the future and nothing else. So the game is loaded with the params
// that it began with, which give its start values, and with a list of the changes made since.

// settings are values of params, as they were typed.
type settings = map[string]string

func merged(layers ...settings) settings {
	all := settings{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}

// paramsInForce gives all that has been set, at the start of the game or since.
func (g *Game) paramsInForce() settings { return merged(g.options.Set, merged(g.changes...)) }

func changesToCheck(changes []settings) (all []check.Change) {
	for _, set := range changes {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			all = append(all, check.Change{Name: name, Value: layer.Setting{Name: name, Value: set[name]}.Node()})
		}
	}
	return all
}

// reloadChanged builds the game that a saved one goes on as.
func (g *Game) reloadChanged(options Options, changes []settings) (*Game, error) {
	if len(changes) == 0 {
		return g.reload(recipe{Options: options})
	}
	fromTheStart := options
	fromTheStart.Set = merged(options.Set, merged(changes...))
	anew, err := g.reload(recipe{Options: fromTheStart}) // first, as it tells best what is wrong with a name or a value
	if err != nil {
		return nil, err
	}
	game, err := g.reload(recipe{Options: options, changes: changes})
	if err != nil {
		return nil, err
	}
	game.anew = anew
	return game, nil
}

// forNewMatch is the same scenario, with the params in force counting from the start.
func (g *Game) forNewMatch() *Game { return cmp.Or(g.anew, g) }

// checkShape refuses new params that would give the game other players or things.
func (g *Game) checkShape(next *Game) *diag.Problem {
	for i, e := range g.model.Entities {
		if len(e.Rows) != len(next.model.Entities[i].Rows) && (e.All != nil || e == g.model.Player) {
			return diag.CountFixed.At(read.Option("", "--set", "").At)
		}
	}
	return nil
}

// changeWarnings gives those about the values just set, and about params that can no longer change a game under way.
func (g *Game) changeWarnings(set settings) (warnings []Diagnostic) {
	for name, param := range g.model.NamedParams() {
		value, changed := set[name]
		flag := layer.Setting{Name: name, Value: value}.Node().KeyAt
		for _, d := range g.warnings {
			if changed && d.File == words.Clean(flag.File.Name) && d.Code != "useless-flag" {
				warnings = append(warnings, d)
			}
		}
		if !changed || g.model.Heeded[param] && g.model.Used[param] {
			continue
		}
		idle := diag.UselessFlag
		if g.model.Used[param] {
			idle = diag.SetUpOver
		}
		warning := diagnostic(idle.At(flag, words.Quote(name)))
		warning.Warning = true
		warnings = append(warnings, warning)
	}
	return warnings
}

// changeRules carries the match over to its next game, between two rounds.
func (m *Match) changeRules() *diag.Problem {
	old, dice, s := m.game, m.machine.Dice, m.game.stateOf(m.machine)
	m.mount(m.next)
	m.next = nil
	m.begin()
	m.machine.Dice = dice
	if unfit := m.enter(s); unfit != "" {
		return diag.DamagedSave.At(diag.Span{}, words.Quote(m.game.name), diag.UnfitSave.With(words.Quote(unfit)))
	}
	changed := m.updateParams(old)
	if problem := m.program.Refresh(m.machine); problem != nil {
		return problem
	}
	return m.program.ReapplyEvents(m.machine, changed)
}

// updateParams brings up to date the params that steps or events can change, which were carried over as they stood.
// One that was not itself set follows the others only if no step has changed it. It gives all that now differ.
func (m *Match) updateParams(old *Game) (changed map[*model.Var]bool) {
	g, memory := m.game, m.game.teller.Layout
	oldStart, start, latest := old.fast.NewMachine(), m.program.NewMachine(), g.changes[len(g.changes)-1]
	changed = map[*model.Var]bool{}
	for i, param := range g.model.Params {
		lasting := cmp.Or(param.Lasting, param)
		was, willBe := old.valueOf(oldStart, old.model.Params[i]), g.valueOf(start, param)
		now := was
		if param.Written {
			now = g.valueOf(m.machine, lasting)
		}
		_, isSet := latest[param.Name]
		if (isSet || now == was) && now != willBe {
			m.machine.Mem[memory.Of(lasting)], changed[param] = start.Mem[memory.Of(param)], true
		}
	}
	return changed
}

// valueOf gives a global as a save writes it, which can be compared between games.
func (g *Game) valueOf(m *machine.Machine, global *model.Var) string {
	return string(g.encode(m, m.Mem[g.teller.Layout.Of(global)], global.Type))
}
