package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/stats"
	"amrules/engine/internal/words"
)

// Findings holds all that a simulation, or one shard of it, has gathered.
type Findings struct {
	// Notes are the caller's own, such as the command that was run. They travel with a shard.
	Notes map[string]string
	data  findings
}

// findings is the format of a shard: the names of its fields, and of theirs, must not change.
type findings struct {
	Seed                 int64
	Games, Shard, Shards int
	Interrupted          bool
	Runs                 []description
	Stats                []stats.Run
}

type named struct {
	Name  string
	Label Text
	Size  int        `json:",omitempty"` // the players of a group
	Keys  []string   `json:",omitempty"` // what a tally counts
	Unit  model.Unit `json:",omitempty"`
	Fixed bool       `json:",omitempty"` // a metric that every game has
}

// description is what a report needs to know of a scenario, without its files.
type description struct {
	Profile, Currency, Fingerprint          string
	Title, About                            Text
	Set                                     []Setting
	Ends, Metrics, Groups, Parties, Reasons []named
	Tallies                                 []named
	Wealth                                  Text
	Board                                   []Cell
	Shape                                   Shape
	BoardTally                              string
}

// Setting is a param that [Options.Set] gave.
type Setting struct {
	Name  string
	Shown Text
	JSON  json.RawMessage
}

func newFindings(s Simulation) *Findings {
	f := &Findings{data: findings{Seed: s.Seed, Games: s.Games, Shard: s.Shard, Shards: s.Shards, Stats: make([]stats.Run, len(s.Runs))}}
	for _, game := range s.Runs {
		f.data.Runs = append(f.data.Runs, game.describe())
	}
	return f
}

func (g *Game) describe() description {
	game, scenario := g.model, g.Scenario()
	d := description{Profile: g.name, Currency: game.Currency, Fingerprint: g.fingerprint(), Title: scenario.Title, About: scenario.About}
	for _, param := range scenario.Params {
		if written, set := g.options.Set[param.Name]; set {
			value := param.Value
			if value.IsNil() {
				value = cellValue(&read.Node{Text: written}, wholeValue(0))
			}
			raw, _ := value.MarshalJSON() // a Value always can be
			d.Set = append(d.Set, Setting{param.Name, Text{value.Format(English), value.Format(French)}, raw})
		}
	}
	for _, end := range game.Ends {
		d.Ends = append(d.Ends, named{Name: end.Name, Label: Text(end.Label)})
	}
	for _, metric := range game.Metrics {
		d.Metrics = append(d.Metrics, named{Name: metric.Name, Label: Text(metric.Label), Unit: metric.Value.Type.Unit, Fixed: !metric.Value.Type.Optional})
	}
	for _, group := range scenario.Groups[:len(g.seatedGroups())] {
		d.Groups = append(d.Groups, named{Name: group.Name, Label: group.Label, Size: group.Players})
	}
	for _, p := range g.parties() {
		if p.group >= 0 {
			d.Parties = append(d.Parties, d.Groups[p.group])
		} else {
			d.Parties = append(d.Parties, named{Name: p.entity.Name, Label: Text(p.entity.Label)})
		}
	}
	for i, reason := range game.Payments.Members {
		d.Reasons = append(d.Reasons, named{Name: reason, Label: Text(game.Payments.Labels[i])})
	}
	start := g.Start(Setup{})
	for _, tally := range game.Tallies {
		keys, _ := start.counters(tally)
		d.Tallies = append(d.Tallies, named{Name: tally.Name, Keys: keys})
		if game.View != nil && tally.Count != nil && tally.Count.Entity == game.View.Entity && d.BoardTally == "" {
			d.BoardTally = tally.Name
			board, _ := start.Board() // a caption may only make sense once the game is set up, and none is needed
			d.Shape = board.Shape
			for _, cell := range board.Cells {
				d.Board = append(d.Board, Cell{Index: cell.Index, ID: cell.ID, Name: cell.Name, X: cell.X, Y: cell.Y})
			}
		}
	}
	if game.Wealth != nil {
		d.Wealth = Text(game.Wealth.Label)
	}
	return d
}

