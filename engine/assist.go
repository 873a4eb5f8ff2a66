package engine

import (
	"context"
	"slices"
	"strings"

	"amrules/engine/internal/assist"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Place is a stretch of a file. Its lines and columns count from 1, and its columns count characters.
type Place struct {
	// File is a path, or "builtin:" and the path of a built-in file, such as "builtin:rules/monopoly.toml".
	File               string
	Line, Column       int
	EndLine, EndColumn int    // of the first character after it
	Source             string // the whole text of the file, with Unix line ends
}

// Fix is an edit that mends a problem: Text takes the place of what is at Place.
type Fix struct {
	Title Text
	Place Place
	Text  string
}

// Symbol is a key, a name or a value that can be written at some place in a file.
type Symbol struct {
	Name string
	// Sort says what it is, such as "key", "keyword", "function", "param", "formula", "field", "moment" or "file".
	Sort        string
	Detail      Text   // its type, or how it is called
	Heading     Text   // its name and its detail together
	Help        []Text // what it means, in lines of plain text
	Declaration *Place // nil for what the language itself provides

	// Word is what the file has there now. Completion replaces it with Insert and Closing, and leaves the cursor
	// between the two.
	Word            Place
	Insert, Closing string
}

// Complete lists what can be written at a place in a file, whatever errors the file has. The likeliest come first, and
// none is left out for the letters already typed. Its only error is that of ctx.
func (i Inspector) Complete(ctx context.Context, file string, line, column int) ([]Symbol, error) {
	site, err := i.open(ctx, file, line, column)
	if site == nil {
		return nil, err
	}
	return convert(site.Complete(), publicSymbol), nil
}

// Lookup tells what the word at a place in a file stands for, or gives nil. Its only error is that of ctx.
func (i Inspector) Lookup(ctx context.Context, file string, line, column int) (*Symbol, error) {
	site, err := i.open(ctx, file, line, column)
	if site == nil {
		return nil, err
	}
	found, isKnown := site.Lookup()
	if !isKnown {
		return nil, nil
	}
	symbol := publicSymbol(found)
	if rule := plainRuleOf(site, found.Rule); rule != nil {
		afterLabel := min(1, len(symbol.Help))
		symbol.Help = slices.Insert(symbol.Help, afterLabel, convert(rule.Lines, indented)...)
	}
	return &symbol, nil
}

// RuleAt gives, in plain words, the rule that a place in a file is part of. It gives nil elsewhere, and for a file
// that has an error. Its only error is that of ctx.
func (i Inspector) RuleAt(ctx context.Context, file string, line, column int) (*PlainRule, error) {
	site, err := i.open(ctx, file, line, column)
	if site == nil {
		return nil, err
	}
	return plainRuleOf(site, site.Rule()), nil
}

func (i Inspector) open(ctx context.Context, file string, line, column int) (*assist.Site, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return assist.Open(file, i.Files, line, column), nil
}

func plainRuleOf(site *assist.Site, wanted assist.Rule) *PlainRule {
	if wanted.Section == "" {
		return nil
	}
	if game := site.Game(); game != nil {
		for _, rule := range (&Game{game}).PlainRules() {
			if rule.Section == wanted.Section && rule.Name == wanted.Name {
				return &rule
			}
		}
	}
	return nil
}

func indented(line PlainLine) Text {
	margin := strings.Repeat("  ", line.Depth)
	return Text{margin + line.Text.En, margin + line.Text.Fr}
}

func publicSymbol(s assist.Symbol) Symbol {
	symbol := Symbol{
		Name: words.Clean(s.Name), Sort: s.Sort, Detail: Text(s.Detail), Help: convert(s.Help, publicText),
		Heading: Text(s.Heading),
		Word:    placeOf(s.Word.File.Name, s.Word), Insert: s.Insert, Closing: s.Closing,
	}
	if s.DeclaredAt.File != nil {
		symbol.Declaration = new(placeOf(s.DeclaredIn, s.DeclaredAt))
	}
	return symbol
}

func placeOf(file string, at diag.Span) Place {
	start, end := at.Position(), diag.Span{File: at.File, Start: at.End, End: at.End}.Position()
	return Place{file, start.Line, start.Column, end.Line, end.Column, at.File.Text}
}

func publicFix(fix diag.Fix) Fix {
	return Fix{Text(fix.Title), placeOf(fix.At.File.Name, fix.At), fix.Text}
}
