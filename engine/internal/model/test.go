package model

import "amrules/engine/internal/diag"

// Test is a [[tests]] table. What it sets up, and when it stops, are already among the game's steps.
type Test struct {
	At        diag.Span
	Seed      int64
	Dice      []int
	Waits     bool // the dice and the answers start once the situation is set up
	SaveAfter int  // the round after which the game is saved and resumed, or 0
	Answers   []Answer
	Told      []Written
	End       Written
	Expect    []*Expectation
}

// Answer is what a test answers to the next decision or, if it names one, to the next of that name.
type Answer struct {
	Written
	Decision string
	Refused  []Written // what must not be among the options
}

// Written is a text, with its place.
type Written struct {
	Text string
	At   diag.Span
}

// Expectation must hold when a test has been played. Sides are the values to show if it does not.
type Expectation struct {
	That  *Expr
	Sides []*Expr
}

// Event lets a trial game see whether an event has happened.
type Event struct {
	At    diag.Span
	Fired *Var
}
