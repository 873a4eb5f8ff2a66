package words

import (
	"math"
	"testing"

	"golang.org/x/text/number"
)

func TestWholeAgreesWithThePrinters(t *testing.T) {
	for n := int64(math.MaxInt64); n > 0; n /= 3 {
		for _, n := range []int64{n, -n, n - 1, -n - 1} {
			for _, in := range []Language{English, French} {
				if got, want := Whole(n, in), write(number.Decimal(n), in); got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
		}
	}
}

func TestFillReplacesOnlyTheNumbersOfItsArguments(t *testing.T) {
	got := Plain("{2}{{1}} {3} {0} {01} {x} {1").Fill(English, Plain("{2}"), Plain("b"))
	if want := "b{{2}} {3} {0} {01} {x} {1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
