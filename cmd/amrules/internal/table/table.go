// Package table runs a game in progress for people: it takes their answers, keeps the history of the game, and gives
// each seat its own view of it.
//
// The history is a list of frames, each of which ends at a question, or with a turn, or with a round if the game has no
// turns. A host asks for the frames that a viewer lacks, and gets them in words, without the secrets of other seats.
// The table knows nothing of who is looking: whether people share one screen or have one each is the host's business.
//
// Since the same answers always give the same game, a table goes back, or changes language, by replaying its answers
// from the start.
package table

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

const (
	playingTime  = 150 * time.Millisecond // about how long one call to PlayOn lasts, at most
	framesAhead  = 100                    // how far PlayOn gets ahead of its viewer
	longestRound = 30 * time.Second
)

// MostRounds is more rounds than a table can follow.
const MostRounds = mostKept

// Table is a game in progress. It is not safe for concurrent use. Seats count from 1, and a viewer of 0 has no seat.
type Table struct {
	*history
	start    starter
	status   engine.Status
	pending  []engine.Decision // the open questions, in seat order
	script   []answer          // yet to be given, without asking
	solution []engine.Text     // the labels of the moves, if the table shows a solution
}

// answer is what a seat has answered to one question.
type answer struct {
	seat int
	id   string
}

// starter gives a match at its start, the same one each time. It must pass on Listen, Language and Hurry.
type starter func(engine.Setup) (*engine.Match, error)

// Start opens a new game. People take the given seats, besides those that the scenario gives them. For its amounts to
// be explained, the game must have been loaded with [engine.Options.Explain].
func Start(game *engine.Game, seed int64, seats []int, language engine.Language) (*Table, error) {
	return open(language, func(setup engine.Setup) (*engine.Match, error) {
		setup.Seed, setup.Controlled, setup.Saveable = seed, seats, true
		return game.Start(setup), nil
	})
}

// Resume opens a saved game.
func Resume(saved *engine.Saved, language engine.Language) (*Table, error) {
	return open(language, func(setup engine.Setup) (*engine.Match, error) {
		return saved.Resume(engine.ResumeOptions{
			Explain: true, Listen: setup.Listen, Language: setup.Language, Hurry: setup.Hurry,
		})
	})
}

// ShowSolution opens a puzzle that plays a solution by itself.
func ShowSolution(game *engine.Game, seed int64, solution engine.Solution, language engine.Language) (*Table, error) {
	t, err := Start(game, seed, []int{1}, language)
	if err != nil {
		return nil, err
	}
	for _, choice := range solution.Choices {
		t.script = append(t.script, answer{1, choice.ID})
		t.solution = append(t.solution, choice.Label)
	}
	return t, nil
}

// Preview gives a game as it stands once it is set up, as seen from no seat.
func Preview(game *engine.Game, language engine.Language) (About, Frame, error) {
	t, err := open(language, func(setup engine.Setup) (*engine.Match, error) { return game.Start(setup), nil })
	if err != nil {
		return About{}, Frame{}, err
	}
	t.advance()
	if t.frames == nil {
		return About{}, Frame{}, t.err
	}
	return t.about, t.seenBy(0, t.frames[0]), nil
}

func open(language engine.Language, start starter) (*Table, error) {
	t := &Table{start: start}
	if err := t.restart(language, nil); err != nil {
		return nil, err
	}
	return t, nil
}

// restart goes back to the start of the game, with some answers to replay.
func (t *Table) restart(language engine.Language, script []answer) error {
	h := &history{language: language, deadline: time.Now().Add(longestRound)}
	match, err := t.start(engine.Setup{Listen: h.listen, Language: language, Hurry: h.mustStop})
	if err != nil {
		return err
	}
	h.match, h.scenario, h.people = match, match.Game().Scenario(), match.People()
	h.hasSecrets = h.people != nil && h.scenario.Secrets
	t.history, t.script, t.status, t.pending = h, script, engine.Playing, nil
	if start, _ := match.Result(); start.Rounds > 0 { // a saved game is first shown as it stands
		h.endFrame()
	}
	return nil
}

