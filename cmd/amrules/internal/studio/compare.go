package studio

import (
	"crypto/rand"
	"errors"
	"runtime"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/text"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

const (
	mostGames = 500_000 // of all the runs together: a row of each is kept for the spreadsheet
	mostRuns  = 50
)

// experiment is what the page asks to compare.
type experiment struct {
	workspace.Source
	Against       string // a profile, if any
	Param, Values string // of a sweep, if any
	Games         int
	Seed          string
	Replaces      string // the page's last comparison
}

func (s *Studio) startComparison(c call, request experiment) (progress, error) {
	job, err := s.planComparison(request, c.language)
	if err != nil {
		return progress{}, err
	}
	if err := s.comparisons.start(job, request.Replaces); err != nil {
		return progress{}, err
	}
	return s.progressOf(job, request.Source, c.language), nil
}

func (s *Studio) planComparison(e experiment, language engine.Language) (*comparison, error) {
	seed, err := parseSeed(e.Seed)
	if err != nil {
		return nil, err
	}
	files, err := s.workspace.With(e.Source)
	if err != nil {
		return nil, err
	}
	files.Inputs = workspace.Inputs{}
	runs, err := e.loadRuns(files, language)
	if err != nil {
		return nil, err
	}
	job := &comparison{
		id:     rand.Text(),
		source: e.Source,
		inputs: files.Inputs,
		notes:  map[string]string{report.CommandNote: e.command(), report.SweepsNote: e.Param},
	}
	if e.Param != "" {
		job.swept = []string{e.Param}
	}
	job.plan = engine.Simulation{
		Runs:     runs,
		Games:    e.Games,
		Seed:     seed,
		Series:   true,
		Jobs:     max(1, runtime.GOMAXPROCS(0)-1), // one core is left to the page
		Progress: func(games int) { job.played.Add(int64(games)) },
		Row:      func(row engine.Row) { job.rows = append(job.rows, row) },
	}
	return job, nil
}

// profiles lists the baseline first, if there is one, since the others are measured from the first.
func (e experiment) profiles() []string {
	if e.Against == "" {
		return []string{e.Profile()}
	}
	return []string{e.Against, e.Profile()}
}

// settings gives the params to set in each run of a profile.
func (e experiment) settings() ([]map[string]string, error) {
	if e.Param == "" {
		return []map[string]string{nil}, nil
	}
	values, err := batch.Values(e.Values)
	if failure, ok := errors.AsType[*batch.SweepError](err); ok {
		return nil, text.Refuse(failure.Message)
	}
	var settings []map[string]string
	for _, value := range values {
		settings = append(settings, map[string]string{e.Param: strings.TrimSpace(value)})
	}
	return settings, err
}

// loadRuns compiles each profile with each setting.
func (e experiment) loadRuns(files workspace.Overlay, language engine.Language) (runs []*engine.Game, err error) {
	settings, err := e.settings()
	if err != nil {
		return nil, err
	}
	count := len(settings) * len(e.profiles())
	if count > mostRuns || e.Games < 1 || e.Games > mostGames/count {
		return nil, text.Refuse(tooMuch, text.Count(mostGames, language), strconv.Itoa(mostRuns))
	}
	for _, profile := range e.profiles() {
		for _, set := range settings {
			game, err := engine.Load(profile, engine.Options{Set: set, Files: files})
			if err != nil {
				return nil, e.blame(err, profile, set[e.Param], files, language)
			}
			if scenario := game.Scenario(); scenario.Humans != nil {
				return nil, text.Refuse(hasHumans, text.Title(scenario, language))
			}
			runs = append(runs, game)
		}
	}
	return runs, nil
}

// blame puts a failure to load down to a value of the sweep, unless the profile fails without that value too.
func (e experiment) blame(
	failure error, profile, value string, files workspace.Overlay, language engine.Language,
) error {
	game, err := engine.Load(profile, engine.Options{Files: files})
	if err != nil {
		return err
	}
	return errors.Join(text.Refuse(refusedValue, e.Param, value, text.Title(game.Scenario(), language)), failure)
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

// progress is how a comparison stands. Its ID is empty if the comparison is no longer kept.
type progress struct {
	ID       string        `json:"id"`
	Played   int64         `json:"played"`
	Total    int           `json:"total"`
	Done     bool          `json:"done"`
	Outdated bool          `json:"outdated"` // the scenario, or a file that was read, has changed since
	Failure  *text.Problem `json:"failure,omitzero"`
}

// progressRequest names a comparison, and gives the scenario as the page has it.
type progressRequest struct {
	workspace.Source
	ID string
}

func (s *Studio) comparisonStatus(c call, request progressRequest) (progress, error) {
	job := s.comparisons.find(request.ID)
	if job == nil {
		return progress{}, nil
	}
	return s.progressOf(job, request.Source, c.language), nil
}

// cancelComparison stops a comparison, which then reports on the games played so far.
func (s *Studio) cancelComparison(c call, request progressRequest) (progress, error) {
	if job := s.comparisons.find(request.ID); job != nil {
		job.stop()
	}
	return s.comparisonStatus(c, request)
}

func (s *Studio) progressOf(job *comparison, current workspace.Source, language engine.Language) progress {
	p := progress{ID: job.id, Done: job.isDone(), Played: job.played.Load(), Total: job.plan.Games * len(job.plan.Runs)}
	if !p.Done {
		return p
	}
	err := job.err
	if failure, ok := errors.AsType[*engine.GameError](err); ok {
		err = errors.Join(text.Refuse(gameFailed, strconv.FormatInt(failure.Seed, 10)), err)
	}
	p.Failure = text.ProblemOf(err, language)
	p.Outdated = current.Text != job.source.Text || s.workspace.HasChanged(job.inputs)
	return p
}
