package prose

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file words steps from their tables, so that each reads as the verb that its author wrote.

const deepestCall = 3 // an action that is called from further down is only named

var theAnswer = both("the answer", "la réponse")

// outcomes are the stock names of what a verb gives to `as`.
var outcomes = map[string]words.Text{
	"pay": both("the sum thus paid", "la somme ainsi versée"), "roll": both("the result", "le résultat"),
	"choose": theAnswer, "draw": both("what was drawn", "ce qui a été tiré"),
}

// at gives what the value under a key came to. It is nil if there is no such key.
func (w *writer) at(n *read.Node, key string) *model.Expr { return w.Game.Outline.Values[n.Get(key)] }

// valueAt words the value under a key.
func (w *writer) valueAt(n *read.Node, key string, unit model.Unit) phrase {
	if e := w.at(n, key); e != nil {
		return w.value(e, unit)
	}
	return phrase{Text: words.Plain("…")}
}

func (w *writer) steps(list *read.Node) (all []statement) {
	for _, n := range list.Entries() {
		var said []statement
		w, said = w.step(n)
		all = append(all, said...)
	}
	return all
}

// step words one, and gives the writer of those that follow it.
func (w *writer) step(n *read.Node) (*writer, []statement) {
	said := w.forEachItem(n)
	if result := w.Game.Outline.Locals[n]; result != nil {
		return w.keeping(n, result, said)
	}
	return w, said
}

// keeping names the result of a step for those that follow. If that takes a name of the files, the step says so.
func (w *writer) keeping(n *read.Node, result *model.Var, said []statement) (*writer, []statement) {
	if let := n.Get("let"); let != nil {
		return w.naming(result, phrase{Text: spelledOut(let.Text)}), said
	}
	var stock phrase
	for _, key := range n.Keys() {
		stock.Text = joined(space, stock.Text, outcomes[key])
	}
	name := n.Get("as").Text
	if w = w.introducing(result, name, stock); w.locals[result] != stock && len(said) == 1 {
		said[0].Text = say("{1} (call it {2})", "{1} (on note cela {2})", said[0].Text, spelledOut(name))
	}
	return w, said
}

// forEachItem words a step with its `each`.
func (w *writer) forEachItem(n *read.Node) []statement {
	item, list := w.Game.Outline.Locals[n.Get("each")], w.at(n, "each")
	if item == nil {
		return w.guarded(n)
	}
	each := w.some(itemNoun(item).each(), list)
	inner, when := w.ofItem(item), w.at(n, "when")
	isFilter := when != nil && n.Get("else") == nil && when.Uses(item) > 0
	if n.Get("pay") != nil && n.Get("while") == nil && (when == nil || isFilter) {
		if said := inner.payByEach(n, item, each, when); said != nil {
			return said
		}
	}
	if isFilter {
		return under(say("for {1} {2}", "pour {1} {2}", each, w.such(item, when, false)), inner.repeated(n))
	}
	return under(say("for {1}", "pour {1}", each), inner.guarded(n))
}

// guarded words a step with its `when` and its `else`.
func (w *writer) guarded(n *read.Node) []statement {
	when := w.at(n, "when")
	if when == nil {
		return w.repeated(n)
	}
	if w.latch != nil && when.Op == model.Not && when.Operand().IsReadOf(w.latch) && n.Get("else") == nil {
		defer func(compounded bool) { w.compounds = compounded }(w.compounds)
		w.isLatchRead = true
		return under(both("the first time only", "la première fois seulement"), w.repeated(n))
	}
	then, otherwise := w.repeated(n), w.steps(n.Get("else"))
	switch known := w.peel(when); {
	case known.IsConst(1):
		return then
	case known.IsConst(0):
		return otherwise
	case then == nil:
		return w.whenever(when, false, otherwise)
	}
	if then = w.whenever(when, true, then); then == nil {
		return otherwise
	}
	return append(then, under(both("otherwise", "sinon"), otherwise)...)
}

// repeated words a step with its `while`.
func (w *writer) repeated(n *read.Node) []statement {
	while := w.at(n, "while")
	switch {
	case while == nil:
		return w.verb(n)
	case w.peel(while).IsConst(1):
		return under(both("again and again", "encore et encore"), w.verb(n))
	}
	return under(say("as long as {1}", "tant que {1}", w.condition(while, true)), w.verb(n))
}

