package check

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// source is the text of an expression, with the way back from its characters to the file.
type source struct {
	runes   []rune
	offsets []int // of each rune, and of the end, in the text given to locate
	locate  func(start, end int) diag.Span
	tokens  []lexer.Token
	closers map[int]int // from where a bracket opens, or the name before it starts, to where it closes
}

func newSource(text string, locate func(start, end int) diag.Span) *source {
	s := &source{runes: []rune(text), locate: locate, closers: map[int]int{}}
	for offset := range text {
		s.offsets = append(s.offsets, offset)
	}
	s.offsets = append(s.offsets, len(text))
	return s
}

func (s *source) span(at file.Location) diag.Span {
	offset := func(i int) int { return s.offsets[max(0, min(i, len(s.runes)))] }
	return s.locate(offset(at.From), offset(at.To))
}

func (s *source) all() diag.Span { return s.span(file.Location{To: len(s.runes)}) }

// bracketed is the span of a call or a list, up to its closing bracket.
func (s *source) bracketed(at file.Location) diag.Span {
	at.To = max(at.To, s.closers[at.From])
	return s.span(at)
}

// written is the text at a location, up to the end of the name that starts there.
func (s *source) written(at file.Location) string {
	i, _ := slices.BinarySearchFunc(s.tokens, at.From, func(t lexer.Token, from int) int { return t.From - from })
	return s.tokens[min(i, len(s.tokens)-1)].Value
}

// Expr's parser lets only its own functions take a predicate such as .equity. Ours pass for `sum`, padded to the same
// length so that positions hold, and get their names back from the tokens.
var ownPredicates = []string{"highest", "lowest", "gini", "mean", "median"}

// parse gives the syntax tree, or nil after reporting why there is none.
func (c *checker) parse(s *source) ast.Node {
	const longest = 100_000
	if len(s.runes) > longest {
		c.fail(diag.TooComplex.At(s.all()))
		return nil
	}
	var err error
	if s.tokens, err = lexer.Lex(file.NewSource(string(s.runes))); err != nil {
		c.fail(s.syntaxProblem(err))
		return nil
	}
	if problem := s.scan(); problem != nil {
		c.fail(problem)
		return nil
	}
	disguised := slices.Clone(s.runes)
	for i, token := range s.tokens {
		if token.Kind == lexer.Identifier && slices.Contains(ownPredicates, token.Value) && s.tokens[i+1].Is(lexer.Bracket, "(") {
			copy(disguised[token.From:token.To], []rune("sum"+strings.Repeat(" ", len(token.Value))))
		}
	}
	tree, err := parser.Parse(string(disguised))
	if err != nil {
		c.fail(s.syntaxProblem(err))
		return nil
	}
	return tree.Node
}

func (s *source) syntaxProblem(err error) *diag.Problem {
	var syntax *file.Error
	if !errors.As(err, &syntax) || strings.Contains(syntax.Message, "exceeds maximum") {
		return diag.TooComplex.At(s.all())
	}
	at := s.span(syntax.Location)
	found := at.Text()
	if _, char, ok := strings.Cut(syntax.Message, "unrecognized character: "); ok { // its location is not to be trusted
		if i := slices.IndexFunc(s.runes, func(r rune) bool { return strings.HasPrefix(char, fmt.Sprintf("%U", r)) }); i >= 0 {
			at, found = s.span(file.Location{From: i, To: i + 1}), string(s.runes[i])
		}
	}
	switch {
	case strings.Contains(syntax.Message, "out of range"):
		return diag.Overflow.At(at)
	case strings.Contains(syntax.Message, "cannot be mixed"):
		return diag.BadExpression.At(at, diag.BracketCoalesce)
	case apostrophe.MatchString(string(s.runes)):
		return diag.BadExpression.At(s.all(), diag.Apostrophe)
	case frenchWords[found] != "":
		return diag.BadExpression.At(at, diag.Unexpected.With(words.Quote(found))).Hint(diag.DidYouMean, words.Quote(frenchWords[found]))
	case strings.Contains(syntax.Message, "not terminated"):
		return diag.BadExpression.At(at, diag.UnclosedQuote)
	case strings.Contains(syntax.Message, "EOF") || found == "":
		return diag.BadExpression.At(s.all(), diag.EndsTooSoon)
	case found == ".":
		return diag.BadExpression.At(at, diag.LoneDot)
	case found == "=":
		return diag.BadExpression.At(at, diag.DoubleEquals)
	case strings.ContainsAny(found, "“”«»‘’"):
		return diag.BadExpression.At(at, diag.CurlyQuotes)
	default:
		return diag.BadExpression.At(at, diag.Unexpected.With(words.Quote(found)))
	}
}

