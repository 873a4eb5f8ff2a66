package class

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/data"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Results holds each table of a play, as `play --format json` gives it.
type Results struct {
	Format int               `json:"format"`
	Tables []json.RawMessage `json:"tables"`
}

// Results gives those of a play, or of the latest that has started for 0. A table that has failed has only its failure.
func (c *Class) Results(number int) (Results, error) {
	results, plays := Results{Format: 1, Tables: []json.RawMessage{}}, c.started()
	if number < 0 || number > len(plays) {
		return results, ErrNotFound
	}
	if len(plays) == 0 {
		return results, nil
	}
	for _, t := range c.tablesOf(plays[cmp.Or(number, len(plays))-1]) {
		results.Tables = append(results.Tables, t.result())
	}
	return results, c.await(c.changed.now())
}

func (t *liveTable) result() json.RawMessage {
	t.mu.Lock()
	defer t.mu.Unlock()
	var out bytes.Buffer
	if t.game.err != nil || t.snapshot == nil {
		_ = json.NewEncoder(&out).Encode(struct { // it holds only what JSON can
			Format  int           `json:"format"`
			Seed    int64         `json:"seed"`
			Failure *text.Problem `json:"failure"`
		}{1, t.seed, text.ProblemOf(t.game.err, t.plan.Language)})
		return out.Bytes()
	}
	charts, _ := t.game.match.Charts() // one that fails is left out
	jsonout.New(&out, t.plan.Language).Result(t.plan.scenario, t.snapshot.Result, charts)
	return out.Bytes()
}

// playAgain plays a copy of the table's game from its answers, for a record that would be costly to keep all along.
// prepare sees the game before it begins. expect, which may be nil, sees each answer before it is given.
func (t *liveTable) playAgain(setup engine.Setup, prepare func(*game), expect func(answer)) *game {
	t.mu.Lock()
	answers, stopped := slices.Clip(t.game.answers), t.game.stopped
	arrivals := map[int]map[int]string{} // the new names of seats, by how many answers had been given
	for _, s := range t.seats {
		for _, held := range s.tenures {
			if arrivals[held.since] == nil {
				arrivals[held.since] = map[int]string{}
			}
			arrivals[held.since][s.number] = held.name
		}
	}
	t.mu.Unlock()

	setup.Seed = t.seed
	g, names := newGame(t.plan, setup), map[int]string{}
	welcome := func(answered int) {
		if arrivals[answered] != nil {
			maps.Copy(names, arrivals[answered])
			maps.DeleteFunc(names, func(_ int, name string) bool { return name == "" })
			g.match.Rename(names)
		}
	}
	g.safely(func() {
		welcome(0)
		prepare(g)
		g.advance()
		for i := 0; i < len(answers) && !g.over; i++ {
			if expect != nil {
				expect(answers[i])
			}
			if _, isOpen := g.reach(answers[i]); isOpen {
				g.give(answers[i])
			}
			welcome(i + 1)
		}
		if stopped {
			g.stop()
		}
	})
	return g
}

// WriteData writes a row for each player and each round of every play, as `play --data` does, after the numbers of the
// play and of the table. A column beside the answers says who gave them. Plays share the columns that have one name.
func (c *Class) WriteData(out sheet.Writer) {
	sheet.ExpectAnyText(out)
	columns := []string{"play", "scenario", "params", "table"}
	own := len(columns)
	plays := c.started()
	places := make([][]int, len(plays)) // of each play's columns
	for i, p := range plays {
		recorder := data.NewRecorder(p.Language, nil)
		recorder.MarkAuthors()
		for _, header := range recorder.Follow(p.game.Start(engine.Setup{})) {
			name := header.String()
			if slices.Contains(columns[:own], name) {
				name = "game_" + name
			}
			if !slices.Contains(columns, name) {
				columns = append(columns, name)
			}
			places[i] = append(places[i], slices.Index(columns, name))
		}
	}
	header := make([]sheet.Cell, len(columns))
	for i, name := range columns {
		header[i] = sheet.Text(name)
	}
	out.Row(header...)

	for i, p := range plays {
		var set []string
		for _, name := range slices.Sorted(maps.Keys(p.Options.Set)) {
			set = append(set, name+"="+p.Options.Set[name])
		}
		lead := []sheet.Cell{sheet.Whole(p.number), sheet.Text(p.scenario.Name), sheet.Text(strings.Join(set, " "))}
		for _, t := range c.tablesOf(p) {
			t.writeData(func(cells ...sheet.Cell) {
				row := make([]sheet.Cell, len(columns))
				row[copy(row, lead)] = sheet.Whole(t.Table)
				for j, cell := range cells {
					row[places[i][j]] = cell
				}
				out.Row(row...)
			})
		}
	}
}

func (t *liveTable) writeData(write func(...sheet.Cell)) {
	recorder := data.NewRecorder(t.plan.Language, write)
	recorder.MarkAuthors()
	t.playAgain(engine.Setup{Observe: recorder.Observe},
		func(g *game) { recorder.Follow(g.match) },
		func(a answer) { recorder.Expect(a.Seat, a.Decision, string(a.By)) })
	_ = recorder.Finish() // a table that has failed keeps the rounds that it played, and the teacher has seen why
}
