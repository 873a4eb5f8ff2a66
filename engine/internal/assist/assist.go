// Package assist answers an editor's questions about a place in a file: what can be written there, and what the word
// there means. It works on a text that is still being typed.
//
// Both answers come from one list. [read.Sketch] finds what the cursor is in, keys.toml says what that place holds, and
// the checker says which names are in sight there. Completion offers the whole list, and a look-up picks from it the
// word under the cursor.
package assist

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/inspect"
	"amrules/engine/internal/layer"
	"amrules/engine/internal/load"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Symbol is something that can be written at a place. The public engine.Symbol explains each field.
type Symbol struct {
	Name, Sort      string
	Word            diag.Span
	Insert, Closing string
	Detail, Heading words.Text
	Help            []words.Text
	DeclaredIn      string // a path, or "builtin:" and the path of a built-in file
	DeclaredAt      diag.Span
	Rule            Rule // if it names one
}

// Rule names a formula, an event, a kind, an end or a strategy.
type Rule struct{ Section, Name string }

// Site is a place in a file.
type Site struct {
	read.Cursor
	offset int
	files  fs.FS
	top    *read.Document
	stack  layer.Stack
	sight  check.Sight
	// declarations holds the nodes of the layered files, by the place of their key.
	declarations map[diag.Span]*read.Node
}

// Open reads a file, and those that it builds on. The line and the column count from 1, and the column counts
// characters. It gives nil if the file cannot be read.
func Open(path string, files fs.FS, line, column int) *Site {
	where := read.Location{Path: path}
	file := load.Library(files).Text(where)
	if file == nil {
		return nil
	}
	s := &Site{files: files, offset: offsetOf(file.Text, line, column), declarations: map[diag.Span]*read.Node{}}
	root, cursor := read.Sketch(file, s.offset)
	s.Cursor, s.top = cursor, &read.Document{Location: where, Root: root}

	recipe := load.Recipe{Options: load.Options{Files: files}}
	if len(s.Path) > 2 && s.Path[1].Key == "tests" && s.Path[2].Is(read.Table) {
		recipe.Test = s.Path[2]
	}
	s.stack, s.sight = recipe.Survey(withRules(s.top), s.node().At)
	for n := range s.stack.Root.Walk() {
		if s.declarations[n.KeyAt] == nil {
			s.declarations[n.KeyAt] = n
		}
	}
	return s
}

// withRules makes a board into a profile of the rules that suit it. It leaves any other file as it is.
func withRules(top *read.Document) *read.Document {
	if top.Role() != read.Board {
		return top
	}
	root := top.Root.Copy()
	root.Put(read.Option("rules", "", inspect.RulesFor(top).String()))
	return &read.Document{Location: top.Location, Root: root}
}

func offsetOf(text string, line, column int) (offset int) {
	for content := range strings.Lines(text) {
		if line--; line > 0 {
			offset += len(content)
			continue
		}
		runes := []rune(strings.TrimSuffix(content, "\n"))
		return offset + len(string(runes[:max(0, min(column-1, len(runes)))]))
	}
	return offset
}

// node is the value that the cursor is in, or the table that its key is in.
func (s *Site) node() *read.Node { return s.Path[len(s.Path)-1] }

// offers is what can be written in the place of a word.
type offers struct {
	word    diag.Span
	symbols []offer
}

type offer struct {
	check.Symbol
	insert, closing string // the name itself, if they are empty
	help            words.Text
	holds           shape // for a key
}

func (o *offers) add(symbols ...check.Symbol) {
	for _, symbol := range symbols {
		o.symbols = append(o.symbols, offer{Symbol: symbol})
	}
}

func (s *Site) offers() offers {
	switch {
	case s.Word.File == nil:
		return offers{}
	case s.InKey:
		return s.keys()
	}
	return s.values()
}

// Complete lists what can be written at the site, the likeliest first.
func (s *Site) Complete() (symbols []Symbol) {
	found, seen := s.offers(), map[[2]string]bool{}
	for _, o := range found.symbols {
		// What is being typed may have been taken for a declaration.
		isTyped := o.At.File == s.Word.File && o.At.Start <= s.offset && s.offset <= o.At.End
		if id := [2]string{o.Name, o.Usage}; !seen[id] && !isTyped && (!s.InKey || s.mayAdd(o)) {
			seen[id] = true
			symbols = append(symbols, s.describe(o, found.word))
		}
	}
	return symbols
}

// Lookup tells what the word at the site stands for, if it is known.
func (s *Site) Lookup() (_ Symbol, found bool) {
	if symbol, found := s.namedFile(); found {
		return symbol, true
	}
	all := s.offers()
	name := strings.Trim(all.word.Text(), `"'`)
	named := slices.DeleteFunc(all.symbols, func(o offer) bool { return o.Name != name })
	if len(named) == 0 {
		return Symbol{}, false
	}
	// A value and a function may have one name, as round does.
	isCall := strings.HasPrefix(strings.TrimLeft(all.word.File.Text[all.word.End:], " "), "(")
	best := max(0, slices.IndexFunc(named, func(o offer) bool { return isCall == (o.Usage != "") }))
	symbol := s.describe(named[best], all.word)
	if len(s.Path) == 1 && s.InHeader && name == "events" {
		symbol.Rule = s.Rule()
	}
	return symbol, true
}

// Rule names the rule that the site is part of. It is empty elsewhere.
func (s *Site) Rule() Rule {
	path := s.Path
	if s.InKey && len(path) < 3 { // the rule is the one that this line names
		_, end := read.Sketch(s.Word.File, s.Word.End+len(restOfLine(s.Word)))
		if len(end.Path) > len(path) {
			path = end.Path
		}
	}
	if len(path) < 3 || !slices.Contains(slices.Collect(maps.Values(sections)), path[1].Key) {
		return Rule{}
	}
	if path[1].Key != "events" {
		return Rule{path[1].Key, path[2].Key}
	}
	if name := path[2].Get("name"); name.Is(read.String) {
		return Rule{"events", name.Text}
	}
	events := s.stack.Root.Get("events").Entries()
	index := slices.IndexFunc(events, func(n *read.Node) bool { return n.At == path[2].At })
	return Rule{"events", words.Count(index + 1).En}
}

func restOfLine(after diag.Span) string {
	rest, _, _ := strings.Cut(after.File.Text[after.End:], "\n")
	return rest
}

// Game builds the file as it stands. It gives nil if the file has an error.
func (s *Site) Game() *load.Game {
	recipe := load.Recipe{Options: load.Options{Files: s.files}, Sources: &read.Shelf{}}
	top, problem := recipe.Find(s.top.Path, read.AnyRole)
	if problem != nil {
		return nil
	}
	game, report := recipe.Build(withRules(top))
	if report.Failed() {
		return nil
	}
	game.Profile = s.top.Path
	return game
}
