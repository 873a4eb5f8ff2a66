package prose

import (
	"math"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file words sums and products as a textbook would: "5% of the part of their equity above €10,000".

func (w *writer) arithmetic(e *model.Expr, unit model.Unit) (phrase, bool) {
	switch e.Op {
	case model.Mul, model.Div:
		return w.product(w.factorsOf(e), unit), true
	case model.Add, model.Sub:
		return w.sum(e, unit), true
	case model.Min, model.Max:
		return w.bounded(e, unit), true
	case model.Brackets:
		return w.brackets(e), true
	}
	return phrase{}, false
}

func number(constant *model.Expr) float64 {
	if constant.Type.Base == model.Float {
		return model.AsFloat(constant.Word)
	}
	return float64(constant.Word)
}

// figure writes a number, which keeps its decimals even as money. It says so if they are too many to write.
func (w *writer) figure(x float64, unit model.Unit) words.Text {
	written := w.Write(model.FloatWord(x), model.Type{Base: model.Float, Unit: unit})
	if unit == model.Money && x != math.Trunc(x) {
		digits := w.Write(model.FloatWord(x), model.NumberType)
		written = both(words.WithCurrency(digits.En, w.Game.Currency, words.English),
			words.WithCurrency(digits.Fr, w.Game.Currency, words.French))
	}
	if !hasFewDecimals(x) {
		return say("about {1}", "environ {1}", written)
	}
	return written
}

func hasFewDecimals(x float64) bool { return math.Abs(x*1e3-math.Round(x*1e3)) < 1e-6 }

// factors is a product with its figures gathered.
type factors struct {
	times, over  float64    // the figures above the line, and below
	unit         model.Unit // of the figures
	above, below []*model.Expr
}

// ratio is rounded, so that 1.1 × 3 is 3.3.
func (f factors) ratio() float64 { return math.Round(f.times/f.over*1e9) / 1e9 }

func (w *writer) factorsOf(e *model.Expr) factors {
	f := factors{times: 1, over: 1}
	var gather func(e *model.Expr, isAbove bool)
	gather = func(e *model.Expr, isAbove bool) {
		w.worded++
		switch e = w.peel(e); {
		case w.worded > mostWorded:
			f.above = append(f.above[:min(len(f.above), 1)], e) // which is worded as an ellipsis
		case e.Op == model.Mul, e.Op == model.Div:
			gather(e.Left(), isAbove)
			gather(e.Right(), isAbove == (e.Op == model.Mul))
		case e.Op == model.Const && isAbove:
			f.times *= number(e)
			if f.unit != model.Money && e.Type.Unit != model.Plain {
				f.unit = e.Type.Unit
			}
		case e.Op == model.Const && number(e) != 0:
			f.over *= number(e)
		case isAbove:
			f.above = append(f.above, e)
		default:
			f.below = append(f.below, e)
		}
	}
	gather(e, true)
	for _, factor := range f.above { // "× the yield" holds its own division by 100
		if unitOf(factor) == model.Percent && len(f.above) > 1 && math.Mod(f.over, 100) == 0 {
			f.over /= 100
		}
	}
	return f
}

func (w *writer) product(f factors, unit model.Unit) phrase {
	k := f.ratio()
	if k == 0 {
		return phrase{Text: w.figure(0, unit)}
	}
	var all phrase
	for i, factor := range f.above {
		if i == 0 {
			all = w.value(factor, model.Plain)
		} else {
			all = multiplied(all, "×", w.value(factor, model.Plain))
		}
	}
	scaled := func(en, fr string, figure words.Text) phrase {
		return phrase{Text: say(en, fr, all.within(phrasal), figure), grip: phrasal}
	}
	isShare := hasFewDecimals(100*k) && k > 0 && (k < 1 || f.unit == model.Percent && f.over >= 100)
	switch {
	case f.above == nil:
		all = phrase{Text: w.figure(k, f.unit)}
	case f.unit == model.Money:
		all = multiplied(phrase{Text: w.figure(k, model.Money)}, "×", all)
	case k == 1:
	case k == 0.5 && f.over == 2:
		all = scaled("half of {1}", "la moitié de {1}", words.Text{})
	case isShare:
		all = scaled("{2} of {1}", "{2} de {1}", w.figure(100*k, model.Percent))
	case f.times == 1 || !hasFewDecimals(k):
		if f.times != 1 {
			all = multiplied(all, "×", phrase{Text: w.figure(f.times, model.Plain)})
		}
		if f.over != 1 {
			all = multiplied(all, "÷", phrase{Text: w.figure(f.over, model.Plain)})
		}
	default:
		all = multiplied(all, "×", phrase{Text: w.figure(k, model.Plain)})
	}
	for _, divisor := range f.below {
		all = multiplied(all, "÷", phrase{Text: w.value(divisor, model.Plain).within(whole)})
	}
	return all
}

func multiplied(a phrase, sign string, b phrase) phrase {
	return phrase{Text: words.Plain("{1} "+sign+" {2}").With(a.within(product), b.within(product)), grip: product}
}

func (w *writer) sum(e *model.Expr, unit model.Unit) phrase {
	left, right := w.peel(e.Left()), w.peel(e.Right())
	if w.positive != nil && model.SameValue(e, w.positive) {
		return w.excess(left, right, unit)
	}
	if right.IsConst(0) {
		return w.value(left, unit)
	}
	if left.IsConst(0) && e.Op == model.Add {
		return w.value(right, unit)
	}
	if left.IsConst(0) {
		return phrase{Text: say("minus {1}", "l'opposé de {1}", w.value(right, unit).within(phrasal)), grip: sum}
	}
	pattern := both("{1} plus {2}", "{1} plus {2}")
	if e.Op == model.Sub {
		pattern = both("{1} minus {2}", "{1} moins {2}")
	}
	return phrase{Text: pattern.With(w.value(left, unit).within(sum), w.value(right, unit).within(phrasal)), grip: sum}
}

// bounded words min and max. A figure is taken for the bound, and the other side for what is bounded.
func (w *writer) bounded(e *model.Expr, unit model.Unit) phrase {
	amount, bound := w.peel(e.Left()), w.peel(e.Right())
	if amount.Op == model.Const && (e.Op == model.Max || bound.Op != model.Max) {
		amount, bound = bound, amount
	}
	if e.Op == model.Max && bound.IsConst(0) && amount.Op == model.Sub && !w.peel(amount.Left()).IsConst(0) {
		return w.excess(amount.Left(), amount.Right(), unit)
	}
	pattern := both("{1}, but no more than {2}", "{1}, sans dépasser {2}")
	if e.Op == model.Max {
		pattern = both("{1}, but at least {2}", "{1}, mais au moins {2}")
	}
	return phrase{Text: pattern.With(w.value(amount, unit).within(sum), w.value(bound, unit).within(sum)), grip: loose}
}

func (w *writer) excess(amount, threshold *model.Expr, unit model.Unit) phrase {
	if w.peel(threshold).IsConst(0) {
		return w.value(amount, unit)
	}
	text := say("the part of {1} above {2}", "la part de {1} au-delà de {2}",
		w.value(amount, unit).within(phrasal), w.value(threshold, unit).within(phrasal))
	return phrase{Text: text, grip: phrasal}
}

func (w *writer) brackets(e *model.Expr) phrase {
	amount, scale := w.value(e.Left(), model.Money).within(phrasal), w.peel(e.Right())
	if scale.Op != model.Const {
		return phrase{Text: say("what {2} takes from {1}", "ce que {2} prélève sur {1}", amount, w.value(scale, 0).Text), grip: sum}
	}
	var parts []words.Text
	all := w.Machine.Items(scale.Word)
	field := func(bracket int, v *model.Var) words.Text { return w.Write(w.Field(all[bracket], v), v.Type) }
	for i := range all {
		part := say("{1} of the part", "{1} de la part", field(i, w.Game.Bracket.Rate))
		if i == 0 {
			part = say("{1} of {2}", "{1} de {2}", part, amount)
		}
		if above := field(i, w.Game.Bracket.Above); i == len(all)-1 {
			part = say("{1} above {2}", "{1} au-delà de {2}", part, above)
		} else {
			part = say("{1} between {2} and {3}", "{1} entre {2} et {3}", part, above, field(i+1, w.Game.Bracket.Above))
		}
		parts = append(parts, part)
	}
	if parts == nil {
		return phrase{Text: w.figure(0, model.Money)}
	}
	return phrase{Text: joined(words.Plain(", plus "), parts...), grip: loose}
}
