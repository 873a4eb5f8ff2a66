package studio

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// The engine words its advice for someone who writes a file. This rewords it for someone who fills in a field, and who
// sees neither the quotes around what she typed nor the key before it.

var (
	quotedValue   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	ambiguous     = regexp.MustCompile(`^(-?\d{1,3})[.,](\d{3})\D*$`)
	calculation   = regexp.MustCompile(`[*/+^()<>=?{}]|\S\s*-|\b(and|or|not|in)\b`)
	leadingQuoted = regexp.MustCompile(`^("[\w.]+"|«\pZ*[\w.]+\pZ*»)`)
)

// reword changes the errors in a file for which advise has something to say.
func reword(err error, file string, advise func(engine.Diagnostic) engine.Text) error {
	failure, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return err
	}
	for i, d := range failure.Diagnostics {
		if d.File == file && !d.Warning {
			failure.Diagnostics[i].Message = advise(d)
		}
	}
	return err
}

// typedAt gives the string that a diagnostic points into, which is what was typed in a field.
func typedAt(d engine.Diagnostic) string {
	for _, span := range quotedValue.FindAllStringIndex(d.Source, -1) {
		first, last := utf8.RuneCountInString(d.Source[:span[0]])+1, utf8.RuneCountInString(d.Source[:span[1]])
		if first <= d.Column && d.Column <= last {
			return plainOf(d.Source[span[0]:span[1]], engine.English)
		}
	}
	return ""
}

// adviceOnSpelling is for a value that cannot be read, in a field of any sort.
func adviceOnSpelling(d engine.Diagnostic) engine.Text {
	isMisspelt := d.Code == "number-spelling"
	if !isMisspelt && d.Code != "expression-syntax" {
		return d.Message
	}
	typed := typedAt(d)
	if typed == "" { // a plain number is written without quotes
		source := []rune(d.Source)
		typed = string(source[min(len(source), max(0, d.Column-1)):min(len(source), max(0, d.Column-1+d.Width))])
	}
	switch parts := ambiguous.FindStringSubmatch(typed); {
	case isMisspelt && parts != nil:
		return text.FillBoth(thousandsOrDecimals, typed, parts[1], parts[2])
	case strings.HasPrefix(typed, "["):
		return unreadableList
	case !calculation.MatchString(typed):
		return text.FillBoth(notANumber, typed)
	case isMisspelt:
		return numberInCalculation
	}
	return d.Message // it is about the calculation itself, and holds wherever that is typed
}

// advice is for the value of a param or a setting, whose field has a label and a type.
func (c change) advice(d engine.Diagnostic) engine.Text {
	isNumeric := c.Rows != nil || c.Type == "money" || c.Type == "percent" || c.Type == "int" || c.Type == "number"
	typed := typedAt(d)
	isWord := typed != "" && !strings.ContainsFunc(typed, func(r rune) bool { return !unicode.IsLetter(r) })
	switch {
	case isNumeric && isWord && d.Code == "unknown-name":
		return text.FillBoth(notANumber, typed)
	case c.Type == "list" && d.Code == "wrong-type" && typed == "" && !strings.Contains(d.Source, "["):
		return unreadableList
	case c.Name != "" && strings.HasPrefix(d.Message.En, `"`+c.Name+`" must`):
		return text.New(
			leadingQuoted.ReplaceAllString(d.Message.En, thisValue.En),
			leadingQuoted.ReplaceAllString(d.Message.Fr, thisValue.Fr))
	}
	return d.Message
}
