package tomledit

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"amrules/engine"
)

type (
	table = map[string]any
	list  = []any
)

// author makes up data, and writes it in any of the ways that TOML allows.
type author struct {
	*rand.Rand
	comments int
}

func (a *author) pick(texts ...string) string { return texts[a.IntN(len(texts))] }

func (a *author) key() string { return a.pick("a", "b", "c", "d-1", "é = x", "x.y", "two words") }

func (a *author) scalar() any {
	return list{int64(1), int64(5000), 2.5, true, false, "", "# ] }", "a, b", "[t]\nx = 1"}[a.IntN(9)]
}

func (a *author) table(depth int) table {
	t := table{}
	for range 1 + a.IntN(3) {
		t[a.key()] = a.data(depth - 1)
	}
	return t
}

func (a *author) list(depth int) list {
	l, shape := list{}, a.IntN(4)
	for range a.IntN(5) {
		switch shape {
		case 0:
			l = append(l, a.data(depth-1))
		case 1:
			l = append(l, a.table(depth))
		default:
			l = append(l, table{"a": a.scalar(), "b": a.scalar()})
		}
	}
	return l
}

func (a *author) data(depth int) any {
	switch shape := a.IntN(4); {
	case depth <= 0 || shape == 0:
		return a.scalar()
	case shape == 1:
		return a.list(depth)
	}
	return a.table(depth)
}

func (a *author) space() string { return a.pick("", " ", " ", "\t", "\u00a0", "\u202f ") }

func (a *author) lineEnd() string {
	a.comments++
	comment := fmt.Sprintf("# note %d\u00a0: ], }", a.comments)
	return a.pick("\n", "\n\n", " "+comment+"\n", "\n  "+comment+"\n") + a.pick("", "  ")
}

func (a *author) path(path []string) string {
	keys := make([]string, len(path))
	for i, key := range path {
		keys[i] = a.pick(dotted([]string{key}), "'"+strings.ReplaceAll(key, " ", "\u00a0")+"'")
	}
	return strings.Join(keys, a.pick(".", ".", " . "))
}

// pairs writes a key with its value or, at times, a table as dotted keys.
func (a *author) pairs(path []string, value any) (pairs []string) {
	t, isTable := value.(table)
	if !isTable || a.IntN(2) == 0 {
		return []string{a.path(path) + a.space() + "=" + a.space() + a.value(value)}
	}
	for _, key := range slices.Sorted(maps.Keys(t)) {
		pairs = append(pairs, a.pairs(slices.Concat(path, []string{key}), t[key])...)
	}
	return pairs
}

func (a *author) value(value any) string {
	var parts []string
	switch v := value.(type) {
	case table:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			parts = append(parts, a.pairs([]string{key}, v[key])...)
		}
		return "{" + a.join(parts) + "}"
	case list:
		for _, item := range v {
			parts = append(parts, a.value(item))
		}
		return "[" + a.join(parts) + "]"
	case string:
		return a.pick(strconv.Quote(v), "'''"+v+"'''")
	}
	return fmt.Sprint(value)
}

func (a *author) join(parts []string) (text string) {
	isMultiLine := a.IntN(2) == 0
	gap := func(oneIn int) string {
		if isMultiLine && a.IntN(oneIn) == 0 {
			return a.lineEnd()
		}
		return a.space()
	}
	for i, part := range parts {
		text += gap(1+a.IntN(2)) + part
		if i < len(parts)-1 || a.IntN(2) == 0 {
			text += gap(8) + ","
		}
	}
	return text + gap(2)
}

// section writes a table under its header, which may come after those of its subtables, or be left implicit.
func (a *author) section(path []string, t table, isItem bool) string {
	var own, others string
	for _, key := range slices.Sorted(maps.Keys(t)) {
		inner := slices.Concat(path, []string{key})
		subtable, isTable := t[key].(table)
		items, _ := t[key].(list)
		isScalar := func(item any) bool { return reflect.TypeOf(item).Kind() != reflect.Map }
		hasScalar := slices.ContainsFunc(items, isScalar)
		switch {
		case isTable && a.IntN(3) > 0:
			others += a.section(inner, subtable, false)
		case len(items) > 0 && !hasScalar && a.IntN(2) == 0:
			for _, item := range items {
				others += a.section(inner, item.(table), true)
			}
		default:
			for _, pair := range a.pairs([]string{key}, t[key]) {
				own += pair + a.lineEnd()
			}
		}
	}
	title := "[" + a.space() + a.path(path) + a.space() + "]"
	switch {
	case path == nil:
		return own + others
	case isItem:
		return "[" + title + "]" + a.lineEnd() + own + others
	case own == "" && a.IntN(3) > 0:
		return others
	case a.IntN(3) == 0:
		return others + title + a.lineEnd() + own
	}
	return title + a.lineEnd() + own + others
}

// decoded reads a text with a stricter library than the editor's own.
func decoded(text string) (data table, err error) {
	err = toml.Unmarshal([]byte(engine.DecodeText([]byte(text))), &data)
	return data, err
}

