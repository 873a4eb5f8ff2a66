package host

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/table"
	"amrules/engine"
)

// witness plays the same game as a table, and knows all its secrets.
type witness struct {
	*engine.Match
	readers map[string][]int // of each line that has been told; 0 is everyone
}

func newWitness(t *testing.T, config class.Config, names map[int]string) *witness {
	t.Helper()
	config.Options.Names = names
	game, err := engine.Load(config.Profile, config.Options)
	if err != nil {
		t.Fatal(err)
	}
	w := &witness{readers: map[string][]int{}}
	setup := engine.Setup{Seed: config.Seed, Listen: func(e engine.Event) {
		w.readers[e.Text] = append(w.readers[e.Text], e.Only)
	}}
	for seat := range names {
		setup.Controlled = append(setup.Controlled, seat)
	}
	w.Match = game.Start(setup)
	w.playOn()
	return w
}

func (w *witness) playOn() {
	for status := engine.Playing; status == engine.Playing; {
		status, _ = w.Advance()
	}
}

type drawn struct {
	Values map[string]any
	View   *struct{ Scene class.Scene }
	Scene  class.Scene // of a spectator
}

// check looks at all that a viewer is sent, and counts the secrets that were kept from them.
func (w *witness) check(t *testing.T, viewer int, reply []byte) (kept int) {
	t.Helper()
	got := decode[drawn](t, reply)
	if got.View != nil {
		got.Scene = got.View.Scene
	}
	for line, readers := range w.readers {
		if !slices.Contains(readers, 0) && !slices.Contains(readers, viewer) && line != "" {
			kept++
			if bytes.Contains(reply, []byte(`"`+line+`"`)) {
				t.Fatalf("seat %d reads %q", viewer, line)
			}
		}
	}
	result, _ := w.Result()
	allowed := result.SeenBy(viewer)
	for _, player := range got.Scene.Players {
		for i, value := range allowed.Players[player.Seat-1].Values {
			shown := player.Values[i]
			if value.Hidden && (shown.Text != "" || shown.Number != nil || shown.Items != nil) {
				t.Fatalf("seat %d sees the %s of seat %d", viewer, value.Name, player.Seat)
			} else if value.Hidden {
				kept++
			}
		}
	}
	for i := 0; viewer > 0 && i < len(got.Scene.Mine); i++ {
		own := allowed.Players[viewer-1].Values[i]
		if !own.Value.IsNil() && got.Scene.Mine[i].Text != own.Value.Format("") {
			t.Fatalf("seat %d has %+v for its %s", viewer, got.Scene.Mine[i], own.Name)
		}
	}
	return kept
}

func TestNoReplyHoldsAnothersSecret(t *testing.T) {
	t.Parallel()
	for profile, rounds := range map[string]int{"rails": 5, "market": 3} {
		t.Run(profile, func(t *testing.T) {
			t.Parallel()
			config := class.Config{Profile: profile, Seed: 918273645546, Options: engine.Options{Rounds: rounds}}
			r := open(t, config)
			r.seatAll(3)
			w := newWitness(t, config, map[int]string{1: "Student 1", 2: "Student 2", 3: "Student 3"})
			never := append([]string{strconv.FormatInt(config.Seed, 10), r.TeacherKey()}, r.keys...)
			if w.Game().Scenario().NoHints {
				never = append(never, `"suggested"`, "truthful", `strategy"`)
			}
			kept := 0
			for r.seat(0).State == "playing" {
				for viewer, key := range append([]string{r.TeacherKey()}, r.keys...) {
					route := "seat?view=1"
					if viewer == 0 {
						route = "table"
					}
					reply := r.expect(200, key, route, "")
					kept += w.check(t, viewer, reply)
					all := string(reply) + string(r.read("projector"))
					if i := slices.IndexFunc(never, func(s string) bool { return strings.Contains(all, s) }); i >= 0 {
						t.Fatalf("seat %d is sent %s in %s", viewer, never[i], all)
					}
				}
				r.playOn(1, func(s seen) string {
					if err := w.AnswerAs(s.Seat, s.pick()); err != nil {
						t.Fatal(err)
					}
					w.playOn()
					return s.pick()
				})
			}
			if kept < 100 {
				t.Errorf("only %d secrets were tested", kept)
			}
		})
	}
}

// Whatever a student has offered, the others must be sent the very same bytes until the round is settled.
func TestASealedAnswerChangesNothingForTheOthers(t *testing.T) {
	t.Parallel()
	var replies []string
	for _, offer := range []string{"17", "183"} {
		r := open(t, class.Config{Profile: "market", Table: 4})
		r.seatAll(4)
		for _, student := range []int{0, 2} { // the first goes to the engine at once, and the other waits its turn
			r.expect(200, r.keys[student], "answer", answering(r.seat(student).Question.ID, offer))
		}
		r.order("rename", `{"student": 1, "name": "Ada"}`) // which has the position looked at again
		replies = append(replies, fmt.Sprintf("%s %s", r.expect(200, r.keys[1], "seat?view=1", ""), r.read("table")))
		if own := r.expect(200, r.keys[2], "seat?view=1", ""); !bytes.Contains(own, []byte(`"answered":"€`+offer)) {
			t.Errorf("a student is not shown their own answer: %s", own)
		}
	}
	if replies[0] != replies[1] {
		t.Errorf("they differ:\n%s\n%s", replies[0], replies[1])
	}
}

func TestAReplyDoesNotGrowWithTheTable(t *testing.T) {
	t.Parallel()
	r := open(t, class.Config{Profile: "market", Table: 20 * table.LargeTable})
	r.seatAll(2)
	r.playOn(4, seen.pick)
	reply := r.expect(200, r.keys[1], "seat?view=1", "")
	scene := decode[drawn](t, reply).View.Scene
	if len(reply) > 20_000 || !bytes.Contains(reply, []byte("Student 2 asks")) {
		t.Errorf("%d bytes: %s", len(reply), reply)
	}
	if !slices.IsSortedFunc(scene.Lines, func(a, b class.Line) int { return a.Number - b.Number }) {
		t.Errorf("the lines are out of order: %+v", scene.Lines)
	}
}
