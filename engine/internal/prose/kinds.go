package prose

import (
	"slices"

	"amrules/engine/internal/read"
)

var nothingHappens = both("nothing happens", "il ne se passe rien")

// kind words what the instances of a kind do, which may be what those of the kind that it is like do.
func (b *Book) kind(n *read.Node) Rule {
	w := b.newWriter()
	w.heading, w.reason = labelOr(n.Get("label").Words(), n.Key), n.Key
	var said []statement
	for from := n; from != nil; from = b.Root.Get("kinds").Get(from.Get("like").Words().En) {
		var ok bool
		if said, ok = b.explanation(from); ok {
			break
		}
		if said = nil; slices.ContainsFunc(from.Entries(), isAction) {
			for _, action := range slices.DeleteFunc(slices.Clone(from.Entries()), func(n *read.Node) bool { return !isAction(n) }) {
				said = append(said, w.steps(action)...)
			}
			break
		}
	}
	if said == nil {
		said = stated(nothingHappens)
	}
	return w.rule("kinds", n.Key, n, said)
}

// isAction tells the steps of a kind from its other keys.
func isAction(entry *read.Node) bool {
	return entry.Is(read.Array) && entry.Key != "explain"
}
