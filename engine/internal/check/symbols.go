package check

import (
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file lists, for an editor, the things that the files declare.

// Symbol is a name, and what the checker knows of it.
type Symbol struct {
	Name  string
	Sort  string   // such as "param", "field" or "moment"
	Usage string   // how it is called, if it takes arguments
	Sees  []string // the names that a moment gives to its events
	Type  model.Type
	Label words.Text
	At    diag.Span // its declaration; empty for what the engine provides
}

func varSymbol(sort, name string, v *model.Var) Symbol {
	return Symbol{Name: name, Sort: sort, Type: v.Type, Label: v.Label, At: v.At}
}

func (c *checker) globalSymbol(name string) Symbol {
	value := c.globals[name]
	switch {
	case value.Op == model.Read && slices.Contains(c.game.Params, value.Var):
		return varSymbol("param", name, value.Var)
	case value.Op == model.Read && c.settable[value.Var]:
		return varSymbol("variable", name, value.Var)
	}
	return Symbol{Name: name, Sort: "global", Type: value.Type, At: value.At}
}

func (c *checker) formulaSymbol(f *formula) Symbol {
	return Symbol{Name: f.Name, Sort: "formula", Usage: f.signature(), Type: c.resultOf(f, f.At), At: f.At}
}

// instanceSymbols lists the names or the ids that the rows give.
func (c *checker) instanceSymbols(field *model.Var) (symbols []Symbol) {
	for _, row := range field.Entity.Rows {
		if given := row.Value(field); given != nil && given.Op == model.Const && !isInvalid(given) {
			text := c.game.Texts.Text(given.Word)
			for _, name := range slices.Compact([]string{text.En, text.Fr}) {
				symbols = append(symbols, Symbol{Name: name, Sort: "instance", Type: field.Entity.Type(), At: row.At})
			}
		}
	}
	return symbols
}

// Values lists the names by which a file can give a value of a type, or an item of a list of them.
func (s Sight) Values(t model.Type) (values []Symbol) {
	c := s.checker
	switch {
	case t.Base == model.List && t.Item != nil:
		return s.Values(*t.Item)
	case t.Base == model.Ref && t.Entity.Code != nil:
		return append(c.instanceSymbols(t.Entity.Title), c.instanceSymbols(t.Entity.Code)...)
	case t.Base != model.Enum:
		return nil
	}
	sort, section := "member", ""
	hasTheseKinds := func(e *model.Entity) bool { return e.Kind != nil && e.Kind.Type.Enum == t.Enum }
	switch {
	case t.Enum == c.game.Payments:
		sort, section = "payment", "payments"
	case t.Enum == c.types["strategy"].Enum:
		sort, section = "strategy", "strategies"
	case slices.ContainsFunc(c.game.Entities, hasTheseKinds):
		sort, section = "kind", "kinds"
	}
	for i, name := range t.Enum.Members {
		at := c.declaredAt(section, name)
		values = append(values, Symbol{Name: name, Sort: sort, Label: t.Enum.Labels[i], At: at})
	}
	return values
}

func (c *checker) declaredAt(section, name string) diag.Span {
	if n := c.root.Get(section).Get(name); n != nil {
		return n.KeyAt
	}
	return diag.Span{}
}

// Declared lists all the things of a sort.
func (s Sight) Declared(sort string) (symbols []Symbol) {
	c := s.checker
	in := func(section string, names []string) {
		for _, name := range names {
			symbols = append(symbols, Symbol{Name: name, Sort: sort, At: c.declaredAt(section, name)})
		}
	}
	switch sort {
	case "param", "variable":
		for _, name := range c.root.Get(sort + "s").Keys() {
			if c.globals[name] != nil {
				symbols = append(symbols, c.globalSymbol(name))
			}
		}
	case "formula":
		for _, name := range sortedKeys(c.formulas) {
			symbols = append(symbols, c.formulaSymbol(c.formulas[name]))
		}
	case "action":
		in("actions", sortedKeys(c.actions))
		for i, action := range symbols {
			symbols[i].Usage = signature(action.Name, c.actions[action.Name].Params)
		}
	case "moment":
		in("moments", sortedKeys(c.moments))
		for i, moment := range symbols {
			for _, seen := range c.moments[moment.Name].Params {
				symbols[i].Sees = append(symbols[i].Sees, seen.Name)
			}
		}
	case "event":
		for _, event := range c.root.Get("events").Entries() {
			if name := event.Get("name"); name.Is(read.String) {
				symbols = append(symbols, Symbol{Name: name.Text, Sort: sort, At: name.At})
			}
		}
	case "list":
		for _, name := range c.listNames() {
			symbols = append(symbols, c.globalSymbol(name))
		}
	case "strategy", "payment":
		return s.Values(c.types[sort])
	case "kind":
		in("kinds", c.root.Get("kinds").Keys())
	case "end":
		in("ends", sortedKeys(c.ends))
	case "decision":
		in("decisions", sortedKeys(c.decisions))
	case "entity":
		in("entities", c.root.Get("entities").Keys())
	case "type":
		in("entities", sortedKeys(c.types))
	}
	return symbols
}

// OwnKeys lists the keys that the game, and not the language, gives to the table at the end of a path. Their sort is
// "field" for a row, "own param" for the params of a strategy, and "method" for a kind.
func (s Sight) OwnKeys(sort string, path []*read.Node) (keys []Symbol) {
	c, table, holder := s.checker, path[len(path)-1], path[max(0, len(path)-2)]
	ownParams := func(strategy *read.Node, name string) {
		for _, known := range c.strategies {
			if known.Name == name || strategy.Is(read.String) && known.Name == strategy.Text {
				for _, param := range known.Params {
					keys = append(keys, varSymbol("param", param.Name, param))
				}
			}
		}
	}
	switch e := c.entityAt(path); {
	case sort == "own param":
		ownParams(nil, holder.Key)
	case e == nil:
	case sort == "method":
		for _, name := range sortedKeys(e.methods) {
			keys = append(keys, Symbol{Name: name, Sort: "action", At: e.node.Get("actions").Get(name).KeyAt})
		}
	default:
		var kind model.KindSet
		if name := table.Get("kind"); e.Kind != nil && name.Is(read.String) {
			if index, found := e.Kind.Type.Enum.Find(name.Text); found {
				kind = 1 << index
			}
		}
		for _, key := range namesOfKinds(e.keyed, kind) {
			keys = append(keys, varSymbol("field", key, e.keyed[key]))
		}
		ownParams(table.Get("strategy"), "")
	}
	return keys
}

// entityAt finds the entity that a row, a patch, a kind or the `with` of a step is about.
func (c *checker) entityAt(path []*read.Node) *entity {
	for i, n := range slices.Backward(path) {
		switch {
		case n.Get("create").Is(read.String):
			return c.entityOf(c.types[n.Get("create").Text])
		case n.Key == "players":
			return c.entities["player"]
		case i > 0 && (path[i-1].Key == "patch" || path[i-1].Key == "kinds"):
			return c.subjectOf(n)
		}
		for _, e := range c.declared() {
			if e.list != "" && e.list == n.Key {
				return e
			}
		}
	}
	return nil
}
