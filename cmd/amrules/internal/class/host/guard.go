package host

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// The limits of a server. docs/class.md states them.
const (
	mostConnections = 8000 // a browser opens up to six
	largestHeader   = 16 << 10
	largestBody     = 16 << 10
	readTimeout     = 40 * time.Second // it also cancels a call that waits, so it is above longestWait
	writeTimeout    = 2 * time.Minute
	idleTimeout     = 30 * time.Second
	longestWait     = 25 * time.Second

	callsAtOnce    = 16  // for one key; more are refused
	callsPerSecond = 200 // for one key; more are made to wait
	burstOfCalls   = 1000

	freeGuesses   = 10 // wrong codes from one address, of which it gets one back every two seconds
	guessDelay    = time.Second
	guessesAtOnce = 2000 // that wait, for one address: a whole class, and as many again
	mostSuspects  = 4096
)

// pagePolicy lets a page load only what this server gives it.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard does what every request needs. It does not check the host's name, since a class is reached under many, and
// every call needs a key or the code in any case.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", pagePolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if !s.reached.Load() && isFromAfar(r) {
			s.reached.Store(true)
		}
		if strings.HasPrefix(r.URL.Path, apiPrefix) && s.isCrossOrigin(r) {
			s.refuse(w, r, errForeign)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, largestBody)
		next.ServeHTTP(w, r)
	})
}

var crossOrigin = http.NewCrossOriginProtection()

// isCrossOrigin holds every call to the rule for those that write. A proxy may have changed the host's name, so the
// address that students are given counts as this server's own.
func (s *Server) isCrossOrigin(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	return crossOrigin.Check(&asPost) != nil && r.Header.Get("Origin") != s.Address()
}

// caller limits the calls that are made with one key.
type caller struct {
	underWay atomic.Int32
	pace     *rate.Limiter
}

// admit waits until a caller may go on. If it may, it must then call leave.
func (s *Server) admit(ctx context.Context, id int) (leave func(), err error) {
	known, found := s.callers.Load(id)
	if !found {
		known, _ = s.callers.LoadOrStore(id, &caller{pace: rate.NewLimiter(callsPerSecond, burstOfCalls)})
	}
	c := known.(*caller)
	leave = func() { c.underWay.Add(-1) }
	if c.underWay.Add(1) > callsAtOnce || c.pace.Wait(ctx) != nil {
		leave()
		return nil, errSlowDown
	}
	return leave, nil
}

// guesses slows down the search for the code. Once an address has sent too many wrong codes, each of its tries waits
// before it is looked at, right or wrong: a quick yes would tell as much as a quick no. So a class that shares that
// address joins a second later, and is not locked out.
type guesses struct {
	mu       sync.Mutex
	suspects map[netip.Addr]*suspect
}

type suspect struct {
	allowance *rate.Limiter
	waiting   atomic.Int32
}

// of gives the record of an address. When there are too many, the new ones share one.
func (g *guesses) of(address netip.Addr) *suspect {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.suspects == nil {
		g.suspects = map[netip.Addr]*suspect{}
	}
	if g.suspects[address] == nil && len(g.suspects) >= mostSuspects {
		address = netip.Addr{}
	}
	if g.suspects[address] == nil {
		g.suspects[address] = &suspect{allowance: rate.NewLimiter(rate.Every(2*guessDelay), freeGuesses)}
	}
	return g.suspects[address]
}

func (s *suspect) holdBack() error {
	if s.allowance.Tokens() >= 1 {
		return nil
	}
	defer s.waiting.Add(-1)
	if s.waiting.Add(1) > guessesAtOnce {
		return errSlowDown
	}
	time.Sleep(guessDelay) // even if the caller has gone, or hanging up would free its place
	return nil
}

func (s *suspect) noteWrongCode() { s.allowance.Allow() }

// limitedListener turns connections away, with a reason, once too many are open.
type limitedListener struct {
	net.Listener
	most int32
	open atomic.Int32
}

const tooManyConnections = "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\n" +
	"Content-Type: application/json\r\n\r\n" +
	`{"code":"slow-down","message":"Too many connections are open. / Trop de connexions sont ouvertes."}`

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.open.Add(1) <= l.most {
			return &countedConn{conn, sync.OnceFunc(func() { l.open.Add(-1) })}, nil
		}
		l.open.Add(-1)
		_, _ = io.WriteString(conn, tooManyConnections) // it fits in the system's buffer, so it does not wait
		_ = conn.Close()
	}
}

type countedConn struct {
	net.Conn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}