func (w *writer) verb(n *read.Node) []statement {
	the := func(key string) words.Text { return w.valueAt(n, key, model.Plain).within(sum) }
	has := func(key string) bool { return n.Get(key) != nil }
	switch {
	case has("pay"):
		return w.pay(n)
	case has("set"):
		return w.set(w.at(n, "set"), w.at(n, "to"))
	case has("add"):
		return w.add(w.at(n, "to"), w.at(n, "add"))
	case has("let"):
		return stated(
			say("{1} stands for {2}", "{1} désigne {2}", spelledOut(n.Get("let").Text), w.valueAt(n, "be", model.Plain).Text),
		)
	case has("steps"):
		return w.steps(n.Get("steps"))
	case has("do"):
		return w.do(n.Get("do"))
	case has("roll"):
		return w.roll(n)
	case has("choose"):
		return stated(verb{"{1} is|are asked: {2}", "{1} répond|répondent à la question : {2}"}.of(
			w.valueAt(n, "by", model.Plain), quote(w.question(n.Get("choose").Text))))
	case has("move"):
		return w.move(n)
	case has("shuffle"):
		return stated(say("shuffle {1}", "on mélange {1}", the("shuffle")))
	case has("draw"):
		return w.draw(n)
	case has("remove"):
		return stated(say("take {1} out of {2}", "on retire {1} de {2}", the("remove"), the("from")))
	case has("create"):
		return w.create(n)
	case has("delete"):
		return stated(say("{1} ceases to exist", "{1} disparaît", the("delete")))
	case has("stop") && n.Get("stop").Bool:
		return stated(both("the rest of this rule is skipped", "la suite de cette règle ne s'applique pas"))
	case has("end"):
		return stated(both("the game ends", "la partie se termine"))
	case has("moment"), has("tally"):
		return nil
	}
	return w.announce(n.Get("say"))
}

// announce leaves out a sentence that only a game can fill in, since it tells what the other steps have done.
func (w *writer) announce(n *read.Node) []statement {
	template, isKnown := w.Game.Outline.Templates[n], true
	template.EachExpr(func(e **model.Expr) { isKnown = isKnown && w.dependenceOf(*e) == onParams })
	if template == nil {
		return nil
	}
	if !isKnown {
		w.untold = append(w.untold, template)
		return nil
	}
	return stated(w.announcement(template))
}

func (w *writer) announcement(template *model.Template) words.Text {
	return say("announce: {1}", "on annonce : {1}", quote(w.paraphrase(template)))
}

// paraphrase fills a template with words in place of the values that only a game gives.
func (w *writer) paraphrase(template *model.Template) words.Text {
	return capitalized(filled(template, func(e *model.Expr) words.Text {
		if known := w.peel(e); known.Op == model.Const {
			return w.Write(known.Word, e.Type)
		}
		return w.value(e, model.Plain).within(sum)
	}))
}

func (w *writer) question(decision string) words.Text {
	n := w.Root.Get("decisions").Get(decision)
	if ask := w.Game.Outline.Templates[n.Get("ask")]; ask != nil && n.Get("label") == nil {
		return w.paraphrase(ask)
	}
	return labelOr(n.Get("label").Words(), decision)
}

func (w *writer) set(place, value *model.Expr) []statement {
	if w.isLatchRead && place.IsReadOf(w.latch) {
		return nil
	}
	isOld := func(e *model.Expr) bool { return model.SameValue(e, place) }
	subject := w.place(place)
	if value.IsConst(model.Nil) {
		value = value.As(place.Type)
	}
	if place.Type.Base == model.Bool && w.peel(value).Op == model.Const {
		return stated(say("from now on, {1}", "désormais, {1}", w.condition(place, w.peel(value).IsConst(1))))
	}
	w.compounds = w.compounds || (&model.Assignment{Place: place, Value: value}).Compounds()
	return w.changed(change{subject, unitOf(place), isOld, becomes}, value)
}

// place names what a step changes.
func (w *writer) place(e *model.Expr) phrase { return w.value(e, model.Plain) }

