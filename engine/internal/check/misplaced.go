package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file says where a misplaced key belongs. That slip is common, since in TOML a line silently goes to whichever
// [table] is above it.

func (c *checker) isDeclared(section, name string) bool {
	return c.root.Get(section).Get(name).Is(read.Table)
}

var settingsOnTop = []string{
	"max_rounds", "order", "board", "rules", "extends", "unset", "title", "cells",
	"about", "ignore", "currency", "min_players", "max_players", "include", "fits", "hints",
}

// unknownKey reports a key, with its place if it has one elsewhere, or else with those that are allowed.
func (c *checker) unknownKey(problem *diag.Problem, key string, allowed []string) {
	own := c.options.Test.Get(key)
	inTest := own != nil && own.KeyAt == problem.At // under [params], it would hold for the whole file
	switch {
	case c.isDeclared("params", key) && inTest:
		problem.Hint(diag.OwnParams, words.Plain(key))
	case c.isDeclared("params", key):
		problem.Hint(diag.BelongsUnder, words.Plain("[params]"))
	case c.isDeclared("formulas", key) && inTest:
		problem.Hint(diag.FormulaInTest, words.Plain(key))
	case c.isDeclared("formulas", key):
		problem.Hint(diag.BelongsUnder, words.Plain("[formulas]"))
	case slices.Contains(settingsOnTop, key):
		problem.Hint(diag.BelongsOnTop)
	default:
		problem.Suggest(key, allowed)
	}
	c.fail(problem)
}

func (c *checker) strategyWith(param string) *strategy {
	for _, s := range c.strategies {
		if s.node.Get("params").Get(param) != nil {
			return s
		}
	}
	return nil
}

func (c *checker) unknownParam(n *read.Node, known []string) {
	problem := diag.Unknown.At(n.KeyAt, diag.Param, words.Quote(n.Key))
	if s := c.strategyWith(n.Key); s != nil {
		c.fail(problem.Hint(diag.BelongsUnder, words.Plain("[strategies."+s.Name+".params]")))
		return
	}
	if c.isDeclared("variables", n.Key) {
		c.fail(problem.Hint(diag.BelongsUnder, words.Plain("[variables]")))
		return
	}
	c.unknownKey(problem, n.Key, known)
	_, near := words.Nearest(n.Key, known)
	if !near && !slices.Contains(topKeys, n.Key) && !c.isDeclared("formulas", n.Key) && c.globals[n.Key] == nil {
		problem.Hint(diag.DeclareParam, words.Plain(n.Key), likelyType(n))
	}
}

// likelyType is a type that the value of an undeclared name would fit.
func likelyType(n *read.Node) words.Text {
	figure, _ := words.ReadFigure(n.Text)
	switch {
	case n.Is(read.Bool):
		return words.Plain("bool")
	case n.Is(read.Float):
		return words.Plain("number")
	case figure.Symbol == "%":
		return words.Plain("percent")
	}
	return words.Plain("money")
}

// hintInEvent says how an event changes what a key names, and tells whether it names anything. The key's own table
// would be the wrong place: there it would hold from the first round.
func (c *checker) hintInEvent(problem *diag.Problem, key string) bool {
	switch {
	case c.isDeclared("params", key):
		problem.Hint(diag.OwnParams, words.Plain(key))
	case c.isDeclared("formulas", key):
		problem.Hint(diag.FormulaInEvent, words.Plain(key))
	case c.isDeclared("variables", key):
		problem.Hint(diag.VariableInEvent, words.Plain(key))
	case c.strategyWith(key) != nil:
		problem.Hint(diag.StrategyInEvent)
	default:
		return false
	}
	return true
}

// subject names a value in a message. An item of an array has no key, and goes by that of the array.
func (c *checker) subject(n *read.Node) words.Text {
	if n.Override && !n.At.File.Option { // its key is that of the declaration, such as "default"
		return words.Quote(n.KeyAt.Text())
	}
	if n.Key != "" {
		return words.Quote(n.Key)
	}
	for _, tree := range []*read.Node{c.options.Test, c.root.Get("entities")} {
		if tree == nil {
			continue
		}
		for holder := range tree.Walk() {
			if holder.Key != "" && slices.Contains(holder.Items, n) {
				return diag.EachItemOf.With(words.Quote(holder.Key))
			}
		}
	}
	return diag.ThisNumber
}
