// Package tell puts a match's values and steps into words. A word of memory means nothing by itself, so all that
// names an instance, writes a value or tells a step goes through a [Teller], and reads the same everywhere.
package tell

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// The stock words of every game.
var (
	yes       = words.Text{En: "yes", Fr: "oui"}
	no        = words.Text{En: "no", Fr: "non"}
	aboveRate = words.Text{En: "{1} above {2}", Fr: "{1} au-delà de {2}"}
	unnamed   = words.Text{En: "{1} #{2}", Fr: "{1} n° {2}"}

	round    = words.Text{En: "Round {1}", Fr: "Manche {1}"}
	rolls    = words.Text{En: "{1} rolls {2}.", Fr: "{1} lance le dé : {2}."}
	dieShows = words.Text{En: "The die shows {2}.", Fr: "Le dé donne {2}."}
	moves    = words.Text{En: "{1} moves to {2}.", Fr: "{1} arrive sur la case {2}."}
	answers  = words.Text{En: "{3} {1} answers: {2}.", Fr: "{3} {1} répond : {2}."}
	pays     = words.Text{En: "{1} pays {2} to {3}{5}.", Fr: "{1} verse {2} à {3}{5}."}
	owesNone = words.Text{En: "{1} owes nothing to {3}{5}.", Fr: "{1} ne doit rien à {3}{5}."}
	paysPart = words.Text{
		En: "{1} owes {4} to {3}{5} but can pay only {2}.",
		Fr: "{1} doit {4} à {3}{5} mais ne peut verser que {2}.",
	}
	paysNone = words.Text{
		En: "{1} owes {4} to {3}{5} but can pay nothing.",
		Fr: "{1} doit {4} à {3}{5} mais ne peut rien verser.",
	}

	// Nothing stands for nil, and for an empty list.
	Nothing = words.Plain("—")
	// WhichRoll asks for the result of a real die.
	WhichRoll = words.Text{En: "What does the die show?", Fr: "Que donne le dé ?"}
)

// Teller knows how to read the memory of one game's matches.
type Teller struct {
	Game   *model.Game
	Layout *layout.Layout
}

// EntityOf finds what an instance is.
func (t Teller) EntityOf(m *machine.Machine, instance int64) *model.Entity {
	return t.Game.Entities[m.Mem[model.Address(instance)+layout.EntityAt]]
}

// Exists is false for an instance that has been deleted.
func (t Teller) Exists(m *machine.Machine, instance int64) bool {
	pool := t.EntityOf(m, instance).Pool
	return pool == nil || m.Mem[t.Layout.Slot(instance, pool.Occupant)] == instance
}

// Index is that of an instance, even a deleted one.
func (t Teller) Index(m *machine.Machine, instance int64) int64 {
	if instance >= model.HandleUnit {
		return instance/model.HandleUnit - 1
	}
	records := t.Layout.Records(t.EntityOf(m, instance))
	return (instance - records.First) / records.Size
}

// Name is what an instance is called.
func (t Teller) Name(m *machine.Machine, instance int64) words.Text {
	e := t.EntityOf(m, instance)
	if !t.Exists(m, instance) {
		return unnamed.With(e.Label, words.Count(t.Index(m, instance)))
	}
	if name, renamed := m.Names[instance]; renamed {
		return words.Plain(name)
	}
	if title := m.Mem[t.Layout.Slot(instance, e.Title)]; title != 0 && title != model.Nil {
		return t.Game.Texts.Text(title)
	}
	if instance >= model.HandleUnit {
		if name := m.Name(instance); name.En != "" {
			return name
		}
	}
	if code := t.code(m, instance); code != "" {
		return words.Plain(code)
	}
	if bracket := t.Game.Bracket; e == bracket.Rate.Entity {
		show := func(field *model.Var) words.Text {
			return t.Value(m, m.Mem[t.Layout.Slot(instance, field)], field.Type)
		}
		return aboveRate.With(show(bracket.Rate), show(bracket.Above))
	}
	if e.All == nil {
		return e.Label
	}
	label := e.Label
	if e.Kind != nil {
		label = e.Kind.Type.Enum.Labels[m.Mem[t.Layout.Slot(instance, e.Kind)]]
	}
	return unnamed.With(label, words.Count(t.Index(m, instance)))
}

