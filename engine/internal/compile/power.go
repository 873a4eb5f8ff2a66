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
		root, left = root.sqrt(), 2*left
		if left >= 1 {
			product, left = product.times(root), left-1
		}
	}
	if fraction < 0 {
		return math.Pow(base, whole) / product.high
	}
	return math.Pow(base, whole) * product.high
}
