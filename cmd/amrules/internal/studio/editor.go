package studio

import (
	"strings"

	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
	"amrules/validate"
)

// These operations carry the language service to the page's text editor.

// textRequest is about a place in a text. Its line and its column count from 1, and its column counts characters.
type textRequest struct {
	Path, Text   string
	Line, Column int
}

// inText gives an operation a checker that sees the text as if it were saved.
func inText[Reply any](
	s *Studio, work func(call, validate.Checker, textRequest) (Reply, error),
) func(call, textRequest) (Reply, error) {
	return func(c call, request textRequest) (none Reply, _ error) {
		files, err := s.workspace.With(workspace.Source{Path: request.Path, Text: request.Text})
		if err != nil {
			return none, err
		}
		return work(c, validate.Checker{Files: files, Static: true}, request)
	}
}

type stretch struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

func stretchOf(at engine.Place) stretch { return stretch{at.Line, at.Column, at.EndLine, at.EndColumn} }

type symbol struct {
	Name    string   `json:"name"`
	Sort    string   `json:"sort"`
	Detail  string   `json:"detail"`
	Heading string   `json:"heading"`
	Help    []string `json:"help"`
	Word    stretch  `json:"word"`
	Insert  string   `json:"insert"`
	Closing string   `json:"closing"`
}

func symbolOf(found engine.Symbol, language engine.Language) symbol {
	shown := symbol{
		Name: found.Name, Sort: found.Sort, Detail: found.Detail.In(language), Heading: found.Heading.In(language),
		Help: []string{}, Word: stretchOf(found.Word), Insert: found.Insert, Closing: found.Closing,
	}
	for _, line := range found.Help {
		shown.Help = append(shown.Help, line.In(language))
	}
	return shown
}

type completeReply struct {
	Symbols []symbol `json:"symbols"`
}

func complete(c call, checker validate.Checker, at textRequest) (completeReply, error) {
	found, err := checker.Complete(c.ctx, at.Path, at.Line, at.Column)
	reply := completeReply{Symbols: []symbol{}}
	for _, one := range found {
		reply.Symbols = append(reply.Symbols, symbolOf(one, c.language))
	}
	return reply, err
}

type declaration struct {
	stretch
	File string `json:"file"`
	Text string `json:"text,omitzero"` // of the file, unless it is the one being edited
}

type lookUpReply struct {
	Symbol      *symbol      `json:"symbol"`
	Declaration *declaration `json:"declaration"`
}

func lookUp(c call, checker validate.Checker, at textRequest) (reply lookUpReply, _ error) {
	found, err := checker.Lookup(c.ctx, at.Path, at.Line, at.Column)
	if found == nil {
		return reply, err
	}
	reply.Symbol = new(symbolOf(*found, c.language))
	if place := found.Declaration; place != nil {
		reply.Declaration = &declaration{stretch: stretchOf(*place), File: place.File}
		if place.File != at.Path {
			reply.Declaration.Text = place.Source
		}
	}
	return reply, nil
}

type fix struct {
	stretch
	Title string `json:"title"`
	Text  string `json:"text"`
	// These are the place of the diagnostic that it mends.
	ProblemLine   int `json:"problemLine"`
	ProblemColumn int `json:"problemColumn"`
}

type fixesReply struct {
	Fixes []fix `json:"fixes"`
}

// fixes lists those that change the text itself, in the order of its diagnostics.
func fixes(c call, checker validate.Checker, request textRequest) (fixesReply, error) {
	report, err := checker.Check(c.ctx, request.Path)
	reply := fixesReply{Fixes: []fix{}}
	for _, problem := range report.Diagnostics {
		for _, found := range report.Fixes[problem] {
			if found.Place.File == request.Path {
				reply.Fixes = append(reply.Fixes, fix{
					stretchOf(found.Place), found.Title.In(c.language), found.Text, problem.Line, problem.Column,
				})
			}
		}
	}
	return reply, err
}

type ruleAtCursorReply struct {
	Label string   `json:"label"`
	Lines []string `json:"lines"` // each is indented by its depth; there are none outside a rule
}

func ruleAtCursor(c call, checker validate.Checker, at textRequest) (ruleAtCursorReply, error) {
	rule, err := checker.RuleAt(c.ctx, at.Path, at.Line, at.Column)
	reply := ruleAtCursorReply{Lines: []string{}}
	if rule != nil {
		reply.Label = rule.Label.In(c.language)
		for _, line := range rule.Lines {
			reply.Lines = append(reply.Lines, strings.Repeat("    ", line.Depth)+line.Text.In(c.language))
		}
	}
	return reply, err
}
