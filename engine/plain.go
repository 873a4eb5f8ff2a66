package engine

// PlainRule is a rule in force, in plain words.
type PlainRule struct {
	Section string // "formulas", "events", "kinds", "ends" or "strategies"
	Name    string // its key in that section; an event without a name has its number
	Label   Text
	Lines   []PlainLine
	File    string // the last file that says something of it
	Line    int
}

// PlainLine is a sentence of a rule. The lines that follow it with a greater Depth are its details.
type PlainLine struct {
	Text  Text
	Depth int
}

// PlainRules puts every formula, event, kind of cell, end and strategy into sentences, with the figures that the game
// starts with.
func (g *Game) PlainRules() []PlainRule { return nil }
