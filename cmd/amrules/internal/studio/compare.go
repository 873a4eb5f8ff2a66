package studio

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"

	"net/http"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/sheet"
	"amrules/engine"
)

const (
	mostGames = 500_000 // of all the runs: a row of each is kept for the spreadsheet
	mostRuns  = 50

	stoppingTime = 5 * time.Second
)

// comparison is a simulation. Its findings, rows and error may be read once done is closed.
type comparison struct {
	id, profile string
	plan        engine.Simulation
	swept       []string
	played      atomic.Int64
	stop        context.CancelFunc
	done        chan struct{}

	findings *engine.Findings
	rows     []engine.Row
	err      error
}

// comparisons holds the latest one. Only one runs at a time.
type comparisons struct {
	atomic.Pointer[comparison]
	starting sync.Mutex
}

func (all *comparisons) stop() {
	if last := all.Load(); last != nil {
		last.stop()
	}
}

// start runs a comparison, once the last has stopped.
func (all *comparisons) start(job *comparison, notes map[string]string) error {
	all.starting.Lock()
	defer all.starting.Unlock()
	if last := all.Load(); last != nil {
		last.stop()
		select {
		case <-last.done:
		case <-time.After(stoppingTime):
			return refuse(stillStopping)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	job.stop = stop
	all.Store(job)
	go func() {
		defer close(job.done)
		if job.findings, job.err = engine.Simulate(ctx, job.plan); job.err == nil {
			job.findings.Notes = notes
		}
	}()
	return nil
}

// experiment is what the page asks to compare.
type experiment struct {
	source
	Against       string // a profile, if any
	Param, Values string // of a sweep, if any
	Games         int
	Seed          string
}

func (s *Studio) compare(c *call) error {
	var asked experiment
	if err := json.Unmarshal(c.body, &asked); err != nil {
		return err
	}
	job := &comparison{id: rand.Text(), profile: asked.profile(), done: make(chan struct{})}
	if err := s.plan(c, asked, job); err != nil {
		return err
	}
	if err := s.comparisons.start(job, map[string]string{report.CommandNote: asked.command(), report.SweepsNote: asked.Param}); err != nil {
		return err
	}
	return s.progress(c)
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
	settings := []map[string]string{nil}
	if asked.Param != "" {
		values, err := batch.Values(asked.Values)
		if err != nil {
			return refuse(badValues)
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

func (job *comparison) isDone() bool {
	select {
	case <-job.done:
		return true
	default:
		return false
	}
}

// progress tells how the latest comparison stands. Its ID is empty if there has been none.
func (s *Studio) progress(c *call) error {
	var status struct {
		ID      string   `json:"id"`
		Profile string   `json:"profile"`
		Played  int64    `json:"played"`
		Total   int      `json:"total"`
		Done    bool     `json:"done"`
		Failure *problem `json:"failure,omitzero"`
	}
	if job := s.comparisons.Load(); job != nil {
		status.ID, status.Profile, status.Done = job.id, job.profile, job.isDone()
		status.Played, status.Total = job.played.Load(), job.plan.Games*len(job.plan.Runs)
		if status.Done {
			err := job.err
			if failure, ok := errors.AsType[*engine.GameError](err); ok {
				err = errors.Join(refuse(gameFailed, strconv.FormatInt(failure.Seed, 10)), err)
			}
			status.Failure = problemOf(err, c.language)
		}
	}
	return c.reply.Encode(status)
}

// cancel stops the comparison, which then reports on the games played so far.
func (s *Studio) cancel(c *call) error {
	s.comparisons.stop()
	return s.progress(c)
}

// download gives the report or a spreadsheet of the latest comparison.
func (s *Studio) download(w http.ResponseWriter, r *http.Request) {
	job, file, language := s.comparisons.Load(), r.PathValue("file"), languageOf(r)
	if job == nil || job.id != r.PathValue("id") || !job.isDone() || job.err != nil {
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
