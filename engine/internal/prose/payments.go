package prose

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

func (w *writer) pay(n *read.Node) []statement {
	payer := w.peel(w.at(n, "from"))
	inner := w.about(nil)
	if payer.IsLocal() {
		inner = w.about(payer.Var)
	}
	from, amount := w.valueAt(n, "from", model.Plain).Text, inner.amountOf(n)
	if w.peel(w.at(n, "pay")).IsConst(0) {
		return nil
	}
	if n.Get("among") == nil {
		return w.payment(n, from, w.about(nil).valueAt(n, "to", model.Plain).Text, amount)
	}
	said := say("{1} shares equally among {2} {3}", "{1} partage à parts égales entre {2} {3}",
		from, w.valueAt(n, "among", model.Plain).within(phrasal), amount.Text)
	if amount.grip == whole {
		said = say("{1} shares {3} equally among {2}", "{1} partage {3} à parts égales entre {2}",
			from, w.valueAt(n, "among", model.Plain).Text, amount.Text)
	}
	return stated(w.withReason(n, said))
}

func (w *writer) amountOf(n *read.Node) phrase {
	return w.value(w.unrounded(w.at(n, "pay")), model.Money)
}

// payByEach words a payment that each item of a list makes or receives. It gives nil for any other.
func (w *writer) payByEach(n *read.Node, item *model.Var, each words.Text, when *model.Expr) []statement {
	if when != nil && !w.isImplied(when, w.at(n, "pay")) {
		each = joined(space, each, w.such(item, when, false))
	}
	isItem := func(key string) bool { return w.at(n, key) != nil && w.peel(w.at(n, key)).IsReadOf(item) }
	switch {
	case isItem("from") && n.Get("to") != nil:
		return w.payment(n, each, w.valueAt(n, "to", model.Plain).Text, w.amountOf(n))
	case isItem("to"):
		w = w.about(nil)
		return w.payment(n, w.valueAt(n, "from", model.Plain).Text, each, w.amountOf(n))
	}
	return nil
}

// isImplied tells a condition that only keeps an amount above zero, and so needs no words: `amount > 0`, or `a > b` for
// a share of `a - b`. That difference is then worded as the part of a above b.
func (w *writer) isImplied(when, amount *model.Expr) bool {
	if when = w.peel(when); when.Op != model.Less {
		return false
	}
	low, high := w.peel(when.Left()), w.peel(when.Right())
	if low.IsConst(0) && model.SameValue(high, w.peel(amount)) {
		return true
	}
	f := w.factorsOf(amount)
	if len(f.above) != 1 || f.below != nil || f.ratio() <= 0 || f.above[0].Op != model.Sub {
		return false
	}
	difference := f.above[0]
	if !model.SameValue(w.peel(difference.Left()), high) || !model.SameValue(w.peel(difference.Right()), low) {
		return false
	}
	w.positive = difference
	return true
}

// payment puts a long amount last, where nothing can be taken for a part of it.
func (w *writer) payment(n *read.Node, from, to words.Text, amount phrase) []statement {
	said := say("{1} pays {3} to {2}", "{1} verse {3} à {2}", from, to, amount.Text)
	if amount.grip > whole {
		said = say("{1} pays {2} {3}", "{1} verse à {2} {3}", from, to, amount.Text)
	}
	return stated(w.withReason(n, said))
}

// withReason adds what a payment is for, if the files have a label for that.
func (w *writer) withReason(n *read.Node, said words.Text) words.Text {
	reason := w.reason
	if given := n.Get("for"); given != nil {
		reason = given.Text
	}
	payments := w.Game.Payments
	i := slices.Index(payments.Members, reason)
	if i < 0 || w.Root.Get("payments").Get(reason) == nil || words.Fold(payments.Labels[i].En) == words.Fold(w.heading.En) {
		return said
	}
	return words.Plain("{1} ({2})").With(said, payments.Labels[i])
}
