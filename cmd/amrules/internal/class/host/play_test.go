package host

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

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
	const want = "rich1 rich2 poor3 poor4 poor0 poor0 rich5 rich6 poor7 poor0 poor0 poor0"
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
	r.expect(200, r.keys[1], "answer", answering(id, "0"))
	if s := decode[seen](t, <-woken); s.Question == nil || s.Question.ID != id+1 || s.Values["gift"] != 12.0 {
		t.Errorf("after the round: %+v", s)
	}
	r.restart()
	r.expect(200, ada, "answer", answering(id, "12"))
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

func (r *room) debrief() class.Debrief {
	r.Helper()
	for ; ; time.Sleep(20 * time.Millisecond) {
		if d := decode[class.Debrief](r, r.read("debrief")); !d.Simulating {
			return d
		}
	}
}

func TestTheDebriefOfAStoppedGameCountsWholeRounds(t *testing.T) {
	t.Parallel()
	r := open(t, own("extends = 'public-goods'\nplayers = [{ strategy = 'human', count = 2 }]"))
	r.seatAll(2)
	r.playOn(5, func(seen) string { return "10" })
	r.order("stop", "{}")
	rows := r.debrief().Plays[0].Grids[0].Rows
	if rounds, gifts := rows[0], rows[1]; rounds[1] != "2" || rounds[2] != "2" || gifts[1] != "10" {
		t.Errorf("got %v", rows)
	}
}

func TestPlayingAgainAndTheDebrief(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(3))
	r.seatAll(8)
	r.expect(409, r.TeacherKey(), "prepare", "{}")
	r.playOn(toTheEnd, func(s seen) string { return fmt.Sprint(4 * s.Table) })
	r.expect(422, r.TeacherKey(), "prepare", `{"set": {"endowmnt": "30"}}`)
	r.expect(404, r.TeacherKey(), "prepare", `{"scenario": "../other.toml"}`)
	r.order("prepare", `{"set": {"endowment": "30"}, "table": 8}`)
	if s := r.seat(0); s.State != "waiting" || s.Play != 2 {
		t.Errorf("between two plays: %+v", s)
	}
	r.restart()
	r.order("start", "{}")
	r.playOn(toTheEnd, func(seen) string { return "25" })

	d := r.debrief()
	gifts := d.Comparison.Grids[0].Rows[1]
	if gifts[1] != "6" || gifts[3] != "25" || gifts[2] == "—" || gifts[2] == gifts[4] {
		t.Errorf("mean gifts: %v", gifts)
	}
	first := d.Plays[1].Plots[0]
	if len(first.Points) != 3 || first.Points[0][2].Y != 6 || first.Points[1][2].Y == 6 ||
		len(d.Plays[1].Questions) == 0 {
		t.Errorf("the first play's gifts: %+v", first)
	}
	if got := r.column("play"); strings.Count(got, "1") != 24 || strings.Count(got, "2") != 24 {
		t.Errorf("plays in the data: %s", got)
	}
	if !bytes.HasPrefix(r.read("data.xlsx"), []byte("PK")) || !bytes.Contains(r.read("results"), []byte(`"seed":9,`)) {
		t.Error("the workbook is missing, or the second play has not a seed of its own")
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
