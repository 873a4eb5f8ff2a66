// Package layer stacks the files of a scenario into one tree: the rules, the parents, the included policies, the
// profile and then the command line. Each value keeps its place in its file, and a link to the value that it replaces,
// so that the checker can point at it and can give `inherited` a meaning.
package layer

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

const maxTests = 200 // each is a game to compile

// Options is the last layer: what the command line says.
type Options struct {
	Board    string
	Settings []Setting
	// Test holds what a test changes. It is played in listed order, unless it says otherwise.
	Test *read.Node
}

// Stack is the result of layering.
type Stack struct {
	Root      *read.Node
	Documents []*read.Document // in the order applied
}

type loader struct {
	library read.Library
	report  *diag.Report
	stack   Stack
	test    *read.Node // see Options.Test
	// included holds, for each file that `include` brought in, those that name it.
	included map[*read.Document][]*read.Document
}

// Load layers top, a profile, a policy or a rules file, on all that it builds on. The tree is whole only if the report
// has no error.
func Load(library read.Library, top *read.Document, options Options, report *diag.Report) Stack {
	l := loader{library: library, report: report, test: options.Test}
	l.included = map[*read.Document][]*read.Document{}
	l.stack.Root = &read.Node{Kind: read.Table, At: top.Root.At, KeyAt: top.Root.At}
	chain := l.chain(&read.Document{Location: top.Location, Root: top.Root.Copy()})
	if chain == nil {
		return l.stack
	}
	rules := chain[0]
	if options.Test != nil {
		listed := read.Wrap("", read.Option("order", "", "listed"))
		chain = append(chain, &read.Document{Root: listed}, &read.Document{Location: top.Location, Root: options.Test})
	}
	chain = l.withIncludes(chain)
	if report.Failed() {
		return l.stack
	}
	var flags []*read.Node
	if options.Board != "" {
		flags = append(flags, read.Option("board", "--board ", options.Board))
	}
	chain = append(chain, &read.Document{Root: &read.Node{Kind: read.Table, Items: flags}})

	board := l.latestBoard(chain)
	l.stack.Root.Put(stockStrategies())
	l.keepOtherLists(rules, board)
	for _, document := range chain {
		l.apply(document, board)
	}
	l.warnOfConflicts()
	for _, setting := range options.Settings {
		l.set(setting)
	}
	return l.stack
}

// Alone is the stack of a file that builds on nothing.
func Alone(top *read.Document) Stack {
	l := loader{report: &diag.Report{}, stack: Stack{Documents: []*read.Document{top}}}
	l.stack.Root = &read.Node{Kind: read.Table, At: top.Root.At, KeyAt: top.Root.At}
	l.stack.Root.Put(stockStrategies())
	for _, entry := range top.Root.Copy().Items {
		l.merge(l.stack.Root, entry, entry.Key)
	}
	return l.stack
}

func (l *loader) find(name *read.Node, role read.Role, from *read.Document) *read.Document {
	if !name.Is(read.String) {
		l.report.Add(diag.WrongShape.At(name.At, words.Quote(name.Key), diag.AText))
		return nil
	}
	document, problem := l.library.Find(name.Text, role, from.Location, name.At)
	if problem != nil {
		l.report.Add(blameBackslash(problem, name))
		return nil
	}
	return document
}

