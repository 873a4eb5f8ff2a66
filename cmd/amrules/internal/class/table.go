package class

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"amrules/cmd/amrules/internal/table"
	"amrules/engine"
)

const (
	// newsDelay holds back the news that one of several has answered, which changes only who is waited for. The next
	// question often comes first. A large table is not sent it, since that would cost the square of its seats.
	newsDelay = 700 * time.Millisecond
	// questionsPerPlay makes the ID of a question unique to a student: it is the play's number times this, plus the
	// count of their seat's questions.
	questionsPerPlay = 1_000_000
)

// liveTable is a game, with the people who sit at it and its clock. Each table has its own lock, and never takes that
// of the class, so one that is slow or fails holds up no other.
type liveTable struct {
	tableID
	class *Class
	plan  *plan
	seed  int64

	progress atomic.Pointer[Progress] // read without the lock
	changed  signal                   // for a spectator

	mu       sync.Mutex
	game     *game
	seats    []*seat
	version  int64 // the last entry that has changed it
	snapshot *table.Snapshot
	snapped  int // the step that the snapshot is of
	clock    clock
	hasNews  bool // the seats are yet to be told of an answer
}

// seat is a place at a table. Its table's lock guards all but its first two fields.
type seat struct {
	table  *liveTable
	number int

	student    *student // nil if a bot has it to itself
	tenures    []tenure
	lent       bool   // a bot plays for the student
	answers    []int  // their places among the game's
	label      string // of the last answer, which was given at step answeredAt
	answeredAt int
}

// tenure is a stretch of a game for which a seat goes by one name, so that the data credits each with what they played.
type tenure struct {
	since int    // how many answers the table had given when it began
	name  string // a student's, or empty for a bot
}

// name is that of the seat's student. It stays if they are removed after the game.
func (s *seat) name() string {
	if len(s.tenures) == 0 {
		return ""
	}
	return s.tenures[len(s.tenures)-1].name
}

// passTo gives the seat another name from now on.
func (s *seat) passTo(name string) {
	s.tenures = append(s.tenures, tenure{len(s.table.game.answers), name})
}

func (s *seat) isBot() bool { return s.student == nil || s.lent }

// questionID is that of the seat's open question, or of its next.
func (s *seat) questionID() int64 {
	return int64(s.table.Play)*questionsPerPlay + int64(len(s.answers)) + 1
}

func newTable(c *Class, p *plan, id tableID, seed int64) *liveTable {
	t := &liveTable{tableID: id, class: c, plan: p, seed: seed, game: newGame(p, engine.Setup{Seed: seed})}
	for i := range p.scenario.Players {
		t.seats = append(t.seats, &seat{table: t, number: i + 1})
	}
	t.progress.Store(&Progress{Number: id.Table, State: playing, Chairs: []Chair{}})
	return t
}

// change runs an edit under the lock, lets the bots play, and tells those who are concerned. It gives the version
// that must be on the disk before the edit is acknowledged.
func (t *liveTable) change(version int64, edit func()) int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.version = max(t.version, version)
	before, step, hadFailed := t.version, t.game.steps, t.game.err != nil
	t.game.safely(func() {
		edit()
		if t.class.running.Load() {
			t.letBotsPlay()
			t.look()
		}
	})
	if !hadFailed && errors.Is(t.game.err, errTooSlow) && t.class.running.Load() {
		t.version = t.class.append(entry{TimedOut: &t.tableID})
	}
	t.setClock()
	t.progress.Store(t.describe())
	if version > 0 || t.game.steps != step {
		t.tellSeats()
	} else if t.version > before && len(t.seats) <= table.LargeTable && !t.hasNews {
		t.hasNews = true
		time.AfterFunc(newsDelay, t.tellNews)
	}
	t.changed.raise(t.version)
	t.class.changed.raise(t.version)
	return t.version
}

