package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// role says whose key opens a route.
type role int

const (
	forAnyone  role = 0
	forStudent role = 1 << iota
	forTeacher
)

// call is a request whose key has been checked.
type call struct {
	*http.Request
	student int // the ID; 0 for the teacher
}

// allow lets through only those who have a role.
func (s *Server) allow(who role, handle func(http.ResponseWriter, call) error) http.HandlerFunc {
	checked := func(w http.ResponseWriter, r *http.Request) error {
		if s.erasing.Load() {
			return errErased
		}
		if who == forAnyone {
			return handle(w, call{Request: r})
		}
		id, err := s.identify(r, who)
		if err != nil {
			return err
		}
		leave, err := s.admit(r.Context(), id)
		if err != nil {
			return err
		}
		defer leave()
		return handle(w, call{r, id})
	}
	return func(w http.ResponseWriter, r *http.Request) {
		if err := checked(w, r); err != nil {
			s.refuse(w, r, err)
		}
	}
}

func (s *Server) identify(r *http.Request, who role) (student int, err error) {
	scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch {
	case !strings.EqualFold(scheme, "Bearer") || key == "":
		return 0, errNoKey
	case who&forTeacher != 0 && s.class.IsTeacher(key):
		return 0, nil
	case who&forStudent != 0:
		return s.class.Identify(key)
	}
	return 0, class.ErrWrongKey
}

// replying sends what an operation gives, as JSON.
func replying[Reply any](operation func(call) (Reply, error)) func(http.ResponseWriter, call) error {
	return func(w http.ResponseWriter, c call) error {
		reply, err := operation(c)
		if err != nil {
			return err
		}
		return send(w, http.StatusOK, reply)
	}
}

// taking reads the body of an action, which has nothing to reply.
func taking[Body any](action func(call, Body) error) func(http.ResponseWriter, call) error {
	return replying(func(c call) (struct{}, error) {
		body, err := bodyOf[Body](c)
		if err != nil {
			return struct{}{}, err
		}
		return struct{}{}, action(c, body)
	})
}

func bodyOf[Body any](c call) (body Body, err error) {
	data, err := io.ReadAll(c.Body)
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return body, errTooLarge
	case err != nil, len(data) > 0 && json.Unmarshal(data, &body) != nil:
		return body, class.ErrBadRequest
	}
	return body, nil
}

// number reads a whole number from the query, or gives a default.
func (c call) number(name string, otherwise int64) (int64, error) {
	typed := c.URL.Query().Get(name)
	if typed == "" {
		return otherwise, nil
	}
	n, err := strconv.ParseInt(typed, 10, 64)
	if err != nil {
		return 0, class.ErrBadRequest
	}
	return n, nil
}

// polling is for an operation that can wait for a version later than the caller's.
func polling[Reply any](
	s *Server, operation func(ctx context.Context, c call, after int64) (Reply, error),
) func(http.ResponseWriter, call) error {
	return replying(func(c call) (reply Reply, err error) {
		after, err := c.number("after", -1)
		if err != nil {
			return reply, err
		}
		ctx, cancel := context.WithTimeout(c.Context(), longestWait)
		defer cancel()
		reply, err = operation(ctx, c, after)
		if s.erasing.Load() {
			err = errErased
		}
		return reply, err
	})
}

func send[Reply any](w http.ResponseWriter, status int, reply Reply) error {
	data, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)+1))
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // the caller may have gone
	return nil
}

var statuses = map[string]int{
	"bad-request":  http.StatusBadRequest,
	"no-key":       http.StatusUnauthorized,
	"wrong-key":    http.StatusForbidden,
	"wrong-code":   http.StatusForbidden,
	"removed":      http.StatusForbidden,
	"foreign":      http.StatusForbidden,
	"not-found":    http.StatusNotFound,
	"closed":       http.StatusConflict,
	"paused":       http.StatusConflict,
	"name-taken":   http.StatusConflict,
	"full":         http.StatusConflict,
	"not-now":      http.StatusConflict,
	"erased":       http.StatusGone,
	"too-large":    http.StatusRequestEntityTooLarge,
	"illegal":      http.StatusUnprocessableEntity,
	"bad-name":     http.StatusUnprocessableEntity,
	"bad-scenario": http.StatusUnprocessableEntity,
	"slow-down":    http.StatusTooManyRequests,
	"store":        http.StatusServiceUnavailable,
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	code := "store"
	if refusal, ok := errors.AsType[*class.Refusal](err); ok {
		code = refusal.Code
	}
	if _, notTeacher := s.identify(r, forTeacher); code == "store" && notTeacher != nil {
		err = errNotStored // the cause names a file on the teacher's computer
	}
	switch code {
	case "slow-down":
		w.Header().Set("Retry-After", "1")
	case "no-key":
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	language := cmp.Or(engine.Language(r.URL.Query().Get("lang")), s.class.Language())
	_ = send(w, statuses[code], struct { // it holds only what JSON can
		Code string `json:"code"`
		*text.Problem
	}{code, text.ProblemOf(err, language)})
}