var (
	// Nobody writes decimals with a last zero, so 1.500 is fifteen hundred as the French may write it; 1.125 is not.
	thousandsWithDot   = regexp.MustCompile(`^[1-9][0-9]{0,2}\.[0-9]{2}0$`)
	thousandsWithComma = regexp.MustCompile(`^[1-9][0-9]{0,2},[0-9]{3}$`)
	apostrophe         = regexp.MustCompile(`'[^']*\pL'\pL`)
	// What is written for a word or a sign of the language.
	frenchWords = map[string]string{
		"et": "and", "ou": "or", "vrai": "true", "faux": "false", "oui": "true", "non": "false", "yes": "true", "no": "false",
		"true": "true", "false": "false",
		"×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-",
	}
)

// scan pairs the brackets, and refuses numbers written as people write them, which expr would read as something else.
func (s *source) scan() *diag.Problem {
	var open []int
	for i, token := range s.tokens {
		switch {
		case token.Is(lexer.Bracket, "(", "[", "{"):
			open = append(open, i)
			if len(open) > read.MaxDepth {
				return diag.TooDeep.At(s.span(token.Location), words.Count(read.MaxDepth))
			}
		case token.Kind == lexer.Bracket && len(open) > 0:
			opener := open[len(open)-1]
			open = open[:len(open)-1]
			s.closers[s.tokens[opener].From] = token.To
			if opener > 0 && token.Value == ")" {
				s.closers[s.tokens[opener-1].From] = token.To
			}
		case token.Kind == lexer.Number:
			if problem := s.numberSlip(i, len(open) > 0); problem != nil {
				return problem
			}
		}
	}
	return nil
}

func (s *source) numberSlip(i int, inBrackets bool) *diag.Problem {
	last := len(s.tokens) - 1
	number, next, after := s.tokens[i], s.tokens[min(i+1, last)], s.tokens[min(i+2, last)]
	upTo := func(end lexer.Token) diag.Span { return s.span(file.Location{From: number.From, To: end.To}) }
	switch {
	case thousandsWithDot.MatchString(number.Value):
		return diag.AmbiguousNumber.At(upTo(number), words.Quote(number.Value))
	case next.Kind == lexer.Number:
		return diag.SpaceInNumber.At(upTo(next), words.Plain(number.Value+"_"+next.Value))
	case next.Is(lexer.Operator, "%") && after.Kind != lexer.Number && after.Kind != lexer.Identifier && !after.Is(lexer.Bracket, "("):
		return diag.PercentInExpression.At(upTo(next), words.Plain(number.Value))
	case next.Is(lexer.Operator, ",") && after.Kind == lexer.Number && number.To == next.From && next.To == after.From:
		// min(1,5) is two numbers. It is not if the writer puts a space after other commas, if a zero leads, or if it reads as thousands.
		leadingZero := len(after.Value) > 1 && after.Value[0] == '0' && after.Value[1] != '.'
		if !inBrackets || leadingZero || thousandsWithComma.MatchString(number.Value+","+after.Value) || strings.Contains(string(s.runes), ", ") {
			meant := number.Value + "." + after.Value
			if thousandsWithComma.MatchString(number.Value + "," + after.Value) {
				meant = number.Value + "_" + after.Value
			}
			return diag.CommaInNumber.At(upTo(after), words.Plain(meant))
		}
	}
	return nil
}
