package host

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"amrules/cmd/amrules/internal/class"
)

const loadTime = 8 * time.Second // of each benchmark, at most

// BenchmarkLoad has a crowd call a server in another process as their pages do, with the teacher's page open. Run it
// with -benchtime 1x. It reports the time from when a table's last answer is sent to when a student has the next
// question, and the most memory that the server has held.
//
// Students think for up to a second, which is far less than people do. In a "rush" they do not think at all: the
// processor is then saturated, and the times measure the queue.
func BenchmarkLoad(b *testing.B) {
	for _, load := range []struct {
		profile         string
		students, table int
	}{{"public-goods", 1000, 0}, {"socialiste", 300, 0}, {"market", 300, 300}} {
		for name, thinking := range map[string]time.Duration{"paced": time.Second, "rush": 1} {
			b.Run(fmt.Sprintf("%s/%s-%d", name, load.profile, load.students), func(b *testing.B) {
				for range b.N {
					bear(b, class.Config{Profile: load.profile, Table: load.table, Seed: 1}, load.students, thinking)
				}
			})
		}
	}
}

// stopwatch times the questions of all the tables.
type stopwatch struct {
	mu    sync.Mutex
	sent  map[step]time.Time // when the last answer of each was sent
	waits []time.Duration
}

// step is the questions that are open at once at a table. Those that are asked together have the same ID for every
// student. The others come one at a time, and all count as step 0.
type step struct {
	table int
	id    int64
}

func (w *stopwatch) asked(s seen) step {
	now, before := step{table: s.Table}, step{table: s.Table}
	if s.Question.Together {
		now.id, before.id = s.Question.ID, s.Question.ID-1
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if sent, found := w.sent[before]; found {
		w.waits = append(w.waits, time.Since(sent))
	}
	return now
}

func (w *stopwatch) answering(at step) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sent[at] = time.Now()
}

func bear(b *testing.B, scenario class.Config, students int, thinking time.Duration) {
	b.Helper()
	p := spawn(b, Config{Listen: "127.0.0.1:0", Store: filepath.Join(b.TempDir(), "load.class"), Class: scenario})
	r := p.enrol(b, students)
	r.expect(200, p.key, "start", "{}")
	ctx, cancel := context.WithTimeout(b.Context(), loadTime)
	defer cancel()
	call := func(key, route, body string, reply *seen) bool {
		status, data, err := do(r.client, request(p.base, key, route, body).WithContext(ctx))
		if ctx.Err() == nil && (err != nil || status != 200) {
			b.Errorf("%s: %d %s %v", route, status, data, err)
		}
		*reply = seen{}
		return err == nil && status == 200 && json.Unmarshal(data, reply) == nil
	}

	watch := &stopwatch{sent: map[step]time.Time{}}
	var all sync.WaitGroup
	all.Go(func() {
		for s, answers := (seen{}), true; answers && s.State != "over"; {
			answers = call(p.key, fmt.Sprint("class?after=", s.Version), "", &s)
		}
	})
	for _, key := range r.keys {
		all.Go(func() {
			for s := (seen{}); s.State != "over" && call(key, fmt.Sprint("seat?view=1&after=", s.Version), "", &s); {
				if s.Question == nil {
					continue
				}
				at := watch.asked(s)
				time.Sleep(rand.N(thinking))
				watch.answering(at)
				call(key, "answer", answering(s.Question.ID, s.pick()), &seen{})
			}
		})
	}
	all.Wait()

	waits := slices.Sorted(slices.Values(watch.waits))
	if len(waits) == 0 {
		b.Fatal("no table got to a second question")
	}
	b.ReportMetric(float64(len(waits)), "questions")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid)) // only Linux has it
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
		kilobytes, _ := strconv.Atoi(string(peak[1]))
		b.ReportMetric(float64(kilobytes)/1000, "server-MB")
	}
	r.client.CloseIdleConnections()
	_ = p.input.Close()
	must(b, p.Wait())
	b.ReportMetric((p.ProcessState.UserTime() + p.ProcessState.SystemTime()).Seconds(), "server-CPU-s")
}
