package table

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Checkpoint is a point in the history of a table. Its zero value is the point at which the table was opened.
type Checkpoint struct {
	advances int
	answers  []answer
}

// LeadsTo tells whether a game went through this point on its way to another.
func (c Checkpoint) LeadsTo(later Checkpoint) bool {
	return c.advances <= later.advances && isPrefix(c.answers, later.answers)
}

// HasAnswersBeyond tells whether people have given answers that a save made at a checkpoint does not hold.
func (t *Table) HasAnswersBeyond(saved Checkpoint) bool {
	return !isPrefix(t.peoplesAnswers(), saved.answers)
}

func isPrefix(start, whole []answer) bool {
	return len(start) <= len(whole) && slices.Equal(start, whole[:len(start)])
}

// SaveAt gives a save of the game as it stood at a frame. If the frame is within a round that only bots play, the save
// is of the end of that round.
func (t *Table) SaveAt(ctx context.Context, frame int) ([]byte, Checkpoint, error) {
	if !t.hasFrame(frame) {
		return nil, Checkpoint{}, text.Refuse(text.BadRequest)
	}
	shown := t.frames[frame]
	point := Checkpoint{shown.advances, slices.Clone(t.answers[:shown.answers])}
	match, err := t.matchAt(ctx, point)
	if err != nil {
		return nil, Checkpoint{}, err
	}
	data, err := match.Save()
	return data, point, err
}

// matchAt gives the table's own match if it is still at a checkpoint, and otherwise replays another up to there.
func (t *Table) matchAt(ctx context.Context, point Checkpoint) (*engine.Match, error) {
	if point.advances == t.advances && len(point.answers) == len(t.answers) && t.err == nil {
		return t.match, nil
	}
	match, err := t.start(engine.Setup{Hurry: func() bool { return ctx.Err() != nil }})
	if err != nil {
		return nil, err
	}
	answers := point.answers
	for range point.advances {
		status, err := match.Advance()
		if status == engine.Deciding && len(answers) > 0 {
			err = match.AnswerAs(answers[0].seat, answers[0].id)
			answers = answers[1:]
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return match, nil
}

// SaveLatest gives a save that holds all the answers so far. It gives nil if the game's rules have failed.
func (t *Table) SaveLatest() ([]byte, error) {
	for t.isPlaying() && len(t.script) > 0 { // it was being replayed
		t.advance()
	}
	if _, gaveUp := errors.AsType[*text.Error](t.err); gaveUp { // the game is sound, and the terminal can go on with it
		match, err := t.matchAt(context.Background(), Checkpoint{t.advances - 1, t.answers})
		if err != nil {
			return nil, err
		}
		return match.Save()
	}
	if t.err != nil {
		return nil, nil
	}
	return t.match.Save()
}
