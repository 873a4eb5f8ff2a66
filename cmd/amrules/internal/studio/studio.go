// Package studio serves a page in which scenarios are edited, played, compared and printed. The page only draws: all
// that it shows is worked out, worded and filtered here.
package studio

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"sync"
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
	saving      sync.RWMutex // held for reading by each request that saves
}

// Open prepares a studio that reads and writes in one folder, and nowhere else.
func Open(path string, language engine.Language) (*Studio, error) {
	folder, err := openFolder(path)
	if err != nil {
		return nil, err
	}
	return &Studio{folder: folder, language: language}, nil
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

// Serve answers until ctx is done. It then saves the games that people were playing.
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
	return errors.Join(s.shutDown(ctx, server), s.saveGamesUnderWay())
}

// shutDown waits for the requests that are saving, however long they take, and briefly for the others.
func (s *Studio) shutDown(ctx context.Context, server *http.Server) error {
	stopped := make(chan error, 1)
	grace, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	go func() { stopped <- server.Shutdown(grace) }()
	s.saving.Lock()
	time.AfterFunc(time.Second, giveUp) // for the last replies
	s.saving.Unlock()
	if err := <-stopped; !errors.Is(err, context.Canceled) {
		return err
	}
	return server.Close()
}

// saves lets a request finish even if its page goes away, or the studio is told to stop.
func (s *Studio) saves(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.saving.RLock()
		defer s.saving.RUnlock()
		next.ServeHTTP(w, r.WithContext(context.WithoutCancel(r.Context())))
	})
}

// ownFolder refuses a page that was left open while the studio served another folder at the same address.
func (s *Studio) ownFolder(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if id := r.URL.Query().Get("folder"); id != "" && id != s.folder.id() {
			serve(w, r, func(*call) error { return refuse(otherFolder) })
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Studio) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.Handle("GET /web/", assets())
	mux.HandleFunc("GET /comparison/{id}/{file}", s.download)

	// Each kind of work has its own workers, so that slow games never keep a file from being saved.
	files, checks, games := newWorkers(), newWorkers(), newWorkers()
	for name, handler := range map[string]http.Handler{
		"library": files.do(s.library), "open": files.do(s.open), "look": files.do(s.look), "amend": files.do(s.amend),
		"save": s.saves(files.do(s.save)), "keep": s.saves(files.do(s.keep)),
		"check": checks.do(s.check), "handout": checks.do(s.handout),

		"match/start": games.do(s.startMatch), "match/resume": games.do(s.resumeMatch),
		"match/next": games.do(s.atTable((*table).next)), "match/answer": games.do(s.atTable((*table).answer)),
		"match/reveal": games.do(s.atTable((*table).reveal)), "match/rewind": games.do(s.atTable((*table).rewind)),
		"match/why": games.do(s.atTable((*table).why)), "match/save": s.saves(games.do(s.atTable(s.saveMatch))),

		"comparison/start":  checks.do(s.compare),
		"comparison/status": files.do(s.atComparison(func(*comparison) {})),
		"comparison/cancel": files.do(s.atComparison((*comparison).cancel)),
	} {
		mux.Handle("POST /api/"+name, s.ownFolder(handler))
	}
	return mux
}
