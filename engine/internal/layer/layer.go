// Package layer stacks a profile on its parents, its rules and its board, into one tree whose values keep their origins.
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

const (
	maxParents = 16
	maxTests   = 200 // each is a game to compile
)

// Setting is a param's value from the command line. A strategy's param is called "strategy.param".
type Setting struct{ Name, Value string }

// Node is the setting as if a file held it.
func (s Setting) Node() *read.Node {
	return read.Option(s.Name[strings.IndexByte(s.Name, '.')+1:], "--set "+s.Name+"=", s.Value)
}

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
}

// Load layers top, a profile or a rules file, on all that it builds on. The tree is whole only if the report has no error.
func Load(library read.Library, top *read.Document, options Options, report *diag.Report) Stack {
	l := loader{library: library, report: report}
	l.stack.Root = &read.Node{Kind: read.Table, At: top.Root.At, KeyAt: top.Root.At}
	chain := l.chain(&read.Document{Location: top.Location, Root: top.Root.Copy()})
	if chain == nil {
		return l.stack
	}
	if options.Test != nil {
		listed := read.Wrap("", read.Option("order", "", "listed"))
		chain = append(chain, &read.Document{Root: listed}, &read.Document{Location: top.Location, Root: options.Test})
	}
	var flags []*read.Node
	if options.Board != "" {
		flags = append(flags, read.Option("board", "--board ", options.Board))
	}
	chain = append(chain, &read.Document{Root: &read.Node{Kind: read.Table, Items: flags}})

	board := latestBoard(chain)
	l.stack.Root.Put(stockStrategies())
	l.keepOtherLists(chain[0], board)
	for _, document := range chain {
		l.apply(document, board)
	}
	for _, setting := range options.Settings {
		l.set(setting)
	}
	return l.stack
}

// chain lists the rules, the parents and top itself, in that order.
func (l *loader) chain(top *read.Document) []*read.Document {
	chain := []*read.Document{top}
	for child := top; child.Role() == read.Profile; child = chain[0] {
		rules, extends := child.Root.Get("rules"), child.Root.Get("extends")
		name, role := extends, read.Profile
		switch {
		case rules != nil && extends != nil:
			l.report.Add(diag.RulesAndExtends.At(rules.KeyAt))
			return nil
		case rules != nil:
			name, role = rules, read.Rules
		case extends == nil:
			l.report.Add(noRules(child.Root))
			return nil
		case len(chain) > maxParents:
			l.report.Add(diag.TooManyParents.At(extends.At, words.Count(maxParents)))
			return nil
		}
		parent := l.find(name, role, child)
		if parent == nil {
			return nil
		}
		if slices.ContainsFunc(chain, func(d *read.Document) bool { return l.library.Same(d.Location, parent.Location) }) {
			l.report.Add(diag.ExtendsLoop.At(name.At, words.Quote(parent.String())))
			return nil
		}
		chain = slices.Insert(chain, 0, parent)
	}
	return chain
}

func noRules(root *read.Node) *diag.Problem {
	for _, entry := range root.Items {
		if nearest, found := words.Nearest(entry.Key, []string{"rules", "extends"}); found {
			return diag.UnknownKey.At(entry.KeyAt, words.Quote(entry.Key)).Hint(diag.DidYouMean, words.Quote(nearest))
		}
	}
	return diag.NoRules.At(root.At)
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
func latestBoard(chain []*read.Document) (latest *read.Node) {
	for _, document := range chain {
		for _, entry := range document.Root.Items {
			if entry.Key == "board" || entry.Key == "cells" {
				latest = entry
			}
		}
	}
	return latest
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
	for _, entry := range document.Root.Items {
		switch entry.Key {
		case "rules", "extends", "unset", "board", "tests":
		case "cells":
			if entry == board {
				root.Put(l.rows(entry, document))
			}
		default:
			l.merge(root, l.rows(entry, document), entry.Key)
		}
	}
	// A description is of one file: a child that keeps its parent's title may well contradict its story.
	if about := root.Get("about"); about != nil && document.Path != "" && document.Root.Get("about") == nil {
		root.Remove(about)
	}
}

// checkOwnKeys looks at what a file says that never reaches the layered tree.
func (l *loader) checkOwnKeys(root *read.Node) {
	if name := root.Get("board"); name != nil && root.Get("cells") != nil {
		l.report.Warn(diag.BoardAndCells.At(name.KeyAt))
	}
	switch tests := root.Get("tests"); {
	case tests == nil:
	case !tests.Is(read.Array) || slices.ContainsFunc(tests.Items, func(n *read.Node) bool { return !n.Is(read.Table) }):
		l.report.Add(diag.NeedsTables.At(tests.KeyAt, words.Plain("tests")))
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

func (l *loader) set(setting Setting) {
	strategy, _, ofStrategy := strings.Cut(setting.Name, ".")
	value := setting.Node()
	holder, path := l.stack.Root, "params"
	if ofStrategy {
		strategies := holder.Get("strategies")
		holder, path = strategies.Get(strategy), "strategies."+strategy+".params"
		if holder == nil {
			l.report.Add(diag.Unknown.At(value.KeyAt, diag.Strategy, words.Quote(strategy)).Suggest(strategy, strategies.Keys()))
			return
		}
	}
	if holder.Get("params").Get(value.Key) != nil {
		l.merge(holder, read.Wrap("params", value), path)
		return
	}
	problem, known := diag.Unknown.At(value.KeyAt, diag.Param, words.Quote(setting.Name)), l.paramNames()
	switch i := slices.IndexFunc(known, func(name string) bool { return strings.HasSuffix(name, "."+setting.Name) }); {
	case i >= 0:
		problem.Hint(diag.DidYouMean, words.Quote(known[i]))
	case setting.Name == "max_rounds":
		problem.Hint(diag.DidYouMean, words.Quote("--rounds"))
	default:
		problem.Suggest(setting.Name, known)
	}
	l.report.Add(problem)
}

// paramNames lists all that --set accepts.
func (l *loader) paramNames() []string {
	names := l.stack.Root.Get("params").Keys()
	strategies := l.stack.Root.Get("strategies")
	for _, strategy := range strategies.Keys() {
		for _, param := range strategies.Get(strategy).Get("params").Keys() {
			names = append(names, strategy+"."+param)
		}
	}
	return names
}
