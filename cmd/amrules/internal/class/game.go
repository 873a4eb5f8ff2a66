package class

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const (
	rollID      = "roll" // the one answer to a roll
	longestStep = 20 * time.Second
	mostAnswers = 200_000 // of one table
	mostRounds  = 100_000
)

var errTooSlow = text.Refuse(endless)

// game drives a match from one set of open questions to the next. Every seat is asked, whoever holds it, so the seed
// and the answers alone give the game. It knows nothing of students, and is not safe for concurrent use.
type game struct {
	match    *engine.Match
	turnless bool
	story    story

	open      map[int]engine.Decision // by seat
	answers   []answer
	steps     int // how many times it has moved on to new questions, or to its end
	rounds    int // whole ones
	lastRound int // if above 0, it is stopped once that many are whole
	over      bool
	stopped   bool
	err       error // it is then also over

	turn      int   // the seat whose turn it is
	turnSides int64 // of the first die of that turn, or 0
	toldSince bool  // something has been told since the last roll
}

// newGame starts a match of a plan. The caller then calls advance.
func newGame(p *plan, setup engine.Setup) *game {
	g := &game{turnless: p.scenario.Turnless, story: story{}}
	for seat := range p.scenario.Players {
		setup.Controlled = append(setup.Controlled, seat+1)
	}
	setup.AskDice, setup.Listen, setup.Language = true, g.listen, p.Language
	g.match = p.game.Start(setup)
	return g
}

func (g *game) listen(event engine.Event) {
	switch event.Kind {
	case engine.TurnBegins:
		g.turn, g.turnSides = event.Seat, 0
	case engine.TurnEnds:
		g.turn = 0
	default:
		if event.Text != "" {
			g.story.tell(event)
			g.toldSince = true
		}
	}
}

func (g *game) fail(err error) {
	g.steps++
	g.err, g.over, g.open = err, true, nil
}

// safely keeps a bug that one scenario brings out from taking the whole class down.
func (g *game) safely(do func()) {
	defer func() {
		if cause := recover(); cause != nil {
			g.fail(text.Refuse(crashed, fmt.Sprint(cause)))
		}
	}()
	do()
}

// advance plays up to the next questions, or to the end.
func (g *game) advance() {
	g.steps++
	for began := time.Now(); !g.over && len(g.open) == 0; {
		status, err := g.match.Advance()
		switch {
		case err != nil:
		case status == engine.Over:
			g.over = true
		case g.rounds > mostRounds || len(g.answers) > mostAnswers:
			err = text.Refuse(endless)
		case time.Since(began) > longestStep:
			err = errTooSlow
		case status == engine.Playing:
			if g.rounds++; g.rounds == g.lastRound {
				g.stop()
			}
		default:
			err = g.ask()
		}
		if err != nil {
			g.fail(err)
		}
	}
}

// ask opens the pending questions, or else makes a roll that nobody needs to press for.
func (g *game) ask() error {
	pending, err := g.match.Pending()
	if err != nil {
		return err
	}
	first := pending[0]
	if first.Seat == 0 || isRoll(first) && !g.isThrownByHand(first) {
		return g.match.Answer(first.Suggested)
	}
	g.open = make(map[int]engine.Decision, len(pending))
	for _, decision := range pending {
		g.open[decision.Seat] = decision
	}
	return nil
}

func isRoll(d engine.Decision) bool { return d.Name == "" }

// isThrownByHand tells the rolls that a player presses for: the first of their turn, and the same die again once its
// outcome has been told, as after a double. The second of two dice, or the draw of a card, follows by itself.
func (g *game) isThrownByHand(roll engine.Decision) bool {
	if g.turnless || roll.Seat != g.turn || roll.Range == nil {
		return false
	}
	sides := roll.Range.Max.Int()
	byHand := g.turnSides == 0 || sides == g.turnSides && g.toldSince
	if byHand {
		g.turnSides, g.toldSince = sides, false
	}
	return byHand
}

// waiting lists the seats that have an open question, in order.
func (g *game) waiting() []int { return slices.Sorted(maps.Keys(g.open)) }

// suggested is what a bot answers to a seat's open question.
func (g *game) suggested(seat int) string {
	if isRoll(g.open[seat]) {
		return rollID
	}
	return g.open[seat].Suggested
}

// reach gives the open question that an answer is for. Which rolls are pressed for is not a part of the store's
// format, since the seed gives their faces. So a roll that the log lacks is made here, and a press too many is ignored.
func (g *game) reach(a answer) (decision engine.Decision, isOpen bool) {
	for a.Decision != "" && len(g.open) == 1 && isRoll(g.open[g.waiting()[0]]) {
		g.settle(g.waiting()[0], rollID)
	}
	decision, isOpen = g.open[a.Seat]
	isOpen = isOpen && decision.Name == a.Decision
	if !isOpen && a.Decision != "" && g.err == nil {
		g.fail(text.Refuse(unfitAnswers))
	}
	return decision, isOpen
}

// give plays an answer that [game.reach] has found open.
func (g *game) give(a answer) {
	g.answers = append(g.answers, a)
	g.settle(a.Seat, a.ID)
}

// settle closes a seat's open question. After the last one, the game moves on.
func (g *game) settle(seat int, id string) {
	if decision := g.open[seat]; isRoll(decision) {
		id = decision.Suggested // the seed's
	}
	delete(g.open, seat)
	if err := g.match.AnswerAs(seat, id); err != nil {
		g.fail(err)
	} else if len(g.open) == 0 {
		g.advance()
	}
}

// stop ends the game where it stands. What the rules still ask at the finish gets its suggested answer.
func (g *game) stop() {
	if g.over {
		return
	}
	g.match.Stop()
	g.steps++
	g.open, g.over, g.stopped = nil, true, true
	if _, err := g.match.Play(nil); err != nil {
		g.fail(err)
	}
}
