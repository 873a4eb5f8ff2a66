//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// onBothDisks runs a test in an empty folder, which must hold no temporary file afterwards.
func onBothDisks(t *testing.T, test func(*testing.T, Disk)) {
	for _, name := range []string{"system", "root"} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			on := System
			if name == "root" {
				root, err := os.OpenRoot(".")
				must(t, err)
				t.Cleanup(func() { must(t, root.Close()) })
				on = root
			}
			test(t, on)
			must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
				if strings.Contains(path, ".amrules-") {
					t.Errorf("%s was left", path)
				}
				return err
			}))
		})
	}
}

func wantFile(t *testing.T, path, text string) fs.FileMode {
	t.Helper()
	data, readErr := os.ReadFile(path)
	info, statErr := os.Lstat(path)
	must(t, readErr, statErr)
	if string(data) != text {
		t.Errorf("%s holds %q, want %q", path, data, text)
	}
	return info.Mode()
}

func TestNewFilesFollowTheUmaskAndOldOnesKeepTheirMode(t *testing.T) {
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o002: 0o664} {
		onBothDisks(t, func(t *testing.T, on Disk) {
			defer syscall.Umask(syscall.Umask(umask))
			must(t, os.WriteFile("old", nil, 0o600), os.Chmod("old", 0o646))
			must(t, Write(on, "a", []byte("a")), WriteNew(on, "b", []byte("b")), Write(on, "old", []byte("old")))
			for name, want := range map[string]fs.FileMode{"a": want, "b": want, "old": 0o646} {
				if got := wantFile(t, name, name); got != want {
					t.Errorf("under umask %o, %s has mode %v, want %v", umask, name, got, want)
				}
			}
		})
	}
}

func TestLinksAreFollowed(t *testing.T) {
	onBothDisks(t, func(t *testing.T, on Disk) {
		must(t, os.MkdirAll("year/class", 0o777), os.Symlink("year/class", "class"))
		must(t, os.Symlink("class/latest", "first"), os.Symlink("../marks", "year/class/latest"))
		for _, text := range []string{"through a dangling chain", "through a whole chain"} {
			must(t, Write(on, "first", []byte(text)))
			wantFile(t, "year/marks", text)
			if wantFile(t, "first", text)&wantFile(t, "class/latest", text)&fs.ModeSymlink == 0 {
				t.Error("a link was replaced")
			}
		}
	})
}

func TestOnlyTheSystemFollowsALinkOutOfTheFolder(t *testing.T) {
	onBothDisks(t, func(t *testing.T, on Disk) {
		outside := filepath.Join(t.TempDir(), "outside")
		must(t, os.WriteFile(outside, []byte("old"), 0o666), os.Symlink(outside, "link"))
		want := "old"
		if Write(on, "link", []byte("new")) == nil {
			want = "new"
		}
		if (want == "new") != (on == System) {
			t.Errorf("the write left the %s text", want)
		}
		wantFile(t, outside, want)
	})
}

func TestWhatCannotBeWrittenFailsAtOnce(t *testing.T) {
	onBothDisks(t, func(t *testing.T, on Disk) {
		must(t, os.WriteFile("locked", []byte("kept"), 0o444), os.Symlink("locked", "to-locked"))
		must(t, os.Mkdir("folder", 0o777), syscall.Mkfifo("pipe", 0o666), os.Symlink("loop", "loop"))
		for path, want := range map[string]error{
			"locked": fs.ErrPermission, "to-locked": fs.ErrPermission, "nowhere/a": fs.ErrNotExist,
			"folder": fs.ErrInvalid, "pipe": fs.ErrInvalid, "loop": fs.ErrInvalid,
			strings.Repeat("n", 300): syscall.ENAMETOOLONG,
		} {
			if _, err := Create(on, path); !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", path, err, want)
			}
		}
		if err := WriteNew(on, "to-locked", nil); !errors.Is(err, fs.ErrExist) {
			t.Errorf("a new file over an old one: got %v", err)
		}
		wantFile(t, "locked", "kept")
	})
}

func TestAFileIsReplacedOnlyByCommit(t *testing.T) {
	onBothDisks(t, func(t *testing.T, on Disk) {
		must(t, Write(on, "a", []byte("old")))
		file, err := Create(on, "a")
		must(t, err)
		_, err = file.WriteString("half")
		must(t, err, file.Flush(), file.Err())
		file.Discard()
		wantFile(t, "a", "old")
	})
}

func TestSame(t *testing.T) {
	onBothDisks(t, func(t *testing.T, on Disk) {
		must(t, os.WriteFile("old", nil, 0o666), os.Link("old", "hard"), os.Mkdir("sub", 0o777))
		must(t, os.Symlink("old", "soft"), os.Symlink("../new", "sub/dangling"), os.Symlink(".", "here"))
		for pair, want := range map[[2]string]bool{
			{"old", "hard"}: true, {"soft", "hard"}: true, {"new", "./new"}: true, {"new", "sub/../new"}: true,
			{"new", "sub/dangling"}: true, {"new", "here/new"}: true,
			{"old", "new"}: false, {"new", "sub/new"}: false, {"new", "other"}: false,
		} {
			if Same(on, pair[0], pair[1]) != want {
				t.Errorf("Same%q is not %t", pair, want)
			}
		}
	})
}
