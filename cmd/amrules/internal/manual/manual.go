// Package manual turns the pages of the manual into trees that a page can draw, and searches them.
//
// A page is named by its path in docs, and has the same name in both languages. The shipped files that the pages link
// to, such as profiles/market.toml, are pages too. Nothing is read or parsed until it is asked for.
package manual

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/text"
	"amrules/docs"
	"amrules/engine"
)

// frenchFolder mirrors the English pages.
const frenchFolder = "fr"

var (
	noSuchPage   = text.New("The manual has no page {1}.", "Le manuel n'a pas de page {1}.")
	untranslated = text.New("This page exists only in English.", "Cette page n'existe qu'en anglais.")
)

// Page is a page of the manual, or a shipped file.
type Page struct {
	Name     string          `json:"name"`
	Language engine.Language `json:"language"`
	Notice   string          `json:"notice"` // says that it is not in the reader's language
	Anchor   string          `json:"anchor"` // the one that was asked for, as this page calls it
	Headings []Heading       `json:"headings"`
	Nodes    []Node          `json:"nodes"`
}

// Heading is that of a section.
type Heading struct {
	Anchor string `json:"id"`
	Text   string `json:"label"`
}

// Node is an HTML element or, without a tag, some text.
type Node struct {
	Tag      string `json:"tag,omitzero"`
	Text     string `json:"text,omitzero"`     // also that of code, and the description of an image
	Anchor   string `json:"anchor,omitzero"`   // of a heading or a row, or the one that a link leads to
	Page     string `json:"page,omitzero"`     // that a link leads to
	Scenario string `json:"scenario,omitzero"` // that a link opens
	URL      string `json:"url,omitzero"`      // of an image, or of a link that leaves the manual
	Start    int    `json:"start,omitzero"`    // the first number of a list
	Children []Node `json:"children,omitzero"`
}

// Open gives a page in a language, or else in English. The anchor may be that of either language.
func Open(name, anchor string, language engine.Language) (Page, error) {
	page := Page{Name: name, Language: language, Anchor: anchor, Headings: []Heading{}}
	if path.Ext(name) != ".md" {
		page.Nodes = shippedFile(name, language)
	} else if page.Nodes = read(name, language); page.Nodes == nil {
		page.Language, page.Notice = engine.English, untranslated.In(language)
		page.Nodes = read(name, engine.English)
	}
	if page.Nodes == nil {
		return Page{}, text.Refuse(noSuchPage, name)
	}
	for _, node := range page.Nodes {
		if node.Tag == "h2" {
			page.Headings = append(page.Headings, Heading{node.Anchor, node.words()})
		}
	}
	if own := anchorsOf(page.Nodes); anchor != "" && !slices.Contains(own, anchor) {
		// A translation has the same headings in the same order.
		others := anchorsOf(read(name, text.OtherLanguage(page.Language)))
		if i := slices.Index(others, anchor); i >= 0 && len(others) == len(own) {
			page.Anchor = own[i]
		}
	}
	return page, nil
}

// read gives nil for a page that does not exist in a language.
func read(name string, language engine.Language) []Node {
	if !fs.ValidPath(name) {
		return nil
	}
	if language == engine.French {
		name = path.Join(frenchFolder, name)
	}
	source, err := fs.ReadFile(docs.Files, name)
	if err != nil {
		return nil
	}
	return parse(name, source)
}

// anchorsOf lists those of the headings.
func anchorsOf(nodes []Node) (anchors []string) {
	for _, node := range nodes {
		if node.isHeading() {
			anchors = append(anchors, node.Anchor)
		}
	}
	return anchors
}

func (n Node) isHeading() bool { return len(n.Tag) == 2 && n.Tag[0] == 'h' && n.Tag != "hr" }

// words gives the text of a node, without its markup.
func (n Node) words() string {
	var words strings.Builder
	words.WriteString(n.Text)
	for _, child := range n.Children {
		if child.Tag == "td" || child.Tag == "th" || child.Tag == "br" {
			words.WriteByte(' ')
		}
		words.WriteString(child.words())
	}
	return words.String()
}
