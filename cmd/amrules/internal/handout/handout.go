// Package handout makes the pages that a teacher prints: the students' sheet, and her own page. The command writes them
// to a file and the studio shows them, so that both give the same paper.
package handout

import (
	"context"
	_ "embed" // for the page and its style
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Request says which pages to make.
type Request struct {
	Game              *engine.Game
	Language          engine.Language
	Students, Teacher bool
	// Vary loads the scenario again with another value for one param, for the teacher's chart.
	Vary func(param, value string) (*engine.Game, error)
}

// Pages is a handout in one language.
type Pages struct {
	Language     engine.Language
	Title, About string
	// IsAboutHers tells a description that the teacher wrote. A built-in one speaks to her, and may give the lesson away.
	IsAboutHers bool
	// Rules are set in columns. Tables, which need the whole width, follow them.
	Rules, Tables []Section
	Board         *Board
	Teacher       *TeacherPage
}

// Section is a part of a page.
type Section struct {
	Name, Title string
	Lines       []text.Sentence
	Rules       []Rule
	Header      []string
	Rows        [][]string
}

// Rule is some lines under a label, which may be empty.
type Rule struct {
	Label string
	Lines []text.Sentence
}

// New makes the pages. Only the teacher's plays games, and so heeds ctx.
func New(ctx context.Context, r Request) (*Pages, error) {
	handout, err := r.Game.Handout()
	if err != nil {
		return nil, err
	}
	scenario := r.Game.Scenario()
	p := &Pages{Language: r.Language, Title: text.Title(scenario, r.Language), About: scenario.About.In(r.Language)}
	isTheSame := func(builtin engine.File) bool { return builtin.About.In(r.Language) == p.About }
	p.IsAboutHers = p.About != "" && !slices.ContainsFunc(engine.Builtin(engine.ProfileFile), isTheSame)
	if r.Students {
		err = p.addSheet(r.Game, handout)
	}
	if r.Teacher && err == nil {
		p.Teacher, err = teacherPage(ctx, r, handout.Lesson)
	}
	return p, err
}

// mostRowsInText is the longest table that stays among the rules.
const mostRowsInText = 8

func (p *Pages) addSheet(game *engine.Game, handout engine.Handout) (err error) {
	if p.Board, err = boardOf(game, handout.Captions, p.Language); err != nil {
		return err
	}
	for _, from := range handout.Sections {
		section := sectionOf(from, p.Language)
		switch {
		case section.Name == "board" && p.Board != nil:
			p.Board.Notes = section.Lines
			if section.Title, section.Lines = changingAmounts.In(p.Language), nil; section.Rows != nil {
				p.Tables = slices.Insert(p.Tables, 0, section)
			}
		case len(section.Rows) > mostRowsInText || len(section.Header) > 4:
			p.Tables = append(p.Tables, section)
		default:
			p.Rules = append(p.Rules, section)
		}
	}
	if p.Board != nil && p.Board.Links != nil {
		p.Tables = append(p.Tables, *p.Board.Links)
	}
	return nil
}

func sectionOf(from engine.HandoutSection, language engine.Language) Section {
	in := func(texts []engine.Text) (all []string) {
		for _, one := range texts {
			all = append(all, one.In(language))
		}
		return all
	}
	section := Section{
		Name: from.Name, Title: from.Title.In(language), Lines: text.Sentences(from.Lines, language),
		Rules: rulesOf(from.Rules, language), Header: in(from.Header),
	}
	for _, row := range from.Rows {
		section.Rows = append(section.Rows, in(row))
	}
	return section
}

func rulesOf(rules []engine.PlainRule, language engine.Language) (all []Rule) {
	for _, rule := range rules {
		all = append(all, Rule{rule.Label.In(language), text.Sentences(rule.Lines, language)})
	}
	return all
}

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string

	page = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Funcs(template.FuncMap{
			"style": func() template.CSS { return template.CSS(pageCSS) },
			"set":   text.Typeset,
			"parts": func(caption string) []string { return strings.Split(caption, " · ") },
		}).Parse(pageHTML))
	})
)

// WriteHTML writes one page that needs no network, and runs no script.
func (p *Pages) WriteHTML(out io.Writer) error { return page().Execute(out, p) }
