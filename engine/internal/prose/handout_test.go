package prose_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amrules/engine"
	"amrules/engine/internal/enginetest"
)

func handoutOf(t *testing.T, profile string, options engine.Options) engine.Handout {
	t.Helper()
	h, err := enginetest.Load(t, profile, options).Handout()
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func sectionText(s engine.HandoutSection, language engine.Language) string {
	all := []string{s.Title.In(language), text(s.Lines, language)}
	for _, rule := range s.Rules {
		all = append(all, rule.Label.In(language), text(rule.Lines, language))
	}
	for _, row := range append(s.Rows, s.Header) {
		var cells []string
		for _, cell := range row {
			cells = append(cells, cell.In(language))
		}
		all = append(all, strings.Join(cells, " | "))
	}
	return strings.Join(all, "\n")
}

func sheet(h engine.Handout, language engine.Language) (all string) {
	for _, s := range h.Sections {
		all += sectionText(s, language) + "\n"
	}
	return all
}

// code finds a name of the files, a placeholder, an operator, or a sentence that was cut short.
var code = regexp.MustCompile(`\w_\w|[{}]|&&|\|\||[=!<>]=|\?\?|\pL\.\pL{2}|\pL\(|\bnil\b| …`)

func TestEveryShippedScenarioHasAWholeSheetWithoutCode(t *testing.T) {
	scenarios := map[string]string{}
	for _, file := range engine.Builtin(engine.ProfileFile) {
		scenarios[file.Name] = "extends = 'builtin:" + file.Name + "'"
	}
	for _, file := range engine.Builtin(engine.PolicyFile) {
		host := map[string]string{"antimonopoly": "capitaliste", "monopoly": "monopoly"}[file.BuildsOn]
		scenarios[file.Name] = "extends = 'builtin:" + host + "'\ninclude = 'builtin:" + file.Name + "'"
	}
	for name, profile := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := handoutOf(t, enginetest.Write(t, "mine.toml", profile), engine.Options{})
			wanted := []string{"aim", "setup", "turn", "ends"}
			if strings.Contains(profile, "include") {
				wanted = append(wanted, "scenario")
			}
			for _, part := range wanted {
				if !slices.ContainsFunc(h.Sections, func(s engine.HandoutSection) bool { return s.Name == part }) {
					t.Errorf("it has no %s", part)
				}
			}
			for _, language := range []engine.Language{engine.English, engine.French} {
				for line := range strings.Lines(sheet(h, language)) {
					if code.MatchString(line) {
						t.Errorf("it prints code: %s", line)
					}
				}
			}
			isLesson := strings.HasPrefix(name, "lessons/")
			if isLesson && (len(h.Lesson.Shows) == 0 || len(h.Lesson.Questions) < 2 || h.Lesson.Figure == "") {
				t.Errorf("its teacher's page is %+v", h.Lesson)
			}
		})
	}
}

// Each rent that is paid in a game must be the one that the sheet gives for that cell and that round.
func TestThePrintedRentsAreThosePaid(t *testing.T) {
	rent := regexp.MustCompile(`rent (€[\d,]+)$`)
	for profile, periods := range map[string][]int{"lessons/basic-income": {1}, "europe-covid": {1, 8, 16, 24}} {
		h, checked := handoutOf(t, profile, engine.Options{}), 0
		changes := h.Sections[len(h.Sections)-1].Rows
		var cell engine.Value
		listen := func(e engine.Event) {
			if e.Kind == engine.Moved {
				cell = e.Value
			}
			if e.Kind != engine.Paid || e.Name != "rent" {
				return
			}
			index := slices.IndexFunc(changes, func(row []engine.Text) bool { return strings.HasPrefix(row[0].En, cell.String()+". ") })
			number, _ := strconv.Atoi(cell.String())
			printed := h.Captions[number].En
			if period, _ := slices.BinarySearch(periods, e.Round+1); index >= 0 {
				printed = changes[index][period].En
			}
			if checked++; rent.FindStringSubmatch(printed)[1] != e.Owed.Format(engine.English) {
				t.Errorf("%s, round %d: the sheet has %q, and %s", profile, e.Round, printed, e.Text)
			}
		}
		if _, err := enginetest.Load(t, profile, engine.Options{}).Start(engine.Setup{Seed: 2, Listen: listen}).Play(nil); err != nil || checked < 30 {
			t.Errorf("%s: %d rents were paid (%v)", profile, checked, err)
		}
	}
}

