package state

import (
	"fmt"
	"slices"
	"strconv"

	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// Question is a decision or a roll that waits for its answer. All that concerns one question hangs on this type and
// not on the state, so it does not matter here how many are open at once.
type Question struct {
	machine.Question
	State *State
}

// Question gives the one that the machine has stopped at.
func (s *State) Question() Question { return Question{s.Machine.Question, s} }

// IsRoll tells the roll of a die from a decision.
func (q Question) IsRoll() bool { return q.Step.Verb != model.Choose }

// IsSealed tells a decision that its player makes together with others.
func (q Question) IsSealed() bool { return !q.IsRoll() && q.Step.Choice.Stage == model.Sealed }

func (q Question) asksNumber() bool {
	return q.Step.Choice == nil || q.Step.Choice.Form == model.Number
}

// ID names an answer in the same way in every language.
func (q Question) ID(answer int64) string {
	return q.State.Game.Teller.ID(q.State.Machine, answer, q.Step.Result().Type)
}

// Name names an answer for people.
func (q Question) Name(answer int64) words.Text {
	return q.State.Game.Teller.Value(q.State.Machine, answer, q.Step.Result().Type)
}

// Answers lists the answers to offer. Of many numbers, it gives only a few.
func (q Question) Answers() (answers []int64) {
	switch {
	case q.asksNumber():
		answers = q.someNumbers()
	case q.Step.Choice.Form == model.OneOf:
		answers = slices.Clone(q.State.Machine.Items(q.Options))
	default:
		return []int64{1, 0}
	}
	if q.Step.Choice != nil && q.Step.Choice.Optional {
		answers = append(answers, model.Nil)
	}
	return answers
}

// someNumbers gives all of a short range. Of a long one, it gives the ends, the suggested number, and some in between
// that are further and further apart.
func (q Question) someNumbers() (numbers []int64) {
	const few = 20
	width := q.High - q.Low
	for step := int64(0); step <= width && len(numbers) < few; step++ {
		numbers = append(numbers, q.Low+step)
		if width >= few {
			step = max(10, 3*step) - 1
		}
	}
	if width >= 0 {
		numbers = append(numbers, q.High)
	}
	if width >= 0 && !q.State.Game.Model.NoHints {
		numbers = append(numbers, max(q.Suggested, q.Low))
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// AnswerAt gives every legal answer to a decision in turn, `none` being the last.
func (q Question) AnswerAt(i int64) (answer int64, exists bool) {
	choice, count := q.Step.Choice, max(0, q.High-q.Low+1)
	if choice.Form == model.OneOf {
		count = int64(machine.Len(q.Options))
	}
	switch {
	case i >= count:
		return model.Nil, i == count && choice.Optional
	case choice.Form == model.OneOf:
		return q.State.Machine.Items(q.Options)[i], true
	case choice.Form == model.YesOrNo:
		return 1 - i, true
	}
	return q.Low + i, true
}

// AnswerOf gives the answer that has an ID. Its error is the caller's own.
func (q Question) AnswerOf(id string) (int64, error) {
	number, err := strconv.ParseInt(id, 10, 64)
	if err == nil && q.asksNumber() && q.Low <= number && number <= q.High {
		return number, nil
	}
	for _, answer := range q.Answers() {
		if q.ID(answer) == id {
			return answer, nil
		}
	}
	return 0, NotAnOption(id)
}

// NotAnOption is the error of an answer that a decision does not allow.
func NotAnOption(id string) error {
	return fmt.Errorf("engine: %q is not an option of this decision", id)
}
