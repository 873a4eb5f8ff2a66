package solve

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"amrules/engine/internal/compile"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/load"
	"amrules/engine/internal/machine"
	"amrules/engine/internal/match"
	"amrules/engine/internal/state"
	"amrules/engine/internal/words"
)

// The states that wait to be explored may take this much memory.
const explorerMiB = 1024

// gameOver is where an edge leads if it ends the game.
const gameOver = -1

// explorer takes one match back and forth between the states of a puzzle.
type explorer struct {
	*state.State
	match     *match.Match // only to start the game: the explorer runs the machine itself
	options   Options
	over      bool
	streams   []int64 // of chance, as set-up left them
	positions *compile.Positions

	seen    map[string]int     // the index of each state, by its key
	waiting []machine.Snapshot // the states still to be explored
	bytes   int                // about what seen and waiting take
	key     []byte
}

func newExplorer(game *load.Game, options Options, pastGoal bool) (*explorer, error) {
	if problem := Obstacle(game); problem != nil {
		return nil, load.Failure(problem)
	}
	recipe := load.Recipe{Options: game.Options, PastGoal: pastGoal}
	recipe.Rounds, recipe.Explain = math.MaxInt, false
	puzzle, err := game.Rebuild(recipe)
	if err != nil {
		return nil, err
	}
	m := match.Start(puzzle, match.Setup{Controlled: []int{1}})
	e := &explorer{State: &m.State, match: m, options: options, positions: puzzle.Fast.Positions(), seen: map[string]int{}}
	return e, e.begin()
}

func (e *explorer) begin() error {
	e.match.Restart(e.options.Seed)
	e.Machine.AskAlways, e.streams = true, nil
	return e.toQuestion()
}

// toQuestion plays up to the next choice, or to the end.
func (e *explorer) toQuestion() error {
	const patience = 100_000
	for range patience {
		reason, problem := e.Machine.Run()
		if problem == nil {
			problem = e.watchChance()
		}
		switch {
		case problem != nil:
			return e.Failure(problem)
		case reason == machine.Asking, reason == machine.Over:
			e.over = reason == machine.Over
			return nil
		}
	}
	return load.Failure(diag.NeverAsks.At(diag.Span{}, words.Count(patience)))
}

// watchChance notes the streams of chance once set-up is over or has asked something, and refuses any later draw.
func (e *explorer) watchChance() *diag.Problem {
	first := e.streams == nil
	for i, stream := range e.Game.Model.Streams {
		slot := e.Game.Layout.Of(stream.State)
		if !stream.State.Global {
			slot += int(e.Player(0))
		}
		switch {
		case first:
			e.streams = append(e.streams, e.Machine.Mem[slot])
		case stream.State == e.Game.Model.Seat.Choices: // it only serves the suggestions
			e.Machine.Mem[slot] = e.streams[i]
		case e.Machine.Mem[slot] != e.streams[i]:
			return diag.ChanceInPlay.At(stream.At)
		}
	}
	return nil
}

func (e *explorer) won() bool { return e.over && e.End().Goal }

func (e *explorer) result() (state.Result, error) { return e.Result(e.options.Seed, e.over) }

// explore tries every choice of every state, nearest first, while visit says so. The match then stands just after that
// choice.
func (e *explorer) explore(ctx context.Context, visit func(Edge) bool) error {
	_, err := e.index()
	if err != nil {
		return err
	}
	for from := 0; len(e.waiting) > 0; from++ {
		snapshot := e.dequeue()
		for i := int64(0); ; i++ {
			e.Machine.Restore(snapshot, e.positions.Slots)
			q := e.Question()
			answer, exists := q.AnswerAt(i)
			if !exists {
				break
			}
			edge := Edge{From: from, To: gameOver, ID: q.ID(answer), Label: q.Name(answer)}
			e.Machine.Answer(answer)
			err := cmp.Or(ctx.Err(), e.toQuestion())
			if err == nil && !e.over {
				edge.To, err = e.index()
			}
			if err != nil {
				return err
			}
			goOn := visit(edge)
			if !goOn {
				return nil
			}
		}
	}
	return nil
}

func (e *explorer) dequeue() machine.Snapshot {
	snapshot := e.waiting[0]
	e.waiting[0] = machine.Snapshot{} // so that its memory can be freed
	e.waiting = e.waiting[1:]
	e.bytes -= 8 * snapshot.Words()
	return snapshot
}

// index gives that of the state that the match is in. A new one is kept, to be explored.
func (e *explorer) index() (int, error) {
	const overhead = 200 // of a snapshot and of an entry in a map
	e.key = e.positions.Append(e.key[:0], e.Machine)
	index, known := e.seen[string(e.key)]
	switch {
	case known:
		return index, nil
	case len(e.seen) == e.options.Limit:
		return 0, load.Failure(diag.TooManyStates.At(diag.Span{}, words.Count(len(e.seen))))
	case e.bytes > explorerMiB<<20:
		return 0, load.Failure(diag.StatesTooLarge.At(diag.Span{}, words.Count(len(e.seen)), words.Count(explorerMiB)))
	}
	snapshot := e.Machine.Snapshot(e.positions.Slots)
	e.waiting = append(e.waiting, snapshot)
	e.bytes += 8*snapshot.Words() + len(e.key) + overhead
	index = len(e.seen)
	e.seen[string(e.key)] = index
	return index, nil
}

// positionName names the position in the rules' words, or else by the values of the results.
func (e *explorer) positionName() (name words.Text, err error) {
	if template := e.Game.Model.Position; template != nil {
		err = e.Read(func(r *state.Reader) { name = r.Render(template, e.Player(0)) })
		return name, err
	}
	result, err := e.result()
	if err != nil {
		return name, err
	}
	var en, fr []string
	for _, measure := range slices.Concat(result.Players[0].Values, result.Values) {
		value := measure.Value.Text()
		en = append(en, measure.Label.En+" "+value.En)
		fr = append(fr, measure.Label.Fr+" "+value.Fr)
	}
	return words.Text{En: strings.Join(en, "; "), Fr: strings.Join(fr, " ; ")}, nil
}
