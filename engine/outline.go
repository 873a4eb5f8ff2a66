package engine

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/read"
)

// Outline is what a file says of itself.
type Outline struct {
	Role         Role // empty if the file could not be read
	Title, About Text
	Parent       string // the profile that it extends, as [Load] takes it; empty if there is none
	Base         string // what its `rules` or its `extends` says, be there such a file or not
}

// OutlineOf reads a file without checking or compiling it. files is as [Options.Files].
func OutlineOf(file string, files fs.FS) Outline {
	library := recipe{Options: Options{Files: files}}.library()
	top, problem := library.Find(file, read.AnyRole, read.Location{}, diag.Span{})
	if problem != nil {
		return Outline{}
	}
	outline := Outline{Role: Role(top.Role()), Title: writtenText(top.Root.Get("title")), About: writtenText(top.Root.Get("about"))}
	if name := cmp.Or(top.Root.Get("rules"), top.Root.Get("extends")); name.Is(read.String) {
		outline.Base = name.Text
	}
	if name := top.Root.Get("extends"); name.Is(read.String) {
		if parent, problem := library.Find(name.Text, read.Profile, top.Location, name.At); problem == nil {
			outline.Parent = parent.String()
		}
	}
	return outline
}

// Decode gives the text of a file as [Load] reads it, whatever the encoding that an editor saved it in.
func Decode(data []byte) string { return read.Decode(data) }

// Wealth is the name of the players' value that charts follow, or empty if the rules name none.
func (g *Game) Wealth() string {
	if g.model.Wealth == nil {
		return ""
	}
	return g.model.Wealth.Name
}

// Strategies lists the ways of playing that a seat can be given.
func (g *Game) Strategies() []Group {
	var all []Group
	for _, strategy := range g.model.Strategies {
		all = append(all, Group{Name: strategy.Name, Label: Text(strategy.Label)})
	}
	return all
}

// People lists the seats whose decisions the caller answers: those of `human` players, and [Setup.Controlled].
func (m *Match) People() []int {
	return slices.Compact(slices.Sorted(slices.Values(append(m.game.humans(), m.setup.Controlled...))))
}

// Written gives what is in force at a path of keys, such as "players", as a TOML value on one line; or "" if nothing is.
func (g *Game) Written(path ...string) string {
	n := g.root
	for _, key := range path {
		n = n.Get(key)
	}
	if n == nil {
		return ""
	}
	return inlineTOML(n)
}

func inlineTOML(n *read.Node) string {
	var parts []string
	for _, item := range n.Items {
		if text := inlineTOML(item); n.Kind == read.Table {
			parts = append(parts, toml.Key{item.Key}.String()+" = "+text)
		} else {
			parts = append(parts, text)
		}
	}
	switch n.Kind {
	case read.Table:
		return "{ " + strings.Join(parts, ", ") + " }"
	case read.Array:
		return "[" + strings.Join(parts, ", ") + "]"
	case read.String:
		quoted, _ := toml.Marshal(n.Text) // any string can be written
		return string(quoted)
	}
	return n.Written()
}
