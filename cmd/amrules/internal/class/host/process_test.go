package host

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"amrules/cmd/amrules/internal/class"
	"amrules/engine"
)

// With this variable, the test program is a server of the Config that it holds, until its input is closed.
const serverVariable = "AMRULES_TEST_CLASS"

func TestMain(m *testing.M) {
	if os.Getenv(serverVariable) == "" {
		os.Exit(m.Run())
	}
	var config Config
	_ = json.Unmarshal([]byte(os.Getenv(serverVariable)), &config)
	server, err := Start(config)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	if profile, err := os.Create(os.Getenv(serverVariable + "_PROFILE")); err == nil {
		_ = pprof.StartCPUProfile(profile)
		defer pprof.StopCPUProfile()
	}
	fmt.Println(server.Address(), server.Code(), server.TeacherKey())
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = server.Close()
}

// process is a server that can be killed.
type process struct {
	*exec.Cmd
	input           io.Closer
	base, code, key string
}

func spawn(t testing.TB, config Config) *process {
	t.Helper()
	encoded, _ := json.Marshal(config)
	p := &process{Cmd: exec.Command(os.Args[0])}
	p.Env, p.Stderr = append(os.Environ(), serverVariable+"="+string(encoded)), os.Stderr
	p.input, _ = p.StdinPipe()
	output, _ := p.StdoutPipe()
	must(t, p.Start())
	t.Cleanup(p.kill)
	_, err := fmt.Fscanln(bufio.NewReader(output), &p.base, &p.code, &p.key)
	must(t, err)
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// enrol has some students join, and gives a room that calls the process.
func (p *process) enrol(t testing.TB, students int) *room {
	t.Helper()
	r := &room{TB: t, base: p.base, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2 * students}}}
	for i := range students {
		reply := r.expect(200, "", "join", joining(p.code, "Student "+strconv.Itoa(i+1)))
		r.keys = append(r.keys, decode[class.Joined](t, reply).Key)
	}
	return r
}

// playThroughCrashes kills the server each time that a random number of answers have been acknowledged, while others
// are on their way. It gives the results and the data.
func playThroughCrashes(t *testing.T, scenario class.Config, crashes int) (records []byte, killed int) {
	t.Helper()
	config := Config{Listen: "127.0.0.1:0", Store: filepath.Join(t.TempDir(), "test.class"), Class: scenario}
	p := spawn(t, config)
	r := p.enrol(t, 10)
	r.expect(200, p.key, "start", "{}")
	acknowledged := make([]int64, len(r.keys)) // each student's last question
	for ; ; killed++ {
		var left atomic.Int32
		if killed < crashes {
			left.Store(1 + rand.Int32N(16))
		}
		var students sync.WaitGroup
		for i, key := range r.keys {
			students.Go(func() {
				for s := (seen{}); s.State != "over"; {
					status, reply, err := do(r.client, request(p.base, key, fmt.Sprint("seat?after=", s.Version), ""))
					if s = (seen{}); err != nil {
						return
					}
					isRead := status == 200 && json.Unmarshal(reply, &s) == nil
					if !isRead || s.Question != nil && s.Question.ID <= acknowledged[i] {
						t.Errorf("after question %d was acknowledged: %d %s", acknowledged[i], status, reply)
						return
					}
					if s.Question == nil {
						continue
					}
					answer := request(p.base, key, "answer", answering(s.Question.ID, s.pick()))
					if status, _, _ = do(r.client, answer); status != 200 {
						return
					}
					acknowledged[i] = s.Question.ID
					if left.Add(-1) == 0 {
						time.Sleep(rand.N(time.Millisecond))
						_ = p.Process.Kill()
					}
				}
			})
		}
		students.Wait()
		if killed == crashes || left.Load() > 0 {
			r.base = p.base
			return append(r.expect(200, p.key, "results", ""), r.expect(200, p.key, "data.csv", "")...), killed
		}
		p.kill()
		p = spawn(t, config)
	}
}

func TestAServerThatIsKilledLosesNothing(t *testing.T) {
	t.Parallel()
	for _, profile := range []string{"public-goods", "socialiste"} {
		t.Run(profile, func(t *testing.T) {
			t.Parallel()
			const crashes = 6
			scenario := class.Config{Profile: profile, Seed: 3, Options: engine.Options{Rounds: 12}}
			want, _ := playThroughCrashes(t, scenario, 0)
			got, killed := playThroughCrashes(t, scenario, crashes)
			if !bytes.Equal(got, want) || killed < crashes/2 || bytes.Count(got, []byte(`"end":"round_limit"`)) != 3 {
				t.Errorf("after %d crashes, got\n%s\nwant\n%s", killed, got, want)
			}
		})
	}
}

func TestASecondProcessIsRefused(t *testing.T) {
	t.Parallel()
	config := Config{Listen: "127.0.0.1:0", Store: filepath.Join(t.TempDir(), "test.class"), Class: publicGoods(1)}
	spawn(t, config)
	if _, err := Start(config); err == nil || !strings.Contains(err.Error(), "already running") {
		t.Errorf("got %v", err)
	}
}