func TestWhatTheBoardCannotPromise(t *testing.T) {
	const boosted = "variables.boost = { type = 'int', start = 1 }\nformulas.rent = 'inherited * boost'\n"
	starred := [2]string{"price €600 · rent €360*", "An amount marked *"}
	for amendment, want := range map[string][2]string{
		`formulas.rent = "min(inherited, player.cash / 1_000)"`:                                              {"price €600 · rent €25*", "An amount marked *"},
		`formulas.rent = "cell.owner.cash / 100"`:                                                            {"price €600 · rent *", "An amount marked *"},
		boosted + event(`when = "round == 5", steps = [{ when = "state.cash > 9", set = "boost", to = 2 }]`): starred,
		boosted + event(`steps = [{ roll = 6, as = "die" }, { set = "boost", to = "die" }]`):                 starred,
		boosted + event(`steps = [{ set = "boost", to = "1 + count(cells, .owner != nil)" }]`):               starred,
		event(`on = "pass_start", steps = [{ add = 1, to = "yield_scale" }]`):                                starred,
		event(`on = "round_end", when = "round == 5", params = { yield_scale = 3 }`): {
			"price €600 · rent €360", "In round 6, the level of rents is 3.",
		},
		`formulas.rent = "round"`: {"price €600 · rent €1", "The rules say how they change later on."},
		event(`when = "round == 5", steps = [{ each = "c in filter(cells, .kind == 'investment')", set = "c.yield", to = 0 }]`): {
			"price €600 · rent €360", "1. Corner Shop | rent €360 | rent €0",
		},
	} {
		h := handoutOf(t, enginetest.Write(t, "mine.toml", parent+amendment), engine.Options{})
		if got := sheet(h, engine.English); h.Captions[1].En != want[0] || !strings.Contains(got, want[1]) {
			t.Errorf("%s: the cell shows %q, on the sheet\n%s", amendment, h.Captions[1].En, got)
		}
	}
}

func TestTheSheetFollowsTheParams(t *testing.T) {
	const floor = "You pay nothing if you have less than €70 in cash."
	with := sheet(handoutOf(t, "capitaliste", engine.Options{Set: map[string]string{"tax_floor": "70", "buyback": "35"}}), engine.English)
	without := sheet(handoutOf(t, "capitaliste", engine.Options{}), engine.English)
	if !strings.Contains(with, floor) || !strings.Contains(with, "at 35% of their price") || strings.Contains(without, "You pay nothing") {
		t.Errorf("with:\n%s\nwithout:\n%s", with, without)
	}
}

// A text for paper must never keep a game from being played, unless it is in the file that its author is working on.
func TestAWrongSentenceIsAnErrorOnlyInItsOwnFile(t *testing.T) {
	const base = parent + `handout.aim = ["Win.", "Keep {cahs}."]`
	_, err := engine.Load(enginetest.Write(t, "base.toml", base), engine.Options{})
	if failure, ok := errors.AsType[*engine.Error](err); !ok || failure.Diagnostics[0].Code != "unknown-name" || failure.Diagnostics[0].Line != 3 {
		t.Errorf("its own file gives %v", err)
	}
	h := handoutOf(t, enginetest.Write(t, "child.toml", "extends = 'base.toml'", "base.toml", base), engine.Options{})
	if aim := text(h.Sections[0].Lines, engine.English); aim != "Win." {
		t.Errorf("the child's aim is %q", aim)
	}
}

func TestTheNewKeysGiveWayToAUsersOwnNames(t *testing.T) {
	const game = `players = [{ strategy = "talker" }]
max_rounds = 1
lesson = [{ kind = "maths" }]
handout = [{ name = "Sheet" }]
entities.course = { list = "lesson", actions = { explain = {}, printed = {} } }
entities.paper.list = "handout"
kinds.maths = { explain = [{ say = "Explained." }], printed = [{ say = "Printed." }] }
decisions.explain.ask = "Explain?"
strategies.talker.explain = "round == 1"
[actions.turn]
takes = ["player: player"]
steps = [{ choose = "explain", by = "player", as = "yes" }, { when = "yes", steps = [{ do = "lesson[0].explain()" }, { do = "lesson[0].printed()" }] }]`
	path := enginetest.Write(t, "mine.toml", game)
	var story string
	_, err := enginetest.Load(t, path, engine.Options{}).Start(engine.Setup{Listen: func(e engine.Event) { story += e.Text }}).Play(nil)
	if got := sheet(handoutOf(t, path, engine.Options{}), engine.English); err != nil || !strings.Contains(story, "Explained.Printed.") || !strings.Contains(got, "Explain?") {
		t.Errorf("%v: %s\n%s", err, story, got)
	}
}
