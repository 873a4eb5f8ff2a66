package studio

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestASaveUnderWayOutlastsTheStudio(t *testing.T) {
	f := serveFolder(t, nil)
	var both sync.WaitGroup
	var reply string
	f.folder.writing.Lock() // a slow disk
	both.Go(func() { reply = f.post("save", fields{"path": "a.toml", "text": child}) })
	for f.saving.TryLock() {
		f.saving.Unlock()
		runtime.Gosched()
	}
	both.Go(f.stop)
	for { // until it has stopped listening
		connection, err := net.Dial("tcp", f.listener.Addr().String())
		if err != nil {
			break
		}
		f.must(connection.Close())
	}
	f.folder.writing.Unlock()
	if both.Wait(); f.file("a.toml") != child || !strings.Contains(reply, `"written":true`) {
		t.Errorf("the file holds %q, and the page was told %q", f.file("a.toml"), reply)
	}
}

func TestALinkInsideTheFolderIsFollowedAndKept(t *testing.T) {
	f := serveFolder(t, map[string]string{"real/a.toml": child, ".hidden/b.toml": child})
	links := map[string]string{
		"near.toml": "real/a.toml", "far.toml": filepath.Join(f.dir, "real/a.toml"), "shelf": "real", "veiled.toml": ".hidden/b.toml",
	}
	for link, target := range links {
		if err := os.Symlink(target, filepath.Join(f.dir, link)); err != nil {
			t.Skip("this system makes no symbolic links:", err)
		}
	}
	for _, name := range []string{"near.toml", "far.toml", "shelf/a.toml"} {
		opened, text := ask[document](f, "open", fields{"id": name}), child+"# "+name
		ask[outcome](f, "save", fields{"path": name, "text": text, "version": opened.Version})
		if got := f.file("real/a.toml"); got != text {
			t.Errorf("through %s, the file holds %q", name, got)
		}
	}
	f.refuses("save", fields{"path": "veiled.toml", "version": versionOf([]byte(child))}, "not the name of a scenario")
	for link := range links {
		if _, err := os.Readlink(filepath.Join(f.dir, link)); err != nil {
			t.Error(err)
		}
	}
}

func TestAnotherLineOfPlayTakesAnotherSave(t *testing.T) {
	f := serveFolder(t, nil)
	first := f.follow("match/start", fields{"builtin": "monopoly", "seed": "7", "seats": []int{1}})
	save := func(game seen) int {
		return ask[savedGame](f, "match/save", fields{"id": game.ID, "frame": len(game.Frames) - 1}).Number
	}
	answer := func(game seen, id string) seen {
		return f.follow("match/answer", fields{"id": game.ID, "from": len(game.Frames), "answer": id}, game.Frames...)
	}
	if atFirst, sequel := save(first), save(answer(first, "yes")); atFirst != 1 || sequel != 1 {
		t.Errorf("saved as %d, then %d", atFirst, sequel)
	}
	back := f.follow("match/rewind", fields{"id": first.ID, "frame": len(first.Frames) - 1})
	if number := save(f.answer(f.answer(answer(back, "no")))); number != 2 {
		t.Errorf("the other line was saved as %d", number)
	}
	f.refuses("match/answer", fields{"id": first.ID, "revision": 0}, "another tab")
}

func TestOnlyItsPlayersGiveUpAGame(t *testing.T) {
	f := serveFolder(t, nil)
	game := f.answer(f.follow("match/start", fields{"builtin": "hanoi", "seed": "1", "seats": []int{1}}))
	for _, abandons := range []bool{false, true} {
		ask[seen](f, "match/start", fields{"builtin": "hanoi", "seed": "1", "replaces": game.ID, "abandons": abandons})
		if listed := strings.Contains(f.post("library", nil), game.ID); listed == abandons {
			t.Errorf("abandoned: %v; listed: %v", abandons, listed)
		}
	}
}

func TestStoppingSavesTheGamesThatPeopleWerePlaying(t *testing.T) {
	f := serveFolder(t, nil)
	ask[seen](f, "match/start", fields{"builtin": "socialiste", "seed": "1"})
	game := f.answer(f.answer(f.follow("match/start", fields{"builtin": "monopoly", "seed": "7", "seats": []int{1}})))
	f.stop()
	f.serve()
	resumed := f.follow("match/resume", fields{"number": 1})
	last := func(s seen) int { return s.Frames[len(s.Frames)-1].Turn }
	if last(resumed) != last(game) || *resumed.Question != *game.Question || f.file("saves/2.json") != "" {
		t.Errorf("left at turn %d with %v, resumed at turn %d with %v", last(game), game.Question, last(resumed), resumed.Question)
	}
}

func TestAPageOfAnotherFolderIsRefused(t *testing.T) {
	f := serveFolder(t, nil)
	_, reply := f.send(http.MethodPost, "api/save?folder=another", []byte(`{"path": "a.toml", "text": "x"}`))
	if !strings.Contains(reply, "another folder") || f.file("a.toml") != "" {
		t.Errorf("got %s", reply)
	}
}

func TestTheEditorKeepsNoBreakSpaces(t *testing.T) {
	const text = child + "title = 'Quoi\u00a0?'\n"
	f := serveFolder(t, map[string]string{"a.toml": "\ufeff" + text})
	if got := ask[document](f, "open", fields{"id": "a.toml"}).Text; got != text {
		t.Errorf("got %q", got)
	}
}
