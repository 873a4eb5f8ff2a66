package studio

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"runtime"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

const (
	mostGames = 500_000 // of all the runs: a row of each is kept for the spreadsheet
	mostRuns  = 50
)

// experiment is what the page asks to compare.
type experiment struct {
	source
	Against       string // a profile, if any
	Param, Values string // of a sweep, if any
	Games         int
	Seed          string
	Replaces      string // the page's last comparison
}

func (s *Studio) compare(c *call) error {
	var asked experiment
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	job := &comparison{id: rand.Text(), source: asked.source, inputs: inputs{}}
	job.notes = map[string]string{report.CommandNote: asked.command(), report.SweepsNote: asked.Param}
	if err := s.plan(c, asked, job); err != nil {
		return err
	}
	if err := s.comparisons.start(job, asked.Replaces); err != nil {
		return err
	}
	return c.reply.Encode(s.progressOf(job, asked.source, c.language))
}

func (e experiment) profiles() []string {
	if e.Against == "" {
		return []string{e.profile()}
	}
	return []string{e.Against, e.profile()} // the first is the one that the others are measured from
}

// command repeats the simulation in a terminal, once the scenario is saved.
func (e experiment) command() string {
	words := append([]string{"amrules", "simulate"}, e.profiles()...)
	if e.Param != "" {
		words = append(words, "--sweep", e.Param+"="+e.Values)
	}
	words = append(words, "--games", strconv.Itoa(e.Games), "--seed", strings.TrimSpace(e.Seed))
	for i, word := range words {
		words[i] = batch.ShellWord(word)
	}
	return strings.Join(words, " ")
}

func (s *Studio) plan(c *call, asked experiment, job *comparison) error {
	seed, err := parseSeed(asked.Seed)
	if err != nil {
		return err
	}
	files, err := s.folder.with(asked.source)
	if err != nil {
		return err
	}
	files.inputs = job.inputs
	settings := []map[string]string{nil}
	if asked.Param != "" {
		values, err := batch.Values(asked.Values)
		if failure, ok := errors.AsType[*batch.SweepError](err); ok {
			return refuse(failure.Message)
		} else if err != nil {
			return err
		}
		job.swept, settings = []string{asked.Param}, nil
		for _, value := range values {
			settings = append(settings, map[string]string{asked.Param: strings.TrimSpace(value)})
		}
	}
	if runs := len(settings) * len(asked.profiles()); runs > mostRuns || asked.Games < 1 || asked.Games > mostGames/runs {
		return refuse(tooMuch, engine.Unit{}.Format(mostGames, 0, c.language), strconv.Itoa(mostRuns))
	}
	job.plan = engine.Simulation{
		Games: asked.Games, Seed: seed, Series: true, Progress: func(games int) { job.played.Add(int64(games)) },
		Jobs: max(1, runtime.GOMAXPROCS(0)-1), // one core is left to the page
		Row:  func(row engine.Row) { job.rows = append(job.rows, row) },
	}
	for _, profile := range asked.profiles() {
		for _, set := range settings {
			game, err := engine.Load(profile, engine.Options{Set: set, Files: files})
			if err != nil {
				return asked.blame(err, profile, files, set[asked.Param], c.language)
			}
			if scenario := game.Scenario(); scenario.Humans != nil {
				return refuse(hasHumans, titleOf(scenario, c.language))
			}
			job.plan.Runs = append(job.plan.Runs, game)
		}
	}
	return nil
}

// blame puts a failure to load down to a value of the sweep, unless the profile fails without it.
func (e experiment) blame(failure error, profile string, files overlay, value string, language engine.Language) error {
	game, err := engine.Load(profile, engine.Options{Files: files})
	if err != nil {
		return err
	}
	return errors.Join(refuse(refusedValue, e.Param, value, titleOf(game.Scenario(), language)), failure)
}

// progress is how a comparison stands. Its ID is empty if it is no longer kept.
type progress struct {
	ID       string   `json:"id"`
	Played   int64    `json:"played"`
	Total    int      `json:"total"`
	Done     bool     `json:"done"`
	Outdated bool     `json:"outdated"` // the scenario, or a file that was read, has changed since
	Failure  *problem `json:"failure,omitzero"`
}

func (s *Studio) progressOf(job *comparison, current source, language engine.Language) progress {
	p := progress{ID: job.id, Done: job.isDone(), Played: job.played.Load(), Total: job.plan.Games * len(job.plan.Runs)}
	if !p.Done {
		return p
	}
	err := job.err
	if failure, ok := errors.AsType[*engine.GameError](err); ok {
		err = errors.Join(refuse(gameFailed, strconv.FormatInt(failure.Seed, 10)), err)
	}
	p.Failure = problemOf(err, language)
	p.Outdated = current.Text != job.source.Text || s.folder.hasChanged(job.inputs)
	return p
}

// atComparison does something to a page's comparison, and tells how it then stands.
func (s *Studio) atComparison(do func(*comparison)) func(*call) error {
	return func(c *call) error {
		var asked struct {
			source
			ID string
		}
		if err := json.Unmarshal(c.body, &asked); err != nil {
			return err
		}
		job := s.comparisons.find(asked.ID)
		if job == nil {
			return c.reply.Encode(progress{})
		}
		do(job)
		return c.reply.Encode(s.progressOf(job, asked.source, c.language))
	}
}

// cancel stops the comparison, which then reports on the games played so far.
func (job *comparison) cancel() { job.stop() }

// download gives the report or a spreadsheet of a comparison.
func (s *Studio) download(w http.ResponseWriter, r *http.Request) {
	job, file, language := s.comparisons.find(r.PathValue("id")), r.PathValue("file"), languageOf(r)
	if job == nil || !job.isDone() || job.err != nil {
		http.NotFound(w, r)
		return
	}
	var table sheet.Writer
	open := func(texts []string) []sheet.Writer {
		if file == "games.csv" {
			table = sheet.NewCSV(w, language, sheet.HasAccents(texts))
		} else {
			table = sheet.NewWorkbook(w)
		}
		return []sheet.Writer{table}
	}
	switch file { // an error in writing means that the browser has gone
	case "report.html":
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'")
		_ = report.New(job.findings, language).WriteHTML(w)
	case "games.csv", "games.xlsx":
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", "attachment") // the page's link names it
		write := batch.RowWriter(job.plan.Runs, job.swept, open)
		for _, row := range job.rows {
			write(row)
		}
		_ = table.Close()
	default:
		http.NotFound(w, r)
	}
}
