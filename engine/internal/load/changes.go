package load

import (
	"cmp"
	"maps"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// A param that is set when a game is resumed changes the future and nothing else. So the game is loaded with the params
// that it began with, which give its start values, and with a list of the changes made since.

// Merged gives all the settings of some layers. Later ones win.
func Merged(layers ...Settings) Settings {
	all := Settings{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}

// ParamsInForce gives all that has been set, at the start of the game or since.
func (r Recipe) ParamsInForce() Settings { return Merged(r.Set, Merged(r.Changes...)) }

// Resumed builds the game that a saved one goes on as, from the files in its save.
func Resumed(profile string, files []read.Kept, began Options, changes []Settings) (*Game, error) {
	if len(changes) == 0 {
		return Recipe{Options: began}.loadKept(profile, files)
	}
	changed, unchanging := Recipe{Options: began, Changes: changes}, Recipe{Options: began}
	unchanging.Set = changed.ParamsInForce()

	// This one is built first, since it tells best what is wrong with a name or a value.
	fromStart, err := unchanging.loadKept(profile, files)
	if err != nil {
		return nil, err
	}
	game, err := changed.loadKept(profile, files)
	if err != nil {
		return nil, err
	}
	game.fromStart = fromStart
	return game, nil
}

// ForNewMatch is the same scenario, with the params in force counting from the start.
func (g *Game) ForNewMatch() *Game { return cmp.Or(g.fromStart, g) }

// CheckShape refuses new params that would give the game other players or things.
func (g *Game) CheckShape(next *Game) *diag.Problem {
	for i, e := range g.Model.Entities {
		other := next.Model.Entities[i]
		differs := len(e.Rows) != len(other.Rows) || e.Capacity() != other.Capacity()
		if differs && (e.All != nil || e == g.Model.Player) {
			return diag.CountFixed.At(read.Option("", "--set", "").At)
		}
	}
	return nil
}

// ChangeWarnings gives those about the values just set, and about params that can no longer change a game under way.
func (g *Game) ChangeWarnings(set Settings) (warnings []Diagnostic) {
	for name, param := range g.Model.NamedParams() {
		value, changed := set[name]
		if !changed {
			continue
		}
		flag := flagOf(name, value)
		for _, d := range g.Warnings {
			if d.At.File != nil && d.At.File.Name == flag.File.Name && d.Code != "useless-flag" {
				warnings = append(warnings, d)
			}
		}
		if g.Model.Heeded[param] && g.Model.Used[param] {
			continue
		}
		message := diag.UselessFlag
		if g.Model.Used[param] {
			message = diag.SetUpOver
		}
		warning := message.At(flag, words.Quote(name))
		warning.Warning = true
		warnings = append(warnings, Diagnostic{Problem: warning})
	}
	return warnings
}
