package studio

import (
	"cmp"
	"encoding/json"

	"strings"

	"amrules/engine"
)

type rule struct {
	Section string `json:"section"`
	Name    string `json:"name"`
	Label   string `json:"label"`
	Text    string `json:"text"`
	IsCode  bool   `json:"isCode"`
	Detail  bool   `json:"detail"` // it is printed only with the whole mechanism of the game
}

// handout gives a scenario's board once it is set up, and its rules in force.
func (s *Studio) handout(c *call) error {
	var asked source
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	game, err := s.folder.load(asked, engine.Options{})
	if err != nil {
		return err
	}
	t := &table{begin: func(setup engine.Setup) (*engine.Match, error) { return game.Start(setup), nil }}
	if err := t.restart(c.language, nil); err != nil {
		return err
	}
	if t.advance(); t.frames == nil {
		return t.err
	}
	return c.reply.Encode(struct {
		Game  about  `json:"game"`
		Start frame  `json:"start"`
		Rules []rule `json:"rules"`
	}{t.about, t.seenBy(0, t.frames[0]), rulesOf(game, c.language)})
}

func rulesOf(game *engine.Game, language engine.Language) (rules []rule) {
	scenario, idle := game.Scenario(), map[string]bool{}
	for _, param := range scenario.Params {
		idle[param.Name] = !param.Used
	}
	for _, r := range game.Rules() {
		row := rule{Section: r.Section, Name: r.Name, Label: r.Label.In(language), Text: r.Origins[0].Text, IsCode: true}
		row.Detail = isDetail(r, r.Origins[0].File != scenario.Files[0])
		switch r.Section {
		case "", "params":
			if row.IsCode = false; !r.Value.IsNil() {
				row.Text = r.Value.Format(language)
			}
			if row.Text == "" || idle[r.Name] && r.Section != "" || r.Name == "cells" && r.Section == "" { // the board is drawn
				continue
			}
		case "formulas", "metrics":
			if row.Text += inheritance(r); r.Takes != nil {
				row.Name += "(" + strings.Join(r.Takes, ", ") + ")"
			}
		case "events":
			rules = withEvent(rules, row, game, language)
			continue
		default:
			path := append([]string{r.Section}, strings.SplitN(r.Name, ".", 2)...)
			row.Text = cmp.Or(outline(game.Written(path...), language), row.Text) + inheritance(r)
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
	key.Name, key.Label = name, plainOf(game.Written("payments", name), language)
	key.Text = strings.Join(eventLines(pairsOf(game.Written("events", name)), language), "\n")
	return append(rules, key)
}

// endsOf gives the ends that the files declare, by their label and their sentence.
func endsOf(game *engine.Game, language engine.Language) (rules []rule) {
	for _, end := range pairsOf(game.Written("ends")) {
		table := pairsOf(end.Value)
		row := rule{Section: "ends", Label: plainOf(valueIn(table, "label"), language), Text: plainOf(valueIn(table, "say"), language)}
		if strings.Contains(row.Text, "{") { // only a game can fill it in
			row.Text = ""
		}
		if row.Label == "" {
			row.Label, row.Text = row.Text, ""
		}
		if row.Label != "" && valueIn(table, "when") != "false" {
			rules = append(rules, row)
		}
	}
	return rules
}
