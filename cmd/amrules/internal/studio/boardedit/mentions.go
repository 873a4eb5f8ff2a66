package boardedit

import (
	"cmp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/studio/builder"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// A rule may pick cells by their names, as in cell.name in ['Hotel']. It would go on without a word if one of them lost
// its name, and no longer apply to it.

var namedByRule = text.New("The rule “{2}” is about “{1}”. Take it out of that rule first.",
	"La règle « {2} » porte sur « {1} ». Retirez d'abord cette case de la règle.")

// ruleSections are the parts of a file whose expressions are worked out in play.
var ruleSections = []string{"events", "formulas", "kinds", "actions", "ends", "strategies", "metrics"}

// followNames has the rules of the text follow each row that is renamed. It refuses to remove one that they name.
func (e *Editor) followNames(doc *tomledit.Document, wanted []row) (err error) {
	kept, newNames := map[string]bool{}, map[int]engine.Text{}
	for _, r := range wanted {
		name := r.values[nameKey].Text
		kept[name.En], kept[name.Fr], newNames[r.was] = true, true, name
	}
	for i, r := range e.list.Rows {
		for _, language := range []engine.Language{engine.English, engine.French} {
			old := r.Values[nameKey].Text.In(language)
			if old == "" || kept[old] {
				continue
			}
			doc.RewriteStrings(func(path []string, value string) string {
				namesIt := strings.Contains(value, "."+nameKey) && strings.Contains(value, builder.Quoted(old))
				if len(path) < 2 || !slices.Contains(ruleSections, path[0]) || !namesIt {
					return value
				}
				name, stays := newNames[i]
				if !stays {
					err = text.Refuse(namedByRule, r.Name.In(e.language), ruleName(doc, path))
				}
				return strings.ReplaceAll(value, builder.Quoted(old), builder.Quoted(name.In(language)))
			})
		}
	}
	return err
}

func ruleName(doc *tomledit.Document, path []string) (name string) {
	doc.RewriteStrings(func(other []string, value string) string {
		if slices.Equal(other, []string{path[0], path[1], "name"}) {
			name = value
		}
		return value
	})
	return cmp.Or(name, path[1])
}
