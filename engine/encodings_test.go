package engine_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"amrules/engine"
)

func TestDecoding(t *testing.T) {
	long := strings.Repeat("#", 2000)
	for data, want := range map[string]string{
		"\ufeffé\r\n": "é\n", "\xe9\x80\r": "é€\n", long + "é": long + "é", long + "\xe9": long + "é",
		"\xff\xfea\x00\xe9\x00": "aé", "\xfe\xff\x00a\x00\xe9": "aé", "a\x00\xe9\x00": "aé", "\x00a\x00\xe9": "aé",
		"\ufeffé\xe9": "é\ufffd", "a\u00a0:\u202f!": "a\u00a0:\u202f!", "a\xa0:": "a\u00a0:",
	} {
		if got := engine.EditorText([]byte(data)); got != want {
			t.Errorf("an editor shows %.20q as %.20q", data, got)
		}
		if got := engine.DecodeText([]byte(data)); got != strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace(want) {
			t.Errorf("%.20q is read as %.20q", data, got)
		}
	}
}

func TestEachFileThatIsNotUnicodeIsToldOnce(t *testing.T) {
	path := write(t,
		"mine.toml", "extends = 'parent'\ntitle = 'd\xe9j\xe0'\ntests = [{ name = 'a', expect = 'true' }]",
		"parent.toml", "\ufeffextends = 'wide'\nboard = 'board.toml' # é\xe9",
		"wide.toml", "\xff\xfe"+strings.Join(strings.Split("extends = 'socialiste'", ""), "\x00")+"\x00",
		"board.toml", "cells = 'cells.csv' # é",
		"cells.csv", "kind,name\nrest,D\xe9part\nrest,\xc9cole")
	var got []string
	for _, d := range engine.Inspect(path, nil).Diagnostics {
		if d.Code == "not-unicode" {
			got = append(got, fmt.Sprintf("%s %s:%d:%d", severity(d), filepath.Base(d.File), d.Line, d.Column))
		}
	}
	if want := []string{"warning cells.csv:2:7", "warning mine.toml:2:11", "warning parent.toml:2:25"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	wantProblems(t, filepath.Join(filepath.Dir(path), "cells.csv"), "warning: this file is not in Unicode, so it was read as Windows-1252")
}
