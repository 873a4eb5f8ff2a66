package serve

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"amrules/cmd/amrules/internal/studio"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

const (
	workersPerQueue = 4
	requestTimeout  = time.Minute
)

func languageOf(r *http.Request) engine.Language {
	if r.URL.Query().Get("lang") == string(engine.French) {
		return engine.French
	}
	return engine.English
}

// callHandler carries requests to an operation, and its replies back.
func callHandler(operation studio.Operation) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, err := io.ReadAll(r.Body)
		if err != nil {
			sendProblem(w, r, err)
			return
		}
		reply, err := operation.Call(r.Context(), languageOf(r), request)
		if err != nil {
			sendProblem(w, r, err)
			return
		}
		sendJSON(w, http.StatusOK, reply)
	})
}

// sendProblem gives an error status only to a request that the page would never send. A mistake in a scenario is an
// ordinary reply.
func sendProblem(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusOK
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		status, err = http.StatusRequestEntityTooLarge, workspace.ErrTooLarge
	case errors.Is(err, studio.ErrMalformed):
		status = http.StatusBadRequest
	}
	sendJSON(w, status, studio.ProblemReply(err, languageOf(r)))
}

func sendJSON(w http.ResponseWriter, status int, reply []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(reply, '\n')) // the page may have gone
}

// workers is a semaphore that bounds how many requests are worked on at once.
type workers chan struct{}

func newWorkers() workers { return make(workers, workersPerQueue) }

// limit has each request wait for a worker. One that takes too long is given up, but keeps its worker until it stops.
func (pool workers) limit(next http.Handler) http.Handler {
	wait := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case pool <- struct{}{}:
			defer func() { <-pool }()
			next.ServeHTTP(w, r)
		case <-r.Context().Done():
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	return http.TimeoutHandler(wait, requestTimeout, "")
}

// uninterrupted lets a request finish even if its page goes away, or the server is told to stop.
func (s *Server) uninterrupted(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.saving.RLock()
		defer s.saving.RUnlock()
		next.ServeHTTP(w, r.WithContext(context.WithoutCancel(r.Context())))
	})
}
