package load

import (
	"cmp"
	"io/fs"

	"amrules/boards"
	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
	"amrules/engine/internal/words"
	"amrules/profiles"
	"amrules/rules"
)

var builtin = map[read.Role]fs.FS{read.Rules: rules.Files, read.Board: boards.Files, read.Profile: profiles.Files}

// Library finds files among those built in and in files, which is nil for the real disk.
func Library(files fs.FS) read.Library { return read.Library{Builtin: builtin, Disk: files} }

// File is what a file says of itself.
type File struct {
	Role         read.Role
	Title, About words.Text
	BuildsOn     string // what its `rules` or its `extends` says, or the first game that it `fits`
	Parent       string // the profile that it extends, if that can be found
	HasRules     bool   // it says itself how the game is played
}

// Describe reads a file without checking it. Of one that cannot be read, it says nothing.
func Describe(name string, role read.Role, files fs.FS) File {
	library := Library(files)
	top, problem := library.Find(name, role, read.Location{}, diag.Span{})
	if problem != nil {
		return File{}
	}
	file := File{Role: RoleOf(top), Title: top.Root.Get("title").Words(), About: top.Root.Get("about").Words()}
	file.HasRules = top.Role() == read.Rules
	if base := cmp.Or(top.Root.Get("rules"), top.Root.Get("extends")); base.Is(read.String) {
		file.BuildsOn = base.Text
	}
	if base := top.Root.Get("extends"); base.Is(read.String) {
		if parent, problem := library.Find(base.Text, read.Profile, top.Location, base.At); problem == nil {
			file.Parent = parent.String()
		}
	}
	if file.Role == read.Policy {
		file.BuildsOn = top.Root.Get("fits").OneOrMore()[0].Text
	}
	return file
}

// RoleOf is a file's main role, except that rules which can be played as they are count as a profile.
func RoleOf(document *read.Document) read.Role {
	if document.Serves(read.Profile) {
		return read.Profile
	}
	return document.Role()
}
