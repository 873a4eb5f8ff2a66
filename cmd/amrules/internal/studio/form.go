package studio

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// form is what the page can set without the text.
type form struct {
	Title      string      `json:"title"`
	About      string      `json:"about"`
	Parent     string      `json:"parent"`
	Rounds     string      `json:"rounds"`
	Order      string      `json:"order"`
	Params     []field     `json:"params"`
	Players    []playerRow `json:"players"`
	Strategies []choice    `json:"strategies"`
	Markers    []marker    `json:"markers"`
	Solvable   bool        `json:"solvable"`
}

type choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// field is a param.
type field struct {
	Name     string       `json:"name"`
	Label    string       `json:"label"`
	Type     string       `json:"type"`
	Typed    string       `json:"typed"` // its value, as one would type it
	Shown    string       `json:"shown"` // with its unit
	Min      engine.Value `json:"min"`
	Max      engine.Value `json:"max"`
	Choices  []choice     `json:"choices,omitzero"`
	Items    []string     `json:"items,omitzero"` // of a list of choices
	Rows     []bracket    `json:"rows,omitzero"`  // of a scale
	Optional bool         `json:"optional"`
	Own      bool         `json:"own"` // this file changes it, and could leave it alone
	Used     bool         `json:"used"`

	Rule []text.Sentence `json:"rule,omitzero"` // one that it is part of
}

// playerRow is one [[players]] table.
type playerRow struct {
	Strategy string `json:"strategy"`
	Count    string `json:"count"`
	Name     string `json:"name"`
	Group    string `json:"group"`
	Others   string `json:"others"` // its other keys
}

type marker struct {
	Label string `json:"label"`
	X     string `json:"x"`
	Y     string `json:"y"`
}

func formOf(game *engine.Game, files workspace.Overlay, language engine.Language) *form {
	scenario, rules := game.Scenario(), game.Rules()
	f := &form{
		Title:    text.Title(scenario, language),
		About:    scenario.About.In(language),
		Parent:   engine.Describe(files.Profile(), files).Parent,
		Rounds:   ruleText(rules, "", "max_rounds"),
		Order:    cmp.Or(ruleText(rules, "", "order"), "listed"),
		Solvable: scenario.Solvable,
		Params:   []field{},
		Players:  []playerRow{},
		Markers:  []marker{},
	}
	own, sentences := tomledit.Parse(files.Text), sentencesByParam(game, language)
	for _, param := range scenario.Params {
		path := paramPath(param.Name)
		written := ruleText(rules, "params", param.Name)
		if param.Value.IsNumber() && !own.Has(path...) { // an inherited expression would only be code to her
			written = ""
		}
		entry := fieldOf(param, written, language)
		entry.Rule = sentences[param.Name]
		entry.Own = own.Has(path...) && !declares(own, path)
		if list := inForce(game, append(path, "default")...); strings.HasPrefix(list, "[") {
			entry.Typed = list // whole, whereas a rule's text is cut short
			if strings.HasPrefix(inForce(game, append(path, "type")...), `"brackets`) {
				entry.Rows = bracketsOf(list, language)
			}
		}
		f.Params = append(f.Params, entry)
	}
	for _, table := range playerTables(game) {
		f.Players = append(f.Players, playerRowOf(table, language))
	}
	for _, strategy := range scenario.Strategies {
		f.Strategies = append(f.Strategies, choice{strategy.Name, cmp.Or(strategy.Label.In(language), strategy.Name)})
	}
	for _, m := range scenario.Markers {
		f.Markers = append(f.Markers, marker{m.Label.In(language), m.X, m.Y})
	}
	return f
}

// ruleText gives a rule as it is written in the last layer that sets it, or nothing if there is no such rule.
func ruleText(rules []engine.Rule, section, name string) string {
	i := slices.IndexFunc(rules, func(r engine.Rule) bool { return r.Section == section && r.Name == name })
	if i < 0 {
		return ""
	}
	return rules[i].Origins[0].Text
}

func fieldOf(param engine.Param, written string, language engine.Language) field {
	f := field{
		Name: param.Name, Label: cmp.Or(param.Label.In(language), param.Name), Type: param.Type,
		Min: param.Min, Max: param.Max, Optional: param.Optional, Used: param.Used,
	}
	if !param.Value.IsNil() {
		f.Typed, f.Shown = param.Value.String(), param.Value.Format(language)
	}
	isExpression := param.Value.IsNumber() && strings.ContainsFunc(written, unicode.IsLetter)
	switch {
	case written == "nil":
	case param.Value.IsNil(): // as for a strategy that nobody plays
		f.Typed = written
	case param.Type == "list", isExpression:
		f.Typed = written
	case param.Type == "text":
		f.Typed = f.Shown
	case param.Value.IsNumber() && language == engine.French:
		f.Typed = strings.Replace(f.Typed, ".", ",", 1)
	}
	for _, value := range param.Choices {
		f.Choices = append(f.Choices, choice{value.String(), value.Format(language)})
	}
	if param.Type == "list" && f.Choices != nil {
		f.Items = []string{}
		for _, item := range param.Value.Items() {
			f.Items = append(f.Items, item.String())
		}
	}
	return f
}

// playerTables gives the [[players]] in force, whichever file holds them.
func playerTables(game *engine.Game) [][]tomledit.Pair { return tablesOf(inForce(game, "players")) }

func playerRowsIn(doc *tomledit.Document, language engine.Language) (rows []playerRow) {
	for i := 0; doc.Has("players", strconv.Itoa(i)); i++ {
		rows = append(rows, playerRowOf(doc.Pairs("players", strconv.Itoa(i)), language))
	}
	return rows
}

func playerRowOf(table []tomledit.Pair, language engine.Language) playerRow {
	p, others := playerRow{Count: "1"}, []string{}
	for _, pair := range table {
		value := typedOf(pair.Value, language)
		switch pair.Key {
		case "strategy":
			p.Strategy = value
		case "count":
			p.Count = value
		case "name":
			p.Name = value
		case "group":
			p.Group = value
		default:
			others = append(others, pair.Key+" = "+value)
		}
	}
	p.Others = strings.Join(others, " · ")
	return p
}
