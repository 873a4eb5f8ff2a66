package assist

import (
	_ "embed"
	"strings"
	"sync"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

var (
	//go:embed keys.toml
	keysFile string
	//go:embed names.toml
	namesFile string

	grammar  = sync.OnceValue(func() *read.Node { return parsed(keysFile) })
	glossary = sync.OnceValue(func() *read.Node { return parsed(namesFile) })
)

func parsed(text string) *read.Node {
	root, _ := read.Parse(&diag.File{Text: read.Decode([]byte(text))}) // a test reads both files
	return root
}

// meaning reads the last two items of a row, which are in English and in French.
func meaning(row *read.Node) words.Text {
	texts := row.Entries()
	if len(texts) < 2 {
		return words.Text{}
	}
	return words.Text{En: texts[len(texts)-2].Text, Fr: texts[len(texts)-1].Text}
}

// shape is what a key holds. The opening comment of keys.toml lists the shapes.
type shape string

func shapeOf(row *read.Node) shape { return shape(row.Items[0].Text) }

func (s shape) isList() bool { return strings.HasPrefix(string(s), "[") }

// item is the shape of the items of a list. Any other shape is its own, since one value often stands for a list of one.
func (s shape) item() shape { return shape(strings.Trim(string(s), "[]")) }

func (s shape) isTable() bool { return grammar().Get(string(s)) != nil }

// rows lists the entries of a table's shape, with those that it adds from others.
func (s shape) rows() (rows []*read.Node) {
	for _, row := range grammar().Get(string(s.item())).Entries() {
		if row.Key == "+" {
			rows = append(rows, shapeOf(row).rows()...)
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

func isKey(row *read.Node) bool { return words.StartsInName(row.Key) }

// at is the shape of what a table holds under a key.
func (s shape) at(key string) (found shape) {
	for _, row := range s.rows() {
		if row.Key == key && isKey(row) {
			return shapeOf(row)
		}
		if !isKey(row) && row.Key != "=" {
			found = shapeOf(row)
		}
	}
	return found
}

// single is the shape of a value that is written in place of a table or of a list.
func (s shape) single() shape {
	for _, row := range s.rows() {
		if row.Key == "=" {
			return shapeOf(row)
		}
	}
	return s.item()
}

// shapeAt follows a path from the root of a file.
func shapeAt(path []*read.Node) shape {
	s := shape("top")
	for i, n := range path[1:] {
		if path[i].Is(read.Array) {
			s = s.item()
		} else {
			s = s.at(n.Key)
		}
	}
	return s
}
