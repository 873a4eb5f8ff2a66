package class

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// This file lets the teacher choose what is played next.

const builtinPrefix = "builtin:"

// Preparation changes what the next play is played under. What is left out stays as it is, but another scenario starts
// from its own params and number of seats.
type Preparation struct {
	Scenario string            `json:"scenario"` // the ID of a [Listing]
	Set      map[string]string `json:"set"`
	Table    *int              `json:"table"` // 0 for the scenario's own
	Language engine.Language   `json:"language"`
	NoHints  *bool             `json:"noHints"`
}

// Prepare chooses what the next [Class.Start] plays. After a play, it has everyone wait again.
func (c *Class) Prepare(next Preparation) error {
	c.teacher.Lock()
	defer c.teacher.Unlock()
	now := c.current()
	switch state := c.stateOf(now); {
	case state == playing:
		return errPlaying
	case state == over && now.number >= mostPlays:
		return errTooManyPlays
	case !slices.Contains([]engine.Language{"", engine.English, engine.French}, next.Language):
		return ErrBadRequest
	}
	chosen, seats := now.Options, now.Table
	if next.Scenario != "" {
		chosen, seats = options{}, 0
	}
	if next.Set != nil {
		chosen.Set = next.Set
	}
	if next.NoHints != nil {
		chosen.NoHints = *next.NoHints
	}
	if next.Table != nil {
		seats = *next.Table
	}
	if seats < 0 || seats > MostStudents {
		return errBadSize
	}
	game, err := c.load(next.Scenario, chosen)
	if err != nil {
		return c.blameParam(next.Scenario, err)
	}
	prepared, err := newPlan(game, chosen, seats, cmp.Or(next.Language, now.Language))
	if err != nil {
		return badScenario(err)
	}
	prepared.Origin = now.Origin
	return c.commit(entry{Prepared: prepared})
}

// blameParam names the field of the teacher's form that a failure comes from, if there is one.
func (c *Class) blameParam(scenario string, err error) error {
	failure, inFiles := errors.AsType[*engine.Error](err)
	listed, listErr := c.Params(scenario)
	if !inFiles || listErr != nil {
		return err
	}
	for _, d := range failure.Diagnostics {
		for _, p := range listed.Params {
			if d.InOptions && !d.Warning && strings.HasPrefix(d.File, "--set "+p.Name+"=") {
				return badScenario(text.Refuse(wrongParam, p.Label, d.Sentence(c.Language())))
			}
		}
	}
	return err
}

// load compiles one of the scenarios on offer.
func (c *Class) load(id string, chosen options) (game *engine.Game, err error) {
	o := chosen.engine()
	switch {
	case id == "":
		game, err = c.current().game.Reload(o)
	case slices.ContainsFunc(c.Scenarios().Scenarios, func(l Listing) bool { return l.ID == id }):
		o.Files = c.config.Library
		game, err = engine.Load(id, o)
	default:
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, badScenario(err)
	}
	return game, nil
}

func (c *Class) applyPlan(next *plan, version int64) error {
	if next.game == nil {
		if err := next.compile(); err != nil {
			return err
		}
	}
	c.mu.Lock()
	if last := len(c.plays) - 1; last >= 0 && c.plays[last].tables == nil {
		c.plays = c.plays[:last]
	}
	c.plays = append(c.plays, &play{plan: next, number: len(c.plays) + 1})
	c.mu.Unlock()
	c.tellEveryone(version)
	return nil
}

// Listing is a scenario on offer.
type Listing struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	About string `json:"about"`
}

// Catalogue lists the present scenario, then the teacher's own, then those that are built in.
type Catalogue struct {
	Scenarios []Listing `json:"scenarios"`
}

// Scenarios lists what can be played next.
func (c *Class) Scenarios() Catalogue {
	now := c.current()
	all := []Listing{{"", now.title(), now.scenario.About.In(now.Language)}}
	offer := func(id string, file engine.File) {
		all = append(all, Listing{id, cmp.Or(file.Title.In(now.Language), file.Name), file.About.In(now.Language)})
	}
	if library := c.config.Library; library != nil {
		for _, pattern := range []string{"*.toml", path.Join(string(engine.ProfileFile), "*.toml")} {
			names, _ := fs.Glob(library, pattern) // the pattern is valid
			for _, name := range names {
				if file := engine.Describe(name, library); file.Role == engine.ProfileFile {
					offer(name, file)
				}
			}
		}
	}
	for _, file := range engine.Builtin(engine.ProfileFile) {
		offer(builtinPrefix+file.Name, file)
	}
	return Catalogue{all}
}

// Params is what can be set in a scenario.
type Params struct {
	Params    []Param `json:"params"`
	TableSize int     `json:"tableSize"`
}

// Param is a figure that the teacher can set for the next play.
type Param struct {
	Name    string   `json:"name"`
	Label   string   `json:"label"`
	Type    string   `json:"type"`
	Value   string   `json:"value"` // as [Preparation.Set] takes it
	Shown   string   `json:"shown"`
	Choices []Choice `json:"choices,omitzero"`
}

// Choice is a value that a param may have.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Params lists those of a scenario that can change its game, and that fit in one field.
func (c *Class) Params(id string) (Params, error) {
	now := c.current()
	scenario := now.scenario
	if id != "" {
		game, err := c.load(id, options{})
		if err != nil {
			return Params{}, err
		}
		scenario = game.Scenario()
	}
	list := Params{Params: []Param{}, TableSize: len(scenario.Players)}
	for _, p := range scenario.Params {
		if p.Used && p.Type != "list" {
			list.Params = append(list.Params, paramOf(p, now.Language))
		}
	}
	return list, nil
}

func paramOf(p engine.Param, language engine.Language) Param {
	param := Param{
		Name: p.Name, Label: cmp.Or(p.Label.In(language), p.Name), Type: p.Type,
		Value: p.Value.String(), Shown: p.Value.Format(language),
	}
	if p.Value.IsNil() {
		param.Value = "nil"
	} else if p.Type == "bool" {
		param.Value = strconv.FormatBool(p.Value.Int() != 0)
	}
	if p.Type == "bool" {
		param.Choices = []Choice{{"true", yes.In(language)}, {"false", no.In(language)}}
	}
	for _, choice := range p.Choices {
		param.Choices = append(param.Choices, Choice{choice.String(), choice.Format(language)})
	}
	return param
}

// caption tells a play from the others.
func (p *plan) caption(language engine.Language) string {
	return strings.Join(append([]string{text.Title(p.scenario, language)}, p.paramsInWords(language)...), " · ")
}

// paramsInWords describes the params that were set for a play.
func (p *plan) paramsInWords(language engine.Language) (set []string) {
	for _, param := range p.scenario.Params {
		if _, isSet := p.Options.Set[param.Name]; isSet {
			set = append(set, cmp.Or(param.Label.In(language), param.Name)+" = "+param.Value.Format(language))
		}
	}
	return set
}
