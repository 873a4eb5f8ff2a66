package class

import (
	"slices"
	"sync"
	"sync/atomic"

	"amrules/cmd/amrules/internal/class/debrief"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const mostCompared = 4 // the latest plays

// Debrief is what the class has done, beside what bots do.
type Debrief struct {
	Simulating bool            `json:"simulating"`
	Plays      []PlayReport    `json:"plays"` // the latest first
	Comparison *debrief.Report `json:"comparison,omitzero"`
}

// PlayReport is the debrief of one play, with the questions that its scenario suggests for the discussion.
type PlayReport struct {
	debrief.Report
	Play      int             `json:"play"`
	Questions []text.Sentence `json:"questions"`
}

// review holds the figures of a play that is over. They are worked out when they are first asked for.
type review struct {
	once      sync.Once
	class     *debrief.Sample
	tables    []debrief.Table
	notes     []note
	questions []engine.PlainLine
	simulated atomic.Pointer[simulation] // nil while it runs
}

// note is a remark about the figures, with the numbers that go in it.
type note struct {
	message engine.Text
	numbers []int
}

func (n note) in(language engine.Language) string {
	var args []string
	for _, number := range n.numbers {
		args = append(args, text.Count(number, language))
	}
	return text.Fill(n.message, language, args...)
}

type simulation struct {
	sample *debrief.Sample
	err    error
}

// Debrief reports each play that is over. The simulations run in the background: ask again until they are done.
func (c *Class) Debrief() Debrief {
	d, language := Debrief{Plays: []PlayReport{}}, c.Language()
	var plays []debrief.Play
	for _, p := range c.started() {
		if c.stateOf(p) != over {
			continue
		}
		r := &p.review
		r.once.Do(func() { c.review(p) })
		seen := debrief.Play{Number: p.number, Caption: p.caption(language), Roles: p.hasRoles(), Tables: r.tables, Class: r.class}
		for _, n := range r.notes {
			seen.Notes = append(seen.Notes, n.in(language))
		}
		switch simulated := r.simulated.Load(); {
		case simulated == nil:
			d.Simulating = true
		case simulated.err != nil:
			seen.Notes = append(seen.Notes, notSimulated.In(language))
		default:
			seen.Simulated = simulated.sample
		}
		plays = append(plays, seen)
		report := PlayReport{debrief.Of(seen, language), p.number, listOf(text.Sentences(r.questions, language))}
		d.Plays = slices.Insert(d.Plays, 0, report)
	}
	if len(plays) > 1 {
		d.Comparison = new(debrief.Compare(plays[max(0, len(plays)-mostCompared):], language))
	}
	return d
}

func (c *Class) review(p *play) {
	r, tables := &p.review, c.tablesOf(p)
	lengths := make([]length, len(tables))
	r.class, r.tables = &debrief.Sample{}, make([]debrief.Table, len(tables))
	for i, t := range tables {
		r.tables[i], lengths[i] = t.outcome()
	}
	if handout, err := p.game.Handout(); err == nil {
		r.questions = handout.Lesson.Questions
	}

	lastRound := commonLength(lengths)
	var answers, byOthers int
	count := func(a answer) {
		if a.Decision == "" { // a roll is no choice
			return
		}
		answers++
		if a.By != byStudent {
			byOthers++
		}
	}
	for i, t := range tables {
		if lengths[i].countedUpTo(lastRound) == 0 {
			continue
		}
		if g := t.playAgain(engine.Setup{Record: true}, func(g *game) { g.lastRound = lastRound }, count); g.err == nil {
			r.class.Add(g.match)
		}
	}
	if r.class.Games == 0 {
		r.notes = []note{{message: noFigures}}
		r.simulated.Store(&simulation{})
		return
	}
	if lastRound != toTheEnd {
		r.notes = append(r.notes, note{stoppedEarly, []int{lastRound}})
	}
	if left := len(tables) - r.class.Games; left > 0 {
		r.notes = append(r.notes, note{tablesLeftOut, []int{left}})
	}
	if byOthers > 0 {
		r.notes = append(r.notes, note{answersOfBots, []int{byOthers, answers}})
	}
	go func() {
		var done simulation
		game, err := p.forBots(lastRound)
		if done.err = err; err == nil {
			done.sample, done.err = debrief.Simulate(c.background, game)
		}
		r.simulated.Store(&done)
	}()
}

// toTheEnd stands for no last round but the game's own.
const toTheEnd = 0

// length is how many whole rounds a table has played. It has none if it failed.
type length struct {
	rounds  int
	stopped bool // by the teacher
}

// countedUpTo gives how many of its rounds count if the debrief ends with lastRound. A table that was stopped before
// then does not count at all, since it would bend every mean.
func (l length) countedUpTo(lastRound int) int {
	switch {
	case l.stopped && (lastRound == toTheEnd || l.rounds < lastRound):
		return 0
	case lastRound == toTheEnd:
		return l.rounds
	}
	return min(l.rounds, lastRound)
}

// commonLength chooses the round at which all the games of a debrief end, so that as many rounds as possible count.
func commonLength(lengths []length) (best int) {
	counted := func(lastRound int) (rounds int) {
		for _, l := range lengths {
			rounds += l.countedUpTo(lastRound)
		}
		return rounds
	}
	for _, l := range lengths {
		if l.stopped && counted(l.rounds) > counted(best) {
			best = l.rounds
		}
	}
	return best
}

// outcome tells how a table has ended.
func (t *liveTable) outcome() (debrief.Table, length) {
	t.mu.Lock()
	defer t.mu.Unlock()
	language := t.plan.Language
	if t.game.err != nil {
		return debrief.Table{Number: t.Table, Ending: tableFailed.In(language)}, length{}
	}
	row := debrief.Table{Number: t.Table, Ending: t.snapshot.Ending().Text}
	for _, seat := range t.snapshot.Result.Winners {
		row.Winners = append(row.Winners, t.snapshot.Result.Players[seat-1].Name.In(language))
	}
	if t.game.stopped {
		return row, length{t.game.rounds, true}
	}
	return row, length{rounds: t.game.rounds + 1}
}
