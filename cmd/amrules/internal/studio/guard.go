package studio

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	largestHeader  = 64 << 10
	largestFile    = 1 << 20
	largestRequest = 4 * largestFile // JSON's escapes make a text longer
	workersPerKind = 4
	patience       = time.Minute // for one request
)

// guard lets through only what the studio's own page asks, or its user types in the address bar.
func guard(port int, next http.Handler) http.Handler {
	hosts := []string{"127.0.0.1:" + strconv.Itoa(port), "localhost:" + strconv.Itoa(port)}
	if port == 80 { // which browsers leave out
		hosts = append(hosts, "127.0.0.1", "localhost")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		switch {
		case !slices.Contains(hosts, r.Host), // another site's name, made to point here
			isCrossOrigin(r):
			http.Error(w, foreignRequest.En+"\n"+foreignRequest.Fr, http.StatusForbidden)
		case r.Method == http.MethodPost && r.Header.Get("Content-Type") != "application/json": // which no form can send
			http.Error(w, badRequest.In(languageOf(r)), http.StatusUnsupportedMediaType)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, largestRequest)
			next.ServeHTTP(w, r)
		}
	})
}

var crossOrigin = http.NewCrossOriginProtection()

// isCrossOrigin holds every request to the rule for those that write: another site has no business reading, either.
func isCrossOrigin(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	return crossOrigin.Check(&asPost) != nil
}

// workers bounds how many requests are worked on at once.
type workers chan struct{}

func newWorkers() workers { return make(workers, workersPerKind) }

// do has a request wait for a worker. One that takes too long is given up, but keeps its worker until it does stop.
func (pool workers) do(work func(*call) error) http.Handler {
	return http.TimeoutHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case pool <- struct{}{}:
			defer func() { <-pool }()
			serve(w, r, work)
		case <-r.Context().Done():
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}), patience, "")
}
