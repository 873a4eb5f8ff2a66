package model

import "math"

// MaxExact is the size up to which a float holds every whole number.
const MaxExact = 1 << 53

// ProportionalSlack is the size up to which Slack is in proportion to it.
const ProportionalSlack = 1 << 40

// Slack is how far a float may be from the decimal result that it stands for: 3,000 at 1.15 % comes out as
// 34.49999999999999. It is a few units in the last place, but stays well below one for large numbers.
func Slack(size float64) float64 {
	if size > ProportionalSlack {
		return 0x1p-10
	}
	return float64(size * 0x1p-50) // the conversion keeps the compiler from fusing this with an addition
}

// RoundHalfAway rounds as a pocket calculator does: halves go away from zero.
func RoundHalfAway(x float64) float64 {
	size := math.Abs(x)
	below := math.Floor(size)
	return math.Copysign(below+float64(BoolWord(size-below+Slack(size) >= 0.5)), x)
}
