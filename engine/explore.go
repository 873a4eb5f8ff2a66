package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/model"
	"amrules/engine/internal/words"
)

// The states that wait to be explored may take this much memory.
const explorerMiB = 1024

// explorer takes one match back and forth between the states of a puzzle.
type explorer struct {
	*Match
	puzzle    SolveOptions
	positions *compile.Positions
	seen      map[string]int
	waiting   []machine.Snapshot
	bytes     int
	key       []byte
	streams   []int64 // as set-up left them
}

func (g *Game) explorer(puzzle SolveOptions, pastGoal bool) (*explorer, error) {
	if problem := g.unsolvable(); problem != nil {
		return nil, failureOf(problem)
	}
	r := recipe{Options: g.options, pastGoal: pastGoal}
	r.Rounds, r.Explain = math.MaxInt, false
	game, err := g.reload(r)
	if err != nil {
		return nil, err
	}
	puzzle.Limit = cmp.Or(max(0, puzzle.Limit), DefaultStates)
	e := &explorer{Match: game.Start(Setup{Controlled: []int{1}}), puzzle: puzzle, positions: game.fast.Positions(), seen: map[string]int{}}
	return e, e.begin()
}

func (e *explorer) begin() error {
	e.Restart(e.puzzle.Seed)
	e.machine.AskAlways, e.streams = true, nil
	return e.toQuestion()
}

// toQuestion plays up to the next choice, or to the end.
func (e *explorer) toQuestion() error {
	const patience = 100_000
	for range patience {
		reason, problem := e.machine.Run()
		if problem == nil {
			problem = e.watchChance()
		}
		switch {
		case problem != nil:
			return e.failure(problem)
		case reason == machine.Asking:
			e.status = Deciding
			return nil
		case reason == machine.Over:
			e.status = Over
			return nil
		}
	}
	return failureOf(diag.NeverAsks.At(diag.Span{}, words.Count(patience)))
}

// watchChance notes the streams of chance once set-up is over or has asked something, and refuses any later draw.
func (e *explorer) watchChance() *diag.Problem {
	first := e.streams == nil
	for i, stream := range e.game.model.Streams {
		slot := e.game.teller.Layout.Of(stream.State)
		if !stream.State.Global {
			slot += int(e.player(0))
		}
		switch {
		case first:
			e.streams = append(e.streams, e.machine.Mem[slot])
		case stream.State == e.game.model.Seat.Choices: // it only serves the suggestions
			e.machine.Mem[slot] = e.streams[i]
		case e.machine.Mem[slot] != e.streams[i]:
			return diag.ChanceInPlay.At(stream.At)
		}
	}
	return nil
}

func (e *explorer) won() bool {
	return e.status == Over && e.game.model.Ends[e.global(e.game.model.Clock.End)].Goal
}

// explore tries every choice of every state, nearest first, while visit says so. The match then stands just after that
// choice; its edge leads to -1 if the game is over.
func (e *explorer) explore(ctx context.Context, visit func(Edge) bool) error {
	if _, err := e.number(); err != nil {
		return err
	}
	for from := 0; len(e.waiting) > 0; from++ {
		snapshot := e.waiting[0]
		e.waiting[0], e.waiting, e.bytes = machine.Snapshot{}, e.waiting[1:], e.bytes-8*snapshot.Words()
		for i := int64(0); ; i++ {
			e.machine.Restore(snapshot, e.positions.Slots)
			option, more := e.option(i)
			if !more {
				break
			}
			edge := Edge{From: from, To: -1, Choice: Option{ID: e.optionID(option)}}
			edge.Choice.Label = Text(e.game.teller.Value(e.machine, option, e.machine.Question.Step.Result().Type))
			e.machine.Answer(option)
			err := cmp.Or(ctx.Err(), e.toQuestion())
			if err == nil && e.status != Over {
				edge.To, err = e.number()
			}
			if err != nil || !visit(edge) {
				return err
			}
		}
	}
	return nil
}

// option gives the pending question's options one by one, none being the last.
func (e *explorer) option(i int64) (word int64, more bool) {
	q := e.machine.Question
	count := max(0, q.High-q.Low+1)
	if q.Step.Choice.Form == model.OneOf {
		count = int64(machine.Len(q.Options))
	}
	switch {
	case i >= count:
		return model.Nil, i == count && q.Step.Choice.Optional
	case q.Step.Choice.Form == model.OneOf:
		return e.machine.Items(q.Options)[i], true
	case q.Step.Choice.Form == model.YesOrNo:
		return 1 - i, true
	}
	return q.Low + i, true
}

// number gives the index of the state that the match is in. A new one is kept, to be explored.
func (e *explorer) number() (int, error) {
	const overhead = 200 // of a snapshot and of an entry in a map
	e.key = e.positions.Append(e.key[:0], e.machine)
	index, known := e.seen[string(e.key)]
	switch {
	case known:
		return index, nil
	case len(e.seen) == e.puzzle.Limit:
		return 0, failureOf(diag.TooManyStates.At(diag.Span{}, words.Count(len(e.seen))))
	case e.bytes > explorerMiB<<20:
		return 0, failureOf(diag.StatesTooLarge.At(diag.Span{}, words.Count(len(e.seen)), words.Count(explorerMiB)))
	}
	snapshot := e.machine.Snapshot(e.positions.Slots)
	index, e.waiting, e.bytes = len(e.seen), append(e.waiting, snapshot), e.bytes+8*snapshot.Words()+len(e.key)+overhead
	e.seen[string(e.key)] = index
	return index, nil
}

// state names the position in the rules' words, or else by the values of the results.
func (e *explorer) state() (state Text, err error) {
	if template := e.game.model.Position; template != nil {
		err = e.inspect(func(l *look) { state = l.render(template, e.player(0)) })
		return state, err
	}
	result, err := e.Result()
	if err != nil {
		return state, err
	}
	var en, fr []string
	for _, value := range slices.Concat(result.Players[0].Values, result.Values) {
		en, fr = append(en, value.Label.En+" "+value.Value.Format(English)), append(fr, value.Label.Fr+" "+value.Value.Format(French))
	}
	return Text{strings.Join(en, "; "), strings.Join(fr, " ; ")}, nil
}
