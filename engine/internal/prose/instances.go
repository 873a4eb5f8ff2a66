package prose

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

const mostNamed = 12

// byName words a condition on what never changes in a cell, such as its sector, by the cells that meet it. It gives
// false for any other condition, for one on the kind alone, and if there would be too many to name.
func (w *writer) byName(e *model.Expr, holds bool) (words.Text, bool) {
	subject := onlyLocalOf(e)
	if subject == nil || subject.Type.Base != model.Ref {
		return words.Text{}, false
	}
	entity := subject.Type.Entity
	if entity.All == nil || entity.Pool != nil || len(entity.Rows) > largestBoard || !w.readsFixedFields(e, entity) {
		return words.Text{}, false
	}
	names := map[bool][]words.Text{}
	for i := range entity.Rows {
		instance := w.Layout.Records(entity).Address(i)
		if entity.Kind != nil && !subject.Type.Kinds.Has(w.Field(instance, entity.Kind)) {
			continue
		}
		w.Set(subject.Var, instance)
		word, ok := w.Eval(e)
		meets := ok && word == model.BoolWord(holds)
		names[meets] = append(names[meets], w.Name(w.Machine, instance))
	}
	// A name that stands on both sides would not tell the cells apart.
	isShared := slices.ContainsFunc(names[true], func(name words.Text) bool { return slices.Contains(names[false], name) })
	listed := len(names[false]) == 0 || len(names[true]) <= len(names[false]) // whichever are fewer
	if isShared || len(names[listed]) == 0 || len(names[listed]) > mostNamed {
		return words.Text{}, false
	}
	var distinct []words.Text
	for _, name := range names[listed] {
		if !slices.Contains(distinct, quote(name)) {
			distinct = append(distinct, quote(name))
		}
	}
	who := w.value(subject, model.Plain)
	if subject.Var == w.topic {
		who = w.belonging(w.varNoun(entity.Title), subject)
	}
	return oneOf(who, distinct, listed), true
}

// onlyLocalOf gives the reading of the one local that an expression takes from outside, if there is just one.
func onlyLocalOf(e *model.Expr) *model.Expr {
	var found *model.Expr
	var search func(part *model.Expr) bool
	search = func(part *model.Expr) bool {
		if part.IsLocal() && !hasFreePart(e, []*model.Var{part.Var}) && hasFreePart(e, nil) {
			found = part
		}
		return found != nil || part.AnyOperand(search)
	}
	search(e)
	return found
}

// readsFixedFields tells an expression that reads nothing which changes, and some field of an entity besides its kind.
func (w *writer) readsFixedFields(e *model.Expr, of *model.Entity) bool {
	reads, found := model.NewReads(), false
	reads.Expr(e)
	for v := range reads.Vars {
		if v.Written && (v.Global || v.Entity != nil) {
			return false
		}
		found = found || v.Entity == of && !v.Global && v != of.Kind && !v.Type.IsNumber()
	}
	return found
}
