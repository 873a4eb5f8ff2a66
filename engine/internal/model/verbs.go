package model

import "fmt"

// Verb is what a step does. The checker rewrites the language's verbs and their modifiers into these few.
type Verb uint8

// The verbs. The field of [Step] that holds the operands of each says what it does.
const (
	Set Verb = iota
	If
	While
	Each
	Switch
	Do
	Block // the body of an inlined action
	Stop  // leaves the action or the Block
	EndGame
	Pay
	Roll
	Shuffle
	Move
	Choose
	Explain   // tells how an Amount came about
	TurnOver  // tells that a turn is over
	RoundOver // tells that the events at the end of a round have run
	SetUp     // tells a test that its situation is set up
	Say       // tells Say
	Rounds    // repeats Body until the game ends, with a pause after each round
	Turns     // is Each for the players who are still in the game
	Refuse    // fails, because the value of Assignment is out of the bounds of its place; only a [Guard] has one

	// VerbCount is the number of verbs. It stays last.
	VerbCount
)

// VerbTrait is a property of a verb that some pass relies on.
type VerbTrait uint8

// The traits of verbs.
const (
	// ComesBack is for a verb that goes on with its own work after it has run one of its blocks.
	ComesBack VerbTrait = 1 << iota
	// OnlyTells is for one that has no effect but to tell something to a listener.
	OnlyTells
)

var verbs = [VerbCount]struct {
	name   string
	traits VerbTrait
}{
	Set:       {"set", 0},
	If:        {"if", 0},
	While:     {"while", ComesBack},
	Each:      {"each", ComesBack},
	Switch:    {"switch", 0},
	Do:        {"do", 0},
	Block:     {"block", 0},
	Stop:      {"stop", 0},
	EndGame:   {"end", 0},
	Pay:       {"pay", ComesBack},
	Roll:      {"roll", 0},
	Shuffle:   {"shuffle", 0},
	Move:      {"move", ComesBack},
	Choose:    {"choose", 0},
	Explain:   {"explain", OnlyTells},
	TurnOver:  {"turn over", OnlyTells},
	RoundOver: {"round over", OnlyTells},
	SetUp:     {"set up", OnlyTells},
	Say:       {"say", OnlyTells},
	Rounds:    {"rounds", ComesBack},
	Turns:     {"turns", ComesBack},
	Refuse:    {"refuse", 0},
}

// Has tells whether the verb has a trait.
func (v Verb) Has(trait VerbTrait) bool { return verbs[v].traits&trait != 0 }

func (v Verb) String() string {
	if verbs[v].name == "" {
		return fmt.Sprintf("verb %d", uint8(v))
	}
	return verbs[v].name
}
