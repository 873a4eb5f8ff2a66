package check

import (
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/model"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// template checks a text in which {…} is an expression, and {{ and }} are braces. It is nil for an absent key, and
// empty for `false`.
func (c *checker) template(n *read.Node, s scope) *model.Template {
	if n == nil {
		return nil
	}
	if n.Is(read.Bool) && !n.Bool {
		return &model.Template{}
	}
	en, fr := c.translations(n)
	if en == nil {
		return &model.Template{}
	}
	template := &model.Template{En: c.pieces(en, s), Fr: c.pieces(fr, s)}
	c.outline(func(o *model.Outline) { o.Templates[n] = template })
	return template
}

func (c *checker) pieces(n *read.Node, s scope) []model.Piece {
	c.notice(n, s, model.Type{})
	var pieces []model.Piece
	var plain strings.Builder
	text, locate := n.Text, n.Locator()
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], "{{"), strings.HasPrefix(text[i:], "}}"):
			plain.WriteByte(text[i])
			i++
		case text[i] == '{':
			length := bracedLength(text[i:])
			if length < 0 {
				c.fail(diag.UnclosedBrace.At(locate(i, i+1)))
				return nil
			}
			value := c.shown(c.exprIn(subSource(text[i+1:i+length-1], i+1, locate), s))
			isName := value.Op == model.Field && value.Var == value.Var.Entity.Title
			if isName && (value.Holder().Type.IsPooled() || value.Var.Entity == c.game.Player) {
				value = value.Holder() // neither the name made for a created instance nor a match's own is stored
			}
			c.warnUnit(text, i, i+length, value, locate)
			pieces = append(pieces, model.Piece{Words: words.Clean(plain.String()), Value: value})
			plain.Reset()
			i += length - 1
		default:
			plain.WriteByte(text[i])
		}
	}
	pieces = append(pieces, model.Piece{Words: words.Clean(plain.String())})
	c.warnMissingBraces(n, s, pieces)
	return pieces
}

// bracedLength measures the {…} that text starts with, or gives -1 if it is never closed.
func bracedLength(text string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case quote != 0 && char == '\\':
			i++
		case quote != 0 && char == quote:
			quote = 0
		case quote != 0:
		case char == '\'' || char == '"':
			quote = char
		case char == '{':
			depth++
		case char == '}':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return -1
}

// shown checks an expression whose value is shown to people. It refuses a list of lists, since one that is small in
// memory can be huge once written out.
func (c *checker) shown(e *model.Expr) *model.Expr {
	if e.Type.ListDepth() > 1 {
		return c.fail(diag.ShownListOfLists.At(e.At))
	}
	return e
}
