package engine

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// saveFormat is the version of savedGame. A save of any earlier one must always open.
const saveFormat = 1

type saveFile struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"` // of Game, without the spaces between its values
	Game     json.RawMessage `json:"game"`
}

// savedGame holds no program counter. It has the state after the last whole round, and the answers given since.
type savedGame struct {
	Profile string            `json:"profile"`
	Seed    int64             `json:"seed"`
	Round   int               `json:"round"` // as it was when saved; only for lists of saves
	Set     map[string]string `json:"set,omitempty"`
	History []settings        `json:"history,omitempty"` // if Set has changed: what it was at the start, then each change
	Then    map[string]string `json:"then,omitempty"`    // what is set from the next round
	Board   string            `json:"board,omitempty"`
	Players []Seats           `json:"players,omitempty"`
	Names   map[int]string    `json:"names,omitempty"`
	Rounds  int               `json:"rounds,omitempty"`
	Order   []int             `json:"order,omitempty"`
	AskDice bool              `json:"ask_dice,omitempty"`
	Dice    []int64           `json:"dice,omitempty"` // given, and still to come after State
	Seats   []int             `json:"controlled,omitempty"`
	State   state             `json:"state"`             // nil during set-up
	Answers []string          `json:"answers,omitempty"` // of people, programs, searches and real dice
	Midway  bool              `json:"midway,omitempty"`  // play had gone on from State, up to a question or the end
	Files   []read.Kept       `json:"files"`
}

// journal is what a match keeps so that it can be saved.
type journal struct {
	start   *machine.Machine // after the last whole round; nil during set-up
	dice    []int64
	answers []string
	frozen  *savedGame // as it stood when it was stopped
}

func (j *journal) mark(m *machine.Machine) {
	if j.start == nil {
		j.start = &machine.Machine{}
	}
	j.start.Become(m)
	j.dice, j.answers = m.Dice, nil
}

func (j *journal) clone() *journal {
	if j == nil {
		return nil
	}
	other := *j
	if other.answers = slices.Clone(j.answers); j.start != nil {
		other.start = j.start.Clone()
	}
	return &other
}

func (m *Match) saved() *savedGame {
	g, j := m.game, m.journal
	if j.frozen != nil {
		return j.frozen
	}
	capped := m.status == Over && m.global(g.model.Clock.End) == g.model.RoundLimit && j.start != nil &&
		j.start.Mem[g.teller.Layout.Of(g.model.Clock.Round)] >= g.model.MaxRounds
	s := &savedGame{
		Profile: g.profile, Seed: m.setup.Seed, Round: m.round(), Set: g.paramsInForce(), Board: g.options.Board, Players: g.options.Players,
		Names: g.options.Names, Rounds: g.options.Rounds, Order: m.setup.Order, AskDice: m.setup.AskDice, Seats: m.setup.Controlled, Dice: j.dice,
	}
	if s.Midway = !capped && (m.status != Playing || j.answers != nil); s.Midway {
		s.Answers = slices.Clone(j.answers)
	}
	if j.start != nil {
		s.State = g.stateOf(j.start)
	}
	if m.next != nil {
		s.Then = m.next.changes[len(g.changes)]
	}
	if g.changes != nil {
		s.History = append([]settings{g.options.Set}, g.changes...)
	}
	if g.shelf != nil {
		s.Files = g.shelf.Files
	}
	return s
}

// Save gives a file from which [Saved.Resume] goes on, whatever becomes of the game's own files. It holds the match as it
// stands or, if it was stopped or has reached its round limit, as it stood just before. It needs [Setup.Saveable].
func (m *Match) Save() ([]byte, error) {
	switch {
	case m.running:
		return nil, errRunning
	case m.err != nil:
		return nil, m.err
	case m.journal == nil:
		return nil, errors.New("engine: only a match started with Setup.Saveable can be saved")
	}
	game, err := json.Marshal(m.saved())
	if err != nil {
		return nil, err
	}
	return json.Marshal(saveFile{saveFormat, checksum(game), game})
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Saved is a saved game that has been read.
type Saved struct {
	Profile string // without its folder and extension
	Round   int
	Seed    int64
	name    string
	game    savedGame
}

// ReadSave reads what [Match.Save] gave; name is for messages. Its error is an [*Error].
func ReadSave(name string, data []byte) (*Saved, error) {
	var file saveFile
	var compact bytes.Buffer
	s := &Saved{name: name}
	switch err := json.Unmarshal(data, &file); {
	case err == nil && file.Format > saveFormat:
		return nil, s.refused(diag.LaterSave.With(words.Count(file.Format), words.Count(saveFormat)))
	case err != nil || file.Format < 1 || json.Compact(&compact, file.Game) != nil:
		return nil, s.refused(diag.NotASave)
	case checksum(compact.Bytes()) != file.Checksum:
		return nil, s.refused(diag.AlteredSave)
	case json.Unmarshal(compact.Bytes(), &s.game) != nil || len(s.game.Files) == 0:
		return nil, s.refused(diag.NotASave)
	}
	s.Profile, s.Round, s.Seed = read.Location{Path: s.game.Files[0].Path}.Name(), s.game.Round, s.game.Seed
	return s, nil
}

func (s *Saved) refused(reason words.Text) error {
	return failureOf(diag.DamagedSave.At(diag.Span{}, words.Quote(s.name), reason))
}
