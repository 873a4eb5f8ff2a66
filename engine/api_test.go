package engine_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

// Each folder of testdata/api holds the API of one release, as Go declarations without bodies. Unlike the compiler's
// export data, these can be read by people, and by every version of Go.

var release = flag.String("release", "", "record the API in testdata/api, as that of the release of this name")

// importer gives the packages that a recorded API may name, by their path.
type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if i[path] == nil {
		return nil, fmt.Errorf("%s is no longer imported", path)
	}
	return i[path], nil
}

// publicPackages gives engine and validate as they stand, and what they import.
func publicPackages(t *testing.T) (public []*types.Package, imports importer) {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, ".", "../validate")
	if err != nil || len(loaded) != 2 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("%d packages were loaded (%v)", len(loaded), err)
	}
	imports = importer{}
	for _, p := range loaded {
		public = append(public, p.Types)
		for _, imported := range p.Types.Imports() {
			imported.MarkComplete() // it holds only what the API names, which is all that is needed
			imports[imported.Path()] = imported
		}
	}
	return public, imports
}

func (i importer) parse(t *testing.T, path, declarations string) *types.Package {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, declarations, 0)
	if err != nil {
		t.Fatal(err)
	}
	config := types.Config{Importer: i, IgnoreFuncBodies: true}
	p, err := config.Check(path, positions, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func breaks(old, current *types.Package) (messages []string) {
	for _, change := range apidiff.Changes(old, current).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

func TestPublicAPIKeepsItsPromises(t *testing.T) {
	public, imports := publicPackages(t)
	for _, p := range public {
		if *release != "" {
			record(t, filepath.Join("testdata", "api", *release, p.Name()+".txt"), p)
		}
		released, _ := filepath.Glob(filepath.Join("testdata", "api", "*", p.Name()+".txt"))
		if len(released) == 0 {
			t.Errorf("no release of %s is recorded", p.Name())
		}
		for _, path := range released {
			for _, message := range breaks(imports.parse(t, p.Path(), readFile(t, path)), p) {
				t.Errorf("%s: %s", path, message)
			}
		}
	}
}

// An internal type in the API would promise all its fields and methods. apidiff would not guard them, since it knows
// the types of other packages only by name.
func TestPublicAPINamesNothingInternal(t *testing.T) {
	public, _ := publicPackages(t)
	for _, p := range public {
		for line := range strings.Lines(declarationsOf(p)) {
			if strings.Contains(line, "/internal/") {
				t.Errorf("the API of %s needs: %s", p.Name(), line)
			}
		}
	}
}

func TestPublicAPIGuardCanFail(t *testing.T) {
	_, imports := publicPackages(t)
	released := readFile(t, "testdata/api/b10d065/engine.txt")
	old := imports.parse(t, "amrules/engine", released)
	for _, c := range []struct{ from, to, want string }{
		{"func PercentUnit() Unit\n", "", "PercentUnit: removed"},
		{"(*Match) Restart(seed int64)", "(*Match) Restart(seed int)", "Restart: changed"},
		{"\tSaveable bool\n", "", "Setup.Saveable: removed"},
		{"const Over Status = 2", "const Over Status = 3", "Over: value changed"},
		{"type Diagnostic struct {\n", "type Diagnostic struct {\n\tfixes []string\n", "old is comparable, new is not"},
		{"type Diagnostic struct {\n", "type Diagnostic struct {\n\tFix string\n", ""},
	} {
		if !strings.Contains(released, c.from) {
			t.Fatalf("the release has no %q", c.from)
		}
		changed := imports.parse(t, "amrules/engine", strings.Replace(released, c.from, c.to, 1))
		got := strings.Join(breaks(old, changed), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q in place of %q gives %q, want %q", c.to, c.from, got, c.want)
		}
	}
}

func record(t *testing.T, path string, p *types.Package) {
	t.Helper()
	if _, err := os.Stat(path); err == nil {
		t.Fatalf("%s exists, and a release is never rewritten", path)
	}
	err := os.MkdirAll(filepath.Dir(path), 0o750)
	if err == nil {
		err = os.WriteFile(path, []byte(declarationsOf(p)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// declarationsOf writes all that another package can use.
func declarationsOf(p *types.Package) string {
	imports := map[string]bool{}
	qualify := func(other *types.Package) string {
		if other == p {
			return ""
		}
		imports[fmt.Sprintf("import %q\n", other.Path())] = true
		return other.Name()
	}
	var body strings.Builder
	for _, name := range slices.DeleteFunc(p.Scope().Names(), func(name string) bool { return !ast.IsExported(name) }) {
		switch object := p.Scope().Lookup(name).(type) {
		case *types.Const:
			declaration := strings.Split(types.ObjectString(object, qualify), " untyped ")[0]
			fmt.Fprintf(&body, "\n%s = %s\n", declaration, object.Val().ExactString())
		case *types.TypeName:
			body.WriteString("\n" + typeDeclaration(object, qualify))
		default:
			body.WriteString("\n" + types.ObjectString(object, qualify) + "\n")
		}
	}
	return "package " + p.Name() + "\n\n" + strings.Join(slices.Sorted(maps.Keys(imports)), "") + body.String()
}

func typeDeclaration(object *types.TypeName, qualify types.Qualifier) string {
	if object.IsAlias() {
		return types.ObjectString(object, qualify) + "\n"
	}
	named := object.Type().(*types.Named)
	var definition string
	if fields, isStruct := named.Underlying().(*types.Struct); isStruct {
		definition = structDefinition(fields, qualify)
	} else {
		definition = types.TypeString(named.Underlying(), qualify)
	}
	lines := []string{"type " + object.Name() + " " + definition}
	for method := range named.Methods() {
		if method.Exported() {
			receiver := types.TypeString(method.Signature().Recv().Type(), qualify)
			signature := strings.TrimPrefix(types.TypeString(method.Signature(), qualify), "func")
			lines = append(lines, "func ("+receiver+") "+method.Name()+signature)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// structDefinition keeps, of the unexported fields, only whether they let callers compare two values.
func structDefinition(s *types.Struct, qualify types.Qualifier) string {
	lines, unexported := []string{"struct {"}, ""
	for field := range s.Fields() {
		switch {
		case field.Exported() && field.Embedded():
			lines = append(lines, "\t"+types.TypeString(field.Type(), qualify))
		case field.Exported():
			lines = append(lines, "\t"+field.Name()+" "+types.TypeString(field.Type(), qualify))
		case !types.Comparable(field.Type()):
			unexported = "\tincomparable []byte\n"
		}
	}
	return strings.Join(lines, "\n") + "\n" + unexported + "}"
}
