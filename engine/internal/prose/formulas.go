package prose

import (
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
)

// formula words what each file says of a formula, from the first, as far back as `inherited` leads.
func (b *Book) formula(n *read.Node) Rule {
	f, w := b.Game.Outline.Formulas[n.Key], b.newWriter()
	w.heading = labelOr(f.Label, f.Name)
	w = w.seeing(f.Params)
	var all, news []statement
	for is := n.Get("is"); is != nil && b.Game.Outline.Values[is] != nil; is = is.Earlier {
		said := w.version(f, n, is)
		all = append(said, all...)
		if !b.isOfTheRules(is) {
			news = all
		}
	}
	r := w.rule("formulas", n.Key, n, all)
	if !r.Minor {
		r.news = news
	}
	return r
}

// version words one file's version of a formula.
func (w *writer) version(f *model.Formula, table, is *read.Node) []statement {
	for explain := table.Get("explain"); explain != nil; explain = explain.Earlier {
		isItsOwn := explain.At.File == is.At.File || is == table.Get("is") && w.layerOf(explain.At) > w.layerOf(is.At)
		if said, ok := w.written(explain); isItsOwn && ok {
			return said
		}
	}
	return w.newValue(f, w.Game.Outline.Values[is])
}

// newValue words a body for a formula. That body may have its own copies of the formula's parameters.
func (w *writer) newValue(f *model.Formula, body *model.Expr) []statement {
	subject := formulaNoun(f).the()
	if len(f.Params) == 1 && f.Params[0].Type.Base == model.Ref && body.Uses(f.Params[0]) > 0 && body.Type.Base != model.Bool {
		subject = w.belonging(formulaNoun(f), f.Params[0].Read(f.At))
		w = w.about(f.Params[0])
	}
	if body.Type.Base == model.Bool && w.dependenceOf(body) == onRound {
		if said := w.whenever(body, true, stated(applies.yes.of(subject))); said != nil {
			return said
		}
		return stated(applies.no.of(subject))
	}
	return w.changed(replacing(subject, f.Body.Type), body)
}

// isOfTheRules tells what the first file says, if other files build on it.
func (b *Book) isOfTheRules(n *read.Node) bool { return b.layerOf(n.At) == 0 }
