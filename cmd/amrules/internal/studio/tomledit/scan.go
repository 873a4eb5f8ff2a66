package tomledit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxDepth is well above what the engine accepts. It bounds the work on a text that is nested without end.
const maxDepth = 256

type kind int

const (
	pair   kind = iota // key = value
	header             // [table] or [[table]]; also the top of the file
	item               // a value in a list
)

// entry is one thing written in a file, placed by byte offsets.
type entry struct {
	kind              kind
	path              []string // from the top; an index stands for its item of a list
	start, value, end int
	syntax            unstable.Kind // of its value, or of its header
	scalar            string        // its value without quotes or escapes, unless that holds others
	listed            bool          // for a header: it is a [[table]], or lies inside one
	holder            *entry
	children          []*entry
}

func (e *entry) isWithin(path []string) bool {
	return len(e.path) >= len(path) && slices.Equal(e.path[:len(path)], path)
}

func (e *entry) isInline() bool { return e.holder != nil && e.holder.kind != header }

func (e *entry) isTable() bool { return e.kind == header || e.syntax == unstable.InlineTable }

func (e *entry) isList() bool { return e.syntax == unstable.Array }

func (e *entry) isString() bool { return e.syntax == unstable.String }

// key is the path from its holder.
func (e *entry) key() []string { return e.path[len(e.holder.path):] }

// last is the last of its children, or nil.
func (e *entry) last() *entry {
	if len(e.children) == 0 {
		return nil
	}
	return e.children[len(e.children)-1]
}

type scanner struct {
	source
	entries []*entry
	items   map[string]int // how many tables each [[table]] has so far
	tooDeep bool
}

// scan lists the entries of a text in order, the top of the file first.
func scan(from source) ([]*entry, error) {
	table := &entry{kind: header}
	s := scanner{source: from, entries: []*entry{table}, items: map[string]int{}}
	var parser unstable.Parser
	parser.Reset([]byte(s.text))
	for !s.tooDeep && parser.NextExpression() {
		if line := parser.Expression(); line.Kind == unstable.KeyValue {
			s.pair(table, line)
		} else {
			table = s.header(line)
		}
	}
	if s.tooDeep {
		return nil, ErrInvalid
	}
	return s.entries, parser.Error()
}

func (s *scanner) add(e *entry) {
	s.entries = append(s.entries, e)
	s.tooDeep = s.tooDeep || len(e.path) > maxDepth
	if e.holder != nil {
		e.holder.children = append(e.holder.children, e)
	}
}

func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func (s *scanner) header(line *unstable.Node) *entry {
	e := &entry{kind: header, syntax: line.Kind}
	for keys := line.Key(); keys.Next() && len(e.path) <= maxDepth; {
		e.path, e.end = append(e.path, string(keys.Node().Data)), endOf(keys.Node())
		list := strings.Join(e.path, "\x00")
		if keys.IsLast() && line.Kind == unstable.ArrayTable {
			s.items[list]++
		}
		if count := s.items[list]; count > 0 {
			e.path, e.listed = append(e.path, strconv.Itoa(count-1)), true
		}
	}
	e.start = s.afterSpaces(s.lineStart(e.end))
	e.end = len(s.text) - len(strings.TrimLeft(s.text[s.afterSpaces(e.end):], "]"))
	s.add(e)
	return e
}

func (s *scanner) pair(holder *entry, node *unstable.Node) {
	e := &entry{kind: pair, path: slices.Clone(holder.path), holder: holder, start: int(node.Raw.Offset)}
	for keys := node.Key(); keys.Next(); {
		e.path, e.value = append(e.path, string(keys.Node().Data)), endOf(keys.Node())
	}
	e.value = s.skip(e.value, " \t=")
	s.addWithValue(e, node.Value())
}

// addWithValue adds an entry and all that its value holds. The parser does not say where a list or a table ends, so
// that is found by walking past its last child.
func (s *scanner) addWithValue(e *entry, value *unstable.Node) {
	const separators = " \t\n,"
	e.syntax = value.Kind
	s.add(e)
	if !e.isList() && !e.isTable() {
		e.scalar, e.end = string(value.Data), e.value+len(value.Data)
		if value.Kind == unstable.String {
			e.end = endOf(value)
		}
		return
	}
	at := s.skip(e.value+1, separators)
	for children := value.Children(); !s.tooDeep && children.Next(); {
		if e.isTable() {
			s.pair(e, children.Node())
		} else {
			path := append(slices.Clone(e.path), strconv.Itoa(len(e.children)))
			s.addWithValue(&entry{kind: item, path: path, holder: e, start: at, value: at}, children.Node())
		}
		at = s.skip(e.last().end, separators)
	}
	e.end = at + 1
}
