package check

import (
	"math"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// This file builds a game for one of its [[tests]]: with the test's situation, its length and its expectations.

// TestKeys are the keys of a [[tests]] table that say what to play and to expect. Its other keys are one more layer.
var TestKeys = []string{
	"name", "given", "round", "dice", "answers", "seed", "turns", "rounds", "do",
	"expect", "end", "told", "fails", "save_after",
}

// TestProblem finds what would keep a test from ever failing, or from ever passing. It needs no game.
func TestProblem(test *read.Node) *diag.Problem {
	expects := len(test.Get("expect").Entries())+len(test.Get("told").Entries()) > 0 || test.Get("end") != nil
	switch fails := test.Get("fails"); {
	case fails == nil && !expects:
		return diag.EmptyTest.At(test.KeyAt)
	case fails != nil && expects:
		return diag.FailsAndExpects.At(fails.KeyAt)
	case fails != nil && !slices.Contains(diag.Codes(), fails.Text):
		return diag.UnknownMember.At(fails.At, words.Quote(fails.Written())).SuggestNear(fails.Text, diag.Codes())
	}
	return nil
}

// script is how a test changes the frame of the game.
type script struct {
	afterSetup, afterTurn []*model.Step
	lastRound             int64 // 0 for that of the profile
}

// checkTest reads the test that the game is loaded for, if any.
func (c *checker) checkTest() (s script) {
	n := c.options.Test
	if n == nil {
		return s
	}
	test, clock := &model.Test{At: n.KeyAt, Seed: c.integer(n.Get("seed"), 0, math.MaxInt64, 0)}, c.game.Clock
	c.game.Test = test
	for _, roll := range c.items(n.Get("dice")) {
		test.Dice = append(test.Dice, int(c.integer(roll, 1, math.MaxInt32, 1)))
	}
	for _, answer := range c.items(n.Get("answers")) {
		test.Answers = append(test.Answers, c.testAnswer(answer))
	}
	test.Waits = n.Get("given") != nil
	test.SaveAfter = int(c.integer(n.Get("save_after"), 1, math.MaxInt32, 0))
	for _, sentence := range c.items(n.Get("told")) {
		if sentence.Is(read.String) && strings.TrimSpace(sentence.Text) == "" {
			c.wrongShape(sentence, diag.AText)
		}
		test.Told = append(test.Told, model.Written{Text: c.str(sentence), At: sentence.At})
	}
	if end := n.Get("end"); end != nil {
		lookup(c, end, diag.EndWord, c.ends)
		test.End = model.Written{Text: end.Text, At: end.At}
	}
	for _, expected := range c.items(n.Get("expect")) {
		that := c.typed(expected, scope{}, model.BoolType)
		test.Expect = append(test.Expect, &model.Expectation{That: that, Sides: sides(that)})
	}

	skipped := c.integer(n.Get("round"), 1, math.MaxInt32, 1) - 1
	s.afterSetup = []*model.Step{assign(clock.Round.Read(n.At), whole(skipped, n.At))}
	stop := []*model.Step{{Verb: model.EndGame, At: n.At, End: c.game.Stopped}}
	lengths := slices.DeleteFunc([]string{"turns", "rounds", "do"}, func(key string) bool { return n.Get(key) == nil })
	switch {
	case len(lengths) > 1:
		c.fail(diag.OneLength.At(n.Get(lengths[1]).KeyAt))
	case n.Get("rounds") != nil:
		s.lastRound = skipped + c.integer(n.Get("rounds"), 1, 10_000, 1)
	case n.Get("do") != nil:
		action := &model.Action{Steps: c.steps(n.Get("do"), scope{place: "test"})}
		enterRound := assign(clock.Round.Read(n.At), whole(skipped+1, n.At))
		s.afterSetup = append([]*model.Step{enterRound, model.NewDo(action, n.At)}, stop...)
	default:
		last, counter := c.integer(n.Get("turns"), 1, 100_000, 1), clock.Turns
		if c.game.Turnless { // a round then stands for a turn
			last, counter = skipped+last, clock.Round
		}
		allPlayed := c.compare(model.AtMost, whole(last, n.At), counter.Read(n.At), n.At)
		s.afterTurn = []*model.Step{model.NewIf(allPlayed, stop, nil)}
	}
	return s
}

// testAnswer reads an answer, or a table such as { build = "6", refused = ["8"] } that names its decision.
func (c *checker) testAnswer(n *read.Node) (answer model.Answer) {
	written := func(n *read.Node) model.Written { return model.Written{Text: n.Written(), At: n.At} }
	if !n.Is(read.Table) {
		return model.Answer{Written: written(n)}
	}
	c.keys(n, append(sortedKeys(c.decisions), "refused")...)
	for _, entry := range n.Items {
		switch {
		case entry.Key == "refused":
			for _, refused := range c.items(entry) {
				answer.Refused = append(answer.Refused, written(refused))
			}
		case answer.Decision != "":
			c.fail(diag.EitherKey.At(entry.KeyAt, words.Quote(answer.Decision), words.Quote(entry.Key)))
		default:
			answer.Decision, answer.Written = entry.Key, written(entry)
		}
	}
	if answer.Decision == "" {
		c.fail(diag.MissingKey.At(n.At, words.Choices(sortedKeys(c.decisions))))
	}
	return answer
}

// givenSteps set up a test's situation. They run as the last of a profile's own set-up events.
func (c *checker) givenSteps() *model.Step {
	if given := c.options.Test.Get("given"); given != nil {
		action := c.newAction("given", nil, given, "")
		steps := []*model.Step{model.NewDo(action, given.At), {Verb: model.SetUp, At: given.At}}
		return model.NewDo(&model.Action{Steps: steps}, given.At)
	}
	return nil
}

// sides lists the values that are compared in a condition, to show when it does not hold.
func sides(e *model.Expr) []*model.Expr {
	switch e.Op {
	case model.Not, model.And: // the right of && may only make sense when its left holds
		return sides(e.Left())
	case model.Equal, model.Less, model.AtMost, model.IsNil:
		return slices.DeleteFunc(slices.Clone(e.Args), func(side *model.Expr) bool { return !showsSomething(side) })
	}
	return nil
}

func showsSomething(e *model.Expr) bool {
	if e.Op == model.MakeList || e.Op == model.ToFloat {
		return e.AnyOperand(showsSomething)
	}
	return e.Op != model.Const && e.Type.ListDepth() < 2
}
