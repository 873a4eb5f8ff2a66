package studio

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFilesFromWindowsKeepTheirLineEnds(t *testing.T) {
	f := openStudio(t, map[string]string{"a.toml": "# \xe9t\xe9\r\nextends = 'socialiste'\r\n"})
	opened := ask[document](f, "open", fields{"id": "a.toml"})
	ask[saveReply](f, "save", fields{"path": "a.toml", "text": opened.Text + "# fin\n", "version": opened.Version})
	if got := f.file("a.toml"); got != "# été\r\nextends = 'socialiste'\r\n# fin\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestTheEditorKeepsNoBreakSpaces(t *testing.T) {
	const text = child + "title = 'Quoi\u00a0?'\n"
	f := openStudio(t, map[string]string{"a.toml": "\ufeff" + text})
	if got := ask[document](f, "open", fields{"id": "a.toml"}).Text; got != text {
		t.Errorf("got %q", got)
	}
}

func TestANewFileTakesAFreeName(t *testing.T) {
	f := openStudio(t, map[string]string{"inflation-2.toml": child})
	request := fields{"id": "builtin:lessons/inflation", "taken": []string{"inflation-3.toml"}}
	if got := ask[document](f, "open", request).Path; got != "inflation-4.toml" {
		t.Errorf("got %s", got)
	}
}

func TestFaultsAreToldByTheirCause(t *testing.T) {
	f := openStudio(t, map[string]string{"a.toml": child, "b.toml": "title = 'x"})
	f.refuses("save", fields{"path": "TD 3/12 : a.toml"}, `the sign \":\"`)
	f.refuses("save", fields{"path": "TD 3/12.toml"}, `no folder \"TD 3\"`)
	for _, values := range []string{"1 2 3", "0 à 2"} {
		sweep := fields{
			"path": "a.toml", "text": child, "param": "tax_scale", "values": values, "seed": "1", "games": 1,
		}
		f.refuses("comparison/start", sweep, "semicolons")
	}
	broken := fields{
		"path": "a.toml", "text": child + "bord = 1", "param": "tax_scale", "values": "1;2", "seed": "1", "games": 1,
	}
	f.refuses("comparison/start", broken, "The scenario has an error")
	if files := ask[struct{ Files []listing }](f, "library", nil).Files; files[0].Unreadable || !files[1].Unreadable {
		t.Errorf("got %+v", files)
	}
}

func TestTouchesOnlyScenariosInItsFolder(t *testing.T) {
	const private = "title = 'private'\n" + child
	f := openStudio(t, map[string]string{
		"../outside.toml": private, "notes.md": private, ".hidden/a.toml": private,
		"lint.toml": "select = [1]\n", "marks.csv": "private,mark\nAda,12\n", "tool.toml": "[private]\n",
	})
	links := map[string]string{
		"out.toml": "../outside.toml", "in.toml": "notes.md", "up": "..", "saves": "..", "dangling.toml": "../new.toml",
	}
	for link, target := range links {
		if err := os.Symlink(target, filepath.Join(f.dir, link)); err != nil {
			t.Skip("this system makes no symbolic links:", err)
		}
	}
	outside := filepath.ToSlash(filepath.Join(f.dir, "../outside.toml"))
	version := fmt.Sprintf("%x", sha256.Sum256([]byte(private)))
	for _, name := range []string{
		"../outside.toml", outside, "notes.md", ".hidden/a.toml", `..\a.toml`, "",
		"out.toml", "in.toml", "up/outside.toml", "dangling.toml",
	} {
		f.refuses("open", fields{"id": name}, "not the name of a scenario")
		f.refuses("save", fields{"path": name, "text": "spoilt", "version": version}, "not the name of a scenario")
		f.refuses("match/start", fields{
			"path": "a.toml", "text": "extends = '" + name + "'", "seed": "1",
		}, "has an error")
		if name != "" {
			f.refuses("comparison/start", fields{
				"builtin": "socialiste", "against": name, "seed": "1", "games": 1,
			}, "has an error")
		}
	}
	f.refuses("open", fields{"id": "builtin:../../outside"}, "cannot be read")
	for _, name := range []string{"lint.toml", "marks.csv", "tool.toml"} {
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
	entries, _ := os.ReadDir(filepath.Dir(f.dir))
	if len(entries) != 3 || f.file("../outside.toml") != private || f.file("notes.md") != private {
		t.Errorf("something was written outside: %v", entries)
	}
}

func TestAFileChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	f := openStudio(t, map[string]string{"a.toml": child})
	opened := ask[document](f, "open", fields{"id": "a.toml"})
	f.put("a.toml", child+"# theirs\n")
	for _, version := range []string{opened.Version, ""} {
		got := ask[saveReply](f, "save", fields{"path": "a.toml", "text": "# mine", "version": version})
		if got.Written || f.file("a.toml") != child+"# theirs\n" {
			t.Fatalf("version %q overwrote it", version)
		}
	}
	conflict := ask[saveReply](f, "save", fields{"path": "a.toml", "version": opened.Version})
	got := ask[saveReply](f, "save", fields{"path": "a.toml", "text": "# mine", "version": conflict.Version})
	if !got.Written || f.file("a.toml") != "# mine" {
		t.Errorf("once asked, the file holds %q", f.file("a.toml"))
	}
}
