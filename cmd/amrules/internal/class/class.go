// Package class has a whole class play one scenario, each student on their own device.
//
// A class is its log: the scenario's files as they were, the students, a seed for each table, and the answers. Every
// change is an entry that is appended to the store and then applied, and a restart applies the same entries again.
// Nothing is acknowledged, or shown to anyone, before its entry is on the disk.
//
// The package works out, words and filters all that a student or the teacher sees. It knows no HTTP: that is for
// package host, which also decides who may call what.
package class

import (
	"cmp"
	"context"
	"crypto/subtle"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"amrules/cmd/amrules/internal/class/store"
	"amrules/engine"
)

// The limits of a class.
const (
	MostStudents = 1000
	MostSeconds  = 3600
	mostPlays    = 50
	longestName  = 24 // characters
)

// Config says what a class plays.
type Config struct {
	Store    string // the file; it is created, or gone on with
	Profile  string
	Options  engine.Options
	Language engine.Language
	Table    int   // the seats of a table; 0 for the scenario's own
	Seconds  int   // allowed for a decision; 0 for no limit
	Seed     int64 // of the first table; 0 draws one, unless HasSeed
	HasSeed  bool
	// Fresh makes the scenario the next play of a store that holds another, or the same with other files. A play under
	// way is then stopped.
	Fresh bool
	// Library holds the scenarios, besides the built-in ones, that the teacher can choose for the next play.
	Library fs.FS
}

// Class is a class that is open. It is safe for concurrent use.
type Class struct {
	// Resumed tells that the store already held a class. Outdated tells that it goes on with the files and the options
	// that it had, which are no longer those of the Config.
	Resumed, Outdated bool

	config   Config
	store    *store.Store
	opening  opening
	settings atomic.Pointer[settings]
	running  atomic.Bool // bots and clocks act; they do not while the log is replayed, nor once it is closed
	changed  signal      // for the teacher

	background context.Context // of simulations
	cancel     context.CancelFunc

	// teacher is held for the whole of each of the teacher's actions, and door for each change to the roster. So what
	// they have checked still holds when their entry is applied. They are taken in that order, and before the others.
	teacher, door sync.Mutex

	mu       sync.RWMutex // never held while a table's lock is waited for
	students []*student   // in order of ID, removed ones included
	byKey    map[string]*student
	plays    []*play // the last may not have started
}

// play is one playing of a scenario by the whole class.
type play struct {
	*plan
	number int
	tables []*liveTable // none until it starts; guarded by the class's lock
	review review
}

// halt stops the bots, the clocks and the simulations.
func (c *Class) halt() {
	c.running.Store(false)
	c.cancel()
}

// Close leaves the class in its store, from which it can be opened again.
func (c *Class) Close() error {
	c.halt()
	return c.store.Close()
}

// Erase closes the class, and deletes its store.
func (c *Class) Erase() error {
	c.halt()
	return c.store.Erase()
}

// Code is what students join with.
func (c *Class) Code() string { return c.opening.Code }

// TeacherKey opens the teacher's page.
func (c *Class) TeacherKey() string { return c.opening.TeacherKey }

// IsTeacher tells the teacher's key.
func (c *Class) IsTeacher(key string) bool { return isSame(key, c.opening.TeacherKey) }

func isSame(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// Language is that of the present play.
func (c *Class) Language() engine.Language { return c.current().Language }

// await waits until a version is on the disk.
func (c *Class) await(version int64) error {
	if err := c.store.Await(version); err != nil {
		return &Refusal{"store", err}
	}
	return nil
}

// commit records an entry, and waits until it is on the disk.
func (c *Class) commit(e entry) error {
	version, err := c.record(e)
	return cmp.Or(err, c.await(version))
}

func (c *Class) current() *play {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.plays[len(c.plays)-1]
}

func (c *Class) tablesOf(p *play) []*liveTable {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return p.tables
}

// started lists the plays that have tables.
func (c *Class) started() []*play {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if last := len(c.plays) - 1; c.plays[last].tables == nil {
		return slices.Clone(c.plays[:last])
	}
	return slices.Clone(c.plays)
}

func (c *Class) tableAt(id tableID) *liveTable {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if id.Play < 1 || id.Play > len(c.plays) || id.Table < 1 || id.Table > len(c.plays[id.Play-1].tables) {
		return nil
	}
	return c.plays[id.Play-1].tables[id.Table-1]
}

// State is how far a class, a table or a student has got.
type State string

const (
	waiting State = "waiting"
	playing State = "playing"
	over    State = "over"
	failed  State = "failed" // only for a table
)

func (c *Class) stateOf(p *play) State {
	tables := c.tablesOf(p)
	if tables == nil {
		return waiting
	}
	for _, t := range tables {
		if t.progress.Load().State == playing {
			return playing
		}
	}
	return over
}
