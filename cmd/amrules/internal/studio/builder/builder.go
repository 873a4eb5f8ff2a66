// Package builder makes an event from menus, and reads an event back into them. The menus come from a game's
// [engine.Vocabulary], so it knows no game.
//
// Each part of a rule has a file, with three functions: one lays out its controls, one writes it, and one reads it.
// Reading only guesses. A guess is kept if writing it gives the same event again, so nothing is ever lost.
package builder

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Rule is what the controls hold. Numbers are kept as they were typed.
type Rule struct {
	Name, Moment    string
	From, To, Every string // rounds; each may be blank
	Conditions      []Condition
	Effects         []Effect
}

// Effect is one of the things that a rule does. Its Kind says which of the other fields count.
type Effect struct {
	Kind string

	Payment Payment
	// Target is a param's name, or a formula's followed by "()". Change is for it, and Who says for which players.
	Target string
	Change Change
	Who    Party
	// Changes are for Cells, by the name of a formula or of a field.
	Cells   Selection
	Changes map[string]Change
	Text    string // to announce

	Repeat string // once or always, for an announcement and for a change that lasts
}

// The kinds of effect.
const (
	pays      = "pay"
	changes   = "figure"
	closes    = "close" // only on its button: it adds alters, with some changes filled in
	alters    = "cells" // for a while
	sets      = "fields"
	announces = "say"
)

// Builder holds the menus of one game, in one language.
type Builder struct {
	engine.Vocabulary
	language engine.Language
	groups   []engine.Group
	wealth   string // the figure by which players are rich or poor
	// isLabelled is false for rules without any label, whose names are then offered as they are.
	isLabelled    bool
	playerFigures []figure
	namedCells    []engine.Term

	LastRound int      // 0 if it is not known
	Taken     []string // the names of the other events
}

// New gives the menus of a game.
func New(game *engine.Game, language engine.Language) *Builder {
	scenario := game.Scenario()
	b := &Builder{Vocabulary: game.Vocabulary(), language: language, groups: scenario.Groups}
	b.Variables = only(b.Variables, func(v engine.Term) bool { return !strings.HasPrefix(v.Name, flagPrefix) })
	b.isLabelled = slices.ContainsFunc(slices.Concat(b.Formulas, b.Variables, b.Player.Parts, b.Cell.Parts), hasLabel)
	b.playerFigures, b.namedCells = b.figuresOfPlayers(), b.distinctCells()
	b.wealth = "." + b.Player.Balance
	if _, found := find(b.playerFigures, "."+scenario.Wealth); found {
		b.wealth = "." + scenario.Wealth
	}
	return b
}

// Fill makes some changes to a rule, and lays out its controls. Each change is a value for the control of that path.
func (b *Builder) Fill(rule Rule, changed map[string]string) Form {
	f := &filler{Builder: b, changed: changed, rule: &rule, claimed: map[string]bool{}}
	f.name()
	f.when()
	when := f.blocks
	f.blocks = nil
	f.effects()
	return Form{Rule: rule, When: when, What: f.blocks, Problem: f.problem}
}

// effectButtons are in the order in which they are shown.
var effectButtons = []string{pays, changes, closes, alters, announces}

func (f *filler) effects() {
	const mostEffects = 12
	effects := without(f, "effects", f.rule.Effects)
	offered := slices.DeleteFunc(slices.Clone(effectButtons), func(kind string) bool {
		return len(effects) >= mostEffects || !f.offers(kind)
	})
	for _, kind := range offered {
		if f.isPressed("add." + kind) {
			effects = append(effects, f.newEffect(kind))
		}
	}
	f.block(whatHappens, "")
	for i := range effects {
		path, e := "effects."+strconv.Itoa(i), &effects[i]
		f.block(effectTitles[e.Kind], path+".remove")
		switch e.Kind {
		case pays:
			f.payment(path, &e.Payment)
		case changes:
			f.figureChange(path, e)
		case alters, sets:
			f.cellsChange(path, e)
		default:
			e.Kind = announces
			f.announcement(path, e)
		}
	}
	f.rule.Effects = effects

	if len(effects) == 0 {
		f.report(f.say(noEffect))
	} else {
		f.block(andAlso, "")
	}
	for _, kind := range offered {
		f.button("add."+kind, effectTitles[kind])
	}
}

func (b *Builder) offers(kind string) bool {
	switch kind {
	case pays:
		return b.hasAccounts()
	case changes:
		return len(b.targets()) > 0
	case closes:
		return len(b.closing()) > 0
	case alters:
		return len(b.cellFigures(alters))+len(b.cellFigures(sets)) > 0
	}
	return true
}

func (b *Builder) newEffect(kind string) Effect {
	if kind == closes {
		return Effect{Kind: alters, Changes: b.closing()}
	}
	return Effect{Kind: kind}
}

// Write gives the event of a rule that [Builder.Fill] has found no problem in.
func (b *Builder) Write(rule Rule) Event {
	rule = b.shortened(rule)
	event := Event{
		Name: oneLine(rule.Name), When: b.writeWhen(rule), Params: map[string]string{}, Formulas: map[string]string{},
	}
	if rule.Moment != roundStart {
		event.On = rule.Moment
	}
	once, flag := b.onceTest(rule)
	for _, e := range rule.Effects {
		var guard []string
		if e.isOnce() && once != "" {
			guard, event.Flag = []string{once}, flag
		}
		switch e.Kind {
		case pays:
			event.Steps = append(event.Steps, b.writePayment(rule.Moment, e.Payment)...)
		case changes:
			b.writeFigureChange(e, &event)
		case alters:
			maps.Copy(event.Formulas, b.writeCellFormulas(e))
		case sets:
			event.Steps = append(event.Steps, b.writeCellFields(rule.Moment, e, guard)...)
		case announces:
			event.Steps = append(event.Steps, writeAnnouncement(e, guard))
		}
	}
	if event.Flag != "" {
		event.Steps = append(event.Steps, Step{"set": event.Flag, "to": "true"})
	}
	return event
}

// Read gives the rule that writes just this event, if there is one.
func (b *Builder) Read(event Event) (Rule, bool) {
	rule := Rule{Name: event.Name}
	b.readWhen(event, &rule)
	rule.Effects = b.readFigureChanges(event)
	once, flag := b.onceTest(rule)
	named := map[string]string{} // by `let`
	for _, step := range event.Steps {
		tests, repeat := split(step["when"], and), always
		if once == "" || len(tests) > 0 && tests[0] == once {
			tests, repeat = slices.DeleteFunc(tests, func(test string) bool { return test == once }), onlyOnce
		}
		switch {
		case step["let"] != "":
			named[step["let"]] = step["be"]
		case step["pay"] != "":
			rule.Effects = append(rule.Effects, Effect{Kind: pays, Payment: b.readPayment(rule.Moment, step, named)})
		case step["set"] == "":
			rule.Effects = append(rule.Effects, Effect{Kind: announces, Text: readAnnouncement(step), Repeat: repeat})
		case step["set"] != flag:
			rule.Effects = b.readCellField(rule, step, tests, repeat)
		}
	}
	rule = b.Fill(rule, nil).Rule
	return rule, len(rule.Effects) > 0 && b.Write(rule).isSame(event)
}

// oneLine tidies what was typed.
func oneLine(typed string) string { return strings.Join(strings.Fields(text.Printable(typed)), " ") }
