package engine

import (
	"amrules/engine/internal/load"
	"amrules/engine/internal/prose"
)

// PlainRule is a rule in force, in plain words.
type PlainRule struct {
	Section string // "formulas", "events", "kinds", "ends" or "strategies"
	Name    string // its key in that section; an event without a name has its number
	Label   Text   // empty for an event that has neither a label nor a name
	Lines   []PlainLine
	File    string // the last file that says what it does
	Line    int
	Params  []string // those that it reads, named as in [Options.Set]
	Minor   bool     // its author keeps it off the handout, as mere book-keeping
}

// PlainLine is a sentence of a rule. The lines that follow it with a greater Depth are its details.
type PlainLine struct {
	Text  Text
	Depth int
}

// PlainRules puts every formula, event, kind of cell, end and strategy into sentences, with the figures that the game
// starts with. It takes about as long as [Load].
func (g *Game) PlainRules() []PlainRule {
	book, err := prose.Open(g.inner)
	if err != nil { // the same files have loaded once, so they load again
		return nil
	}
	return convert(book.Rules(), publicPlainRule)
}

func publicPlainRule(r prose.Rule) PlainRule {
	origin := load.OriginOf("", r.At)
	return PlainRule{
		Section: r.Section, Name: r.Name, Label: Text(r.Label), Lines: convert(r.Lines, publicPlainLine),
		File: origin.File, Line: origin.Line, Params: r.Params, Minor: r.Minor,
	}
}

func publicPlainLine(l prose.Line) PlainLine { return PlainLine{Text(l.Text), l.Depth} }

// Handout is all that a class needs to play a scenario at a table, in plain words.
type Handout struct {
	Sections []HandoutSection
	// Captions holds, by [Cell.Index], what the cells show on paper: the amounts due in the first round. A cell that
	// is not in it shows its [Cell.Caption].
	Captions map[int]Text
	Lesson   Lesson
}

// HandoutSection has some lines, then some rules with a label each, then a table. Any of them may be empty.
type HandoutSection struct {
	// Name is "aim", "setup", "turn", "cells", "scenario", "ends", "definitions", "board", or one that the files give.
	Name   string
	Title  Text
	Lines  []PlainLine
	Rules  []PlainRule
	Header []Text
	Rows   [][]Text
}

// Lesson is what a scenario says to the teacher.
type Lesson struct {
	Shows     []PlainLine // what the class should see
	Questions []PlainLine
	Bots      []PlainRule // the strategies that are played

	// Figure names what the lesson's chart shows: a metric, a declared chart, [Scenario.Wealth] or "wins". The chart
	// compares the Values of the param Vary, if there is one. AlongValues puts those on its axis, in place of rounds.
	Figure, Vary string
	Values       []string // as [Options.Set] takes them
	AlongValues  bool
}

// Handout lays the scenario out for a class. Its error is an [*Error].
func (g *Game) Handout() (Handout, error) {
	book, err := prose.Open(g.inner)
	if err != nil {
		return Handout{}, publicError(err)
	}
	inner := book.Handout()
	lesson := inner.Lesson
	h := Handout{Sections: convert(inner.Sections, publicSection), Captions: map[int]Text{}, Lesson: Lesson{
		Shows: convert(lesson.Shows, publicPlainLine), Questions: convert(lesson.Questions, publicPlainLine),
		Bots:   convert(lesson.Bots, publicPlainRule),
		Figure: lesson.Figure, Vary: lesson.Vary, Values: lesson.Values, AlongValues: lesson.AlongValues,
	}}
	for index, caption := range inner.Captions {
		h.Captions[index] = Text(caption)
	}
	return h, nil
}

func publicSection(s prose.Section) HandoutSection {
	section := HandoutSection{
		Name: s.Name, Title: Text(s.Title), Lines: convert(s.Lines, publicPlainLine),
		Rules: convert(s.Items, publicPlainRule), Header: convert(s.Header, publicText),
	}
	for _, row := range s.Rows {
		section.Rows = append(section.Rows, convert(row, publicText))
	}
	return section
}
