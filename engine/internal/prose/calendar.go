package prose

import (
	"slices"

	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// This file tells in which rounds a condition holds. However it is written, it is tried on every round of the game.

const (
	longestCalendar = 10_000 // a longer game has its conditions worded as they are written
	mostListed      = 6
)

// calendar is some of the rounds of a game, in order.
type calendar struct {
	rounds []int64
	last   int64 // of the game
}

// roundsOf gives the rounds in which some terms are all met. It gives false if they depend on anything else, or if
// those rounds follow no pattern.
func (w *writer) roundsOf(terms []term) (calendar, bool) {
	c := calendar{last: w.Game.MaxRounds}
	isOtherwise := func(t term) bool { return w.dependenceOf(t.Expr) != onRound }
	if c.last > longestCalendar || w.outsideRounds || slices.ContainsFunc(terms, isOtherwise) {
		return c, false
	}
	defer w.Set(w.Game.Clock.Round, 0)
	for round := int64(1); round <= c.last; round++ {
		w.Set(w.Game.Clock.Round, round)
		if !slices.ContainsFunc(terms, func(t term) bool {
			word, ok := w.Eval(t.Expr)
			return !ok || word != model.BoolWord(t.holds)
		}) {
			c.rounds = append(c.rounds, round)
		}
	}
	return c, len(c.rounds) <= mostListed || c.step() > 0 || len(c.spans()) <= mostListed
}

// when splits a condition into its rounds and the rest.
func (w *writer) when(condition *model.Expr, holds bool) (rounds calendar, rest words.Text) {
	var ofRound, others []term
	if w.outsideRounds && w.dependenceOf(condition) == onRound {
		word, _ := w.Eval(condition)
		condition = model.Constant(model.BoolType, word, condition.At)
	}
	for _, t := range w.terms(condition, holds) {
		switch {
		case t.Op == model.Const:
			return calendar{last: w.Game.MaxRounds}, rest
		case w.dependenceOf(t.Expr) == onRound:
			ofRound = append(ofRound, t)
		default:
			others = append(others, t)
		}
	}
	rounds, ok := w.roundsOf(ofRound)
	if !ok {
		rounds, others = calendar{}, append(ofRound, others...)
	}
	if len(others) == 1 {
		return rounds, w.condition(others[0].Expr, others[0].holds)
	}
	for _, t := range others {
		rest = joined(and, rest, w.clause(t, and))
	}
	return rounds, rest
}

func (c calendar) isAlways() bool { return int64(len(c.rounds)) == c.last }
func (c calendar) isNever() bool  { return len(c.rounds) == 0 && c.last > 0 }

// later gives the round that follows each one.
func (c calendar) later() calendar {
	next := calendar{last: c.last}
	for _, round := range c.rounds {
		if round < c.last {
			next.rounds = append(next.rounds, round+1)
		}
	}
	return next
}

// and keeps the rounds that are in both.
func (c calendar) and(other calendar) calendar {
	if !c.isAlways() {
		other.rounds = slices.DeleteFunc(other.rounds, func(round int64) bool { return !slices.Contains(c.rounds, round) })
	}
	return other
}

// step is the gap between the rounds, or 0 if it is not always the same.
func (c calendar) step() int64 {
	if len(c.rounds) < 2 {
		return 0
	}
	step := c.rounds[1] - c.rounds[0]
	for i := 2; i < len(c.rounds); i++ {
		if c.rounds[i]-c.rounds[i-1] != step {
			return 0
		}
	}
	return step
}

// spans gives the first and the last round of each unbroken stretch.
func (c calendar) spans() (spans [][2]int64) {
	for _, round := range c.rounds {
		if end := len(spans) - 1; end >= 0 && spans[end][1] == round-1 {
			spans[end][1] = round
		} else {
			spans = append(spans, [2]int64{round, round})
		}
	}
	return spans
}

// isScattered tells rounds that do not follow each other.
func (c calendar) isScattered() bool { return len(c.spans()) == len(c.rounds) && !c.isAlways() }

// words gives "from round 10", or nothing for every round.
func (c calendar) words() words.Text {
	var rounds []words.Text
	for _, round := range c.rounds[:min(len(c.rounds), mostListed)] {
		rounds = append(rounds, words.Count(round))
	}
	switch step := c.step(); {
	case c.isAlways():
		return words.Text{}
	case c.isNever():
		return both("in no round of this game", "à aucune manche de cette partie")
	case len(c.rounds) > 1 && len(c.rounds) <= mostListed && c.isScattered():
		return say("in rounds {1}", "aux manches {1}", enumerate(rounds, and))
	case step > 1:
		every := say(
			"every {1} rounds (rounds {2}…)",
			"toutes les {1} manches (manches {2}…)",
			words.Count(step),
			joined(comma, rounds[:3]...),
		)
		if end := c.rounds[len(c.rounds)-1]; end+step <= c.last {
			return say("{1} until round {2}", "{1} jusqu'à la manche {2}", every, words.Count(end))
		}
		return every
	}
	var spans []words.Text
	for _, span := range c.spans() {
		pattern := both("from round {1} to round {2}", "de la manche {1} à la manche {2}")
		switch {
		case span[0] == span[1]:
			pattern = both("in round {1}", "à la manche {1}")
		case span[1] == c.last:
			pattern = both("from round {1}", "à partir de la manche {1}")
		case span[0] == 1:
			pattern = both("until round {2}", "jusqu'à la manche {2}")
		}
		spans = append(spans, pattern.With(words.Count(span[0]), words.Count(span[1])))
	}
	return enumerate(spans, and)
}

// asClause gives words that can follow "if".
func (c calendar) asClause() words.Text {
	if c.isAlways() {
		return both("the game is under way", "la partie est en cours")
	}
	return say("this happens {1}", "cela se passe {1}", c.words())
}
