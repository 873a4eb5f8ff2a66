package host

import (
	"bytes"
	"database/sql"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/class"
	"amrules/engine"
)

var newFixture = flag.String("fixture", "", "write a store of the present format, and what it gives, under this name")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fixture is what a store must give once its last play has gone on a little.
func (r *room) fixture() []byte {
	r.playOn(30, seen.pick)
	columns := []string{r.column("name"), r.column("cash"), r.column("give_by"), r.column("buy_by")}
	return []byte(strings.Join(columns, "\n"))
}

// writeFixture makes a store with an entry of every sort, and a play under way.
func writeFixture(t *testing.T, name string) {
	t.Helper()
	r := open(t, publicGoods(3))
	r.seatAll(5)
	r.playOn(7, seen.pick)
	r.join("Late", "Gone")
	r.order("place", `{"student": 6}`)
	r.order("remove", `{"student": 7}`)
	r.keys = r.keys[:6]
	r.order("rename", `{"student": 1, "name": "Adèle"}`)
	r.order("stop", "{}")
	r.order("prepare", `{"scenario": "builtin:socialiste", "set": {"start_cash": "3000"}, "table": 3}`)
	r.order("lock", `{"locked": true}`)
	r.order("start", "{}")
	r.playOn(20, seen.pick)
	must(t, r.close(r.Server))
	data, err := os.ReadFile(r.config.Store)
	must(t, err)
	r.start()
	must(t, os.WriteFile(name+".class", data, 0o644))
	must(t, os.WriteFile(name+".keys", []byte(strings.Join(append(r.keys, r.TeacherKey()), "\n")), 0o644))
	must(t, os.WriteFile(name+".want", r.fixture(), 0o644))
}

func TestStoresOfEveryFormatGoOn(t *testing.T) {
	t.Parallel()
	if *newFixture != "" {
		writeFixture(t, filepath.Join("testdata", *newFixture))
	}
	stores, _ := filepath.Glob("testdata/*.class")
	if len(stores) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, store := range stores {
		read := func(extension string) []byte {
			data, err := os.ReadFile(strings.TrimSuffix(store, ".class") + extension)
			must(t, err)
			return data
		}
		r := open(t, publicGoods(3))
		must(t, r.Close())
		must(t, os.WriteFile(r.config.Store, read(".class"), 0o600))
		r.start()
		keys := strings.Fields(string(read(".keys")))
		r.keys = keys[:len(keys)-1]
		if got := r.fixture(); !bytes.Equal(got, read(".want")) || r.TeacherKey() != keys[len(keys)-1] {
			t.Errorf("%s gives\n%s", store, got)
		}
	}
}

func alter(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(statement)
	must(t, err)
	must(t, db.Close())
}

// A later release may ask a player to press for other rolls.
func TestAStoreDoesNotDependOnWhichRollsArePressedFor(t *testing.T) {
	t.Parallel()
	r := open(t, class.Config{Profile: "socialiste", Options: engine.Options{Rounds: 6}})
	r.seatAll(2)
	r.playOn(toTheEnd, seen.pick)
	want := r.column("cash") + r.column("buy")
	must(t, r.close(r.Server))
	const press = `{"answered":{"play":1,"table":1,"seat":1,"id":"roll","by":"student"}}`
	alter(t, r.config.Store, `UPDATE log SET entry = '`+press+`' WHERE entry LIKE '%"id":"roll"%'
		AND rowid < (SELECT max(rowid) FROM log WHERE entry LIKE '%"decision":%')`)
	r.start()
	if got := r.column("cash") + r.column("buy"); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestATableThatTookTooLongStaysStopped(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(3))
	r.seatAll(1)
	must(t, r.close(r.Server))
	alter(t, r.config.Store, `INSERT INTO log (entry) VALUES ('{"timed_out": {"play": 1, "table": 1}}')`)
	r.start()
	if table := r.overview().Tables[0]; table.State != "failed" {
		t.Errorf("got %+v", table)
	}
}

func TestStoresThatCannotBeUsedAreRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	refused := func(config Config, want string) {
		t.Helper()
		server, err := Start(config)
		if err == nil {
			_ = server.Close()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	unchanged := func(config Config, want string) {
		t.Helper()
		before, _ := os.ReadFile(config.Store)
		refused(config, want)
		if after, _ := os.ReadFile(config.Store); !bytes.Equal(before, after) {
			t.Errorf("the file has changed, although %s", want)
		}
	}
	refused(r.config, "already running")
	must(t, r.Close())

	other := r.config
	other.Class.Profile = "dilemma"
	unchanged(other, "another scenario, public-goods")
	alter(t, r.config.Store, `INSERT INTO log (entry) VALUES ('{"answered": {"play": 4}}')`)
	unchanged(r.config, "its entry 3 cannot be read")
	alter(t, r.config.Store, "PRAGMA user_version = 2")
	unchanged(r.config, "later version")

	other.Store = filepath.Join(t.TempDir(), "marks? 100% #1.txt")
	must(t, os.WriteFile(other.Store, []byte("Ada 17\n"), 0o600))
	unchanged(other, "not the store of a class")
	other.Store = filepath.Join(t.TempDir(), "other.db")
	alter(t, other.Store, "CREATE TABLE marks (name)")
	unchanged(other, "not the store of a class")
	other.Store = filepath.Join(other.Store, "no", "folder")
	refused(other, "cannot be read or written")
}

func TestAClassKeepsItsFilesAsTheyWere(t *testing.T) {
	t.Parallel()
	r := open(t, own("extends = 'public-goods'\nparams.endowment = 5"))
	r.seatAll(1)
	for _, text := range []string{"extends = 'public-goods'\nparams.endowment = 9", "broken ="} {
		r.config.Class = own(text)
		r.restart()
		if s := r.seat(0); len(s.Question.Options) != 6 || !r.Class().Outdated {
			t.Errorf("got %+v", s.Question)
		}
	}
	r.config.Class = class.Config{Profile: "dilemma", Fresh: true, Language: engine.French}
	r.restart()
	if s, now := r.seat(0), r.overview(); s.Play != 2 || s.State != "waiting" || now.Language != engine.French {
		t.Errorf("got %+v", s)
	}
}

func TestErasingLeavesNoFile(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(2))
	r.seatAll(2)
	r.order("erase", "{}")
	<-r.Erased()
	r.expect(410, r.keys[0], "seat", "")
	r.expect(410, r.TeacherKey(), "results", "")
	must(t, r.Close())
	if left, _ := os.ReadDir(filepath.Dir(r.config.Store)); len(left) > 0 {
		t.Errorf("left: %v", left)
	}
}
