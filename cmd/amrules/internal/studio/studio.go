// Package studio serves a page in which scenarios are edited, played, compared and printed. The page only draws: all
// that it shows is worked out, worded and filtered here.
package studio

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"amrules/engine"
)

// Studio is the server of one folder.
type Studio struct {
	folder      *folder
	language    engine.Language // of the page, until its user chooses
	listener    net.Listener
	tables      tables
	comparisons comparisons
}

// Open prepares a studio that reads and writes in one folder, and nowhere else.
func Open(path string, language engine.Language) (*Studio, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	return &Studio{folder: &folder{root: root}, language: language}, nil
}

// Close ends any comparison, and lets go of the folder.
func (s *Studio) Close() {
	s.comparisons.stop()
	_ = s.folder.root.Close() // nothing is waiting to be written
}

// Listen takes the first of some loopback ports that is free, and gives the address of the page.
func (s *Studio) Listen(ports ...int) (address string, err error) {
	for _, port := range ports {
		if s.listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port))); err == nil {
			return "http://" + s.listener.Addr().String() + "/", nil
		}
	}
	return "", err
}

// Serve answers until ctx is done.
func (s *Studio) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:     guard(s.listener.Addr().(*net.TCPAddr).Port, s.routes()),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: patience, IdleTimeout: patience, MaxHeaderBytes: largestHeader,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, release := context.WithTimeout(context.WithoutCancel(ctx), time.Second) // for a file being saved
	defer release()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (s *Studio) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.Handle("GET /web/", assets())
	mux.HandleFunc("GET /comparison/{id}/{file}", s.download)

	// Each kind of work has its own workers, so that slow games never keep a file from being saved.
	files, checks, games := newWorkers(), newWorkers(), newWorkers()
	for name, handler := range map[string]http.Handler{
		"library": files.do(s.library), "open": files.do(s.open), "save": files.do(s.save), "amend": files.do(s.amend),
		"check": checks.do(s.check), "handout": checks.do(s.handout),

		"match/start": games.do(s.startMatch), "match/resume": games.do(s.resumeMatch),
		"match/next": games.do(s.atTable((*table).next)), "match/answer": games.do(s.atTable((*table).answer)),
		"match/reveal": games.do(s.atTable((*table).reveal)), "match/rewind": games.do(s.atTable((*table).rewind)),
		"match/why": games.do(s.atTable((*table).why)), "match/save": games.do(s.atTable(s.saveMatch)),

		"comparison/start": checks.do(s.compare), "comparison/status": files.do(s.progress), "comparison/cancel": files.do(s.cancel),
	} {
		mux.Handle("POST /api/"+name, handler)
	}
	return mux
}
