package engine_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// testdata/api.txt lists what Go programs were promised. A line may be added to it, with -update, and never taken out.
func TestPublicAPI(t *testing.T) {
	const path = "testdata/api.txt"
	got := slices.Concat(exportsOf(t, "."), exportsOf(t, "../validate"))
	slices.Sort(got)
	promised := strings.Split(strings.TrimSpace(readFile(t, path)), "\n")
	for _, line := range promised {
		if line != "" && !slices.Contains(got, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range got {
		if !slices.Contains(promised, line) {
			t.Errorf("not recorded (run go test ./engine -run PublicAPI -update): %s", line)
		}
	}
}

func exportsOf(t *testing.T, folder string) (lines []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		add := func(format string, args ...any) {
			lines = append(lines, file.Name.Name+"."+fmt.Sprintf(format, args...))
		}
		for _, declaration := range file.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				if d.Recv == nil {
					add("%s %s", d.Name, types.ExprString(d.Type))
				} else if receiver := types.ExprString(d.Recv.List[0].Type); ast.IsExported(strings.TrimPrefix(receiver, "*")) {
					add("(%s).%s %s", receiver, d.Name, types.ExprString(d.Type))
				}
			case *ast.GenDecl:
				for place, spec := range d.Specs {
					describeSpec(spec, place, add)
				}
			}
		}
	}
	return lines
}

func describeSpec(spec ast.Spec, place int, add func(string, ...any)) {
	switch s := spec.(type) {
	case *ast.ValueSpec:
		for i, name := range s.Names {
			if i < len(s.Values) {
				add("%s = %s", name, types.ExprString(s.Values[i]))
			} else {
				add("%s = iota %d", name, place)
			}
		}
	case *ast.TypeSpec:
		fields, isStruct := s.Type.(*ast.StructType)
		if !isStruct {
			add("%s %s", s.Name, types.ExprString(s.Type))
			return
		}
		add("%s struct", s.Name)
		for _, field := range fields.Fields.List {
			if field.Names == nil {
				add("%s embeds %s", s.Name, types.ExprString(field.Type))
			}
			for _, name := range field.Names {
				add("%s.%s %s", s.Name, name, types.ExprString(field.Type))
			}
		}
	}
}
