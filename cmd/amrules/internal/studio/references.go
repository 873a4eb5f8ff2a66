package studio

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"amrules/cmd/amrules/internal/starter"
	"amrules/cmd/amrules/internal/studio/tomledit"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// namingKeys are the keys under which one file names another of each kind. A table may stand for any list of rows.
var namingKeys = map[workspace.Kind][]string{
	workspace.Scenario: {"extends", "rules", "fits", "include"},
	workspace.Rules:    {"rules", "fits"},
	workspace.Board:    {"board"},
	workspace.Policy:   {"include"},
}

var anyString = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`)

// redirect has the users of a file that was renamed call it by its new name. It lists those that still do not find it.
func (s *Studio) redirect(c call, users []string, from, to string) (broken []string) {
	kind := s.workspace.KindOf(to)
	edit := editOf(func(doc *tomledit.Document) {
		for _, pair := range doc.Pairs() {
			isText := pair.Key == "title" || pair.Key == "about"
			if !slices.Contains(namingKeys[kind], pair.Key) && (kind != workspace.Table || isText) {
				continue
			}
			value := anyString.ReplaceAllStringFunc(pair.Value, func(written string) string {
				if name, refers := renamed(plainOf(written, engine.English), from, to); refers {
					return starter.Quote(name)
				}
				return written
			})
			if value != pair.Value {
				doc.Set([]string{pair.Key}, value)
			}
		}
	})
	for _, user := range users {
		_ = s.workspace.Rename(user, user, edit) // a failure shows below
	}
	following := s.workspace.UsersOf(c.ctx, to)
	return slices.DeleteFunc(slices.Clone(users), func(user string) bool { return slices.Contains(following, user) })
}

// renamed gives a file's new name in the style of a reference to its old one: with the same folder, and bare if it was.
func renamed(reference, from, to string) (name string, refers bool) {
	bare := func(file string) string { return strings.TrimSuffix(path.Base(file), ".toml") }
	folder, old := path.Split(reference)
	switch {
	case old == bare(from) && !strings.Contains(bare(to), "."):
		return folder + bare(to), true
	case old == bare(from), old == path.Base(from):
		return folder + path.Base(to), true
	}
	return "", false
}
