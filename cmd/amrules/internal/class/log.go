package class

import (
	"encoding/json"
	"errors"
	"strconv"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// entry is one thing that has happened to a class. Just one of its fields is set. Its JSON is the store's format 1:
// keys may be added, but never renamed or given another meaning.
type entry struct {
	Opened   *opening   `json:"opened,omitzero"`
	Settings *settings  `json:"settings,omitzero"`
	Student  *enrolment `json:"student,omitzero"`
	Prepared *plan      `json:"prepared,omitzero"`
	Dealt    *deal      `json:"dealt,omitzero"`
	Seated   *seating   `json:"seated,omitzero"`
	Answered *answer    `json:"answered,omitzero"`
	Stopped  *tableID   `json:"stopped,omitzero"`
	TimedOut *tableID   `json:"timed_out,omitzero"` // logged because a faster replay would not time out
}

// opening is the first entry.
type opening struct {
	Code       string `json:"code"`
	TeacherKey string `json:"teacher_key"`
	Seed       int64  `json:"seed"` // of the first table; each later one takes the next number
}

// settings are what the teacher can change at any time.
type settings struct {
	Paused  bool   `json:"paused,omitzero"`
	Seconds int    `json:"seconds,omitzero"`
	Locked  bool   `json:"locked,omitzero"`
	Address string `json:"address,omitzero"`
	// Configured is the [Config.Seconds] that the class was last opened with. A restart with the same value does not
	// undo a limit that the teacher has set since.
	Configured int `json:"configured,omitzero"`
}

// enrolment is a student who joins, or one who is renamed or removed.
type enrolment struct {
	ID      int    `json:"id"` // from 1
	Name    string `json:"name"`
	KeyHash string `json:"key_hash"`
	Removed bool   `json:"removed,omitzero"`
}

// deal opens tables for the latest play, and starts it if they are its first.
type deal struct {
	Tables []dealtTable `json:"tables"`
}

type dealtTable struct {
	Seed     int64 `json:"seed"`
	Students []int `json:"students"` // seat by seat, with 0 for a bot
}

// tableID counts from 1.
type tableID struct {
	Play  int `json:"play"`
	Table int `json:"table"`
}

// seating puts a student in a seat, or changes whether a bot plays for them.
type seating struct {
	tableID
	Seat    int  `json:"seat"`
	Student int  `json:"student"`
	Bot     bool `json:"bot,omitzero"`
}

// author is who gave an answer.
type author string

const (
	byStudent author = "student"
	byBot     author = "bot"
	byClock   author = "clock"
)

type answer struct {
	tableID
	Seat     int    `json:"seat"`
	Decision string `json:"decision,omitzero"` // empty for a roll
	ID       string `json:"id"`
	Typed    string `json:"typed,omitzero"` // if the student spelled it otherwise than its ID
	By       author `json:"by"`
}

// append adds an entry to the store, and gives its number, which is also the version of all that it changes.
func (c *Class) append(e entry) int64 {
	data, _ := json.Marshal(e) // it holds only what JSON can
	return c.store.Append(data)
}

// record appends an entry and applies it. It is for all but the entries of one table, which that table appends.
func (c *Class) record(e entry) (version int64, err error) {
	version = c.append(e)
	return version, c.apply(e, version)
}

// replay brings a class back to where its entries left it.
func (c *Class) replay(entries [][]byte) error {
	for i, data := range entries {
		var e entry
		err := json.Unmarshal(data, &e)
		if err == nil {
			err = c.apply(e, int64(i+1))
		}
		if _, inFiles := errors.AsType[*engine.Error](err); inFiles {
			return err
		}
		if err != nil || c.opening.TeacherKey == "" {
			return text.Refuse(damagedStore, c.config.Store, strconv.Itoa(i+1))
		}
	}
	return nil
}

// apply makes the change that an entry stands for. It is the same for a new entry as for one that is replayed.
func (c *Class) apply(e entry, version int64) (err error) {
	switch {
	case e.Opened != nil:
		c.opening = *e.Opened
	case e.Settings != nil:
		c.applySettings(*e.Settings, version)
	case e.Student != nil:
		err = c.applyEnrolment(*e.Student, version)
	case e.Prepared != nil:
		err = c.applyPlan(e.Prepared, version)
	case e.Dealt != nil:
		err = c.applyDeal(*e.Dealt, version)
	case e.Seated != nil:
		err = c.applySeating(*e.Seated, version)
	case e.Answered != nil:
		err = c.replayAt(e.Answered.tableID, version, func(t *liveTable) { t.play(*e.Answered) })
	case e.Stopped != nil:
		err = c.replayAt(*e.Stopped, version, func(t *liveTable) { t.game.stop() })
	case e.TimedOut != nil:
		err = c.replayAt(*e.TimedOut, version, func(t *liveTable) { t.game.fail(errTooSlow) })
	default:
		err = ErrBadRequest
	}
	c.changed.raise(version)
	return err
}

func (c *Class) replayAt(id tableID, version int64, do func(*liveTable)) error {
	t := c.tableAt(id)
	if t == nil {
		return ErrBadRequest
	}
	t.game.safely(func() { do(t) })
	t.version = version
	return nil
}
