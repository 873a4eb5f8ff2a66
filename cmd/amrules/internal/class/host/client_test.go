package host

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"

	"amrules/cmd/amrules/internal/class"
	"amrules/engine"
)

// room calls a class as its pages do.
type room struct {
	testing.TB
	*Server
	config Config
	base   string
	client *http.Client
	keys   []string // of the students, in the order in which they joined
}

func open(t testing.TB, config class.Config) *room {
	t.Helper()
	if config.Seed == 0 {
		config.Seed = 7
	}
	r := &room{TB: t, client: &http.Client{Transport: &http.Transport{}}}
	r.config = Config{Listen: "127.0.0.1:0", Store: filepath.Join(t.TempDir(), "test.class"), Class: config}
	r.start()
	return r
}

// own is a scenario of the test's own.
func own(text string) class.Config {
	files := fstest.MapFS{"own.toml": {Data: []byte(text)}}
	return class.Config{Profile: "own.toml", Options: engine.Options{Files: files}}
}

func (r *room) start() {
	r.Helper()
	server, err := Start(r.config)
	if err != nil {
		r.Fatal(err)
	}
	r.Server, r.base = server, server.places.own()
	r.Cleanup(func() { _ = r.close(server) })
}

func (r *room) close(server *Server) error {
	r.client.CloseIdleConnections()
	return server.Close()
}

func (r *room) restart() {
	r.Helper()
	if err := r.close(r.Server); err != nil {
		r.Fatal(err)
	}
	r.start()
}

// request is a POST if it has a body.
func request(base, key, route, body string) *http.Request {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	req, _ := http.NewRequest(method, base+apiPrefix+route, bytes.NewReader([]byte(body)))
	if key != "" {
		req.Header.Set("Authorization", "Bearer "+key)
	}
	return req
}

func do(client *http.Client, req *http.Request) (status int, reply []byte, err error) {
	response, err := client.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	reply, err = io.ReadAll(response.Body)
	return response.StatusCode, reply, err
}

// expect makes a call that must get a status.
func (r *room) expect(status int, key, route, body string) []byte {
	r.Helper()
	got, reply, err := do(r.client, request(r.base, key, route, body))
	if err != nil || got != status {
		r.Fatalf("%s %s: got %d %s %v, want %d", route, body, got, reply, err, status)
	}
	return reply
}

func decode[Reply any](t testing.TB, data []byte) (reply Reply) {
	t.Helper()
	if err := json.Unmarshal(data, &reply); err != nil {
		t.Fatalf("%v in %s", err, data)
	}
	return reply
}

func (r *room) order(route, body string) { r.Helper(); r.expect(200, r.TeacherKey(), route, body) }
func (r *room) read(route string) []byte { r.Helper(); return r.expect(200, r.TeacherKey(), route, "") }

func (r *room) overview() overview { r.Helper(); return decode[overview](r, r.read("class")) }

func joining(code, name string) string {
	body, _ := json.Marshal(map[string]string{"code": code, "name": name})
	return string(body)
}

func (r *room) join(names ...string) {
	r.Helper()
	for _, name := range names {
		r.keys = append(r.keys, decode[class.Joined](r, r.expect(200, "", "join", joining(r.Code(), name))).Key)
	}
}

func (r *room) seatAll(students int) {
	r.Helper()
	for i := range students {
		r.join("Student " + strconv.Itoa(i+1))
	}
	r.order("start", "{}")
}

// seen is what a program reads of its seat.
type seen struct {
	Version           int64
	State             string
	Play, Table, Seat int
	Values            map[string]any
	Question          *asked
	Paused, Bot       bool
	Seconds           int
}

type asked struct {
	ID             int64
	Options        []string
	Suggested      string
	Roll, Together bool
}

// pick answers in a way that depends only on the seat and the question.
func (s seen) pick() string {
	return s.Question.Options[(int(s.Question.ID)+s.Seat+s.Table)%len(s.Question.Options)]
}

func answering(id int64, answer string) string {
	return fmt.Sprintf(`{"question": %d, "answer": %q}`, id, answer)
}

func (r *room) seat(student int) seen {
	r.Helper()
	return decode[seen](r, r.expect(200, r.keys[student], "seat", ""))
}

// playOn has the students answer in turn, until none has a question or most answers have been given.
func (r *room) playOn(most int, choose func(seen) string) {
	r.Helper()
	for answered := true; answered; {
		answered = false
		for i, key := range r.keys {
			if s := r.seat(i); s.Question != nil && most > 0 {
				r.expect(200, key, "answer", answering(s.Question.ID, choose(s)))
				answered, most = true, most-1
			}
		}
	}
}

const toTheEnd = 1 << 30
