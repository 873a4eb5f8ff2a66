package diag

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// A place missing from one language would drop a name or a figure from its message.
func TestBothLanguagesHaveTheSamePlaces(t *testing.T) {
	places := func(e ast.Expr) []string {
		found := regexp.MustCompile(`\{\d\}`).FindAllString(e.(*ast.BasicLit).Value, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	names, _ := filepath.Glob("*.go")
	holdsNoMessages := func(name string) bool {
		return name == "problem.go" || name == "fix.go" || name == "messages_test.go"
	}
	for _, name := range slices.DeleteFunc(names, holdsNoMessages) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			// OtherSyntax passes the TOML decoder's words on, and it has no French.
			if spec, ok := node.(*ast.ValueSpec); ok && spec.Names[0].Name != "OtherSyntax" {
				texts := spec.Values[0].(*ast.CallExpr).Args
				if en, fr := places(texts[len(texts)-2]), places(texts[len(texts)-1]); !slices.Equal(en, fr) {
					t.Errorf("%s has %v in English and %v in French", spec.Names[0], en, fr)
				}
			}
		}
	}
}
