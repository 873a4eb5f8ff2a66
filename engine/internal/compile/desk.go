package compile

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/layout"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/tell"
	"amrules/engine/internal/words"
)

// Desk works out any expression of a game without playing it, on the values that a match starts from. Those can be
// changed by hand, so the game must not have been optimized: nothing would keep its sums and caches right.
type Desk struct {
	tell.Teller
	Machine  *machine.Machine
	compiler *compiler
}

// NewDesk gives nil if the values that the game starts from are wrong.
func NewDesk(game *model.Game, report *diag.Report) *Desk {
	teller := tell.Teller{Game: game, Layout: layout.New(game)}
	start := startOf(teller, report)
	if report.Failed() {
		return nil
	}
	return &Desk{teller, start.image, start}
}

// Eval works an expression out, and tells whether that was possible.
func (d *Desk) Eval(e *model.Expr) (word int64, ok bool) {
	if d.compiler.out.queries[e] == nil {
		d.compiler.query(&e)
	}
	word, problem := d.Machine.Try(d.compiler.out.queries[e])
	return word, problem == nil
}

// Set gives a value to a local, or to a global that steps may change.
func (d *Desk) Set(v *model.Var, word int64) {
	slot := d.compiler.slot(v) // first, since it may make the memory grow
	d.Machine.Mem[slot] = word
}

// SetField gives a value to a field that steps may change.
func (d *Desk) SetField(instance int64, field *model.Var, word int64) {
	d.Machine.Mem[d.Layout.Slot(instance, field)] = word
}

// Field reads a field of an instance.
func (d *Desk) Field(instance int64, field *model.Var) int64 {
	return d.Machine.Mem[d.Layout.Slot(instance, field)]
}

// Write puts a value into words.
func (d *Desk) Write(word int64, t model.Type) words.Text { return d.Value(d.Machine, word, t) }
