package assist

import (
	"os"
	"slices"
	"strings"
	"testing"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
	"amrules/rules"
)

// The tests of the schema hold every-key.toml to the loader, so it lacks no key.
func TestEveryKeyHasItsHelp(t *testing.T) {
	text, err := os.ReadFile("../../testdata/every-key.toml")
	if err != nil {
		t.Fatal(err)
	}
	var visit func(path []*read.Node, name string)
	visit = func(path []*read.Node, name string) {
		holds := shapeAt(path).item()
		if holds == "" {
			t.Errorf("keys.toml does not explain %s", name)
		}
		for _, n := range path[len(path)-1].Items {
			if holds.isTable() {
				visit(append(slices.Clip(path), n), name+"."+n.Key)
			}
		}
	}
	visit([]*read.Node{parsed(string(text))}, "")

	for _, table := range grammar().Items {
		for _, row := range table.Items {
			if help := meaning(row); isKey(row) && (help.En == "" || help.Fr == "" || help.En == help.Fr) {
				t.Errorf("%s.%s needs a meaning in each language", table.Key, row.Key)
			}
			holds := string(shapeOf(row).item())
			isValue := slices.Contains(strings.Fields("expression iteration call template parameter value number bool plain"), holds)
			if !isValue && !shape(holds).isTable() && !strings.ContainsAny(holds, "@|") {
				t.Errorf("%s.%s holds %s, which is no shape", table.Key, row.Key, holds)
			}
		}
	}
}

func TestEveryFunctionHasItsHelp(t *testing.T) {
	names := check.Survey(parsed(""), check.Options{}, diag.Span{}).Names()
	for _, name := range names {
		if meaning(glossary().Get(name.Sort).Get(name.Name)) == (words.Text{}) {
			t.Errorf("names.toml does not explain the %s %s", name.Sort, name.Name)
		}
	}
	if len(names) < 40 {
		t.Errorf("only %d names were found", len(names))
	}
}

// On a text without errors, the reader that forgives them must agree with the true one.
func TestASketchOfASoundFileIsExact(t *testing.T) {
	for _, name := range load.Library(nil).Names(read.Rules) {
		text, _ := rules.Files.ReadFile(name + ".toml")
		file := &diag.File{Text: read.Decode(text)}
		exact, _ := read.Parse(file)
		sketch, _ := read.Sketch(file, 0)
		if !slices.EqualFunc(slices.Collect(exact.Walk()), slices.Collect(sketch.Walk()), func(a, b *read.Node) bool {
			same := a.Kind == b.Kind && a.Key == b.Key && a.Text == b.Text && a.Int == b.Int && a.At == b.At
			if !same {
				t.Logf("%+v\n%+v", a.At.Position(), b.At.Position())
			}
			return same
		}) {
			t.Errorf("%s is read otherwise", name)
		}
	}
}
