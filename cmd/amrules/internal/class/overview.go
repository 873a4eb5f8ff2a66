package class

import (
	"cmp"
	"context"
	"maps"
	"time"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// onlineFor is a little more than the longest wait of a page between two calls.
const onlineFor = 35 * time.Second

// Projection is what may be shown to the whole room. It holds no key and no secret.
type Projection struct {
	Version  int64           `json:"version"`
	State    State           `json:"state"`
	Title    string          `json:"title"`
	About    string          `json:"about"`
	Language engine.Language `json:"language"`
	Play     int             `json:"play"`
	Paused   bool            `json:"paused"`
	Seconds  int             `json:"seconds"`
	Code     string          `json:"code"`
	Students []Student       `json:"students"`
	Tables   []Progress      `json:"tables"`
}

// Overview is what the teacher sees.
type Overview struct {
	Projection
	TableSize int               `json:"tableSize"`
	Set       map[string]string `json:"set"`
	Settings  []string          `json:"settings"`         // the same params, in words
	NoHints   *bool             `json:"noHints,omitzero"` // nil if the scenario itself allows none
	Locked    bool              `json:"locked"`
}

// Student is a line of the roster.
type Student struct {
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Table  int    `json:"table"`
	Seat   int    `json:"seat"`
	Bot    bool   `json:"bot"`
	Online bool   `json:"online"`
}

// Progress is how far a table has got.
type Progress struct {
	Number  int           `json:"number"`
	State   State         `json:"state"`
	Round   int           `json:"round"`
	Chairs  []Chair       `json:"chairs"`
	Ending  string        `json:"ending,omitzero"`
	Failure *text.Problem `json:"failure,omitzero"`
}

// Chair says who has a seat.
type Chair struct {
	Seat    int    `json:"seat"`
	Name    string `json:"name"`
	Group   string `json:"group"` // its role, unless that is only a bot's strategy
	Student int    `json:"student"`
	Bot     bool   `json:"bot"`
	Waited  bool   `json:"waited"`
	Out     bool   `json:"out"`
}

func (t *liveTable) describe() *Progress {
	language := t.plan.Language
	p := &Progress{Number: t.Table, State: playing, Chairs: make([]Chair, len(t.seats))}
	for i, s := range t.seats {
		chair := Chair{Seat: s.number, Name: cmp.Or(s.name(), t.plan.scenario.Players[i].In(language)), Bot: s.isBot()}
		_, chair.Waited = t.game.open[s.number]
		if s.student != nil {
			chair.Student = s.student.id
		}
		if t.snapshot != nil {
			player := &t.snapshot.Result.Players[i]
			if chair.Out = player.Out; !t.plan.isStrategy(player.Group) {
				chair.Group = player.GroupLabel.In(language)
			}
		}
		p.Chairs[i] = chair
	}
	if t.snapshot != nil {
		p.Round = t.snapshot.Result.Rounds
		if ending := t.snapshot.Ending(); ending != nil {
			p.Ending = ending.Text
		}
	}
	switch {
	case t.game.err != nil:
		p.State, p.Failure = failed, text.ProblemOf(t.game.err, language)
	case t.game.over:
		p.State = over
	}
	return p
}

// Overview tells how the class stands, once there is a version later than after, or ctx is done.
func (c *Class) Overview(ctx context.Context, after int64) (Overview, error) {
	version := c.changed.wait(ctx, after)
	p, now := c.current(), c.settings.Load()
	o := Overview{TableSize: len(p.scenario.Players), Set: map[string]string{}, Locked: now.Locked}
	o.Settings = listOf(p.paramsInWords(p.Language))
	if p.Options.NoHints || !p.scenario.NoHints {
		o.NoHints = new(p.Options.NoHints)
	}
	maps.Copy(o.Set, p.Options.Set)
	o.Projection = Projection{
		Version: version, State: c.stateOf(p), Title: p.title(), About: p.scenario.About.In(p.Language),
		Language: p.Language, Play: p.number, Paused: now.Paused, Seconds: now.Seconds, Code: c.Code(),
		Students: []Student{}, Tables: []Progress{},
	}
	seated := map[int]Student{}
	for _, t := range c.tablesOf(p) {
		progress := t.progress.Load()
		o.Tables = append(o.Tables, *progress)
		for _, chair := range progress.Chairs {
			seated[chair.Student] = Student{Table: t.Table, Seat: chair.Seat, Bot: chair.Bot}
		}
	}
	c.mu.RLock()
	for _, s := range c.students {
		if line := seated[s.ID]; !s.Removed {
			line.ID, line.Name, line.Online = s.ID, s.Name, time.Since(time.Unix(s.lastSeen.Load(), 0)) < onlineFor
			o.Students = append(o.Students, line)
		}
	}
	c.mu.RUnlock()
	return o, c.await(c.changed.now())
}

// Projected leaves out the details of a failure, which may quote a secret.
func (o Overview) Projected() Projection {
	for i, t := range o.Tables {
		if t.Failure != nil {
			o.Tables[i].Failure = &text.Problem{Message: tableFailed.In(o.Language)}
		}
	}
	return o.Projection
}

// Spectacle is a table as it is seen from no seat.
type Spectacle struct {
	Version int64 `json:"version"`
	*View
}

// Watch shows a table of the present play, once there is a version later than after, or ctx is done.
func (c *Class) Watch(ctx context.Context, number int, after int64) (Spectacle, error) {
	t := c.tableAt(tableID{c.current().number, number})
	if t == nil {
		return Spectacle{}, ErrNotFound
	}
	t.changed.wait(ctx, after)
	t.mu.Lock()
	seen := Spectacle{t.version, t.view(0)}
	t.mu.Unlock()
	return seen, c.await(seen.Version)
}

// Ends gives the number of each play once it is over, until ctx is done or the class is closed.
func (c *Class) Ends(ctx context.Context) <-chan int {
	ends := make(chan int, mostPlays)
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(c.background, cancel)
	go func() {
		for told, version := 0, int64(0); ctx.Err() == nil; version = c.changed.wait(ctx, version) {
			for plays := c.started(); told < len(plays) && c.stateOf(plays[told]) == over; told++ {
				ends <- told + 1
			}
		}
	}()
	return ends
}
