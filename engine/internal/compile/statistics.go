package compile

import (
	"math"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
)

// Products here are wrapped in float64(), which keeps the compiler from fusing them with a sum on some processors.

func (c *compiler) statistic(e *model.Expr, args []operand) machine.Eval {
	at := &e.At
	switch e.Op {
	case model.Mean:
		return func(m *machine.Machine) int64 { return finite(mean(m, args[0].get(m), at), at) }
	case model.Gini:
		return func(m *machine.Machine) int64 { return finite(gini(sorted(m, args[0].get(m), at), at), at) }
	case model.Quantile:
		teller := c.Teller
		return func(m *machine.Machine) int64 {
			share := args[1].get(m)
			if x := model.AsFloat(share); x < 0 || x > 1 {
				machine.Fault(diag.BadShare.At(*at, teller.Value(m, share, model.NumberType)))
			}
			return finite(quantile(sorted(m, args[0].get(m), at), model.AsFloat(share), at), at)
		}
	}
	return c.brackets(at, args[0], args[1])
}

func mean(m *machine.Machine, list int64, at *diag.Span) float64 {
	if machine.Len(list) == 0 {
		machine.Fault(diag.EmptyList.At(*at))
	}
	total := 0.0
	for _, word := range m.Items(list) {
		total = model.DecimalSum(total, model.AsFloat(word))
	}
	return total / float64(machine.Len(list))
}

// sorted gives a list of floats in order. The copy is valid until Scratch is next used.
func sorted(m *machine.Machine, list int64, at *diag.Span) []int64 {
	m.Spend(sortCost*machine.Len(list), at)
	sample := pushItems(m, list, at)
	m.Scratch = m.Scratch[:len(m.Scratch)-len(sample)]
	slices.Sort(sample) // the words of floats are in order, but for the negative ones, which are the wrong way round
	negatives, _ := slices.BinarySearch(sample, 0)
	slices.Reverse(sample[:negatives])
	return sample
}

// gini is the mean absolute difference over all ordered pairs, divided by twice the mean. In a sorted sample each
// value is above i others and below n-1-i, which gives the sum of differences in one pass.
func gini(sample []int64, at *diag.Span) float64 {
	total, differences := 0.0, 0.0
	for i, word := range sample {
		if word < 0 {
			machine.Fault(diag.NegativeInGini.At(*at))
		}
		total += model.AsFloat(word)
		differences += float64(float64(2*i-len(sample)+1) * model.AsFloat(word))
	}
	if total == 0 {
		return 0
	}
	return max(0, differences) / float64(total*float64(len(sample)))
}

// quantile interpolates between neighbours, as a spreadsheet's PERCENTILE does.
func quantile(sample []int64, share float64, at *diag.Span) float64 {
	if len(sample) == 0 {
		machine.Fault(diag.EmptyList.At(*at))
	}
	below, fraction := math.Modf(share * float64(len(sample)-1))
	low, high := model.AsFloat(sample[int(below)]), model.AsFloat(sample[min(int(below)+1, len(sample)-1)])
	return low + float64(fraction*(high-low))
}

// brackets applies each rate to the part of the amount that lies in its bracket.
func (c *compiler) brackets(at *diag.Span, amount, scale operand) machine.Eval {
	above, rate := int64(c.Layout.Of(c.Game.Bracket.Above)), int64(c.Layout.Of(c.Game.Bracket.Rate))
	return func(m *machine.Machine) int64 {
		base, total := model.AsFloat(amount.get(m)), 0.0
		brackets := m.Items(scale.get(m))
		m.Spend(len(brackets), at)
		for i, bracket := range brackets {
			floor, ceiling := float64(m.Mem[bracket+above]), math.Inf(1)
			if i+1 < len(brackets) {
				ceiling = float64(m.Mem[brackets[i+1]+above])
			}
			if ceiling <= floor {
				machine.Fault(diag.UnsortedBrackets.At(*at))
			}
			part := max(0, model.DecimalSum(min(base, ceiling), -floor))
			total += float64(part * model.AsFloat(m.Mem[bracket+rate]))
		}
		return finite(total/100, at)
	}
}
