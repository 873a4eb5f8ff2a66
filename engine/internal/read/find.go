package read

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"amrules/engine/internal/diag"
	"amrules/engine/internal/words"
)

const (
	builtinPrefix = "builtin:"
	extension     = ".toml"
)

// Location is where a file is.
type Location struct {
	Path    string // on disk, or within the built-in folder
	Builtin Role   // that folder, or nothing for a file on disk
}

// String is how a user would name the file.
func (l Location) String() string {
	if l.Builtin != "" {
		return builtinPrefix + strings.TrimSuffix(l.Path, extension)
	}
	return l.Path
}

// Name is the file's name without its folder and extension.
func (l Location) Name() string {
	return words.Clean(strings.TrimSuffix(filepath.Base(l.Path), filepath.Ext(l.Path)))
}

// Same tells whether two locations are one file.
func (l Location) Same(other Location) bool {
	if l.Builtin != "" || other.Builtin != "" {
		return l == other
	}
	a, errA := os.Stat(l.Path)
	b, errB := os.Stat(other.Path)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// Library looks files up on disk and among those built in.
type Library struct {
	Builtin map[Role]fs.FS
}

// Names lists the built-in files of a role.
func (l Library) Names(role Role) []string {
	var names []string
	if l.Builtin[role] == nil {
		return nil
	}
	_ = fs.WalkDir(l.Builtin[role], ".", func(file string, _ fs.DirEntry, _ error) error { // embedded files always read
		if name, ok := strings.CutSuffix(file, extension); ok {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// Find reads the file of a role that a name stands for. The name is written in the file at from; for the command
// line, from is the zero location.
func (l Library) Find(name string, role Role, from Location, at diag.Span) (*Document, *diag.Problem) {
	if isPath(name) && !strings.HasPrefix(name, builtinPrefix) {
		return l.atPath(name, role, from, at)
	}
	if role == AnyRole {
		for _, role := range []Role{Rules, Board} {
			if document, problem := l.Find(name, role, from, at); problem == nil {
				return document, nil
			}
		}
		role = Profile
	}
	var otherRole *Document
	for _, where := range l.candidates(name, role, from) {
		if where.Same(from) || !l.exists(where) {
			continue
		}
		document, problem := l.Open(where, at)
		if problem != nil || document.Role() == role {
			return document, problem
		}
		if otherRole == nil {
			otherRole = document
		}
	}
	if otherRole != nil {
		return nil, wrongRole(otherRole, role, at)
	}
	among := map[Role]words.Text{Profile: diag.Profiles, Rules: diag.RulesFiles, Board: diag.Boards}[role]
	return nil, diag.NameNotFound.At(at, among, words.Quote(name)).
		Suggest(strings.TrimPrefix(name, builtinPrefix), l.Names(role))
}

// isPath tells "my.toml" from "classic", and from "tax-2.5", whose ending is no extension.
func isPath(name string) bool {
	return strings.Trim(filepath.Ext(name), ".0123456789") != ""
}

func (l Library) atPath(name string, role Role, from Location, at diag.Span) (*Document, *diag.Problem) {
	if !strings.EqualFold(filepath.Ext(name), extension) && !IsTable(name) {
		return nil, diag.NotTOML.At(at, words.Quote(name))
	}
	where := Location{Path: filepath.FromSlash(name)}
	if !filepath.IsAbs(where.Path) {
		where.Path = filepath.Join(filepath.Dir(from.Path), where.Path)
	}
	// The commands of the manual name profiles/socialiste.toml, and must work away from a copy of the project.
	folder, inside, _ := strings.Cut(path.Clean(filepath.ToSlash(name)), "/")
	if builtin := (Location{inside, Role(folder)}); l.Builtin[builtin.Builtin] != nil && !l.exists(where) && l.exists(builtin) {
		where = builtin
	}
	document, problem := l.Open(where, at)
	if problem != nil && problem.Is(diag.FileNotFound) {
		siblings, _ := filepath.Glob(filepath.Join(filepath.Dir(where.Path), "*"+filepath.Ext(name)))
		if nearest, found := words.Nearest(filepath.Base(name), baseNames(siblings)); found {
			problem.Hint(diag.DidYouMean, words.Quote(nearest))
		}
	}
	if problem == nil && role != AnyRole && document.Role() != role {
		return nil, wrongRole(document, role, at)
	}
	return document, problem
}

func baseNames(paths []string) []string {
	names := slices.Clone(paths)
	for i, p := range names {
		names[i] = filepath.Base(p)
	}
	return names
}

func wrongRole(found *Document, wanted Role, at diag.Span) *diag.Problem {
	problem := diag.WrongRole.At(at, words.Quote(found.String()), found.Role().Noun(), wanted.Noun())
	if wanted == Profile {
		return problem.Hint(diag.ProfileNamesRules)
	}
	return problem
}

// candidates lists, in order, the places where a bare name may be.
func (l Library) candidates(name string, role Role, from Location) []Location {
	name, onlyBuiltin := strings.CutPrefix(name, builtinPrefix)
	file := strings.TrimSuffix(name, extension) + extension
	var places []Location
	switch {
	case onlyBuiltin:
	case from.Builtin == role:
		places = append(places, Location{path.Join(path.Dir(from.Path), file), role})
	case filepath.IsAbs(file):
		return []Location{{Path: file}}
	case from.Builtin == "":
		folder := filepath.Dir(from.Path)
		places = append(places, Location{Path: filepath.Join(folder, file)})
		for _, up := range []string{".", "..", "../.."} {
			places = append(places, Location{Path: filepath.Join(folder, up, string(role), file)})
		}
	}
	return append(places, Location{file, role})
}

func (l Library) exists(where Location) bool {
	var err error
	if where.Builtin != "" {
		_, err = fs.Stat(l.Builtin[where.Builtin], where.Path)
	} else {
		_, err = os.Stat(where.Path)
	}
	return err == nil
}
