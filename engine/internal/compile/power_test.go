package compile

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestPower(t *testing.T) {
	for _, c := range [][3]float64{
		{4, 0.5, 2}, {8, 1.0 / 3, 2}, {16, -0.75, 0.125}, {9, 2.5, 243}, {-2, 3, -8}, {0, 0.5, 0}, {5, 1e-300, 1},
	} {
		if got := power(c[0], c[1]); got != c[2] {
			t.Errorf("%v ^ %v is %v, want %v", c[0], c[1], got, c[2])
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		base, exponent := math.Exp(8*random.NormFloat64()), 3*random.NormFloat64()
		if got, want := power(base, exponent), math.Pow(base, exponent); !(math.Abs(got/want-1) < 1e-14) {
			t.Fatalf("%v ^ %v is %v, want about %v", base, exponent, got, want)
		}
	}
}

// This sequence is chaotic, so one digit rounded otherwise on some processor would give another number.
func TestPowerIsTheSameEverywhere(t *testing.T) {
	x := 0.3
	for range 1000 {
		x = 3.9 * power(x, 1.01) * (1 - x)
	}
	if want := 0.9335802516170377; x != want {
		t.Errorf("got %v, want %v", x, want)
	}
}
