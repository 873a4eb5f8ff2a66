package model

import "amrules/engine/internal/read"

// Outline ties the files to the game that was checked from them. The checker rewrites a rule into steps that its
// author would not recognise, so a rule is put into words from its table, with the expressions that are noted here.
type Outline struct {
	Values    map[*read.Node]*Expr       // what an expression or a figure came to; for "p in players", the list
	Templates map[*read.Node]*Template   // what a text with {…} came to
	Locals    map[*read.Node]*Var        // the item of an `each` or of a `lowest`, or the result that a step names
	Calls     map[*read.Node]*Invocation // what a `do` calls, unless that depends on a kind
	Events    map[*read.Node]*Action     // what each event became
	Formulas  map[string]*Formula
	Printed   map[*Kind]*Template // what a cell of each kind shows on paper; it sees Reader
	Reader    *Var                // the `player` of those templates
	// Written holds the texts that authors have written for the handout, and that fit the game as it is now.
	Written map[*read.Node]bool
}

// NewOutline makes an empty one.
func NewOutline() *Outline {
	return &Outline{
		Values: map[*read.Node]*Expr{}, Templates: map[*read.Node]*Template{}, Locals: map[*read.Node]*Var{},
		Calls: map[*read.Node]*Invocation{}, Events: map[*read.Node]*Action{}, Formulas: map[string]*Formula{},
		Printed: map[*Kind]*Template{}, Written: map[*read.Node]bool{},
	}
}
