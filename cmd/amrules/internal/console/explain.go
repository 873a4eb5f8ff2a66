package console

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	replaces     = text.New("replaces {1}", "remplace {1}")
	roundedTo    = text.New(", rounded to {1}", ", arrondi à {1}")
	notSet       = text.New("not set", "non défini")
	turnHeading  = text.New("Turn {1}, by the rules", "Le tour {1}, selon les règles")
	roundHeading = text.New("Round {1}, by the rules", "La manche {1}, selon les règles")
	moreDetail   = text.New(
		"Add a name to see one rule whole, with what it replaced; or --seed and --turn to see how a turn's amounts come about.",
		"Ajoutez un nom pour voir une règle en entier, avec ce qu'elle remplace ; ou --seed et --turn pour voir d'où viennent les montants d'un tour.")
)

func (s *Screen) place(o engine.Origin) string {
	if o.Line == 0 {
		return s.paint(faint, "("+o.File+")")
	}
	return s.paint(faint, fmt.Sprintf("(%s:%d)", o.File, o.Line))
}

// Rules lists the rules in force. In full, nothing is cut, and each comes with what it replaced.
func (s *Screen) Rules(scenario engine.Scenario, rules []engine.Rule, full bool) {
	s.paragraph(bold, "", scenario.Title.In(s.language))
	s.files(scenario)
	for i, rule := range rules {
		if i == 0 || rule.Section != rules[i-1].Section {
			s.line()
			if rule.Section != "" {
				s.line(s.paint(bold, "["+rule.Section+"]"))
			}
		}
		name, text := s.paint(colours["cyan"], rule.Name), rule.Origins[0].Text
		if rule.Takes != nil {
			name += "(" + strings.Join(rule.Takes, ", ") + ")"
		}
		if rule.Section == "params" {
			text = s.paramText(rule)
		}
		place := s.place(rule.Origins[0])
		if !full {
			text = ansi.Truncate(text, max(48, s.width-lipgloss.Width(name+place)-8), "…")
		}
		s.line("  ", name, " = ", text, "  ", place)
		if label := rule.Label.In(s.language); label != "" && (full || rule.Section == "params") {
			s.line("      ", s.paint(faint, label))
		}
		for j := 1; j < len(rule.Origins) && (full || strings.Contains(rule.Origins[j-1].Text, "inherited")); j++ {
			s.line("      ", s.in(replaces, rule.Origins[j].Text), "  ", s.place(rule.Origins[j]))
		}
	}
	if !full {
		s.line()
		s.paragraph(faint, "", s.in(moreDetail))
	}
}

// paramText gives a param's value, after the expression that it came from if there is one.
func (s *Screen) paramText(rule engine.Rule) string {
	written, value := rule.Origins[0].Text, rule.Value.Format(s.language)
	switch {
	case written == "":
		return s.in(notSet)
	case rule.Value.IsNil():
		return written
	case rule.Value.IsNumber() && strings.Trim(written, "0123456789_.,%€ ") != "":
		return written + " = " + value
	}
	return value
}

// Turn tells a turn, with the tree of each amount just above its payment.
func (s *Screen) Turn(game *engine.Game, turn int, events []engine.Event) {
	scenario, untold := game.Scenario(), text.RulesByName(game, s.language)
	heading := turnHeading
	if scenario.Turnless {
		heading = roundHeading
	}
	s.line()
	s.line(s.paint(bold, s.in(heading, strconv.Itoa(turn))))
	story := s.Story(scenario)
	// A share of a sum, or the part of an amount that was paid, need not repeat a tree that was just shown.
	var sum, last engine.Explanation
	for _, event := range events {
		story.Tell(event)
		if event.Why == nil {
			continue
		}
		why := *event.Why
		if why.Text != "" {
			sum = why
		} else if hasOnlyPart(why, sum) || hasOnlyPart(why, last) {
			why.Parts = nil
		}
		last = *event.Why
		story.Flush()
		for _, sentence := range untold[why.Rule] {
			s.paragraph(faint, "   ", sentence.Text)
			s.bullets(sentence.Details, "   ")
		}
		delete(untold, why.Rule)
		s.tree(why, "   ", "   ")
	}
	story.Flush()
}

func hasOnlyPart(whole, part engine.Explanation) bool {
	return len(whole.Parts) == 1 && reflect.DeepEqual(whole.Parts[0], part)
}

// tree draws an explanation and its parts. first is the prefix of its first line, and rest that of the others.
func (s *Screen) tree(x engine.Explanation, first, rest string) {
	line := s.paint(faint, first) + s.paint(colours["cyan"], cmp.Or(x.Text, x.Label.In(s.language)))
	if !x.Of.IsNil() {
		line += " (" + x.Of.Format(s.language) + ")"
	}
	line += " = " + x.Value.Precise(s.language)
	if !x.Rounded.IsNil() {
		line += s.in(roundedTo, x.Rounded.Format(s.language))
	}
	if x.Formula.Text != "" {
		line += "  ← " + x.Formula.Text
	}
	if x.Formula.File != "" {
		line += "  " + s.place(x.Formula)
	}
	s.line(line)
	for i, part := range x.Parts {
		if i < len(x.Parts)-1 {
			s.tree(part, rest+"├─ ", rest+"│  ")
		} else {
			s.tree(part, rest+"└─ ", rest+"   ")
		}
	}
}
