package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/cmd/amrules/internal/web"
)

const (
	apiPrefix = "/api/v1/"
	// overviewPause keeps a large class, in which something changes all the time, from flooding the teacher's page.
	overviewPause = 150 * time.Millisecond
)

// order is the body of any of the teacher's simple actions.
type order struct {
	Student, Table, Seat, Seconds int
	Name, Address                 string
	Paused, Bot, Locked           bool
}

// routes are described in web/types/class.d.ts.
func (s *Server) routes() http.Handler {
	mux, room := http.NewServeMux(), s.class
	mux.HandleFunc("GET /{$}", s.page("student"))
	mux.HandleFunc("GET /teacher", s.page("teacher"))
	mux.HandleFunc("GET /projector", s.page("projector"))
	mux.HandleFunc("GET "+web.Prefix, web.ServeAsset)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.refuse(w, r, class.ErrNotFound) })

	route := func(method, name string, who role, handle func(http.ResponseWriter, call) error) {
		mux.Handle(method+" "+apiPrefix+name, s.allow(who, handle))
	}
	route("POST", "join", forAnyone, replying(s.join))
	route("GET", "seat", forStudent, polling(s, s.seat))
	route("POST", "answer", forStudent, taking(s.answer))
	route("GET", "rules", forStudent|forTeacher, replying(func(call) (class.Rules, error) { return room.Rules() }))

	for name, handle := range map[string]func(http.ResponseWriter, call) error{
		"class":     polling(s, s.overview),
		"projector": polling(s, s.projection),
		"table":     polling(s, s.watch),
		"scenarios": replying(func(call) (class.Catalogue, error) { return room.Scenarios(), nil }),
		"params":    replying(func(c call) (class.Params, error) { return room.Params(c.URL.Query().Get("scenario")) }),
		"debrief":   replying(func(call) (class.Debrief, error) { return room.Debrief(), nil }),
		"results":   replying(s.results),
		"data.csv":  s.download,
		"data.xlsx": s.download,
	} {
		route("GET", name, forTeacher, handle)
	}

	route("POST", "prepare", forTeacher, taking(func(_ call, next class.Preparation) error {
		return room.Prepare(next)
	}))
	for name, act := range map[string]func(order) error{
		"start":   func(order) error { return room.Start() },
		"stop":    func(order) error { return room.Stop() },
		"erase":   func(order) error { return s.erase() },
		"rename":  func(o order) error { return room.Rename(o.Student, o.Name) },
		"remove":  func(o order) error { return room.Remove(o.Student) },
		"pause":   func(o order) error { return room.Pause(o.Paused) },
		"limit":   func(o order) error { return room.Limit(o.Seconds) },
		"lock":    func(o order) error { return room.Lock(o.Locked) },
		"bot":     func(o order) error { return room.Lend(o.Student, o.Bot) },
		"place":   func(o order) error { return room.Place(o.Student, o.Table, o.Seat) },
		"address": func(o order) error { return s.setAddress(o.Address) },
	} {
		route("POST", name, forTeacher, taking(func(_ call, o order) error { return act(o) }))
	}
	return mux
}

func (s *Server) page(view string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = web.ClassPage{Language: string(s.class.Language()), View: view}.Write(w) // the browser may have gone
	}
}

func (s *Server) join(c call) (class.Joined, error) {
	body, err := bodyOf[struct{ Code, Name, Token string }](c)
	if err != nil {
		return class.Joined{}, err
	}
	from := s.guesses.of(remoteOf(c.Request))
	if err := from.holdBack(); err != nil {
		return class.Joined{}, err
	}
	joined, err := s.class.Join(body.Code, body.Name, body.Token)
	if errors.Is(err, class.ErrWrongCode) {
		from.noteWrongCode()
	}
	return joined, err
}

func (s *Server) seat(ctx context.Context, c call, after int64) (class.Seat, error) {
	return s.class.Seat(ctx, c.student, after, c.URL.Query().Get("view") == "1")
}

type answer struct {
	Question json.Number
	Answer   json.RawMessage // a program may send a number bare
}

func (s *Server) answer(c call, body answer) error {
	question, err := body.Question.Int64()
	if err != nil || body.Answer == nil {
		return class.ErrBadRequest
	}
	return s.class.Answer(c.student, question, jsonout.Answer(string(body.Answer)))
}

type overview struct {
	class.Overview
	welcome
	Addresses []string `json:"addresses"`
}

func (s *Server) overview(ctx context.Context, _ call, after int64) (overview, error) {
	if after >= 0 {
		time.Sleep(overviewPause)
	}
	seen, err := s.class.Overview(ctx, after)
	reply := overview{Overview: seen, welcome: s.welcome()}
	isShown := func(address string) bool { return address == reply.Address }
	reply.Addresses = slices.DeleteFunc(slices.Clone(s.places.all()), isShown)
	return reply, err
}

type projection struct {
	class.Projection
	welcome
}

func (s *Server) projection(ctx context.Context, c call, after int64) (projection, error) {
	seen, err := s.overview(ctx, c, after)
	return projection{seen.Projected(), seen.welcome}, err
}

func (s *Server) watch(ctx context.Context, c call, after int64) (class.Spectacle, error) {
	number, err := c.number("table", 1)
	if err != nil {
		return class.Spectacle{}, err
	}
	return s.class.Watch(ctx, int(number), after)
}

func (s *Server) results(c call) (class.Results, error) {
	number, err := c.number("play", 0)
	if err != nil {
		return class.Results{}, err
	}
	return s.class.Results(int(number))
}

func (s *Server) download(w http.ResponseWriter, c call) error {
	var file bytes.Buffer
	table := sheet.NewCSV(&file, s.class.Language(), false)
	if path.Ext(c.URL.Path) == ".xlsx" {
		table = sheet.NewWorkbook(&file)
	}
	s.class.WriteData(table)
	if err := table.Close(); errors.Is(err, sheet.ErrTooLarge) {
		return errTooManyRows
	} else if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", "attachment") // the page names it
	_, _ = file.WriteTo(w)                              // the browser may have gone
	return nil
}
