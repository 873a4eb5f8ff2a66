package studio

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"amrules/engine"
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
		{"Host", "elsewhere.example"}, {"Host", "127.0.0.1:1"}, {"Origin", "http://elsewhere.example"}, {"Origin", "http://127.0.0.1:1"},
		{"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		page, _ := f.send(http.MethodGet, "", nil, header...)
		call, _ := f.send(http.MethodPost, "api/save", save, header...)
		if page.StatusCode != http.StatusForbidden || call.StatusCode != http.StatusForbidden {
			t.Errorf("with %v: %s and %s", header, page.Status, call.Status)
		}
	}
	if form, _ := f.send(http.MethodPost, "api/save", save, "Content-Type", "text/plain"); form.StatusCode != http.StatusUnsupportedMediaType {
		t.Errorf("a form: %s", form.Status)
	}
	if f.file("a.toml") != "" {
		t.Error("a refused request wrote a file")
	}
	page, _ := f.send(http.MethodGet, "", nil, "Origin", strings.TrimSuffix(f.address, "/"), "Sec-Fetch-Site", "same-origin")
	if policy := page.Header.Get("Content-Security-Policy"); page.StatusCode != http.StatusOK || !strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "unsafe") {
		t.Errorf("its own page: %s, with the policy %q", page.Status, policy)
	}
}

func TestTouchesOnlyScenariosInItsFolder(t *testing.T) {
	const private = "title = 'private'\n" + child
	f := serveFolder(t, map[string]string{"../outside.toml": private, "notes.md": private, ".hidden/a.toml": private, "board.toml": "cells = []\n", "tool.toml": "[private]\n"})
	for link, target := range map[string]string{"out.toml": "../outside.toml", "in.toml": "notes.md", "up": "..", "saves": "..", "dangling.toml": "../new.toml"} {
		if err := os.Symlink(target, filepath.Join(f.dir, link)); err != nil {
			t.Skip("this system makes no symbolic links:", err)
		}
	}
	outside := filepath.ToSlash(filepath.Join(f.dir, "../outside.toml"))
	for _, name := range []string{"../outside.toml", outside, "notes.md", ".hidden/a.toml", "out.toml", "in.toml", "up/outside.toml", "dangling.toml", `..\a.toml`, ""} {
		f.refuses("open", fields{"id": name}, "not the name of a scenario")
		f.refuses("save", fields{"path": name, "text": "spoilt", "version": versionOf([]byte(private))}, "not the name of a scenario")
		f.refuses("match/start", fields{"path": "a.toml", "text": "extends = '" + name + "'", "seed": "1"}, "has an error")
		if name != "" {
			f.refuses("comparison/start", fields{"builtin": "socialiste", "against": name, "seed": "1", "games": 1}, "has an error")
		}
	}
	f.refuses("open", fields{"id": "builtin:../../outside"}, "cannot be read")
	for _, name := range []string{"board.toml", "tool.toml"} {
		f.refuses("open", fields{"id": name}, "not a scenario")
		f.refuses("save", fields{"path": name, "text": child}, "not a scenario")
	}
	if library := f.post("library", nil); strings.Contains(library, "private") || strings.Contains(library, ".toml") {
		t.Errorf("the library lists too much: %s", library)
	}

	f.put("../1.json", "{}")
	f.refuses("match/resume", fields{"number": 1}, "cannot be read")
	game := ask[seen](f, "match/start", fields{"builtin": "hanoi", "seed": "1"})
	f.refuses("match/save", fields{"id": game.ID}, "cannot be written")
	if entries, _ := os.ReadDir(filepath.Dir(f.dir)); len(entries) != 3 || f.file("../outside.toml") != private || f.file("notes.md") != private {
		t.Errorf("something was written outside: %v", entries)
	}
}

func TestAFileChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	f := serveFolder(t, map[string]string{"a.toml": child})
	opened := ask[document](f, "open", fields{"id": "a.toml"})
	f.put("a.toml", child+"# theirs\n")
	for _, version := range []string{opened.Version, ""} {
		if got := ask[outcome](f, "save", fields{"path": "a.toml", "text": "# mine", "version": version}); got.Written || f.file("a.toml") != child+"# theirs\n" {
			t.Fatalf("version %q overwrote it", version)
		}
	}
	conflict := ask[outcome](f, "save", fields{"path": "a.toml", "version": opened.Version})
	if got := ask[outcome](f, "save", fields{"path": "a.toml", "text": "# mine", "version": conflict.Version}); !got.Written || f.file("a.toml") != "# mine" {
		t.Errorf("once asked, the file holds %q", f.file("a.toml"))
	}
}

