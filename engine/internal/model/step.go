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
	Roll                 // sides, stream, any weights; result
	Shuffle              // place of a list, stream; Word is 1 for the order of play
	Move                 // place, distance; laps; for each lap
	Choose               // chooser, options, then the answers that Choice refers to; result, an option
	Explain              // never run: it stands for the working out of an Amount
	TurnOver             // tells that a turn is over
	SetUp                // tells a test that its situation is set up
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
	Say    *Template
	Only   *Expr // the one player who is told, if not all are
	Choice *Choice
}

// Form is the shape of a decision.
type Form uint8

// The forms.
const (
	YesOrNo Form = iota
	OneOf        // the items of a list
	Number       // the options are a Range, which is never written out
)

// AtRandom stands, among a Choice's Answers, for one drawn by chance.
const AtRandom = -1

// Choice is what a Choose step asks.
type Choice struct {
	Form     Form
	Optional bool       // nil is an answer too
	Named    bool       // the rules list the options, whose words count from 0
	None     words.Text // what that is called
	Answers  []int      // for each strategy, an index in the step's Args
	Ask      *Template
	Option   *Template // words each option, which the step's second local holds
	Facts    []Fact    // the names in sight
}

// Result is the local that Pay, Roll or Choose leaves its outcome in.
func (s *Step) Result() *Var {
	if s.Verb == Pay {
		return s.Vars[len(s.Vars)-1]
	}
	return s.Vars[0]
}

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
	s.Say.EachExpr(visit)
	if s.Only != nil {
		visit(&s.Only)
	}
	if s.Choice != nil {
		s.Choice.EachExpr(visit)
	}
}

// EachExpr visits the place of each expression that is shown to whoever decides.
func (c *Choice) EachExpr(visit func(**Expr)) {
	for i := range c.Facts {
		visit(&c.Facts[i].Value)
	}
	c.Ask.EachExpr(visit)
	c.Option.EachExpr(visit)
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

// Cost is the fuel for one pass of a loop, or one call.
func Cost(steps []*Step) int { return 1 + nodes(steps)/8 }

func nodes(steps []*Step) int {
	total := len(steps)
	for _, step := range steps {
		for _, arg := range step.Args {
			total += arg.Size
		}
		for _, block := range step.Blocks {
			total += nodes(block)
		}
	}
	return total
}
