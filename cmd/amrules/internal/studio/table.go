package studio

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"amrules/engine"
)

// One request plays on for about so long, or so many frames, and carries so many at most.
const (
	playingTime = 150 * time.Millisecond
	framesAhead = 100
	mostSent    = 1000
)

// longestRound is how long one round may take.
const longestRound = patience / 2

// table is a game open in a page. Since the same answers give the same game, it goes back, or changes language, by
// playing again from the start.
type table struct {
	sync.Mutex
	*record
	id     string
	begin  func(engine.Setup) (*engine.Match, error) // heeds Listen, Language and Hurry
	script []string                                  // answers that are given without asking
	status engine.Status
	viewer int // the seat whose secrets the page may have, or 0

	solution []engine.Text // the labels of the moves, if it shows one
	revision int           // counts the times that somebody has answered, gone back or been handed the screen
	saved    savePoint

	// These are read without the lock, which a slow round may hold.
	isPlayed atomic.Bool                  // a person has answered
	summary  atomic.Pointer[gameUnderWay] // nil unless closing the table would lose answers
}

// move is what the page asks of a table.
type move struct {
	ID       string
	Revision *int // of the table, as the page knows it
	From     int  // how many frames the page has
	Frame    int  // the one to go back to, or to save
	Answer   string
	Why      int
}

// given lists the answers of people, with those that are yet to be played again.
func (t *table) given() []string {
	if t.solution != nil {
		return nil
	}
	return slices.Concat(t.answers, t.script)
}

// isAtStake tells whether people have given answers that no save holds.
func (t *table) isAtStake() bool { return !isPrefix(t.given(), t.saved.answers) }

func isPrefix(start, whole []string) bool {
	return len(start) <= len(whole) && slices.Equal(start, whole[:len(start)])
}

func (t *table) summarize() {
	t.isPlayed.Store(len(t.given()) > 0)
	switch {
	case !t.isAtStake():
		t.summary.Store(nil)
	case t.frames != nil:
		t.summary.Store(&gameUnderWay{t.id, t.about.Title, t.about.Seed, t.frames[len(t.frames)-1].Round})
	}
}

func (t *table) restart(language engine.Language, script []string) error {
	r := &record{language: language, deadline: time.Now().Add(longestRound)}
	match, err := t.begin(engine.Setup{Listen: r.hear, Language: language, Hurry: r.isLate})
	if err != nil {
		return err
	}
	r.match, r.people = match, match.People()
	r.secretive = r.people != nil && match.Game().Scenario().Secrets
	if t.record, t.script, t.status = r, script, engine.Playing; len(r.people) == 1 {
		t.viewer = r.people[0]
	}
	if match.Turns() > 0 { // a saved game is first shown as it stands
		r.cut()
	}
	return nil
}

// advance plays a round, or up to a question.
func (t *table) advance() {
	t.advances, t.deadline = t.advances+1, time.Now().Add(longestRound)
	status, err := t.match.Advance()
	if t.status, t.err = status, cmp.Or(t.err, err); t.err == nil && status != engine.Playing {
		scripted := status == engine.Deciding && len(t.script) > 0
		if !scripted || t.solution == nil {
			t.cut()
		}
		if scripted {
			t.err, t.script = cmp.Or(t.err, t.give(t.script[0])), t.script[1:]
		}
	}
}

func (t *table) give(answer string) error {
	if t.match.Answer(answer) != nil {
		return refuse(badAnswer)
	}
	t.answers, t.status = append(t.answers, answer), engine.Playing
	return nil
}

// next plays on, and sends the frames that the page lacks.
func (t *table) next(c *call, m move) error {
	if c.language != t.language {
		if err := t.restart(c.language, slices.Concat(t.answers, t.script)); err != nil {
			return err
		}
	}
	from := max(0, m.From)
	for start := time.Now(); t.status == engine.Playing && t.err == nil && c.ctx.Err() == nil; t.advance() {
		if ahead := len(t.frames) - from; ahead >= framesAhead || time.Since(start) > playingTime {
			break
		}
	}
	return c.reply.Encode(t.update(min(from, len(t.frames))))
}

// waiting gives the decision that waits, and tells whether the screen must first be handed over to its player.
func (t *table) waiting() (decision engine.Decision, handOver bool, err error) {
	decision, err = t.match.Decision()
	return decision, t.secretive && decision.Seat != 0 && decision.Seat != t.viewer, err
}

func (t *table) answer(c *call, m move) error {
	// An answer to an earlier question, as from a second click, must not settle this one.
	if _, handOver, err := t.waiting(); err != nil || handOver || m.From != len(t.frames) {
		return refuse(badAnswer)
	}
	if err := t.give(m.Answer); err != nil {
		return err
	}
	t.revision++
	return t.next(c, m)
}

// reveal hands the screen over to the player who must decide.
func (t *table) reveal(c *call, m move) error {
	if decision, handOver, _ := t.waiting(); handOver { // it is false if no decision waits
		t.viewer = decision.Seat
		t.revision++
	}
	return t.next(c, m)
}

// rewind forgets the answers given after a frame.
func (t *table) rewind(c *call, m move) error {
	if m.Frame < 0 || m.Frame >= len(t.frames) {
		return refuse(badRequest)
	}
	t.solution = nil
	t.revision++
	if err := t.restart(c.language, slices.Clone(t.answers[:t.frames[m.Frame].answers])); err != nil {
		return err
	}
	return t.next(c, m)
}

func (t *table) why(c *call, m move) error {
	if m.Frame < 0 || m.Frame >= len(t.frames) ||
		!slices.ContainsFunc(t.frames[m.Frame].Lines, func(l line) bool { return l.Why == m.Why && m.Why > 0 && t.shows(t.viewer, l) }) {
		return refuse(badRequest)
	}
	return c.reply.Encode(t.reasons[m.Why-1])
}

// matchAt gives the game as it stood at a frame or, if that is within a round of bots, at the end of that round.
func (t *table) matchAt(c *call, index int) (*engine.Match, error) {
	if index < 0 || index >= len(t.frames) {
		return nil, refuse(badRequest)
	}
	f := t.frames[index]
	if f.advances == t.advances && f.answers == len(t.answers) && t.err == nil {
		return t.match, nil
	}
	match, err := t.begin(engine.Setup{Hurry: func() bool { return c.ctx.Err() != nil }})
	for advances, answers := 0, t.answers[:f.answers]; advances < f.advances && err == nil; advances++ {
		var status engine.Status
		if status, err = match.Advance(); status == engine.Deciding && len(answers) > 0 {
			err, answers = match.Answer(answers[0]), answers[1:]
		}
		err = cmp.Or(err, c.ctx.Err())
	}
	return match, err
}
