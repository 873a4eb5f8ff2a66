package builder

import (
	"slices"
	"strconv"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Form is a rule with the controls that show it.
type Form struct {
	Rule    Rule    `json:"rule"`
	When    []Block `json:"when"`
	What    []Block `json:"what"`
	Problem string  `json:"obstacle"` // the first thing that keeps the rule from being written
}

// Block is some rows of controls under a title.
type Block struct {
	Title  string      `json:"title"`
	Remove string      `json:"remove,omitzero"` // the path of the button that removes it
	Rows   [][]Control `json:"rows"`
}

// Control is one thing to fill in, choose or press.
type Control struct {
	Kind    string   `json:"kind"` // "text", "number", "menu", "tick", "button", "remove" or "note"
	Path    string   `json:"path"`
	Label   string   `json:"label"`
	Value   string   `json:"value"` // "yes" for a box that is ticked
	Choices []Choice `json:"choices,omitzero"`
	Unit    string   `json:"unit,omitzero"`
	Hint    string   `json:"hint,omitzero"`    // what a blank stands for
	Problem string   `json:"problem,omitzero"` // with what was typed
	Missing bool     `json:"missing,omitzero"` // it must not stay blank
}

// Choice is an item of a menu.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

const ticked = "yes"

// filler goes through a rule once. At each control it takes the new value, if there is one, puts right a choice that
// the menu no longer has, and notes what is wrong.
type filler struct {
	*Builder
	rule    *Rule
	changed map[string]string
	blocks  []Block
	problem string
	claimed map[string]bool // the params and formulas that the effects so far change
}

func (b *Builder) say(message engine.Text, args ...string) string {
	return text.Fill(message, b.language, args...)
}

func (b *Builder) choice(id string, label engine.Text) Choice { return Choice{id, b.say(label)} }

func (f *filler) report(problem string) {
	if f.problem == "" {
		f.problem = problem
	}
}

func (f *filler) block(title engine.Text, remove string) {
	f.blocks = append(f.blocks, Block{Title: f.say(title), Remove: remove, Rows: [][]Control{{}}})
}

// row starts a new one, unless the last is still empty.
func (f *filler) row() {
	if block := &f.blocks[len(f.blocks)-1]; len(block.Rows[len(block.Rows)-1]) > 0 {
		block.Rows = append(block.Rows, []Control{})
	}
}

func (f *filler) add(c Control) {
	switch {
	case c.Problem != "" && c.Kind == "note":
		f.report(c.Problem)
	case c.Problem != "":
		f.report(f.say(inControl, c.Label, c.Problem))
	case c.Missing:
		f.report(f.say(stillBlank, c.Label))
	}
	rows := f.blocks[len(f.blocks)-1].Rows
	rows[len(rows)-1] = append(rows[len(rows)-1], c)
}

// take gives a control its new value, and tells whether that differs.
func (f *filler) take(path string, value *string) bool {
	typed, isGiven := f.changed[path]
	differs := isGiven && typed != *value
	if differs {
		*value = typed
	}
	return differs
}

func (f *filler) isPressed(path string) bool { return f.changed[path] != "" }

// without takes out of a list the item whose button was pressed.
func without[T any](f *filler, path string, items []T) []T {
	for i := range items {
		if f.isPressed(path + "." + strconv.Itoa(i) + ".remove") {
			return slices.Delete(slices.Clone(items), i, i+1)
		}
	}
	return slices.Clone(items)
}

func (f *filler) button(path string, label engine.Text) {
	f.add(Control{Kind: "button", Path: path, Label: f.say(label)})
}

func (f *filler) note(words string) {
	f.row()
	f.add(Control{Kind: "note", Label: words})
	f.row()
}

// refuse is a note that keeps the rule from being written.
func (f *filler) refuse(why string) {
	f.row()
	f.add(Control{Kind: "note", Problem: why})
	f.row()
}

// menu tells whether the user has just chosen another item. A value that it lacks gives way to the fallback or, if it
// lacks that too, to a blank.
func (f *filler) menu(path, label string, value *string, choices []Choice, fallback string) (isNew bool) {
	isNew = f.take(path, value)
	has := func(id string) bool { return slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == id }) }
	if !has(*value) {
		*value = fallback
	}
	isBlank := !has(*value)
	if isBlank {
		*value, choices = "", append([]Choice{f.choice("", chooseOne)}, choices...)
	}
	f.add(Control{Kind: "menu", Path: path, Label: label, Value: *value, Choices: choices, Missing: isBlank})
	return isNew
}

func (f *filler) tick(path, label string, isOn bool) bool {
	value := ""
	if isOn {
		value = ticked
	}
	f.take(path, &value)
	f.add(Control{Kind: "tick", Path: path, Label: label, Value: value})
	return value == ticked
}

// line is a text that may not be blank. judge says what is wrong with it, if anything.
func (f *filler) line(path string, label, hint engine.Text, value *string, judge func(string) string) {
	const longest = 300
	f.take(path, value)
	c := Control{Kind: "text", Path: path, Label: f.say(label), Value: *value, Hint: f.say(hint)}
	switch tidy := oneLine(*value); {
	case tidy == "":
		c.Missing = true
	case len([]rune(tidy)) > longest:
		c.Problem = f.say(tooLong, strconv.Itoa(longest))
	default:
		c.Problem = judge(tidy)
	}
	f.add(c)
}
