package plot

import (
	"math"
	"slices"

	"amrules/engine"
)

// Axis covers some values with round ticks.
type Axis struct {
	From, To, Step float64
	Unit           engine.Unit
}

// slack keeps a rounding error from adding a tick or a decimal.
const slack = 1e-9

// NewAxis covers at least one value, with about six ticks.
func NewAxis(values []float64, unit engine.Unit) Axis {
	const noise = 1e-15 // what may be left of a zero after sums of decimal numbers
	low, high := slices.Min(values), slices.Max(values)
	if high-low <= slack*math.Abs(high) {
		margin := max(1, math.Abs(high)/10)
		if size := math.Abs(high); size > noise && size < 1 { // or else it would seem to lie on zero
			margin = size
		}
		low, high = low-margin, high+margin
	}
	step := math.Pow(10, math.Floor(math.Log10((high-low)/6)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if (high-low)/(step*factor) <= 6 {
			step *= factor
			break
		}
	}
	return Axis{From: low, To: high, Unit: unit}.withStep(step)
}

// withStep widens an axis to the next multiples of a step.
func (a Axis) withStep(step float64) Axis {
	a.From, a.To, a.Step = math.Floor(a.From/step+slack)*step, math.Ceil(a.To/step-slack)*step, step
	return a
}

// Share tells how far along the axis a value is, from 0 to 1.
func (a Axis) Share(x float64) float64 { return (x - a.From) / (a.To - a.From) }

// Ticks are the multiples of the step that lie on the axis.
func (a Axis) Ticks() (ticks []float64) {
	const most = 12 // among very large numbers, adding a step may change nothing
	first := math.Ceil(a.From/a.Step - slack)
	for i := first; len(ticks) < most && i <= a.To/a.Step+slack; i++ {
		ticks = append(ticks, i*a.Step)
	}
	return ticks
}

// Format writes a tick.
func (a Axis) Format(tick float64, language engine.Language) string {
	decimals := max(0, -int(math.Floor(math.Log10(a.Step)+slack)))
	return a.Unit.Format(tick, decimals, language)
}
