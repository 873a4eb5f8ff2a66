package studio

import (
	"slices"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/workspace"
)

const (
	ownBoard = "title = 'Town'\ncells = [{ kind = 'rest' }, { kind = 'investment', price = 100, yield = 10 }]\n"
	ownTable = "kind;name;price;yield\r\nrest;D\xe9part;;\r\ninvestment;Usine;100;10\r\n"
)

func (f *fixture) listed() (scenarios, parts []string) {
	all := ask[struct{ Files, Parts []listing }](f, "library", nil)
	for _, file := range all.Files {
		scenarios = append(scenarios, file.ID+" "+file.Title)
	}
	for _, file := range all.Parts {
		parts = append(parts, file.ID+" "+string(file.Kind))
	}
	return scenarios, parts
}

func (f *fixture) resave(name string, edit func(string) string) {
	f.Helper()
	opened := ask[document](f, "open", fields{"id": name})
	if !ask[saveReply](f, "save", fields{"path": name, "text": edit(opened.Text), "version": opened.Version}).Written {
		f.Fatalf("%s was not written", name)
	}
}

func TestThePartsOfScenariosAreListedAndStayOpenable(t *testing.T) {
	t.Parallel()
	f := openStudio(t, map[string]string{
		"a.toml": child + "include = ['piece']\n", "piece.toml": "params.start_cash = 5\n",
		"town.toml": ownBoard, "town.csv": ownTable, "aid.toml": "fits = 'antimonopoly'\n",
		"game.toml": "[actions.turn]\n", "boards/maze.txt": "1 2\n", "notes.txt": "1 2\n", "marks.csv": "a,b\n1,2\n",
	})
	want := []string{
		"aid.toml policy", "boards/maze.txt table", "game.toml rules", "piece.toml policy", "town.csv table",
		"town.toml board",
	}
	for range 2 {
		if scenarios, parts := f.listed(); len(scenarios) != 1 || !slices.Equal(parts, want) {
			t.Errorf("it lists %v and %v", scenarios, parts)
		}
		for _, name := range []string{"town.toml", "town.csv", "aid.toml"} {
			f.resave(name, func(string) string { return "[spoilt" })
		}
	}
}

func TestAPartIsCheckedWithTheScenariosThatUseIt(t *testing.T) {
	t.Parallel()
	const park = "kind,name\nrest,A\npark,B\n"
	f := openStudio(t, map[string]string{
		"a.toml": child + "board = 'b.csv'\nmax_rounds = 2\n[kinds.park]\n", "b.csv": park,
	})
	if got := ask[checked](f, "check", fields{"path": "b.csv", "text": park}); len(got.Diagnostics) > 0 || got.Form != nil {
		t.Errorf("got %+v", got)
	}
	got := ask[checked](f, "check", fields{"path": "b.csv", "text": park + "prak,C\n"}).Diagnostics
	if len(got) != 1 || got[0].File != "b.csv" || got[0].Line != 4 || got[0].Code == "" {
		t.Errorf("got %+v", got)
	}
}

func TestATableStaysReadableByItsSpreadsheet(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ before, added, after string }{
		{"\xe9\r\n", "€\n", "\xe9\r\n\x80\r\n"},
		{"\xe9\r\n", "→", "\ufeffé\r\n→"},
		{"\ufeffa\n", "b", "\ufeffa\nb"},
		{"é\n", "b", "é\nb"},
		{"a\n", "b", "a\nb"},
		{"a\n", "é", "\ufeffa\né"},
		{"\xff\xfea\x00\r\x00\n\x00", "é\n", "\xff\xfea\x00\r\x00\n\x00\xe9\x00\r\x00\n\x00"},
	} {
		f := openStudio(t, map[string]string{"boards/b.csv": c.before})
		f.resave("boards/b.csv", func(text string) string { return text + c.added })
		if got := f.file("boards/b.csv"); got != c.after {
			t.Errorf("%q and %q gave %q", c.before, c.added, got)
		}
	}
}

