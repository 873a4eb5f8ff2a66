package builder

import (
	"regexp"
	"strings"
)

// The little that writing and reading expressions takes.

const and = " && "

// hole stands for a value in what a function writes. That function then serves to read, too: see [match].
const hole = "\x00"

// match gives what stands in the hole of a pattern.
func match(written, pattern string) (string, bool) {
	before, after, hasHole := strings.Cut(pattern, hole)
	rest, begins := strings.CutPrefix(written, before)
	rest, ends := strings.CutSuffix(rest, after)
	return rest, hasHole && begins && ends
}

var numeral = regexp.MustCompile(`^-?[\d_]+(\.\d+)?$`)

// matchNumber is match for a hole that holds a number, which it gives as one would type it.
func (b *Builder) matchNumber(written, pattern string) (string, bool) {
	literal, matches := match(written, pattern)
	if !matches || !numeral.MatchString(literal) {
		return "", false
	}
	return b.typed(literal), true
}

// split cuts an expression at each separator that is outside quotes and brackets.
func split(written, separator string) (parts []string) {
	depth, start, quote := 0, 0, byte(0)
	for i := 0; i < len(written); i++ {
		switch sign := written[i]; {
		case quote != 0 && sign == '\\':
			i++
		case quote != 0 && sign == quote:
			quote = 0
		case quote != 0:
		case sign == '\'' || sign == '"':
			quote = sign
		case sign == '(' || sign == '[':
			depth++
		case sign == ')' || sign == ']':
			depth--
		case depth == 0 && i >= start && strings.HasPrefix(written[i:], separator):
			parts, start = append(parts, written[start:i]), i+len(separator)
		}
	}
	if written == "" {
		return nil
	}
	return append(parts, written[start:])
}

// Quoted writes a text in an expression.
func Quoted(s string) string {
	if s == hole {
		return hole
	}
	quote := "'"
	if strings.Contains(s, quote) {
		quote = `"`
	}
	return quote + strings.NewReplacer(`\`, `\\`, quote, `\`+quote).Replace(s) + quote
}

var escaped = regexp.MustCompile(`\\(.)`)

func unquoted(literal string) string {
	if len(literal) < 2 {
		return ""
	}
	return escaped.ReplaceAllString(literal[1:len(literal)-1], "$1")
}
