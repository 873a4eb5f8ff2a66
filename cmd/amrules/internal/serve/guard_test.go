package serve

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestListensOnLoopbackOnly(t *testing.T) {
	if address := serveFolder(t, nil).listener.Addr().(*net.TCPAddr); !address.IP.IsLoopback() {
		t.Errorf("it listens on %v", address)
	}
}

func TestRefusesOtherHostsAndOrigins(t *testing.T) {
	f := serveFolder(t, nil)
	save := []byte(`{"path": "a.toml", "text": "x"}`)
	for _, header := range [][]string{
		{"Host", "elsewhere.example"}, {"Host", "127.0.0.1:1"},
		{"Origin", "http://elsewhere.example"}, {"Origin", "http://127.0.0.1:1"},
		{"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		page, _ := f.send(http.MethodGet, "", nil, header...)
		call, _ := f.send(http.MethodPost, "api/save", save, header...)
		if page.StatusCode != http.StatusForbidden || call.StatusCode != http.StatusForbidden {
			t.Errorf("with %v: %s and %s", header, page.Status, call.Status)
		}
	}
	form, _ := f.send(http.MethodPost, "api/save", save, "Content-Type", "text/plain")
	if form.StatusCode != http.StatusUnsupportedMediaType {
		t.Errorf("a form: %s", form.Status)
	}
	if f.file("a.toml") != "" {
		t.Error("a refused request wrote a file")
	}
	origin := strings.TrimSuffix(f.address, "/")
	page, _ := f.send(http.MethodGet, "", nil, "Origin", origin, "Sec-Fetch-Site", "same-origin")
	policy := page.Header.Get("Content-Security-Policy")
	isStrict := strings.Contains(policy, "script-src 'self';") && !strings.Contains(policy, "unsafe")
	if page.StatusCode != http.StatusOK || !isStrict {
		t.Errorf("its own page: %s, with the policy %q", page.Status, policy)
	}
}

func TestAPageOfAnotherFolderIsRefused(t *testing.T) {
	f := serveFolder(t, nil)
	_, reply := f.send(http.MethodPost, "api/save?folder=another", []byte(`{"path": "a.toml", "text": "x"}`))
	if !strings.Contains(reply, "another folder") || f.file("a.toml") != "" {
		t.Errorf("got %s", reply)
	}
}

func TestOnlyARequestThatThePageWouldNeverSendGetsAnErrorStatus(t *testing.T) {
	f := serveFolder(t, nil)
	for _, c := range []struct {
		body   string
		status int
		words  string
	}{
		{strings.Repeat(" ", largestRequest+1), http.StatusRequestEntityTooLarge, "1 Mio"},
		{"{", http.StatusBadRequest, "pas compris"},
		{`{"path": 1}`, http.StatusBadRequest, "pas compris"},
		{`{"path": "a.md"}`, http.StatusOK, "pas le nom"},
	} {
		response, reply := f.send(http.MethodPost, "api/check?lang=fr", []byte(c.body))
		if response.StatusCode != c.status || !strings.Contains(reply, c.words) {
			t.Errorf("%.20q: %s, %s", c.body, response.Status, reply)
		}
	}
}

func TestWorkWaitsForAFreeWorker(t *testing.T) {
	pool, worked := newWorkers(), make(chan bool, 1)
	handler := pool.limit(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { worked <- true }))
	for range workersPerQueue {
		pool <- struct{}{}
	}
	gone, leave := context.WithCancel(t.Context())
	leave()
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, httptest.NewRequestWithContext(gone, http.MethodPost, "/", nil))
	if reply.Code != http.StatusServiceUnavailable || len(worked) > 0 {
		t.Fatalf("with no free worker: %d", reply.Code)
	}
}
