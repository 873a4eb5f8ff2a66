package compile

import "math"

// wide is a double-double: a float with twice the digits, held as the sum of two. The conversions to float64 forbid
// the compiler to fuse a product with a sum, which it only does for some processors.
type wide struct{ high, low float64 }

// wideNoise is the error of one operation on wide numbers, as a share of its operands.
const wideNoise = 0x1p-102

func widen(large, small float64) wide {
	sum := large + small
	return wide{sum, small - (sum - large)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) less(b wide) bool { return a.high < b.high || a.high == b.high && a.low < b.low }

func (a wide) plus(b wide) wide {
	high := a.high + b.high
	fromB := high - a.high
	lost := (a.high - (high - fromB)) + (b.high - fromB)
	return widen(high, lost+(a.low+b.low))
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high)
	return widen(high, math.FMA(a.high, b.high, -high)+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a wide) over(b wide) wide {
	high := a.high / b.high
	rest := math.FMA(-high, b.high, a.high) + a.low - float64(high*b.low)
	return widen(high, rest/b.high)
}

func (a wide) sqrt() wide {
	high := math.Sqrt(a.high)
	return widen(high, (math.FMA(-high, high, a.high)+a.low)/(2*high))
}
