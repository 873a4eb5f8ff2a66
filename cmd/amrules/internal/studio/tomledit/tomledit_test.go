package tomledit

import (
	"errors"
	"strings"
	"testing"
)

func TestChangesKeepCommentsAndLayout(t *testing.T) {
	set := func(path, value string) func(*Document) {
		return func(d *Document) { d.Set(strings.Split(path, "/"), value) }
	}
	remove := func(path string) func(*Document) {
		return func(d *Document) { d.Delete(strings.Split(path, "/")...) }
	}
	add := func(d *Document) { d.Append("p", []Pair{{"s", `"new"`}}) }
	for _, test := range []struct {
		name, before string
		change       func(*Document)
		after        string
	}{
		{"a value", "[t]\n  a   = 1   # why\nb = 2\n", set("t/a", "30"), "[t]\n  a   = 30   # why\nb = 2\n"},
		{"a list over lines", "a = [\n 1, # ]\n 2,\n] # end\n", set("a", "[3]"), "a = [\n 3, # ]\n] # end\n"},
		{"a quoted key", "\"é = x\" = 'v'\n", set("é = x", "1"), "\"é = x\" = 1\n"},
		{"not inside a text", "x = '''\n[t]\na = 1\n'''\n", set("t/a", "2"),
			"x = '''\n[t]\na = 1\n'''\n\n[t]\na = 2\n"},
		{"a new key", "[t] # T\na = 1 # A\n\n# U\n[u]\n", set("t/b", "2"), "[t] # T\na = 1 # A\nb = 2\n\n# U\n[u]\n"},
		{"under its comment", "[t]\n# a = 1 # A\n# b = 1\n", set("t/a", "2"), "[t]\n# a = 1 # A\na = 2\n# b = 1\n"},
		{"at the top", "x = 1\n\n[t]\n", set("y", "2"), "x = 1\ny = 2\n\n[t]\n"},
		{"no last newline", "x = 1", set("t/u/a", "2"), "x = 1\n\n[t.u]\na = 2"},
		{"dotted keys", "t.a = 1\n[u]\n", set("t/b", "2"), "t.a = 1\nt.b = 2\n[u]\n"},
		{"an inline table", "t = { a = 1 } # T\n", set("t/b", "2"), "t = { a = 1, b = 2 } # T\n"},
		{"an empty inline table", "t = {}\n", set("t/b", "2"), "t = { b = 2 }\n"},
		{"a value in parts", "x = 1\nt.en = 'a'\nt.fr = 'b'\n", set("t", "'c'"), "x = 1\nt = 'c'\n"},
		{"the second table", "[[p]]\ns = 1\n[[p]]\ns = 2\n", set("p/1/s", "3"), "[[p]]\ns = 1\n[[p]]\ns = 3\n"},
		{"the second item", "p = [{ s = 1 }, { s = 2 }]\n", set("p/1/n", "3"), "p = [{ s = 1 }, { s = 2, n = 3 }]\n"},
		{"delete a line", "[t]\na = 1\nb = 2\n", remove("t/a"), "[t]\nb = 2\n"},
		{"delete but its comment", "[t]\na = 1 # why\n", remove("t/a"), "[t]\n# why\n"},
		{"delete a table", "[[p]]\ns = 1\n\n[[p]]\ns = 2\n\n# U\n[u]\n", remove("p/1"), "[[p]]\ns = 1\n\n# U\n[u]\n"},
		{"delete the first item", "p = [{ s = 1 }, { s = '}' }]\n", remove("p/0"), "p = [{ s = '}' }]\n"},
		{"delete the last item", "p = [{ s = 1 }, { s = '}' }]\n", remove("p/1"), "p = [{ s = 1 }]\n"},
		{"delete an item's line", "p = [\n  { s = 1 },\n  { s = 2 },\n]\n", remove("p/0"), "p = [\n  { s = 2 },\n]\n"},
		{"append a table", "[[p]]\ns = 1\n\n[u]\n", add, "[[p]]\ns = 1\n\n[[p]]\ns = \"new\"\n\n[u]\n"},
		{"append an item", "p = [{ s = 1 }]\n", add, "p = [{ s = 1 }, { s = \"new\" }]\n"},
		{"append a line", "p = [\n\t{ s = 1 }, # A\n]\n", add, "p = [\n\t{ s = 1 }, # A\n\t{ s = \"new\" },\n]\n"},
		{"append without a comma", "p = [\n { s = 1 } # A\n]\n", add, "p = [\n { s = 1 }, # A\n { s = \"new\" }\n]\n"},
		{"append to an empty list", "p = [ # P\n]\n", add, "p = [ # P\n  { s = \"new\" },\n]\n"},
		{"delete a last line", "p = [\n 1, # A\n 2\n]\n", remove("p/1"), "p = [\n 1 # A\n]\n"},
		{"an item goes", "a = [\n 1, # A\n 2,\n 3, # C\n]\n", set("a", "[1, 3]"), "a = [\n 1, # A\n 3, # C\n]\n"},
		{"an item comes", "a = [\n 1, # A\n 3, # C\n]\n", set("a", "[1, 2, 3]"), "a = [\n 1, # A\n 2,\n 3, # C\n]\n"},
		{"a first item comes", "a = [\n 'x', # X\n]\n", set("a", `[0, "x"]`), "a = [\n 0,\n 'x', # X\n]\n"},
		{"one key of an item", "a = [{y=1,  x=2}]\n", set("a", "[{ x = 3, y = 1 }]"), "a = [{y=1,  x=3}]\n"},
		{"a list of headers", "[[a]]\nx = 1 # X\n", set("a", "[{ x = 2 }, { x = 3 }]"),
			"[[a]]\nx = 2 # X\n\n[[a]]\nx = 3\n"},
		{"no-break spaces", "a\u00a0= 1\nb\u202f=\u00a02 #\u00a0!\n", set("b", "3"),
			"a\u00a0= 1\nb\u202f=\u00a03 #\u00a0!\n"},
		{"an implicit table", "[t.u.v]\n[t]\n", set("t/u/a", "2"), "[t.u.v]\n[t]\n\n[t.u]\na = 2\n"},
		{"a date", "a = [1979-05-27 07:32:00, 1]\n", remove("a/0"), "a = [1]\n"},
	} {
		d := Parse(test.before)
		test.change(d)
		if got, err := d.Text(); got != test.after || err != nil {
			t.Errorf("%s: got %q, %v; want %q", test.name, got, err, test.after)
		}
	}
}

func TestWhatWouldNotBeTOMLIsRefused(t *testing.T) {
	tooDeep := "x = " + strings.Repeat("[", 999) + strings.Repeat("]", 999)
	for _, before := range []string{"a = ", "t = 1\n", "t = [1]\n", "x = 1\nx = 2\n", tooDeep} {
		d := Parse(before)
		d.Set([]string{"t", "a"}, "1")
		if got, err := d.Text(); !errors.Is(err, ErrInvalid) {
			t.Errorf("%q became %q", before, got)
		}
	}
}

func FuzzChangesNeverPanic(f *testing.F) {
	f.Add("t = { a = 1 }\n[[p]]\ns = [{ x = 1 }]\n# b = 2\n")
	f.Add("p = [{}, { s = 1, }]\n[t.a]\n")
	f.Fuzz(func(t *testing.T, text string) {
		d := Parse(text)
		d.Append("p", []Pair{{"s", "1"}})
		d.Delete("p", "0")
		d.Set([]string{"t", "a"}, "2")
		if got, err := d.Text(); err == nil && !Parse(got).Has("t", "a") {
			t.Errorf("%q became %q", text, got)
		}
	})
}