// withoutEmptyTables lets data be compared: a table that was only implied goes away with its last key.
func withoutEmptyTables(value any) any {
	switch v := value.(type) {
	case table:
		kept := table{}
		for key, inner := range v {
			if inner := withoutEmptyTables(inner); !reflect.DeepEqual(inner, table{}) {
				kept[key] = inner
			}
		}
		return kept
	case list:
		kept := list{}
		for _, item := range v {
			kept = append(kept, withoutEmptyTables(item))
		}
		return kept
	}
	return value
}

// change makes one change, both to a document and to its data. It tells whether every comment must remain: those
// inside a list or an inline table go when all of it does.
func (a *author) change(d *Document, data table) (what string, keepsComments bool) {
	var path []string
	key := a.key()
	for a.IntN(4) > 0 {
		if data[key] == nil && a.IntN(4) == 0 {
			data[key] = table{}
		}
		inner, isTable := data[key].(table)
		if !isTable {
			break
		}
		data, path, key = inner, append(path, key), a.key()
	}
	path = append(path, key)
	old, isList := data[key].(list)
	isFlat := func(e *entry) bool { return e.kind == header || !strings.Contains(d.valueOf(e), "# note") }
	allFlat := func(entries []*entry) bool {
		return !slices.ContainsFunc(entries, func(e *entry) bool { return !isFlat(e) })
	}
	at := a.IntN(len(old) + 1)
	itemPath := append(slices.Clone(path), strconv.Itoa(at))
	isItem, choice := at < len(old), a.IntN(5)
	switch {
	case isList && len(path) == 1 && choice == 0:
		data[key] = append(old, table{"a": int64(7)})
		d.Append(key, []Pair{{"a", "7"}})
		return "append to " + key, true
	case isItem && len(old) > 1 && choice == 1:
		data[key], keepsComments = slices.Delete(old, at, at+1), allFlat(d.writtenAt(itemPath))
		d.Delete(itemPath...)
		return fmt.Sprintf("delete %q", itemPath), keepsComments
	case isItem && reflect.TypeOf(old[at]).Kind() == reflect.Map && choice == 2:
		itemPath = append(itemPath, a.key())
		old[at].(table)[itemPath[len(itemPath)-1]], keepsComments = int64(7), allFlat(d.writtenAt(itemPath))
		d.Set(itemPath, "7")
		return fmt.Sprintf("set %q", itemPath), keepsComments
	case isList:
		fresh := list{table{"a": a.scalar(), "b": a.scalar()}, table{"a": int64(7), "b": int64(8)}}[:a.IntN(3)]
		data[key] = slices.Replace(old, at, min(len(old), at+a.IntN(3)), fresh...)
		keepsComments = true
		for _, item := range d.items(path) {
			keepsComments = keepsComments && allFlat(d.writtenAt(item.path))
		}
	case choice == 0:
		delete(data, key)
		keepsComments = allFlat(d.writtenAt(path))
		d.Delete(path...)
		return fmt.Sprintf("delete %q", path), keepsComments
	default:
		data[key], keepsComments = a.data(1), allFlat(d.writtenAt(path))
	}
	value := a.plainly(data[key])
	d.Set(path, value)
	return fmt.Sprintf("set %q to %s", path, value), keepsComments
}

func (a *author) plainly(value any) string {
	var text strings.Builder
	if err := toml.NewEncoder(&text).SetTablesInline(true).Encode(table{"v": value}); err != nil {
		panic(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(text.String(), "v = "))
}

var note = regexp.MustCompile("# note \\d+\u00a0: ], }")

func TestAnyChangeToAnyLayoutChangesThatValueAlone(t *testing.T) {
	for seed := range uint64(3000) {
		a := &author{Rand: rand.New(rand.NewPCG(seed, 0))}
		before := a.pick("", "", "\ufeff") + a.section(nil, a.table(4), false)
		before = strings.ReplaceAll(before, "\n", a.pick("\n", "\n", "\r\n"))
		if a.IntN(4) == 0 {
			before = strings.TrimSpace(before)
		}
		want, err := decoded(before)
		if err != nil {
			t.Fatalf("seed %d wrote %v\n%s", seed, err, before)
		}
		d := Parse(before)
		what, keepsComments := a.change(d, want)
		after, err := d.Text()
		if err != nil {
			t.Fatalf("seed %d: %s is refused in\n%s", seed, what, before)
		}
		got, err := decoded(after)
		if err != nil || !reflect.DeepEqual(withoutEmptyTables(got), withoutEmptyTables(want)) {
			t.Fatalf("seed %d: %s in\n%s\n---- gave (%v)\n%s", seed, what, before, err, after)
		}
		if keepsComments && !slices.Equal(note.FindAllString(before, -1), note.FindAllString(after, -1)) {
			t.Fatalf("seed %d: %s in\n%s\n---- lost a comment:\n%s", seed, what, before, after)
		}
	}
}
