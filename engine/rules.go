package engine

import (
	"amrules/engine/internal/load"
	"amrules/engine/internal/match"
)

// Origin is something that a file says, and where.
type Origin struct {
	Text string // as written, on one line
	File string // or the flag that said it
	Line int    // 0 for a flag
}

// Rule is one thing in force in a scenario.
type Rule struct {
	Section string // such as "params", "formulas" or "events"; empty for a setting at the top of a file
	// Name is its key in that section, or "STRATEGY.DECISION" for an answer. A table without a name has its number.
	Name  string
	Label Text
	Takes []string // the names that a formula sees
	Value Value    // of a param
	// Origins holds what is in force, then each thing that it replaced.
	Origins []Origin
}

// Rules lists what is in force once the files are layered.
func (g *Game) Rules() []Rule {
	start := match.Start(g.inner, match.Setup{})
	return convert(g.inner.Rules(), func(r load.Rule) Rule {
		rule := Rule{Section: r.Section, Name: r.Name, Label: Text(r.Label), Takes: r.Takes}
		rule.Origins = convert(r.Origins, func(origin load.Origin) Origin { return Origin(origin) })
		if r.Param != nil {
			rule.Value = Value{start.Param(r.Param)}
		}
		return rule
	})
}

// Written gives what is in force at a path of keys, such as "players", as a TOML value on one line; or "" if nothing
// is. In a list of tables, a key is a table's name or its number, as in [Rule.Name].
//
// Deprecated: it ties its caller to how the files are written. [Game.Rules] and [Game.Scenario] say what is in force.
func (g *Game) Written(path ...string) string { return g.inner.Written(path...) }
