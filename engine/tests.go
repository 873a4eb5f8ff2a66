package engine

import (
	"errors"
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"amrules/engine/internal/check"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// TestResult is the outcome of one of the [[tests]] of a file.
type TestResult struct {
	Name     Text
	Failures []Diagnostic // none if it passed
	Story    []Text       // what was told, if it failed
}

// Test runs the [[tests]] that a profile or a rules file holds, each against that file. Its error, an [*Error], is for
// a file that does not load. files is as [Options.Files].
func Test(file string, files fs.FS) ([]TestResult, error) {
	options := Options{Files: files}
	top, problem := libraryOn(files).Find(file, read.AnyRole, read.Location{}, diag.Span{})
	if problem != nil {
		return nil, failureOf(problem)
	}
	if top.Role() != read.Board {
		if _, report := build(top, recipe{Options: options}); report.Failed() {
			return nil, &Error{diagnostics(report)}
		}
	}
	var results []TestResult
	for i, test := range top.Root.Get("tests").Entries() {
		result := TestResult{Name: writtenText(test.Get("name"))}
		if result.Name == (Text{}) {
			result.Name = Text(diag.TestNumber.With(words.Count(i + 1)))
		}
		result.Failures, result.Story = runTest(top, test, options)
		if len(result.Failures) == 0 {
			result.Story = nil
		}
		results = append(results, result)
	}
	return results, nil
}

func errorsOnly(found []Diagnostic) []Diagnostic {
	return slices.DeleteFunc(found, func(d Diagnostic) bool { return d.Warning })
}

func runTest(top *read.Document, test *read.Node, options Options) (failures []Diagnostic, story []Text) {
	if problem := check.TestProblem(test); problem != nil {
		return []Diagnostic{diagnostic(problem)}, nil
	}
	game, report := build(top, recipe{Options: options, test: test})
	failures = errorsOnly(diagnostics(report))
	if !report.Failed() {
		failures, story = game.judge()
	}
	switch code := test.Get("fails"); {
	case code == nil:
		return failures, story
	case slices.ContainsFunc(failures, func(d Diagnostic) bool { return d.Code == code.Text }):
		return nil, nil
	default:
		return append(failures, diagnostic(diag.DidNotFail.At(code.At, words.Quote(code.Text)))), story
	}
}

// judge plays the game's test once in each language, since what it expects to be told may be in either.
func (g *Game) judge() (failures []Diagnostic, story []Text) {
	test := g.model.Test
	fail := func(problem *diag.Problem) { failures = append(failures, diagnostic(problem)) }
	_, _, french, _ := g.playTest(French, 0)
	match, result, english, err := g.playTest(English, 0)
	for i := range min(len(english), len(french)) {
		story = append(story, Text{english[i], french[i]})
	}
	if failure, ok := errors.AsType[*Error](err); ok {
		if d := failure.Diagnostics[0]; d.File == "--dice" { // they are the test's
			return []Diagnostic{diagnostic(&diag.Problem{At: test.At, Code: d.Code, Text: words.Text(d.Message)})}, story
		}
		return failure.Diagnostics, story
	}
	if test.SaveAfter > 0 {
		if _, resumed, told, err := g.playTest(English, test.SaveAfter); err != nil || !slices.Equal(told, english) || !reflect.DeepEqual(resumed, result) {
			fail(diag.ResumedDiffers.At(test.At))
		}
	}
	if left := len(match.machine.Dice); left > 0 {
		fail(diag.DiceLeft.At(test.At, words.Count(left)))
	}
	switch {
	case test.End.At.File == nil || result.End == test.End.Text:
	case result.End == "stopped":
		fail(diag.NoEndYet.At(test.End.At))
	default:
		fail(diag.OtherEnd.At(test.End.At, words.Quote(result.End)))
	}
	told := strings.Join(slices.Concat(english, french, []string{result.Say.En, result.Note.En, result.Say.Fr, result.Note.Fr}), "\n")
	for _, sentence := range test.Told {
		if !containsWords(told, sentence.Text) {
			fail(diag.NotTold.At(sentence.At))
		}
	}
	for _, expected := range test.Expect {
		if err, ok := errors.AsType[*Error](match.inspect(func(l *look) { l.expect(expected) })); ok {
			err.Diagnostics[0].InPlay, err.Diagnostics[0].Round = false, 0
			failures = append(failures, err.Diagnostics...)
		}
	}
	return failures, story
}

// containsWords does not find "pays €1" in "pays €1,000", nor "200 €" in "1 200 €".
func containsWords(text, wanted string) bool {
	tokens := func(s string) string {
		return "\x00" + strings.Join(wordOrNumber.FindAllString(s, -1), "\x00") + "\x00"
	}
	return strings.Contains(tokens(text), tokens(wanted))
}

var wordOrNumber = regexp.MustCompile(`\d+([.,]\d+| \d{3}\b)*|\pL+|\S`)

func (l *look) expect(expected *model.Expectation) {
	if holds := l.word(expected.That, model.Nil); holds != 0 {
		return
	}
	problem := diag.NotAsExpected.At(expected.That.At)
	for _, side := range expected.Sides {
		problem.Hint(diag.ItIs, words.Plain(oneLine(side.At.Text())), l.game.teller.Value(l.machine, l.word(side, model.Nil), side.Type))
	}
	l.problem = problem
}