// SetLanguage has the whole game told in a language, from the next [Table.PlayOn].
func (t *Table) SetLanguage(language engine.Language) error {
	if language == t.language {
		return nil
	}
	return t.restart(language, slices.Concat(t.answers, t.script))
}

// Rewind forgets the answers that were given after a frame. The frames are then played again by [Table.PlayOn].
func (t *Table) Rewind(frame int) error {
	if !t.hasFrame(frame) {
		return text.Refuse(text.BadRequest)
	}
	t.solution = nil
	return t.restart(t.language, slices.Clone(t.answers[:t.frames[frame].answers]))
}

// PlayOn plays for a short while, for a viewer who has some frames already. It stops early at a question, at the end,
// or once it is well ahead of that viewer.
func (t *Table) PlayOn(ctx context.Context, framesSeen int) {
	began := time.Now()
	for t.isPlaying() && ctx.Err() == nil {
		if len(t.frames)-framesSeen >= framesAhead || time.Since(began) > playingTime {
			return
		}
		t.advance()
	}
}

// isPlaying tells whether the game can go on without anybody's answer.
func (t *Table) isPlaying() bool { return t.status == engine.Playing && t.err == nil }

// advance plays a round, or up to a question. If the script has the answer to that question, it gives it.
func (t *Table) advance() {
	t.advances++
	t.deadline = time.Now().Add(longestRound)
	status, err := t.match.Advance()
	t.status, t.err = status, cmp.Or(t.err, err)
	if t.err != nil || status == engine.Playing && !t.scenario.Turnless { // the last turn has ended its own frame
		return
	}
	isScripted := status == engine.Deciding && len(t.script) > 0
	if !isScripted || t.solution == nil { // a solution does not pause at its questions
		t.endFrame()
	}
	if isScripted {
		err = t.give(t.script[0])
		t.script = t.script[1:]
	} else {
		t.pending, err = t.match.Pending()
	}
	t.err = cmp.Or(t.err, err)
}

// Answer settles the open question of a seat. Seats that decide together may answer in any order. After each answer,
// no question is open until [Table.PlayOn] has been called.
func (t *Table) Answer(seat int, id string) error {
	if !slices.Contains(t.Waiting(), seat) {
		return ErrBadAnswer
	}
	return t.give(answer{seat, id})
}

func (t *Table) give(a answer) error {
	t.deadline = time.Now().Add(longestRound) // a search may be deciding together with this seat
	err := t.match.AnswerAs(a.seat, a.id)
	_, isInFiles := errors.AsType[*engine.Error](err) // the answer was taken, and the next advance reports this fault
	if err != nil && !isInFiles {
		return ErrBadAnswer
	}
	t.answers, t.status, t.pending = append(t.answers, a), engine.Playing, nil
	return nil
}

// IsPlayed tells whether a person has answered.
func (t *Table) IsPlayed() bool { return len(t.peoplesAnswers()) > 0 }

// peoplesAnswers includes those that are yet to be replayed. A solution's moves are nobody's.
func (t *Table) peoplesAnswers() []answer {
	if t.solution != nil {
		return nil
	}
	return slices.Concat(t.answers, t.script)
}

// People lists the seats that people have.
func (t *Table) People() []int { return t.people }

// Frames counts the frames that have been played.
func (t *Table) Frames() int { return len(t.frames) }

func (t *Table) hasFrame(index int) bool { return index >= 0 && index < len(t.frames) }

// Summary is enough to recognise a game in a list.
type Summary struct {
	Title string `json:"title"`
	Seed  int64  `json:"seed"`
	Round int    `json:"round"`
}

// Summary describes the game. There is none before the first frame.
func (t *Table) Summary() (summary Summary, ok bool) {
	if t.frames == nil {
		return Summary{}, false
	}
	return Summary{t.about.Title, t.about.Seed, t.frames[len(t.frames)-1].Round}, true
}
