package handout

import (
	"cmp"
	"context"
	"slices"
	"time"

	"amrules/cmd/amrules/internal/report"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// The chart is the same each time that a scenario is printed, unless its games are too slow to be all played.
const (
	games       = 500
	seed        = 1
	longestWait = 15 * time.Second
)

// TeacherPage says what a scenario is meant to show.
type TeacherPage struct {
	Title  string
	Shows  Section
	Charts []report.Chart
	Method string // how the charts were made
	Others []Section
}

func teacherPage(ctx context.Context, r Request, lesson engine.Lesson) (*TeacherPage, error) {
	page := &TeacherPage{
		Title: forTheTeacher.In(r.Language),
		Shows: Section{Name: "shows", Title: whatToSee.In(r.Language), Lines: text.Sentences(lesson.Shows, r.Language)},
		Others: slices.DeleteFunc([]Section{
			{Name: "questions", Title: toDiscuss.In(r.Language), Lines: text.Sentences(lesson.Questions, r.Language)},
			{Name: "bots", Title: howBotsPlay.In(r.Language), Rules: rulesOf(lesson.Bots, r.Language)},
		}, func(s Section) bool { return s.Lines == nil && s.Rules == nil }),
	}
	runs := []*engine.Game{r.Game}
	if lesson.Values != nil {
		runs = nil
	}
	for _, value := range lesson.Values {
		run, err := r.Vary(lesson.Vary, value)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	limited, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	c := chartMaker{lesson, r.Language, runs, cmp.Or(paramOf(r.Game, lesson.Vary).Label.In(r.Language), lesson.Vary)}
	err := c.fromOneGame(limited, page)
	if page.Charts == nil && err == nil {
		err = c.fromManyGames(limited, page)
	}
	return page, cmp.Or(ctx.Err(), err)
}

func paramOf(game *engine.Game, name string) engine.Param {
	params := game.Scenario().Params
	if i := slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name }); i >= 0 {
		return params[i]
	}
	return engine.Param{}
}

type chartMaker struct {
	engine.Lesson
	language engine.Language
	runs     []*engine.Game
	param    string // the label of the one that differs between the runs
}

// fromOneGame draws the lesson's figure if it is a chart that the rules declare, and no metric.
func (c chartMaker) fromOneGame(ctx context.Context, page *TeacherPage) error {
	if scenario := c.runs[0].Scenario(); c.Figure == "" || slices.Contains(scenario.Metrics, c.Figure) {
		return nil
	}
	for _, run := range c.runs {
		match := run.Start(engine.Setup{Seed: seed, Hurry: func() bool { return ctx.Err() != nil }})
		if err := playOut(ctx, match); err != nil {
			return err
		}
		declared, err := match.Charts()
		i := slices.IndexFunc(declared, func(chart engine.Chart) bool { return chart.Name == c.Figure })
		if i < 0 || err != nil {
			return err
		}
		chart := report.DeclaredChart(declared[i], c.language)
		page.Method = oneGame.In(c.language)
		if c.Values != nil {
			chart.Title += " · " + paramOf(run, c.Vary).Value.Format(c.language)
			page.Method = text.Fill(oneForEach, c.language, c.param)
		}
		page.Charts = append(page.Charts, chart)
	}
	return nil
}

// playOut has the guide answer for people. If time runs out, the match stays where it is.
func playOut(ctx context.Context, match *engine.Match) (err error) {
	for status := engine.Playing; status != engine.Over && err == nil && ctx.Err() == nil; {
		if status, err = match.Advance(); status == engine.Deciding {
			decision, _ := match.Decision()
			err = match.Answer(decision.Suggested)
		}
	}
	return err
}

func (c chartMaker) fromManyGames(ctx context.Context, page *TeacherPage) error {
	findings, err := engine.Simulate(ctx, engine.Simulation{Runs: c.runs, Games: games, Seed: seed, Series: true})
	if err != nil {
		return err
	}
	findings.Notes = map[string]string{report.SweepsNote: c.Vary}
	played := findings.Summaries()[0].Games
	if played == 0 {
		return nil
	}
	figure := report.Figure{Name: c.Figure, Param: c.param, AlongValues: c.AlongValues}
	page.Charts = report.New(findings, c.language).ChartsOf(figure)
	method := meanOfGames
	if c.Values != nil {
		method = meanOfEach
	}
	page.Method = text.Fill(method, c.language, engine.Unit{}.Format(float64(played), 0, c.language), c.param)
	return nil
}
