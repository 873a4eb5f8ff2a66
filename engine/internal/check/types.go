package check

import (
	"cmp"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file reads the names of types.

var percentType = model.Type{Base: model.Float, Unit: model.Percent}

// frenchTypes only serves to suggest the right name.
var frenchTypes = map[string]string{
	"argent": "money", "montant": "money", "pourcentage": "percent", "entier": "int", "nombre": "number",
	"booleen": "bool", "oui/non": "bool",
}

func basicTypes() map[string]model.Type {
	return map[string]model.Type{
		"money": model.MoneyType, "percent": percentType, "int": model.IntType, "number": model.NumberType,
		"bool": model.BoolType, "text": model.TextType,
	}
}

func (c *checker) declareType(name string, at diag.Span, t model.Type) {
	if _, taken := c.types[name]; taken {
		c.fail(diag.NameTaken.At(at, words.Quote(name)))
		return
	}
	c.types[name] = t
}

// typeOf reads "money", "player?", "list of cell", or a list of names, which is an enumeration.
func (c *checker) typeOf(n *read.Node) model.Type {
	if n.Is(read.Array) && len(n.Items) > 0 {
		members := &model.Enumeration{}
		for _, member := range n.Items {
			members.Add(c.str(member), words.Plain(c.str(member)))
		}
		return members.Type()
	}
	if !c.shaped(n, read.String, diag.AType) {
		return model.Type{}
	}
	return c.namedType(n.Text, n.At)
}

func (c *checker) namedType(name string, at diag.Span) model.Type {
	name, optional := strings.CutSuffix(strings.TrimSpace(name), "?")
	depth := 0
	for ; depth < read.MaxDepth && strings.HasPrefix(name, "list of "); depth++ {
		name = strings.TrimPrefix(name, "list of ")
	}
	t, known := c.types[name]
	if options := c.root.Get("decisions").Get(name).Get("options"); !known && options != nil {
		t, known = c.optionNames(options).Type(), true
	}
	if !known {
		problem := diag.Unknown.At(at, diag.TypeWord, words.Quote(name))
		if nearest, near := words.Nearest(cmp.Or(frenchTypes[words.Fold(name)], name), sortedKeys(c.types)); near {
			c.fail(problem.Means(name, nearest))
		} else {
			c.fail(problem.Hint(diag.ChooseFrom, words.Choices(append(sortedKeys(basicTypes()), "…"))))
		}
		return t
	}
	for range depth {
		t = model.ListOf(t)
	}
	t.Optional = optional
	return t
}

// parameters reads a list such as ["player: player", "owed: money"].
func (c *checker) parameters(list *read.Node) []*model.Var {
	var params []*model.Var
	for _, item := range c.items(list) {
		name, typeName, found := strings.Cut(c.str(item), ":")
		param := &model.Var{Name: strings.TrimSpace(name), At: item.At}
		if !found {
			c.fail(diag.BadParameter.At(item.At))
		} else if c.validName(param.Name, item.At) {
			param.Type = c.namedType(typeName, item.At)
		}
		params = append(params, param)
	}
	return params
}
