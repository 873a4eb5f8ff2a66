package engine

import (
	"cmp"
	"io/fs"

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

// File is what a file says of itself.
type File struct {
	Name         string // what a profile or [Load] calls it
	Role         Role   // empty if it could not be read
	Title, About Text
	BuildsOn     string // what its `rules` or its `extends` says, be there such a file or not
	Parent       string // the profile that it extends, as [Load] takes it; empty if there is none
}

// Builtin lists the built-in files of a role, by name.
func Builtin(role Role) []File {
	var files []File
	for _, name := range library.Names(read.Role(role)) {
		file := describeFile(library, "builtin:"+name, read.Role(role))
		file.Name = name
		files = append(files, file)
	}
	return files
}

// Describe reads a file without checking or compiling it. files is as [Options.Files].
func Describe(name string, files fs.FS) File {
	return describeFile(libraryOn(files), name, read.AnyRole)
}

func describeFile(library read.Library, name string, role read.Role) File {
	top, problem := library.Find(name, role, read.Location{}, diag.Span{})
	if problem != nil {
		return File{Name: name}
	}
	file := File{Name: name, Role: Role(top.Role()), Title: writtenText(top.Root.Get("title")), About: writtenText(top.Root.Get("about"))}
	if base := cmp.Or(top.Root.Get("rules"), top.Root.Get("extends")); base.Is(read.String) {
		file.BuildsOn = base.Text
	}
	if base := top.Root.Get("extends"); base.Is(read.String) {
		if parent, problem := library.Find(base.Text, read.Profile, top.Location, base.At); problem == nil {
			file.Parent = parent.String()
		}
	}
	return file
}

func libraryOn(files fs.FS) read.Library { return read.Library{Builtin: library.Builtin, Disk: files} }

// DecodeText gives the text of a file as [Load] reads it, whatever the encoding that an editor saved it in.
func DecodeText(data []byte) string { return read.Decode(data) }

// EditorText is [DecodeText] for a text that will be saved again: it keeps its no-break spaces.
func EditorText(data []byte) string { return read.Verbatim(data) }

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
