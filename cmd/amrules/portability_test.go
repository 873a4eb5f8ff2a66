package main

import (
	"os"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Checking types from source takes seconds, where compiling every library for another system takes minutes.
func TestTheCodeIsValidOnOtherSystems(t *testing.T) {
	t.Parallel()
	for _, target := range []struct {
		system, processor string
		patterns          []string
	}{
		{"windows", "amd64", []string{"."}},
		{"js", "wasm", []string{"./internal/studio", "./internal/table", "./internal/workspace", "./internal/text"}},
	} {
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.NeedImports | packages.NeedDeps | packages.NeedSyntax | packages.NeedTypes,
			Env:  append(os.Environ(), "GOOS="+target.system, "GOARCH="+target.processor, "CGO_ENABLED=0"),
		}, target.patterns...)
		if err != nil || len(loaded) != len(target.patterns) {
			t.Fatalf("%s: %d packages, %v", target.system, len(loaded), err)
		}
		for p := range packages.Postorder(loaded) {
			for _, problem := range p.Errors {
				t.Errorf("%s: %v", target.system, problem)
			}
		}
	}
}
