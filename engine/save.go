package engine

import "amrules/engine/internal/save"

// Save gives a file from which [Saved.Resume] goes on, whatever becomes of the game's own files. It holds the match as
// it stands or, if it was stopped or has reached its round limit, as it stood just before. It needs [Setup.Saveable].
func (m *Match) Save() ([]byte, error) {
	checkpoint, err := m.inner.Checkpoint()
	if err != nil {
		return nil, m.fail(err)
	}
	return save.Encode(checkpoint)
}

// Saved is a saved game that has been read.
type Saved struct {
	Profile string // without its folder and extension
	Round   int
	Seed    int64
	file    save.File
}

// ReadSave reads what [Match.Save] gave; name is for messages. Its error is an [*Error].
func ReadSave(name string, data []byte) (*Saved, error) {
	file, err := save.Read(name, data)
	if err != nil {
		return nil, publicError(err)
	}
	s := &Saved{file: file}
	s.Profile, s.Round, s.Seed = file.Heading()
	return s, nil
}

// ResumeOptions is what may change when a game is resumed. The fields are as in [Options] and [Setup].
type ResumeOptions struct {
	Set     map[string]string // from the next round that begins; what set-up has worked out stays as it is
	Rounds  int
	Explain bool
	NoHints bool

	Listen   func(Event)
	Observe  func(Event)
	Language Language
	Verify   bool
	Hurry    func() bool
}

// Resume goes on with the game, exactly as it would have gone on. The match can be saved again.
// The error is an [*Error].
func (s *Saved) Resume(options ResumeOptions) (*Match, error) {
	amended := save.Amendments{Set: options.Set, Rounds: options.Rounds, Explain: options.Explain, NoHints: options.NoHints}
	setup := Setup{
		Listen: options.Listen, Observe: options.Observe, Language: options.Language,
		Verify: options.Verify, Hurry: options.Hurry,
	}
	m, err := s.file.Resume(amended, setup.internal())
	if err != nil {
		return nil, publicError(err)
	}
	return &Match{inner: m, game: &Game{m.Game.ForNewMatch()}}, nil
}
