// Package jsonout writes the JSON that scripts rely on. Its shapes are declared here, apart from the engine's types,
// so that a change to the engine cannot alter them. Keys may be added, but never renamed or removed.
package jsonout

import (
	"encoding/json"
	"io"

	"amrules/engine"
)

// format is the version of these shapes.
const format = 1

// Writer writes documents, one to a line. Texts are in its language; keys never are.
type Writer struct {
	encoder  *json.Encoder
	language engine.Language
}

// New writes to out, which must keep any error in writing for its owner to find, as a bufio.Writer does.
func New(out io.Writer, language engine.Language) Writer {
	return Writer{json.NewEncoder(escaper{out}), language}
}

type values map[string]engine.Value

func byName(measures engine.Measures) values {
	named := values{}
	for _, measure := range measures {
		named[measure.Name] = measure.Value
	}
	return named
}

type player struct {
	Seat     int    `json:"seat"`
	Name     string `json:"name"`
	Group    string `json:"group"`
	Strategy string `json:"strategy"`
	Rank     *int   `json:"rank"`
	Out      bool   `json:"out"`
	Values   values `json:"values"`
}

type result struct {
	Format  int      `json:"format"`
	Profile string   `json:"profile"`
	Seed    int64    `json:"seed"`
	Rounds  int      `json:"rounds"`
	Turns   int      `json:"turns"`
	End     string   `json:"end"`
	Winners []int    `json:"winners"`
	Players []player `json:"players"`
	Values  values   `json:"values"`
	Metrics values   `json:"metrics"`
	Say     string   `json:"say"`
	Note    string   `json:"note,omitempty"`
	Files   []string `json:"files"`
	Charts  []chart  `json:"charts,omitzero"`
}

// Result writes how a game ended, with the charts that its rules declare.
func (w Writer) Result(scenario engine.Scenario, r engine.Result, charts []engine.Chart) {
	document := result{
		Format: format, Profile: scenario.Name, Files: scenario.Files, Seed: r.Seed,
		Rounds: r.Rounds, Turns: r.Turns, End: r.End, Winners: r.Winners, Players: []player{},
		Values: byName(r.Values), Metrics: byName(r.Metrics),
		Say: r.Say.In(w.language), Note: r.Note.In(w.language),
	}
	for _, p := range r.Players {
		entry := player{
			Seat: p.Seat, Name: p.Name.In(w.language), Group: p.Group, Strategy: p.Strategy,
			Out: p.Out, Values: byName(p.Values),
		}
		if p.Rank > 0 {
			entry.Rank = &p.Rank
		}
		document.Players = append(document.Players, entry)
	}
	for _, c := range charts {
		document.Charts = append(document.Charts, w.chartOf(c))
	}
	_ = w.encoder.Encode(document)
}

type event struct {
	Event engine.EventKind `json:"event"`
	Round int              `json:"round"`
	Seat  int              `json:"seat,omitzero"`
	Name  string           `json:"name,omitzero"`
	Who   engine.Value     `json:"who,omitzero"`
	To    engine.Value     `json:"to,omitzero"`
	Value engine.Value     `json:"value,omitzero"`
	Owed  engine.Value     `json:"owed,omitzero"`
	Text  string           `json:"text,omitzero"`
	Only  int              `json:"only,omitzero"`
	Why   *explanation     `json:"why,omitzero"`
}

func eventOf(e engine.Event) event {
	return event{e.Kind, e.Round, e.Seat, e.Name, e.Who, e.To, e.Value, e.Owed, e.Text, e.Only, explain(e.Why)}
}

// Event writes something that has just happened.
func (w Writer) Event(e engine.Event) { _ = w.encoder.Encode(eventOf(e)) }

// NewFile writes the name of the file that was made.
func (w Writer) NewFile(path string) {
	_ = w.encoder.Encode(struct {
		Format int    `json:"format"`
		File   string `json:"file"`
	}{format, path})
}

type file struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
	Fits  string `json:"fits,omitzero"`
}

// Catalogue writes the built-in files.
func (w Writer) Catalogue(games, profiles, policies, boards []engine.File) {
	list := func(files []engine.File) (entries []file) {
		for _, f := range files {
			entry := file{Name: f.Name, Title: f.Title.In(w.language), About: f.About.In(w.language)}
			if f.Role == engine.PolicyFile {
				entry.Fits = f.BuildsOn
			}
			entries = append(entries, entry)
		}
		return entries
	}
	_ = w.encoder.Encode(struct {
		Format   int    `json:"format"`
		Games    []file `json:"games"`
		Profiles []file `json:"profiles"`
		Boards   []file `json:"boards"`
		Policies []file `json:"policies"`
	}{format, list(games), list(profiles), list(boards), list(policies)})
}

// Version writes which build this is.
func (w Writer) Version(version, platform string) {
	_ = w.encoder.Encode(struct {
		Format   int    `json:"format"`
		Version  string `json:"version"`
		Platform string `json:"platform"`
	}{format, version, platform})
}
