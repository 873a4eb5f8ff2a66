package load

import (
	"cmp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Origin is something that a file says, and where.
type Origin struct {
	Text string // as written, on one line
	File string // or the flag that said it
	Line int    // 0 for a flag
}

// OriginOf places a text.
func OriginOf(text string, at diag.Span) Origin {
	origin := Origin{Text: OneLine(text)}
	if at.File != nil {
		origin.File = words.Clean(at.File.Name)
		if !at.File.Option {
			origin.Line = at.Position().Line
		}
	}
	return origin
}

// OneLine puts what a file says on one line, with single spaces.
func OneLine(text string) string { return strings.Join(strings.Fields(words.Clean(text)), " ") }

// Rule is one thing in force in a scenario. The public engine.Rule explains each field.
type Rule struct {
	Section, Name string
	Label         words.Text
	Takes         []string
	Param         *model.Var // if it is one
	Origins       []Origin
}

func newRule(section, name string, declaration, value *read.Node) Rule {
	rule := Rule{Section: section, Name: words.Clean(name), Label: declaration.Get("label").Words()}
	for n := value; n != nil; n = n.Earlier {
		rule.Origins = append(rule.Origins, OriginOf(n.Written(), n.At))
	}
	if value == nil {
		rule.Origins = []Origin{OriginOf("", declaration.KeyAt)}
	}
	return rule
}

// Rules lists what is in force once the files are layered.
func (g *Game) Rules() (all []Rule) {
	for _, key := range []string{"order", "max_rounds", "cells"} {
		if n := g.Root.Get(key); n != nil {
			all = append(all, newRule("", key, n, n))
		}
	}
	for name, param := range g.Model.NamedParams() {
		declaration := g.Root.Get("params").Get(name)
		if strategy, own, ok := strings.Cut(name, "."); ok {
			declaration = g.Root.Get("strategies").Get(strategy).Get("params").Get(own)
		}
		rule := newRule("params", name, declaration, declaration.Or("default"))
		rule.Param = param
		all = append(all, rule)
	}
	for _, n := range g.Root.Get("formulas").Entries() {
		rule := newRule("formulas", n.Key, n, n.Or("is"))
		for _, parameter := range n.Get("takes").Entries() {
			name, _, _ := strings.Cut(parameter.Text, ":")
			rule.Takes = append(rule.Takes, strings.TrimSpace(name))
		}
		all = append(all, rule)
	}
	for _, n := range g.Root.Get("metrics").Entries() {
		all = append(all, newRule("metrics", n.Key, n, n.Or("is")))
	}
	for _, section := range sectionsOfTables {
		for i, table := range g.Root.Get(section).Entries() {
			all = append(all, rulesOfTable(section, i, table)...)
		}
	}
	return all
}

var (
	sectionsOfTables = []string{
		"variables", "players", "strategies", "decisions", "kinds", "patch", "events", "ends", "actions",
	}
	// keysNotListed say how a thing is shown, or are listed elsewhere.
	keysNotListed = []string{"name", "label", "params", "say", "note", "ask", "colour", "caption", "explain", "printed"}
)

// rulesOfTable gives one rule for a short table, and one for each key of any other.
func rulesOfTable(section string, index int, table *read.Node) (all []Rule) {
	name := cmp.Or(table.Key, ordinal(index))
	if section == "events" {
		name = RuleName(table, index)
	}
	if section == "variables" || section == "players" || section == "patch" {
		return []Rule{newRule(section, name, table, table)}
	}
	for _, n := range table.Entries() {
		if !slices.Contains(keysNotListed, n.Key) || section == "events" && n.Key == "params" {
			all = append(all, newRule(section, name+"."+n.Key, n, n))
		}
	}
	return all
}

// RuleName gives the key of a table, the name of an event, or else its number.
func RuleName(table *read.Node, index int) string {
	return words.Clean(cmp.Or(table.Key, table.Get("name").Words().En, ordinal(index)))
}

// ordinal names a table in a list by its number.
func ordinal(index int) string { return words.Whole(int64(index+1), words.English) }

// Written gives what is in force at a path of keys, as a TOML value on one line; or "" if nothing is.
func (g *Game) Written(path ...string) string {
	n := g.Root
	for _, key := range path {
		n = entryOf(n, key)
	}
	if n == nil {
		return ""
	}
	return InlineTOML(n)
}

func entryOf(n *read.Node, key string) *read.Node {
	if !n.Is(read.Array) {
		return n.Get(key)
	}
	for i, item := range n.Items {
		if name := item.Get("name"); key == ordinal(i) || name.Is(read.String) && words.Clean(name.Text) == key {
			return item
		}
	}
	return nil
}

// InlineTOML writes a value whole, on one line.
func InlineTOML(n *read.Node) string {
	var parts []string
	for _, item := range n.Items {
		if text := InlineTOML(item); n.Kind == read.Table {
			parts = append(parts, toml.Key{item.Key}.String()+" = "+text)
		} else {
			parts = append(parts, text)
		}
	}
	switch n.Kind {
	case read.Table:
		return "{ " + strings.Join(parts, ", ") + " }"
	case read.Array:
		return "[" + strings.Join(parts, ", ") + "]"
	case read.String:
		quoted, _ := toml.Marshal(n.Text) // any string can be written
		return string(quoted)
	}
	return n.Written()
}
