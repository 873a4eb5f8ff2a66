package engine

import (
	"cmp"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
)

// Role is what a file is for. It is told from what the file holds.
type Role string

// The roles.
const (
	ProfileFile Role = Role(read.Profile)
	RulesFile   Role = Role(read.Rules)
	BoardFile   Role = Role(read.Board)
)

// File describes one built-in file.
type File struct {
	Name         string // what a profile or Load calls it
	Title, About Text
}

// Builtin lists the built-in files of a role, by name.
func Builtin(role Role) []File {
	var files []File
	for _, name := range library.Names(read.Role(role)) {
		if document, problem := library.Find("builtin:"+name, read.Role(role), read.Location{}, diag.Span{}); problem == nil {
			files = append(files, File{name, writtenText(document.Root.Get("title")), writtenText(document.Root.Get("about"))})
		}
	}
	return files
}

func writtenText(n *read.Node) Text {
	switch {
	case n.Is(read.String):
		return Text(words.Plain(words.Clean(n.Text)))
	case n.IsTranslation():
		en, fr := writtenText(n.Get("en")).En, writtenText(n.Get("fr")).Fr
		return Text{cmp.Or(en, fr), cmp.Or(fr, en)}
	}
	return Text{}
}
