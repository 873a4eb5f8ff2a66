package cli

import (
	"cmp"
	"errors"

	"amrules/cmd/amrules/internal/data"
	"amrules/cmd/amrules/internal/jsonout"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/cmd/amrules/internal/trace"
	"amrules/engine"
)

// records are the files that --out and --data keep of one game.
type records struct {
	out, data outputs
	traces    []*trace.Writer
	recorder  *data.Recorder // nil without --data
	match     *engine.Match
}

// openRecords begins the files. The caller must discard what it gives, even with an error.
func (p *player) openRecords(sources []string) (r *records, err error) {
	r = &records{}
	r.out, err = p.createOutputs(p.outputs, sources, ".html", ".json", ".csv", ".xlsx")
	if err != nil {
		return r, err
	}
	for _, table := range p.openTables(r.out, nil) {
		r.traces = append(r.traces, trace.New(table))
	}
	if p.dataFile == "" {
		return r, nil
	}
	if isAmong(p.dataFile, p.outputs) {
		return r, p.usage(namedTwice, p.dataFile)
	}
	file, err := p.createOutput("--data", p.dataFile, sources, ".csv", ".xlsx")
	if err != nil {
		return r, err
	}
	r.data = outputs{file}
	table := p.openTables(r.data, nil)[0]
	sheet.ExpectAnyText(table)
	r.recorder = data.NewRecorder(p.language, table.Row)
	return r, nil
}

func (r *records) discard() {
	r.out.discard()
	r.data.discard()
}

// listener adds the traces to those who are told the game. It gives nil if nobody is.
func (r *records) listener(tell func(engine.Event)) func(engine.Event) {
	if r.traces == nil {
		return tell
	}
	return func(event engine.Event) {
		if tell != nil {
			tell(event)
		}
		for _, t := range r.traces {
			t.Note(event)
		}
	}
}

// observer gives nil if no file needs one, since the game then runs faster.
func (r *records) observer() func(engine.Event) {
	if r.traces == nil && r.recorder == nil {
		return nil
	}
	return func(event engine.Event) {
		if r.recorder != nil {
			r.recorder.Observe(event)
		}
		for _, t := range r.traces {
			if event.Kind == engine.RoundEnds {
				t.Note(event)
			}
		}
	}
}

// follow names the match, before it is advanced.
func (r *records) follow(match *engine.Match) {
	r.match = match
	for _, t := range r.traces {
		t.Follow(match)
	}
	if r.recorder != nil {
		r.data[0].table.Row(r.recorder.Follow(match)...)
	}
}

// keep writes the files of a game that has ended with an error, or none. If the rules failed, only the data is
// written: what people answered until then cannot be had again. command plays the same game again.
func (p *player) keep(r *records, ended error, command string) error {
	var unwritten error
	if errors.As(ended, new(writeError)) { // it is that of the save, and the other files may still be written
		unwritten, ended = ended, nil
	}
	if r.recorder != nil {
		ended = cmp.Or(ended, r.recorder.Finish())
		unwritten = errors.Join(unwritten, p.commit(r.data, nil))
	}
	for _, t := range r.traces {
		ended = cmp.Or(ended, t.Finish())
	}
	if ended != nil {
		return ended
	}
	return errors.Join(unwritten, p.commit(r.out, func(o *output) error {
		result, err := r.match.Result()
		if err != nil {
			return err
		}
		charts, _ := r.match.Charts() // one that fails has been reported with the results
		if o.kind == ".json" {
			jsonout.New(o, p.language).Result(r.match.Game().Scenario(), result, charts)
			return nil
		}
		findings := r.match.Findings()
		findings.Notes = map[string]string{report.CommandNote: command}
		return report.OfGame(findings, result, charts, p.language).WriteHTML(o)
	}))
}
