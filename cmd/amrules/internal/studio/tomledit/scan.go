package tomledit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

type kind int

const (
	pair   kind = iota // key = value
	header             // [table] or [[table]]; also the top of the file
	item               // a table in an array
)

// entry is one thing written in a file, placed by byte offsets.
type entry struct {
	kind              kind
	path              []string // from the top; an index stands for its item of an array
	start, value, end int
	holder            *entry
	last              *entry // of those that it holds
}

func (e *entry) isWithin(path []string) bool {
	return len(e.path) >= len(path) && slices.Equal(e.path[:len(path)], path)
}

func (e *entry) isInline() bool { return e.holder != nil && e.holder.kind != header }

type scanner struct {
	text    string
	entries []*entry
	items   map[string]int // how many tables each array of tables has so far
}

// scan lists the entries of a valid text in order, the top of the file first.
func scan(text string) ([]*entry, error) {
	table := &entry{kind: header}
	s := scanner{text, []*entry{table}, map[string]int{}}
	var parser unstable.Parser
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		if line := parser.Expression(); line.Kind == unstable.KeyValue {
			s.pair(table, line)
		} else {
			table = s.header(line)
		}
	}
	return s.entries, parser.Error()
}

func (s *scanner) add(e *entry) *entry {
	if s.entries = append(s.entries, e); e.holder != nil {
		e.holder.last = e
	}
	return e
}

func (s *scanner) header(line *unstable.Node) *entry {
	e := &entry{kind: header}
	for keys := line.Key(); keys.Next(); {
		key := keys.Node()
		e.path, e.end = append(e.path, string(key.Data)), int(key.Raw.Offset+key.Raw.Length)
		array := strings.Join(e.path, "\x00")
		if keys.IsLast() && line.Kind == unstable.ArrayTable {
			s.items[array]++
		}
		if count := s.items[array]; count > 0 {
			e.path = append(e.path, strconv.Itoa(count-1))
		}
	}
	e.start = lineStart(s.text, e.end)
	e.end += len(s.text[e.end:]) - len(strings.TrimLeft(strings.TrimLeft(s.text[e.end:], " \t"), "]"))
	return s.add(e)
}

func (s *scanner) pair(holder *entry, node *unstable.Node) {
	e := s.add(&entry{kind: pair, path: slices.Clone(holder.path), holder: holder, start: int(node.Raw.Offset), end: int(node.Raw.Offset + node.Raw.Length)})
	for keys := node.Key(); keys.Next(); {
		key := keys.Node()
		e.path, e.value = append(e.path, string(key.Data)), int(key.Raw.Offset+key.Raw.Length)
	}
	e.value = len(s.text) - len(strings.TrimLeft(s.text[e.value:], " \t="))
	s.contents(e, node.Value())
}

func (s *scanner) contents(e *entry, value *unstable.Node) {
	for index, children := 0, value.Children(); children.Next(); index++ {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			s.pair(e, child)
		case unstable.InlineTable:
			start := int(child.Raw.Offset)
			table := s.add(&entry{kind: item, path: append(slices.Clone(e.path), strconv.Itoa(index)), holder: e, start: start, value: start, end: start + 1})
			if s.contents(table, child); table.last != nil {
				table.end = table.last.end
			}
			table.end = skip(s.text, table.end, " \t\n,") + len("}")
		}
	}
}

// skip goes past comments, and any of some characters.
func skip(text string, at int, characters string) int {
	for at < len(text) {
		switch {
		case text[at] == '#':
			at = lineEnd(text, at)
		case strings.IndexByte(characters, text[at]) >= 0:
			at++
		default:
			return at
		}
	}
	return at
}

func lineStart(text string, at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }

func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(line)
}