func (w *writer) add(place, more *model.Expr) []statement {
	if place.Type.Base == model.List {
		return stated(say("add {1} to {2}", "on ajoute {1} à {2}", w.value(more, model.Plain).within(sum), w.place(place).Text))
	}
	w.compounds = w.compounds || (&model.Assignment{Place: place, Value: more}).Compounds()
	effect := risesBy
	switch more = w.peel(more); {
	case more.Op == model.Sub && w.peel(more.Left()).IsConst(0):
		effect, more = fallsBy, more.Right()
	case more.Op == model.Const && number(more) < 0:
		return stated(fallsBy.of(w.place(place), w.figure(-number(more), unitOf(place))))
	}
	return stated(effect.of(w.place(place), w.value(more, unitOf(place)).Text))
}

func (w *writer) roll(n *read.Node) []statement {
	faces := w.valueAt(n, "roll", model.Plain).within(sum)
	said := say("roll a die of {1} sides", "on lance un dé à {1} faces", faces)
	if w.at(n, "roll").Type.Base == model.List {
		said = say("draw lots among {1}", "on tire au sort parmi {1}", faces)
	}
	if n.Get("weights") != nil {
		said = say(
			"{1}, with odds in proportion to {2}",
			"{1}, avec des chances proportionnelles à {2}",
			said,
			w.valueAt(n, "weights", model.Plain).Text,
		)
	}
	return stated(said)
}

func (w *writer) move(n *read.Node) []statement {
	mover := w.at(n, "move")
	if mover.Op == model.Field {
		mover = mover.Holder()
	}
	said := say("{1} moves forward by {2}", "{1} avance de {2}", w.place(mover).Text, w.valueAt(n, "by", model.Plain).Text)
	passing := both("each time that this passes the start", "à chaque passage par le départ")
	return append(stated(said), under(passing, w.steps(n.Get("passing")))...)
}

func (w *writer) draw(n *read.Node) []statement {
	the := func(key string) words.Text { return w.valueAt(n, key, model.Plain).within(sum) }
	said := say("draw the top one of {1}", "on tire le premier élément de {1}", the("draw"))
	if n.Get("count") != nil {
		said = say("draw {2} from the top of {1}", "on tire {2} sur le dessus de {1}", the("draw"), the("count"))
	}
	if n.Get("into") != nil {
		said = say("{1}, to add to {2}", "{1}, pour l'ajouter à {2}", said, the("into"))
	}
	if n.Get("refill") != nil {
		said = say("{1} (if it runs out, shuffle {2} into it)", "{1} (s'il en manque, on y mélange {2})", said, the("refill"))
	}
	return stated(said)
}

func (w *writer) create(n *read.Node) []statement {
	i := slices.IndexFunc(w.Game.Entities, func(e *model.Entity) bool { return e.Name == n.Get("create").Text })
	if i < 0 {
		return stated(say("create {1}", "on crée {1}", spelledOut(n.Get("create").Text)))
	}
	created := statement{Text: say("create {1}", "on crée {1}", w.Game.Entities[i].Noun)}
	for _, field := range w.Game.Entities[i].Fields {
		if given := n.Get("with"); w.at(given, field.Key) != nil {
			value := w.valueAt(given, field.Key, field.Type.Unit).Text
			created.details = append(created.details, statement{Text: is.yes.of(w.varNoun(field).possessed(false), value)})
		}
	}
	return []statement{created}
}

// do words a call by the steps of its action, or by what its author says of it.
func (w *writer) do(n *read.Node) []statement {
	call := w.Game.Outline.Calls[n]
	if call == nil {
		return stated(
			say(
				"apply the rule for the kind of {1}",
				"on applique la règle du type de {1}",
				w.value(w.Game.Outline.Values[n], model.Plain).Text,
			),
		)
	}
	table := w.Root.Get("actions").Get(call.Action.Name)
	if written, found := w.explanation(table); found {
		return written
	}
	if len(w.actions) == deepestCall || slices.Contains(w.actions, call.Action) {
		return stated(say("apply the rule {1}", "on applique la règle {1}", spelledOut(call.Action.Name)))
	}
	inner := *w
	inner.locals, inner.topic, inner.actions = nil, nil, append(slices.Clip(w.actions), call.Action)
	within := &inner
	for i, param := range call.Action.Params {
		arg := w.about(nil).value(call.Args[i], param.Type.Unit)
		within = within.naming(param, phrase{Text: arg.within(whole), plural: arg.plural})
	}
	return within.steps(table.Get("steps"))
}
