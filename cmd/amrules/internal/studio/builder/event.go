package builder

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
)

// Event is an [[events]] table of the sort that the builder writes. Its values are expressions, out of their quotes.
type Event struct {
	Name, On, When   string
	Params, Formulas map[string]string
	Steps            []Step
	// Flag is the variable, if any, that notes that the event has happened. The file must declare it.
	Flag string
}

// Step is one of the steps of an event.
type Step map[string]string

// stepKeys are those that the builder writes, in the order in which it does.
var stepKeys = []string{"let", "be", "each", "when", "pay", "set", "from", "to", "among", "say", "only"}

func (s Step) when(tests []string) Step {
	if len(tests) > 0 {
		s["when"] = strings.Join(tests, and)
	}
	return s
}

// EventOf takes a table as a TOML reader gives it. It is false for one that has anything else than an [Event] holds.
func EventOf(table map[string]any) (Event, bool) {
	event, fits := Event{}, true
	rest := maps.Clone(table)
	for key, into := range map[string]*map[string]string{"params": &event.Params, "formulas": &event.Formulas} {
		if inner, isTable := table[key].(map[string]any); isTable {
			*into = plainValues(inner, &fits)
			delete(rest, key)
		}
	}
	if steps, isList := table["steps"].([]any); isList {
		for _, item := range steps {
			step, _ := item.(map[string]any)
			_, isSwitch := step["say"].(bool)
			event.Steps, fits = append(event.Steps, plainValues(step, &fits)), fits && !isSwitch
		}
		delete(rest, "steps")
	}
	own := plainValues(rest, &fits)
	for key, into := range map[string]*string{"name": &event.Name, "on": &event.On, "when": &event.When} {
		*into = own[key]
		delete(own, key)
	}
	if event.On == roundStart {
		event.On = ""
	}
	return event, fits && len(own) == 0
}

func plainValues(table map[string]any, fits *bool) map[string]string {
	values := map[string]string{}
	for key, value := range table {
		switch value.(type) {
		case string, bool, int64, float64:
			values[key] = fmt.Sprint(value)
		default:
			*fits = false
		}
	}
	return values
}

var groupedDigits = regexp.MustCompile(`(\d)_`)

// isSame overlooks how digits are grouped.
func (e Event) isSame(other Event) bool {
	same := func(a, b string) bool {
		return groupedDigits.ReplaceAllString(a, "$1") == groupedDigits.ReplaceAllString(b, "$1")
	}
	sameSteps := slices.EqualFunc(e.Steps, other.Steps, func(a, b Step) bool { return maps.EqualFunc(a, b, same) })
	return e.Name == other.Name && e.On == other.On && same(e.When, other.When) && sameSteps &&
		maps.EqualFunc(e.Params, other.Params, same) && maps.EqualFunc(e.Formulas, other.Formulas, same)
}

var bareValue = regexp.MustCompile(`^(true|false|-?\d[\d_]*)$`)

func tomlOf(expression string) string {
	if bareValue.MatchString(expression) {
		return expression
	}
	return starter.Quote(expression)
}

// setting is one line of the event's table.
type setting struct {
	path  []string
	value string
}

func (e Event) settings() []setting {
	all := []setting{{[]string{"name"}, starter.Quote(e.Name)}}
	if e.On != "" {
		all = append(all, setting{[]string{"on"}, starter.Quote(e.On)})
	}
	if e.When != "" {
		all = append(all, setting{[]string{"when"}, starter.Quote(e.When)})
	}
	for _, name := range slices.Sorted(maps.Keys(e.Params)) {
		all = append(all, setting{[]string{"params", name}, tomlOf(e.Params[name])})
	}
	for _, name := range slices.Sorted(maps.Keys(e.Formulas)) {
		all = append(all, setting{[]string{"formulas", name}, tomlOf(e.Formulas[name])})
	}
	if len(e.Steps) == 0 {
		return all
	}
	var lines strings.Builder
	for _, step := range e.Steps {
		var pairs []tomledit.Pair
		for _, key := range stepKeys {
			switch value := step[key]; {
			case value == "":
			case key == "say":
				pairs = append(pairs, tomledit.Pair{Key: key, Value: starter.Quote(value)})
			default:
				pairs = append(pairs, tomledit.Pair{Key: key, Value: tomlOf(value)})
			}
		}
		lines.WriteString("  " + tomledit.InlineTable(pairs) + ",\n")
	}
	return append(all, setting{[]string{"steps"}, "[\n" + lines.String() + "]"})
}

// Add writes the event after the others of a file, which has that many.
func (e Event) Add(doc *tomledit.Document, count int) {
	doc.Append("events", []tomledit.Pair{{Key: "name", Value: starter.Quote(e.Name)}})
	e.Replace(doc, count, Event{Name: e.Name})
}

// Replace writes the event over one of a file. It touches only the lines that differ, so their comments stay.
func (e Event) Replace(doc *tomledit.Document, index int, old Event) {
	table, before, after := []string{"events", strconv.Itoa(index)}, old.settings(), e.settings()
	for _, gone := range before {
		if !slices.ContainsFunc(after, func(s setting) bool { return slices.Equal(s.path, gone.path) }) {
			doc.Delete(slices.Concat(table, gone.path)...)
		}
	}
	for _, s := range after {
		isKept := func(was setting) bool { return slices.Equal(was.path, s.path) && was.value == s.value }
		if !slices.ContainsFunc(before, isKept) {
			doc.Set(slices.Concat(table, s.path), s.value)
		}
	}
	if e.Flag != old.Flag {
		old.removeFlag(doc)
		e.declareFlag(doc)
	}
}

// Remove takes the event out of a file.
func (e Event) Remove(doc *tomledit.Document, index int) {
	doc.Delete("events", strconv.Itoa(index))
	e.removeFlag(doc)
}

func (e Event) removeFlag(doc *tomledit.Document) {
	if e.Flag != "" {
		doc.Delete("variables", e.Flag)
		doc.DeleteIfEmpty("variables")
	}
}

func (e Event) declareFlag(doc *tomledit.Document) {
	if e.Flag == "" {
		return
	}
	label := text.FillBoth(hasHappened, strings.NewReplacer("{", "(", "}", ")").Replace(e.Name)) // braces get a warning
	doc.Set([]string{"variables", e.Flag}, fmt.Sprintf(`{ type = "bool", start = false, label = { en = %s, fr = %s } }`,
		starter.Quote(label.En), starter.Quote(label.Fr)))
}
