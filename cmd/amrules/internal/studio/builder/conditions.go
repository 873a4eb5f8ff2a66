package builder

import (
	"slices"
	"strconv"
	"strings"

	"amrules/engine"
)

// Condition compares a figure with a value.
type Condition struct {
	Figure string
	Test   string // an operator; a yes or a no has none
	Value  string // a typed number, the name of a choice, "true" or "false"
}

var numberTests, choiceTests = []string{">", ">=", "<", "<=", "==", "!="}, []string{"==", "!="}

// conditions lays out a list of them, which has at least so many.
func (f *filler) conditions(path string, list *[]Condition, figures []figure, fewest int) {
	const most = 8
	*list = without(f, path, *list)
	if len(*list) < fewest || f.isPressed(path+".add") && len(*list) < most {
		*list = append(*list, Condition{})
	}
	for i := range *list {
		own, label := path+"."+strconv.Itoa(i), onlyIf
		if i > 0 {
			label = andIf
		}
		f.row()
		f.condition(own, f.say(label), &(*list)[i], figures)
		if len(*list) > fewest {
			f.add(Control{Kind: "remove", Path: own + ".remove", Label: f.say(removeCondition)})
		}
	}
	f.row()
	if len(*list) < most {
		f.button(path+".add", addCondition)
	}
	f.row()
}

func (f *filler) condition(path, label string, c *Condition, figures []figure) {
	if f.menu(path+".figure", label, &c.Figure, menuOf(figures), "") {
		c.Test, c.Value = "", ""
	}
	compared, isChosen := find(figures, c.Figure)
	tests := func(operators []string, labels map[string]engine.Text) {
		var choices []Choice
		for _, operator := range operators {
			choices = append(choices, f.choice(operator, labels[operator]))
		}
		f.menu(path+".test", f.say(comparison), &c.Test, choices, operators[0])
	}
	switch {
	case !isChosen:
	case compared.isNumber():
		tests(numberTests, numberTestLabels)
		f.number(path+".value", f.say(valueLabel), &c.Value, f.scaleOf(compared.Type))
	case compared.Type == "bool":
		answers := []Choice{f.choice("true", yesWord), f.choice("false", noWord)}
		f.menu(path+".value", f.say(valueLabel), &c.Value, answers, "true")
	default:
		tests(choiceTests, choiceTestLabels)
		var choices []Choice
		for _, term := range compared.Choices {
			if compared.Type == "text" && isCalled(term, c.Value) { // it may have been written in the other language
				term.Name = c.Value
			}
			choices = append(choices, Choice{term.Name, f.labelOf(term)})
		}
		f.menu(path+".value", f.say(valueLabel), &c.Value, choices, "")
	}
}

// writeConditions gives a test for each condition. subject is the player whose figures they are, if any.
func (b *Builder) writeConditions(subject string, list []Condition, figures []figure) (tests []string) {
	for _, c := range list {
		compared, _ := find(figures, c.Figure)
		tests = append(tests, compared.presence(subject+c.Figure)...)
		tests = append(tests, b.writeCondition(subject, compared, c))
	}
	return tests
}

const isThere = " != nil"

// presence gives the test, if any, without which a number may be missing, as the field of another kind of cell is.
func (f figure) presence(written string) []string {
	if f.Optional && f.isNumber() {
		return []string{written + isThere}
	}
	return nil
}

func (b *Builder) writeCondition(subject string, compared figure, c Condition) string {
	left := subject + c.Figure
	switch {
	case compared.isNumber():
		return left + " " + c.Test + " " + b.literal(c.Value)
	case compared.Type != "bool":
		return left + " " + c.Test + " " + Quoted(c.Value)
	case compared.Optional:
		return left + " == " + c.Value
	case c.Value == "true":
		return left
	}
	return "!" + left
}

// readConditions leaves out the tests that it does not recognise.
func (b *Builder) readConditions(subject string, tests []string, figures []figure) (list []Condition) {
	for _, test := range only(tests, func(test string) bool { return !strings.HasSuffix(test, isThere) }) {
		for _, compared := range figures {
			if c, found := b.readCondition(subject, compared, test); found {
				list = append(list, c)
				break
			}
		}
	}
	return list
}

func (b *Builder) readCondition(subject string, compared figure, test string) (Condition, bool) {
	if compared.Type == "bool" {
		answers := []Condition{{compared.ID, "", "true"}, {compared.ID, "", "false"}}
		i := slices.IndexFunc(answers, func(c Condition) bool { return b.writeCondition(subject, compared, c) == test })
		return answers[max(i, 0)], i >= 0
	}
	for _, operator := range numberTests {
		value, matches := match(test, b.writeCondition(subject, compared, Condition{compared.ID, operator, hole}))
		switch {
		case matches && compared.isNumber():
			return Condition{compared.ID, operator, b.typed(value)}, true
		case matches:
			return Condition{compared.ID, operator, unquoted(value)}, true
		}
	}
	return Condition{}, false
}