func TestAFileIsSavedWholeOrNotAtAll(t *testing.T) {
	texts := []string{child + strings.Repeat("# a\n", 50_000), child + strings.Repeat("# b\n", 60_000)}
	f := serveFolder(t, map[string]string{"a.toml": texts[0]})
	var writer sync.WaitGroup
	writing, done := context.WithCancel(t.Context())
	writer.Go(func() {
		defer done()
		for i := range 20 {
			if _, written, err := f.folder.write("a.toml", texts[(i+1)%2], versionOf([]byte(texts[i%2]))); !written {
				t.Error("not written:", err)
			}
		}
	})
	for writing.Err() == nil {
		if text := f.file("a.toml"); text != texts[0] && text != texts[1] {
			t.Errorf("a reader found %d bytes", len(text))
			break
		}
	}
	writer.Wait()
	f.refuses("save", fields{"path": "missing/a.toml", "text": child}, "no folder")
	if entries, _ := os.ReadDir(f.dir); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestRequestsAreBounded(t *testing.T) {
	large := strings.Repeat("#", largestFile+1)
	f := serveFolder(t, map[string]string{"large.toml": large})
	for _, name := range []string{"save", "check", "amend"} {
		f.refuses(name, fields{"path": "a.toml", "text": large}, "1 MiB")
	}
	f.refuses("open", fields{"id": "large.toml"}, "1 MiB")
	for body, want := range map[string]int{strings.Repeat(" ", largestRequest+1): http.StatusRequestEntityTooLarge, "{": http.StatusBadRequest, `{"path": 1}`: http.StatusBadRequest} {
		if response, _ := f.send(http.MethodPost, "api/check", []byte(body)); response.StatusCode != want {
			t.Errorf("%.20q: %s, want %d", body, response.Status, want)
		}
	}
	f.refuses("comparison/start", fields{"builtin": "socialiste", "seed": "1", "games": mostGames + 1}, "500,000")
	f.refuses("comparison/start", fields{"builtin": "socialiste", "seed": "1", "games": 1, "param": "start_cash", "values": "1:1000:1"}, "50 scenarios")
}

func TestWorkWaitsForAFreeWorker(t *testing.T) {
	pool, worked := newWorkers(), make(chan bool, 1)
	handler := pool.do(func(*call) error { worked <- true; return nil })
	for range workersPerKind {
		pool <- struct{}{}
	}
	gone, leave := context.WithCancel(t.Context())
	leave()
	reply := httptest.NewRecorder()
	if handler.ServeHTTP(reply, httptest.NewRequestWithContext(gone, http.MethodPost, "/", nil)); reply.Code != http.StatusServiceUnavailable || len(worked) > 0 {
		t.Fatalf("with no free worker: %d", reply.Code)
	}
}

func TestOnlyTheLatestGamesStayOpen(t *testing.T) {
	f := serveFolder(t, nil)
	var ids []string
	for range mostTables + 1 {
		ids = append(ids, ask[seen](f, "match/start", fields{"builtin": "hanoi", "seed": "1"}).ID)
	}
	f.refuses("match/next", fields{"id": ids[0]}, "no longer open")
	ask[seen](f, "match/next", fields{"id": ids[1]})
}

func TestAnEndlessScenarioFailsAlone(t *testing.T) {
	const endless = child + "[[events]]\nwhen = 'round == 2'\nsteps = [{ while = 'round > 0', say = 'Again.' }]\n"
	f := serveFolder(t, nil)
	bystander := f.follow("match/start", fields{"builtin": "hanoi", "seed": "1", "seats": []int{1}})
	request := fields{"path": "loop.toml", "text": endless, "seed": "1", "games": 100}
	if found := ask[checked](f, "check", request).Diagnostics; len(found) != 1 || found[0].Line != 4 {
		t.Errorf("check: %v", found)
	}
	if game := f.follow("match/start", request); game.Failure == nil || game.Failure.Diagnostics[0].Line != 4 || !strings.Contains(game.story(), "Round 1") {
		t.Errorf("play: %v", game.Failure)
	}
	if failure := f.awaitComparison(ask[status](f, "comparison/start", request)).Failure; failure == nil || !strings.Contains(failure.Message, "seed") || failure.Diagnostics[0].Line != 4 {
		t.Errorf("compare: %v", failure)
	}
	if f.answer(bystander).Question == nil {
		t.Error("another game did not go on")
	}
}

func TestAGameThatOutgrowsItsRecordEnds(t *testing.T) {
	f := serveFolder(t, nil)
	game := ask[seen](f, "match/start", fields{"builtin": "playground", "seed": "1"})
	f.tables.find(game.ID).kept = mostKept
	if failure := f.follow("match/next", fields{"id": game.ID}).Failure; failure == nil || failure.Message != tooLong.En {
		t.Errorf("got %v", failure)
	}
}

func TestASearchThatThinksTooLongEnds(t *testing.T) {
	game, err := engine.Load("builtin:monopoly", engine.Options{Players: []engine.Seats{{Group: "search", Count: 4}}, Set: map[string]string{"search.effort": "1000000"}})
	if err != nil {
		t.Fatal(err)
	}
	late := &record{} // whose deadline is long past
	if _, err := game.Start(engine.Setup{Hurry: late.isLate}).Advance(); err != nil || late.err == nil {
		t.Errorf("the round gave %v, and the record %v", err, late.err)
	}
}
