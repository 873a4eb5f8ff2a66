package studio

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/engine"
)

// form is what the page can set without the text.
type form struct {
	Title      string   `json:"title"`
	About      string   `json:"about"`
	Parent     string   `json:"parent"`
	Rounds     string   `json:"rounds"`
	Order      string   `json:"order"`
	Params     []field  `json:"params"`
	Players    []party  `json:"players"`
	Strategies []choice `json:"strategies"`
	Markers    []marker `json:"markers"`
	Solvable   bool     `json:"solvable"`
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
	Rows     []bracket    `json:"rows,omitzero"` // of a scale
	Optional bool         `json:"optional"`
	Own      bool         `json:"own"` // this file changes it, and could leave it alone
	Used     bool         `json:"used"`
}

// party is one [[players]] table.
type party struct {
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

// check gives the diagnostics of `amrules check` and, if the scenario loads, its form.
func (s *Studio) check(c *call) error {
	var asked source
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	files, err := s.folder.with(asked)
	if err != nil {
		return err
	}
	files.inputs = inputs{}
	found := struct {
		Diagnostics []diagnostic `json:"diagnostics"`
		Form        *form        `json:"form"`
		Players     []party      `json:"players,omitzero"` // without a form, those that the text lists
		Inputs      inputs       `json:"inputs"`
	}{Inputs: files.inputs}
	found.Diagnostics = diagnosticsOf(engine.Inspect(asked.profile(), files).Diagnostics, c.language)
	if game, err := engine.Load(asked.profile(), engine.Options{Files: files}); err == nil {
		found.Form = formOf(game, files, c.language)
	} else {
		found.Players = partiesIn(tomledit.Parse(asked.Text), c.language)
	}
	return c.reply.Encode(found)
}

func formOf(game *engine.Game, files overlay, language engine.Language) *form {
	scenario, rules := game.Scenario(), game.Rules()
	written := func(section, name string) string {
		if i := slices.IndexFunc(rules, func(r engine.Rule) bool { return r.Section == section && r.Name == name }); i >= 0 {
			return rules[i].Origins[0].Text
		}
		return ""
	}
	f := &form{
		Title: titleOf(scenario, language), About: scenario.About.In(language), Parent: engine.Describe(files.profile(), files).Parent,
		Rounds: written("", "max_rounds"), Order: cmp.Or(written("", "order"), "listed"), Solvable: scenario.Solvable,
		Params: []field{}, Players: []party{}, Markers: []marker{},
	}
	own := tomledit.Parse(files.Text)
	for _, param := range scenario.Params {
		entry, path := fieldOf(param, written("params", param.Name), language), paramPath(param.Name)
		if list := game.Written(append(path, "default")...); strings.HasPrefix(list, "[") { // whole, however long
			entry.Typed = list
			if strings.HasPrefix(game.Written(append(path, "type")...), `"brackets`) {
				entry.Rows = bracketsOf(list, language)
			}
		}
		entry.Own = own.Has(path...) && !declares(own, path)
		f.Params = append(f.Params, entry)
	}
	for _, table := range playerTables(game) {
		f.Players = append(f.Players, partyOf(table, language))
	}
	for _, strategy := range scenario.Strategies {
		f.Strategies = append(f.Strategies, choice{strategy.Name, cmp.Or(strategy.Label.In(language), strategy.Name)})
	}
	for _, m := range scenario.Markers {
		f.Markers = append(f.Markers, marker{m.Label.In(language), m.X, m.Y})
	}
	return f
}

func titleOf(scenario engine.Scenario, language engine.Language) string {
	return cmp.Or(scenario.Title.In(language), scenario.Name)
}

func fieldOf(param engine.Param, written string, language engine.Language) field {
	f := field{
		Name: param.Name, Label: cmp.Or(param.Label.In(language), param.Name), Type: param.Type,
		Min: param.Min, Max: param.Max, Optional: param.Optional, Used: param.Used,
	}
	if !param.Value.IsNil() {
		f.Typed, f.Shown = param.Value.String(), param.Value.Format(language)
	}
	switch {
	case written == "nil":
	case param.Value.IsNil(): // as for a strategy that nobody plays
		f.Typed = written
	case param.Type == "list", param.Value.IsNumber() && strings.ContainsFunc(written, unicode.IsLetter): // an expression stays one
		f.Typed = written
	case param.Type == "text":
		f.Typed = f.Shown
	case param.Value.IsNumber() && language == engine.French:
		f.Typed = strings.Replace(f.Typed, ".", ",", 1)
	}
	for _, value := range param.Choices {
		f.Choices = append(f.Choices, choice{value.String(), value.Format(language)})
	}
	return f
}

// playerTables gives the [[players]] in force, whichever file holds them.
func playerTables(game *engine.Game) [][]tomledit.Pair { return tablesOf(game.Written("players")) }

func partiesIn(text *tomledit.Document, language engine.Language) (parties []party) {
	for i := 0; text.Has("players", strconv.Itoa(i)); i++ {
		parties = append(parties, partyOf(text.Pairs("players", strconv.Itoa(i)), language))
	}
	return parties
}

func partyOf(table []tomledit.Pair, language engine.Language) party {
	p, others := party{Count: "1"}, []string{}
	for _, pair := range table {
		switch value := typedOf(pair.Value, language); pair.Key {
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
