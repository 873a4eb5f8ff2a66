package engine

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Origin is something that a file says, and where.
type Origin struct {
	Text string // as written, on one line
	File string // or the flag that said it
	Line int    // 0 for a flag
}

func origin(text string, at diag.Span) Origin {
	d := diagnostic(&diag.Problem{At: at})
	if d.InOptions {
		d.Line = 0
	}
	return Origin{oneLine(text), d.File, d.Line}
}

func oneLine(text string) string { return strings.Join(strings.Fields(words.Clean(text)), " ") }

// Rule is one thing in force in a scenario.
type Rule struct {
	Section string // such as "params", "formulas" or "events"; empty for a setting at the top of a file
	Name    string // its key in that section, or "STRATEGY.DECISION" for an answer; a table without a name has its number
	Label   Text
	Takes   []string // the names that a formula sees
	Value   Value    // of a param
	// Origins holds what is in force, then each thing that it replaced.
	Origins []Origin
}

// Rules lists what is in force once the files are layered.
func (g *Game) Rules() []Rule {
	var rules []Rule
	add := func(section, name string, declaration, value *read.Node) *Rule {
		rule := Rule{Section: section, Name: words.Clean(name), Label: writtenText(declaration.Get("label"))}
		for n := value; n != nil; n = n.Earlier {
			rule.Origins = append(rule.Origins, origin(n.Written(), n.At))
		}
		if value == nil {
			rule.Origins = []Origin{origin("", declaration.KeyAt)}
		}
		rules = append(rules, rule)
		return &rules[len(rules)-1]
	}
	for _, key := range []string{"order", "max_rounds", "cells"} {
		if n := g.root.Get(key); n != nil {
			add("", key, n, n)
		}
	}
	for _, param := range g.Scenario().Params {
		declaration := g.root.Get("params").Get(param.Name)
		if strategy, name, ok := strings.Cut(param.Name, "."); ok {
			declaration = g.root.Get("strategies").Get(strategy).Get("params").Get(name)
		}
		add("params", param.Name, declaration, declaration.Or("default")).Value = param.Value
	}
	for _, n := range g.root.Get("formulas").Entries() {
		rule := add("formulas", n.Key, n, n.Or("is"))
		for _, parameter := range n.Get("takes").Entries() {
			name, _, _ := strings.Cut(parameter.Text, ":")
			rule.Takes = append(rule.Takes, strings.TrimSpace(name))
		}
	}
	for _, n := range g.root.Get("metrics").Entries() {
		add("metrics", n.Key, n, n.Or("is"))
	}
	wording := []string{"name", "label", "params", "say", "note", "ask", "colour", "caption"}
	for _, section := range []string{"variables", "players", "strategies", "decisions", "kinds", "patch", "events", "ends", "actions"} {
		for i, table := range g.root.Get(section).Entries() {
			name := table.Key
			if name == "" {
				name = words.Whole(int64(i+1), words.English)
			}
			if own := table.Get("name"); section == "events" && own.Is(read.String) {
				name = own.Text
			}
			if short := section == "variables" || section == "players" || section == "patch"; short {
				add(section, name, table, table)
				continue
			}
			for _, n := range table.Entries() {
				if !slices.Contains(wording, n.Key) || section == "events" && n.Key == "params" {
					add(section, name+"."+n.Key, n, n)
				}
			}
		}
	}
	return rules
}

// Written gives what is in force at a path of keys, such as "players", as a TOML value on one line; or "" if nothing is.
// In a list of tables, a key is a table's name or its number, as in [Rule.Name].
func (g *Game) Written(path ...string) string {
	n := g.root
	for _, key := range path {
		n = entryOf(n, key)
	}
	if n == nil {
		return ""
	}
	return inlineTOML(n)
}

func entryOf(n *read.Node, key string) *read.Node {
	if !n.Is(read.Array) {
		return n.Get(key)
	}
	for i, item := range n.Items {
		if name := item.Get("name"); key == words.Whole(int64(i+1), words.English) || name.Is(read.String) && words.Clean(name.Text) == key {
			return item
		}
	}
	return nil
}

func inlineTOML(n *read.Node) string {
	var parts []string
	for _, item := range n.Items {
		if text := inlineTOML(item); n.Kind == read.Table {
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
