package studio

import (
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/studio/boardedit"
)

func TestAChangeThatBreaksTheRulesOfTheBoardIsRefused(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	change := boardedit.Change{Do: "set", Row: 1, Key: "column", Typed: "0"}
	request := fields{"path": "mine.toml", "text": `extends = "roborally"`, "change": change}
	f.refuses("cells/change", request, "is listed twice")
	f.refuses("cells/file", request, "is listed twice")
	if f.file("mine-board.toml") != "" {
		t.Error("a board that was refused was written")
	}
}

func TestABoardFileIsWrittenBesideItsScenarioUnderAFreeName(t *testing.T) {
	t.Parallel()
	f := openStudio(t, map[string]string{"term/mine-board.toml": "# taken"})
	reply := ask[amendReply](f, "cells/file", fields{"path": "term/mine.toml", "text": "extends = \"socialiste\"\n"})
	if reply.Text != "extends = \"socialiste\"\nboard = \"mine-board-2.toml\"\n" {
		t.Errorf("got:\n%s", reply.Text)
	}
	if f.file("term/mine-board.toml") != "# taken" || strings.Count(f.file("term/mine-board-2.toml"), "kind") != 24 {
		t.Errorf("got:\n%s", f.file("term/mine-board-2.toml"))
	}
}

func TestABoardThatIsTooLargeSaysSo(t *testing.T) {
	t.Parallel()
	f := openStudio(t, map[string]string{"large.csv": "kind\n" + strings.Repeat("rest\n", 10_001)})
	request := fields{"path": "mine.toml", "text": "extends = \"socialiste\"\nboard = \"large.csv\""}
	if notice := ask[struct{ Notice string }](f, "cells/view", request).Notice; !strings.Contains(notice, "10,000") {
		t.Errorf("got %q", notice)
	}
}
