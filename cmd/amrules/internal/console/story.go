package console

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

var (
	filesLoaded = text.New("Files: {1}", "Fichiers : {1}")
	seedIs      = text.New("Seed: {1}", "Graine : {1}")
	andMore     = text.New("… and {1} more", "… et {1} de plus")
)

// Intro says what is about to be played.
func (s *Screen) Intro(scenario engine.Scenario, seed int64) {
	s.Title(scenario)
	s.files(scenario)
	s.line(s.paint(faint, s.in(seedIs, strconv.FormatInt(seed, 10))))
}

// Title names a scenario, and says what it is about.
func (s *Screen) Title(scenario engine.Scenario) {
	s.paragraph(bold, "", scenario.Title.In(s.language))
	s.paragraph(plain, "", scenario.About.In(s.language))
}

// files lists a name once, though a built-in profile may share it with its rules.
func (s *Screen) files(scenario engine.Scenario) {
	var names []string
	for _, name := range scenario.Files {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	s.line(s.paint(faint, s.in(filesLoaded, strings.Join(names, ", "))))
}

// Story tells events as they come. It holds back the lines of the current turn, in case that turn never ends.
type Story struct {
	screen   *Screen
	turnless bool // all happens between turns, so none of it stands out
	lines    []string
	opened   bool // the current turn has had its first line
}

// Story begins to tell a game.
func (s *Screen) Story(scenario engine.Scenario) *Story {
	return &Story{screen: s, turnless: scenario.Turnless}
}

// Tell adds an event.
func (t *Story) Tell(event engine.Event) {
	s := t.screen
	switch {
	case event.Kind == engine.RoundBegins:
		t.Flush()
		title := "── " + event.Text + " "
		rule := strings.Repeat("─", max(2, min(s.width, 100)-lipgloss.Width(title)))
		t.lines = append(t.lines, "", s.paint(bold, title+rule))
	case event.Kind == engine.TurnBegins:
		t.Flush()
		t.opened = false
	case event.Text == "":
	case t.turnless:
		t.lines = append(t.lines, "   "+s.paint(eventStyle(event), event.Text))
	case event.Seat == 0 && event.Kind == engine.Said:
		t.lines = append(t.lines, s.paint(colours["yellow"].Bold(true), "★  "+event.Text))
	case event.Seat != 0 && !t.opened:
		t.lines = append(t.lines, s.token(event.Seat)+" "+event.Text)
		t.opened = true
	default:
		indent := strings.Repeat(" ", 2+len(strconv.Itoa(event.Seat)))
		t.lines = append(t.lines, indent+s.paint(eventStyle(event), event.Text))
	}
}

// eventStyle shows at a glance whether the player whose turn it is gains or loses.
func eventStyle(event engine.Event) lipgloss.Style {
	switch seat := strconv.Itoa(event.Seat); {
	case event.Kind != engine.Paid:
		return plain
	case event.Value.Int() < event.Owed.Int():
		return colours["red"].Bold(true)
	case event.Value.Int() == 0:
		return faint
	case event.Who.String() == seat:
		return colours["red"]
	case event.To.String() == seat:
		return colours["green"]
	}
	return plain
}

// Flush writes the lines held back.
func (t *Story) Flush() {
	for _, line := range t.lines {
		t.screen.line(line)
	}
	t.lines = t.lines[:0]
}

// Fail writes only the start of a turn that went wrong, as a loop may have filled it with thousands of lines.
func (t *Story) Fail() {
	const enough = 20
	if more := len(t.lines) - enough; more > 0 {
		t.lines = slices.Replace(t.lines, enough, len(t.lines), t.screen.in(andMore, strconv.Itoa(more)))
	}
	t.Flush()
}
