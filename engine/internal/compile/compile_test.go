package compile

import (
	"testing"

	"amrules/engine/internal/model"
)

func TestEveryOperationAndVerbHasAClosure(t *testing.T) {
	for op := range model.OpCount {
		if (formOf(op) == nil) == (operationOf(op) == nil) {
			t.Errorf("%v needs a case in operationOf or in formOf, and not in both", op)
		}
	}
	for verb := range model.VerbCount {
		if stepOf(verb) == nil {
			t.Errorf("%v needs a case in stepOf", verb)
		}
	}
}
