package native

import (
	"testing"

	"amrules/engine/internal/model"
)

func TestEveryOperationAndVerbIsTranslated(t *testing.T) {
	for op := range model.OpCount {
		if (operationOf(op) != nil) == op.Has(model.ByClosure|model.LoweredAway) {
			t.Errorf("%v needs a case in operationOf or the trait ByClosure, and not both", op)
		}
	}
	for verb := range model.VerbCount {
		if stepOf(verb) == nil {
			t.Errorf("%v needs a case in stepOf", verb)
		}
	}
}
