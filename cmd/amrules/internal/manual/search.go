package manual

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"amrules/docs"
	"amrules/engine"
)

const (
	mostHits      = 25
	mostWords     = 10
	excerptLength = 140 // characters
)

// Hit is a section that holds all the words of a search.
type Hit struct {
	Page    string `json:"page"`
	Anchor  string `json:"anchor"`
	Title   string `json:"title"`
	Excerpt string `json:"excerpt"`

	score int
}

// passage is a heading, a paragraph, an item of a list, a row or an example.
type passage struct{ anchor, words, folded string }

// section is a heading, and what follows it up to the next.
type section struct {
	page, title string
	passages    []passage
}

var (
	englishSections = sync.OnceValue(func() []section { return sections(engine.English) })
	frenchSections  = sync.OnceValue(func() []section { return sections(engine.French) })
)

// Search finds sections, the best first, whatever the case and the accents. The list is never nil.
func Search(query string, language engine.Language) []Hit {
	all := englishSections
	if language == engine.French {
		all = frenchSections
	}
	hits, words := []Hit{}, strings.Fields(fold(query))
	words = words[:min(len(words), mostWords)]
	for _, s := range all() {
		if hit := s.match(words); hit.score > 0 {
			hits = append(hits, hit)
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.score, a.score) })
	return hits[:min(len(hits), mostHits)]
}

// match scores a section by its passages that hold each word. Its title counts most, then a row that a word names.
func (s section) match(words []string) Hit {
	const titleScore, rowScore, mostPassages = 10, 8, 5
	hit := Hit{Page: s.page, Title: s.title}
	held := make([]int, len(s.passages)) // how well each passage answers
	for _, word := range words {
		passages := 0
		for i, p := range s.passages {
			if strings.Contains(p.folded, word) {
				passages++
				held[i]++
			}
			if i > 0 && p.anchor == word {
				hit.score += rowScore
				held[i] += rowScore
			}
		}
		if strings.Contains(fold(s.title), word) {
			hit.score += titleScore
		} else if passages == 0 {
			return Hit{}
		}
		hit.score += min(passages, mostPassages)
	}
	hit.Anchor = s.passages[0].anchor
	if len(held) > 1 && len(words) > 0 {
		best := 1 + slices.Index(held[1:], slices.Max(held[1:]))
		hit.Excerpt = s.passages[best].excerpt(words[0])
		if held[best] >= rowScore {
			hit.Anchor = s.passages[best].anchor
		}
	}
	return hit
}

// excerpt gives the words of a passage from a little before one of them.
func (p passage) excerpt(word string) string {
	const lead = 4 // words
	words := strings.Fields(p.words)
	at := slices.IndexFunc(words, func(w string) bool { return strings.Contains(fold(w), word) })
	if at > lead {
		words = append([]string{"…"}, words[at-lead:]...)
	}
	excerpt := []rune(strings.Join(words, " "))
	if len(excerpt) > excerptLength {
		return string(excerpt[:excerptLength]) + "…"
	}
	return string(excerpt)
}

// pageNames lists the pages, all of which exist in English.
func pageNames() (names []string) {
	_ = fs.WalkDir(docs.Files, ".", func(name string, _ fs.DirEntry, _ error) error { // embedded files always read
		if name == frenchFolder {
			return fs.SkipDir
		}
		if path.Ext(name) == ".md" {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func sections(language engine.Language) (all []section) {
	for _, name := range pageNames() {
		page, _ := Open(name, "", language) // it is listed, so it exists
		title := ""
		for _, node := range page.Nodes {
			switch {
			case title == "":
				title = node.words()
				all = append(all, section{page: name, title: title})
			case node.isHeading():
				all = append(all, section{page: name, title: title + " › " + node.words()})
			}
			last := &all[len(all)-1]
			last.passages = append(last.passages, passagesOf(node)...)
		}
	}
	return all
}

func passagesOf(node Node) (passages []passage) {
	if !slices.Contains([]string{"table", "thead", "tbody", "ul", "ol"}, node.Tag) {
		return []passage{{node.Anchor, node.words(), fold(node.words())}}
	}
	for _, child := range node.Children {
		passages = append(passages, passagesOf(child)...)
	}
	return passages
}

// fold drops case and accents, and makes apostrophes straight.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
}
