package manual

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// converter makes nodes of the Markdown of one file.
type converter struct {
	file    string // its path in docs, from which its links start
	source  []byte
	anchors map[string]int // how many headings have each
}

func parse(file string, source []byte) []Node {
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	return converter{file, source, map[string]int{}}.children(tree)
}

func (c converter) children(parent ast.Node) (nodes []Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		for _, node := range c.convert(child) {
			if last := len(nodes) - 1; node.Tag == "" && last >= 0 && nodes[last].Tag == "" {
				nodes[last].Text += node.Text
			} else {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

// plainTags are those of the elements that have nothing but children.
var plainTags = map[ast.NodeKind]string{
	ast.KindParagraph: "p", ast.KindListItem: "li", ast.KindBlockquote: "blockquote", ast.KindThematicBreak: "hr",
}

func (c converter) convert(n ast.Node) []Node {
	switch n := n.(type) {
	case *ast.Text:
		return c.text(n)
	case *ast.CodeSpan:
		return []Node{{Tag: "code", Text: c.verbatim(n)}}
	case *ast.FencedCodeBlock:
		return []Node{c.example(n)}
	case *ast.CodeBlock:
		return []Node{{Tag: "pre", Text: string(n.Lines().Value(c.source))}}
	case *ast.Heading:
		heading := c.element("h"+strconv.Itoa(n.Level), n)
		heading.Anchor = c.anchor(heading.words())
		return []Node{heading}
	case *ast.Emphasis:
		return []Node{c.element([]string{"em", "strong"}[n.Level-1], n)}
	case *ast.List:
		if n.IsOrdered() {
			return []Node{{Tag: "ol", Start: n.Start, Children: c.children(n)}}
		}
		return []Node{c.element("ul", n)}
	case *ast.Link:
		return link(c.file, string(n.Destination), c.children(n))
	case *ast.AutoLink:
		return link(c.file, string(n.URL(c.source)), []Node{{Text: string(n.Label(c.source))}})
	case *ast.Image:
		return []Node{image(c.file, string(n.Destination), c.element("", n).words())}
	case *ast.RawHTML: // the manual has only line breaks in tables; anything else stays text
		if written := string(n.Segments.Value(c.source)); written != "<br>" {
			return []Node{{Text: written}}
		}
		return []Node{{Tag: "br"}}
	case *tables.Table:
		return []Node{c.table(n)}
	}
	if tag, isPlain := plainTags[n.Kind()]; isPlain {
		return []Node{c.element(tag, n)}
	}
	return c.children(n)
}

func (c converter) element(tag string, n ast.Node) Node {
	return Node{Tag: tag, Children: c.children(n)}
}

func (c converter) text(n *ast.Text) []Node {
	words := string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(n.Value(c.source)))))
	switch {
	case n.HardLineBreak():
		return []Node{{Text: words}, {Tag: "br"}}
	case n.SoftLineBreak():
		words += " "
	}
	return []Node{{Text: words}}
}

func (c converter) verbatim(span *ast.CodeSpan) string {
	var code strings.Builder
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		if part, ok := child.(*ast.Text); ok {
			code.Write(part.Value(c.source))
		}
	}
	return strings.ReplaceAll(code.String(), "\n", " ")
}

// example has a child if its fence names a file after the language, as in ```toml race.toml.
func (c converter) example(block *ast.FencedCodeBlock) Node {
	example := Node{Tag: "pre", Text: string(block.Lines().Value(c.source))}
	if block.Info != nil {
		if _, file, isNamed := strings.Cut(string(block.Info.Value(c.source)), " "); isNamed {
			example.Children = []Node{{Tag: "code", Text: file}}
		}
	}
	return example
}

// table gives an anchor to each row that starts with a lone piece of code, such as the code of a diagnostic.
func (c converter) table(table *tables.Table) Node {
	row := func(n ast.Node, tag string) Node {
		made := Node{Tag: "tr"}
		for cell := n.FirstChild(); cell != nil; cell = cell.NextSibling() {
			made.Children = append(made.Children, c.element(tag, cell))
		}
		if first := made.Children[0].Children; len(first) == 1 && first[0].Tag == "code" {
			made.Anchor = slug(first[0].Text)
		}
		return made
	}
	header, body := table.FirstChild(), Node{Tag: "tbody"}
	for n := header.NextSibling(); n != nil; n = n.NextSibling() {
		body.Children = append(body.Children, row(n, "td"))
	}
	return Node{Tag: "table", Children: []Node{{Tag: "thead", Children: []Node{row(header, "th")}}, body}}
}

// anchor names a heading as GitHub does, since the same pages are read there.
func (c converter) anchor(heading string) string {
	name := slug(heading)
	earlier := c.anchors[name]
	c.anchors[name]++
	if earlier > 0 {
		return fmt.Sprintf("%s-%d", name, earlier)
	}
	return name
}

func slug(words string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r), unicode.IsNumber(r), r == '_', r == '-':
			return unicode.ToLower(r)
		}
		return -1
	}, words)
}
