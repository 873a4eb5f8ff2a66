package prose

import (
	"cmp"

	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// value puts an expression into words. A bare number is taken to be of the unit given, as the 500 of a payment is.
func (w *writer) value(e *model.Expr, unit model.Unit) phrase {
	e = w.peel(e)
	if w.worded++; w.worded > mostWorded {
		return phrase{Text: words.Plain("…")}
	}
	unit = cmp.Or(unitOf(e), unit)
	switch {
	case e.Op == model.Const:
		return w.constant(e, unit)
	case e.Op == model.Inherited && w.inherited.En != "":
		return w.inherited
	case e.Op == model.Inherited:
		return w.value(withoutInherited(e), unit)
	case e.IsLocal():
		return w.local(e)
	case e.Op == model.Read:
		return w.global(e.Var)
	case e.Op == model.Field:
		return w.belonging(w.varNoun(e.Var), e.Holder())
	case e.Op == model.Call:
		return w.call(e)
	case e.Op == model.Cond:
		return w.alternative(e, unit)
	case e.Type.Base == model.Bool:
		return phrase{Text: say("yes if {1}, and otherwise no", "oui si {1}, et sinon non", w.condition(e, true)), grip: loose}
	case e.Op.Has(model.Walks):
		return w.walk(e)
	}
	if found, ok := w.arithmetic(e, unit); ok {
		return found
	}
	if found, ok := w.ofList(e); ok {
		return found
	}
	return w.function(e, unit)
}

func (w *writer) constant(e *model.Expr, unit model.Unit) phrase {
	t := e.Type
	switch {
	case e.Word == model.Nil && t.Base == model.Ref && t.Entity == w.Game.Player:
		return phrase{Text: both("nobody", "personne")}
	case e.Word == model.Nil, t.Base == model.List && machine.Len(e.Word) == 0:
		return phrase{Text: both("nothing", "rien")}
	case t.Base == model.List:
		return phrase{Text: enumerate(w.items(e), and), plural: machine.Len(e.Word) > 1, grip: sum}
	case t.Base == model.Float:
		return phrase{Text: w.figure(number(e), unit)}
	case t.Base == model.Enum, t.Base == model.Text:
		return phrase{Text: quote(w.Write(e.Word, t))}
	}
	t.Unit = unit
	return phrase{Text: w.Write(e.Word, t)}
}

// items words each item of a list that is written out or known. It gives nil for any other.
func (w *writer) items(list *model.Expr) (items []words.Text) {
	const most = 40
	list = w.peel(list)
	all := list.Args
	switch {
	case list.Op == model.Const && list.Word != model.Nil:
		for _, word := range w.Machine.Items(list.Word) {
			all = append(all, model.Constant(*list.Type.Item, word, list.At))
		}
	case list.Op != model.MakeList:
		return nil
	}
	for _, item := range all[:min(len(all), most)] {
		items = append(items, w.value(item, model.Plain).within(phrasal))
	}
	if len(all) > most {
		items = append(items, say("{1} others", "{1} autres", words.Count(len(all)-most)))
	}
	return items
}

func (w *writer) alternative(e *model.Expr, unit model.Unit) phrase {
	then, otherwise := w.value(e.Then(), unit), w.value(e.Else(), unit)
	if otherwise.grip == loose && w.peel(e.Else()).Op == model.Cond { // a chain of cases needs no parentheses
		otherwise.grip = sum
	}
	text := say("{1} if {2}; otherwise {3}", "{1} si {2} ; sinon, {3}",
		then.within(sum), w.condition(e.Condition(), true), otherwise.within(sum))
	return phrase{Text: text, grip: loose}
}

// functions words the operations that need nothing but their operands.
var functions = map[model.Op]struct {
	words.Text
	grip grip
}{
	model.Coalesce:  {both("{1} or, failing that, {2}", "{1} ou, à défaut, {2}"), loose},
	model.Round:     {both("{1}, rounded", "l'arrondi de {1}"), loose},
	model.Floor:     {both("{1}, rounded down", "l'arrondi inférieur de {1}"), loose},
	model.Ceil:      {both("{1}, rounded up", "l'arrondi supérieur de {1}"), loose},
	model.Abs:       {both("the absolute value of {1}", "la valeur absolue de {1}"), phrasal},
	model.Rem:       {both("the remainder of {1} ÷ {2}", "le reste de {1} ÷ {2}"), sum},
	model.FloorMod:  {both("the remainder of {1} ÷ {2}", "le reste de {1} ÷ {2}"), sum},
	model.FloorDiv:  {both("the whole part of {1} ÷ {2}", "la partie entière de {1} ÷ {2}"), sum},
	model.Pow:       {both("{1} to the power of {2}", "{1} à la puissance {2}"), phrasal},
	model.Range:     {both("the whole numbers from {1} to {2}", "les entiers de {1} à {2}"), sum},
	model.Ahead:     {both("the place that comes {2} after {1}", "la case située {2} plus loin que {1}"), phrasal},
	model.Around:    {both("the squares within {2} of {1}", "les cases à {2} pas au plus de {1}"), phrasal},
	model.Without:   {both("{2}, without {1}", "{2}, sans {1}"), loose},
	model.Reverse:   {both("{1}, from last to first", "{1}, dans l'ordre inverse"), loose},
	model.Uniq:      {both("{1}, each counted once", "{1}, sans les doublons"), loose},
	model.Flatten:   {both("all that is in {1}", "tout ce que contiennent {1}"), phrasal},
	model.Subsets:   {both("the ways to take at least {2} of {1}", "les façons d'en prendre au moins {2} parmi {1}"), sum},
	model.Chunks:    {both("{1}, in groups of {2}", "{1}, par groupes de {2}"), loose},
	model.Path:      {both("the cheapest path from {2} to {3}", "le chemin le moins coûteux de {2} à {3}"), phrasal},
	model.Trail:     {both("the longest unbroken line along {1}", "le plus long trajet continu sur {1}"), phrasal},
	model.Connected: {both("{2} is linked to {3} by {1}", "un chemin relie {2} à {3} par {1}"), loose},
}

func (w *writer) function(e *model.Expr, unit model.Unit) phrase {
	f, known := functions[e.Op]
	if !known {
		return phrase{Text: quote(words.Plain(load.OneLine(e.At.Text())))}
	}
	args := make([]words.Text, len(e.Args))
	for i, arg := range e.Args {
		args[i] = w.value(arg, unit).within(phrasal)
		if e.Op != model.Coalesce && e.Op != model.Range {
			unit = model.Plain
		}
	}
	return phrase{Text: say(f.En, f.Fr, args...), plural: e.Type.Base == model.List, grip: f.grip}
}
