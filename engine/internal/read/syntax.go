package read

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

// MaxDepth bounds the nesting of tables, arrays and expressions.
const MaxDepth = 64

// checkSize refuses long lists and deep nesting before the decoder, which is slow on the first, and on the second takes
// quadratic time and then overflows its stack.
func checkSize(file *diag.File) *diag.Problem {
	const mostItems = 1_000_000
	text, brackets, dots, headers := file.Text, 0, 0, 0
	var items, tables [MaxDepth + 2]int // in the array open at each depth
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case '"', '\'':
			i += stringLength(text[i:]) - 1
		case '[', '{':
			if strings.HasPrefix(text[i:], "[[") && brackets == 0 {
				headers++
			} else if text[i] == '{' && brackets > 0 {
				tables[brackets]++
			}
			if tables[brackets] > MaxRows || headers > MaxRows+MaxRows/5 { // players and events have headers too
				return diag.TooMany.At(diag.Span{File: file, Start: i, End: i + 1}, words.Count(MaxRows), diag.RowsWord)
			}
			brackets++
			items[brackets], tables[brackets] = 0, 0
		case ']', '}':
			brackets = max(0, brackets-1)
		case '.':
			dots++
		case '\n':
			dots = 0
		case ',':
			dots, items[brackets] = 0, items[brackets]+1
			if items[brackets] > mostItems {
				return diag.ListTooLong.At(diag.Span{File: file, Start: i, End: i + 1}, words.Count(mostItems))
			}
		}
		if brackets+dots > MaxDepth {
			return diag.TooDeep.At(diag.Span{File: file, Start: i, End: i + 1}, words.Count(MaxDepth))
		}
	}
	return nil
}

// stringLength measures the TOML string that s starts with.
func stringLength(s string) int {
	quote := s[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(s, triple) {
		quote = triple
	}
	for i := len(quote); i < len(s); i++ {
		switch {
		case s[i] == '\\' && s[0] == '"':
			i++
		case s[i] == '\n' && len(quote) == 1:
			return i
		case strings.HasPrefix(s[i:], quote) && len(quote) == 3: // the text itself may end with quotes
			return len(s) - len(strings.TrimLeft(s[i:], s[:1]))
		case strings.HasPrefix(s[i:], quote):
			return i + 1
		}
	}
	return len(s)
}

var (
	simplePair  = regexp.MustCompile(`^\s*[\w.-]+\s*=\s*([^"\[{#\s'][^"]*?)\s*$`)
	notABoolean = regexp.MustCompile(`=\s*((?i:vrai|faux|oui|non|yes|no)|True|False|TRUE|FALSE)\s*([,}]|$)`)
	accentedKey = regexp.MustCompile(`^\s*\[*[\w.-]*[^\x00-\x7f]`)
)

// syntaxProblem explains a decoder's error by what the line looks like, since its own words are a parser's.
func syntaxProblem(file *diag.File, err error) *diag.Problem {
	var parse toml.ParseError
	if !errors.As(err, &parse) {
		return diag.Syntax.At(diag.Span{File: file}, diag.OtherSyntax.With(words.Plain(err.Error())))
	}
	start := max(0, min(parse.Position.Start, len(file.Text)-1))
	for start > 0 && !utf8.RuneStart(file.Text[start]) {
		start--
	}
	at := diag.Span{File: file, Start: start, End: min(start+max(0, parse.Position.Len), len(file.Text))}
	line, _, _ := strings.Cut(at.Position().Source, "#")
	pair := simplePair.FindStringSubmatch(line)
	switch {
	case strings.Contains(parse.Message, "already"):
		return diag.Syntax.At(at, diag.RepeatedKey)
	case strings.Contains(parse.Message, "out of range"):
		return diag.Syntax.At(at, diag.HugeNumber)
	case strings.Contains(parse.Message, "cannot contain newlines"):
		return diag.Syntax.At(at, diag.UnclosedQuote)
	case strings.ContainsAny(line, "“”«»‘") && !strings.Contains(line, `"`):
		return diag.Syntax.At(at, diag.CurlyQuotes)
	case strings.HasPrefix(line, "```"):
		return diag.Syntax.At(at, diag.Fence)
	case notABoolean.MatchString(line):
		return diag.Syntax.At(at, diag.TrueOrFalseOnly)
	case accentedKey.MatchString(line):
		return diag.Syntax.At(at, diag.AccentedKey)
	case pair != nil:
		value := words.Plain(words.Clean(pair[1]))
		if figure, isFigure := words.ReadFigure(pair[1]); figure.Ambiguous {
			return diag.AmbiguousNumber.At(at, words.Quote(pair[1]))
		} else if isFigure {
			return diag.Syntax.At(at, diag.FigureNeedsQuotes.With(value))
		}
		return diag.Syntax.At(at, diag.TextNeedsQuotes.With(value))
	}
	return diag.Syntax.At(at, diag.OtherSyntax.With(words.Plain(words.Clean(parse.Message))))
}