// code is the id that its row gives an instance, if any.
func (t Teller) code(m *machine.Machine, instance int64) string {
	e := t.EntityOf(m, instance)
	if e.Code == nil || !t.Exists(m, instance) || m.Mem[t.Layout.Slot(instance, e.Code)] == model.Nil {
		return ""
	}
	return t.Game.Texts.Text(m.Mem[t.Layout.Slot(instance, e.Code)]).En
}

// Value writes a value for a person.
func (t Teller) Value(m *machine.Machine, word int64, typ model.Type) words.Text {
	return words.Text{En: t.write(m, word, typ, words.English), Fr: t.write(m, word, typ, words.French)}
}

func (t Teller) write(m *machine.Machine, word int64, typ model.Type, in words.Language) string {
	switch {
	case word == model.Nil:
		return Nothing.In(in)
	case typ.IsNumber():
		return Number(word, typ, t.Game.Currency, in)
	case typ.Base == model.Bool && word != 0:
		return yes.In(in)
	case typ.Base == model.Bool:
		return no.In(in)
	case typ.Base == model.Text:
		return t.Game.Texts.Text(word).In(in)
	case typ.Base == model.Enum:
		return typ.Enum.Labels[word].In(in)
	case typ.Base == model.Ref:
		return t.Name(m, word).In(in)
	case machine.Len(word) == 0:
		return Nothing.In(in)
	}
	const longest = 100
	var items []string
	for rest := m.Items(word); len(rest) > 0; {
		if len(items) == longest {
			items = append(items, "…")
			break
		}
		item, times := t.write(m, rest[0], *typ.Item, in), 1
		isName := typ.Item.Base == model.Ref || typ.Item.Base == model.Enum
		for isName && times < len(rest) && rest[times] == rest[0] {
			times++
		}
		if times > 1 { // as in a hand of cards
			item = strconv.Itoa(times) + " × " + item
		}
		items, rest = append(items, item), rest[times:]
	}
	if in == words.French && typ.Item.IsNumber() { // they may hold commas
		return strings.Join(items, " ; ")
	}
	return strings.Join(items, ", ")
}

// Number writes a number with its unit. Money that was never rounded is shown as it would be paid, unless it is so
// small that this would mislead; it is then more likely a ratio.
func Number(word int64, typ model.Type, currency string, in words.Language) string {
	x := float64(word)
	if typ.Base == model.Float {
		x = model.AsFloat(word)
	}
	switch {
	case typ.Unit == model.Percent:
		return words.Percent(x, in)
	case typ.Unit == model.Money && typ.Base == model.Int:
		return words.Money(word, currency, in)
	case typ.Unit == model.Money && math.Abs(x) <= model.MaxExact && (math.Abs(x) >= 10 || x == math.Trunc(x)):
		return words.Money(int64(model.RoundHalfAway(x)), currency, in)
	case typ.Base == model.Int:
		return words.Whole(word, in)
	}
	return words.Decimal(x, in)
}