// blameBackslash explains a Windows path that was not found. In "C:\temp\new.csv", TOML reads a tab and a line break.
func blameBackslash(problem *diag.Problem, name *read.Node) *diag.Problem {
	written := name.At.Text()
	switch {
	case problem.At != name.At || !strings.Contains(written, `\`):
	case !name.IsOption() && strings.ContainsFunc(name.Text, unicode.IsControl):
		return diag.MisreadPath.At(name.At, diag.Backslash)
	case problem.Is(diag.FileNotFound) && filepath.Separator != '\\' && strings.Contains(name.Text, `\`):
		return diag.FileNotFound.At(name.At, words.Quote(name.Text)).Hint(diag.ForwardSlash)
	}
	return problem
}

// latestBoard finds the last `board` or `cells`. They are one setting, so the earlier ones are not even read.
func (l *loader) latestBoard(chain []*read.Document) *read.Node {
	var boards []*read.Node
	var isOwnGame bool // the latest is in a file that names its rules, and so means to bring a board
	for _, document := range chain {
		for _, entry := range document.Root.Items {
			if entry.Key == "board" || entry.Key == "cells" {
				boards, isOwnGame = append(boards, entry), document.Root.Get("rules") != nil
			}
		}
	}
	if len(boards) == 0 {
		return nil
	}
	latest := boards[len(boards)-1]
	l.warnOfLostBoard(latest, boards[:len(boards)-1])
	if len(boards) > 1 && !isOwnGame && latest != l.test.Get("cells") {
		l.warnOfFewCells(latest, boards[len(boards)-2])
	}
	return latest
}

// warnOfFewCells warns of cells that were probably meant to be added to the board that they replace.
func (l *loader) warnOfFewCells(cells, replaced *read.Node) {
	const few = 3
	isFew := func(n *read.Node) bool { return n.Is(read.Array) && len(n.Items) <= few }
	if isFew(cells) && len(cells.Items) > 0 && !isFew(replaced) && cells.At.File != replaced.At.File {
		l.report.Warn(diag.FewCells.At(cells.KeyAt, words.Count(len(cells.Items))))
	}
}

// keepOtherLists leaves a game its cards and the like when only the cells of the rules' own board are replaced.
func (l *loader) keepOtherLists(rules *read.Document, latest *read.Node) {
	own := rules.Root.Get("board")
	if own == nil || own == latest || latest.Key == "board" && !read.IsTable(latest.Text) {
		return
	}
	if board := l.find(own, read.Board, rules); board != nil {
		for _, entry := range board.Root.Items {
			if rows := slices.ContainsFunc(rules.Root.Get("entities").Entries(), func(e *read.Node) bool {
				return e.Get("list") != nil && e.Get("list").Text == entry.Key
			}); rows && entry.Key != "cells" {
				l.stack.Root.Put(l.rows(entry, board))
			}
		}
	}
}

func (l *loader) apply(document *read.Document, board *read.Node) {
	root := l.stack.Root
	if document.Path != "" {
		l.stack.Documents = append(l.stack.Documents, document)
	}
	l.checkOwnKeys(document.Root)
	l.unset(document.Root.Get("unset"))
	// The board goes first, so that the file which names it can amend it.
	if name := document.Root.Get("board"); name != nil && name == board {
		if found := l.find(name, read.Board, document); found != nil {
			l.stack.Documents = append(l.stack.Documents, found)
			for _, entry := range found.Root.Items {
				if entry.Key != "title" && entry.Key != "about" && entry.Key != "tests" {
					l.merge(root, l.rows(entry, found), entry.Key)
				}
			}
		}
	}
	isIncluded := l.included[document] != nil
	for _, entry := range document.Root.Items {
		switch {
		case isDirective(entry), isIncluded && (entry.Key == "title" || entry.Key == "about"):
		case entry.Key != "cells":
			l.merge(root, l.rows(entry, document), entry.Key)
		case entry == board:
			root.Put(l.rows(entry, document))
		}
	}
	// A description is of one file: a child that keeps its parent's title may well contradict its story.
	about := root.Get("about")
	if about != nil && document.Path != "" && !isIncluded && document.Root.Get("about") == nil {
		root.Remove(about)
	}
}

// isDirective tells an entry that is about its own file or about the layering, and not about the game.
func isDirective(entry *read.Node) bool {
	switch entry.Key {
	case "rules", "extends", "unset", "board", "tests":
		return true
	case "include", "fits":
		return read.IsNames(entry)
	}
	return false
}

// checkOwnKeys looks at what a file says that never reaches the layered tree.
func (l *loader) checkOwnKeys(root *read.Node) {
	if name := root.Get("board"); name != nil && root.Get("cells") != nil {
		l.report.Warn(diag.BoardAndCells.At(name.KeyAt))
	}
	switch tests := root.Get("tests"); {
	case tests == nil:
	case !tests.Is(read.Array) || slices.ContainsFunc(tests.Items, func(n *read.Node) bool { return !n.Is(read.Table) }):
		l.report.Add(diag.NeedsTables.At(tests.KeyAt, words.Plain("tests")).DoubleBrackets())
	case len(tests.Items) > maxTests:
		l.report.Add(diag.TooMany.At(tests.KeyAt, words.Count(maxTests), words.Plain("tests")))
	}
}

// rows replaces the name of a spreadsheet's file, as in cells = "cells.csv", with its rows.
func (l *loader) rows(entry *read.Node, in *read.Document) *read.Node {
	if !entry.Is(read.String) || !read.IsTable(entry.Text) || entry.Key == "title" || entry.Key == "about" {
		return entry
	}
	table := l.find(entry, read.Board, in)
	if table == nil {
		return entry
	}
	l.stack.Documents = append(l.stack.Documents, table)
	rows := table.Root.Items[0]
	rows.Key = entry.Key
	return rows
}