// fingerprint differs between scenarios that may play differently, wherever their files are kept.
func (g *Game) fingerprint() string {
	hash, seen := sha256.New(), map[*diag.File]bool{}
	for n := range g.root.Walk() {
		if file := n.At.File; file != nil && !seen[file] {
			seen[file] = true
			_, _ = hash.Write([]byte(file.Text))
		}
	}
	_, _ = fmt.Fprint(hash, g.options.Set, g.options.Players, g.options.Rounds)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

const shardFormat = 1

type sealedShard struct {
	Format   int               `json:"format"`
	Notes    map[string]string `json:"notes"`
	Checksum string            `json:"checksum"`
	Shard    json.RawMessage   `json:"shard"`
}

// Encode gives the file of a shard, which [Merge] reads.
func (f *Findings) Encode() ([]byte, error) {
	data, err := json.Marshal(&f.data)
	if err != nil {
		return nil, err
	}
	return json.Marshal(sealedShard{shardFormat, f.Notes, checksum(data), data})
}

// ShardFile is the content of a shard's file, and its name for messages.
type ShardFile struct {
	Name string
	JSON []byte
}

// Merge joins all the shards of one simulation, in any order, into what playing it whole would have found. Its error
// is an [*Error].
func Merge(shards []ShardFile) (*Findings, error) {
	var whole *Findings
	seen := map[int]string{}
	for _, shard := range shards {
		var file sealedShard
		var data findings
		name := words.Quote(shard.Name)
		if json.Unmarshal(shard.JSON, &file) != nil || file.Format != shardFormat ||
			file.Checksum != checksum(file.Shard) || json.Unmarshal(file.Shard, &data) != nil ||
			len(data.Runs) == 0 || len(data.Stats) != len(data.Runs) || data.Shard < 1 || data.Shard > data.Shards {
			return nil, failureOf(diag.NotAShard.At(diag.Span{}, name))
		}
		if whole == nil {
			whole = &Findings{data: data}
			whole.data.Stats = make([]stats.Run, len(data.Runs))
		}
		switch first := whole.data; {
		case data.Seed != first.Seed || data.Games != first.Games || data.Shards != first.Shards || !reflect.DeepEqual(data.Runs, first.Runs):
			return nil, failureOf(diag.ForeignShard.At(diag.Span{}, name, words.Quote(shards[0].Name)))
		case seen[data.Shard] != "":
			return nil, failureOf(diag.RepeatedShard.At(diag.Span{}, name, words.Quote(seen[data.Shard])))
		case data.Interrupted:
			return nil, failureOf(diag.UnfinishedShard.At(diag.Span{}, name))
		}
		seen[data.Shard] = shard.Name
		if data.Shard == 1 { // and not the first given, as their order must not matter
			whole.Notes = file.Notes
		}
		for i := range data.Stats {
			whole.data.Stats[i].Merge(&data.Stats[i])
		}
	}
	for shard := 1; whole == nil || shard <= whole.data.Shards; shard++ {
		if seen[shard] == "" {
			return nil, failureOf(diag.MissingShard.At(diag.Span{}, words.Count(shard)))
		}
	}
	whole.data.Shard, whole.data.Shards = 1, 1
	return whole, nil
}

// Findings gives the figures of a finished match that was started with [Setup.Record], or else nil.
func (m *Match) Findings() *Findings {
	if m.sampler == nil || m.status != Over || m.err != nil {
		return nil
	}
	f := newFindings(Simulation{Runs: []*Game{m.game}, Games: 1, Seed: m.setup.Seed, Shard: 1, Shards: 1})
	var run stats.Run
	run.Add(&m.sampler.Game)
	f.data.Stats[0].Merge(&run)
	return f
}

// Interrupted tells that not all the games asked for were played.
func (f *Findings) Interrupted() bool { return f.data.Interrupted }

// Shard tells which part of the simulation this is: 1 of 1 for the whole.
func (f *Findings) Shard() (shard, shards int) { return f.data.Shard, f.data.Shards }

// Summaries gives the statistics of each run.
func (f *Findings) Summaries() []Summary {
	var summaries []Summary
	for i := range f.data.Runs {
		summaries = append(summaries, summarise(&f.data.Runs[i], &f.data.Stats[i], f.data.Seed))
	}
	return summaries
}
