package tomledit

import "amrules/cmd/amrules/internal/starter"

// RewriteStrings gives each string of the text to a function, with its path, and writes back those that it changes.
func (d *Document) RewriteStrings(rewrite func(path []string, value string) string) {
	var edits []edit
	for _, e := range d.entries {
		if !e.isString() {
			continue
		}
		if value := rewrite(e.path, e.scalar); value != e.scalar {
			edits = append(edits, edit{e.value, e.end, starter.Quote(value)})
		}
	}
	d.apply(edits...)
}
