package class

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/table"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// All that a student is sent is put together in this file, from what their seat may know.

const mostNamed = 8 // of those who are waited for

// Seat is what a student knows.
type Seat struct {
	Version  int64                   `json:"version"`
	State    State                   `json:"state"`
	Name     string                  `json:"name"`
	Title    string                  `json:"title"`
	Language engine.Language         `json:"language"`
	Play     int                     `json:"play"`
	Table    int                     `json:"table"`
	Seat     int                     `json:"seat"`
	Values   map[string]engine.Value `json:"values"`
	Question *Question               `json:"question"`
	Paused   bool                    `json:"paused"`
	Bot      bool                    `json:"bot"`
	Late     bool                    `json:"late,omitzero"` // the play has started without them

	SecondsLeft *float64 `json:"secondsLeft,omitzero"`
	Seconds     int      `json:"seconds,omitzero"`
	View        *View    `json:"view,omitzero"`
}

// Question is a decision as a program reads it.
type Question struct {
	ID int64 `json:"id"`
	jsonout.Question
	Roll bool `json:"roll,omitzero"`
}

// View is what a page draws of a table.
type View struct {
	Game       table.About     `json:"game"`
	Scene      Scene           `json:"scene"`
	Seats      int             `json:"seats"`
	Question   *table.Question `json:"question,omitzero"`
	Answered   string          `json:"answered,omitzero"`
	Missed     string          `json:"missed,omitzero"` // the last answer, if the clock gave it
	WaitingFor []string        `json:"waitingFor"`
	Ending     *table.Ending   `json:"ending,omitzero"`
	Failure    *text.Problem   `json:"failure,omitzero"`
}

// Scene is the present position, with the last lines of the story.
type Scene struct {
	table.Scene
	Seat  int    `json:"seat"` // whose turn it is
	Lines []Line `json:"lines"`
}

// Seat tells a student how they stand, once there is a version later than after, or ctx is done.
func (c *Class) Seat(ctx context.Context, id int, after int64, withView bool) (Seat, error) {
	s, err := c.student(id)
	if err != nil {
		return Seat{}, errRemoved
	}
	version := s.changed.wait(ctx, after)

	c.mu.RLock()
	p := c.plays[len(c.plays)-1]
	held, enrolled, hasStarted := s.seats[p.number], s.enrolment, p.tables != nil
	c.mu.RUnlock()
	if enrolled.Removed {
		return Seat{}, errRemoved
	}
	reply := Seat{
		Version: version, State: waiting, Name: enrolled.Name, Title: p.title(), Language: p.Language, Play: p.number,
		Values: map[string]engine.Value{}, Paused: c.settings.Load().Paused, Late: held == nil && hasStarted,
	}
	if held != nil {
		version = max(version, held.table.fill(&reply, held, s, withView))
	}
	return reply, c.await(version)
}

// fill adds what a seat knows of its table, and gives the version of that.
func (t *liveTable) fill(reply *Seat, s *seat, who *student, withView bool) (version int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if s.student != who || t.game.steps == 0 { // it is being seated, and will be told once it is
		return 0
	}
	reply.State, reply.Table, reply.Seat, reply.Bot = playing, t.Table, s.number, s.lent
	if t.game.over {
		reply.State = over
	}
	if t.snapshot != nil {
		for _, value := range t.snapshot.Own(s.number) {
			if !value.Hidden {
				reply.Values[value.Name] = value.Value
			}
		}
	}
	if withView {
		reply.View = t.view(s.number)
		if s.answeredAt == t.game.steps && !s.lent {
			reply.View.Answered = s.label
		}
		if len(s.answers) > 0 && !s.lent {
			if last := t.game.answers[s.answers[len(s.answers)-1]]; last.By == byClock && last.Decision != "" {
				reply.View.Missed = s.label
			}
		}
	}
	if decision, isOpen := t.game.open[s.number]; isOpen && !s.lent && !reply.Paused {
		t.ask(reply, s, decision)
	}
	return t.version
}

func (t *liveTable) ask(reply *Seat, s *seat, decision engine.Decision) {
	rolls := isRoll(decision)
	hints := rolls || !t.plan.scenario.NoHints
	decision = shown(decision)
	if !hints {
		decision = t.plan.withoutStrategies(decision)
	}
	reply.Question = &Question{s.questionID(), jsonout.QuestionOf(decision, hints, t.plan.Language), rolls}
	if reply.View != nil {
		isAdvice := !rolls && t.plan.seats[s.number-1].Strategy != "random"
		reply.View.Question = t.snapshot.Question(decision, hints && isAdvice)
	}
	if deadline := t.clock.deadline; !deadline.IsZero() {
		reply.Seconds = int(t.clock.setFor.wait.Seconds())
		reply.SecondsLeft = new(max(0, time.Until(deadline).Round(100*time.Millisecond).Seconds()))
	}
}

// shown gives a decision as its player gets it. Of a roll, they can neither choose the face nor know it.
func shown(d engine.Decision) engine.Decision {
	if !isRoll(d) {
		return d
	}
	none := map[string]engine.Value{}
	return engine.Decision{
		Seat: d.Seat, Question: yourRoll, Suggested: rollID, Facts: none,
		Options: []engine.Option{{ID: rollID, Label: rollLabel, Facts: none}},
	}
}

// withoutStrategies leaves out the facts that tell how a bot plays.
func (p *plan) withoutStrategies(d engine.Decision) engine.Decision {
	filter := func(facts map[string]engine.Value) map[string]engine.Value {
		facts = maps.Clone(facts)
		maps.DeleteFunc(facts, func(name string, value engine.Value) bool {
			field := name[strings.LastIndex(name, ".")+1:]
			return (field == "strategy" || field == "group") && p.isStrategy(value.String())
		})
		return facts
	}
	d.Facts, d.Options = filter(d.Facts), slices.Clone(d.Options)
	for i := range d.Options {
		d.Options[i].Facts = filter(d.Options[i].Facts)
	}
	return d
}

// view is the table as a seat sees it, or as a spectator does for 0.
func (t *liveTable) view(viewer int) *View {
	v := &View{Seats: len(t.seats), WaitingFor: []string{}}
	if t.snapshot == nil { // it failed during its set-up
		v.Game, v.Scene.Scene = table.Blank(t.plan.title())
	} else {
		v.Game, v.Scene.Scene = t.snapshot.SeenBy(viewer)
		v.Ending = t.snapshot.Ending()
	}
	if t.game.err != nil { // its details may quote a secret
		v.Failure = &text.Problem{Message: tableFailed.In(t.plan.Language)}
	}
	v.Scene.Seat, v.Scene.Lines = t.game.turn, t.game.story.seenBy(viewer)
	for _, chair := range t.progress.Load().Chairs {
		if chair.Waited && len(v.WaitingFor) < mostNamed {
			v.WaitingFor = append(v.WaitingFor, chair.Name)
		}
	}
	return v
}

// Answer takes a student's answer to a question, and returns once it is stored.
func (c *Class) Answer(id int, question int64, typed string) error {
	s, err := c.student(id)
	if err != nil {
		return errRemoved
	}
	held := c.seatOf(s, int(question/questionsPerPlay))
	if held == nil {
		return errClosed
	}
	version, err := held.table.answer(held, s, question, typed)
	return cmp.Or(c.await(version), err)
}
