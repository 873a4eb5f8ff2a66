package host

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/engine"
)

func publicGoods(rounds int) class.Config {
	return class.Config{Profile: "public-goods", Options: engine.Options{Rounds: rounds}}
}

// Pressing to roll, and sitting at a shared game, must change nothing in what a seed plays.
func TestATableIsTheGameOfItsSeed(t *testing.T) {
	t.Parallel()
	for _, profile := range []string{"socialiste", "monopoly-quick"} {
		r := open(t, class.Config{Profile: profile, Options: engine.Options{Rounds: 6}})
		r.seatAll(1)
		rolls := 0
		r.playOn(toTheEnd, func(s seen) string {
			if s.Question.Roll {
				rolls++
				r.expect(422, r.keys[0], "answer", answering(s.Question.ID, "6"))
			}
			return s.Question.Suggested
		})
		if rolls < 6 || rolls > 10 {
			t.Errorf("%s: pressed to roll %d times in 6 turns", profile, rolls)
		}

		game, _ := engine.Load(profile, engine.Options{Rounds: 6, Names: map[int]string{1: "Student 1"}})
		match := game.Start(engine.Setup{Seed: 7})
		result, _ := match.Play(nil)
		charts, _ := match.Charts()
		var want bytes.Buffer
		jsonout.New(&want, engine.English).Result(game.Scenario(), result, charts)
		if got := decode[class.Results](t, r.read("results")).Tables[0]; string(got)+"\n" != want.String() {
			t.Errorf("%s: got\n%s\nwant\n%s", profile, got, &want)
		}
	}
}

func TestStudentsAreDealtEvenlyAndKeepTheRoles(t *testing.T) {
	t.Parallel()
	config := own(`extends = "public-goods"
players = [{ strategy = "altruist", group = "rich" }, { strategy = "free_rider", group = "poor", count = 2 }]`)
	config.Table = 6
	r := open(t, config)
	r.seatAll(7)
	var got []string
	for _, table := range r.overview().Tables {
		for _, chair := range table.Chairs {
			got = append(got, fmt.Sprint(chair.Group, chair.Student))
		}
	}
	const want = "rich1 rich0 poor2 poor3 poor4 poor0 rich5 rich0 poor6 poor7 poor0 poor0"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAnswersAreCheckedAndMayBeRepeated(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(3))
	r.expect(409, r.TeacherKey(), "start", "{}")
	r.join("Ada", "Bo")
	if s := r.seat(0); s.State != "waiting" || s.Question != nil {
		t.Fatalf("before the start: %+v", s)
	}
	r.order("start", "{}")
	r.order("start", "{}")
	ada, before := r.keys[0], r.seat(0)
	id := before.Question.ID
	r.expect(422, ada, "answer", answering(id, "21"))
	r.expect(409, ada, "answer", answering(id+1, "5"))
	r.expect(409, ada, "answer", answering(-5, "5"))
	r.expect(400, ada, "answer", `{"question": 1`)
	r.expect(200, ada, "answer", fmt.Sprintf(`{"question": %d, "answer": 12}`, id))
	r.expect(200, ada, "answer", answering(id, "12"))
	r.expect(409, ada, "answer", answering(id, "13"))

	bo := decode[seen](t, r.expect(200, r.keys[1], fmt.Sprint("seat?after=", before.Version), ""))
	if bo.Version <= before.Version {
		t.Error("Bo does not hear that Ada has answered")
	}
	woken := make(chan []byte)
	waitsFrom := r.seat(0).Version
	go func() {
		_, reply, _ := do(r.client, request(r.base, ada, fmt.Sprint("seat?after=", waitsFrom), ""))
		woken <- reply
	}()
	r.expect(200, r.keys[1], "answer", answering(id, "€0"))
	if s := decode[seen](t, <-woken); s.Question == nil || s.Question.ID != id+1 || s.Values["gift"] != 12.0 {
		t.Errorf("after the round: %+v", s)
	}
	r.restart()
	r.expect(200, ada, "answer", answering(id, "12"))
	r.expect(200, r.keys[1], "answer", answering(id, "€0"))
	if now := r.seat(0); now.Version <= waitsFrom || now.Question.ID != id+1 {
		t.Errorf("after a restart: %+v", now)
	}
}