// ID writes a value for a program: the same in every language, and in every game of a scenario.
func (t Teller) ID(m *machine.Machine, word int64, typ model.Type) string {
	switch {
	case word == model.Nil:
		return "none"
	case typ.Base == model.Int:
		return strconv.FormatInt(word, 10)
	case typ.Base == model.Float:
		return strconv.FormatFloat(model.AsFloat(word), 'f', -1, 64)
	case typ.Base == model.Enum:
		return typ.Enum.Members[word]
	case typ.Base == model.List:
		items := make([]string, machine.Len(word))
		for i, item := range m.Items(word) {
			items[i] = t.ID(m, item, *typ.Item)
		}
		return strings.Join(items, "+")
	case typ.Base != model.Ref:
		return t.write(m, word, typ, words.English)
	}
	switch e, index := t.EntityOf(m, word), t.Index(m, word); {
	case e == t.Game.Player:
		return strconv.FormatInt(index+1, 10)
	case e.All != nil:
		return cmp.Or(t.code(m, word), strconv.FormatInt(index, 10))
	default:
		return e.Name
	}
}

// Render fills a template; eval works each of its expressions out.
func (t Teller) Render(
	m *machine.Machine, template *model.Template, in words.Language, eval func(*model.Expr) int64,
) string {
	pieces := template.En
	if in == words.French {
		pieces = template.Fr
	}
	var sentence strings.Builder
	for _, piece := range pieces {
		sentence.WriteString(piece.Words)
		if piece.Value == nil {
			continue
		}
		if word := eval(piece.Value); sentence.Len() == 0 && piece.Value.Type.Base == model.Ref && word != model.Nil {
			sentence.WriteString(t.subject(m, word).In(in))
		} else {
			sentence.WriteString(t.write(m, word, piece.Value.Type, in))
		}
	}
	return sentence.String()
}

// subject names an instance at the start of a sentence: "the State" takes a capital, and a name stays as it is.
func (t Teller) subject(m *machine.Machine, instance int64) words.Text {
	name := t.Name(m, instance)
	if name != t.EntityOf(m, instance).Label {
		return name
	}
	capital := func(s string) string {
		first, size := utf8.DecodeRuneInString(s)
		return strings.Repeat(string(unicode.ToUpper(first)), min(size, 1)) + s[size:]
	}
	return words.Text{En: capital(name.En), Fr: capital(name.Fr)}
}

// Sentence tells a step: in its own words if it has some, and otherwise in stock ones.
func (t Teller) Sentence(m *machine.Machine, note machine.Note, eval func(*model.Expr) int64) string {
	step, in := note.Step, m.Language
	unpaid := step.Verb == model.Pay && note.Value < note.Owed // the rules' words would claim that all was paid
	if step.Say != nil && !unpaid {
		return t.Render(m, step.Say, in, eval)
	}
	var who words.Text
	if note.Who != model.Nil {
		who = t.subject(m, note.Who)
	}
	switch step.Verb {
	case model.Rounds:
		return round.Fill(in, words.Count(note.Value))
	case model.Roll:
		if note.Who == model.Nil {
			return dieShows.Fill(in, who, words.Count(note.Value))
		}
		return rolls.Fill(in, who, words.Count(note.Value))
	case model.Move:
		return strings.TrimSpace(moves.Fill(in, who, t.Name(m, note.Value)))
	case model.Choose:
		question := words.Plain(t.Render(m, step.Choice.Ask, in, eval))
		return answers.Fill(in, who, t.Value(m, note.Value, step.Result().Type), question)
	case model.Pay:
		return t.payment(m, note, who)
	}
	return ""
}

func (t Teller) payment(m *machine.Machine, note machine.Note, payer words.Text) string {
	sentence, reason := pays, t.Game.Payments.Labels[note.Step.Payment.Reason]
	switch {
	case note.Owed == 0:
		sentence = owesNone
	case note.Value == 0:
		sentence = paysNone
	case note.Value < note.Owed:
		sentence = paysPart
	}
	reason = words.Plain(" ({1})").With(reason)
	if t.Game.Payments.Members[note.Step.Payment.Reason] == model.OtherPayment {
		reason = words.Text{}
	}
	money := func(amount int64) words.Text { return words.Plain(words.Money(amount, t.Game.Currency, m.Language)) }
	return sentence.Fill(m.Language, payer, money(note.Value), t.Name(m, note.To), money(note.Owed), reason)
}
