package table

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Reason is how an amount came about.
type Reason struct {
	Text    string   `json:"text"`
	Label   string   `json:"label"`
	Of      string   `json:"of"`
	Value   string   `json:"value"`
	Rounded string   `json:"rounded"`
	Formula string   `json:"formula"`
	Place   string   `json:"place"`
	Parts   []Reason `json:"parts,omitzero"`

	Rule     []text.Sentence `json:"rule,omitzero"` // that gives it, in plain words
	ruleName string
}

// Why gives the explanation whose number is the [Line.Why] of a line in a frame, if the viewer may read that line.
func (t *Table) Why(viewer, frame, why int) (Reason, error) {
	offersIt := func(line Line) bool { return line.Why == why && t.mayRead(viewer, line) }
	if why <= 0 || !t.hasFrame(frame) || !slices.ContainsFunc(t.frames[frame].Lines, offersIt) {
		return Reason{}, text.Refuse(text.BadRequest)
	}
	if t.rules == nil { // most games are played without a question about an amount
		t.rules = text.RulesByName(t.match.Game(), t.language)
	}
	return t.reasons[why-1].worded(t.rules, ""), nil
}

// worded copies a reason, with the sentences of each rule that differs from the one above it.
func (r Reason) worded(rules map[string][]text.Sentence, above string) Reason {
	if r.ruleName != above {
		r.Rule = rules[r.ruleName]
	}
	r.Parts = slices.Clone(r.Parts)
	for i, part := range r.Parts {
		r.Parts[i] = part.worded(rules, cmp.Or(r.ruleName, above))
	}
	return r
}

// explain links a line to the explanation of an amount, if the line is a payment or repeats that amount.
func (h *history) explain(line *Line, why engine.Explanation) {
	result := why.Value
	if !why.Rounded.IsNil() {
		result = why.Rounded
	}
	amount := result.Format(h.language)
	before, found := textBefore(line.Text, amount)
	if !found && line.Kind != engine.Paid {
		return
	}
	h.reasons = append(h.reasons, reasonOf(why, h.language))
	h.kept += sizeOf(why)
	line.Amount, line.Before, line.Why = amount, before, len(h.reasons)
}

// These match more digits beside an amount, which would make it another amount.
var (
	digitsBefore = regexp.MustCompile(`(\d[.,\pZ]?|[-−])$`)
	digitsAfter  = regexp.MustCompile(`^([.,]?\d|\pZ\d{3})`)
)

// textBefore gives a sentence up to the last place where it has an amount, or else all of it. It does not find €5 in
// €500.
func textBefore(sentence, amount string) (before string, found bool) {
	hasPrefix := strings.IndexFunc(amount, unicode.IsDigit) > 0 // such as €, which no digit can run into
	before = sentence
	for strings.Contains(before, amount) {
		before = before[:strings.LastIndex(before, amount)]
		after := sentence[len(before)+len(amount):]
		if (hasPrefix || !digitsBefore.MatchString(before)) && !digitsAfter.MatchString(after) {
			return before, true
		}
	}
	return sentence, false
}

func sizeOf(why engine.Explanation) int {
	size := 1
	for _, part := range why.Parts {
		size += sizeOf(part)
	}
	return size
}

func reasonOf(why engine.Explanation, language engine.Language) Reason {
	reason := Reason{
		Text:    why.Text,
		Label:   why.Label.In(language),
		Of:      figureOf(why.Of, language).Text,
		Value:   why.Value.Precise(language),
		Rounded: figureOf(why.Rounded, language).Text,
		Formula: why.Formula.Text,

		ruleName: why.Rule,
	}
	if why.Formula.Line > 0 {
		reason.Place = why.Formula.File + ":" + strconv.Itoa(why.Formula.Line)
	}
	for _, part := range why.Parts {
		reason.Parts = append(reason.Parts, reasonOf(part, language))
	}
	return reason
}
