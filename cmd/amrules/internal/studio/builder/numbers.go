package builder

import (
	"math"
	"strconv"
	"strings"

	"amrules/engine"
)

// scale is what a number may be.
type scale struct {
	unit     string
	whole    bool
	min, max float64
	positive bool        // it may not be 0 either
	blank    engine.Text // what it means to leave it blank, if that is allowed
}

// largest keeps sums far from an overflow.
const largest = 1e9

func (b *Builder) scaleOf(kind string) scale {
	unit := map[string]string{"money": b.Currency, "percent": "%"}[kind]
	return scale{unit: unit, whole: kind == "money" || kind == "int", min: -largest, max: largest}
}

func (s scale) above0() scale {
	s.min, s.positive = 0, true
	return s
}

func (s scale) optional(blank engine.Text) scale {
	s.blank = blank
	return s
}

// number gives the value of a field, or 0 if it has none.
func (f *filler) number(path, label string, typed *string, s scale) float64 {
	f.take(path, typed)
	c := Control{Kind: "number", Path: path, Label: label, Value: *typed, Unit: s.unit, Hint: f.say(s.blank)}
	x, sign, isNumber := engine.ReadNumber(oneLine(*typed), f.language)
	switch {
	case oneLine(*typed) == "":
		c.Missing = c.Hint == ""
	case !isNumber:
		c.Problem = f.say(notANumber)
	case sign != "" && sign != s.unit:
		c.Problem = f.say(wrongSign, sign)
	case s.whole && x != math.Trunc(x):
		c.Problem = f.say(notWhole)
	case s.positive && x <= 0:
		c.Problem = f.say(notPositive)
	case x < s.min:
		c.Problem = f.say(tooSmall, f.typed(digits(s.min)))
	case x > s.max:
		c.Problem = f.say(tooLarge, f.typed(digits(s.max)))
	}
	f.add(c)
	if c.Problem != "" {
		return 0
	}
	return x
}

// literal writes a typed number for an expression. It is empty for anything else.
func (b *Builder) literal(typed string) string {
	if typed == hole {
		return hole
	}
	x, _, isNumber := engine.ReadNumber(oneLine(typed), b.language)
	if !isNumber {
		return ""
	}
	return digits(x)
}

// digits writes 12_500.5.
func digits(x float64) string {
	if x == 0 { // and not -0
		return "0"
	}
	written := strconv.FormatFloat(x, 'f', -1, 64)
	whole, _, _ := strings.Cut(written, ".")
	for i := len(whole) - 3; i > 0 && written[i-1] != '-'; i -= 3 {
		written = written[:i] + "_" + written[i:]
	}
	return written
}

// typed is the reverse of literal.
func (b *Builder) typed(literal string) string {
	if b.language == engine.French {
		return strings.NewReplacer("_", " ", ".", ",").Replace(literal)
	}
	return strings.ReplaceAll(literal, "_", ",")
}
