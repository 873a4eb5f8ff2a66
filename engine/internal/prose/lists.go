package prose

import (
	"strings"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file words the functions of lists: "the number of cells whose owner is the player".

var anItem = noun{bare: both("one", "élément")}

func itemNoun(item *model.Var) noun {
	if item.Type.Base == model.Ref {
		return entityNoun(item.Type.Entity)
	}
	return anItem
}

// ofItem gives a writer for what is said of each item of a list.
func (w *writer) ofItem(item *model.Var) *writer {
	n := itemNoun(item)
	this := n.determined("that ", "ce ", "cette ", "cet ", "ces ", "ce ")
	if n.feminine {
		this = n.determined("that ", "", "cette ", "cette ", "ces ", "")
	}
	return w.naming(item, this).about(item)
}

// such gives the words that follow a noun to keep only some of its items: "whose cash is…", or "for which…".
func (w *writer) such(item *model.Var, condition *model.Expr, plural bool) (clauses words.Text) {
	for _, t := range w.terms(condition, true) {
		clauses = joined(and, clauses, w.suchAs(item, t, plural))
	}
	return clauses
}

func (w *writer) suchAs(item *model.Var, t term, plural bool) words.Text {
	if t.Op == model.Field && w.peel(t.Holder()).IsReadOf(item) {
		return w.flagOf(phrase{Text: both("that", "qui"), plural: plural}, t.Var, t.holds)
	}
	// A second "their" would be wrong in French after a plural.
	if clause, ok := relative(w.ofItem(item).clause(t, and)); ok && (!plural || t.Uses(item) == 1) {
		return clause
	}
	which := "lequel"
	switch feminine := itemNoun(item).feminine; {
	case feminine && plural:
		which = "lesquelles"
	case feminine:
		which = "laquelle"
	case plural:
		which = "lesquels"
	}
	return say("for which {1}", "pour "+which+" {1}", w.ofItem(item).about(nil).clause(t, and))
}

// among says which list an item is from. It is empty for all the instances of an entity.
func (w *writer) among(list *model.Expr) words.Text {
	list = w.peel(list)
	item := list.Type.Item
	if list.IsReadOf(w.Game.Clock.Players) ||
		item != nil && item.Base == model.Ref && (list.IsReadOf(w.Game.Clock.Seats) || list.IsReadOf(item.Entity.All)) {
		return words.Text{}
	}
	return say("among {1}", "parmi {1}", w.value(list, model.Plain).within(phrasal))
}

var space = words.Plain(" ")

// some gives "each cell whose owner is the player" from a determined noun and a list, which may be filtered.
func (w *writer) some(determined phrase, list *model.Expr) words.Text {
	if list = w.peel(list); list.Op == model.Filter {
		return joined(space, w.some(determined, list.List()), w.such(list.Var, list.Body(), false))
	}
	return joined(space, determined.Text, w.among(list))
}

func (w *writer) filtered(e *model.Expr) phrase {
	list := w.value(e.List(), model.Plain)
	return phrase{Text: joined(space, list.within(phrasal), w.such(e.Var, e.Body(), true)), plural: true, grip: phrasal}
}

func (w *writer) walk(e *model.Expr) phrase {
	n, body := itemNoun(e.Var), w.peel(e.Body())
	isItself := body.IsReadOf(e.Var)
	made := func(en, fr string, parts ...words.Text) phrase {
		return phrase{Text: say(en, fr, parts...), plural: e.Type.Base == model.List, grip: phrasal}
	}
	list := func() words.Text { return w.value(e.List(), model.Plain).within(phrasal) }
	key := func() words.Text { return w.ofItem(e.Var).value(body, model.Plain).within(phrasal) }
	switch {
	case e.Op == model.Filter:
		return w.filtered(e)
	case e.Op == model.Map && isItself:
		return w.value(e.List(), model.Plain)
	case e.Op == model.Map:
		return phrase{Text: w.forEach(e), grip: sum}
	case e.Op == model.Sum && body.Type.Base == model.Bool:
		return w.count(w.filtered(e))
	case e.Op == model.Sum && isItself:
		return made("the total of {1}", "le total de {1}", list())
	case e.Op == model.Sum:
		return made("the total of {1}", "le total de {1}", w.forEach(e))
	case e.Op == model.SortBy && e.Descending:
		return made("{1}, each by {2} from the highest", "{1}, chacun selon {2}, par ordre décroissant", list(), key())
	case e.Op == model.SortBy:
		return made("{1}, each by {2} from the lowest", "{1}, chacun selon {2}, par ordre croissant", list(), key())
	case e.Op == model.Highest || e.Op == model.Lowest:
		return w.extreme(e.Op == model.Highest, e.Var, e.List(), body)
	}
	first := n.determined("the first ", "le premier ", "la première ", "le premier ", "", "le premier ")
	if first.Text = w.some(first, e.List()); body.Op != model.Const {
		first.Text = joined(space, first.Text, w.such(e.Var, body, false))
	}
	if e.Op == model.FindIndex {
		return made("the position of {1}", "la position de {1}", first.Text)
	}
	return phrase{Text: first.Text, grip: phrasal}
}

// forEach gives "the cash of each player".
func (w *writer) forEach(walk *model.Expr) words.Text {
	each := phrase{Text: w.some(itemNoun(walk.Var).each(), walk.List())}
	if walk.Body().Uses(walk.Var) == 1 {
		return w.naming(walk.Var, each).value(walk.Body(), model.Plain).within(phrasal)
	}
	return say("({1}), for {2}", "({1}), pour {2}", w.ofItem(walk.Var).value(walk.Body(), model.Plain).Text, each.Text)
}

// extreme gives "the player whose equity is the lowest".
func (w *writer) extreme(isHighest bool, item *model.Var, list, key *model.Expr) phrase {
	if w.peel(key).IsReadOf(item) {
		most := map[bool]words.Text{true: both("the highest", "le maximum"), false: both("the lowest", "le minimum")}
		text := say("{1} of {2}", "{1} de {2}", most[isHighest], w.value(list, model.Plain).within(phrasal))
		return phrase{Text: text, grip: phrasal}
	}
	return phrase{Text: joined(space, w.some(itemNoun(item).the(), list), w.rankedFirst(isHighest, item, key)), grip: phrasal}
}

// rankedFirst gives "whose equity is the lowest".
func (w *writer) rankedFirst(isHighest bool, item *model.Var, key *model.Expr) words.Text {
	english := map[bool]string{true: "the highest", false: "the lowest"}[isHighest]
	french := map[bool]string{true: "haut", false: "bas"}[isHighest]
	measure := w.ofItem(item).value(key, model.Plain)
	if measure.grip > whole {
		return say("for which this is "+english+": {1}", "pour qui ce nombre est le plus "+french+" : {1}", measure.Text)
	}
	switch feminine := map[bool]string{true: "haute", false: "basse"}[isHighest]; {
	case measure.plural:
		french = map[bool]string{true: "au plus haut", false: "au plus bas"}[isHighest]
	case measure.feminine:
		french = "la plus " + feminine
	default:
		french = "le plus " + french
	}
	clause, isRelative := relative(is.yes.of(measure, both(english, french)))
	if !isRelative {
		return say("for which {1}", "pour qui {1}", clause)
	}
	return clause
}

// count drops the article of a list: "the number of investments of the player".
func (w *writer) count(list phrase) phrase {
	text := list.within(phrasal)
	english, hasThe := strings.CutPrefix(text.En, "the ")
	french, hasLes := strings.CutPrefix(text.Fr, "les ")
	switch {
	case hasThe && hasLes && startsWithVowel(french):
		text = both("the number of "+english, "le nombre d'"+french)
	case hasThe && hasLes:
		text = both("the number of "+english, "le nombre de "+french)
	default:
		text = say("the number of {1}", "le nombre de {1}", text)
	}
	return phrase{Text: text, grip: phrasal}
}

func (w *writer) ofList(e *model.Expr) (phrase, bool) {
	made := func(en, fr string, parts ...words.Text) (phrase, bool) {
		list := w.value(e.List(), model.Plain).within(sum)
		return phrase{Text: say(en, fr, append([]words.Text{list}, parts...)...), grip: phrasal}, true
	}
	switch e.Op {
	case model.MakeList:
		return phrase{Text: enumerate(w.items(e), and), plural: len(e.Args) > 1, grip: sum}, true
	case model.Concat:
		return phrase{
			Text:   enumerate(w.items(model.NewExpr(model.MakeList, e.Type, e.At, e.Args...)), both(", then ", ", puis ")),
			plural: true,
			grip:   loose,
		}, true
	case model.Len:
		return w.count(w.value(e.List(), model.Plain)), true
	case model.Mean:
		return made("the average of {1}", "la moyenne de {1}")
	case model.Gini:
		return made("the Gini index of {1}", "l'indice de Gini de {1}")
	case model.Quantile:
		if w.peel(e.Right()).IsConst(model.FloatWord(0.5)) {
			return made("the median of {1}", "la médiane de {1}")
		}
		return made("the quantile {2} of {1}", "le quantile {2} de {1}", w.value(e.Right(), model.Plain).within(whole))
	case model.Index:
		if at := w.peel(e.Subscript()); at.Op == model.Const && at.Word >= 0 {
			return made("number {2} of {1}", "le n° {2} parmi {1}", words.Count(at.Word+1))
		}
		return made(
			"the one of {1} at {2}, counting from 0",
			"l'élément de rang {2} (à partir de 0) parmi {1}",
			w.value(e.Subscript(), model.Plain).within(whole),
		)
	case model.Slice:
		from, to := e.Bounds()
		if w.peel(from).IsConst(0) {
			return made("the first {2} of {1}", "les {2} premiers parmi {1}", w.value(to, model.Plain).within(whole))
		}
		return made(
			"a part of {1}, after the first {2}",
			"une partie de {1}, après les {2} premiers",
			w.value(from, model.Plain).within(whole),
		)
	}
	return phrase{}, false
}
