package model

import "math"

// A float cannot hold most decimals: 3,000 at 1.15 % comes out as 34.49999999999999. Two things keep that from showing.
// An amount that is rounded is worked out with twice the digits, from the decimals that its floats stand for. And a sum
// never lets the noise in its last digits grow, so that a float which was stored still stands for its decimal.

// MaxExact is the size up to which a float holds every whole number.
const MaxExact = 1 << 53

// These say when a float stands for a short decimal. Both back ends must use the same.
const (
	// DecimalScale is how many of the smallest decimal place make one: a short decimal has four places at most.
	DecimalScale = 1e4
	// Noise is how far a float may be from that decimal, as a share of its size.
	Noise = 0x1p-51
	// LargestDecimal bounds that size. Beyond it, noise could be mistaken for a decimal place.
	LargestDecimal = 1 << 30
)

// ShortDecimal gives the short decimal that is nearest to x, as a whole number of the smallest decimal place, and
// whether x stands for it.
func ShortDecimal(x float64) (scaled float64, standsFor bool) {
	scaled = math.RoundToEven(x * DecimalScale)
	return scaled, math.Abs(x) < LargestDecimal && math.Abs(scaled/DecimalScale-x) <= math.Abs(x)*Noise
}

// DecimalSum is a + b, unless the noise of a and b would hide the decimal that their sum stands for. So
// 114.99999999999999 less 100 is 15, while 0.1 + 0.2 is the 0.30000000000000004 of any other program.
func DecimalSum(a, b float64) float64 {
	sum, size := a+b, math.Abs(a)+math.Abs(b)
	short := math.RoundToEven(sum*DecimalScale) / DecimalScale
	gap := math.Abs(short - sum)
	if gap > math.Abs(sum)*Noise && gap <= size*(2*Noise) && size < LargestDecimal {
		return short
	}
	return sum
}

// LargestError is the most that rounding ever forgives, however large the number.
const LargestError = 0x1p-10

// RoundHalfAway rounds a float for display, as a pocket calculator does: halves go away from zero.
func RoundHalfAway(x float64) float64 {
	size := math.Abs(x)
	below := math.Floor(size)
	forgiven := min(float64(2*Noise*size), LargestError) // the conversion keeps Go from fusing this with the addition
	return math.Copysign(below+float64(BoolWord(size-below+forgiven >= 0.5)), x)
}
