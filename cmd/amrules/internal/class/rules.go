package class

import (
	"context"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/handout"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Rules are those of the students' printed sheet, without its board.
type Rules struct {
	Title    string    `json:"title"`
	About    string    `json:"about"`
	Sections []Section `json:"sections"`
}

// Section has some lines, then some rules, then a table. Any of them may be empty.
type Section struct {
	Name   string          `json:"name"`
	Title  string          `json:"title"`
	Lines  []text.Sentence `json:"lines"`
	Rules  []Rule          `json:"rules"`
	Header []string        `json:"header"`
	Rows   [][]string      `json:"rows"`
}

// Rule is some lines under a label, which may be empty.
type Rule struct {
	Label string          `json:"label"`
	Lines []text.Sentence `json:"lines"`
}

// Rules gives those of the present play, in plain words.
func (c *Class) Rules() (Rules, error) { return c.current().rules() }

func rulesOf(game *engine.Game, language engine.Language) (Rules, error) {
	pages, err := handout.New(context.Background(), handout.Request{Game: game, Language: language, Students: true})
	if err != nil {
		return Rules{}, badScenario(text.Refuse(noRules))
	}
	rules := Rules{Title: pages.Title, About: pages.About, Sections: []Section{}}
	for _, from := range append(pages.Rules, pages.Tables...) {
		if isBlankForm(from.Rows) {
			continue
		}
		section := Section{from.Name, from.Title, listOf(from.Lines), []Rule{}, listOf(from.Header), listOf(from.Rows)}
		for _, rule := range from.Rules {
			section.Rules = append(section.Rules, Rule{rule.Label, listOf(rule.Lines)})
		}
		rules.Sections = append(rules.Sections, section)
	}
	return rules, nil
}

// isBlankForm tells a table that players fill in by hand.
func isBlankForm(rows [][]string) bool {
	isFilled := func(row []string) bool { return len(row) < 2 || strings.TrimSpace(strings.Join(row[1:], "")) != "" }
	return len(rows) > 0 && !slices.ContainsFunc(rows, isFilled)
}

// listOf is never nil, so that in JSON it is never null.
func listOf[T any](items []T) []T { return append([]T{}, items...) }
