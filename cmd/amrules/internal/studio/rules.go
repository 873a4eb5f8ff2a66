package studio

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"amrules/cmd/amrules/internal/studio/builder"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// The Rules panel: the list of a scenario's rules, the gallery of policies, and the rule builder.

type rulesList struct {
	Own       []shownRule     `json:"own"`
	Policies  []shownPolicy   `json:"policies"`
	Inherited []inheritedFile `json:"inherited"`
	Off       []string        `json:"off"` // the names of the inherited events that this file unsets
}

type shownRule struct {
	Title string          `json:"title"`
	Lines []text.Sentence `json:"lines"`
	// Key stands for an event of this file, which can be removed. Rule is given if the builder can change it.
	Key  string        `json:"key,omitzero"`
	Rule *builder.Rule `json:"rule,omitzero"`
	// Switch is the name of an inherited event that can be switched off.
	Switch string `json:"switch,omitzero"`
}

type shownPolicy struct {
	listing
	Params []string        `json:"params"`
	Lines  []text.Sentence `json:"lines"`
}

type inheritedFile struct {
	Title string      `json:"title"`
	Rules []shownRule `json:"rules"`
}

func (s *Studio) listRules(c call, source workspace.Source) (rulesList, error) {
	open, err := s.openScenario(source)
	if err != nil {
		return rulesList{}, err
	}
	list := rulesList{Own: []shownRule{}, Policies: []shownPolicy{}, Inherited: []inheritedFile{}, Off: []string{}}
	plain, menus := open.game.PlainRules(), open.builder(c.language)
	take := func(isTaken func(engine.PlainRule) bool) (taken []engine.PlainRule) {
		plain = slices.DeleteFunc(plain, func(rule engine.PlainRule) bool {
			if isTaken(rule) {
				taken = append(taken, rule)
			}
			return isTaken(rule)
		})
		return taken
	}
	ofFile := func(file string) []engine.PlainRule {
		return take(func(rule engine.PlainRule) bool { return fileOf(rule) == file })
	}

	for _, event := range open.events() {
		shown := shownRule{Title: event.name, Lines: []text.Sentence{}}
		for _, rule := range take(event.is) {
			shown = showRule(rule, c.language)
		}
		if shown.Key = event.key; event.isUnnamed {
			shown.Title = unnamedRule.In(c.language)
		}
		if rule, _, isBuilt := event.read(menus); isBuilt {
			shown.Rule = &rule
		}
		list.Own = append(list.Own, shown)
	}
	list.Own = append(list.Own, showRules(ofFile(open.Path), c.language)...)
	printed := sync.OnceValue(open.printedRules)
	for _, included := range open.includes() {
		p := s.readPolicy(included.file)
		lines := sentencesOfPolicy(printed(), ofFile(p.file), p.file, c.language)
		list.Policies = append(list.Policies, shownPolicy{p.listing(c.language), p.params(), lines})
	}
	for _, file := range slices.Backward(open.files) {
		if rules := slices.DeleteFunc(ofFile(file), func(r engine.PlainRule) bool { return r.Minor }); len(rules) > 0 {
			list.Inherited = append(list.Inherited, s.showInherited(file, rules, file != open.files[0], c.language))
		}
	}
	for _, path := range open.names("unset") {
		if name, isEvent := strings.CutPrefix(path, unsetEvent); isEvent && !strings.Contains(name, ".") {
			list.Off = append(list.Off, name)
		}
	}
	return list, nil
}

// showInherited lets the events of a parent be switched off, but not those of the game itself, which it needs.
func (s *Studio) showInherited(file string, rules []engine.PlainRule, isParent bool, in engine.Language) inheritedFile {
	title := cmp.Or(engine.Describe(file, s.workspace.Files()).Title.In(in), file)
	shown := inheritedFile{text.Fill(rulesOfFile, in, title), showRules(rules, in)}
	for i, rule := range rules {
		canBeUnset := !plainNumber.MatchString(rule.Name) && !strings.Contains(rule.Name, ".")
		if isParent && rule.Section == "events" && canBeUnset {
			shown.Rules[i].Switch = rule.Name
		}
	}
	return shown
}

func fileOf(rule engine.PlainRule) string { return slashed(rule.File) }

func showRules(rules []engine.PlainRule, language engine.Language) []shownRule {
	shown := []shownRule{}
	for _, rule := range rules {
		shown = append(shown, showRule(rule, language))
	}
	return shown
}

func showRule(rule engine.PlainRule, language engine.Language) shownRule {
	lines := append([]text.Sentence{}, text.Sentences(rule.Lines, language)...)
	return shownRule{Title: cmp.Or(rule.Label.In(language), rule.Name), Lines: lines}
}

const unsetEvent = "events."

type switchRequest struct {
	workspace.Source
	Name string
	On   bool
}

// switchRule switches an inherited event off, or on again.
func (s *Studio) switchRule(_ call, request switchRequest) (amendReply, error) {
	open, err := s.openScenario(request.Source)
	if err != nil {
		return amendReply{}, err
	}
	path := unsetEvent + request.Name
	paths := slices.DeleteFunc(open.names("unset"), func(other string) bool { return other == path })
	if !request.On {
		paths = append(paths, path)
	}
	open.setNames("unset", paths)
	return s.accept(open.doc, open.Source)
}
