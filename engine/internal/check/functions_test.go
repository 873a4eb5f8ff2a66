package check

import (
	"os"
	"regexp"
	"testing"
)

func TestEveryFunctionIsInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/language/functions.md")
	if err != nil || len(functions) == 0 {
		t.Fatal(err)
	}
	for name := range functions {
		if !regexp.MustCompile("[`( ]" + name + "[(`]").Match(page) {
			t.Errorf("docs/language/functions.md does not show the function %s", name)
		}
	}
}
