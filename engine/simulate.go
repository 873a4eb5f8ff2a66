package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"amrules/engine/internal/chance"
	"amrules/engine/internal/stats"
)

// Simulation is many games of one or more scenarios, all under the same seeds. Each is compared with the first.
type Simulation struct {
	Runs  []*Game
	Games int // of each run
	Seed  int64
	Jobs  int // 0 for all cores
	// Shard, from 1, is the part to play out of Shards. With Shards 0, all is played.
	Shard, Shards int
	// Series also gathers what only charts need: figures round by round, and Lorenz curves. A shard always does.
	Series bool
	// Row, if not nil, is called with each game, in order, from one goroutine at a time.
	Row func(Row)
	// Progress, if not nil, is told how many more games have been finished, of all runs. Several goroutines may call it at once.
	Progress func(games int)
}

// Row is one game of a simulation.
type Row struct {
	Run     int   // its index in Runs
	Seed    int64 // plays it again
	End     string
	Metrics []float64 // in the order of [Summary.Metrics]; NaN for one whose condition does not hold
}

// GameError is the first game of a simulation that failed.
type GameError struct {
	Run  int
	Seed int64
	Err  error // an [*Error]
}

func (e *GameError) Error() string {
	return fmt.Sprintf("the game of seed %d failed: %v", e.Seed, e.Err)
}

func (e *GameError) Unwrap() error { return e.Err }

// batch is how many games a core takes at a time.
const batch = 32

// simulator hands out batches of games in order, and takes their rows back in order.
type simulator struct {
	Simulation
	ctx       context.Context
	compileAt time.Time     // when closures have played long enough
	code      []accelerator // for each run
	from, to  int
	next      atomic.Int64
	mutex     sync.Mutex
	turn      *sync.Cond
	delivered int // the first game whose row is still to come
	failure   *GameError
	failedAt  atomic.Int64 // the first game not to play: `to`, or one that failed
}

// Simulate plays the games. The findings do not depend on Jobs. If ctx is cancelled, they are those of the games
// finished so far, and say so. If a game fails, the error is a [*GameError].
func Simulate(ctx context.Context, s Simulation) (*Findings, error) {
	sim, err := newSimulator(ctx, s)
	if err != nil {
		return nil, err
	}
	return sim.run()
}

func newSimulator(ctx context.Context, s Simulation) (*simulator, error) {
	if s.Shards == 0 {
		s.Shard, s.Shards = 1, 1
	} else {
		s.Series = true
	}
	if len(s.Runs) == 0 || s.Games < 1 || s.Shard < 1 || s.Shard > s.Shards {
		return nil, errors.New("engine: a simulation needs a run, a game, and a shard from 1 to Shards")
	}
	if slices.ContainsFunc(s.Runs, func(g *Game) bool { return g.humans() != nil }) {
		return nil, errors.New("engine: a simulation cannot seat a human player")
	}
	share, extra := s.Games/s.Shards, s.Games%s.Shards
	sim := &simulator{Simulation: s, ctx: ctx, from: (s.Shard-1)*share + min(s.Shard-1, extra), to: s.Shard*share + min(s.Shard, extra)}
	sim.turn, sim.delivered = sync.NewCond(&sim.mutex), sim.from
	sim.next.Store(int64(sim.from))
	sim.failedAt.Store(int64(sim.to))
	if s.Jobs < 1 || s.Jobs > runtime.GOMAXPROCS(0) {
		sim.Jobs = runtime.GOMAXPROCS(0)
	}
	sim.compileAt, sim.code = time.Now().Add(warmUp*time.Duration(len(s.Runs))), make([]accelerator, len(s.Runs))
	return sim, nil
}

func (s *simulator) run() (*Findings, error) {
	findings := newFindings(s.Simulation)
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			runs := s.work(findings.data.Runs)
			s.mutex.Lock()
			defer s.mutex.Unlock()
			for i := range runs {
				findings.data.Stats[i].Merge(&runs[i])
			}
		})
	}
	workers.Wait()
	for i := range s.code {
		s.code[i].close()
	}
	if s.failure != nil {
		return nil, s.failure
	}
	findings.data.Interrupted = findings.data.Stats[0].Games < int64(s.to-s.from)
	return findings, nil
}

func (s *simulator) work(described []description) []stats.Run {
	runs, matches := make([]stats.Run, len(s.Runs)), make([]*contestant, len(s.Runs))
	metricPairs, groupPairs := make([][]int, len(s.Runs)), make([][]int, len(s.Runs))
	for i, game := range s.Runs {
		matches[i] = newContestant(game, s.Series)
		metricPairs[i], groupPairs[i] = pairs(described[i].Metrics, described[0].Metrics), pairs(described[i].Groups, described[0].Groups)
	}
	var rows []Row
	for more := true; more && s.ctx.Err() == nil; {
		// A batch once taken is delivered, even if none of it is played: other cores may be waiting behind it.
		first, played := int(s.next.Add(batch))-batch, 0
		more = int64(first+batch) < s.failedAt.Load()
		for game := first; game < first+batch && int64(game) < s.failedAt.Load() && s.playAll(matches, game); game++ {
			played++
			for i, match := range matches {
				sample := &match.sampler.Game
				runs[i].Add(sample)
				if i > 0 {
					runs[i].Compare(sample, &matches[0].sampler.Game, metricPairs[i], groupPairs[i])
				}
				if s.Row != nil {
					rows = append(rows, Row{i, match.setup.Seed, described[i].Ends[sample.End].Name, slices.Clone(sample.Metrics)})
				}
			}
		}
		if s.Progress != nil {
			s.Progress(played * len(matches))
		}
		if s.Row != nil {
			s.deliver(first, rows)
			rows = rows[:0]
		}
	}
	for i, match := range matches {
		s.code[i].played.Add(match.playedNatively)
	}
	return runs
}

// pairs gives, for each thing, the index of its namesake among the others, or -1.
func pairs(things, others []named) []int {
	index := map[string]int{}
	for i, other := range others {
		index[other.Name] = i + 1
	}
	paired := make([]int, len(things))
	for i, thing := range things {
		paired[i] = index[thing.Name] - 1
	}
	return paired
}

// playAll plays one game of every run, and tells whether all were finished.
func (s *simulator) playAll(matches []*contestant, game int) bool {
	seed := chance.GameSeed(s.Seed, game)
	goOn := func() bool { return s.ctx.Err() == nil && int64(game) <= s.failedAt.Load() }
	for run, match := range matches {
		if !match.tried && time.Now().After(s.compileAt) {
			match.accelerate(&s.code[run])
		}
		finished, err := match.play(seed, goOn)
		if err != nil {
			s.fail(game, &GameError{run, seed, err})
		}
		if !finished {
			return false
		}
	}
	return true
}

// fail keeps the earliest failure. The games before it are still played, so it is the same whatever the cores did.
func (s *simulator) fail(game int, failure *GameError) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if int64(game) < s.failedAt.Load() {
		s.failedAt.Store(int64(game))
		s.failure = failure
	}
}

func (s *simulator) deliver(first int, rows []Row) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.delivered != first {
		s.turn.Wait()
	}
	for _, row := range rows {
		s.Row(row)
	}
	s.delivered += batch
	s.turn.Broadcast()
}
