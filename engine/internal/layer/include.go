package layer

import (
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

const maxIncludes = 200

// includer puts included files in their place among the layers.
type includer struct {
	*loader
	chain  []*read.Document // the rules and the profiles
	layers []*read.Document // all the files so far, in order
	direct []*read.Document // those that a file of the chain names itself
}

// withIncludes puts before each file of the chain those that it includes.
func (l *loader) withIncludes(chain []*read.Document) []*read.Document {
	i := includer{loader: l, chain: chain}
	for n, document := range chain {
		if n == 0 { // whatever the rules include amends them, so it comes after them
			i.layers = append(i.layers, document)
		}
		i.include([]*read.Document{document})
		if n > 0 {
			i.layers = append(i.layers, document)
		}
	}
	return i.layers
}

// include adds the files that the last of path names. Each file of path was included by the one before it.
func (i *includer) include(path []*read.Document) {
	from := path[len(path)-1]
	names := from.Root.Get("include")
	if !read.IsNames(names) {
		return
	}
	for _, name := range names.OneOrMore() {
		name.Key = names.Key // the subject of any message
		document := i.find(name, read.Policy, from)
		if document == nil {
			continue
		}
		if problem := i.refusal(document, name, path); problem != nil {
			i.report.Add(problem)
			continue
		}
		if len(path) == 1 {
			i.direct = append(i.direct, document)
		}
		if first := i.among(document, i.layers); first != nil { // two policies may need the same third
			i.included[first] = append(i.included[first], from)
			continue
		}
		i.included[document] = append(i.included[document], from)
		i.include(append(slices.Clip(path), document))
		i.layers = append(i.layers, document)
	}
}

// refusal tells why a file cannot be included, if so.
func (i *includer) refusal(document *read.Document, name *read.Node, path []*read.Document) *diag.Problem {
	quoted := words.Quote(name.Text)
	switch {
	case i.isAmong(document, path):
		return diag.IncludeLoop.At(name.At, quoted)
	case document.BuildsOnAnother():
		return diag.IncludesAProfile.At(name.At, quoted)
	case i.isAmong(document, i.chain), len(path) == 1 && i.isAmong(document, i.direct):
		return diag.IncludedTwice.At(name.At, quoted)
	case len(i.included) >= maxIncludes:
		return diag.TooMany.At(name.At, words.Count(maxIncludes), diag.IncludedFiles)
	case document.Role() != read.Policy:
		return nil
	}
	var games []string
	for _, game := range document.Root.Get("fits").OneOrMore() {
		games = append(games, read.Location{Path: strings.TrimPrefix(game.Text, "builtin:")}.Stem())
	}
	if slices.ContainsFunc(i.chain, func(d *read.Document) bool { return slices.Contains(games, d.Stem()) }) {
		return nil
	}
	return diag.OtherGamesPolicy.At(name.At, quoted, words.Choices(games), words.Quote(i.chain[0].Name()))
}