// column reads one column of the spreadsheet.
func (r *room) column(name string) string {
	r.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(r.read("data.csv"), []byte("\ufeff")))).ReadAll()
	if err != nil || !slices.Contains(rows[0], name) {
		r.Fatalf("%v in %v", err, rows)
	}
	var cells []string
	for _, row := range rows[1:] {
		cells = append(cells, row[slices.Index(rows[0], name)])
	}
	return strings.Join(cells, ",")
}

func TestTheTeacherRunsTheClassAndTheDataSaysWhoAnswered(t *testing.T) {
	t.Parallel()
	config := publicGoods(9)
	config.Table = 3
	r := open(t, config)
	r.join("Ada", "=1+1")
	r.order("start", "{}")
	give := func(student, status int) {
		t.Helper()
		r.expect(status, r.keys[student], "answer", answering(r.seat(student).Question.ID, "5"))
	}

	id := r.seat(0).Question.ID
	r.order("pause", `{"paused": true}`)
	if s := r.seat(0); !s.Paused || s.Question != nil {
		t.Errorf("paused: %+v", s)
	}
	r.expect(409, r.keys[0], "answer", answering(id, "5"))
	r.order("pause", `{"paused": false}`)
	give(0, 200)
	r.order("bot", `{"student": 2, "bot": true}`) // which ends round 1, and answers in round 2

	r.join("Late")
	r.expect(409, r.TeacherKey(), "place", `{"student": 3, "table": 1, "seat": 1}`)
	r.order("place", `{"student": 3}`)
	r.order("bot", `{"student": 2, "bot": false}`)
	r.order("rename", `{"student": 1, "name": "Adèle"}`)
	r.restart()
	give(0, 200)

	give(1, 200)
	give(2, 200)
	waitsFrom := r.seat(0)
	r.order("limit", `{"seconds": 1}`)
	for s := r.seat(0); s.Question.ID == waitsFrom.Question.ID; {
		s = decode[seen](t, r.expect(200, r.keys[0], fmt.Sprint("seat?after=", s.Version), ""))
	}
	r.order("limit", `{"seconds": 0}`)
	if reply := r.expect(200, r.keys[0], "seat?view=1", ""); !bytes.Contains(reply, []byte(`"missed":"€`)) {
		t.Errorf("the student is not told what the clock answered: %s", reply)
	}
	r.order("stop", "{}")
	r.order("remove", `{"student": 3}`)
	r.expect(403, r.keys[2], "seat", "")
	r.restart()

	const want = "student,bot,bot,student,bot,bot,clock,student,student"
	if got := r.column("give_by"); !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := r.column("name"); !strings.HasPrefix(got, "Adèle,'=1+1,Player 3,Adèle,'=1+1,Late,") {
		t.Errorf("names: %s", got)
	}
	if r.seat(0).State != "over" || !bytes.Contains(r.read("results"), []byte(`"end":"stopped"`)) {
		t.Error("the game was not stopped")
	}
}

func TestASeatCanComeBackFromABotThatPlaysAlone(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(50))
	r.seatAll(1)
	r.order("bot", `{"student": 1, "bot": true}`)
	r.order("bot", `{"student": 1, "bot": false}`)
	if s := r.seat(0); s.Question == nil {
		t.Errorf("the bots have finished the game: %+v", s)
	}
}

func TestALatecomerGetsANewTableWhenAllAreFull(t *testing.T) {
	t.Parallel()
	r := open(t, class.Config{Profile: "dilemma"})
	r.seatAll(2)
	r.join("Late")
	r.order("place", `{"student": 3}`)
	r.restart()
	if s := r.seat(2); s.Table != 2 || s.Question == nil {
		t.Errorf("got %+v", s)
	}
}

