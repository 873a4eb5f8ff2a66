package studio

import (
	"encoding/json"
	"strings"

	"amrules/engine"
)

type rule struct {
	Section string `json:"section"`
	Name    string `json:"name"`
	Label   string `json:"label"`
	Text    string `json:"text"`
	Basic   bool   `json:"basic"` // it is the game's own, and the scenario leaves it alone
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
		written := rule{r.Section, r.Name, r.Label.In(language), r.Origins[0].Text, r.Origins[0].File == scenario.Files[0]}
		for i := 1; i < len(r.Origins) && strings.Contains(r.Origins[i-1].Text, "inherited"); i++ {
			written.Text += "\ninherited = " + r.Origins[i].Text
		}
		if r.Takes != nil {
			written.Name += "(" + strings.Join(r.Takes, ", ") + ")"
		}
		if r.Section == "params" && !r.Value.IsNil() {
			written.Text = r.Value.Format(language)
		}
		if (r.Section != "params" || !idle[r.Name] && written.Text != "") && (r.Section != "" || r.Name != "cells") { // the board is drawn
			rules = append(rules, written)
		}
	}
	return rules
}