func TestRenamingAndCopying(t *testing.T) {
	t.Parallel()
	const tax = child + "title = { en = 'Tax', fr = 'Impôt' } # ours\n"
	f := openStudio(t, map[string]string{"a.toml": tax, "user.toml": "extends = 'a'\n", "b.toml": child + "title = 'a'"})
	draft := workspace.Draft{ID: "1", Path: "a.toml", Text: tax + "# more", Version: f.workspace.Version("a.toml")}
	f.must(f.workspace.KeepDraft(&draft, nil))
	about := ask[aboutFile](f, "file/about", fields{"path": "a.toml"})
	if about.Copy != (naming{"a-2.toml", "Tax (copy)"}) || !slices.Equal(about.Users, []string{"user.toml"}) {
		t.Errorf("got %+v", about)
	}
	for name, words := range map[string]string{
		"b": "is taken", "../c": "stays in its folder", " ": "Type a name", "Monopoly": "built-in", ".c": "hidden",
	} {
		f.refuses("file/rename", fields{"path": "a.toml", "name": name, "users": about.Users}, words)
		f.refuses("file/copy", fields{"path": "a.toml", "name": name}, words)
	}
	f.refuses("file/rename", fields{"path": "a.toml", "name": "c"}, "used by user.toml")

	ask[struct{}](f, "file/copy", fields{"path": "a.toml", "name": "a-2.toml", "title": "Levy"})
	if got := f.file("a-2.toml"); got != child+`title = { en = "Levy", fr = "Impôt (copie)" } # ours`+"\n" {
		t.Errorf("the copy holds %s", got)
	}
	ask[struct{}](f, "file/rename?lang=fr", fields{"path": "a.toml", "name": "c", "title": "Taxe", "users": about.Users})
	want := strings.Replace(tax, "'Impôt'", `"Taxe"`, 1)
	drafts := f.workspace.Drafts()
	if f.file("a.toml") != "" || f.file("c.toml") != want || len(drafts) != 1 {
		t.Fatalf("c.toml holds %s, with the drafts %v", f.file("c.toml"), drafts)
	}
	if got := drafts[0]; got.Path != "c.toml" || got.Text != want+"# more" || got.Version != f.workspace.Version("c.toml") {
		t.Errorf("the draft is %+v", got)
	}
}

