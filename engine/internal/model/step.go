package model

import (
	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// Verb is what a step does. The checker rewrites the language's verbs and their modifiers into these few.
type Verb uint8

// The verbs. Each comment lists the step's Args, Vars and Blocks.
const (
	Set      Verb = iota // place, value
	If                   // condition; then, else
	While                // condition; body
	Each                 // list; item; body
	Switch               // a member of an enumeration; a block for each member
	Do                   // the arguments of Action
	Block                // the body of an inlined action
	Stop                 // leaves the action or the Block
	EndGame              // for the end whose index is Word
	Pay                  // amount, from, to, the payer's means, any lower limit; owed, payer, payee, paid; if short, if unpaid; Word is the reason
	Roll                 // sides, stream; result
	Shuffle              // place of a list, stream
	Move                 // place, distance; laps; for each lap
	Choose               // chooser, options, an answer for each strategy; result
	Explain              // never run: it stands for the working out of an Amount
	TurnOver             // tells that a turn is over
	Say                  // tells Say, and does nothing else
	Rounds               // the body of a round, repeated until the game ends, with a pause after each
	Turns                // the players; player; body
)

// Step is one effect.
type Step struct {
	Verb   Verb
	At     diag.Span
	Args   []*Expr
	Vars   []*Var // the locals that it fills
	Blocks [][]*Step
	Word   int64
	Name   string // the decision asked, the stream rolled, or the formula that gives the amount paid
	Action *Action

	// Say replaces the stock sentence of Pay, Roll, Move and Choose. An empty one tells nothing.
	Say   *Template
	Ask   *Template // Choose: the question
	Facts []Fact    // Choose: the names in sight
}

// Result is the local that Pay, Roll or Choose leaves its outcome in.
func (s *Step) Result() *Var { return s.Vars[len(s.Vars)-1] }

// Picks tells a Choose among the items of a list from one between yes and no.
func (s *Step) Picks() bool { return s.Verb == Choose && s.Args[1].Type.Base == List }

// Fact is a named value shown to whoever decides.
type Fact struct {
	Name  string
	Value *Expr
}

// EachExpr visits the place of each expression of the step itself.
func (s *Step) EachExpr(visit func(**Expr)) {
	for i := range s.Args {
		visit(&s.Args[i])
	}
	for i := range s.Facts {
		visit(&s.Facts[i].Value)
	}
	s.Say.EachExpr(visit)
	s.Ask.EachExpr(visit)
}

// Action is a named list of steps. Events, moments and what a kind does are actions too.
type Action struct {
	Name   string
	Params []*Var
	Steps  []*Step
}

// Template is a text with expressions in it.
type Template struct{ En, Fr []Piece }

// Piece is some words, then the value of an expression if there is one.
type Piece struct {
	Words string
	Value *Expr
}

// Literal is a template without expressions.
func Literal(text words.Text) *Template {
	return &Template{En: []Piece{{Words: text.En}}, Fr: []Piece{{Words: text.Fr}}}
}

// EachExpr visits the place of each expression; the template may be nil.
func (t *Template) EachExpr(visit func(**Expr)) {
	if t == nil {
		return
	}
	for _, pieces := range [][]Piece{t.En, t.Fr} {
		for i := range pieces {
			if pieces[i].Value != nil {
				visit(&pieces[i].Value)
			}
		}
	}
}
