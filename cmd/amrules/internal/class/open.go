package class

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"path/filepath"
	"strings"

	"amrules/cmd/amrules/internal/class/store"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Open starts a class, or goes on with the one in the store.
func Open(config Config) (*Class, error) {
	c := &Class{config: config, byKey: map[string]*student{}}
	c.settings.Store(&settings{})
	wanted, wantedErr := config.plan()
	if wantedErr != nil && !store.Exists(config.Store) {
		return nil, wantedErr
	}
	var entries [][]byte
	var err error
	if c.store, entries, err = store.Open(config.Store); err != nil {
		return nil, err
	}
	c.background, c.cancel = context.WithCancel(context.Background())
	if err = c.replay(entries); err == nil {
		err = c.adopt(wanted, wantedErr)
	}
	if err == nil {
		err = c.run()
	}
	if err != nil {
		_ = c.Close() // the first error is the one to tell
		return nil, err
	}
	return c, nil
}

func (config Config) plan() (*plan, error) {
	game, err := engine.Load(config.Profile, config.Options)
	if err != nil {
		return nil, err
	}
	return newPlan(game, optionsOf(config.Options), config.Table, config.Language)
}

// ScenarioName is the name of a profile, without its folder and extension.
func ScenarioName(profile string) string {
	return strings.TrimSuffix(filepath.Base(strings.TrimPrefix(profile, "builtin:")), ".toml")
}

// adopt settles what is played, given what the store holds and what the Config asks for.
func (c *Class) adopt(wanted *plan, wantedErr error) error {
	if c.Resumed = len(c.plays) > 0; c.Resumed {
		stored := c.current()
		isSameName := stored.Origin.Name == ScenarioName(c.config.Profile)
		hasStarted := len(c.started()) > 0
		switch {
		case wantedErr != nil && (c.config.Fresh || !isSameName || !hasStarted):
			return wantedErr
		case wantedErr == nil && wanted.Origin == stored.Origin,
			wantedErr == nil && wanted.Origin.Hash == stored.Origin.Hash && hasStarted: // in another language
			return nil
		case c.config.Fresh:
			for _, t := range stored.tables {
				t.stop()
			}
		case wantedErr == nil && wanted.Origin.Name != stored.Origin.Name:
			return text.Refuse(otherScenario, c.config.Store, stored.Origin.Name)
		case hasStarted:
			c.Outdated = true
			return nil
		}
	} else if wantedErr != nil {
		return wantedErr
	}
	if c.opening.TeacherKey == "" {
		c.open()
	}
	_, err := c.record(entry{Prepared: wanted})
	return err
}

func (c *Class) open() {
	seed := c.config.Seed
	if seed == 0 && !c.config.HasSeed { // too large to be found by trying every seed against one's own cards
		var drawn [8]byte
		_, _ = rand.Read(drawn[:]) // it never fails
		seed = int64(binary.BigEndian.Uint64(drawn[:]) >> 12)
	}
	_, _ = c.record(entry{Opened: &opening{newCode(), rand.Text(), seed}}) // this one always applies
}

// newCode has no vowel, so that it spells no word, and no letter that reads like another.
func newCode() string {
	const letters, length = "BCDFGHJKMNPQRSTX", 6
	code := make([]byte, length)
	_, _ = rand.Read(code) // it never fails
	for i := range code {
		code[i] = letters[int(code[i])%len(letters)]
	}
	return string(code)
}

// run sets the bots and the clocks going. A crash may have come between a student's answer and those of the bots.
func (c *Class) run() error {
	c.running.Store(true)
	for _, p := range c.plays {
		atEach(p.tables, func(t *liveTable) { t.change(c.changed.now(), func() {}) })
	}
	return c.adjust(func(s *settings) {
		if s.Configured != c.config.Seconds {
			s.Configured, s.Seconds = c.config.Seconds, c.config.Seconds
		}
	})
}
