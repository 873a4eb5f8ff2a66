package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"amrules/engine/internal/load"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file names what an expression reads: its locals, its fields and its formulas.

// writer puts one rule into words.
type writer struct {
	*Book
	scope
	*notes
}

// scope is what the sentences so far have set up. It is passed by value, and only ever extended.
type scope struct {
	locals map[*model.Var]phrase
	// topic is the local that the sentence is about, whose fields are "their cash" or "its price".
	topic *model.Var
	// inherited words the value that a rule replaces.
	inherited phrase
	actions   []*model.Action // those whose steps are being worded
	// outsideRounds is for what happens before the first round, when `round` is 0.
	outsideRounds bool
	positive      *model.Expr // a difference that is known to be above zero
	heading       words.Text  // of the rule
	reason        string      // what a payment is for, if it does not say
}

// notes is what the wording of a rule has met.
type notes struct {
	worded int
	cited  []*model.Formula  // those that it names, and that a reader may need to look up
	untold []*model.Template // the announcements that were left out
	// compounds tells that a step builds on its own last value.
	compounds bool
	// latch is the variable that tells an event that it has run before. It is worded as "the first time only".
	latch       *model.Var
	isLatchRead bool
}

func (b *Book) newWriter() *writer { return &writer{Book: b, notes: &notes{}} }

// naming gives a writer that has a name for one more local.
func (w *writer) naming(v *model.Var, name phrase) *writer {
	inner := *w
	inner.locals = map[*model.Var]phrase{}
	maps.Copy(inner.locals, w.locals)
	inner.locals[v] = name
	return &inner
}

// about gives a writer whose sentences are about a local.
func (w *writer) about(v *model.Var) *writer {
	inner := *w
	inner.topic = v
	return &inner
}

// introducing names a local by a stock phrase, unless another one in sight has it already.
func (w *writer) introducing(v *model.Var, name string, stock phrase) *writer {
	if stock.En == "" || slices.Contains(slices.Collect(maps.Values(w.locals)), stock) {
		stock = phrase{Text: spelledOut(name)}
	}
	return w.naming(v, stock)
}

// seeing introduces the names that a moment, an action or a formula provides.
func (w *writer) seeing(vars []*model.Var) *writer {
	for _, v := range vars {
		w = w.introducing(v, v.Name, stockName(v))
	}
	return w
}

// spelledOut quotes a name of the files.
func spelledOut(name string) words.Text {
	return quote(words.Plain(strings.ReplaceAll(words.Clean(name), "_", " ")))
}

// stockNames are those of the locals that the engine itself provides.
var stockNames = map[string]words.Text{
	"payer": both("the payer", "le payeur"), "payee": both("the payee", "le bénéficiaire"),
	"paid": both("the amount paid", "la somme versée"), "reason": both("the reason", "le motif"),
	"owed": both("the amount owed", "la somme due"), "options": both("the options", "les choix possibles"),
}

func stockName(v *model.Var) phrase {
	if stock, found := stockNames[v.Name]; found {
		return phrase{Text: stock}
	}
	if v.Type.Base == model.Ref {
		return entityNoun(v.Type.Entity).the()
	}
	return phrase{}
}

func entityNoun(e *model.Entity) noun { return nounOf(e.Noun, e.Label) }

func (w *writer) local(e *model.Expr) phrase {
	if name, known := w.locals[e.Var]; known {
		return name
	}
	if stock := stockName(e.Var); stock.En != "" {
		return stock
	}
	return phrase{Text: spelledOut(cmp.Or(e.Var.Name, load.OneLine(e.At.Text())))}
}

func (w *writer) global(v *model.Var) phrase {
	clock := w.Game.Clock
	switch {
	case v == clock.Round:
		return phrase{Text: both("the number of the round", "le numéro de la manche")}
	case v == clock.Players:
		return phrase{Text: both("the players still in the game", "les joueurs encore en jeu"), plural: true}
	case v == clock.Seats:
		return entityNoun(w.Game.Player).all()
	case v.Kinds != 0:
		kind := v.Entity.Kind.Type.Enum.Labels[slices.Index(v.Entity.Kind.Type.Enum.Members, v.Entity.KindNames(v.Kinds)[0])]
		return phrase{Text: say("{1} of the kind {2}", "{1} de type {2}", entityNoun(v.Entity).all().Text, quote(kind)), plural: true}
	case v.Type.Item != nil && v.Type.Item.Base == model.Ref && v == v.Type.Item.Entity.All:
		return entityNoun(v.Type.Item.Entity).all()
	}
	return w.varNoun(v).the()
}

func (w *writer) varNoun(v *model.Var) noun {
	if e := v.Entity; e != nil && !v.Global {
		stock := map[*model.Var]words.Text{
			e.Title: both("the name", "le nom"), e.Kind: both("the kind", "le type"), e.Code: both("the code", "le code"),
			e.Index:            both("the position, counted from 0,", "la position, comptée à partir de 0,"),
			w.Game.Seat.Number: both("the seat number", "le numéro de place"),
			w.Game.Seat.Group:  both("the group", "le groupe"), w.Game.Seat.Strategy: both("the strategy", "la stratégie"),
		}
		if name, found := stock[v]; found {
			return nounOf(name, name)
		}
	}
	return nounOf(v.Noun, labelOr(v.Label, v.Name))
}

func formulaNoun(f *model.Formula) noun { return nounOf(f.Noun, labelOr(f.Label, f.Name)) }

// labelOr spells a name out if it has no label of its own.
func labelOr(label words.Text, name string) words.Text {
	if label.En == "" || label == words.Plain(name) {
		return words.Plain(strings.ReplaceAll(words.Clean(name), "_", " "))
	}
	return label
}

// belonging gives "the price of the cell", or "its price".
func (w *writer) belonging(what noun, holder *model.Expr) phrase {
	holder = w.peel(holder)
	if w.topic != nil && holder.IsReadOf(w.topic) {
		return what.possessed(holder.Type.Entity == w.Game.Player)
	}
	the := what.the()
	the.Text = say("{1} of {2}", "{1} de {2}", the.Text, w.value(holder, model.Plain).within(whole))
	return the
}

// call names a formula. It says what the formula is applied to only where that is not plain.
func (w *writer) call(e *model.Expr) phrase {
	f := e.Formula
	if !slices.Contains(w.cited, f) {
		w.cited = append(w.cited, f)
	}
	if len(e.Args) == 1 && e.Args[0].Type.Base == model.Ref {
		return w.belonging(formulaNoun(f), e.Args[0])
	}
	name := formulaNoun(f).the()
	var args []words.Text
	for _, arg := range e.Args {
		if arg = w.peel(arg); !arg.IsLocal() || arg.Type.Base != model.Ref {
			args = append(args, w.value(arg, model.Plain).Text)
		}
	}
	if args != nil {
		name.Text = say("{1} (for {2})", "{1} (pour {2})", name.Text, enumerate(args, and))
	}
	return name
}
