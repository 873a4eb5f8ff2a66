package studio

import (
	"cmp"
	"strings"

	"amrules/cmd/amrules/internal/table"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// rule is one row of a handout.
type rule struct {
	Section string `json:"section"`
	Name    string `json:"name"`
	Label   string `json:"label"`
	Text    string `json:"text"`
	IsCode  bool   `json:"isCode"`
	Detail  bool   `json:"detail"` // it is printed only with the whole mechanism of the game
}

// handout is a scenario laid out for paper: its board once it is set up, and its rules in force.
type handout struct {
	Game  table.About `json:"game"`
	Start table.Frame `json:"start"`
	Rules []rule      `json:"rules"`
}

func (s *Studio) handout(c call, source workspace.Source) (handout, error) {
	game, err := s.workspace.Load(source, engine.Options{})
	if err != nil {
		return handout{}, err
	}
	about, start, err := table.Preview(game, c.language)
	if err != nil {
		return handout{}, err
	}
	return handout{about, start, rulesOf(game, c.language)}, nil
}

func rulesOf(game *engine.Game, language engine.Language) (rules []rule) {
	scenario, unused := game.Scenario(), map[string]bool{}
	for _, param := range scenario.Params {
		unused[param.Name] = !param.Used
	}
	// A user's game in one file builds on nothing, so all of it is new to a class.
	isOwnGame := scenario.Files[0] == scenario.File && !strings.HasPrefix(scenario.File, workspace.BuiltinPrefix)
	for _, r := range game.Rules() {
		isChanged := isOwnGame || r.Origins[0].File != scenario.Files[0]
		row := rule{
			Section: r.Section, Name: r.Name, Label: r.Label.In(language),
			Text: r.Origins[0].Text, IsCode: true, Detail: isDetail(r, isChanged),
		}
		switch r.Section {
		case "", "params":
			row.IsCode = false
			if !r.Value.IsNil() {
				row.Text = r.Value.Format(language)
			}
			isUnusedParam := r.Section == "params" && unused[r.Name]
			isBoard := r.Section == "" && r.Name == "cells" // which is drawn instead
			if row.Text == "" || isUnusedParam || isBoard {
				continue
			}
		case "formulas", "metrics":
			row.Text += inheritance(r)
			if r.Takes != nil {
				row.Name += "(" + strings.Join(r.Takes, ", ") + ")"
			}
		case "events":
			rules = withEvent(rules, row, game, language)
			continue
		default:
			path := append([]string{r.Section}, strings.SplitN(r.Name, ".", 2)...)
			row.Text = cmp.Or(outline(inForce(game, path...), language), row.Text) + inheritance(r)
		}
		rules = append(rules, row)
	}
	return append(rules, endsOf(game, language)...)
}

// isDetail tells what a class has no need to read. isChanged is false for what the scenario leaves as its game has it.
func isDetail(r engine.Rule, isChanged bool) bool {
	switch r.Section {
	case "":
		return false
	case "params":
		return strings.Contains(r.Name, ".") && !isChanged // a bot's
	case "formulas":
		return r.Label == engine.Text{}
	case "events", "kinds", "actions":
		return !isChanged || strings.HasSuffix(r.Name, ".fields")
	case "ends":
		return !isChanged || !strings.HasSuffix(r.Name, ".when") || r.Origins[0].Text == "false"
	}
	return true
}

// inheritance says what each `inherited` in a rule stands for.
func inheritance(r engine.Rule) (lines string) {
	for i := 1; i < len(r.Origins) && strings.Contains(r.Origins[i-1].Text, "inherited"); i++ {
		lines += "\ninherited = " + r.Origins[i].Text
	}
	return lines
}

// withEvent gathers the keys of an event in one row, under the label of the payment of the same name.
func withEvent(rules []rule, key rule, game *engine.Game, language engine.Language) []rule {
	name := key.Name[:strings.LastIndex(key.Name, ".")]
	if last := len(rules) - 1; last >= 0 && rules[last].Section == key.Section && rules[last].Name == name {
		rules[last].Detail = rules[last].Detail && key.Detail
		return rules
	}
	key.Name, key.Label = name, plainOf(inForce(game, "payments", name), language)
	key.Text = strings.Join(eventLines(pairsOf(inForce(game, "events", name)), language), "\n")
	return append(rules, key)
}

// endsOf gives the ends that the files declare, by their label and their sentence.
func endsOf(game *engine.Game, language engine.Language) (rules []rule) {
	for _, end := range pairsOf(inForce(game, "ends")) {
		keys := pairsOf(end.Value)
		row := rule{
			Section: "ends",
			Label:   plainOf(valueIn(keys, "label"), language),
			Text:    plainOf(valueIn(keys, "say"), language),
		}
		if strings.Contains(row.Text, "{") { // only a game can fill it in
			row.Text = ""
		}
		if row.Label == "" {
			row.Label, row.Text = row.Text, ""
		}
		if row.Label != "" && valueIn(keys, "when") != "false" {
			rules = append(rules, row)
		}
	}
	return rules
}
