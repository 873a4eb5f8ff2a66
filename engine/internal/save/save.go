// Package save writes a match's checkpoint to a file, with the game's own files, and goes on from such a file.
//
// A save names its values and holds no address, so it outlives any change to the compiler, and whatever becomes of the
// files on the disk.
package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/match"
	"amrules/engine/internal/read"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// format is the version of savedGame. A save of any earlier one must always open.
const format = 1

type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"` // of Game, without the spaces between its values
	Game     json.RawMessage `json:"game"`
}

// savedGame holds no program counter. It has the state after the last whole round, and the answers given since.
type savedGame struct {
	Profile    string            `json:"profile"`
	Seed       int64             `json:"seed"`
	Round      int               `json:"round"` // as it was when saved; only for lists of saves
	Set        map[string]string `json:"set,omitempty"`
	History    []load.Settings   `json:"history,omitempty"` // Set at the start, then each change, if any
	Then       map[string]string `json:"then,omitempty"`    // what is set from the next round
	Board      string            `json:"board,omitempty"`
	Players    []load.Seats      `json:"players,omitempty"`
	Names      map[int]string    `json:"names,omitempty"`
	Strategies map[int]string    `json:"strategies,omitempty"`
	NoHints    bool              `json:"no_hints,omitempty"`
	Rounds     int               `json:"rounds,omitempty"`
	Order      []int             `json:"order,omitempty"`
	AskDice    bool              `json:"ask_dice,omitempty"`
	Dice       []int64           `json:"dice,omitempty"` // given, and still to come after State
	Seats      []int             `json:"controlled,omitempty"`
	State      state.Snapshot    `json:"state"`             // nil during set-up
	Charts     state.Samples     `json:"charts,omitempty"`  // the points of past rounds
	Answers    []string          `json:"answers,omitempty"` // of people, programs, searches and real dice
	Early      map[int]string    `json:"early,omitempty"`   // by seat, further answers to a decision made together
	Midway     bool              `json:"midway,omitempty"`  // play had gone on from State, up to a question or the end
	Files      []read.Kept       `json:"files"`
}

// Encode gives the file of a checkpoint.
func Encode(c match.Checkpoint) ([]byte, error) {
	g := c.Game
	saved := savedGame{
		Profile: g.Profile, Files: g.Sources.Files, Set: g.ParamsInForce(), Then: c.Then,
		Board: g.Board, Players: g.Players, Names: g.Names, Strategies: g.Strategies, NoHints: g.NoHints, Rounds: g.Rounds,
		Seed: c.Seed, Order: c.Order, AskDice: c.AskDice, Seats: c.Controlled,
		Round: c.Round, State: c.State, Charts: c.Samples, Dice: c.Dice,
		Answers: c.Answers, Early: c.Early, Midway: c.Midway,
	}
	if c.Names != nil {
		saved.Names = map[int]string{}
		maps.Copy(saved.Names, g.Names)
		maps.Copy(saved.Names, c.Names)
	}
	if g.Changes != nil {
		saved.History = append([]load.Settings{g.Set}, g.Changes...)
	}
	game, err := json.Marshal(saved)
	if err != nil {
		return nil, err
	}
	return json.Marshal(envelope{format, Checksum(game), game})
}

// Checksum tells a file that has been altered. Shards use it too.
func Checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// File is a save that has been read.
type File struct {
	name string // for messages
	game savedGame
}

// Read reads what [Encode] gave. Its error is a [*load.Error].
func Read(name string, data []byte) (File, error) {
	f := File{name: name}
	var outer envelope
	err := json.Unmarshal(data, &outer)
	switch {
	case err != nil || outer.Format < 1:
		return f, f.refused(diag.NotASave)
	case outer.Format > format:
		return f, f.refused(diag.LaterSave.With(words.Count(outer.Format), words.Count(format)))
	}
	var game bytes.Buffer
	err = json.Compact(&game, outer.Game)
	switch {
	case err != nil:
		return f, f.refused(diag.NotASave)
	case Checksum(game.Bytes()) != outer.Checksum:
		return f, f.refused(diag.AlteredSave)
	}
	err = json.Unmarshal(game.Bytes(), &f.game)
	if err != nil || len(f.game.Files) == 0 {
		return f, f.refused(diag.NotASave)
	}
	return f, nil
}

// Heading gives what a list of saves shows.
func (f File) Heading() (profile string, round int, seed int64) {
	return read.Location{Path: f.game.Files[0].Path}.Name(), f.game.Round, f.game.Seed
}

func (f File) refused(reason words.Text) error {
	return load.Failure(diag.DamagedSave.At(diag.Span{}, words.Quote(f.name), reason))
}