func TestAStudentWhoChangesPhonesGetsTheSeatBackAndKeepsTheirRounds(t *testing.T) {
	t.Parallel()
	r := open(t, own("extends = 'public-goods'\nmax_rounds = 50\nplayers = [{ strategy = 'altruist', count = 2 }]"))
	r.seatAll(1)
	r.playOn(2, seen.pick)
	r.order("remove", `{"student": 1}`)
	r.keys = nil
	r.join("Back")
	r.order("place", `{"student": 2, "table": 1}`)
	r.playOn(1, seen.pick)
	r.order("stop", "{}")
	if names := r.column("name"); !strings.HasPrefix(names, "Student 1,Player 2,Student 1,") || !strings.HasSuffix(names, ",Back,Player 2") {
		t.Error(names)
	}
}

func TestJoiningCanBeRepeatedWithItsToken(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	body := func(name, token string) string {
		return fmt.Sprintf(`{"code": %q, "name": %q, "token": %q}`, r.Code(), name, token)
	}
	const token = "0123456789abcdef"
	first := r.expect(200, "", "join", body("Ada", token))
	r.restart()
	if again := r.expect(200, "", "join", body("Ada", token)); !bytes.Equal(first, again) || len(r.overview().Students) != 1 {
		t.Errorf("got %s, then %s", first, again)
	}
	r.expect(409, "", "join", body("Ada", token+"0"))
	r.expect(409, "", "join", body("player 4", token))
	r.expect(200, "", "join", body("Bo", "short"))
	r.expect(409, "", "join", body("Bo", "short"))
}

func TestARestartKeepsTheTeachersTimeLimit(t *testing.T) {
	t.Parallel()
	config := publicGoods(1)
	config.Seconds = 45
	r := open(t, config)
	r.order("limit", `{"seconds": 90}`)
	for _, c := range [][2]int{{45, 90}, {30, 30}, {0, 0}} {
		r.config.Class.Seconds = c[0]
		r.restart()
		if got := r.overview().Seconds; got != c[1] {
			t.Errorf("with %d: got %d, want %d", c[0], got, c[1])
		}
	}
}

// The page sends back each param as it was given.
func TestParamsCanBeSetAsTheyAreListed(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(1))
	for _, scenario := range []string{"builtin:market", "builtin:monopoly"} {
		var set []string
		for _, p := range decode[class.Params](t, r.read("params?scenario="+scenario)).Params {
			set = append(set, fmt.Sprintf("%q: %q", p.Name, p.Value))
		}
		r.order("prepare", fmt.Sprintf(`{"scenario": %q, "set": {%s}}`, scenario, strings.Join(set, ",")))
		if len(r.overview().Set) < 4 || len(decode[class.Rules](t, r.read("rules")).Sections) < 3 {
			t.Errorf("%s lacks its params or its rules", scenario)
		}
	}
}

func TestATableThatFailsStopsAlone(t *testing.T) {
	t.Parallel()
	r := open(t, own(`extends = "public-goods"
max_rounds = 2
events = [{ on = "round_end", when = "seats[0].gift == 13", steps = [{ while = "true", set = "pot", to = "0" }] }]`))
	r.seatAll(5)
	r.playOn(toTheEnd, func(s seen) string { return fmt.Sprint(12 + s.Table) })
	r.restart()
	tables := r.overview().Tables
	if tables[0].State != "failed" || len(tables[0].Failure.Diagnostics) == 0 || tables[1].State != "over" {
		t.Errorf("got %+v", tables)
	}
	for _, reply := range [][]byte{r.expect(200, r.keys[0], "seat?view=1", ""), r.read("projector"), r.read("table")} {
		if !bytes.Contains(reply, []byte(`"failure"`)) || bytes.Contains(reply, []byte("own.toml")) {
			t.Errorf("the failure is missing, or comes with its details: %s", reply)
		}
	}
	if r.column("table") == "" || len(decode[class.Debrief](t, r.read("debrief")).Plays) != 1 {
		t.Error("the other table has lost its records")
	}
}