func (t *liveTable) tellSeats() {
	t.hasNews = false
	for _, s := range t.seats {
		if s.student != nil {
			s.student.changed.raise(t.version)
		}
	}
}

func (t *liveTable) tellNews() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.hasNews {
		t.tellSeats()
	}
}

func (t *liveTable) names() map[int]string {
	names := map[int]string{}
	for _, s := range t.seats {
		if s.name() != "" {
			names[s.number] = s.name()
		}
	}
	return names
}

// rename brings the match up to date with the names of the seats.
func (t *liveTable) rename() {
	t.game.match.Rename(t.names())
	t.snapped = 0
}

// isLeftToBots tells that every student who sat here has been removed, or has lent their seat.
func (t *liveTable) isLeftToBots() bool {
	return !slices.ContainsFunc(t.seats, func(s *seat) bool { return !s.isBot() })
}

// letBotsPlay answers for the bots, until only students are waited for.
func (t *liveTable) letBotsPlay() {
	if t.class.settings.Load().Paused || t.isLeftToBots() {
		return
	}
	for step, began := -1, time.Now(); step != t.game.steps && !t.game.over; {
		if time.Since(began) > longestStep {
			t.game.fail(errTooSlow)
			return
		}
		step = t.game.steps
		for _, s := range t.seats {
			if _, isOpen := t.game.open[s.number]; isOpen && s.isBot() {
				t.give(s, t.game.suggested(s.number), "", byBot)
			}
		}
	}
}

// give stores the answer to a seat's open question, and plays it.
func (t *liveTable) give(s *seat, id, typed string, by author) {
	a := answer{tableID: t.tableID, Seat: s.number, Decision: t.game.open[s.number].Name, ID: id, By: by}
	if typed != id {
		a.Typed = typed
	}
	t.version = t.class.append(entry{Answered: &a})
	t.play(a)
}

func (t *liveTable) play(a answer) {
	if decision, isOpen := t.game.reach(a); isOpen {
		s := t.seats[a.Seat-1]
		s.answers = append(s.answers, len(t.game.answers))
		s.label, s.answeredAt = decision.Option(a.ID).Label.In(t.plan.Language), t.game.steps
		t.game.give(a)
	}
}

// answer takes what a student has sent for a question of their seat.
func (t *liveTable) answer(s *seat, who *student, question int64, typed string) (version int64, err error) {
	version = t.change(0, func() {
		decision, isOpen := t.game.open[s.number]
		switch {
		case s.student != who:
			err = errClosed
		case t.isRepeat(s, question, typed):
		case !isOpen || question != s.questionID() || s.lent:
			err = errClosed
		case t.class.settings.Load().Paused:
			err = errPaused
		default:
			id, isLegal := shown(decision).Find(typed)
			if !isLegal {
				err = errIllegal
				return
			}
			t.give(s, id, typed, byStudent)
			who.changed.raise(t.version)
		}
	})
	return version, err
}

// isRepeat tells an answer that the student has already given, and sends again because the reply was lost.
func (t *liveTable) isRepeat(s *seat, question int64, typed string) bool {
	ago := s.questionID() - question
	if ago < 1 || ago > int64(len(s.answers)) {
		return false
	}
	given := t.game.answers[s.answers[int64(len(s.answers))-ago]]
	return given.By == byStudent && (typed == given.ID || typed == given.Typed && typed != "")
}

func (t *liveTable) stop() {
	t.change(0, func() {
		if !t.game.over {
			t.version = t.class.append(entry{Stopped: &t.tableID})
			t.game.stop()
		}
	})
}

// look brings the snapshot up to date. After a failure it stays as it was, which may be nil.
func (t *liveTable) look() {
	if t.snapped == t.game.steps || t.game.err != nil {
		return
	}
	snapshot, err := table.Snap(t.game.match, t.plan.scenario, t.plan.Language)
	if err != nil {
		t.game.fail(err)
		return
	}
	t.snapshot, t.snapped = snapshot, t.game.steps
}