func TestTheUsersOfARenamedFileFollowIt(t *testing.T) {
	t.Parallel()
	const user = "extends = 'base' # base\ntitle = 'base'\nboard = 'boards/b.csv'\ninclude = ['salary', 'aid.toml']\n"
	f := openStudio(t, map[string]string{
		"a.toml": user, "base.toml": child, "boards/b.csv": ownTable, "aid.toml": "fits = 'antimonopoly'\n",
	})
	for name, renamed := range map[string]string{"base.toml": "été", "boards/b.csv": "town", "aid.toml": "aid.v2"} {
		request := fields{"path": name, "name": renamed, "users": []string{"a.toml"}}
		if got := ask[renameReply](f, "file/rename", request); len(got.Broken) > 0 {
			t.Errorf("got %+v", got)
		}
	}
	want := strings.NewReplacer(
		"'base' #", `"été" #`, "'boards/b.csv'", `"boards/town.csv"`, "'aid.toml'", `"aid.v2.toml"`).Replace(user)
	if got := f.file("a.toml"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestADeletedFileComesBackWithItsDrafts(t *testing.T) {
	t.Parallel()
	f := openStudio(t, map[string]string{"b.csv": ownTable, "a.toml": child + "board = 'b.csv'\n"})
	f.must(f.workspace.KeepDraft(&workspace.Draft{ID: "1", Path: "b.csv", Text: "kind"}, nil))
	f.refuses("file/delete", fields{"path": "b.csv"}, "used by a.toml")
	ask[struct{}](f, "file/delete", fields{"path": "b.csv", "users": []string{"a.toml"}})
	if f.file("b.csv") != "" || len(f.workspace.Drafts()) > 0 {
		t.Error("something is left")
	}
	restore := fields{"id": ask[struct{ Deleted []deletedFile }](f, "library", nil).Deleted[0].ID}
	f.put("b.csv", "other")
	f.refuses("file/restore", restore, "Another file")
	ask[struct{}](f, "file/rename", fields{"path": "b.csv", "name": "c", "users": []string{"a.toml"}})
	ask[struct{}](f, "file/restore", restore)
	if f.file("b.csv") != ownTable || f.file("c.csv") != "other" || !slices.Equal(f.workspace.DraftPaths(), []string{"b.csv"}) {
		t.Errorf("got %q, with the drafts %v", f.file("b.csv"), f.workspace.Drafts())
	}
	f.refuses("file/restore", restore, "no longer")
}

func TestVariantsHaveTheirOwnTitlesAndKeepTheDescription(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	for range 2 {
		opened := ask[document](f, "open", fields{"id": "builtin:socialiste"})
		ask[saveReply](f, "save", fields{"path": opened.Path, "text": opened.Text})
	}
	files := ask[struct{ Files []listing }](f, "library?lang=fr", nil).Files
	if files[0].Title != "Socialist (my version)" || files[1].Title != "Socialist (my version 2)" ||
		!strings.HasPrefix(files[1].About, "Tout le monde") {
		t.Errorf("got %+v", files)
	}
}

func TestASavedGameIsListedByItsTitle(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	game := ask[seen](f, "match/start", fields{"builtin": "lessons/inflation", "seed": "1"})
	ask[saveMatchReply](f, "match/save", fields{"id": game.ID})
	if saves := ask[library](f, "library?lang=fr", nil).Saves; len(saves) != 1 || saves[0].Title != "L'inflation" {
		t.Errorf("got %+v", saves)
	}
}

func TestATitleChangesInOneLanguage(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	for before, want := range map[string]string{
		"title = 'A'\n":                    "title = \"New\"\n",
		"title = { en = 'A', fr = 'B' }\n": "title = { en = \"New\", fr = 'B' }\n",
		"title.fr = 'B'\n":                 "title.fr = 'B'\ntitle.en = \"New\"\n",
		"[title]\nen = 'A'\nfr = 'B'\n":    "[title]\nen = \"New\"\nfr = 'B'\n",
		"":                                 "title = { en = \"New\", fr = \"Socialiste\" }\n",
	} {
		got := f.amended(child+before, fields{"of": "setting", "name": "title", "type": "text", "value": "New"})
		if got != child+want {
			t.Errorf("%q gave %q", before, got)
		}
	}
}

func TestARefusalSpeaksOfTheFieldAndNotOfTOML(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	cash := func(typed string) fields {
		return fields{"of": "param", "name": "start_cash", "type": "money", "value": typed}
	}
	for typed, words := range map[string]string{
		"15.000": "For thousands, type 15 000.", "12 34": "is not a number", "abc": "is not a number",
		"10k": "is not a number", "5 # a": "is not a number", "2 * 10 000": "10000 without a space",
		"2 *": "ends too soon", "tax_flor": "did you mean", "-5": "this value must be at least",
	} {
		f.refuses("amend", fields{"path": "a.toml", "text": child, "changes": []fields{cash(typed)}}, words)
	}
	f.refuses("amend?lang=fr", fields{"path": "a.toml", "text": child, "changes": []fields{cash("-5")}}, "cette valeur")
	if got := f.amended(child, cash("4,")); !strings.HasSuffix(got, "start_cash = 4\n") {
		t.Errorf("got %s", got)
	}
}

func TestAListOfChoicesIsShownByItsLabels(t *testing.T) {
	t.Parallel()
	f := openStudio(t, nil)
	text := f.amended(child+"params.free = { type = 'list of payment', default = [] }\n",
		fields{"of": "param", "name": "free", "type": "list", "value": `["rent"]`})
	type list struct {
		Items   []string
		Choices []choice
	}
	params := ask[struct{ Form struct{ Params []list } }](f, "check?lang=fr", fields{"path": "a.toml", "text": text}).Form.Params
	isFree := func(l list) bool {
		return slices.Equal(l.Items, []string{"rent"}) && slices.ContainsFunc(l.Choices, func(c choice) bool {
			return c.ID == "rent" && strings.Contains(strings.ToLower(c.Label), "loyer")
		})
	}
	if !slices.ContainsFunc(params, isFree) {
		t.Errorf("got %+v", params)
	}
}

func TestTheDifferenceWithTheDisk(t *testing.T) {
	t.Parallel()
	f := openStudio(t, map[string]string{"a.toml": child + "#1\r\n#2\n#3\n#old\n#4\n#5\n"})
	var got []string
	for _, line := range ask[difference](f, "differ", fields{"path": "a.toml", "text": child + "#1\n#2\n#3\n#new\n#4\n#+\n#5"}).Lines {
		got = append(got, line.In+line.Text)
	}
	if want := "gap both#2 both#3 disk#old yours#new both#4 yours#+ both#5"; strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}
