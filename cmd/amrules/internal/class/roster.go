package class

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// mostEnrolments counts the students who have been removed too, so that the store cannot grow without end.
const mostEnrolments = 5 * MostStudents

// shortestToken keeps a token that could be guessed from giving a key. A shorter one is ignored.
const shortestToken = 16

type student struct {
	id        int           // that of its enrolment, for those who do not hold the lock
	enrolment               // guarded by the class's lock, as is seats
	seats     map[int]*seat // by play
	changed   signal
	lastSeen  atomic.Int64 // in Unix seconds
}

// Joined is what a student gets for the right code.
type Joined struct {
	Key  string `json:"key"`
	Name string `json:"name"`
}

// hashOf is all that is kept of a student's key. Looking a hash up takes no time that depends on the key.
func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// Join enrols a student. With a token, which is any long random text, the call can be repeated if its reply is lost.
func (c *Class) Join(code, name, token string) (Joined, error) {
	if !isSame(strings.ToUpper(strings.Join(strings.Fields(code), "")), c.opening.Code) {
		return Joined{}, ErrWrongCode
	}
	joined := Joined{Key: rand.Text()}
	if len(token) >= shortestToken {
		signature := hmac.New(sha256.New, []byte(c.opening.TeacherKey))
		signature.Write([]byte(hashOf(token) + name))
		joined.Key = hex.EncodeToString(signature.Sum(nil))
	}
	version, err := c.enrol(&joined, name)
	if err != nil {
		return Joined{}, err
	}
	return joined, c.await(version)
}

func (c *Class) enrol(joined *Joined, name string) (version int64, err error) {
	c.door.Lock()
	defer c.door.Unlock()
	switch earlier := c.byKey[hashOf(joined.Key)]; {
	case earlier != nil && !earlier.Removed:
		joined.Name = earlier.Name
		return c.changed.now(), nil
	case earlier != nil:
		return 0, errRemoved
	case c.settings.Load().Locked:
		return 0, errLocked
	case len(c.present()) >= MostStudents || len(c.students) >= mostEnrolments:
		return 0, errFull
	}
	if joined.Name, err = c.freeName(name, nil); err != nil {
		return 0, err
	}
	return c.record(entry{Student: &enrolment{ID: len(c.students) + 1, Name: joined.Name, KeyHash: hashOf(joined.Key)}})
}

// freeName tidies a nickname, and refuses one that another student or a bot has. The caller holds the door.
func (c *Class) freeName(typed string, own *student) (string, error) {
	name := tidyName(typed)
	isVisible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S, unicode.P) }
	if !strings.ContainsFunc(name, isVisible) || utf8.RuneCountInString(name) > longestName {
		return "", errBadName
	}
	isSeatName := func(seat engine.Text) bool {
		return strings.EqualFold(seat.En, name) || strings.EqualFold(seat.Fr, name)
	}
	if slices.ContainsFunc(c.current().scenario.Players, isSeatName) {
		return "", errNameTaken
	}
	for _, s := range c.students {
		if s != own && !s.Removed && strings.EqualFold(s.Name, name) {
			return "", errNameTaken
		}
	}
	return name, nil
}

// tidyName leaves out what cannot be seen, which could drive a terminal or make two names look alike.
func tidyName(typed string) string {
	const joiner, blankBraille = '\u200d', '\u2800' // the first is a part of many emoji
	var last rune
	visible := strings.Map(func(r rune) rune {
		isInEmoji := r == joiner && unicode.In(last, unicode.S, unicode.Variation_Selector)
		isBlank := r == blankBraille || unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
		if last = r; isBlank && !isInEmoji {
			return -1
		}
		return r
	}, text.Printable(typed))
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

func (c *Class) applyEnrolment(e enrolment, version int64) error {
	c.mu.Lock()
	if e.ID == len(c.students)+1 {
		s := &student{id: e.ID, seats: map[int]*seat{}}
		c.students, c.byKey[e.KeyHash] = append(c.students, s), s
		if c.running.Load() {
			s.lastSeen.Store(time.Now().Unix())
		}
	}
	if e.ID < 1 || e.ID > len(c.students) {
		c.mu.Unlock()
		return errNoStudent
	}
	s := c.students[e.ID-1]
	s.enrolment = e
	seats := slices.Collect(maps.Values(s.seats))
	s.changed.raise(version)
	c.mu.Unlock()

	for _, held := range seats {
		t := held.table
		t.change(version, func() {
			held.tenures[len(held.tenures)-1].name = e.Name
			if e.Removed {
				held.student, held.lent = nil, false
			}
			if e.Removed && !t.game.over {
				held.passTo("")
			}
			t.rename()
		})
	}
	return nil
}

// present lists the students who have not been removed.
func (c *Class) present() (students []*student) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	students = make([]*student, 0, len(c.students))
	for _, s := range c.students {
		if !s.Removed {
			students = append(students, s)
		}
	}
	return students
}

func (c *Class) student(id int) (*student, error) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if id < 1 || id > len(c.students) || c.students[id-1].Removed {
		return nil, errNoStudent
	}
	return c.students[id-1], nil
}

// Identify gives the ID of the student who has a key.
func (c *Class) Identify(key string) (id int, err error) {
	hash := hashOf(key)
	c.mu.RLock()
	defer c.mu.RUnlock()
	s := c.byKey[hash]
	switch {
	case s == nil:
		return 0, ErrWrongKey
	case s.Removed:
		return 0, errRemoved
	}
	s.lastSeen.Store(time.Now().Unix())
	return s.ID, nil
}

// Rename gives a student another nickname.
func (c *Class) Rename(id int, name string) error {
	return c.amend(id, func(s *student, e *enrolment) (err error) {
		e.Name, err = c.freeName(name, s)
		return err
	})
}

// Remove ends a student's key, and leaves their seat to a bot.
func (c *Class) Remove(id int) error {
	return c.amend(id, func(_ *student, e *enrolment) error {
		e.Removed = true
		return nil
	})
}

func (c *Class) amend(id int, edit func(*student, *enrolment) error) error {
	c.teacher.Lock()
	defer c.teacher.Unlock()
	c.door.Lock()
	defer c.door.Unlock()
	s, err := c.student(id)
	if err != nil {
		return err
	}
	amended := s.enrolment
	if err := edit(s, &amended); err != nil {
		return err
	}
	return c.commit(entry{Student: &amended})
}
