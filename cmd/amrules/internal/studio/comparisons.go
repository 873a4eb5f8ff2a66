package studio

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

const mostComparisons = 8

// comparison is a simulation. Its findings, rows and error may be read once done is closed.
type comparison struct {
	id     string
	source workspace.Source
	inputs workspace.Inputs
	plan   engine.Simulation
	swept  []string
	notes  map[string]string
	played atomic.Int64
	stop   context.CancelFunc
	done   chan struct{}

	findings *engine.Findings
	rows     []engine.Row
	err      error
}

func (job *comparison) isDone() bool {
	select {
	case <-job.done:
		return true
	default:
		return false
	}
}

// run first waits for earlier comparisons, so that they do not share the cores.
func (job *comparison) run(ctx context.Context, after []*comparison) {
	defer close(job.done)
	for _, earlier := range after {
		select {
		case <-earlier.done:
		case <-ctx.Done():
		}
	}
	job.findings, job.err = engine.Simulate(ctx, job.plan)
	if job.err == nil {
		job.findings.Notes = job.notes
	}
}

// comparisons holds those of all the tabs, the oldest first.
type comparisons struct {
	mutex sync.Mutex
	kept  []*comparison
}

func (all *comparisons) find(id string) *comparison {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if i := slices.IndexFunc(all.kept, func(job *comparison) bool { return job.id == id }); i >= 0 {
		return all.kept[i]
	}
	return nil
}

func (all *comparisons) stop() {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for _, job := range all.kept {
		job.stop()
	}
}

// start runs a comparison in its turn, in place of the last one of the same page.
func (all *comparisons) start(job *comparison, replaced string) error {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	earlier := slices.DeleteFunc(slices.Clone(all.kept), (*comparison).isDone)
	dropped := slices.IndexFunc(all.kept, func(other *comparison) bool { return other.id == replaced })
	if dropped < 0 && len(all.kept) == mostComparisons {
		dropped = slices.IndexFunc(all.kept, (*comparison).isDone)
		if dropped < 0 {
			return text.Refuse(tooManyComparisons)
		}
	}
	if dropped >= 0 {
		all.kept[dropped].stop()
		all.kept = slices.Delete(all.kept, dropped, dropped+1)
	}
	ctx, stop := context.WithCancel(context.Background())
	job.stop, job.done = stop, make(chan struct{})
	all.kept = append(all.kept, job)
	go job.run(ctx, earlier)
	return nil
}
