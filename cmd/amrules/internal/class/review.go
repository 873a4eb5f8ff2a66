package class

import (
	"slices"
	"strconv"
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
	stoppedAt int // the most whole rounds that a table had played when the teacher stopped it
	questions []engine.PlainLine
	simulated atomic.Pointer[simulation] // nil while it runs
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
		isRole := func(g engine.Group) bool { return g.Players > 0 && !p.isStrategy(g.Name) }
		seen := debrief.Play{
			Number: p.number, Caption: p.caption(language), Roles: slices.ContainsFunc(p.scenario.Groups, isRole),
			Tables: r.tables, Class: r.class,
		}
		if r.stoppedAt > 0 {
			seen.Notes = append(seen.Notes, text.Fill(stoppedEarly, language, strconv.Itoa(r.stoppedAt)))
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
	r := &p.review
	r.class = &debrief.Sample{}
	for _, t := range c.tablesOf(p) {
		row, stoppedAt := t.outcome()
		r.tables, r.stoppedAt = append(r.tables, row), max(r.stoppedAt, stoppedAt)
		if t.progress.Load().State == failed {
			continue
		}
		// A round that was cut short would bend the end of every curve.
		if g := t.playAgain(engine.Setup{Record: true}, func(g *game) { g.lastRound = stoppedAt }, nil); g.err == nil {
			r.class.Add(g.match)
		}
	}
	if handout, err := p.game.Handout(); err == nil {
		r.questions = handout.Lesson.Questions
	}
	go func() {
		var done simulation
		game, err := p.forBots(r.stoppedAt)
		if done.err = err; err == nil {
			done.sample, done.err = debrief.Simulate(c.background, game)
		}
		r.simulated.Store(&done)
	}()
}

// outcome tells how a table has ended. If the teacher stopped it, it also gives how many whole rounds it had played.
func (t *liveTable) outcome() (row debrief.Table, stoppedAt int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	language := t.plan.Language
	if t.game.err != nil {
		return debrief.Table{Number: t.Table, Ending: tableFailed.In(language)}, 0
	}
	row = debrief.Table{Number: t.Table, Ending: t.snapshot.Ending().Text}
	for _, seat := range t.snapshot.Result.Winners {
		row.Winners = append(row.Winners, t.snapshot.Result.Players[seat-1].Name.In(language))
	}
	if t.game.stopped {
		stoppedAt = t.game.rounds
	}
	return row, stoppedAt
}
