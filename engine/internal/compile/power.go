package compile

import "math"

// power is math.Pow, but the same on every processor. For a fraction math.Pow calls Exp, whose last digit varies;
// square roots and products are rounded alike everywhere, and a fraction in binary is a product of square roots.
func power(base, exponent float64) float64 {
	whole, fraction := math.Modf(exponent)
	if fraction == 0 || base <= 0 {
		return math.Pow(base, exponent)
	}
	root, product := wide{base, 0}, wide{1, 0}
	const digits = 80 // beyond them, a root is too near 1 to matter
	for left, i := math.Abs(fraction), 0; left > 0 && i < digits; i++ {
		if root, left = root.sqrt(), 2*left; left >= 1 {
			product, left = product.times(root), left-1
		}
	}
	if fraction < 0 {
		return math.Pow(base, whole) / product.high
	}
	return math.Pow(base, whole) * product.high
}

// wide is a float with twice the digits, so that fifty roundings do not show. The conversions to float64 forbid the
// compiler to fuse a product with a sum, which it only does for some processors.
type wide struct{ high, low float64 }

func widen(large, small float64) wide {
	sum := large + small
	return wide{sum, small - (sum - large)}
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high)
	return widen(high, math.FMA(a.high, b.high, -high)+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a wide) sqrt() wide {
	high := math.Sqrt(a.high)
	return widen(high, (math.FMA(-high, high, a.high)+a.low)/(2*high))
}
