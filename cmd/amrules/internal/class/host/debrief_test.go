package host

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"amrules/cmd/amrules/internal/class"
)

func (r *room) debrief() class.Debrief {
	r.Helper()
	for ; ; time.Sleep(20 * time.Millisecond) {
		if d := decode[class.Debrief](r, r.read("debrief")); !d.Simulating {
			return d
		}
	}
}

func TestTheDebriefOfAStoppedGameComparesGamesOfOneLength(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		played       []int // by each table, of 10 rounds; half of one more is played, if there is one
		rounds, note string
	}{
		{[]int{2}, "2", "end with round 2"},
		{[]int{10, 1}, "10", "stopped too early: 1"},
		{[]int{10, 8}, "8", "end with round 8"},
		{[]int{8, 7, 2, 8}, "7", "stopped too early: 1"},
		{[]int{0}, "", "no figures"},
	} {
		r := open(t, own("extends = 'public-goods'\nplayers = [{ strategy = 'human', count = 2 }]"))
		r.seatAll(2 * len(c.played))
		all := r.keys
		for i, rounds := range c.played {
			r.keys = all[2*i : 2*i+2]
			r.playOn(2*rounds+1, func(seen) string { return "10" })
		}
		r.order("stop", "{}")
		report := r.debrief().Plays[0]
		if notes := strings.Join(report.Notes, " "); !strings.Contains(notes, c.note) || strings.Contains(notes, "clock") {
			t.Errorf("%v: %s", c.played, notes)
		}
		if rows := report.Grids[0].Rows; c.rounds != "" && (rows[0][1] != c.rounds || rows[0][2] != c.rounds || rows[1][1] != "10") {
			t.Errorf("%v: %v", c.played, rows)
		}
	}
}

func TestBotsAreToldFromStudentsInTheDebriefAndTheData(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(2))
	r.seatAll(3)
	r.playOn(toTheEnd, seen.pick)
	if notes := strings.Join(r.debrief().Plays[0].Notes, " "); !strings.Contains(notes, "Of the 8 answers behind the figures of the class, bots or the clock gave 2.") {
		t.Error(notes)
	}
	if groups := r.column("group"); groups != ",,,free_rider,,,,free_rider" {
		t.Error(groups)
	}
}

func TestPlayingAgainAndTheDebrief(t *testing.T) {
	t.Parallel()
	r := open(t, publicGoods(3))
	r.seatAll(8)
	r.expect(409, r.TeacherKey(), "prepare", "{}")
	r.playOn(toTheEnd, func(s seen) string { return fmt.Sprint(4 * s.Table) })
	r.expect(422, r.TeacherKey(), "prepare", `{"set": {"endowmnt": "30"}}`)
	refusal := r.expect(422, r.TeacherKey(), "prepare", `{"set": {"endowment": "20.5"}}`)
	if !bytes.Contains(refusal, []byte(`"message":"What each player gets`)) {
		t.Errorf("the field is not named: %s", refusal)
	}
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
	if got := r.column("params"); !strings.HasPrefix(got, ",") || !strings.HasSuffix(got, ",endowment=30") {
		t.Errorf("params in the data: %s", got)
	}
	if !bytes.HasPrefix(r.read("data.xlsx"), []byte("PK")) || !bytes.Contains(r.read("results"), []byte(`"seed":9,`)) {
		t.Error("the workbook is missing, or the second play has not a seed of its own")
	}
}
