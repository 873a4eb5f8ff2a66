package studio

import (
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/studio/builder"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
	"amrules/validate"
)

type ruleRequest struct {
	workspace.Source
	Key     string // of the event that is changed or removed; empty for a new one
	Rule    builder.Rule
	Changes map[string]string // to the controls, by their path
}

type filledRule struct {
	builder.Form
	// These are given as soon as the rule is whole, even if it still lacks a name.
	Lines []text.Sentence `json:"lines"`
	TOML  string          `json:"toml"`
}

// ruleEdit is a rule on its way into a scenario.
type ruleEdit struct {
	*openScenario
	menus    *builder.Builder
	replaced *ownEvent
	old      builder.Event
}

func (s *Studio) editRule(request ruleRequest, language engine.Language) (*ruleEdit, error) {
	open, err := s.openScenario(request.Source)
	if err != nil {
		return nil, err
	}
	edit := &ruleEdit{openScenario: open, menus: open.builder(language)}
	taken := open.eventNames()
	if request.Key != "" {
		event, err := open.event(request.Key)
		if err != nil {
			return nil, err
		}
		_, old, isBuilt := event.read(edit.menus)
		if !isBuilt {
			return nil, text.Refuse(ruleIsGone)
		}
		edit.replaced, edit.old = &event, old
		taken = slices.DeleteFunc(taken, func(name string) bool { return name == event.name })
	}
	edit.menus.Taken = taken
	return edit, nil
}

func (e *ruleEdit) put(event builder.Event) {
	if e.replaced != nil {
		event.Replace(e.doc, e.replaced.index, e.old)
	} else {
		event.Add(e.doc, len(e.doc.Items("events")))
	}
}

// fillRule gives the controls of a rule after some changes, and what the rule would then say.
func (s *Studio) fillRule(c call, request ruleRequest) (filledRule, error) {
	edit, err := s.editRule(request, c.language)
	if err != nil {
		return filledRule{}, err
	}
	reply := filledRule{Form: edit.menus.Fill(request.Rule, request.Changes), Lines: []text.Sentence{}}
	rule := reply.Rule
	if strings.TrimSpace(rule.Name) == "" { // the sentence need not wait for a name
		rule.Name = text.Fill(myRule, c.language, strconv.Itoa(len(edit.doc.Items("events"))+1))
	}
	if problem := edit.menus.Fill(rule, nil).Problem; problem != "" {
		reply.Problem = problem
		return reply, nil
	}
	event, alone := edit.menus.Write(rule), tomledit.Parse("")
	event.Add(alone, 0)
	written, _ := alone.Text() // the same text is tried in the scenario
	reply.TOML = strings.TrimSpace(written)

	edit.put(event)
	after, err := s.changed(edit.openScenario)
	if err != nil {
		reply.Problem = reasonOf(err, c.language)
		return reply, nil
	}
	for _, plain := range after.game.PlainRules() {
		if (ownEvent{name: event.Name}).is(plain) {
			reply.Lines = showRule(plain, c.language).Lines
		}
	}
	return reply, nil
}

// reasonOf gives the most precise thing that an error says.
func reasonOf(err error, language engine.Language) string {
	problem := text.ProblemOf(err, language)
	for _, diagnostic := range problem.Diagnostics {
		if !diagnostic.Warning {
			return diagnostic.Message
		}
	}
	return problem.Message
}

// writeRule adds a rule, or changes one. It also plays the trial games, since some faults show only in play.
func (s *Studio) writeRule(c call, request ruleRequest) (amendReply, error) {
	edit, err := s.editRule(request, c.language)
	if err != nil {
		return amendReply{}, err
	}
	form := edit.menus.Fill(request.Rule, request.Changes)
	if form.Problem != "" {
		return amendReply{}, &text.Error{Message: text.New(form.Problem, form.Problem)}
	}
	edit.put(edit.menus.Write(form.Rule))
	after, err := s.changed(edit.openScenario)
	if err != nil {
		return amendReply{}, err
	}
	const compounding = "compounding" // the builder writes such a step only when it is asked to
	if after.warnings(compounding) > edit.warnings(compounding) {
		after.ignoreToo(compounding)
	}
	reply, err := s.accept(after.doc, edit.Source)
	if err != nil {
		return amendReply{}, err
	}
	found, err := s.newInTrials(c, edit.Source, reply.Text, func(d engine.Diagnostic) bool { return !d.Warning })
	if err == nil && found != nil {
		err = &engine.Error{Diagnostics: found}
	}
	return reply, err
}

// newInTrials gives what `check` finds of some sort in a changed text, unless it found the like before.
func (s *Studio) newInTrials(
	c call, before workspace.Source, after string, isSought func(engine.Diagnostic) bool,
) ([]engine.Diagnostic, error) {
	check := func(contents string) ([]engine.Diagnostic, error) {
		files, err := s.workspace.With(workspace.Source{Path: before.Path, Text: contents})
		if err != nil {
			return nil, err
		}
		report, err := validate.Checker{Files: files}.Check(c.ctx, before.Path)
		return slices.DeleteFunc(report.Diagnostics, func(d engine.Diagnostic) bool { return !isSought(d) }), err
	}
	found, err := check(after)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	earlier, err := check(before.Text)
	if err != nil || len(earlier) >= len(found) {
		return nil, err
	}
	return found, nil
}

func (s *Studio) removeRule(c call, request ruleRequest) (amendReply, error) {
	open, err := s.openScenario(request.Source)
	if err != nil {
		return amendReply{}, err
	}
	event, err := open.event(request.Key)
	if err != nil {
		return amendReply{}, err
	}
	_, built, _ := event.read(open.builder(c.language)) // only one that was built has a flag to take away
	built.Remove(open.doc, event.index)
	return s.accept(open.doc, open.Source)
}
