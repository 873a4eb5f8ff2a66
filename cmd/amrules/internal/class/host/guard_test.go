package host

import (
	"bytes"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/class"
)

func TestEachRouteNeedsItsKey(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	r.seatAll(1)
	for body, routes := range map[string]string{
		"":   "class projector table scenarios params debrief results data.csv data.xlsx",
		"{}": "start stop erase rename remove pause limit lock bot place address prepare",
	} {
		for route := range strings.FieldsSeq(routes) {
			r.expect(401, "", route, body)
			r.expect(403, r.keys[0], route, body)
		}
	}
	for route, body := range map[string]string{"seat": "", "rules": "", "answer": "{}"} {
		r.expect(401, "", route, body)
		r.expect(403, "not a key", route, body)
	}
	r.expect(403, r.TeacherKey(), "seat", "")
	r.expect(403, "", "join", joining("AAAAAA", "Ada"))
	r.expect(413, "", "join", joining(r.Code(), strings.Repeat("a", largestBody)))
	r.expect(400, r.keys[0], "seat?after=soon", "")

	for path := range strings.FieldsSeq("/api/library /api/open /test.class /web/ /web/index.html /web/%2e%2e/web.go") {
		req, _ := http.NewRequest(http.MethodGet, r.base+path, nil)
		if status, reply, err := do(r.client, req); status != 404 {
			t.Errorf("%s: got %d %s %v", path, status, reply, err)
		}
	}
	foreign := request(r.base, "", "join", joining(r.Code(), "Ada"))
	foreign.Header.Set("Origin", "https://elsewhere.example")
	if status, _, _ := do(r.client, foreign); status != 403 {
		t.Errorf("another site's page got %d", status)
	}
}

func TestNicknames(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	for typed, want := range map[string]string{
		"  Ada \u00a0 L.\n": "Ada L.", "Zoe\u0301": "Zoé", "a\x1b[2J\u202eb": "a [2J b", "<b>{1}</b>": "<b>{1}</b>",
		"👩‍🏫": "👩‍🏫",
	} {
		code := " " + strings.ToLower(r.Code())
		if got := decode[class.Joined](t, r.expect(200, "", "join", joining(code, typed))).Name; got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	for _, name := range []string{"", " \t", "\u200b\u3164", strings.Repeat("é", 25)} {
		r.expect(422, "", "join", joining(r.Code(), name))
	}
	for _, name := range []string{"ZOÉ", "Zo\u200dé"} {
		r.expect(409, "", "join", joining(r.Code(), name))
	}
	r.order("lock", `{"locked": true}`)
	r.expect(409, "", "join", joining(r.Code(), "Late"))
}

func TestAClassTakesAThousand(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	done := make(chan error)
	for i := range class.MostStudents + 5 {
		go func() {
			_, err := r.Class().Join(r.Code(), strconv.Itoa(i), "")
			done <- err
		}()
	}
	refused := 0
	for range class.MostStudents + 5 {
		if <-done != nil {
			refused++
		}
	}
	reply := r.expect(409, "", "join", joining(r.Code(), "Late"))
	if refused != 5 || !bytes.Contains(reply, []byte("full")) {
		t.Errorf("%d were refused, and then: %s", refused, reply)
	}
}

func TestWrongCodesAreSlowedAndTheClassStillJoins(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	from := r.guesses.of(netip.MustParseAddr("127.0.0.1"))
	for from.allowance.Tokens() >= 1 {
		r.expect(403, "", "join", joining("AAAAAA", "Ada"))
	}
	r.join("Ada")

	for from.allowance.Tokens() > -freeGuesses {
		from.allowance.Reserve()
	}
	from.waiting.Store(guessesAtOnce)
	r.expect(429, "", "join", joining("AAAAAA", "Bo"))
	if err := r.guesses.of(netip.MustParseAddr("127.0.0.2")).holdBack(); err != nil {
		t.Errorf("another address is refused: %v", err)
	}
}

func TestOneKeyCannotHoldManyCalls(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	r.join("Ada", "Bo")
	statuses := make(chan int, callsAtOnce+1)
	route := "seat?after=" + strconv.FormatInt(r.seat(0).Version, 10)
	for range callsAtOnce + 1 {
		go func() {
			status, _, _ := do(r.client, request(r.base, r.keys[0], route, ""))
			statuses <- status
		}()
	}
	if first := <-statuses; first != 429 || r.seat(1).State != "waiting" {
		t.Errorf("got %d", first)
	}
}

func TestConnectionsBeyondTheLimitAreToldWhy(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Listener = &limitedListener{Listener: server.Listener, most: 1}
	server.Start()
	defer server.Close()
	var conns [2]net.Conn
	for i := range conns {
		conn, err := net.Dial("tcp", server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		conns[i] = conn
		defer func() { _ = conn.Close() }()
	}
	var reply bytes.Buffer
	if _, err := reply.ReadFrom(conns[1]); err != nil || !strings.HasPrefix(reply.String(), "HTTP/1.1 503") {
		t.Errorf("got %q, %v", &reply, err)
	}
}

func TestBehindATLSProxy(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(2))
	target, _ := url.Parse(r.base)
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(p *httputil.ProxyRequest) {
		p.SetURL(target) // which also changes the host's name
		p.SetXForwarded()
	}})
	defer proxy.Close()
	before := r.overview()
	r.expect(422, r.TeacherKey(), "address", `{"address": "https://class.example.org/room"}`)
	r.order("address", `{"address": "`+proxy.URL+`/"}`)
	r.base, r.client = proxy.URL, proxy.Client()

	fromPage := request(r.base, "", "join", joining(r.Code(), "Ada"))
	fromPage.Header.Set("Origin", proxy.URL)
	status, reply, err := do(r.client, fromPage)
	if status != 200 {
		t.Fatalf("got %d %s %v", status, reply, err)
	}
	r.keys = []string{decode[class.Joined](t, reply).Key}
	r.order("start", "{}")
	r.playOn(toTheEnd, seen.pick)
	if now := r.overview(); now.State != "over" || now.Address != proxy.URL || now.QR == before.QR || !now.Reached {
		t.Errorf("got %+v", now)
	}
	if before.Reached {
		t.Error("the teacher's own computer counts as another device")
	}
}
